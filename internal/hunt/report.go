package hunt

import (
	"bytes"
	"cmp"
	"fmt"
	"maps"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"github.com/go-json-experiment/json/jsontext"

	"github.com/globoracle/globoracle/corpus"
	"github.com/globoracle/globoracle/internal/base/text"
	"github.com/globoracle/globoracle/internal/report"
	"github.com/globoracle/globoracle/oracles"
)

// checkAnswers is the check that the hunt's answers can be trusted.
const checkAnswers corpus.Check = "answers"

// details is the report's "hunt" key.
type details struct {
	Seed uint64 `json:"seed"`
	Stats
	KnownHits int            `json:"known_hits"`
	NotShown  int            `json:"faults_not_shown"`
	Faults    []faultDetails `json:"faults"`
	FileHits  map[string]int `json:"hits_by_file,omitempty"`
}

type faultDetails struct {
	ID         string         `json:"id"`
	Oracle     string         `json:"oracle"`
	Shape      string         `json:"shape"`
	Hits       int            `json:"hits"`
	DeclaredAs string         `json:"declared_as,omitzero"`
	Record     jsontext.Value `json:"record"`
}

// Report writes the faults to the output, and returns the account of the hunt.
// If the writing fails, the report still has the cases.
func (h *Hunt) Report(out *Output) *report.Report {
	faults := h.shownFaults()
	cases := make([]*corpus.Case, len(faults))
	for i, f := range faults {
		cases[i] = f.record()
	}
	r := begin(append(slices.Clip(h.Oracles), h.Subject))
	if err := out.add(cases); err != nil {
		r.AddCheck("out", corpus.Problem{Severity: corpus.Error, Message: err.Error()})
		out.path = ""
	}
	r.AddCheck(checkAnswers, h.trustProblems()...)
	var results []report.Result
	for i, f := range faults {
		if cases[i].File = filepath.Base(out.path); out.path == "" {
			cases[i].File, cases[i].Line = "", 0
		}
		result := report.NewResult(cases[i], h.Subject, h.Subject.Judge(cases[i], f.subject))
		result.Detail = strings.Join(f.remarks(result.Reason), "\n")
		results = append(results, result)
	}
	r.SetResults(results)
	if len(cases) > 0 && out.path != "" {
		var written corpus.Corpus
		_ = written.Read(cases[0].File, out.path, bytes.NewReader(out.data)) // it was read before
		r.Corpus = report.Corpus{SHA256: written.SHA256(), Cases: len(written.Cases), Files: written.Files}
	}
	h.summarize(r, faults, cases, out.path)
	return r
}

// remarks is what a finding says beside its question and the answers.
func (f *fault) remarks(reason string) (lines []string) {
	if reason != "" {
		lines = append(lines, reason)
	}
	if f.seenIn != "" {
		lines = append(lines, "in "+f.seenIn+" as: "+describeRules(f.seenAs))
	}
	if f.declaredAs != "" {
		lines = append(lines, fmt.Sprintf("it may be %s that differs: a divergence of this shape is declared (%s)", f.field.oracle.Name, f.declaredAs))
	}
	return lines
}

func begin(implementations []*oracles.Implementation) *report.Report {
	r := report.Blank("hunt")
	r.Host = report.ThisHost()
	for _, m := range implementations {
		r.Implementations = append(r.Implementations, report.Describe(m))
	}
	return r
}

// Unready returns the report of a hunt that cannot begin, as an implementation
// is missing or broken. If all are ready it returns nil.
func Unready(implementations ...*oracles.Implementation) *report.Report {
	var results []report.Result
	for _, m := range implementations {
		if m.Problem() != nil {
			judged, _ := m.Settle(new(corpus.Case))
			results = append(results, report.Result{Implementation: m.Name, Outcome: judged.Outcome, Reason: judged.Reason})
		}
	}
	if len(results) == 0 {
		return nil
	}
	r := begin(implementations)
	r.SetResults(results)
	return r
}

// trustProblems keeps a hunt that compared nothing, or lost answers, from passing.
func (h *Hunt) trustProblems() []corpus.Problem {
	messages := slices.Clone(h.problems)
	if h.stats.Agreed+h.stats.Hits == 0 {
		messages = append(messages, fmt.Sprintf("no case was compared: of %d, %d were unsupported", h.stats.Cases, h.stats.Unsupported))
	}
	problems := make([]corpus.Problem, len(messages))
	for i, message := range messages {
		problems[i] = corpus.Problem{Severity: corpus.Error, Message: message}
	}
	return problems
}

