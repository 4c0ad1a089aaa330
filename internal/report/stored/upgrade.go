package stored

import (
	"fmt"

	"github.com/go-json-experiment/json"

	"github.com/globoracle/globoracle/corpus"
	"github.com/globoracle/globoracle/oracles"
)

// upgrade takes a report from before "unanswered", whose "ok" asked for no answer,
// and holds it to today's rules. So a run that passed on nothing now fails.
func (f *file) upgrade() error {
	r := &f.Report
	if err := verifyOK(r); err != nil { // today's rules rest on the fields set below
		return err
	}
	r.Unanswered = unanswered(r)
	for i, m := range r.Implementations {
		r.Implementations[i].Named = m.Role == oracles.RoleSubject && r.Command == "replay" // it has none by default
	}
	var hunt struct {
		Cases  int `json:"cases"`
		Agreed int `json:"agreed"`
		Hits   int `json:"hits"`
	}
	if r.OK && json.Unmarshal(f.Details["hunt"], &hunt) == nil && 2*(hunt.Agreed+hunt.Hits) < hunt.Cases {
		r.AddCheck("compared", corpus.Problem{Severity: corpus.Error, Message: fmt.Sprintf(
			"only %d of %d cases were compared, which is less than half", hunt.Agreed+hunt.Hits, hunt.Cases)})
	}
	_ = r.Conclude()
	return nil
}
