package oracles

import (
	"context"
	"errors"
	"slices"
	"strconv"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	"github.com/globoracle/globoracle/corpus"
)

type mute struct{}

func (mute) Ask(context.Context, []*corpus.Question) []Reply { return nil }

// numbered returns cases that each expect their own number back.
func numbered(n int) []*corpus.Case {
	cases := make([]*corpus.Case, n)
	for i := range cases {
		number := strconv.Itoa(i)
		cases[i] = &corpus.Case{Question: corpus.Question{Kind: corpus.MatchPaths, Pattern: number}, Expected: paths(number)}
	}
	return cases
}

func echo(q *corpus.Question) Reply { return Reply{Answer: paths(q.Pattern)} }

func subject(adapter Adapter) *Implementation {
	return &Implementation{Kinds: corpus.Kinds(), Adapter: adapter, Batch: 3}
}

func run(t *testing.T, co Coordinator, cases []*corpus.Case, implementations ...*Implementation) *Table {
	t.Helper()
	table, err := co.Run(t.Context(), cases, implementations)
	if err != nil {
		t.Fatal(err)
	}
	return table
}

func wantOutcomes(t *testing.T, table *Table, column int, want ...Outcome) {
	t.Helper()
	var got []Outcome
	for row := range table.Cases {
		got = append(got, table.At(row, column).Outcome)
	}
	if !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestOrderAndLimitHoldForAnyJobs(t *testing.T) {
	const n = 100
	for _, jobs := range []int{1, 2, 7, 30} {
		synctest.Test(t, func(t *testing.T) {
			var busy, progress atomic.Int32
			var full atomic.Bool
			// Later cases are answered sooner.
			slow := Func(func(q *corpus.Question) Reply {
				if now := int(busy.Add(1)); now > jobs {
					t.Errorf("%d batches at once, with %d jobs", now, jobs)
				} else if now == jobs {
					full.Store(true)
				}
				defer busy.Add(-1)
				i, _ := strconv.Atoi(q.Pattern)
				time.Sleep(time.Duration(n-i) * time.Second)
				return echo(q)
			})
			co := Coordinator{Jobs: jobs, Progress: func(results int) { progress.Add(int32(results)) }}
			table := run(t, co, numbered(n), subject(mute{}), subject(slow), &Implementation{})
			for column, want := range []Outcome{Error, Agree, NotJudged} {
				wantOutcomes(t, table, column, slices.Repeat([]Outcome{want}, n)...)
			}
			if progress.Load() != 3*n || !full.Load() {
				t.Errorf("%d jobs: progress %d, all jobs used: %t", jobs, progress.Load(), full.Load())
			}
		})
	}
}

func TestFindingsAreConfirmed(t *testing.T) {
	m := subject(Func(func(q *corpus.Question) Reply {
		if q.Pattern == "0" {
			return echo(q)
		}
		return Reply{Answer: paths()}
	}))
	var asked []string
	m.Confirm = Func(func(q *corpus.Question) Reply {
		asked = append(asked, q.Pattern)
		return map[string]Reply{"1": echo(q), "2": {Answer: paths()}, "3": {Err: errors.New("broken")}}[q.Pattern]
	})
	wantOutcomes(t, run(t, Coordinator{Jobs: 1}, numbered(4), m), 0, Agree, Agree, Undeclared, Error)
	if !slices.Equal(asked, []string{"1", "2", "3"}) {
		t.Errorf("confirmed %q", asked)
	}
}

func TestRejudgeKeepsMissingAnswersMissing(t *testing.T) {
	m := subject(Func(func(q *corpus.Question) Reply {
		return map[string]Reply{"0": echo(q), "1": {Answer: paths()}, "2": {Unsupported: "no"}}[q.Pattern]
	}))
	table := run(t, Coordinator{}, numbered(4), m)
	m.Known = func(*corpus.Case) corpus.Answer { return paths() }
	table.Rejudge()
	wantOutcomes(t, table, 0, Stale, Known, NotJudged, Error)
}

func TestAnInterruptedRunHasNoTable(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	asked := 0
	m := subject(Func(func(q *corpus.Question) Reply {
		asked++
		cancel()
		return echo(q)
	}))
	table, err := Coordinator{Jobs: 1}.Run(ctx, numbered(10), []*Implementation{m})
	if table != nil || !errors.Is(err, context.Canceled) || asked != 1 {
		t.Errorf("got %v, %v, after %d questions", table, err, asked)
	}
}
