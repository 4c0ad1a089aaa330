package hunt

import (
	"context"
	"slices"

	"github.com/globoracle/globoracle/corpus"
	"github.com/globoracle/globoracle/internal/hunt/shrink"
	"github.com/globoracle/globoracle/internal/hunt/syntax"
)

// variant is a minimal case, as one of the forms in which a fault shows.
type variant struct {
	question    *corpus.Question
	verdict     verdict
	symptom     shrink.Symptom
	shape, core syntax.Shape
	size        int
	// taints says that its characters are wrong in any company: they are several, or only in its path.
	taints bool
	// rank is higher for one that says more of a hit that has its features.
	rank int
}

func (f *field) newVariant(q *corpus.Question, v verdict, symptom shrink.Symptom) *variant {
	shape := f.tactic.Shape(q)
	core := shape.Core()
	taints := core.Size() > 1 || q.Kind.HasPath() && !syntax.OfRules(q).Meets(core)
	return &variant{q, v, symptom, shape, core, f.tactic.Size(q), taints, core.Size() + syntax.Features*core.Unusual().Size()}
}

// covers reports whether another minimal case is taken to have this one's cause.
// Where both have only common features, they must also fail the same way round.
func (v *variant) covers(other *variant) bool {
	a, b := v.question.Kind, other.question.Kind
	sameKind := a == b || a.Form() != corpus.FormVerdict && b.Form() != corpus.FormVerdict
	return sameKind && v.verdict == other.verdict &&
		(v.core.Covers(other.core) && (v.core.Telling() || v.symptom == other.symptom) || v.taints && v.core.Taints(other.shape))
}

// twinsOf returns the further forms of a fault: the same case with each other
// character or class that fares just as its own does.
func (f *field) twinsOf(ctx context.Context, v *variant) (twins []*variant) {
	if f.tactic.Twins == nil || v.verdict == hung {
		return nil
	}
	lists := slices.Collect(f.tactic.Twins(v.question))
	if len(lists) == 0 {
		return nil
	}
	var firsts []*corpus.Question
	for _, list := range lists[1:] {
		firsts = append(firsts, list[0])
	}
	fared := f.fare(ctx, firsts, v.verdict)
	lists = slices.DeleteFunc(lists, func(list []*corpus.Question) bool { return list[0] != lists[0][0] && fared[list[0]] != v.symptom })
	var rest []*corpus.Question
	for _, list := range lists {
		rest = append(rest, list[1:]...)
	}
	fared = f.fare(ctx, rest, v.verdict)
	for i := 1; i < len(lists) && ctx.Err() == nil; i++ {
		if slices.EqualFunc(lists[0][1:], lists[i][1:], func(a, b *corpus.Question) bool { return fared[a] == fared[b] }) {
			twins = append(twins, f.newVariant(lists[i][0], v.verdict, v.symptom))
		}
	}
	return twins
}

func (f *field) fare(ctx context.Context, questions []*corpus.Question, v verdict) map[*corpus.Question]shrink.Symptom {
	symptoms := map[*corpus.Question]shrink.Symptom{}
	for _, e := range f.compare(ctx, f.admitted(questions), false) {
		symptoms[e.question] = e.symptom(v)
	}
	return symptoms
}
