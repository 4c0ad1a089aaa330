// Package planted is a matcher of ignore rules in which faults can be planted,
// to measure what a hunt finds. Without any, it answers as Git does.
package planted

import (
	"path"
	"slices"
	"strings"

	"github.com/globoracle/globoracle/corpus"
	"github.com/globoracle/globoracle/oracles"
)

// Subject returns the matcher with some faults.
func Subject(faults ...Fault) *oracles.Implementation {
	return &oracles.Implementation{
		Name: "planted", Version: "1", Kinds: []corpus.Kind{corpus.Ignore},
		Adapter: oracles.Func(func(q *corpus.Question) oracles.Reply {
			m := matcher{faults: faults, fold: q.IgnoreCase}
			return oracles.Reply{Answer: corpus.Verdict(m.ignores(q))}
		}),
	}
}

type matcher struct {
	faults []Fault
	fold   bool
}

func (m *matcher) has(f Fault) bool { return slices.Contains(m.faults, f) }

// file is the rules that apply below a prefix.
type file struct {
	prefix string
	rules  []rule
	exact  bool // its rules are never folded
}

// ignores walks down to the candidate, and stops at the first name that is ignored.
func (m *matcher) ignores(q *corpus.Question) bool {
	files := []file{{"", m.parse(q.ExcludeRules, false), m.has(excludesNotFolded)}, {rules: m.parse(q.IgnoreRules, true)}}
	if m.has(excludesOutrank) {
		slices.Reverse(files)
	}
	name := q.Path
	if m.has(backslashSeparates) {
		name = strings.ReplaceAll(name, `\`, "/")
	}
	parts := strings.Split(name, "/")
	for depth := 1; depth < len(parts); depth++ {
		dir := strings.Join(parts[:depth], "/")
		if m.decide(files, dir, true) {
			return true
		}
		for _, nested := range q.NestedRules {
			if m.rules(nested.Directory, dir) {
				files = append(files, file{prefix: dir + "/", rules: m.parseNested(nested)})
			}
		}
		if m.has(deepPathsKept) && depth > 32 {
			return false
		}
	}
	return m.decide(files, name, q.CandidateIsDir || q.CandidateIsSymlink && m.has(linkIsDirectory))
}

// rules reports whether the file in one folder applies in another.
func (m *matcher) rules(own, dir string) bool {
	if m.has(folderIsPattern) {
		w := wildcard{matcher: new(matcher), pattern: own, name: dir}
		return w.match(0, 0)
	}
	return own == dir || m.has(siblingsInherit) && strings.HasPrefix(dir, own) && path.Dir(dir) == path.Dir(own)
}

func (m *matcher) decide(files []file, name string, isDir bool) bool {
	if m.has(twoNearestFiles) && len(files) > 3 {
		files = slices.Concat(files[:1], files[len(files)-2:])
	}
	for _, f := range slices.Backward(files) {
		own := matcher{m.faults, m.fold && !f.exact}
		if r := own.lastMatch(f.rules, name[len(f.prefix):], isDir); r != nil {
			return !r.negated
		}
	}
	return false
}

func (m *matcher) lastMatch(rules []rule, name string, isDir bool) *rule {
	if m.has(suffixesFirst) {
		for i, r := range slices.Backward(rules) {
			if r.isSuffix() && m.matches(r, name, isDir) {
				return &rules[i]
			}
		}
	}
	for i, r := range slices.Backward(rules) {
		if m.matches(r, name, isDir) {
			return &rules[i]
		}
	}
	return nil
}

func (m *matcher) matches(r rule, name string, isDir bool) bool {
	if r.dirOnly && !isDir && (!r.negated || !m.has(negatedLosesSlash)) {
		return false
	}
	if !r.anchored {
		name = path.Base(name)
	}
	if m.has(overlappingEnds) && !r.anchored && !m.fold {
		if prefix, suffix, found := strings.Cut(r.pattern, "*"); found && isLiteral(prefix+suffix) {
			return strings.HasPrefix(name, prefix) && strings.HasSuffix(name, suffix)
		}
	}
	if m.has(lastExtensionOnly) && r.isSuffix() && !m.fold {
		return path.Ext(name) == r.pattern[1:]
	}
	if m.has(unicodeFolding) && m.fold && isLiteral(r.pattern) {
		return strings.EqualFold(r.pattern, name)
	}
	if m.has(namesCut) && !m.fold && !r.anchored && isLiteral(r.pattern) {
		return r.pattern[:min(len(r.pattern), 16)] == name[:min(len(name), 16)]
	}
	if m.has(globstarTakesParent) && isDir && strings.HasSuffix(r.pattern, "/**") {
		name += "/"
	}
	w := wildcard{matcher: m, pattern: r.pattern, name: name}
	return w.match(0, 0)
}
