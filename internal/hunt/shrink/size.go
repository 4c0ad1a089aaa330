package shrink

import (
	"math/bits"
	"strings"
	"unicode/utf8"

	"github.com/globoracle/globoracle/corpus"
)

// The costs of a question's parts. Each step must lower their sum, so
// shrinking ends; and their order steers different hits to one minimal case.
const (
	characterCost = 16
	ruleCost      = 16
	switchCost    = 40
	directoryCost = 8 // less than a component, so a directory replaces a file in it
	fileCost      = 64
	// ruleWeight lets a rule become simpler at the price of a longer path.
	ruleWeight = 3
)

// Size is the cost of a question.
func Size(q *corpus.Question) int {
	size := TextSize(q.Path) + TextSize(q.BasePath) + listSize(q.Paths) + rulesSize(q.IgnoreRules)
	size += switchCost * (bits.OnesCount32(uint32(q.Flags)) + bits.OnesCount32(uint32(q.Options)))
	if !q.Kind.HasRules() {
		size += ruleWeight * TextSize(q.Pattern)
	}
	if len(q.ExcludeRules) > 0 {
		size += fileCost + rulesSize(q.ExcludeRules) + 2*strings.Count(q.ExcludeRules[0], "!")
	}
	for _, nested := range q.NestedRules {
		size += fileCost + TextSize(nested.Directory) + rulesSize(nested.Rules)
		if len(nested.Rules) > 0 && strings.HasPrefix(nested.Rules[0], "!") {
			size -= 2 * min(len(nested.Directory), ruleCost) // of two mirrored cases, the one that negates in the deeper file is canonical
		}
	}
	if q.CandidateIsDir {
		size += directoryCost
	}
	for _, on := range []bool{q.IgnoreCase, q.Locale != corpus.LocaleC, q.CandidateIsSymlink, q.Kind.Form() != corpus.FormVerdict} {
		if on {
			size += switchCost
		}
	}
	return size
}

// rulesSize also counts each rule that stands before a simpler one.
func rulesSize(rules []string) (size int) {
	last := 0
	for _, rule := range rules {
		own := ruleWeight * (ruleCost + TextSize(rule))
		if size += own; own < last {
			size++
		}
		last = own
	}
	return size
}

func listSize(list []string) int {
	size := 0
	for _, text := range list {
		size += ruleCost + TextSize(text)
	}
	return size
}

// simplest lists the plain characters, the simplest first.
const simplest = "abcA/*?"

// TextSize is the cost of a rule, a pattern or a path.
func TextSize(text string) int {
	size := 0
	if !utf8.ValidString(text) {
		size = 2 * utf8.UTFMax * characterCost // a whole character is simpler than a part of one
	}
	for i := range len(text) {
		rank := strings.IndexByte(simplest, text[i])
		if rank < 0 {
			rank = len(simplest)
		}
		if text[i] == "é"[0] || text[i] == "é"[1] {
			rank-- // it stands for all that is not ASCII
		}
		if text[i] < ' ' || text[i] > '~' {
			rank++
		}
		size += characterCost + rank
	}
	return size
}
