package manual

import (
	"fmt"
	"os"
	"strings"

	"github.com/globoracle/globoracle/internal/base/atomicfile"
)

// Sync returns an error unless the page's block holds content. With update, it
// puts the content there instead. The block NAME lies between the lines
// <!-- NAME:begin --> and <!-- NAME:end -->.
func Sync(page, name, content string, update bool) error {
	data, err := os.ReadFile(page)
	if err != nil {
		return err
	}
	begin, end := "<!-- "+name+":begin -->\n", "<!-- "+name+":end -->"
	before, rest, _ := strings.Cut(string(data), begin)
	old, after, found := strings.Cut(rest, end)
	if !found || strings.Contains(rest, begin) {
		return fmt.Errorf("%s needs one block between the lines %s and %s", page, strings.TrimSpace(begin), end)
	}
	content = strings.TrimRight(content, "\n") + "\n"
	switch {
	case old == content:
		return nil
	case update:
		return atomicfile.Write(page, []byte(before+begin+content+end+after))
	}
	return fmt.Errorf("%s: the block %q is out of date; it should be:\n%s", page, name, content)
}
