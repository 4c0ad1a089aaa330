package trees

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/globoracle/globoracle/corpus"
	"github.com/globoracle/globoracle/internal/base/child"
	"github.com/globoracle/globoracle/internal/sandbox"
	"github.com/globoracle/globoracle/oracles"
)

const (
	// filesPerPack makes up for a tool's start, and is little enough for a slow one to list within its time.
	filesPerPack = 5000
	// mostSplits bounds the search for the trees that make a pack fail. It is enough to find the first.
	mostSplits = 16
	// packPrefix begins the name of a tree's folder in a pack.
	packPrefix = "t"
)

// packable reports whether a walk means the same to Git as a folder of a larger
// tree. A name with a line end would cost a lister the whole pack.
func packable(q *corpus.Question) bool {
	t := q.Tree
	return t.Start == "" && !t.Worktree && len(q.ExcludeRules)+len(t.GlobalExcludeRules) == 0 &&
		!anyName(t, func(name string) bool { return strings.Contains(name, "\n") })
}

func anyName(t *corpus.Tree, is func(string) bool) bool {
	for _, names := range []map[string]string{t.Files, t.Symlinks} {
		for name := range names {
			if is(name) {
				return true
			}
		}
	}
	return false
}

// packKey is what the trees of a pack have in common. Many tools take only UTF-8, so the other names are kept apart.
type packKey struct{ ignoreCase, oddBytes bool }

// packs sorts questions, by their indices, into those that are asked together.
func packs(questions []*corpus.Question) (all [][]int) {
	open, files := map[packKey]int{}, map[packKey]int{}
	for i, q := range questions {
		if !packable(q) {
			all = append(all, []int{i})
			continue
		}
		key := packKey{q.IgnoreCase, anyName(q.Tree, func(name string) bool { return !utf8.ValidString(name) })}
		if _, isOpen := open[key]; !isOpen || files[key] >= filesPerPack {
			open[key], files[key], all = len(all), 0, append(all, nil)
		}
		all[open[key]] = append(all[open[key]], i)
		files[key] += len(q.Tree.Files)
	}
	return all
}

// comparison is one call of compare.
type comparison struct {
	oracle, subject   oracles.Adapter
	questions         []*corpus.Question
	evidence, answers []oracles.Reply
	box               sandbox.Sandbox
	splits            int
}

// compare lays many trees out once, as the folders of one repository, and has each side list that.
func compare(ctx context.Context, oracle, subject oracles.Adapter, questions []*corpus.Question) (evidence, answers []oracles.Reply) {
	c := comparison{oracle: oracle, subject: subject, questions: questions}
	c.evidence, c.answers = make([]oracles.Reply, len(questions)), make([]oracles.Reply, len(questions))
	defer c.box.Close()
	for _, members := range packs(questions) {
		c.ask(ctx, members)
	}
	return c.evidence, c.answers
}

// ask reports whether the pack was answered as a whole.
func (c *comparison) ask(ctx context.Context, members []int) bool {
	if len(members) == 1 {
		i := members[0]
		c.evidence[i], c.answers[i] = c.askBoth(ctx, c.questions[i])
		return c.evidence[i].Answer.Exists() && c.answers[i].Answer.Exists()
	}
	questions := make([]*corpus.Question, len(members))
	for n, i := range members {
		questions[n] = c.questions[i]
	}
	evidence, answer := c.askBoth(ctx, pack(questions))
	oracleErr, subjectErr := unpack(evidence, members, c.evidence), unpack(answer, members, c.answers)
	if oracleErr == nil && subjectErr == nil {
		return true
	}
	if c.splits++; c.splits <= mostSplits && ctx.Err() == nil {
		c.split(ctx, members, subjectErr)
	}
	return false
}

// split asks the halves of a pack that was not answered. A subject that fails only on
// the whole has a fault that no record can show, which must not pass for agreement.
func (c *comparison) split(ctx context.Context, members []int, subjectErr error) {
	first, second := c.ask(ctx, members[:len(members)/2]), c.ask(ctx, members[len(members)/2:])
	if first && second && subjectErr != nil && !errors.Is(subjectErr, child.ErrTimeout) {
		c.answers[members[0]] = oracles.Reply{Err: fmt.Errorf("%w; it listed each half of them", subjectErr)}
	}
}

func (c *comparison) askBoth(ctx context.Context, q *corpus.Question) (evidence, answer oracles.Reply) {
	site, err := c.box.Lay(q)
	if err != nil {
		return oracles.Reply{Err: err}, oracles.Reply{Err: fmt.Errorf("%w: %w", oracles.ErrNotAsked, err)}
	}
	defer site.Remove()
	placed := []*corpus.Question{site.Placed(q)}
	evidence = oracles.Ask(ctx, c.oracle, placed)[0] // first, as a tool may leave files behind
	return evidence, oracles.Ask(ctx, c.subject, placed)[0]
}

// pack returns one tree that has the given ones as its folders.
func pack(questions []*corpus.Question) *corpus.Question {
	all := New()
	all.Tree.Files = make(map[string]string, min(filesPerPack, len(questions)*len(questions[0].Tree.Files)))
	for n, q := range questions {
		folder := packPrefix + strconv.Itoa(n) + "/"
		copyEntries(all.Tree, q.Tree, func(name string) string { return folder + name })
		all.IgnoreCase = q.IgnoreCase
	}
	return all
}

// unpack gives each member its part of a reply. If there are no parts, it says why, to the members too.
func unpack(reply oracles.Reply, members []int, replies []oracles.Reply) error {
	parts, err := partsOf(reply, len(members))
	if err != nil {
		err = fmt.Errorf("%w one by one, after it failed on %d trees together: %w", oracles.ErrNotAsked, len(members), err)
	}
	for n, i := range members {
		switch {
		case reply.Unsupported != "":
			replies[i] = reply
		case err != nil:
			replies[i] = oracles.Reply{Err: err}
		default:
			replies[i] = oracles.Reply{Answer: corpus.Paths(slices.Clip(parts[n]))}
		}
	}
	return err
}

func partsOf(reply oracles.Reply, count int) ([][]string, error) {
	if reply.Err != nil {
		return nil, reply.Err
	} else if reply.Answer.Form() != corpus.FormPaths {
		return nil, errors.New("it refused them")
	}
	parts := make([][]string, count)
	for _, name := range reply.Answer.Paths() {
		folder, rest, _ := strings.Cut(name, "/")
		number, isOurs := strings.CutPrefix(folder, packPrefix)
		n, err := strconv.Atoi(number)
		if !isOurs || err != nil || n < 0 || n >= count {
			return nil, fmt.Errorf("it listed %.80q, which is in none of them", name)
		}
		parts[n] = append(parts[n], rest)
	}
	return parts, nil
}