func (h *Hunt) summarize(r *report.Report, faults []*fault, cases []*corpus.Case, path string) {
	d := details{Seed: h.Seed, Stats: h.stats, NotShown: len(h.newFaults()) - len(faults), FileHits: h.fileHits}
	for _, f := range h.faults {
		if f.known {
			d.KnownHits += f.hits
		}
	}
	table := report.Section{Title: "Faults", Text: d.sentences(), Columns: []string{"id", "oracle", "hits", "shape"}}
	for i, f := range faults {
		fd := faultDetails{cases[i].ID, f.field.oracle.Name, f.describeShape(), max(1, f.hits), f.declaredAs, cases[i].AppendJSON(nil)}
		d.Faults = append(d.Faults, fd)
		table.Rows = append(table.Rows, []string{fd.ID, fd.Oracle, strconv.Itoa(fd.Hits), fd.Shape})
	}
	if path != "" && len(faults) > 0 {
		table.Text = append(table.Text, "The cases are in "+path+".")
	} else if len(faults) > 0 {
		table.Text = append(table.Text, "Nothing was written; --out FILE keeps the cases, ready for replay.")
	}
	r.Attach("hunt", d)
	r.Sections = append(r.Sections, table)
	if len(h.Seeds.ruleFiles) > 0 {
		r.Sections = append(r.Sections, h.fileSection())
	}
}

func (d details) sentences() []string {
	sentences := []string{fmt.Sprintf("%s with seed %d: %d agreed, %s, %d unsupported, %d unanswered.",
		text.Count(d.Cases, "case"), d.Seed, d.Agreed, text.Count(d.Hits, "hit"), d.Unsupported, d.Unanswered)}
	if d.KnownHits > 0 {
		sentences = append(sentences, fmt.Sprintf("Left out as known: %s.", text.Count(d.KnownHits, "hit")))
	}
	if d.NotShown > 0 {
		sentences = append(sentences, fmt.Sprintf("Not shown: %s with larger cases.", text.Count(d.NotShown, "more fault")))
	}
	return sentences
}

func (h *Hunt) fileSection() report.Section {
	s := report.Section{Title: "Rule files", Columns: []string{"file", "hits"}}
	s.Text = []string{fmt.Sprintf("%s read %d of %s otherwise than Git.", h.Subject.Name, len(h.fileHits), text.Count(len(h.compared), "file"))}
	if missed := h.missedFiles(); len(missed) > 0 {
		s.Text = append(s.Text, fmt.Sprintf("Nothing was compared for %s, such as %s. The hunt was too short, or they hold no rule.", text.Count(len(missed), "other file"), missed[0]))
	}
	for _, file := range slices.Sorted(maps.Keys(h.fileHits)) {
		s.Rows = append(s.Rows, []string{file, strconv.Itoa(h.fileHits[file])})
	}
	return s
}

func (h *Hunt) missedFiles() (paths []string) {
	for _, file := range h.Seeds.ruleFiles {
		if !h.compared[file.path] {
			paths = append(paths, file.path)
		}
	}
	return paths
}

func describeRules(q *corpus.Question) string { return strings.Join(report.QuestionFacts(q), "; ") }

func describeQuestion(q *corpus.Question) string { return text.Clip(string(q.AppendJSON(nil)), 600) }

func describeReply(r oracles.Reply) string {
	if r.Err != nil {
		return "the error (" + r.Err.Error() + ")"
	}
	return cmp.Or(r.Unsupported, r.Answer.String())
}

func (f *field) describeUnanswered(e exchange) string {
	if e.oracle.Err != nil {
		return fmt.Sprintf("%s gave %s to %s", f.oracle.Name, describeReply(e.oracle), describeQuestion(e.question))
	}
	return fmt.Sprintf("%s: %v", f.subject.Name, e.subject.Err)
}

func describeUnsteady(m *oracles.Implementation, q *corpus.Question, batched, alone oracles.Reply) string {
	return fmt.Sprintf("%s gave %s in a batch, and %s in isolation, to %s", m.Name, describeReply(batched), describeReply(alone), describeQuestion(q))
}
