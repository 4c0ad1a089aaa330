package corpus

import (
	"bytes"
	"errors"
	"fmt"
	"math/bits"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/go-json-experiment/json/jsontext"

	"github.com/globoracle/globoracle/internal/base/jsonfile"
	"github.com/globoracle/globoracle/internal/base/text"
)

// The readers here turn one JSON value into a Go value. Their errors continue a
// sentence that begins with the field's name.

// codecError marks a value that is sound JSON and bad byte codec.
type codecError struct{ error }

func wrongType(want string, value jsontext.Value) error {
	return fmt.Errorf("must be %s, not %s", want, jsonfile.Describe(value))
}

func readBool(value jsontext.Value) (bool, error) {
	if kind := value.Kind(); kind == 't' || kind == 'f' {
		return kind == 't', nil
	}
	return false, wrongType("true or false", value)
}

func readIndex(value jsontext.Value) (int, error) {
	const want = "a whole number, 0 or more"
	if value.Kind() != '0' {
		return 0, wrongType(want, value)
	}
	n, err := strconv.Atoi(string(value))
	if err != nil || value[0] == '-' {
		return 0, fmt.Errorf("must be %s, not %s", want, text.Clip(string(value), 40))
	}
	return n, nil
}

// unquote returns a string's content, which may be a part of value.
func unquote(value jsontext.Value) ([]byte, error) {
	if value.Kind() != '"' {
		return nil, wrongType("a string", value)
	}
	if !utf8.Valid(value) {
		return nil, errors.New("holds invalid UTF-8; save the file as UTF-8")
	}
	if bytes.IndexByte(value, '\\') < 0 {
		return value[1 : len(value)-1], nil
	}
	unquoted, err := jsontext.AppendUnquote(nil, value)
	if err != nil {
		return nil, errors.New(`holds a lone surrogate (\uD800 to \uDFFF), which is not text`)
	}
	return unquoted, nil
}

func readText(value jsontext.Value) (string, error) {
	unquoted, err := unquote(value)
	return string(unquoted), err
}

func readBytes(value jsontext.Value) (string, error) {
	encoded, err := readText(value)
	if err != nil {
		return "", err
	}
	raw, err := Decode(encoded)
	if err != nil {
		return "", codecError{fmt.Errorf("is not in the byte codec: %w", err)}
	}
	return raw, nil
}

func readChoice[S ~string](value jsontext.Value, choices []S) (S, error) {
	word, err := unquote(value)
	if err != nil {
		return "", err
	}
	for _, choice := range choices {
		if string(choice) == string(word) {
			return choice, nil
		}
	}
	return "", fmt.Errorf("has the %w", text.Unknown("value", string(word), choices))
}

func readList[T any](value jsontext.Value, read func(jsontext.Value) (T, error)) ([]T, error) {
	if value.Kind() != '[' {
		return nil, wrongType("a list", value)
	}
	list := make([]T, 0, 16) // on the stack, so that most lists take one allocation of their own size
	err := walk(value, func(_, item jsontext.Value) error {
		element, err := read(item)
		if err != nil {
			return fmt.Errorf("item %d %w", len(list)+1, err)
		}
		list = append(list, element)
		return nil
	})
	if err != nil || len(list) == 0 {
		return nil, err
	}
	// With no room to spare, appending to a shared list copies it.
	return slices.Clip(append([]T(nil), list...)), nil
}

func readSet[S ~uint32](value jsontext.Value, names []string) (set S, err error) {
	if value.Kind() != '[' {
		return 0, wrongType("a list", value)
	}
	err = walk(value, func(_, item jsontext.Value) error {
		name, err := readChoice(item, names)
		if err != nil {
			return fmt.Errorf("item %d %w", bits.OnesCount32(uint32(set))+1, err)
		}
		member := S(1) << slices.Index(names, name)
		if set&member != 0 {
			return fmt.Errorf("repeats %q", name)
		}
		set |= member
		return nil
	})
	return set, err
}

// readMap reads an object whose keys and values are both bytes.
func readMap(value jsontext.Value) (map[string]string, error) {
	if value.Kind() != '{' {
		return nil, wrongType("an object", value)
	}
	entries := map[string]string{}
	return entries, walk(value, func(quoted, member jsontext.Value) error {
		key, err := readBytes(quoted)
		if err != nil {
			return fmt.Errorf("has a key that %w", err)
		} else if _, seen := entries[key]; seen {
			return fmt.Errorf(`has the duplicate key "%s"`, text.Clip(Encode(key), 80))
		}
		if entries[key], err = readBytes(member); err != nil {
			return fmt.Errorf(`has "%s", whose value %w`, text.Clip(Encode(key), 80), err)
		}
		return nil
	})
}

func readNested(value jsontext.Value) (NestedRules, error) {
	var nested NestedRules
	if value.Kind() != '{' {
		return nested, wrongType("an object", value)
	}
	seen := map[string]bool{}
	err := walk(value, func(quoted, member jsontext.Value) error {
		key, err := readText(quoted)
		switch {
		case err != nil:
			return fmt.Errorf("has a key that %w", err)
		case seen[key]:
			return fmt.Errorf("has the duplicate key %q", key)
		case key == "directory":
			nested.Directory, err = readText(member)
		case key == "rules":
			nested.Rules, err = readList(member, readText)
		default:
			return fmt.Errorf("has the %w", text.Unknown("field", key, []string{"directory", "rules"}))
		}
		if seen[key] = true; err != nil {
			return fmt.Errorf("has a field %q that %w", key, err)
		}
		return nil
	})
	if err == nil && len(seen) < 2 {
		err = errors.New(`needs both "directory" and "rules"`)
	}
	return nested, err
}

func isID(s string) bool {
	for i, b := range []byte(s) {
		if (b < 'a' || b > 'z') && (b < '0' || b > '9') && (b != '-' || i == 0) {
			return false
		}
	}
	return s != ""
}

// IsADR reports whether s can be the number of a decision record: four digits.
func IsADR(s string) bool { return len(s) == 4 && strings.Trim(s, "0123456789") == "" }
