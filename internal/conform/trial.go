package conform

import (
	"context"
	"fmt"
	"strconv"

	"github.com/globoracle/globoracle/internal/base/text"
	"github.com/globoracle/globoracle/internal/conform/cohort"
	"github.com/globoracle/globoracle/internal/conform/convert"
)

// violation is the error of a property that was tried and does not hold.
type violation string

func (v violation) Error() string { return string(v) }

// trial is one case with its conversion f, and its reference if it has one:
// the live oracle, or what prints a document's tree.
type trial struct {
	*cohort.Case
	f, reference convert.Func
}

// output is what a conversion gave, under the name that messages call it by.
type output struct {
	name     string
	text     cohort.Document
	verdicts []bool // if the input was a scenario
}

// run returns nil if the property holds.
func (t trial) run(ctx context.Context) error {
	live, err := t.consult(ctx) // first, as without its reference a case is not judged at all
	if err != nil {
		return err
	}
	first, err := apply(ctx, t.f, t.Pair(), "f(input)", t.Input)
	if err != nil {
		return err
	}
	if err := t.checkProperty(ctx, first, live); err != nil {
		return err
	}
	if t.Expected != "" {
		if err := relate(first, cohort.Equal, t.expected()); err != nil {
			return err
		}
	}
	if t.Control != "" {
		return t.compare(ctx, "f(control)", t.Control, cohort.Different, first)
	}
	return nil
}

func (t trial) expected() output { return output{name: "expected", text: t.Expected} }

func (t trial) checkProperty(ctx context.Context, first, live output) error {
	if t.KeepsTree {
		tree, err := t.tree(ctx, t.TargetFormat, first)
		if err != nil {
			return err
		}
		return relate(tree, cohort.Equal, live)
	}
	switch t.Property {
	case cohort.SpecConformance:
		return relate(first, cohort.Equal, t.expected())
	case cohort.Differential:
		return relate(first, cohort.Equal, live)
	case cohort.Idempotence:
		again, err := apply(ctx, t.f, convert.Pair{From: t.TargetFormat, To: t.TargetFormat}, "f(f(input))", first.text)
		if err != nil {
			return err
		}
		return relate(again, cohort.Equal, first)
	case cohort.ASTEquivalence:
		return t.compare(ctx, "f(respelled)", t.Respelled, cohort.Equal, first)
	case cohort.Metamorphic:
		return t.compare(ctx, "f(transformed)", t.Transformed.Input, t.Transformed.Relation, first)
	}
	return fmt.Errorf("unknown property %q", t.Property)
}

// consult returns what the reference makes of the input. A live oracle's answer
// is first held against the recorded one.
func (t trial) consult(ctx context.Context) (output, error) {
	if t.KeepsTree {
		return t.tree(ctx, t.SourceFormat, output{name: "input", text: t.Input})
	}
	if t.Property != cohort.Differential {
		return output{}, nil
	}
	live, err := apply(ctx, t.reference, t.Pair(), "live "+t.Oracle.Tool+" "+t.Oracle.Version, t.Input)
	if err == nil && t.Expected != "" {
		err = relate(live, cohort.Equal, t.expected())
	}
	return live, err
}

func (t trial) tree(ctx context.Context, format convert.Format, of output) (output, error) {
	return apply(ctx, t.reference, convert.Pair{From: format, To: format}, "tree("+of.name+")", of.text)
}

// compare converts a second input, and holds its output against the first.
func (t trial) compare(ctx context.Context, name string, input cohort.Document, relation cohort.Relation, first output) error {
	second, err := apply(ctx, t.f, t.Pair(), name, input)
	if err != nil {
		return err
	}
	return relate(second, relation, first)
}

// apply converts an input. Silence, or anything but verdicts for a scenario, is
// a violation at once: two such outputs would be equal and show nothing.
func apply(ctx context.Context, f convert.Func, pair convert.Pair, name string, input cohort.Document) (output, error) {
	converted, err := f(ctx, pair, string(input))
	out := output{name: name, text: cohort.Document(converted)}
	switch {
	case err != nil:
		return out, fmt.Errorf("%s: %w", name, err)
	case cohort.Blank(converted):
		return out, violation(name + " is blank")
	case !pair.IsScenario():
		return out, nil
	}
	questions, err := convert.Questions(pair.From, string(input))
	if err != nil {
		return out, err
	}
	if out.verdicts, err = convert.ParseVerdicts(converted, len(questions)); err != nil {
		return out, violation(fmt.Sprintf("%s is not the scenario's verdicts: %v\n%s", name, err, out.from(0)))
	}
	return out, nil
}

// relate returns a violation unless got stands in the relation to base.
func relate(got output, relation cohort.Relation, base output) error {
	holds, must := got.text == base.text, "equal"
	switch relation {
	case cohort.Equal:
	case cohort.Different:
		holds, must = !holds, "differ from"
	case cohort.Subset:
		holds, must = implies(got.verdicts, base.verdicts), "be a subset of"
	case cohort.Superset:
		holds, must = implies(base.verdicts, got.verdicts), "be a superset of"
	}
	if holds {
		return nil
	}
	start := max(0, got.text.FirstDifference(base.text)-shownBytes/2)
	return violation(fmt.Sprintf("%s must %s %s\n%s\n%s", got.name, must, base.name, got.from(start), base.from(start)))
}

// implies reports whether b is true wherever a is. Admission made them equally long.
func implies(a, b []bool) bool {
	for i := range a {
		if a[i] && !b[i] {
			return false
		}
	}
	return true
}

// shownBytes is how much of an output a message shows, around the first difference.
const shownBytes = 300

func (o output) from(start int) string {
	name := o.name
	if start > 0 {
		name += fmt.Sprintf(", from byte %d", start)
	}
	return name + ": " + strconv.Quote(text.Clip(string(o.text[start:]), shownBytes))
}
