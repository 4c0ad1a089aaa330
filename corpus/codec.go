package corpus

import (
	"fmt"
	"strings"
)

const upperHex = "0123456789ABCDEF"

// Encode spells raw bytes in the byte codec: printable ASCII other than the
// backslash stays as it is, and every other byte becomes \xNN.
func Encode(raw string) string {
	if !strings.ContainsFunc(raw, func(r rune) bool { return !literal(r) }) {
		return raw
	}
	out := make([]byte, 0, len(raw)+16)
	for _, b := range []byte(raw) {
		if literal(rune(b)) {
			out = append(out, b)
		} else {
			out = append(out, '\\', 'x', upperHex[b>>4], upperHex[b&0xF])
		}
	}
	return string(out)
}

func literal(r rune) bool { return ' ' <= r && r <= '~' && r != '\\' }

// Decode reverses Encode, and also takes plain UTF-8 text. A backslash that
// does not begin \xNN, with two upper-case hex digits, is an error.
func Decode(encoded string) (string, error) {
	if !strings.Contains(encoded, `\`) {
		return encoded, nil
	}
	out := make([]byte, 0, len(encoded))
	for i := 0; i < len(encoded); i++ {
		if encoded[i] != '\\' {
			out = append(out, encoded[i])
			continue
		}
		b, ok := escapedByte(encoded[i:])
		if !ok {
			return "", fmt.Errorf(`the backslash at byte %d does not begin \xNN with two upper-case hex digits (a backslash itself is \x5C)`, i)
		}
		out = append(out, b)
		i += len(`xNN`)
	}
	return string(out), nil
}

// escapedByte reads the \xNN that s begins with.
func escapedByte(s string) (byte, bool) {
	if len(s) < len(`\xNN`) || !strings.HasPrefix(s, `\x`) {
		return 0, false
	}
	high, low := strings.IndexByte(upperHex, s[2]), strings.IndexByte(upperHex, s[3])
	return byte(high<<4 | low), high >= 0 && low >= 0
}

// looksEncoded reports whether plain text holds something that Decode would
// read as a byte.
func looksEncoded(s string) bool {
	for i := strings.Index(s, `\x`); 0 <= i && i < len(s); i++ {
		if _, ok := escapedByte(s[i:]); ok {
			return true
		}
	}
	return false
}
