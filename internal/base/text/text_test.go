package text

import (
	"os/exec"
	"strings"
	"testing"
)

func TestPlain(t *testing.T) {
	for s, want := range map[string]string{
		`café 日本 \x41 <b>`:      `café 日本 \x41 <b>`,
		"a\nb\r\t\x00\x7f":      `a\x0Ab\x0D\x09\x00\x7F`,
		"\x1b[31m\u009b":        `\x1B[31m\xC2\x9B`,
		"\u202eevil\u2028":      `\xE2\x80\xAEevil\xE2\x80\xA8`,
		"\ufeff\u00a0\xffé\xc3": `\xEF\xBB\xBF\xC2\xA0\xFFé\xC3`,
	} {
		if got := Plain(s); got != want {
			t.Errorf("Plain(%q) = %s, want %s", s, got, want)
		}
	}
}

func TestClip(t *testing.T) {
	for s, want := range map[string]string{
		"":        "",
		"abcdef":  "abcdef",
		"abcdefg": "abcdef... (7 bytes)",
		"abcde日":  "abcde... (8 bytes)",
		// Bytes that are no text have no boundary to respect.
		strings.Repeat("\x80", 9): "\x80\x80... (9 bytes)",
	} {
		if got := Clip(s, 6); got != want {
			t.Errorf("Clip(%q) = %q, want %q", s, got, want)
		}
	}
}

func TestCommandQuotesOnlyWhatNeedsIt(t *testing.T) {
	if got, want := Command("globoracle", "--id=a-1", "dir/a.jsonl", "", "a b", "it's"), `globoracle --id=a-1 dir/a.jsonl '' 'a b' 'it'"'"'s'`; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

func TestAShellReadsACommandBack(t *testing.T) {
	if _, err := exec.LookPath("sh"); err != nil {
		t.Skip("no POSIX shell")
	}
	args := []string{
		"", "$HOME", "$(echo x)", "`echo x`", "*", "~", "{a,b}", "#", "a;b", "'", `"`, `\`, "a\nb", "é", "!",
		"a\tb", "-1\u00a0%s\\n'", "\xff\x01" + "7", "##[a]", "\t$(echo x)`echo x`\"",
	}
	out, err := exec.CommandContext(t.Context(), "sh", "-c", `printf '[%s]' `+LogLine(Command(args...))).Output()
	if want := "[" + strings.Join(args, "][") + "]"; err != nil || string(out) != want {
		t.Errorf("got %q, %v; want %q", out, err, want)
	}
}

func TestSuggest(t *testing.T) {
	names := []string{"id", "path", "paths", "pattern", "nested_ignore_rules", "ignore_rules"}
	for word, name := range map[string]string{
		"patern": "pattern", "ID": "id", " path ": "path", "pathss": "paths", "ignoreRules": "ignore_rules", "rules": "ignore_rules", //nolint:gocritic // the spaces are the typo
		"": "", "x": "", "rul": "", "colour": "", strings.Repeat("path", 99): "",
	} {
		want := ""
		if name != "" {
			want = `; did you mean "` + name + `"?`
		}
		if got := Suggest(word, names); got != want {
			t.Errorf("Suggest(%q) = %q, want %q", word, got, want)
		}
	}
}

func TestWords(t *testing.T) {
	formats := []string{"text", "json"}
	for _, test := range [][2]string{
		{Count(0, "case"), "0 cases"},
		{Count(1, "case"), "1 case"},
		{Size(0), "0 bytes"},
		{Size(1025), "1025 bytes"},
		{Size(1536 << 10), "1536 KiB"},
		{Size(8 << 20), "8 MiB"},
		{Size(1 << 30), "1 GiB"},
		{Unknown("format", "jsno", formats).Error(), `unknown format "jsno"; did you mean "json"?`},
		{Unknown("format", "\x1bpdf", formats).Error(), `unknown format "\x1bpdf"; it is one of text, json`},
	} {
		if test[0] != test[1] {
			t.Errorf("got %q, want %q", test[0], test[1])
		}
	}
}
