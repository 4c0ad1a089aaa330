// Package opinion asks implementations about questions that are not theirs to
// judge, and keeps each to the questions that it can fairly answer.
package opinion

import (
	"context"
	"strings"

	"github.com/globoracle/globoracle/corpus"
	"github.com/globoracle/globoracle/oracles"
)

// Panel returns copies of the implementations that take any case, whoever its
// oracle is, and answer "unsupported" where their answer would mean something else.
func Panel(implementations []*oracles.Implementation) []*oracles.Implementation {
	panel := make([]*oracles.Implementation, len(implementations))
	for i, m := range implementations {
		member := *m
		member.Oracle = ""
		switch name, _, _ := strings.Cut(m.Name, "@"); oracles.Oracle(name) {
		case oracles.FastGlob:
			member.Adapter = limited{m.Adapter, outsideFastGlob}
		case oracles.Zlob:
			member.Adapter = limited{m.Adapter, outsideZlob}
		}
		panel[i] = &member
	}
	return panel
}

// limited is an adapter that is not shown the questions outside its remit.
type limited struct {
	adapter oracles.Adapter
	outside func(*corpus.Question) (why string)
}

// Ask implements oracles.Adapter.
func (l limited) Ask(ctx context.Context, questions []*corpus.Question) []oracles.Reply {
	replies := make([]oracles.Reply, len(questions))
	var taken []*corpus.Question
	var places []int
	for i, q := range questions {
		if replies[i].Unsupported = l.outside(q); replies[i].Unsupported == "" {
			taken, places = append(taken, q), append(places, i)
		}
	}
	for k, reply := range oracles.Ask(ctx, l.adapter, taken) {
		replies[places[k]] = reply
	}
	return replies
}

// outsideZlob holds zlob to the remit that it has as an oracle.
func outsideZlob(q *corpus.Question) string {
	oracle := oracles.Implementation{Oracle: oracles.Zlob, Kinds: corpus.Kinds()}
	result, _ := oracle.Settle(&corpus.Case{Question: *q})
	return result.Reason
}
