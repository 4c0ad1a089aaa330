package generate

import (
	"slices"
	"strings"

	"github.com/globoracle/globoracle/corpus"
)

// excludePercent is low, as each set with exclude rules costs Git a process.
func (g *Generator) excludePercent() int { return g.early(4, 2) }

// set is rules, with the paths that they were made for.
type set struct {
	corpus.Question
	paths    []string
	madeFrom map[int]string // by its index, the rule that a path was made from
	// complete says that no further paths are worth drawing.
	complete bool
}

func (s *set) add(rule string, paths ...string) {
	if s.madeFrom == nil {
		s.madeFrom = make(map[int]string)
	}
	for _, path := range paths {
		s.madeFrom[len(s.paths)] = rule
		s.paths = append(s.paths, path)
	}
}

// Ignore returns questions that share their rules.
func (g *Generator) Ignore(scope Scope) []Candidate {
	var s set
	switch class, members := g.tour(); {
	case class != "":
		s.IgnoreRules, s.complete = []string{"a" + class}, true
		for _, member := range members {
			s.paths = append(s.paths, "a"+member)
		}
	case g.Chance(18):
		s = g.probed()
		g.relocate(&s, scope)
	default:
		if s = Pick(g, (*Generator).aimed, (*Generator).drawn)(g, scope); g.Chance(g.early(7, 2)) {
			g.addPaths(&s, fewPaths)
			g.enlarge(&s, scope)
		}
		s.IgnoreCase = g.often("case folding", 24)
	}
	s.Kind, s.IgnoreCase = corpus.Ignore, s.IgnoreCase && scope.Has("git_ignorecase")
	if !s.complete {
		g.addPaths(&s, g.pathsPerSet()-len(s.paths)/2)
	}
	return g.candidates(s, scope)
}

// Rules returns an Ignore question of usual size, from a swarm of its own, without its candidate.
func (g *Generator) Rules() corpus.Question {
	g.Swarm()
	q := g.drawn(Scope{}).Question
	q.Kind, q.IgnoreCase = corpus.Ignore, g.Chance(6)
	return q
}

// drawn returns rules from the whole grammar.
func (g *Generator) drawn(scope Scope) (s set) {
	s.IgnoreRules = g.RuleFile(nil, Pick(g, 1, 1, 1, 1, 2, 2, 2, 3, 3, 5))
	for g.often("nested file", 25) && scope.Has("nested_ignore_rules") {
		dir := asRule(Pick(g, g.Name(), g.Name(), g.target(), g.PathForRule(Pick(g, s.IgnoreRules...))))
		if !slices.ContainsFunc(s.NestedRules, func(n corpus.NestedRules) bool { return n.Directory == dir }) {
			s.NestedRules = append(s.NestedRules, corpus.NestedRules{Directory: dir, Rules: g.RuleFile(s.IgnoreRules, Pick(g, 1, 1, 2))})
		}
	}
	g.relocate(&s, scope)
	return s
}

// relocate sometimes moves the root's rules to another file, which other code may read.
func (g *Generator) relocate(s *set, scope Scope) {
	switch n := g.IntN(100); {
	case n < g.excludePercent() && scope.Has("exclude_rules"):
		s.ExcludeRules, s.IgnoreRules = s.IgnoreRules, nil
	case n >= 92 && scope.Has("nested_ignore_rules") && len(s.NestedRules) == 0:
		dir := Pick(g, "a", "a/b", "A", "[a]", "a*", "!a", "#a", `a\b`, "a ", ".a", "a.b", "a+", "é")
		s.NestedRules, s.IgnoreRules = []corpus.NestedRules{{Directory: dir, Rules: s.IgnoreRules}}, nil
		for i := range s.paths {
			s.paths[i] = dir + "/" + s.paths[i]
		}
	}
}

// rewrite edits each rule and path.
func (s *set) rewrite(edit func(string) string) {
	for _, list := range [][]string{s.IgnoreRules, s.ExcludeRules, s.paths} {
		for i := range list {
			list[i] = edit(list[i])
		}
	}
}

// MutateRules returns an Ignore question with one rule edited, added or moved.
func (g *Generator) MutateRules(q corpus.Question) corpus.Question {
	rules := append(slices.Clone(q.IgnoreRules), "")
	i, last := g.IntN(len(rules)), len(rules)-1
	switch g.IntN(4) {
	case 0:
		rules[last] = g.reply(rules[i])
	case 1:
		rules[i], rules[last] = rules[last], rules[i]
	default:
		rules[i] = asRule(g.Mutate(rules[i]))
	}
	q.IgnoreRules = slices.DeleteFunc(rules, func(rule string) bool { return rule == "" })
	return q
}

// Candidates returns up to n questions with the given rules and different paths,
// and its own path if it has one.
func (g *Generator) Candidates(rules corpus.Question, n int) []Candidate {
	s := set{Question: rules}
	s.Pattern = ""
	if rules.Path != "" {
		s.paths = []string{rules.Path, g.near(rules.Path, 100), g.near(rules.Path, 100)}
	}
	g.addPaths(&s, n)
	return g.candidates(s, Scope{})
}

func sources(q *corpus.Question) []source {
	var all []source
	add := func(prefix string, rules []string) {
		for _, rule := range rules {
			// In a real file, most comments and blank lines are just that.
			if len(rules) < 8 || strings.TrimSpace(rule) != "" && !strings.HasPrefix(rule, "# ") {
				all = append(all, source{prefix: prefix, rule: rule})
			}
		}
	}
	add("", q.IgnoreRules)
	add("", q.ExcludeRules)
	for _, nested := range q.NestedRules {
		add(nested.Directory+"/", nested.Rules)
	}
	if len(all) == 0 {
		return []source{{}}
	}
	return all
}

func (g *Generator) addPaths(s *set, n int) {
	from := sources(&s.Question)
	for range n {
		source := &from[g.IntN(len(from))]
		path := g.pathFrom(source)
		switch n := g.IntN(100); {
		case n < 10:
			path += "/" + g.pathFrom(&from[g.IntN(len(from))])
		case n < 22:
			path = from[g.IntN(len(from))].prefix + path
		case n < 40 && source.prefix != "": // beside the rule's folder, where it must not apply
			dir := source.prefix[:len(source.prefix)-1]
			beside := Pick(g, "", dir, dir+"a/", "b/", "b/"+source.prefix, strings.ToUpper(source.prefix))
			path = g.near(beside+path[len(source.prefix):], 0)
		}
		s.add(source.rule, path)
	}
}

// candidates are all of one type, which lets them share a tree.
func (g *Generator) candidates(s set, scope Scope) []Candidate {
	n := g.IntN(100)
	s.CandidateIsDir, s.CandidateIsSymlink = n < g.early(20, 12) && scope.Has("candidate_is_dir"), n >= g.early(96, 98) && scope.Has("candidate_is_symlink")
	candidates := make([]Candidate, 0, len(s.paths))
	for i, path := range s.paths {
		if s.Path = path; !slices.Contains(s.paths[:i], path) {
			candidates = append(candidates, Candidate{Question: s.Question, Rule: s.madeFrom[i]})
		}
	}
	return candidates
}
