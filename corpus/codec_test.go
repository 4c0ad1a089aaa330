package corpus

import (
	"regexp"
	"strings"
	"testing"
)

func TestCodecSpellings(t *testing.T) {
	for raw, encoded := range map[string]string{
		"": "", "a b~*": "a b~*", `\`: `\x5C`, `\x41`: `\x5Cx41`,
		"é": `\xC3\xA9`, "\x00\n\x1f\x7f\xff": `\x00\x0A\x1F\x7F\xFF`,
	} {
		if got := Encode(raw); got != encoded {
			t.Errorf("Encode(%q) = %q, want %q", raw, got, encoded)
		}
		if got, err := Decode(encoded); got != raw || err != nil {
			t.Errorf("Decode(%q) = %q, %v; want %q", encoded, got, err, raw)
		}
	}
}

func TestDecodeTakesPlainTextAndNeedlessEscapes(t *testing.T) {
	if got, err := Decode(`é\x41B`); got != "éAB" || err != nil {
		t.Errorf("got %q, %v", got, err)
	}
}

func TestDecodeRefusesOtherBackslashes(t *testing.T) {
	for _, bad := range []string{`\`, `\\`, `\n`, `\x`, `\x4`, `\xc3`, `\xCg`, `\X41`, `\x+1`, `\xé`} {
		if _, err := Decode(`\x41` + bad); err == nil || !strings.Contains(err.Error(), "at byte 4") {
			t.Errorf("%s: got %v, want an error at byte 4", bad, err)
		}
	}
}

var (
	canonicalCodec = regexp.MustCompile(`^([ -\[\]-~]|\\x[0-9A-F]{2})*$`)
	legalCodec     = regexp.MustCompile(`^([^\\]|\\x[0-9A-F]{2})*$`)
)

// checkCodec treats s once as raw bytes and once as a spelling.
func checkCodec(t *testing.T, s string) {
	encoded := Encode(s)
	if back, err := Decode(encoded); back != s || err != nil || !canonicalCodec.MatchString(encoded) {
		t.Errorf("%q is encoded as %q, and comes back as %q, %v", s, encoded, back, err)
	}
	if _, err := Decode(s); (err == nil) != legalCodec.MatchString(s) {
		t.Errorf("Decode(%q) disagrees with the grammar: %v", s, err)
	}
}

func TestCodecRoundTrips(t *testing.T) {
	for b := range 256 {
		checkCodec(t, string([]byte{byte(b)}))
	}
	seeded(t, 3000, anyBytes(), func(s string) { checkCodec(t, s) })
}

func FuzzCodec(f *testing.F) {
	for _, seed := range []string{"", `caf\xC3\xA9`, `\xc3`, `a\`, "\xff\x00"} {
		f.Add(seed)
	}
	f.Fuzz(checkCodec)
}
