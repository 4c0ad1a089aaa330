package oracles

import (
	"context"
	"slices"
	"strings"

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
	replies, parts := make([]Reply, len(questions)), make([][]*corpus.Question, len(questions))
	for i, q := range questions {
		parts[i], replies[i].Unsupported = t.translate(q)
	}
	answers := Ask(ctx, t.adapter, slices.Concat(parts...))
	for i, q := range questions {
		own := answers[:len(parts[i])]
		switch answers = answers[len(own):]; {
		case replies[i].Unsupported != "":
		case t.splits(q):
			replies[i] = collect(q, own)
		default:
			replies[i] = own[0]
		}
	}
	return replies
}

// splits reports whether a list is put path by path, to an oracle that has no lists.
func (t translated) splits(q *corpus.Question) bool {
	return (q.Kind == corpus.MatchPaths || q.Kind == corpus.MatchPathIndices) && slices.Contains(t.reference.Opines, q.Kind)
}

// translate returns the questions that stand for q, or why there are none.
func (t translated) translate(q *corpus.Question) (same []*corpus.Question, whyNone string) {
	parts := []*corpus.Question{q}
	if t.splits(q) {
		// A list kind differs from match_glob_path only in how far a wildcard reaches past a "/".
		if len(q.Paths) == 0 || q.Flags.Has(corpus.NoCheck) || strings.Contains(strings.Join(q.Paths, ""), "/") {
			return nil, "it has no lists, and takes one only as plain names, without nocheck"
		}
		parts = nil
		for _, path := range q.Paths {
			parts = append(parts, &corpus.Question{Kind: corpus.MatchGlobPath, Pattern: q.Pattern, Path: path, Flags: q.Flags})
		}
	}
	for i := range parts {
		if parts[i], whyNone = t.reference.Translate(parts[i]); whyNone != "" {
			return nil, whyNone
		}
	}
	return parts, ""
}

// collect answers a list from the replies for its paths, if each is a verdict.
func collect(q *corpus.Question, replies []Reply) Reply {
	var paths []string
	var indices []int
	for i, reply := range replies {
		if reply.Answer.Form() != corpus.FormVerdict {
			return reply
		} else if reply.Answer.Positive() {
			paths, indices = append(paths, q.Paths[i]), append(indices, i)
		}
	}
	if q.Kind.Form() == corpus.FormIndices {
		return Reply{Answer: corpus.Indices(indices)}
	}
	return Reply{Answer: corpus.Paths(paths)}
}
