package corpus

import (
	"errors"
	"fmt"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/go-json-experiment/json/jsontext"

	"github.com/globoracle/globoracle/internal/jsonfile"
	"github.com/globoracle/globoracle/internal/text"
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

func readText(value jsontext.Value) (string, error) {
	if value.Kind() != '"' {
		return "", wrongType("a string", value)
	}
	if !utf8.Valid(value) {
		return "", errors.New("holds invalid UTF-8; save the file as UTF-8")
	}
	var scratch [128]byte
	unquoted, err := jsontext.AppendUnquote(scratch[:0], value)
	if err != nil {
		return "", errors.New(`holds a lone surrogate (\uD800 to \uDFFF), which is not text`)
	}
	return string(unquoted), nil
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
	word, err := readText(value)
	if err != nil {
		return "", err
	}
	for _, choice := range choices {
		if string(choice) == word {
			return choice, nil
		}
	}
	return "", fmt.Errorf("has the %w", text.Unknown("value", word, choices))
}

func readList[T any](value jsontext.Value, read func(jsontext.Value) (T, error)) ([]T, error) {
	if value.Kind() != '[' {
		return nil, wrongType("a list", value)
	}
	var list []T
	err := walk(value, func(_, item jsontext.Value) error {
		element, err := read(item)
		if err != nil {
			return fmt.Errorf("item %d %w", len(list)+1, err)
		}
		list = append(list, element)
		return nil
	})
	if err != nil {
		return nil, err
	}
	return list, nil
}

func readFlags(value jsontext.Value) (Flags, error) {
	names, err := readList(value, readText)
	var flags Flags
	for _, name := range names {
		flag, unknown := ParseFlag(name)
		if unknown != nil {
			return flags, fmt.Errorf("has the %w", unknown)
		}
		if flags.Has(flag) {
			return flags, fmt.Errorf("repeats %q", name)
		}
		flags |= flag
	}
	return flags, err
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
	return s != "" && s[0] != '-' && strings.Trim(s, "abcdefghijklmnopqrstuvwxyz0123456789-") == ""
}

// IsADR reports whether s can be the number of a decision record: four digits.
func IsADR(s string) bool { return len(s) == 4 && strings.Trim(s, "0123456789") == "" }
