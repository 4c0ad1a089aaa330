package jsonfile

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/go-json-experiment/json/jsontext"
)

// MaxDepth is the deepest nesting of any JSON value.
const MaxDepth = 32

const cutOff = "the JSON is cut off before its end"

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
	decoder := jsontext.NewDecoder(bytes.NewBuffer(data))
	for decoder.StackDepth() <= MaxDepth {
		if _, err := decoder.ReadToken(); err != nil {
			return -1 // the parser will stop there too
		}
	}
	return int(decoder.InputOffset())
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
	case opens(trimmed):
		return "the record is cut off, or pretty-printed over several lines; write each on one line (jq -c .)"
	case !bytes.HasPrefix(trimmed, []byte("{")):
		return "the line is not a JSON object"
	case bytes.Contains(trimmed, []byte("}\r{")):
		return "the lines end in CR alone; save the file with LF or CRLF"
	case err == nil:
		return trailing(trimmed)
	}
	_, cause := explain(line, err)
	return cause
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
	switch {
	case startsWith(rest, "<<<<<<<", "=======", ">>>>>>>", "|||||||"):
		return "a merge-conflict marker; finish the merge"
	case startsWith(rest, "#", "//", "/*"):
		return "a comment, which JSON does not have"
	case startsWith(rest, "version https://git-lfs"):
		return "a Git LFS pointer in place of the file; run git lfs pull"
	case startsWith(rest, "```"):
		return "a Markdown code fence; remove it"
	case startsWith(rest, BOM):
		return "a byte order mark in the middle of the file"
	case startsWith(rest, "NaN", "Infinity", "-Infinity"):
		return "NaN and Infinity are not JSON"
	case startsWith(rest, "True", "False", "None"):
		return "JSON spells true, false and null in lower case"
	case startsWith(rest, "'", "\u201C", "\u201D"):
		return `JSON strings take straight double quotes (")`
	}
	return ""
}

func startsWith(data []byte, prefixes ...string) bool {
	return slices.ContainsFunc(prefixes, func(prefix string) bool { return bytes.HasPrefix(data, []byte(prefix)) })
}

// syntax words a parser's error at an offset of data. where names the column, if that is known.
func syntax(data []byte, offset int, where string, err *jsontext.SyntacticError) string {
	switch {
	case errors.Is(err, io.ErrUnexpectedEOF):
		return cutOff
	case errors.Is(err, jsontext.ErrDuplicateName):
		return fmt.Sprintf("duplicate key %q", err.JSONPointer.LastToken())
	}
	if cause := stray(bytes.TrimLeft(data[offset:], ", \t\r\n")); cause != "" {
		return cause
	}
	if isLastComma(data, offset) {
		return "a trailing comma, which JSON does not allow"
	}
	cause := fmt.Sprintf("invalid JSON%s: %v", where, err.Err)
	if startsWith(data[offset:], `\`) && !startsWith(data[offset:], `\u`) {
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
	return (atComma || bytes.HasSuffix(before, []byte(","))) && startsWith(after, "}", "]")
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
