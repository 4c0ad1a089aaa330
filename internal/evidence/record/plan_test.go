package record

import (
	"errors"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/globoracle/globoracle/corpus"
	"github.com/globoracle/globoracle/internal/lineup"
	"github.com/globoracle/globoracle/internal/testing/testenv"
	"github.com/globoracle/globoracle/oracles"
)

func TestMain(m *testing.M) { testenv.Main(m) }

// Zlob answers true to this question.
const (
	hidden     = `"kind":"matcher","pattern":"*","path":".a","source":"handwritten"`
	undeclared = `{"id":"a",` + hidden + `,"expected":false}`
	declared   = `{"id":"a",` + hidden + `,"expected":false,"oracle_expected":true,"oracle_defect":true}`
)

func topicFile(t *testing.T, content string) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), "a.jsonl")
	must(t, os.WriteFile(path, []byte(content), 0o640))
	return path
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func judge(t *testing.T, oracle *oracles.Implementation, path string) (*corpus.Corpus, *oracles.Table) {
	t.Helper()
	loaded, err := corpus.Load(path)
	must(t, err)
	opened := []*oracles.Implementation{oracle}
	HoldToPins(opened)
	table, err := oracles.Coordinator{}.Run(t.Context(), loaded.Cases, opened)
	must(t, err)
	return loaded, table
}

func plan(t *testing.T, oracle *oracles.Implementation, path string) *Plan {
	t.Helper()
	loaded, table := judge(t, oracle, path)
	return NewPlan(loaded, table, Provenance{OracleDefect: true})
}

func wantContent(t *testing.T, path, want string) {
	t.Helper()
	got, err := os.ReadFile(path)
	must(t, err)
	if string(got) != want {
		t.Errorf("the file holds\n%q, want\n%q", got, want)
	}
}

func TestLayoutSurvives(t *testing.T) {
	zlob := testenv.Oracle(t, "zlob", lineup.Options{})
	list := `"id": "a", "kind": "match_paths", "pattern": "*", "path": "", "paths": [".\u0061", "b"], "source": "handwritten", "expected": true`
	agrees := `"id":"b",` + hidden + `,"expected":true}`
	for name, tc := range map[string]struct{ before, after string }{
		"mark, CRLF and blank lines": {"\uFEFF" + undeclared + "\r\n\r\n{" + agrees + "\n", "\uFEFF" + declared + "\r\n\r\n{" + agrees + "\n"},
		"no final newline":           {"\n \t" + undeclared + " ", "\n \t" + declared + " "},
		"spaces": {`{ "matches": ["b"], ` + list + " }\n",
			`{ "matches": ["b"], "oracle_matches": [".a", "b"], ` + list + `, "oracle_defect": true }` + "\n"},
		"first members dropped": {`{ "\u0061dr":"0001","oracle_expected":false,` + agrees, "{ " + agrees},
		"marker alone":          {`{"oracle_defect":true,` + agrees, "{" + agrees},
		"false marker stays":    {`{"oracle_defect":false,"disputed":true,` + agrees, `{"oracle_defect":false,` + agrees},
		"false marker is set": {`{"oracle_defect":false,` + undeclared[1:],
			`{"oracle_defect":true,"id":"a",` + hidden + `,"expected":false,"oracle_expected":true}`},
		"malformed adr":         {strings.Replace(declared, `"oracle_defect":true`, `"adr":7`, 1), declared},
		"contract redeclared":   {strings.Replace(declared, `"oracle_expected":true`, `"oracle_expected":false`, 1), declared},
		"beside a damaged line": {"{oops\n" + undeclared, "{oops\n" + declared},
	} {
		t.Run(name, func(t *testing.T) {
			path := topicFile(t, tc.before)
			plan(t, zlob, path).Write(t.Context())
			wantContent(t, path, tc.after)
			if again := plan(t, zlob, path); len(again.Changes) > 0 {
				t.Errorf("a second run would change %v", again.Changes)
			}
		})
	}
}

func TestLinkAndModeSurvive(t *testing.T) {
	path := topicFile(t, undeclared)
	link := filepath.Join(filepath.Dir(path), "0-link.jsonl")
	must(t, os.Symlink(path, link))
	p := plan(t, testenv.Oracle(t, "zlob", lineup.Options{}), filepath.Dir(path))
	p.Write(t.Context())
	wantContent(t, path, declared)
	info, err := os.Stat(path)
	must(t, err)
	if _, err := os.Readlink(link); err != nil || info.Mode().Perm() != 0o640 || len(p.failures) > 0 {
		t.Errorf("link: %v; mode %v; failures %v", err, info.Mode(), p.failures)
	}
}

func TestConcurrentEditIsKept(t *testing.T) {
	zlob, edited := testenv.Oracle(t, "zlob", lineup.Options{}), "\n"+undeclared
	for _, afterPlanning := range []bool{false, true} {
		path := topicFile(t, undeclared)
		loaded, table := judge(t, zlob, path)
		p := NewPlan(loaded, table, Provenance{OracleDefect: true})
		must(t, os.WriteFile(path, []byte(edited), 0o640))
		if !afterPlanning {
			p = NewPlan(loaded, table, Provenance{OracleDefect: true})
		}
		if p.Write(t.Context()) || len(p.failures) != 1 || !strings.Contains(p.failures[0].Message, "changed on disk") {
			t.Errorf("after planning %t: failures %v", afterPlanning, p.failures)
		}
		wantContent(t, path, edited)
	}
}

func TestNothingFromAnUnfitOracle(t *testing.T) {
	for name, spoil := range map[string]func(*oracles.Implementation){
		"off its pin": func(m *oracles.Implementation) { m.Pin = "0.1.0" },
		"failing": func(m *oracles.Implementation) {
			m.Adapter = oracles.Func(func(*corpus.Question) oracles.Reply { return oracles.Reply{Err: errors.New("crashed")} })
		},
	} {
		zlob := testenv.Oracle(t, "zlob", lineup.Options{})
		spoil(zlob)
		if p := plan(t, zlob, topicFile(t, undeclared)); len(p.Changes) > 0 {
			t.Errorf("%s: would change %v", name, p.Changes)
		}
	}
}

// Whatever evidence is taken out of the shipped corpus, recording puts it back.
func TestShippedEvidenceIsRegenerated(t *testing.T) {
	shipped, err := corpus.Shipped()
	must(t, err)
	want, stripped := map[string]string{}, ""
	for _, c := range shipped.Cases {
		if c.Declared.Exists() && oracles.Zlob.Remit().Owns(c) && !c.Flags.Has(corpus.NoCheck) && c.Platform == "" {
			want[c.ID] = string(c.AppendJSON(nil))
			c.Declared = corpus.Answer{}
			stripped += string(c.AppendJSON(nil)) + "\n"
		}
	}
	p := plan(t, testenv.Oracle(t, "zlob", lineup.Options{}), topicFile(t, stripped))
	if len(want) == 0 || len(p.Changes) != len(want) {
		t.Fatalf("%d changes, want %d; refused %v", len(p.Changes), len(want), p.Refusals)
	}
	for _, change := range p.Changes {
		if c, _ := corpus.ParseRecord([]byte(change.After)); string(c.AppendJSON(nil)) != want[change.ID] {
			t.Errorf("recorded %s, want %s", change.After, want[change.ID])
		}
	}
}
