package history

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"

	"github.com/globoracle/globoracle/corpus"
	"github.com/globoracle/globoracle/internal/base/text"
	"github.com/globoracle/globoracle/internal/evidence/pairing"
)

// longestValue keeps a long list of rules from drowning the message.
const longestValue = 120

func (v *version) key() pairing.Key { return pairing.Key{File: v.place, ID: v.ID, Terms: v.terms} }

func (c *Comparison) compare(then []version, loaded *corpus.Corpus) {
	places, names := map[string]string{}, map[string]string{}
	for _, file := range loaded.Files {
		place := absolute(file.Path)
		places[file.Name], names[place] = place, file.Name
	}
	now := make([]version, len(loaded.Cases))
	for i, current := range loaded.Cases {
		now[i] = newVersion(current, places[current.File])
	}
	for _, pair := range pairing.Match(then, now, (*version).key) {
		breach := c.count(pair.Before, pair.After)
		if breach == "" {
			continue
		}
		// A file that is gone has no name in the corpus, and goes by its path.
		problem := corpus.Problem{Severity: corpus.Error, File: cmp.Or(names[pair.Before.place], pair.Before.File), ID: pair.Before.ID, Message: breach}
		if pair.After != nil {
			problem.File, problem.Line = pair.After.File, pair.After.Line
		}
		if !c.waive(problem.File, pair.Before, pair.After) {
			c.problems = append(c.problems, problem)
		}
	}
}

// count tallies a case that keeps the rule, and for any other returns how it breaks it.
func (c *Comparison) count(was, is *version) (breach string) {
	switch {
	case was == nil:
		c.Added++
	case was.misnamed && (is == nil || was.ID != is.ID):
		c.Repaired++
	case is == nil:
		return fmt.Sprintf("the id is gone; it was on line %d at %s; restore it, or if it moved, validate a folder that holds both files", was.Line, c.Revision)
	case was.ID != is.ID:
		return fmt.Sprintf("the id is gone, and the same case is now called %q; restore the id that it had at %s", text.Clip(is.ID, longestValue), c.Revision)
	case was.Damaged:
		c.Repaired++
	case is.Damaged:
		return fmt.Sprintf("the record is damaged, so it cannot be compared with the one at %s", c.Revision)
	case was.terms != is.terms:
		return fmt.Sprintf("changed since %s: %s; restore it, and add the new case under a new id", c.Revision, difference(was, is))
	default:
		c.Kept++
		if was.place != is.place {
			c.Moved++
		}
	}
	return ""
}

// difference words each field of the terms that differs.
func difference(was, is *version) string {
	before, after := was.fields(), is.fields()
	either := maps.Clone(before)
	maps.Copy(either, after)
	var facts []string
	for _, name := range slices.Sorted(maps.Keys(either)) {
		if !slices.Equal(before[name], after[name]) {
			facts = append(facts, fmt.Sprintf("%q was %s and is %s", name, spell(before[name]), spell(after[name])))
		}
	}
	if was.place != is.place {
		facts = append(facts, "it was in "+was.File)
	}
	return strings.Join(facts, ", ")
}

func (v *version) fields() (fields map[string]jsontext.Value) {
	_ = json.Unmarshal([]byte(v.terms), &fields) // the corpus's writer made it
	return fields
}

func spell(value jsontext.Value) string {
	return cmp.Or(text.Clip(string(value), longestValue), "absent")
}
