package trees

import (
	"path"
	"slices"
	"strings"

	"github.com/globoracle/globoracle/corpus"
	"github.com/globoracle/globoracle/internal/hunt/shrink"
)

// mostWitnesses is how many files each rule is rewritten for.
const mostWitnesses = 2

// witnesses returns the files that a rule file may be about.
func witnesses(q *corpus.Question, file string) []string {
	names := slices.DeleteFunc(leaves(q.Tree), func(name string) bool { return q.Tree.Files[name] != "" || isRuleFile(name) })
	if own := slices.DeleteFunc(slices.Clone(names), func(name string) bool { return !within(parent(file), name) }); len(own) > 0 {
		names = own
	}
	return names[:min(len(names), mostWitnesses)]
}

// nameTheFile spells out what a rule matches. Most faults of a walk need no
// more than that, and it saves the many small steps that lead there.
func nameTheFile(q *corpus.Question) (edits []edit) {
	for _, file := range ruleFiles(q) {
		names := witnesses(q, file)
		isNew := len(names) == 0
		if isNew { // a rule file is what shows the fault
			names = []string{path.Join(parent(file), "a"), path.Join(q.Tree.Start, "a")}
		}
		for _, rule := range rulesOf(q, file) {
			sign := rule[:len(rule)-len(strings.TrimPrefix(rule, "!"))]
			for _, name := range names {
				relative, _ := below(parent(file), name)
				for _, plain := range spellings(relative, q.IgnoreCase) {
					edits = append(edits, func(q *corpus.Question) *corpus.Question {
						if isNew {
							q.Tree.Files[name] += ""
						}
						return replaceRule(file, rule, sign+plain)(q)
					})
				}
			}
		}
	}
	return edits
}

// spellings returns the plain rules for a path and its folders, the simplest first.
func spellings(name string, ignoreCase bool) []string {
	rules := strings.Split(name, "/")
	slices.Reverse(rules)
	for at := name; at != ""; at = parent(at) {
		rules = append(rules, path.Base(at)+"/", at, "/"+at)
	}
	if ignoreCase {
		rules = append(rules, swapCase(rules[0]), swapCase(path.Base(parent(name))))
	}
	return rules
}

// rename gives names simpler ones wherever they stand, and in the rules too.
func rename(q *corpus.Question) []edit {
	var words []string
	var edits []edit
	for _, name := range entries(q.Tree) {
		if isRuleFile(name) && q.Tree.Files[name] == "" {
			edits = append(edits, func(q *corpus.Question) *corpus.Question { return moveEntry(q, name, path.Join(parent(name), "a")) })
		}
		words = append(words, strings.Split(strings.TrimSuffix(name, corpus.IgnoreFile), "/")...)
	}
	slices.Sort(words)
	words = without(slices.Compact(words), "")
	edits = append(edits, renaming(inOrder(words, false)), renaming(inOrder(words, true)))
	for _, word := range words {
		for _, simpler := range simplerNames(word, words) {
			edits = append(edits, renaming(map[string]string{word: simpler}))
		}
	}
	return append(edits, func(q *corpus.Question) *corpus.Question {
		q.IgnoreCase = false
		return editRules(moved(q, lowerASCII), lowerASCII)
	})
}

// inOrder calls sorted names a, b, c and so on, as a fault may depend on which comes first.
func inOrder(words []string, withEndings bool) map[string]string {
	names := map[string]string{}
	for i, word := range words[:min(len(words), 'z'-'a'+1)] {
		if names[word] = string(rune('a' + i)); withEndings {
			names[word] += path.Ext(word)
		}
	}
	return names
}

func lowerASCII(text string) string {
	lower := []byte(text)
	for i, c := range lower {
		if c >= 'A' && c <= 'Z' {
			lower[i] |= ' '
		}
	}
	return string(lower)
}

// simplerNames keep the ending too, for a tool that lists only some files.
func simplerNames(word string, taken []string) (names []string) {
	for _, ending := range slices.Compact([]string{"", path.Ext(word)}) {
		names = append(names, "a"+ending)
		for _, name := range []string{"b" + ending, "c" + ending} {
			if !slices.Contains(taken, name) {
				names = append(names, name)
				break
			}
		}
	}
	letters := strings.Split(word, "")
	for i := 0; i < len(letters) && len(letters) > 1; i++ {
		names = append(names, strings.Join(slices.Concat(letters[:i], letters[i+1:]), ""))
	}
	return names
}

func renaming(names map[string]string) edit {
	inPath := func(text string) string {
		parts := strings.Split(text, "/")
		for i, part := range parts {
			if part == corpus.IgnoreFile && i == len(parts)-1 {
				break
			} else if simpler, is := names[part]; is {
				parts[i] = simpler
			} else if simpler, is := names[swapCase(part)]; is {
				parts[i] = swapCase(simpler)
			}
		}
		return strings.Join(parts, "/")
	}
	inRule := func(rule string) string {
		body := strings.TrimRight(strings.TrimLeft(rule, "!\ufeff"), " \r")
		return strings.Replace(rule, body, inPath(body), 1)
	}
	return func(q *corpus.Question) *corpus.Question {
		q = editRules(moved(q, inPath), inRule)
		for link, target := range q.Tree.Symlinks {
			q.Tree.Symlinks[link] = inPath(target)
		}
		return q
	}
}

// simplifyRules has each rule shrunk with one file, as an ignore question is.
func simplifyRules(q *corpus.Question) (edits []edit) {
	for _, file := range ruleFiles(q) {
		names := witnesses(q, file)
		if len(names) == 0 {
			names = []string{path.Join(parent(file), "a")}
		}
		for _, rule := range rulesOf(q, file) {
			for _, name := range names {
				edits = append(edits, simplifyPair(file, rule, name)...)
			}
		}
	}
	return edits
}

func simplifyPair(file, rule, name string) (edits []edit) {
	relative, _ := below(parent(file), name)
	dir := strings.TrimSuffix(name, relative)
	for step := range shrink.Patterns().Steps(&corpus.Question{Kind: corpus.Ignore, IgnoreRules: []string{rule}, Path: relative}) {
		simpler := step.Question
		if len(simpler.IgnoreRules) == 0 || simpler.CandidateIsDir || simpler.Path == "" {
			continue
		}
		edits = append(edits, func(q *corpus.Question) *corpus.Question {
			if !slices.Contains(rulesOf(q, file), rule) || simpler.Path != relative && !slices.Contains(leaves(q.Tree), name) {
				return q
			}
			return moveEntry(replaceRule(file, rule, simpler.IgnoreRules...)(q), name, dir+simpler.Path)
		})
	}
	return edits
}
