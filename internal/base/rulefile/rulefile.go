// Package rulefile reads a real .gitignore into the rule list of a question.
package rulefile

import (
	"errors"
	"fmt"
	"io"
	"strings"
	"unicode/utf8"

	"github.com/globoracle/globoracle/internal/base/jsonfile"
	"github.com/globoracle/globoracle/internal/base/text"
)

// LeftOut is the warning for a line that Read left out.
const LeftOut = "the rule is not UTF-8, and is left out, as a corpus holds rules as text"

// Read returns a file's lines. A byte order mark and carriage returns stay, as
// Git meets them too. A line that is not UTF-8 comes back empty, so that the
// others keep their numbers; unless it is a comment, leftOut has its number.
func Read(r io.Reader, limit int64) (rules []string, leftOut []int, err error) {
	data, err := io.ReadAll(io.LimitReader(r, limit+1))
	content := string(data)
	switch {
	case err != nil:
		return nil, nil, err
	case int64(len(data)) > limit:
		return nil, nil, fmt.Errorf("it is larger than the limit of %s", text.Size(limit))
	case !utf8.ValidString(content) && strings.Contains(content, "\x00"):
		return nil, nil, errors.New("it is not UTF-8 text, and holds NUL bytes")
	}
	rules = strings.Split(strings.TrimSuffix(content, "\n"), "\n")
	for i, rule := range rules {
		if utf8.ValidString(rule) {
			continue
		}
		if i == 0 {
			rule = strings.TrimPrefix(rule, jsonfile.BOM)
		}
		if rules[i] = ""; !strings.HasPrefix(rule, "#") {
			leftOut = append(leftOut, i+1)
		}
	}
	return rules, leftOut, nil
}
