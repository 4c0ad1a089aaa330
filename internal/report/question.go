package report

import (
	"strconv"
	"strings"

	"github.com/globoracle/globoracle/corpus"
	"github.com/globoracle/globoracle/internal/base/text"
)

// QuestionFacts words a question in a line or a few.
func QuestionFacts(q *corpus.Question) []string {
	if q.Kind.HasRules() {
		return ignoreFacts(q)
	} else if q.Tree != nil {
		return treeFacts(q)
	}
	facts := []string{"pattern " + showBytes(q.Pattern)}
	switch {
	case q.Kind.HasPath():
		facts = append(facts, showCandidate(q))
	case q.Kind.Form() == corpus.FormPaths || q.Kind.Form() == corpus.FormIndices:
		facts = append(facts, "paths "+text.Clip(corpus.Paths(q.Paths).String(), longestFact))
	}
	if q.BasePath != "" {
		facts = append(facts, "base_path "+showBytes(q.BasePath))
	}
	if q.Flags != 0 {
		facts = append(facts, "flags "+strings.Join(q.Flags.Names(), ","))
	}
	if q.Options != 0 {
		facts = append(facts, "options "+strings.Join(q.Options.Names(), ","))
	}
	if q.Locale != corpus.LocaleC {
		facts = append(facts, "locale "+q.Locale.String())
	}
	if q.WindowsPaths {
		facts = append(facts, "windows_paths")
	}
	return []string{strings.Join(append(facts, "kind "+string(q.Kind)), "   ")}
}

func showCandidate(q *corpus.Question) string {
	path := "path " + showBytes(q.Path)
	if q.CandidateIsDir {
		path += " (a directory)"
	} else if q.CandidateIsSymlink {
		path += " (a symlink)"
	}
	return path
}

func ignoreFacts(q *corpus.Question) []string {
	path := showCandidate(q)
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
