package pattern

import (
	"errors"
	"fmt"
	"strings"
	"unicode/utf8"
)

// maxNesting keeps a tree's JSON form within the depth that a reader takes.
const maxNesting = 8

// Parse reads a pattern with braces, extglobs, double stars and escapes.
func Parse(pattern string) (Tree, error) {
	if !utf8.ValidString(pattern) {
		return nil, errors.New("the pattern is not valid UTF-8")
	}
	p := parser{source: pattern}
	return p.sequence("")
}

type parser struct {
	source    string
	at, depth int
}

func (p *parser) rest() string { return p.source[p.at:] }

// take consumes prefix if it comes next.
func (p *parser) take(prefix string) bool {
	found := strings.HasPrefix(p.rest(), prefix)
	if found {
		p.at += len(prefix)
	}
	return found
}

// sequence reads nodes up to the end, or to one of the characters in stops.
func (p *parser) sequence(stops string) (Tree, error) {
	tree := Tree{}
	for p.rest() != "" && strings.IndexByte(stops, p.source[p.at]) < 0 {
		node, err := p.node()
		if err != nil {
			return nil, err
		}
		if last := len(tree) - 1; last >= 0 && node.Type == Literal && tree[last].Type == Literal {
			tree[last].Text += node.Text
		} else {
			tree = append(tree, node)
		}
	}
	return tree, nil
}

func (p *parser) node() (Node, error) {
	rest := p.rest()
	switch {
	case strings.IndexByte("?*+@!", rest[0]) >= 0 && strings.HasPrefix(rest[1:], "("):
		return p.group(Node{Type: Extglob, Operator: rest[:1]}, rest[:2], "|", ")")
	case rest[0] == '{':
		return p.group(Node{Type: Braces}, "{", ",", "}")
	case rest[0] == '[':
		return p.class()
	case !strings.HasPrefix(rest, "**(") && p.take("**"):
		return Node{Type: Globstar}, nil
	case p.take("*"):
		return Node{Type: Star}, nil
	case p.take("?"):
		return Node{Type: Any}, nil
	}
	r, err := p.character()
	return Node{Type: Literal, Text: string(r)}, err
}

func (p *parser) group(node Node, open, separator, end string) (Node, error) {
	start := p.at
	if p.depth == maxNesting {
		return node, fmt.Errorf("the %s at offset %d is nested deeper than the limit of %d", open, start, maxNesting)
	}
	p.depth++
	for more := p.take(open); more; more = p.take(separator) {
		choice, err := p.sequence(separator + end)
		if err != nil {
			return node, err
		}
		node.Choices = append(node.Choices, choice)
	}
	p.depth--
	if !p.take(end) {
		return node, unclosed(open, start)
	}
	return node, nil
}

// character reads one character, which may be escaped.
func (p *parser) character() (rune, error) {
	if p.take(`\`) && p.rest() == "" {
		return 0, fmt.Errorf("the backslash at offset %d escapes nothing", p.at-1)
	}
	r, size := utf8.DecodeRuneInString(p.rest())
	p.at += size
	return r, nil
}

func unclosed(open string, offset int) error {
	return fmt.Errorf("the %s at offset %d is never closed", open, offset)
}
