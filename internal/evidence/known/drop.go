package known

import (
	"fmt"
	"maps"
	"slices"

	"github.com/globoracle/globoracle/corpus"
	"github.com/globoracle/globoracle/internal/base/text"
)

// dropGone removes the entries whose case is gone. One whose case only moved to
// another file follows it, even if this run does not ask that case.
func (r *run) dropGone() error {
	// A damaged line may be the very case that seems gone.
	if slices.ContainsFunc(r.corpus.Cases, func(c *corpus.Case) bool { return c.Damaged }) {
		return nil
	}
	gone, byID, followed := r.gone(), map[string][]*entry{}, map[*entry]bool{}
	for _, e := range gone {
		byID[e.ID] = append(byID[e.ID], e)
		delete(r.file.entries, e.key())
	}
	for _, c := range r.corpus.Cases {
		for _, e := range byID[c.ID] {
			moved := *e
			if moved.File = c.File; e.asks(c) && r.file.entries[moved.key()] == nil {
				r.file.entries[moved.key()], followed[e] = &moved, true
			}
		}
	}
	if r.file.Prune {
		return nil
	}
	return r.refuseLoss(gone, followed)
}

// refuseLoss takes it for a wrong path when a file's entries would go because the
// file is not there. One whose entries mostly moved was renamed. The shipped
// corpus never loses a case, so there a file of the same name is another file.
func (r *run) refuseLoss(gone []*entry, followed map[*entry]bool) error {
	lost, moved := map[string]int{}, map[string]int{}
	for _, e := range gone {
		if followed[e] {
			moved[e.File]++
		} else {
			lost[e.File]++
		}
	}
	maps.DeleteFunc(lost, func(file string, n int) bool { return !r.shipped && (r.loaded[file] || moved[file] > n) })
	if len(lost) == 0 {
		return nil
	}
	total, why := 0, "which this run did not load"
	for _, n := range lost {
		total += n
	}
	if r.shipped {
		why += ": with no PATH, it took the shipped corpus"
	}
	return fmt.Errorf("%s is unchanged: the update would drop %s for %s, %s\n"+
		"name the corpus that the file is for, or if those cases are gone for good, add --prune-known",
		r.file.path, text.Count(total, "reason"), text.Clip(text.Join(slices.Sorted(maps.Keys(lost))), 200), why)
}
