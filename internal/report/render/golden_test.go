package render_test

import (
	"flag"
	"os"
	"path/filepath"
	"regexp"
	"testing"

	"github.com/rogpeppe/go-internal/diff"

	"github.com/globoracle/globoracle/internal/report"
	"github.com/globoracle/globoracle/internal/report/render"
	"github.com/globoracle/globoracle/internal/testing/reporttest"
)

var update = flag.Bool("update", false, "rewrite the golden files")

// pageFiles are the parts of a page that are copies of the files in page/.
var pageFiles = regexp.MustCompile(`(?s)(<style>|<script type="module">).*?(</style>|</script>)|(sha256-)[^ ]*?(&#39;)`)

func TestGoldenFiles(t *testing.T) {
	for name, build := range map[string]func(*testing.T) *report.Report{"replay": replayed, "validate": validated, "vectors": vectors} {
		for _, format := range render.Names() {
			t.Run(name+"/"+format, func(t *testing.T) {
				got := []byte(pageFiles.ReplaceAllString(reporttest.Render(t, build(t), format), "$1$3...$2$4"))
				path := filepath.Join("testdata", name+"."+format+".golden")
				if *update {
					if err := os.WriteFile(path, got, 0o644); err != nil {
						t.Fatal(err)
					}
				}
				want, err := os.ReadFile(path)
				if err != nil {
					t.Fatal(err)
				}
				if changes := diff.Diff(path, want, "now", got); changes != nil {
					t.Errorf("to accept this, run with -update:\n%s", changes)
				}
			})
		}
	}
}
