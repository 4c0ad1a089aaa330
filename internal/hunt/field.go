package hunt

import (
	"context"
	"errors"
	"slices"

	"github.com/globoracle/globoracle/adapters/process"
	"github.com/globoracle/globoracle/corpus"
	"github.com/globoracle/globoracle/internal/hunt/tactic"
	"github.com/globoracle/globoracle/oracles"
)

// Fits reports whether an oracle can be asked any kind that the subject answers.
// Seeds that are all rule files fit only one that reads rules.
func (c Config) Fits(oracle *oracles.Reference) bool {
	onlyRules := len(c.Seeds.ruleFiles) > 0 && len(c.Seeds.cases) == 0
	return slices.ContainsFunc(oracle.Kinds, func(kind corpus.Kind) bool {
		return tactics[kind] != nil && slices.Contains(c.Subject.Kinds, kind) && (kind.HasRules() || !onlyRules)
	})
}

// field is the questions of one tactic that both one oracle and the subject take.
type field struct {
	tactic            *tactic.Tactic
	kinds             []corpus.Kind // one that is repeated is asked more often
	always, sometimes corpus.Flags
	oracle, subject   *oracles.Implementation
}

func newFields(oracle, subject *oracles.Implementation) (fields []*field) {
	var lacks corpus.Flags
	for name := range subject.Gaps {
		if flag, err := corpus.ParseFlag(name); err == nil {
			lacks |= flag
		}
	}
	for _, kind := range oracle.Reference.Kinds {
		t := tactics[kind]
		if t == nil || !slices.Contains(subject.Kinds, kind) {
			continue
		}
		if len(fields) == 0 || fields[len(fields)-1].kinds[0].Source() != kind.Source() {
			fields = append(fields, &field{t, nil, oracle.Reference.Always &^ lacks, oracle.Reference.Sometimes &^ lacks, oracle, subject})
		}
		f := fields[len(fields)-1]
		f.kinds = append(f.kinds, slices.Repeat([]corpus.Kind{kind}, max(1, t.Weight))...)
	}
	return fields
}

// admits reports whether a question is in the field, and could be a valid record.
func (f *field) admits(q *corpus.Question) bool {
	c := &corpus.Case{Question: *q, Source: f.oracle.Remit().Source(q.Kind)}
	if _, settled := f.oracle.Settle(c); settled || !slices.Contains(f.kinds, q.Kind) || f.subject.Gap(c) != "" {
		return false
	}
	reference := f.oracle.Reference
	_, whyNot := reference.Translate(q)
	return whyNot == "" && q.Flags&^(reference.Always|reference.Sometimes) == 0 && f.tactic.Admits(q)
}

// verdict is what came of putting one question to both.
type verdict uint8

const (
	agreed      verdict = iota
	unsupported         // by the subject, or refused by the oracle
	unanswered          // the oracle failed, or the subject was given up
	// The rest are hits.
	diverged
	rejected
	failed // the subject crashed, hung or reported an error
)

func (v verdict) isHit() bool { return v >= diverged }

// exchange is a question with both replies.
type exchange struct {
	question        *corpus.Question
	oracle, subject oracles.Reply
	verdict         verdict
}

// compare asks both.
func (f *field) compare(ctx context.Context, questions []*corpus.Question) []exchange {
	subject := f.subject.Adapter
	if child, ok := subject.(*process.Adapter); ok {
		subject = child.Impatient()
	}
	ask := tactic.AskBoth
	if f.tactic.Compare != nil {
		ask = f.tactic.Compare
	}
	return f.compareBy(ctx, ask, f.oracle.Adapter, subject, questions)
}

// confirm asks one question alone, by the slowest procedure that each has.
func (f *field) confirm(ctx context.Context, q *corpus.Question) exchange {
	return f.compareBy(ctx, tactic.AskBoth, f.oracle.Defining(), f.subject.Defining(), []*corpus.Question{q})[0]
}

func (f *field) compareBy(ctx context.Context, ask tactic.Comparison, oracle, subject oracles.Adapter, questions []*corpus.Question) []exchange {
	evidence, answers := ask(ctx, oracle, subject, questions)
	exchanges := make([]exchange, len(questions))
	for i, q := range questions {
		exchanges[i] = exchange{question: q, oracle: evidence[i], subject: answers[i], verdict: unanswered}
		if ctx.Err() == nil {
			exchanges[i].verdict = f.judge(exchanges[i])
		}
	}
	return exchanges
}

func (f *field) judge(e exchange) verdict {
	switch {
	case e.oracle.Err != nil, errors.Is(e.subject.Err, oracles.ErrNotAsked):
		return unanswered
	case e.oracle.Unsupported != "", e.oracle.Answer.Form() == corpus.FormRejected, e.subject.Unsupported != "":
		return unsupported
	case e.subject.Err != nil:
		return failed
	case e.subject.Answer.Form() == corpus.FormRejected:
		return rejected
	case oracles.Judge(e.oracle.Answer, corpus.Answer{}, e.subject.Answer, f.oracle.SortsPaths || f.subject.SortsPaths) == oracles.Agree:
		return agreed
	}
	return diverged
}
