package manual

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func TestSync(t *testing.T) {
	const (
		stale   = "top\n<!-- t:begin -->\nold\n<!-- t:end -->\nbottom\n"
		current = "top\n<!-- t:begin -->\nnew\n<!-- t:end -->\nbottom\n"
		open    = "<!-- t:begin -->\nold\n"
	)
	for name, test := range map[string]struct {
		page        string
		update      bool
		want, error string
	}{
		"current":    {page: current, want: current},
		"stale":      {page: stale, want: stale, error: "out of date"},
		"updated":    {page: stale, update: true, want: current},
		"no block":   {page: "top\n", update: true, want: "top\n", error: "needs one block"},
		"no end":     {page: open, update: true, want: open, error: "needs one block"},
		"two blocks": {page: current + stale, want: current + stale, error: "needs one block"},
	} {
		t.Run(name, func(t *testing.T) {
			page := filepath.Join(t.TempDir(), "page.md")
			if err := os.WriteFile(page, []byte(test.page), 0o644); err != nil {
				t.Fatal(err)
			}
			err := Sync(page, "t", "new", test.update)
			if (err != nil) != (test.error != "") || err != nil && !strings.Contains(err.Error(), test.error) {
				t.Errorf("error %v, want %q", err, test.error)
			}
			if got, _ := os.ReadFile(page); string(got) != test.want {
				t.Errorf("the page is %q, want %q", got, test.want)
			}
		})
	}
}
