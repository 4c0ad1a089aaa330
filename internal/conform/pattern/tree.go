// Package pattern turns a glob into its syntax tree and back. Spellings that
// differ only in needless escapes or in how a class is written have one tree.
package pattern

import (
	"errors"
	"reflect"
	"strings"
)

// Type says what a Node is.
type Type string

// The types of node.
const (
	Literal  Type = "literal"
	Any      Type = "any"
	Star     Type = "star"
	Globstar Type = "globstar"
	Class    Type = "class"
	Braces   Type = "braces"
	Extglob  Type = "extglob"
)

// Tree is a sequence of nodes. No two literals are neighbours in it.
type Tree []Node

// Node is one element of a pattern.
type Node struct {
	Type     Type     `json:"type"`
	Text     string   `json:"text,omitzero"`     // of a Literal
	Negated  bool     `json:"negated,omitzero"`  // of a Class
	Named    []string `json:"named,omitzero"`    // of a Class, such as "digit"; sorted
	Ranges   []string `json:"ranges,omitzero"`   // of a Class: "a" or "a-z"; sorted and merged
	Operator string   `json:"operator,omitzero"` // of an Extglob
	Choices  []Tree   `json:"choices,omitzero"`  // of Braces and an Extglob
}

// Spell returns the canonical pattern of a tree. It refuses a tree that no
// pattern parses to.
func Spell(tree Tree) (string, error) {
	spelled := tree.spell("")
	if again, err := Parse(spelled); err != nil || !reflect.DeepEqual(again, tree) {
		return "", errors.New("no pattern has this syntax tree")
	}
	return spelled, nil
}

// spell escapes, beside the usual characters, those that would end the tree's choice.
func (t Tree) spell(stops string) string {
	var out strings.Builder
	for _, node := range t {
		out.WriteString(node.spell(stops))
	}
	return out.String()
}

func (n Node) spell(stops string) string {
	switch n.Type {
	case Any:
		return "?"
	case Star:
		return "*"
	case Globstar:
		return "**"
	case Class:
		return n.spellClass()
	case Braces:
		return "{" + spellChoices(n.Choices, ",", "}")
	case Extglob:
		return n.Operator + "(" + spellChoices(n.Choices, "|", ")")
	default:
		return escape(n.Text, `\*?[{(`+stops)
	}
}

func spellChoices(choices []Tree, separator, end string) string {
	spelled := make([]string, len(choices))
	for i, choice := range choices {
		spelled[i] = choice.spell(separator + end)
	}
	return strings.Join(spelled, separator) + end
}

func escape(s, special string) string {
	var out strings.Builder
	for _, r := range s {
		if strings.ContainsRune(special, r) {
			out.WriteByte('\\')
		}
		out.WriteRune(r)
	}
	return out.String()
}
