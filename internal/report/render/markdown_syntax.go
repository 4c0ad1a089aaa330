package render

import (
	"regexp"
	"strings"
	"unicode"

	"github.com/globoracle/globoracle/internal/base/text"
)

// blockMarker matches what would make a paragraph a list or a rule. Its punctuation gets escaped.
var blockMarker = regexp.MustCompile(`^([-+=]|\d+[.)](?: |$))`)

// inline spells s so that GitHub's Markdown shows it as it is, on one line.
func inline(s string) string {
	s = strings.TrimSpace(text.Plain(s))
	marker := len(strings.TrimSpace(blockMarker.FindString(s))) - 1
	var out strings.Builder
	for i := range len(s) {
		if i == marker || isMarkup(s, i) {
			out.WriteByte('\\')
		}
		out.WriteByte(s[i])
	}
	return out.String()
}

func isMarkup(s string, i int) bool {
	switch s[i] {
	case '_': // within a word, as in oracle_defect, it is no emphasis
		return !isWordByte(s, i-1) || !isWordByte(s, i+1)
	case ':': // a CI log's command, or a URL, in which a backslash would show
		return i == 0 || strings.HasPrefix(s[i:], "://")
	case '.':
		return strings.HasSuffix(strings.ToLower(s[max(0, i-len("www")):i]), "www")
	}
	return strings.IndexByte("\\`*[]<>&|~#$", s[i]) >= 0
}

func isWordByte(s string, i int) bool {
	return i >= 0 && i < len(s) && s[i] <= unicode.MaxASCII && (unicode.IsLetter(rune(s[i])) || unicode.IsDigit(rune(s[i])))
}

// fenced is a code block whose fence nothing in it can close.
func fenced(code string) string {
	if code == "" {
		return ""
	}
	longest, run := 2, 0
	for i := range len(code) {
		if run++; code[i] != '`' {
			run = 0
		}
		longest = max(longest, run)
	}
	fence := strings.Repeat("`", longest+1)
	return "\n" + fence + "text\n" + logLines(code) + fence + "\n"
}

func tableRow(cells []string, columns int) string {
	spelled := make([]string, columns)
	for i, cell := range cells {
		spelled[i] = inline(cell)
	}
	return "| " + strings.Join(spelled, " | ") + " |\n"
}

func tableRule(numeric []bool) string {
	rule := "|"
	for _, right := range numeric {
		if right {
			rule += " --: |"
		} else {
			rule += " --- |"
		}
	}
	return rule + "\n"
}
