package ask

import (
	"cmp"

	"github.com/globoracle/globoracle/corpus"
	"github.com/globoracle/globoracle/internal/report"
	"github.com/globoracle/globoracle/oracles"
)

// CheckAnswers fails when an implementation crashes, hangs or does not start.
const CheckAnswers corpus.Check = "answers"

// Report lays the answers side by side. That they differ is no finding.
func (in *Inquiry) Report() *report.Report {
	r := report.Blank("ask")
	r.Host = report.ThisHost()
	r.Attach("ask", in)
	var failures []corpus.Problem
	table := report.Section{Title: "Answers", Columns: []string{"implementation", "version", "role", "answer", "remark"}}
	for _, a := range in.Answers {
		if a.Failed {
			failures = append(failures, corpus.Problem{Severity: corpus.Error, Message: a.Implementation + ": " + a.Reason})
		}
		r.Implementations = append(r.Implementations, report.Describe(a.by))
		table.Rows = append(table.Rows, []string{a.Implementation, cmp.Or(a.Version, "-"), string(a.Role), in.word(a.answer), in.remark(a)})
	}
	r.AddCheck(CheckAnswers, failures...)
	r.Sections = []report.Section{{Title: "Question", Text: report.QuestionFacts(&in.asked.Question)}, table}
	if in.DecidingRule != nil {
		r.Sections = append(r.Sections, report.Section{Title: "Git's deciding rule", Text: []string{cmp.Or(*in.DecidingRule, "no rule matches")}})
	}
	if in.Record == "" {
		in.addGap(r)
	} else {
		r.Sections = append(r.Sections, report.Section{Title: "Corpus line, with the answer of " + in.Oracle, Code: in.Record + "\n"})
	}
	return r
}

// addGap keeps a question that no oracle answered from looking like a success.
func (in *Inquiry) addGap(r *report.Report) {
	r.Sections = append(r.Sections, report.Section{Title: "No corpus line", Text: []string{"No oracle answered, so there is no evidence for one."}})
	if oracle := in.Answers[0]; !oracle.Failed {
		gap := report.NewResult(in.asked, oracle.by, oracles.Result{Outcome: oracles.NotJudged, Reason: oracle.Reason})
		r.SetResults([]report.Result{gap})
	}
}

func (in *Inquiry) word(a corpus.Answer) string {
	words := map[bool]string{true: "match", false: "no match"}
	if in.asked.Kind.HasRules() {
		words = map[bool]string{true: "ignored", false: "not ignored"}
	}
	switch a.Form() {
	case corpus.FormNone:
		return "-"
	case corpus.FormVerdict:
		return words[a.Positive()]
	}
	return "rejected"
}

func (in *Inquiry) remark(a Answer) string {
	switch {
	case a.Failed:
		return "error"
	case a.Differs:
		return "differs from " + in.Oracle
	case a.Rejection.Message != nil:
		return *a.Rejection.Message
	case a.answer.Exists() && a.Role == oracles.RoleOracle && report.Describe(a.by).OffPin():
		return "off its pin, " + a.by.Pin
	}
	return a.Reason
}
