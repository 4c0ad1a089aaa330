package bash

import (
	"math/big"
	"regexp"
	"strings"
)

// size is what brace expansion makes of a pattern. It is worked out beforehand,
// as {1..9999999999} takes all memory before bash can be asked how much it made.
// No answer rests on it.
type size struct {
	words   int // more than maxWords is maxWords + 1
	slashes int // the most in one word
}

func (s size) then(next size) size {
	return size{min(s.words*next.words, maxWords+1), s.slashes + next.slashes}
}

func (s size) or(other size) size {
	return size{min(s.words+other.words, maxWords+1), max(s.slashes, other.slashes)}
}

func literal(text string) size { return size{1, strings.Count(text, "/")} }

func measure(text string) size {
	for i := 0; i < len(text); i++ {
		if text[i] == '\\' {
			i++
		} else if text[i] == '{' && (i > 0 || !strings.HasPrefix(text, "{}")) {
			if items, rest, ok := cutGroup(text[i+1:]); ok {
				return literal(text[:i]).then(measureGroup(items)).then(measure(rest))
			}
		}
	}
	return literal(text)
}

// cutGroup splits what follows an opening brace. As in bash, a closing brace
// ends nothing until a comma or two dots have been seen: {a}b,c} has two items.
func cutGroup(text string) (items []string, rest string, ok bool) {
	depth, start, mayEnd := 0, 0, false
	for i := 0; i < len(text); i++ {
		switch b := text[i]; {
		case b == '\\':
			i++
		case b == '{':
			depth++
		case b == '}' && depth > 0:
			depth--
		case depth > 0:
		case b == '}' && mayEnd:
			return append(items, text[start:i]), text[i+1:], true
		case b == ',':
			items, start, mayEnd = append(items, text[start:i]), i+1, true
		case strings.HasPrefix(text[i:], "..") && !strings.HasPrefix(text[i:], "..}"):
			mayEnd = true
		}
	}
	return nil, "", false
}

var (
	sequence = regexp.MustCompile(`^(?:([-+]?\d+)\.\.([-+]?\d+)|([A-Za-z])\.\.([A-Za-z]))(?:\.\.([-+]?\d+))?$`)
	comma    = regexp.MustCompile(`(?s)^(?:[^\\]|\\.)*,`)
)

func measureGroup(items []string) (sum size) {
	if parts := sequence.FindStringSubmatch(items[0]); parts != nil && len(items) == 1 {
		return size{words: sequenceLength(parts[1]+parts[3], parts[2]+parts[4], parts[5])}
	}
	if len(items) == 1 && !comma.MatchString(items[0]) {
		return literal(items[0]) // what is no sequence after all stays as it is
	}
	for _, item := range items {
		sum = sum.or(measure(item))
	}
	return sum
}

func sequenceLength(from, to, step string) int {
	n := new(big.Int).Sub(ordinal(to), ordinal(from))
	if step != "" && ordinal(step).Sign() != 0 {
		n.Quo(n, ordinal(step))
	}
	if n.CmpAbs(big.NewInt(maxWords)) >= 0 {
		return maxWords + 1
	}
	return int(n.Abs(n).Int64()) + 1
}

// ordinal reads a number of any size, or a letter.
func ordinal(text string) *big.Int {
	if n, ok := new(big.Int).SetString(text, 10); ok {
		return n
	}
	return big.NewInt(int64(text[0]))
}
