package shrink

import (
	"regexp"
	"testing"

	"github.com/globoracle/globoracle/corpus"
)

func TestGroupsShrinkFromInside(t *testing.T) {
	for _, test := range []struct{ pattern, fails, want string }{
		{"{[a]}", `^\{[^{}]+\}$`, "{a}"},
		{"{{{a},a}}", `^\{(a|\{a\}|\{a,a\}|\{\{a\},a\})\}$`, "{a}"},
		{"a{a,**/a,a}", `^a\{(a,)?\*\*/a(,a)?\}$`, "a{**/a}"},
		{"@(a|**|a)", `^@\((a\|)?\*\*(\|a)?\)$`, "@(**)"},
	} {
		fails := regexp.MustCompile(test.fails)
		job := &Job{
			Method:   Patterns(),
			Question: &corpus.Question{Kind: corpus.Matcher, Pattern: test.pattern, Path: "a"},
			Admits:   func(*corpus.Question) bool { return true }, Page: 48, Symptom: Missed,
		}
		Run(t.Context(), []*Job{job}, func(trials []Trial) (symptoms []Symptom) {
			for _, trial := range trials {
				symptoms = append(symptoms, map[bool]Symptom{true: Missed}[fails.MatchString(trial.Question.Pattern)])
			}
			return symptoms
		})
		if job.Question.Pattern != test.want {
			t.Errorf("%s shrank to %s, want %s", test.pattern, job.Question.Pattern, test.want)
		}
	}
}
