package text

import (
	"fmt"
	"strings"
	"unicode"
	"unicode/utf8"
)

// Plain returns s on one line, with every byte that a terminal would act on
// or hide (controls, direction marks, invalid UTF-8) spelled as \xNN.
func Plain(s string) string {
	if !strings.ContainsFunc(s, hidden) {
		return s
	}
	var out strings.Builder
	for len(s) > 0 {
		r, size := utf8.DecodeRuneInString(s)
		if hidden(r) {
			for _, b := range []byte(s[:size]) {
				fmt.Fprintf(&out, `\x%02X`, b)
			}
		} else {
			out.WriteString(s[:size])
		}
		s = s[size:]
	}
	return out.String()
}

func hidden(r rune) bool {
	return r == utf8.RuneError || !unicode.IsPrint(r)
}

// Clip shortens s to about limit bytes and says how long it was.
func Clip(s string, limit int) string {
	if len(s) <= limit {
		return s
	}
	for lowest := max(0, limit-utf8.UTFMax); limit > lowest && !utf8.RuneStart(s[limit]); {
		limit--
	}
	return fmt.Sprintf("%s... (%d bytes)", s[:limit], len(s))
}
