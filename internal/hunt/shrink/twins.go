package shrink

import (
	"iter"
	"slices"
	"strings"

	"github.com/globoracle/globoracle/corpus"
	"github.com/globoracle/globoracle/internal/hunt/syntax"
)

func twins(q *corpus.Question) iter.Seq[[]*corpus.Question] {
	if !q.Kind.HasPath() || !isSmall(q) {
		return slices.Values([][]*corpus.Question(nil))
	}
	patterns := strings.Join(newDraft(q).texts(), "/")
	for _, name := range syntax.ClassNames() {
		if strings.Contains(patterns, "[:"+name+":]") {
			return slices.Values(classTwins(q, name))
		}
	}
	for _, pair := range [][2]string{{"[!", "[^"}, {"[^", "[!"}} {
		if strings.Contains(patterns, pair[0]) {
			return slices.Values([][]*corpus.Question{{q}, {exchanged(q, pair[0], pair[1])}})
		}
	}
	return slices.Values(characterTwins(q, patterns))
}

func (d *draft) texts() (texts []string) {
	for _, pattern := range d.patterns() {
		texts = append(texts, *pattern)
	}
	return texts
}

func exchanged(q *corpus.Question, old, with string) *corpus.Question {
	d := newDraft(q)
	d.edit(func(text string) string { return strings.ReplaceAll(text, old, with) })
	return &d.Question
}

// classTwins has each other class with the same path, and with one of its usual members.
func classTwins(q *corpus.Question, name string) [][]*corpus.Question {
	all := [][]*corpus.Question{{q}}
	for _, other := range syntax.ClassNames() {
		for _, path := range []string{q.Path, "a", "A", "0", "!", "\t"} {
			twin := exchanged(q, "[:"+name+":]", "[:"+other+":]")
			twin.Path = path
			all = append(all, []*corpus.Question{twin})
		}
	}
	return all
}

// characterTwins exchanges the odd character of a case. One that stands bare in a
// rule is also tried at each end and in the middle, where trimming and splitting differ.
func characterTwins(q *corpus.Question, patterns string) (all [][]*corpus.Question) {
	odd, bare := oddCharacter(q, patterns)
	if odd == "" || !syntax.Of(q).OnlyCharacters() {
		return nil
	}
	for _, c := range slices.Concat([]string{odd}, syntax.Odd(), []string{"a", "\xff"}) {
		list := []*corpus.Question{exchanged(q, odd, c)}
		if !syntax.Of(list[0]).OnlyCharacters() {
			continue
		}
		for _, place := range [][2]string{{"a" + c, "a"}, {c + "a", "a"}, {"a" + c + "b", "a"}, {"a" + c + "b", "ab"}} {
			d := newDraft(list[0])
			for _, pattern := range d.patterns() {
				*pattern = place[0]
			}
			if d.Path = place[1]; bare {
				list = append(list, &d.Question)
			}
		}
		all = append(all, list)
	}
	return all
}

func oddCharacter(q *corpus.Question, patterns string) (odd string, bare bool) {
	isOdd := func(c string) bool { return syntax.OfPath(c).Telling() }
	for _, token := range syntax.Lex(strings.TrimPrefix(patterns, "!")) {
		if token.Type == syntax.Literal && isOdd(token.Text) && token.Text != "!" {
			return token.Text, true
		} else if token.Type == syntax.Escape && len(token.Text) > 1 {
			return token.Text[1:], false
		}
	}
	for _, path := range newDraft(q).paths() {
		if all := syntax.Characters(*path); slices.ContainsFunc(all, isOdd) {
			return all[slices.IndexFunc(all, isOdd)], false
		}
	}
	return "", false
}
