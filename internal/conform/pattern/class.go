package pattern

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/globoracle/globoracle/internal/base/text"
)

var classNames = []string{"alnum", "alpha", "blank", "cntrl", "digit", "graph", "lower", "print", "punct", "space", "upper", "xdigit"}

// span is the characters from low to high, both included.
type span struct{ low, high rune }

func (p *parser) class() (Node, error) {
	start := p.at
	p.take("[")
	node := Node{Type: Class, Negated: p.take("!") || p.take("^")}
	var spans []span
	for first := true; first || !p.take("]"); first = false { // a leading ] is a member
		if p.rest() == "" {
			return node, unclosed("[", start)
		}
		name, named := p.className()
		if named && !slices.Contains(classNames, name) {
			return node, text.Unknown("character class", name, classNames)
		} else if named {
			node.Named = append(node.Named, name)
			continue
		}
		s, err := p.span()
		if err != nil {
			return node, err
		}
		spans = append(spans, s)
	}
	slices.Sort(node.Named)
	node.Named, node.Ranges = slices.Compact(node.Named), ranges(spans)
	return node, nil
}

// className consumes "[:name:]" if it comes next.
func (p *parser) className() (string, bool) {
	inside, opens := strings.CutPrefix(p.rest(), "[:")
	name, _, closes := strings.Cut(inside, ":]")
	return name, opens && closes && !strings.Contains(name, "]") && p.take("[:"+name+":]")
}

func (p *parser) span() (span, error) {
	start := p.at
	low, err := p.character()
	if err != nil || p.rest() == "-" || strings.HasPrefix(p.rest(), "-]") || !p.take("-") {
		return span{low, low}, err
	}
	high, err := p.character()
	if err == nil && high < low {
		err = fmt.Errorf("the range at offset %d runs backwards", start)
	}
	return span{low, high}, err
}

// ranges sorts spans, joins those that touch, and words them as a Node does.
func ranges(spans []span) []string {
	slices.SortFunc(spans, func(a, b span) int { return cmp.Compare(a.low, b.low) })
	var merged []span
	for _, s := range spans {
		if last := len(merged) - 1; last >= 0 && s.low <= merged[last].high+1 {
			merged[last].high = max(merged[last].high, s.high)
		} else {
			merged = append(merged, s)
		}
	}
	var words []string
	for _, s := range merged {
		word := string(s.low)
		if s.high > s.low {
			word += "-" + string(s.high)
		}
		words = append(words, word)
	}
	return words
}

func (n Node) spellClass() string {
	var out strings.Builder
	out.WriteByte('[')
	if n.Negated {
		out.WriteByte('!')
	}
	for _, name := range n.Named {
		out.WriteString("[:" + name + ":]")
	}
	for _, word := range n.Ranges {
		for i, r := range []rune(word) {
			if i != 1 && strings.ContainsRune(`\[]!^-`, r) { // the middle of three is the dash
				out.WriteByte('\\')
			}
			out.WriteRune(r)
		}
	}
	return out.String() + "]"
}
