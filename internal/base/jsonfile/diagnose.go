package jsonfile

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"strings"

	"github.com/go-json-experiment/json/jsontext"
)

// MaxDepth is the deepest nesting of any JSON value.
const MaxDepth = 32

var errDeep = fmt.Errorf("JSON is nested deeper than the limit of %d", MaxDepth)

// CheckDepth refuses JSON nested past MaxDepth, before a parser recurses into it.
func CheckDepth(data []byte) error {
	if tooDeepAt(data) >= 0 {
		return errDeep
	}
	return nil
}

func tooDeepAt(data []byte) int {
	if bytes.Count(data, []byte("["))+bytes.Count(data, []byte("{")) <= MaxDepth {
		return -1
	}
	depth := 0
	for offset, step := range brackets(data) {
		if depth += step; depth > MaxDepth {
			return offset
		}
	}
	return -1
}

// DiagnoseLine explains why a line of a JSON Lines file is not one JSON
// object. err is the parser's own complaint, or nil.
func DiagnoseLine(line []byte, err error) string {
	trimmed := bytes.TrimSpace(line)
	switch {
	case stray(trimmed) != "":
		return stray(trimmed)
	case bytes.HasPrefix(trimmed, []byte("[")):
		return "this is a JSON array; write one object per line, with no brackets or commas around them (jq -c '.[]')"
	case string(trimmed) == "{":
		return "the record is pretty-printed over several lines; write each on one line (jq -c .)"
	case Opens(trimmed):
		return "the record is cut off, or pretty-printed over several lines; write each on one line (jq -c .)"
	case !bytes.HasPrefix(trimmed, []byte("{")):
		return "the line is not a JSON object"
	case bytes.Contains(trimmed, []byte("}\r{")):
		return "the lines end in CR alone; save the file with LF or CRLF"
	case err == nil:
		return trailing(trimmed)
	}
	return syntax(line, err)
}

// trailing names what follows the object that line begins with.
func trailing(line []byte) string {
	const cause = "trailing bytes after the JSON object"
	switch rest := afterValue(line); {
	case string(rest) == ",":
		return cause + ": a comma, which JSON Lines does not have between records"
	case bytes.HasPrefix(bytes.TrimLeft(rest, ", "), []byte("{")):
		return cause + ": a second object; give each a line of its own"
	case stray(rest) != "":
		return cause + ": " + stray(rest)
	}
	return cause
}

// afterValue returns what follows the JSON value that data begins with, or
// nothing if it begins with none.
func afterValue(data []byte) []byte {
	decoder := jsontext.NewDecoder(bytes.NewBuffer(data))
	if _, err := decoder.ReadValue(); err != nil {
		return nil
	}
	return bytes.TrimSpace(data[decoder.InputOffset():])
}

// stray recognizes text that has no place in JSON but often lands there.
func stray(rest []byte) string {
	starts := func(prefixes ...string) bool {
		for _, prefix := range prefixes {
			if bytes.HasPrefix(rest, []byte(prefix)) {
				return true
			}
		}
		return false
	}
	switch {
	case starts("<<<<<<<", "=======", ">>>>>>>", "|||||||"):
		return "a merge-conflict marker; finish the merge"
	case starts("#", "//", "/*"):
		return "a comment, which JSON does not have"
	case starts("version https://git-lfs"):
		return "a Git LFS pointer in place of the file; run git lfs pull"
	case starts("```"):
		return "a Markdown code fence; remove it"
	case starts(BOM):
		return "a byte order mark in the middle of the file"
	case starts("NaN", "Infinity", "-Infinity"):
		return "NaN and Infinity are not JSON"
	case starts("True", "False", "None"):
		return "JSON spells true, false and null in lower case"
	case starts("'", "\u201C", "\u201D"):
		return `JSON strings take straight double quotes (")`
	}
	return ""
}

// syntax words a parser's error about data.
func syntax(data []byte, err error) string {
	var syntactic *jsontext.SyntacticError
	switch {
	case errors.Is(err, io.ErrUnexpectedEOF), errors.Is(err, io.EOF):
		return "the JSON is cut off before its end"
	case !errors.As(err, &syntactic):
		return err.Error()
	case errors.Is(err, jsontext.ErrDuplicateName):
		return fmt.Sprintf("duplicate key %q", syntactic.JSONPointer.LastToken())
	}
	offset := min(int(syntactic.ByteOffset), len(data))
	if cause := stray(bytes.TrimLeft(data[offset:], ", \t\r\n")); cause != "" {
		return cause
	}
	if isLastComma(data, offset) {
		return "a trailing comma, which JSON does not allow"
	}
	column := offset - bytes.LastIndexByte(data[:offset], '\n')
	cause := fmt.Sprintf("invalid JSON at column %d: %v", column, syntactic.Err)
	if rest := data[offset:]; bytes.HasPrefix(rest, []byte(`\`)) && !bytes.HasPrefix(rest, []byte(`\u`)) {
		cause += "; in JSON a backslash is written twice"
	}
	return cause
}

// isLastComma reports whether offset is at a comma that a closing bracket
// follows, or at that bracket.
func isLastComma(data []byte, offset int) bool {
	before, after := bytes.TrimSpace(data[:offset]), data[offset:]
	after, atComma := bytes.CutPrefix(after, []byte(","))
	after = bytes.TrimSpace(after)
	return (atComma || bytes.HasSuffix(before, []byte(","))) && len(after) > 0 && (after[0] == '}' || after[0] == ']')
}

// Describe names the type of a JSON value, for a message about the wrong one.
func Describe(value jsontext.Value) string {
	switch value.Kind() {
	case '"':
		if s := strings.ToLower(string(value)); s == `"true"` || s == `"false"` {
			return "the quoted string " + string(value)
		}
		return "a string"
	case 't', 'f':
		return "a boolean"
	case '0':
		return "a number"
	case '[':
		return "a list"
	case '{':
		return "an object"
	}
	return "null"
}
