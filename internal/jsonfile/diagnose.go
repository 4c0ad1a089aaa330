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
	depth, quoted := 0, false
	for i := 0; i < len(data); i++ {
		switch b := data[i]; {
		case quoted && b == '\\':
			i++
		case b == '"':
			quoted = !quoted
		case quoted:
		case b == '[' || b == '{':
			if depth++; depth > MaxDepth {
				return i
			}
		case b == ']' || b == '}':
			depth--
		}
	}
	return -1
}

// Opens reports whether a line is the start of a value that was spread over
// several lines.
func Opens(line []byte) bool {
	line = bytes.TrimSpace(line)
	if len(line) == 0 || (line[0] != '{' && line[0] != '[') || !strings.Contains("{[,", string(line[len(line)-1])) {
		return false
	}
	_, err := jsontext.NewDecoder(bytes.NewBuffer(line)).ReadValue()
	return errors.Is(err, io.ErrUnexpectedEOF)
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
	case Opens(trimmed):
		return "the record is pretty-printed over several lines; write each on one line (jq -c .)"
	case !bytes.HasPrefix(trimmed, []byte("{")):
		return "the line is not a JSON object"
	case bytes.Contains(trimmed, []byte("}\r{")):
		return "the lines end in CR alone; save the file with LF or CRLF"
	case err == nil:
		return "trailing bytes after the JSON object"
	}
	return syntax(line, err)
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
	column := offset - bytes.LastIndexByte(data[:offset], '\n')
	return fmt.Sprintf("invalid JSON at column %d: %v", column, syntactic.Err)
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
