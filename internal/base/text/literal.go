package text

import (
	"fmt"
	"strings"
)

// Literal quotes bytes for a language with the escapes of C. byteFormat spells one that is not printable ASCII.
func Literal(raw, byteFormat string) string {
	var out strings.Builder
	for _, b := range []byte(raw) {
		switch {
		case b == '"' || b == '\\':
			out.WriteString(`\` + string(b))
		case b < ' ' || b > '~':
			fmt.Fprintf(&out, byteFormat, b)
		default:
			out.WriteByte(b)
		}
	}
	return `"` + out.String() + `"`
}
