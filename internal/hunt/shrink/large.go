package shrink

import (
	"iter"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/globoracle/globoracle/corpus"
	"github.com/globoracle/globoracle/internal/hunt/syntax"
)

// Above these sizes a list or a text is edited in runs only.
const (
	shortList   = 12
	shortText   = 48
	longPattern = 160
)

// runs yields ranges of n items: all, halves, and so on down to one. Of a long list
// it yields only a few of each length, as it is then the length that counts.
func runs(n int) iter.Seq2[int, int] {
	return func(yield func(from, to int) bool) {
		if n > shortList && !yield(n/4, n-n/4) {
			return
		}
		for run := n; run > 0; run /= 2 {
			for from := 0; from < n; from += run {
				if n > shortList && from > 2*run && from < n-3*run {
					from = n - 3*run
				}
				if !yield(from, min(from+run, n)) {
					return
				}
			}
		}
	}
}

// cutFolders takes folders out of the path, and the rule files in them with them.
func (s *stepper) cutFolders() {
	parts := strings.Split(s.Path, "/")
	for from, to := range runs(len(parts) - 1) {
		s.try(func(d *draft) {
			d.Path, d.NestedRules = strings.Join(slices.Concat(parts[:from], parts[to:]), "/"), nil
			for _, nested := range newDraft(&s.Question).NestedRules {
				if depth := strings.Count(nested.Directory, "/") + 1; strings.HasPrefix(s.Path, nested.Directory+"/") && depth > from {
					if depth <= to {
						continue
					}
					nested.Directory = strings.Join(slices.Concat(parts[:from], parts[to:depth]), "/")
				}
				d.NestedRules = append(d.NestedRules, nested)
			}
		})
	}
}

// blankRuns makes plain the rules that are only needed for their number.
func (s *stepper) blankRuns() {
	if len(s.patterns()) <= shortList {
		return
	}
	for from, to := range runs(len(s.patterns())) {
		s.try(func(d *draft) {
			for _, rule := range d.patterns()[from:to] {
				*rule = "b"
			}
		})
	}
}

// editRuns shortens long texts, and makes plain what is only needed for its length.
func (s *stepper) editRuns() {
	texts := func(d *draft) []*string { return append(d.patterns(), d.paths()...) }
	for t, text := range texts(s.draft) {
		if len(*text) <= shortList {
			continue
		}
		for from, to := range runs(len(*text)) {
			if s.stopped {
				return
			}
			from, to = characterStart(*text, from), characterStart(*text, to)
			before, run, after := (*text)[:from], (*text)[from:to], (*text)[to:]
			s.try(func(d *draft) { *texts(d)[t] = before + after })
			s.try(func(d *draft) { *texts(d)[t] = before + strings.Repeat("a", len(run)) + after })
			s.try(func(d *draft) {
				for _, each := range texts(d) {
					*each = strings.Replace(*each, run, "", 1)
				}
			})
			s.try(func(d *draft) {
				*texts(d)[t], d.Path = before+after, d.Path[min(len(d.Path), len(syntax.Lex(run[:min(len(run), 4*len(d.Path))]))):]
			})
		}
	}
}

func characterStart(text string, at int) int {
	for at < len(text) && !utf8.RuneStart(text[at]) {
		at++
	}
	return at
}

// editable yields the rules that are worth the fine steps, or the pattern.
func (d *draft) editable() iter.Seq2[int, string] {
	return func(yield func(int, string) bool) {
		all := d.patterns()
		for p, pattern := range all {
			inner := len(all) > shortList && p > 1 && p < len(all)-2
			if !inner && len(*pattern) <= longPattern && !yield(p, *pattern) {
				return
			}
		}
	}
}

func isSmall(q *corpus.Question) bool {
	return len(q.Path) <= shortText && Size(q) < 6*shortText*characterCost
}
