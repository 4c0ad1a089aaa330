package oracles

import (
	"context"
	"slices"

	"github.com/globoracle/globoracle/corpus"
)

// Panel returns copies of the implementations for second opinions. They take any
// case, whoever its oracle is, and answer "unsupported" where their answer would
// mean something else.
func Panel(implementations []*Implementation) []*Implementation {
	panel := make([]*Implementation, len(implementations))
	for i, m := range implementations {
		member := *m
		if member.Oracle = ""; m.Reference != nil {
			member.Kinds = slices.Concat(m.Kinds, m.Reference.Opines)
			member.Adapter, member.Confirm = translated{m.Defining(), m.Reference}, nil
		}
		panel[i] = &member
	}
	return panel
}

// translated is an adapter that is asked in its oracle's dialect.
type translated struct {
	adapter   Adapter
	reference *Reference
}

// Ask implements Adapter.
func (t translated) Ask(ctx context.Context, questions []*corpus.Question) []Reply {
	replies := make([]Reply, len(questions))
	var taken []*corpus.Question
	var places []int
	for i, q := range questions {
		if q, replies[i].Unsupported = t.reference.Translate(q); replies[i].Unsupported == "" {
			taken, places = append(taken, q), append(places, i)
		}
	}
	for k, reply := range Ask(ctx, t.adapter, taken) {
		replies[places[k]] = reply
	}
	return replies
}
