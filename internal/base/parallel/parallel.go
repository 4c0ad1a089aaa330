// Package parallel runs independent tasks side by side, within the user's limit.
package parallel

import (
	"cmp"
	"runtime"

	"golang.org/x/sync/errgroup"
)

// Group runs tasks that return no error, so that none stops the others.
type Group struct{ tasks errgroup.Group }

// New returns a group that runs so many tasks at once; zero means one per processor.
func New(jobs int) *Group {
	g := new(Group)
	g.tasks.SetLimit(cmp.Or(jobs, runtime.GOMAXPROCS(0)))
	return g
}

// Go starts a task, as soon as there is room for it.
func (g *Group) Go(task func()) {
	g.tasks.Go(func() error {
		task()
		return nil
	})
}

// Wait returns when every task has ended.
func (g *Group) Wait() { _ = g.tasks.Wait() }

// Each runs work on every item, and waits for all.
func Each[T any](jobs int, items []T, work func(int, T)) {
	g := New(jobs)
	for i, item := range items {
		g.Go(func() { work(i, item) })
	}
	g.Wait()
}
