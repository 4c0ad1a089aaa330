package syntax

import (
	"slices"
	"strings"
)

// mostInstances bounds the product of a pattern's choices.
const mostInstances = 24

// Instances returns a few plain paths that a pattern matches or nearly matches,
// and always the same ones.
func Instances(pattern string) []string {
	var paths []string
	for _, text := range spell(Lex(pattern)) {
		for _, near := range []string{text, text + "/a", "a/" + text, "b/" + text, text + "a", "a" + text, "a/" + text + "/a", text[:max(0, len(text)-1)]} {
			if path := Tidy(near); path != "" && !slices.Contains(paths, path) {
				paths = append(paths, path)
			}
		}
	}
	return paths
}

// Tidy leaves out the components that no path of a tree has.
func Tidy(path string) string {
	if padded := "/" + path + "/"; !strings.Contains(padded, "//") && !strings.Contains(padded, "./") {
		return path
	}
	return strings.Join(slices.DeleteFunc(strings.Split(path, "/"), func(part string) bool { return part == "" || part == "." || part == ".." }), "/")
}

func spell(tokens []Token) []string {
	texts := []string{""}
	for _, token := range tokens {
		var longer []string
		for _, choice := range choices(token) {
			for _, text := range texts {
				longer = append(longer, text+choice)
			}
		}
		texts = longer[:min(len(longer), mostInstances)]
	}
	return texts
}

func choices(token Token) []string {
	switch token.Type {
	case Escape:
		return []string{token.Text[1:], token.Text}
	case Star, Stars:
		return []string{"a", "", "b", "a/a"}
	case AnyOne:
		return []string{"a", "", "/"}
	case Class:
		return append([]string{"a", "b", "/", token.Text}, Characters(token.Text[1:len(token.Text)-1])...)
	case Group:
		all := []string{"", "a", token.Text}
		for _, alternative := range token.Alternatives() {
			all = append(all, spell(Lex(alternative))...)
		}
		return all
	case Literal:
		if !strings.ContainsAny(token.Text, "abc") {
			return []string{token.Text, ""}
		}
	}
	return []string{token.Text}
}
