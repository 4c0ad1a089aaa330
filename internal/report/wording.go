package report

import (
	"cmp"
	"fmt"
	"strconv"
	"strings"

	"github.com/globoracle/globoracle/corpus"
	"github.com/globoracle/globoracle/internal/base/text"
	"github.com/globoracle/globoracle/oracles"
)

// longestFact keeps a huge list or pattern from drowning the other findings.
const longestFact = 400

// Wording turns a report's problems and results into diagnostics.
type Wording struct {
	paths           map[string]string
	implementations map[string]Implementation
}

// Wording indexes the report's files and implementations.
func (r *Report) Wording() Wording {
	w := Wording{map[string]string{}, map[string]Implementation{}}
	for _, file := range r.Corpus.Files {
		w.paths[file.Name] = file.Path
	}
	for _, m := range r.Implementations {
		w.implementations[m.Name] = m
	}
	return w
}

// Path returns where the file of that name was read, or else the name.
func (w Wording) Path(file string) string { return cmp.Or(w.paths[file], file) }

func (w Wording) label(name string) string { return cmp.Or(w.implementations[name].Label(), name) }

// Problem words what a check found.
func (w Wording) Problem(p corpus.Problem) Diagnostic {
	return Diagnostic{Severity: p.Severity, Path: w.Path(p.File), Line: p.Line, ID: p.ID, Title: fmt.Sprintf("%s %s: %s", p.Check, p.Severity, p.Message)}
}

// Result words a result of any outcome.
func (w Wording) Result(r Result) Diagnostic {
	d := Diagnostic{Severity: corpus.Warning, Path: w.Path(r.File), Line: r.Line, ID: cmp.Or(r.ID, r.Vector), Title: strings.ReplaceAll(string(r.Outcome), "-", " ")}
	if ClassOf(r.Outcome) == Finding {
		d.Severity = corpus.Error
	}
	if r.Implementation != "" {
		d.Title += " (" + w.label(r.Implementation) + ")"
	}
	q, err := corpus.ParseQuestion(r.Question, nil)
	if err == nil {
		d.Facts = QuestionFacts(q)
		d.Next = w.next(r, q)
	}
	if r.Actual != nil {
		d.Facts = append(d.Facts, w.answers(r))
	}
	if why := cmp.Or(r.Detail, r.Reason); why != "" {
		d.Facts = append(d.Facts, strings.Split(why, "\n")...)
	}
	if r.Note != "" {
		d.Facts = append(d.Facts, "note: "+text.Clip(r.Note, longestFact))
	}
	return d
}

func (w Wording) answers(r Result) string {
	s := "expected " + answerFact(r.Expected, r.ExpectedRejection)
	if r.Declared != nil {
		where, marker := "the known file", ""
		if w.implementations[r.Implementation].Role == oracles.RoleOracle {
			where, marker = "the record", " (no marker)"
		}
		if r.OracleDefect {
			marker = " (oracle_defect)"
		} else if r.ADR != "" {
			marker = " (adr " + r.ADR + ")"
		}
		s += fmt.Sprintf("; %s says %s answers %s%s", where, r.Implementation, answerFact(r.Declared, corpus.Rejection{}), marker)
	}
	return fmt.Sprintf("%s; %s answers %s", s, r.Implementation, answerFact(r.Actual, r.Rejection))
}

// AnswerFact words an answer, with the details of a rejection.
func AnswerFact(a corpus.Answer) string { return answerFact([]byte(a.String()), a.Rejection()) }

func answerFact(spelled []byte, rejection corpus.Rejection) string {
	s := string(spelled)
	if s == "null" {
		s = "null (outside the root)"
	}
	if rejection.Offset != nil {
		s += fmt.Sprintf(" at offset %d", *rejection.Offset)
	}
	if rejection.Message != nil {
		s += fmt.Sprintf(" (%s)", *rejection.Message)
	}
	return text.Clip(s, longestFact)
}

