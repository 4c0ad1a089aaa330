package hunt

import (
	"context"
	"errors"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/globoracle/globoracle/adapters/process"
	"github.com/globoracle/globoracle/corpus"
	"github.com/globoracle/globoracle/internal/hunt/syntax"
	"github.com/globoracle/globoracle/oracles"
)

// weights says which kinds are asked more often than an oracle's others.
var weights = map[corpus.Kind]int{corpus.Matcher: 4}

// Fits reports whether an oracle can be asked any kind that the subject answers.
// Seeds that are all rule files fit only one that reads rules.
func (c Config) Fits(oracle *oracles.Reference) bool {
	onlyRules := len(c.Seeds.ruleFiles) > 0 && len(c.Seeds.cases) == 0
	return slices.ContainsFunc(oracle.Kinds, func(kind corpus.Kind) bool {
		return slices.Contains(c.Subject.Kinds, kind) && (kind.HasRules() || !onlyRules)
	})
}

// field is the questions that both one oracle and the subject take.
type field struct {
	kinds             []corpus.Kind // one that is repeated is asked more often
	always, sometimes corpus.Flags
	oracle, subject   *oracles.Implementation
}

func newField(oracle, subject *oracles.Implementation) *field {
	f := &field{nil, oracle.Reference.Always, oracle.Reference.Sometimes, oracle, subject}
	for _, kind := range oracle.Reference.Kinds {
		if slices.Contains(subject.Kinds, kind) {
			f.kinds = append(f.kinds, slices.Repeat([]corpus.Kind{kind}, max(1, weights[kind]))...)
		}
	}
	for name := range subject.Gaps {
		if flag, err := corpus.ParseFlag(name); err == nil {
			f.always, f.sometimes = f.always&^flag, f.sometimes&^flag
		}
	}
	return f
}

// admits reports whether a question is in the field, and could be a valid record.
func (f *field) admits(q *corpus.Question) bool {
	c := &corpus.Case{Question: *q, Source: f.oracle.Remit().Source(q.Kind)}
	if _, settled := f.oracle.Settle(c); settled || !slices.Contains(f.kinds, q.Kind) || f.subject.Gap(c) != "" {
		return false
	}
	if q.Kind.HasRules() {
		return q.CheckTree() == nil && rulesAreText(q)
	}
	if q.Pattern == "" || q.Flags.Has(corpus.NoCheck) || q.Kind.HasPath() && !isPlainPath(q.Path) ||
		slices.ContainsFunc(q.Paths, func(path string) bool {
			return !isPlainPath(strings.TrimPrefix(path, "/")) || !strings.HasPrefix(path, q.BasePath)
		}) {
		return false
	}
	reference := f.oracle.Reference
	_, whyNot := reference.Translate(q)
	return whyNot == "" && q.Flags&^(reference.Always|reference.Sometimes) == 0
}

// rulesAreText also keeps out what validate warns of.
func rulesAreText(q *corpus.Question) bool {
	bad := func(text string) bool { return !utf8.ValidString(text) || strings.Contains(text, `\x`) }
	return !slices.ContainsFunc(syntax.Rules(q), bad) &&
		!slices.ContainsFunc(q.NestedRules, func(nested corpus.NestedRules) bool { return bad(nested.Directory) })
}

func isPlainPath(path string) bool {
	return !slices.ContainsFunc(strings.Split(path, "/"), func(part string) bool { return part == "" || part == "." || part == ".." })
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

// compare asks both. The subject gets the questions in the opposite order, so
// that what one question leaves behind for the next cannot cancel out.
func (f *field) compare(ctx context.Context, questions []*corpus.Question) []exchange {
	subject := f.subject.Adapter
	if child, ok := subject.(*process.Adapter); ok {
		subject = child.Impatient()
	}
	return f.compareBy(ctx, f.oracle.Adapter, subject, questions)
}

// confirm asks one question alone, by the slowest procedure that each has.
func (f *field) confirm(ctx context.Context, q *corpus.Question) exchange {
	return f.compareBy(ctx, f.oracle.Defining(), f.subject.Defining(), []*corpus.Question{q})[0]
}

func (f *field) compareBy(ctx context.Context, oracle, subject oracles.Adapter, questions []*corpus.Question) []exchange {
	reversed := slices.Clone(questions)
	slices.Reverse(reversed)
	evidence, answers := oracles.Ask(ctx, oracle, questions), oracles.Ask(ctx, subject, reversed)
	exchanges := make([]exchange, len(questions))
	for i, q := range questions {
		exchanges[i] = exchange{question: q, oracle: evidence[i], subject: answers[len(answers)-1-i], verdict: unanswered}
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
