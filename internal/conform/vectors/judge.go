package vectors

import (
	"fmt"
	"slices"

	"github.com/globoracle/globoracle/internal/report"
	"github.com/globoracle/globoracle/oracles"
)

// longestQuote bounds each piece of a verifier's text in a result.
const longestQuote = 600

// score is a vector's outcome with what it rests on.
type score struct {
	outcome oracles.Outcome
	detail  string
}

// judge scores a reply to a vector in dir. gaps holds the checks that the
// verifier declares conditional, each with its reason.
func judge(dir string, v *vector, r reply, gaps map[string]string) score {
	switch e := v.expect; {
	case e.Check != nil:
		return judgeCheck(e, r, gaps)
	case e.beforeChecks():
		return judgeRejection(e, r, withoutPaths(r.stderr, dir, v))
	default:
		return judgeAcceptance(e, r)
	}
}

func judgeCheck(e expectation, r reply, gaps map[string]string) score {
	if r.verdict == nil {
		return missed(oracles.WrongCheck, e, r)
	}
	id := *e.Check
	if failed := r.verdict.first(report.CheckFail); failed != nil && failed.Name == id {
		return score{oracles.Pass, r.String()}
	}
	printed := r.verdict.find(func(c printedCheck) bool { return c.Name == id })
	judged := r.verdict.find(func(c printedCheck) bool { return c.Name == id && c.Status != report.CheckSkip })
	switch why, declared := gaps[id]; {
	case printed != nil && judged == nil:
		return score{oracles.NotJudged, fmt.Sprintf("the verifier skipped %s", printed)}
	case printed == nil && declared:
		return score{oracles.NotJudged, fmt.Sprintf("the verifier did not print %q, a declared gap: %s", id, why)}
	}
	s := missed(oracles.WrongCheck, e, r)
	if r.accepted() {
		s.outcome = oracles.WrongOK
	}
	if printed == nil {
		s.detail += fmt.Sprintf("\nit did not print %q; a gap counts only if the registry declares it for the name given with --implementation", id)
	}
	return s
}

func judgeRejection(e expectation, r reply, reason string) score {
	tokens := e.tokens()
	switch {
	case r.accepted():
		return missed(oracles.WrongOK, e, r)
	case r.verdict != nil:
		return missed(oracles.WrongCheck, e, r)
	case len(tokens) == 0 && !statesAnything(reason):
		return score{oracles.WrongReason, fmt.Sprintf("expected a reason, file names aside; the verifier %s", r)}
	case len(tokens) > 0 && !slices.ContainsFunc(tokens, func(token string) bool { return namesToken(reason, token) }):
		return score{oracles.WrongReason, fmt.Sprintf("expected a reason that names one of %q, file names aside; the verifier %s", tokens, r)}
	}
	return score{oracles.Pass, r.String()}
}

func judgeAcceptance(e expectation, r reply) score {
	switch {
	case !r.accepted():
		return missed(oracles.WrongRefusal, e, r)
	case r.verdict.first(report.CheckPass) == nil && r.verdict.first(report.CheckSkip) != nil:
		return score{oracles.NotJudged, "the verifier skipped every check"}
	}
	return score{oracles.Pass, r.String()}
}

func missed(outcome oracles.Outcome, e expectation, r reply) score {
	return score{outcome, fmt.Sprintf("expected %s; the verifier %s", e.wanted(), r)}
}
