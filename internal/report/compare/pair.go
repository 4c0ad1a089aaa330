package compare

import (
	"cmp"
	"iter"
	"slices"
	"strings"

	"github.com/globoracle/globoracle/internal/report"
)

// successors maps the old report's implementations to the new one's: by name, or
// else NAME@A to NAME@B where that leaves no choice.
func successors(before, after []report.Implementation) map[string]string {
	unmatched := func(these, others []report.Implementation) map[string][]string {
		byFamily := map[string][]string{}
		for _, m := range these {
			if !slices.ContainsFunc(others, func(other report.Implementation) bool { return other.Name == m.Name }) {
				family, _, _ := strings.Cut(m.Name, "@")
				byFamily[family] = append(byFamily[family], m.Name)
			}
		}
		return byFamily
	}
	renamed, added := map[string]string{}, unmatched(after, before)
	for family, gone := range unmatched(before, after) {
		if len(gone) == 1 && len(added[family]) == 1 {
			renamed[gone[0]] = added[family][0]
		}
	}
	return renamed
}

// numbered is a result with its position in its report.
type numbered struct {
	report.Result
	at int
}

type key struct{ implementation, file, id, vector string }

// waiting holds results whose partner has not come yet. A damaged corpus may repeat an id.
type waiting map[key][]*numbered

func (w waiting) take(k key) *numbered {
	queue := w[k]
	if len(queue) == 0 {
		return nil
	}
	if w[k] = queue[1:]; len(queue) == 1 {
		delete(w, k)
	}
	return queue[0]
}

func (w waiting) inOrder() []*numbered {
	var all []*numbered
	for _, queue := range w {
		all = append(all, queue...)
	}
	slices.SortFunc(all, func(a, b *numbered) int { return a.at - b.at })
	return all
}

// pair calls visit with each case's old and new result, of which one may be nil.
// It reads both reports in step, so it holds only as much as they have drifted apart.
func pair(before, after iter.Seq[report.Result], renamed map[string]string, visit func(was, now *numbered)) {
	next, stop := iter.Pull(before)
	defer stop()
	olds, news, read := waiting{}, waiting{}, 0
	readOld := func() bool {
		result, ok := next()
		if ok {
			result.Implementation = cmp.Or(renamed[result.Implementation], result.Implementation)
			was := &numbered{result, read}
			if now := meet(was, olds, news); now != nil {
				visit(was, now)
			}
			read++
		}
		return ok
	}
	at := 0
	for result := range after {
		readOld()
		now := &numbered{result, at}
		if was := meet(now, news, olds); was != nil {
			visit(was, now)
		}
		at++
	}
	for more := true; more; {
		more = readOld()
	}
	pairMoved(olds.inOrder(), news.inOrder(), visit)
}

// meet returns r's partner from the other side, or leaves r to wait on its own.
func meet(r *numbered, own, other waiting) *numbered {
	k := key{r.Implementation, r.File, r.ID, r.Vector}
	partner := other.take(k)
	if partner == nil {
		own[k] = append(own[k], r)
	}
	return partner
}

// pairMoved finds the cases that are now in another file.
func pairMoved(olds, news []*numbered, visit func(was, now *numbered)) {
	anyFile := func(r *numbered) key { return key{implementation: r.Implementation, id: r.ID, vector: r.Vector} }
	left := waiting{}
	for _, was := range olds {
		left[anyFile(was)] = append(left[anyFile(was)], was)
	}
	for _, now := range news {
		visit(left.take(anyFile(now)), now)
	}
	for _, was := range left.inOrder() {
		visit(was, nil)
	}
}
