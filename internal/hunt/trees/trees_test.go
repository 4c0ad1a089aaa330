package trees

import (
	"errors"
	"slices"
	"strings"
	"testing"

	"github.com/globoracle/globoracle/corpus"
	"github.com/globoracle/globoracle/internal/base/parallel"
	"github.com/globoracle/globoracle/internal/hunt/generate"
	"github.com/globoracle/globoracle/internal/lineup"
	"github.com/globoracle/globoracle/internal/testing/testenv"
	"github.com/globoracle/globoracle/oracles"
)

func generated(n int, subject *oracles.Implementation) (questions []*corpus.Question) {
	for g := generate.New(1, earlyBatches); len(questions) < n; {
		g.Swarm()
		if q := &generateTree(g, generate.Scope{Kind: corpus.Walk, Subject: subject})[0].Question; admits(q) {
			questions = append(questions, q)
		}
	}
	return questions
}

func TestPackedAnswersAreTheIsolatedOnes(t *testing.T) {
	count := 5000
	if testing.Short() {
		count = 250
	}
	git := testenv.Oracle(t, "git", lineup.Options{})
	parallel.Each(0, slices.Collect(slices.Chunk(generated(count, nil), 250)), func(_ int, batch []*corpus.Question) {
		if n := len(packs(batch)); n > len(batch)/8 {
			t.Errorf("%d trees took %d runs", len(batch), n)
		}
		evidence, answers := compare(t.Context(), git.Adapter, git.Adapter, batch)
		for i, alone := range oracles.Ask(t.Context(), git.Defining(), batch) {
			if !alone.Answer.Admits(evidence[i].Answer) || !alone.Answer.Admits(answers[i].Answer) {
				t.Errorf("%s\nalone %v\npacked %v and %v", keyOf(batch[i]), alone, evidence[i], answers[i])
			}
		}
	})
}

func TestGeneratedTreesAreValidRecordsWithEveryFeature(t *testing.T) {
	seen := vocabulary.Shape()
	for _, q := range generated(3000, nil) {
		c := corpus.Case{ID: "a", Question: *q, Source: corpus.Walk.Source(), Expected: corpus.Paths(nil)}
		if _, problems := corpus.ParseRecord(c.AppendJSON(nil)); len(problems) > 0 {
			t.Fatalf("%s: %v", keyOf(q), problems)
		}
		seen = seen.With(shapeOf(q))
	}
	for _, name := range slices.Concat(plainFeatures, tellingFeatures, []string{"CR", "BOM", "invalid UTF-8", "negation"}) {
		if !seen.Contains(vocabulary.Shape(name)) {
			t.Errorf("no tree has %q", name)
		}
	}
}

func TestGapsAreLeftOutAndNamesHaveTheSuffix(t *testing.T) {
	subject := &oracles.Implementation{Suffix: ".py", Gaps: map[string]string{}}
	for _, feature := range corpus.Walk.Features() {
		subject.Gaps[feature] = "no"
	}
	for _, q := range generated(1000, subject) {
		if features := q.Features(); len(features) > 0 {
			t.Fatalf("%s has %v", keyOf(q), features)
		}
		for name, content := range q.Tree.Files {
			if content == "" && !strings.HasSuffix(name, ".py") && !isRuleFile(name) && !strings.Contains(name, "gitignore") {
				t.Fatalf("%s has %q", keyOf(q), name)
			}
		}
	}
}

// listing lists every file, unless it has a reason to fail.
func listing(fails func(*corpus.Tree) bool) oracles.Adapter {
	return oracles.Func(func(q *corpus.Question) oracles.Reply {
		if fails(q.Tree) {
			return oracles.Reply{Err: errors.New("crash")}
		}
		return oracles.Reply{Answer: corpus.Paths(leaves(q.Tree))}
	})
}

func oneFileEach(names ...string) (questions []*corpus.Question) {
	for _, name := range names {
		q := New()
		q.Tree.Files[name], questions = "", append(questions, q)
	}
	return questions
}

func TestAFailingPackCostsOnlyTheTreeToBlame(t *testing.T) {
	names := strings.Fields("a b c d e poison f g h")
	poisoned := func(t *corpus.Tree) bool {
		return anyName(t, func(name string) bool { return strings.HasSuffix(name, "poison") })
	}
	_, answers := compare(t.Context(), listing(func(*corpus.Tree) bool { return false }), listing(poisoned), oneFileEach(names...))
	for i, reply := range answers {
		if blamed := reply.Err != nil && !errors.Is(reply.Err, oracles.ErrNotAsked); blamed != (names[i] == "poison") ||
			!blamed && !slices.Equal(reply.Answer.Paths(), names[i:i+1]) {
			t.Errorf("%s: %v", names[i], reply)
		}
	}
}

func TestAFailureOfTheWholePackAloneIsNotLost(t *testing.T) {
	large := func(t *corpus.Tree) bool { return len(t.Files) > 3 }
	_, answers := compare(t.Context(), listing(func(*corpus.Tree) bool { return false }), listing(large), oneFileEach("a", "b", "c", "d"))
	if err := answers[0].Err; err == nil || !strings.Contains(err.Error(), "4 trees together: crash") {
		t.Errorf("got %v", answers)
	}
}
