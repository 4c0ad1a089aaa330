package trees

import (
	"path"
	"slices"
	"strconv"
	"strings"

	"github.com/globoracle/globoracle/corpus"
	"github.com/globoracle/globoracle/internal/base/jsonfile"
	"github.com/globoracle/globoracle/internal/hunt/generate"
)

// addRuleFiles writes the outer files first, so that the inner ones can answer them.
func (b *builder) addRuleFiles() {
	for _, dir := range slices.Clone(b.folders) {
		percent := 30
		if dir == "" || b.q.Tree.Start != "" && within(dir, b.q.Tree.Start) {
			percent = 70
		}
		if b.Chance(percent) || len(b.rules) == 0 && dir == b.folders[len(b.folders)-1] {
			b.addRuleFile(dir)
		}
	}
}

func (b *builder) addRuleFile(dir string) {
	name, content := path.Join(dir, corpus.IgnoreFile), b.content(dir)
	other := path.Join(dir, generate.Pick(b.Generator, "rules", "a.gitignore", ".gitignore.a"))
	switch {
	case b.scope.Has("symlinks") && b.wants(linkedRules, 2, 4) && b.addLink(name, other):
		name = other
	case b.Chance(1):
		name = other // which Git does not read
	}
	if b.claim(name) {
		b.q.Tree.Files[name] = content
	}
}

// content returns rules as people save them.
func (b *builder) content(dir string) string {
	rules, end := b.ruleList(dir), "\n"
	if b.wants(longRuleFile, 1, 2) {
		filler := make([]string, 48<<generate.Pick(b.Generator, 0, 0, 1, 1, 2, 3, 4, 5))
		for i := range filler {
			filler[i] = "matches-nothing-" + strconv.Itoa(i)
		}
		rules = slices.Insert(rules, b.IntN(len(rules)), filler...)
	}
	if b.Chance(4) {
		rules = slices.Insert(rules, b.IntN(len(rules)), generate.Pick(b.Generator, "", "# a"))
	}
	if b.wants("CR", 2, 4) {
		end = "\r\n"
	}
	if b.wants("BOM", 2, 4) {
		rules[0] = jsonfile.BOM + rules[0]
	}
	if b.wants("invalid UTF-8", 2, 3) {
		odd := generate.Pick(b.Generator, "# \xe9", "\xe9"+b.suffix)
		rules = slices.Insert(rules, b.IntN(len(rules)), odd)
		b.addPathsFor(dir, strings.TrimPrefix(odd, "# "))
	}
	if b.wants(noFinalLineEnd, 4, 6) {
		return strings.Join(rules, end)
	}
	return strings.Join(rules, end) + end
}

func (b *builder) ruleList(dir string) []string {
	rules := make([]string, generate.Pick(b.Generator, 1, 1, 2, 2, 2, 3, 4))
	for i := range rules {
		rules[i] = b.rule(dir)
	}
	return rules
}

// textRules returns rules for the root that a record can hold as plain text.
func (b *builder) textRules() []string { return slices.DeleteFunc(b.ruleList(""), isNoText) }

// rule is made for a file that is there, or comes from the grammar and has files made for it.
func (b *builder) rule(dir string) (rule string) {
	if grammarPercent := 30; b.alone && b.Chance(60) || !b.Chance(grammarPercent) {
		rule = b.ruleFor(dir)
	} else {
		rule = b.RuleFile(b.rules, 1)[0]
		if b.suffix != "" && b.Chance(60) && !strings.HasSuffix(rule, "/") {
			rule += b.suffix
		}
		b.addPathsFor(dir, rule)
	}
	b.rules = append(b.rules, rule)
	return rule
}

func (b *builder) addPathsFor(dir, rule string) {
	for range 3 {
		name := path.Join(dir, b.PathForRule(rule))
		if !strings.HasSuffix(name, b.suffix) || strings.HasSuffix(rule, "/") && b.Chance(70) {
			name += generate.Pick(b.Generator, "/a", "/a", "/b", "") + b.suffix
		}
		b.addFile(name)
	}
}

// aim returns a file below a folder if it can, and seen from the start folder. It
// is often one that has a rule already, so that the rank of the two is tested.
func (b *builder) aim(dir string) (name string) {
	for range 12 {
		if name = b.anyFile(); len(b.aims) > 0 && b.Chance(45) {
			name = generate.Pick(b.Generator, b.aims...)
		}
		if within(dir, name) && within(b.q.Tree.Start, name) {
			break
		}
	}
	return name
}

// ruleFor returns a rule about a file or one of its folders, in the forms that people write.
func (b *builder) ruleFor(dir string) string {
	name := b.aim(dir)
	contested := slices.Contains(b.aims, name)
	b.aims = append(b.aims, name)
	if relative, _ := below(dir, name); b.Chance(92) { // otherwise from the wrong folder
		name = relative
	}
	parts := strings.Split(name, "/")
	isFolder := len(parts) > 1 && b.Chance(35)
	if isFolder {
		parts = parts[:1+b.IntN(len(parts)-1)]
	}
	rule := b.place(b.blur(parts))
	if isFolder {
		rule += generate.Pick(b.Generator, "", "", "/", "/", "/", "/*", "/**")
	} else if b.Chance(8) {
		rule += "/"
	}
	if b.q.IgnoreCase && b.Chance(60) || b.Chance(3) {
		rule = swapCase(rule)
	}
	if contested && b.Chance(60) || b.Chance(8) {
		return "!" + rule
	}
	return rule
}

// blur puts wildcards in the place of some names, or of their stems.
func (b *builder) blur(parts []string) []string {
	for i, part := range parts {
		switch n := b.IntN(100); {
		case n < 9:
			parts[i] = "*"
		case n < 22 && path.Ext(part) != "":
			parts[i] = "*" + path.Ext(part)
		case n < 25 && part[0] <= '~':
			parts[i] = part[:1] + "*"
		}
	}
	return parts
}

// place says where in the tree a rule holds.
func (b *builder) place(parts []string) string {
	last := parts[len(parts)-1]
	switch n := b.IntN(100); {
	case n < 45:
		return last
	case n < 65:
		return "/" + strings.Join(parts, "/")
	case n < 82:
		return strings.Join(parts, "/")
	case n < 88:
		return "/" + strings.Join(parts[b.IntN(len(parts)):], "/")
	case n < 95:
		return "**/" + strings.Join(parts[b.IntN(len(parts)):], "/")
	}
	return parts[0] + "/**/" + last
}

// swapCase leaves alone what is not ASCII, as Git does.
func swapCase(text string) string {
	swapped := []byte(text)
	for i, c := range swapped {
		if lower := c | ' '; lower >= 'a' && lower <= 'z' {
			swapped[i] ^= ' '
		}
	}
	return string(swapped)
}
