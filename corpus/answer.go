package corpus

import (
	"errors"
	"fmt"
	"slices"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"

	"github.com/globoracle/globoracle/internal/base/jsonfile"
)

// Form is the type of an Answer.
type Form uint8

// The forms. FormNone, the zero value, is the absence of an answer.
const (
	FormNone Form = iota
	FormVerdict
	FormPaths
	FormIndices
	FormRewrite
	FormOutside // an absolute pattern that selects nothing under the root
	FormRejected
)

// Answer is a contract's or an implementation's answer to a question. The zero
// Answer is no answer: it equals nothing, not even false.
type Answer struct {
	form    Form
	verdict bool
	data    *answerData // nil for verdicts, which keeps a million of them small
}

type answerData struct {
	paths     []string
	indices   []int
	rewritten string
	rejection Rejection
}

// Rejection is the refusal of a pattern. In a contract, an absent part may be anything.
type Rejection struct {
	Offset  *int    `json:"offset,omitzero"`
	Message *string `json:"message,omitzero"`
}

func (r Rejection) fields() fieldSet {
	return fErrorOffset.when(r.Offset != nil) | fErrorMessage.when(r.Message != nil)
}

// Verdict answers yes or no. For CompileError, true means that the pattern compiles.
func Verdict(yes bool) Answer { return Answer{form: FormVerdict, verdict: yes} }

// Paths answers with the paths that match.
func Paths(paths []string) Answer { return Answer{form: FormPaths, data: &answerData{paths: paths}} }

// Indices answers with the positions of the paths that match.
func Indices(indices []int) Answer {
	return Answer{form: FormIndices, data: &answerData{indices: indices}}
}

// Rewrite answers an AbsolutePattern question with the relative pattern.
func Rewrite(pattern string) Answer {
	return Answer{form: FormRewrite, data: &answerData{rewritten: pattern}}
}

// Outside answers an AbsolutePattern question with "outside the root".
func Outside() Answer { return Answer{form: FormOutside} }

// Rejected answers any question by refusing its pattern.
func Rejected(r Rejection) Answer { return Answer{form: FormRejected, data: &answerData{rejection: r}} }

// Form returns the answer's type.
func (a Answer) Form() Form { return a.form }

// Exists reports whether there is an answer at all.
func (a Answer) Exists() bool { return a.form != FormNone }

func (a Answer) parts() answerData {
	if a.data == nil {
		return answerData{}
	}
	return *a.data
}

// Paths returns the selection of a FormPaths answer.
func (a Answer) Paths() []string { return a.parts().paths }

// Indices returns the selection of a FormIndices answer.
func (a Answer) Indices() []int { return a.parts().indices }

// Rewritten returns the pattern of a FormRewrite answer.
func (a Answer) Rewritten() string { return a.parts().rewritten }

// Rejection returns the details of a FormRejected answer.
func (a Answer) Rejection() Rejection { return a.parts().rejection }

// Positive returns what a record's "expected" field says of this answer: a
// true verdict, a selection that is not empty, or a rewrite.
func (a Answer) Positive() bool {
	return a.verdict || a.form == FormRewrite || len(a.Paths()) > 0 || len(a.Indices()) > 0
}

// Admits reports whether actual is the answer that a asks for. That is
// equality, except that a rejection may leave its offset or message open.
func (a Answer) Admits(actual Answer) bool {
	if !a.Exists() || a.form != actual.form || a.verdict != actual.verdict {
		return false
	}
	want, got := a.parts(), actual.parts()
	return slices.Equal(want.paths, got.paths) && slices.Equal(want.indices, got.indices) &&
		want.rewritten == got.rewritten &&
		admits(want.rejection.Offset, got.rejection.Offset) && admits(want.rejection.Message, got.rejection.Message)
}

func admits[T comparable](want, got *T) bool { return want == nil || got != nil && *want == *got }

// Fits reports whether a is a possible answer to a question of that kind.
func (a Answer) Fits(kind Kind) bool {
	switch {
	case a.form == FormRejected:
		return true
	case a.form == FormOutside:
		return kind == AbsolutePattern
	case kind == CompileError:
		return a.verdict
	}
	return a.Exists() && a.form == kind.Form()
}

// AppendJSON appends the answer as reports and adapters spell it: a boolean, a
// list, a string, null for "outside the root", or "rejected". It appends
// nothing for no answer.
func (a Answer) AppendJSON(dst []byte) []byte {
	switch a.form {
	case FormVerdict:
		return appendBool(dst, a.verdict)
	case FormPaths:
		return appendList(dst, a.Paths(), appendBytes)
	case FormIndices:
		return appendList(dst, a.Indices(), appendInt)
	case FormRewrite:
		return appendBytes(dst, a.Rewritten())
	case FormOutside:
		return append(dst, "null"...)
	case FormRejected:
		return append(dst, `"rejected"`...)
	}
	return dst
}

func (a Answer) String() string {
	if !a.Exists() {
		return "no answer"
	}
	return string(a.AppendJSON(nil))
}

// ParseAnswer reads a JSON value as the answer to a question of that kind. It
// reverses AppendJSON for everything but a rejection, which has its own key
// wherever it is stored.
func ParseAnswer(kind Kind, data []byte) (Answer, error) {
	answer, err := parseAnswer(kind.Form(), data)
	if err == nil && !answer.Fits(kind) {
		err = fmt.Errorf("%s is no answer to a question of kind %s", jsonfile.Describe(data), kind)
		if kind == CompileError {
			err = errors.New("a compile_error question is answered with true or a rejection")
		}
	}
	if err != nil {
		return Answer{}, err
	}
	return answer, nil
}

func parseAnswer(form Form, value jsontext.Value) (Answer, error) {
	switch kind := value.Kind(); {
	case string(value) == "true", string(value) == "false":
		return Verdict(kind == 't'), nil
	case string(value) == "null":
		return Outside(), nil
	case kind == '"' && form == FormRewrite:
		pattern, err := readBytes(value)
		return Rewrite(pattern), err
	case kind == '[' && form == FormPaths:
		paths, err := readList(value, readBytes)
		return Paths(paths), err
	case kind == '[' && form == FormIndices:
		indices, err := readList(value, readIndex)
		return Indices(indices), err
	}
	return Answer{}, json.Unmarshal(value, new(any))
}