func (w Wording) next(r Result, q *corpus.Question) string {
	recordable := w.implementations[r.Implementation].Role == oracles.RoleOracle && w.paths[r.File] != "" &&
		q.Kind.DivergenceField() != "" && string(r.Actual) != `"rejected"` && !w.implementations[r.Implementation].OffPin()
	record := text.Command("globoracle", "record", asOperand(w.paths[r.File]), "--id", r.ID, "--write")
	switch {
	case r.File == "": // a case that was found, and not written anywhere
		return ""
	case r.Outcome == oracles.Stale && recordable:
		return "to drop the declaration: " + record
	case r.Outcome == oracles.Changed && recordable:
		return "to update the declaration: " + record
	case r.Outcome == oracles.Undeclared && recordable:
		return "correct the contract, or declare it: " + record + " --oracle-defect (or --adr NNNN)"
	case r.Declared != nil && r.Outcome != oracles.Known && w.implementations[r.Implementation].Role == oracles.RoleSubject:
		return "to update the known file: run again with --update-known"
	}
	return "to reproduce: " + w.Reproduce(r)
}

// Reproduce returns the command that asks one result's case again.
func (w Wording) Reproduce(r Result) string {
	args := []string{"globoracle", "replay"}
	if path := w.paths[r.File]; path != "" {
		args = append(args, asOperand(path))
	} else if r.File == corpus.StdinName {
		args = append(args, "-")
	}
	return text.Command(append(append(args, "--id", r.ID), w.implementations[r.Implementation].Args...)...)
}

// asOperand keeps a path from being read as a flag.
func asOperand(path string) string {
	if strings.HasPrefix(path, "-") {
		return "./" + path
	}
	return path
}

// QuestionFacts words a question in a line or a few.
func QuestionFacts(q *corpus.Question) []string {
	if q.Kind.HasRules() {
		return ignoreFacts(q)
	}
	facts := []string{"pattern " + showBytes(q.Pattern)}
	switch {
	case q.Kind.HasPath():
		facts = append(facts, "path "+showBytes(q.Path))
	case q.Kind.Form() == corpus.FormPaths || q.Kind.Form() == corpus.FormIndices:
		facts = append(facts, "paths "+text.Clip(corpus.Paths(q.Paths).String(), longestFact))
	}
	if q.BasePath != "" {
		facts = append(facts, "base_path "+showBytes(q.BasePath))
	}
	if q.Flags != 0 {
		facts = append(facts, "flags "+strings.Join(q.Flags.Names(), ","))
	}
	if q.WindowsPaths {
		facts = append(facts, "windows_paths")
	}
	return []string{strings.Join(append(facts, "kind "+string(q.Kind)), "   ")}
}

func ignoreFacts(q *corpus.Question) []string {
	path := "path " + showBytes(q.Path)
	if q.CandidateIsDir {
		path += " (a directory)"
	} else if q.CandidateIsSymlink {
		path += " (a symlink)"
	}
	if q.IgnoreCase {
		path += "   git_ignorecase"
	}
	facts := []string{path, showRules(corpus.IgnoreFile, q.IgnoreRules)}
	for _, nested := range q.NestedRules {
		facts = append(facts, showRules(nested.Directory+"/"+corpus.IgnoreFile, nested.Rules))
	}
	if len(q.ExcludeRules) > 0 {
		facts = append(facts, showRules(corpus.ExcludeFile, q.ExcludeRules))
	}
	return facts
}

func showRules(file string, rules []string) string {
	if len(rules) == 0 {
		return file + " is empty"
	}
	quoted := make([]string, len(rules))
	for i, rule := range rules {
		quoted[i] = strconv.Quote(rule)
	}
	return text.Clip(file+": "+strings.Join(quoted, " "), longestFact)
}

// showBytes spells bytes as a corpus does, in quotes where spaces would hide.
func showBytes(raw string) string {
	s := text.Clip(corpus.Encode(raw), longestFact)
	if raw == "" || strings.Contains(raw, " ") {
		return `"` + s + `"`
	}
	return s
}
