// Package pairing follows cases from one state of a corpus to another, through
// moves, edits and new ids. An id is unique only in its file.
package pairing

// Key is what a case is recognized by. Terms is its terms or a digest of them,
// and is empty where they are not known.
type Key struct{ File, ID, Terms string }

// Pair is one case, then and now. Before is nil for an added case, and After
// for a deleted one.
type Pair[T any] struct{ Before, After *T }

// Match pairs each case at most once. The pairs come in the order of before,
// and then the added cases in the order of after.
func Match[T any](before, after []T, key func(*T) Key) []Pair[T] {
	pairs := make([]Pair[T], len(before))
	for i := range before {
		pairs[i].Before = &before[i]
	}
	taken := map[*T]bool{}
	for _, likeness := range likenesses() {
		free := map[Key][]*T{}
		for i := range after {
			if c := &after[i]; !taken[c] {
				k := likeness(key(c))
				free[k] = append(free[k], c)
			}
		}
		for i, pair := range pairs {
			if pair.After != nil {
				continue
			}
			if k := likeness(key(pair.Before)); len(free[k]) > 0 && (k.ID != "" || k.Terms != "") {
				pairs[i].After, taken[free[k][0]], free[k] = free[k][0], true, free[k][1:]
			}
		}
	}
	for i := range after {
		if !taken[&after[i]] {
			pairs = append(pairs, Pair[T]{After: &after[i]})
		}
	}
	return pairs
}

// likenesses are the parts of a key that may agree, the most telling first.
func likenesses() []func(Key) Key {
	return []func(Key) Key{
		func(k Key) Key { return k },
		func(k Key) Key { return Key{File: k.File, ID: k.ID} },       // edited
		func(k Key) Key { return Key{ID: k.ID, Terms: k.Terms} },     // moved
		func(k Key) Key { return Key{File: k.File, Terms: k.Terms} }, // renamed
		func(k Key) Key { return Key{ID: k.ID} },                     // moved and edited
		func(k Key) Key { return Key{Terms: k.Terms} },               // moved and renamed
	}
}
