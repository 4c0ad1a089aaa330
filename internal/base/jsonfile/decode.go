package jsonfile

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"os"
	"reflect"
	"strconv"
	"strings"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"

	"github.com/globoracle/globoracle/internal/base/text"
)

// ReadFile returns a file's bytes, refusing one past limit before it is read.
func ReadFile(path string, limit int64) ([]byte, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	tooLarge := fmt.Errorf("%s: the file is larger than the limit of %d bytes", path, limit)
	if info, err := file.Stat(); err == nil && info.Mode().IsRegular() && info.Size() > limit {
		return nil, tooLarge
	}
	data, err := io.ReadAll(io.LimitReader(file, limit+1))
	if int64(len(data)) > limit {
		return nil, tooLarge
	}
	return data, err
}

// Decode reads a whole file as one JSON value. Keys match exactly; unknown and
// duplicate keys, invalid UTF-8 and trailing bytes are errors. An error reads
// "name:line: cause".
func Decode(name string, data []byte, into any) error {
	if err := checkEncoding(data); err != nil {
		return fmt.Errorf("%s: %w", name, err)
	}
	data = bytes.TrimPrefix(data, []byte(BOM))
	if len(bytes.TrimSpace(data)) == 0 {
		return fmt.Errorf("%s: the file is empty", name)
	}
	if string(bytes.TrimSpace(data)) == "null" { // the parser would take it as any type's zero
		return fmt.Errorf("%s:1: the document must be %s, not null", name, wanted(reflect.TypeOf(into).Elem()))
	}
	if offset, cause := decode(data, into); cause != "" {
		line := 1 + bytes.Count(data[:min(offset, len(data))], []byte("\n"))
		return fmt.Errorf("%s:%d: %s", name, line, cause)
	}
	return nil
}

// DecodeLine is Decode for one line of a JSON Lines file.
func DecodeLine(name string, line Line, into any) error {
	var cause string
	switch {
	case line.Err != nil:
		cause = line.Err.Error()
	case jsontext.Value(line.Text).Kind() != '{' || opens(line.Text):
		cause = DiagnoseLine(line.Text, nil)
	default:
		if _, cause = decode(line.Text, into); cause == "" {
			return nil
		}
		if len(afterValue(line.Text)) > 0 {
			cause = DiagnoseLine(line.Text, nil)
		}
	}
	return fmt.Errorf("%s:%d: %s", name, line.Number, cause)
}

// CheckSchema refuses a file of another format, or of a version that this
// release does not know.
func CheckSchema(name, got, want string) error {
	family := want[:strings.LastIndexByte(want, '/')+1]
	switch {
	case got == want:
		return nil
	case got == "":
		return fmt.Errorf(`%s: "schema" is missing; it should be %q`, name, want)
	case strings.HasPrefix(got, family):
		return fmt.Errorf("%s: this globoracle reads %q, and the file is %q; a newer release may read it", name, want, got)
	}
	return fmt.Errorf("%s: the schema is %q, not %q", name, text.Clip(got, 80), want)
}

func decode(data []byte, into any) (offset int, cause string) {
	if at := tooDeepAt(data); at >= 0 {
		return at, errDeep.Error()
	}
	if err := json.Unmarshal(data, into, json.RejectUnknownMembers(true)); err != nil {
		return explain(data, err)
	}
	return 0, ""
}

// explain places and words a parser's error about data.
func explain(data []byte, err error) (offset int, cause string) {
	if syntactic, ok := errors.AsType[*jsontext.SyntacticError](err); ok {
		offset = min(int(syntactic.ByteOffset), len(data))
		column := offset - bytes.LastIndexByte(data[:offset], '\n')
		return offset, syntax(data, offset, fmt.Sprintf(" at column %d", column), syntactic)
	}
	if semantic, ok := errors.AsType[*json.SemanticError](err); ok {
		offset = min(int(semantic.ByteOffset), len(data))
		value, _ := jsontext.NewDecoder(bytes.NewBuffer(data[offset:])).ReadValue() // only to name its type
		return offset, meaning(value, semantic)
	}
	if errors.Is(err, io.ErrUnexpectedEOF) || errors.Is(err, io.EOF) {
		return len(data), cutOff
	}
	return 0, err.Error()
}

// meaning words an error about a value of the wrong shape.
func meaning(value jsontext.Value, err *json.SemanticError) string {
	key := err.JSONPointer.LastToken()
	if errors.Is(err, json.ErrUnknownName) {
		return fmt.Sprintf("unknown field %q%s", text.Clip(key, 80), text.Suggest(key, keysOf(err.GoType)))
	}
	what := "the document"
	if err.JSONPointer != "" {
		what = fmt.Sprintf("%q", strings.TrimPrefix(string(err.JSONPointer), "/"))
	}
	switch {
	case err.JSONKind == '0' && (errors.Is(err, strconv.ErrSyntax) || errors.Is(err, strconv.ErrRange)):
		return fmt.Sprintf("%s must be a whole number within range, not %s", what, text.Clip(string(err.JSONValue), 40))
	case err.Err != nil:
		return fmt.Sprintf("%s: %v", what, err.Err)
	}
	return fmt.Sprintf("%s must be %s, not %s", what, wanted(err.GoType), Describe(value))
}

func keysOf(t reflect.Type) []string {
	if t == nil || t.Kind() != reflect.Struct {
		return nil
	}
	var keys []string
	for _, field := range reflect.VisibleFields(t) {
		if key, _, _ := strings.Cut(field.Tag.Get("json"), ","); key != "" && key != "-" {
			keys = append(keys, key)
		}
	}
	return keys
}

func wanted(t reflect.Type) string {
	if t == nil {
		return "another type"
	}
	switch t.Kind() {
	case reflect.Bool:
		return "true or false"
	case reflect.String:
		return "a string"
	case reflect.Slice, reflect.Array:
		return "a list"
	case reflect.Struct, reflect.Map:
		return "an object"
	}
	return "a number"
}
