package stored

import (
	"cmp"
	"errors"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"

	"github.com/globoracle/globoracle/internal/base/jsonfile"
	"github.com/globoracle/globoracle/internal/report"
)

// list holds millions of results in little memory: most differ from some
// earlier one only in their line and id.
type list struct {
	entries []entry
	shared  map[report.Gist]*report.Result
}

type entry struct {
	line int
	id   string
	rest *report.Result
}

// UnmarshalJSONFrom takes the results one by one.
func (l *list) UnmarshalJSONFrom(decoder *jsontext.Decoder) error {
	if token, err := decoder.ReadToken(); err != nil || token.Kind() != '[' {
		return cmp.Or(err, errors.New("it must be a list"))
	}
	l.shared = map[report.Gist]*report.Result{}
	for decoder.PeekKind() != ']' {
		r := new(report.Result)
		if err := json.UnmarshalDecode(decoder, r); err != nil {
			return err
		}
		if err := l.add(r); err != nil {
			return err
		}
	}
	_, err := decoder.ReadToken()
	return err
}

func (l *list) add(r *report.Result) error {
	if r.Outcome == "" {
		return errors.New(`the result has no "outcome"`)
	}
	if err := compact(&r.Expected, &r.Declared, &r.Actual, &r.Question); err != nil {
		return err
	}
	e := entry{r.Line, r.ID, l.share(r)}
	if n := len(l.entries); n > 0 && l.entries[n-1].id == e.id {
		e.id = l.entries[n-1].id // one copy for all of a case's results
	}
	l.entries = append(l.entries, e)
	return nil
}

func (l *list) share(r *report.Result) *report.Result {
	if !r.Bare() {
		return r
	}
	gist := r.Gist()
	if earlier := l.shared[gist]; earlier != nil {
		return earlier
	}
	l.shared[gist] = r
	return r
}

// compact undoes what a tool such as jq did to the spelling of values.
func compact(values ...*jsontext.Value) error {
	for _, value := range values {
		if kind := value.Kind(); kind == '[' || kind == '{' || kind == '"' {
			if err := cmp.Or(jsonfile.CheckDepth(*value), value.Format()); err != nil {
				return err
			}
		}
	}
	return nil
}

func (l *list) all(yield func(report.Result) bool) {
	for _, e := range l.entries {
		r := *e.rest
		if r.Line, r.ID = e.line, e.id; !yield(r) {
			return
		}
	}
}
