package syntax

import (
	"slices"
	"strings"

	"github.com/globoracle/globoracle/corpus"
	"github.com/globoracle/globoracle/internal/base/jsonfile"
)

// Of returns a question's shape.
func Of(q *corpus.Question) Shape { return OfRules(q).With(OfCandidate(q)) }

// OfRules returns the part of the shape that does not depend on the candidate.
func OfRules(q *corpus.Question) Shape {
	var s Shape
	if !q.Kind.HasRules() {
		s.pattern(q.Pattern)
		s.measure(ruleLength, len(q.Pattern))
		for _, name := range (q.Flags &^ corpus.CaseInsensitive &^ corpus.NoCheck).Names() {
			s.mark(true, "flag "+name)
		}
	}
	rules := Rules(q)
	for i, rule := range rules {
		if i == 0 || rule != rules[i-1] {
			s.rule(rule)
		}
	}
	for _, nested := range q.NestedRules {
		s.path(nested.Directory)
	}
	s.measure(ruleCount, len(rules))
	s.measure(fileCount, len(q.NestedRules))
	s.mark(len(rules) > 2 && len(slices.Compact(slices.Sorted(slices.Values(rules)))) < len(rules), "repeated rule")
	s.mark(len(q.NestedRules) > 1, "several nested files")
	s.mark(len(rules) > 1, "several rules")
	s.mark(len(q.NestedRules) > 0, "nested file")
	s.mark(len(q.ExcludeRules) > 0, "exclude file")
	s.mark(q.IgnoreCase || q.Flags.Has(corpus.CaseInsensitive) || q.Options.Has(corpus.OptNocaseglob|corpus.OptCasefold), "case folding")
	return s
}

// Rules returns all the rules of an Ignore question, the weakest first.
func Rules(q *corpus.Question) []string {
	rules := slices.Concat(q.ExcludeRules, q.IgnoreRules)
	for _, nested := range q.NestedRules {
		rules = append(rules, nested.Rules...)
	}
	return rules
}

// OfCandidate returns the rest of the shape.
func OfCandidate(q *corpus.Question) Shape {
	var s Shape
	s.path(q.Path)
	for _, path := range q.Paths {
		s.path(path)
	}
	s.mark(q.Kind.Form() != corpus.FormVerdict, "list")
	s.mark(q.BasePath != "", "base path")
	s.mark(q.CandidateIsDir, "directory")
	s.mark(q.CandidateIsSymlink, "symlink")
	return s
}

// OfRule returns the shape of one line of a rule file.
func OfRule(rule string) (s Shape) {
	s.rule(rule)
	return s
}

// OfPath returns the shape of one path.
func OfPath(path string) (s Shape) {
	s.path(path)
	return s
}

func (s *Shape) path(path string) {
	s.mark(strings.HasPrefix(path, ".") || strings.Contains(path, "/."), "dot name")
	s.characters(path)
	s.measure(pathDepth, strings.Count(path, "/")+1)
	s.measure(pathLength, len(path))
	for name := range strings.SplitSeq(path, "/") {
		s.measure(nameLength, len(name))
		s.mark(slices.Contains(SpecialNames, name), "special name")
	}
}

// SpecialNames are plain to Git, but a tool may have a rule of its own for them.
var SpecialNames = []string{corpus.IgnoreFile, ".github", ".gitx", "x.git", ".ignore", ".hg", "node_modules", "...", "CON"}

// cut takes a part of a rule off, and marks it.
func (s *Shape) cut(rule string, cut func(s, affix string) (string, bool), affix, name string) string {
	rest, found := cut(rule, affix)
	s.mark(found, name)
	return rest
}

func (s *Shape) rule(rule string) {
	s.measure(ruleLength, len(rule))
	rule = s.cut(rule, strings.CutPrefix, jsonfile.BOM, "BOM")
	s.mark(strings.HasPrefix(rule, "#"), "comment")
	s.mark(strings.HasPrefix(rule, " ") && strings.Trim(rule, " ") != "", "leading space")
	rule = s.cut(rule, strings.CutSuffix, "\r", "CR")
	if end := strings.IndexByte(rule, 0); end >= 0 { // for Git, the rule ends there
		s.pattern(rule[end:])
		rule = rule[:end]
	}
	for strings.HasSuffix(rule, " ") && !strings.HasSuffix(rule, `\ `) {
		rule = s.cut(rule, strings.CutSuffix, " ", "trailing space")
	}
	rule = s.cut(rule, strings.CutPrefix, "!", "negation")
	s.mark(strings.Contains(rule, "//"), "double slash")
	if !strings.HasSuffix(rule, `\/`) {
		rule = s.cut(rule, strings.CutSuffix, "/", "trailing slash")
	}
	rule = s.cut(rule, strings.CutPrefix, "/", "leading slash")
	s.mark(rule == "", "rule without pattern")
	s.pattern(rule)
}
