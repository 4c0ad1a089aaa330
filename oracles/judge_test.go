package oracles

import (
	"errors"
	"testing"

	"github.com/globoracle/globoracle/corpus"
)

var none, yes, no = corpus.Answer{}, corpus.Verdict(true), corpus.Verdict(false)

func paths(list ...string) corpus.Answer { return corpus.Paths(list) }

func rejectedAt(offset int) corpus.Answer { return corpus.Rejected(corpus.Rejection{Offset: &offset}) }

func TestJudge(t *testing.T) {
	rejected := corpus.Rejected(corpus.Rejection{})
	for name, c := range map[string]struct {
		expected, declared, actual corpus.Answer
		anyOrder                   bool
		want                       Outcome
	}{
		"agree":                     {yes, none, yes, false, Agree},
		"undeclared":                {yes, none, no, false, Undeclared},
		"known":                     {yes, no, no, false, Known},
		"stale":                     {yes, no, yes, false, Stale},
		"changed":                   {paths("a"), paths(), paths("b"), false, Changed},
		"no answer is not false":    {no, none, none, false, Error},
		"no answer is not known":    {yes, no, none, false, Error},
		"no contract":               {none, none, no, false, Error},
		"declaration of nothing":    {yes, yes, yes, false, Stale},
		"rejected is not false":     {no, none, rejected, false, Undeclared},
		"rejected is not empty":     {paths(), none, rejected, false, Undeclared},
		"rejected is not the known": {yes, no, rejected, false, Changed},
		"known rejection":           {yes, rejected, rejectedAt(2), false, Known},
		"open rejection":            {rejected, none, rejectedAt(2), false, Agree},
		"exact rejection":           {rejectedAt(1), none, rejectedAt(2), false, Undeclared},
		"offset withheld":           {rejectedAt(1), none, rejected, false, Undeclared},
		"offset now given":          {rejectedAt(1), rejected, rejectedAt(1), false, Stale},
		"another wrong offset":      {rejectedAt(1), rejectedAt(2), rejectedAt(3), false, Changed},
		"compiles":                  {rejected, none, yes, false, Undeclared},
		"outside is no rewrite":     {corpus.Rewrite(""), none, corpus.Outside(), false, Undeclared},
		"order counts":              {paths("b", "a"), none, paths("a", "b"), false, Undeclared},
		"any order":                 {paths("b", "a"), none, paths("a", "b"), true, Agree},
		"repeats count":             {paths("a"), none, paths("a", "a"), true, Undeclared},
		"declared order":            {paths("b", "a"), paths("a", "b"), paths("a", "b"), true, Known},
		"indices keep their order":  {corpus.Indices([]int{1, 0}), none, corpus.Indices([]int{0, 1}), true, Undeclared},
	} {
		if got := Judge(c.expected, c.declared, c.actual, c.anyOrder); got != c.want {
			t.Errorf("%s: got %s, want %s", name, got, c.want)
		}
	}
}

func TestARunFailsUnlessTheAnswerIsTheOneOnRecord(t *testing.T) {
	answers := []corpus.Answer{none, yes, no, rejectedAt(1)}
	for _, declared := range []corpus.Answer{none, no, rejectedAt(1)} {
		for _, actual := range answers {
			onRecord := declared.Admits(actual) || !declared.Exists() && yes.Admits(actual)
			if outcome := Judge(yes, declared, actual, false); outcome.IsFinding() == onRecord {
				t.Errorf("declared %s, actual %s: %s", declared, actual, outcome)
			}
		}
	}
	if !Outcome("from a later release").IsFinding() {
		t.Error("an unknown outcome passes")
	}
}

func TestOnlyAnOracleIsExcusedByTheRecord(t *testing.T) {
	c, reply := &corpus.Case{Expected: yes, Declared: no}, Reply{Answer: no}
	oracle, subject := Implementation{Oracle: Zlob}, Implementation{}
	if got := oracle.Judge(c, reply).Outcome; got != Known {
		t.Errorf("the oracle: %s", got)
	}
	if got := subject.Judge(c, reply).Outcome; got != Undeclared {
		t.Errorf("the subject: %s", got)
	}
}

func TestAReplyThatIsNoAnswerNeverPasses(t *testing.T) {
	c := &corpus.Case{Question: corpus.Question{Kind: corpus.Matcher}, Expected: no}
	says := func(r Reply) Adapter { return Func(func(*corpus.Question) Reply { return r }) }
	for reason, adapter := range map[string]Adapter{
		"the adapter gave no answer": says(Reply{}),
		"broken":                     says(Reply{Answer: no, Err: errors.New("broken")}),
		"unsupported: later":         says(Reply{Answer: no, Unsupported: "later"}),
		"panic: oops":                Func(func(*corpus.Question) Reply { panic("oops") }),

		"[] is no answer to a question of kind matcher": says(Reply{Answer: paths()}),
		"the adapter gave 0 replies to 1 questions":     mute{},
	} {
		got := new(Implementation).Judge(c, Ask(t.Context(), adapter, []*corpus.Question{&c.Question})[0])
		if got.Reason != reason || got.Actual.Exists() || got.Outcome != Error && got.Outcome != NotJudged {
			t.Errorf("%s: got %+v", reason, got)
		}
	}
}
