package git

import (
	"regexp"

	"github.com/globoracle/globoracle/internal/base/child"
)

// linkedRules is what Git says when it passes over a .gitignore that is a link, as it should.
// The name cannot hold "':", so that it never spans the end of another warning.
var linkedRules = regexp.MustCompile(
	`warning: unable to access '(?:[^']|'+[^':])*?'*\.gitignore': Too many levels of symbolic links\n?`)

// longestMessage is where Git cuts a message.
const longestMessage = 4096

// complaints is Git's standard error without the harmless warnings, of which a
// large tree can have enough to push a real one out of a child.Tail.
type complaints struct {
	pending []byte // may be the start of a harmless warning
	tail    child.Tail
}

func (c *complaints) Write(p []byte) (int, error) {
	c.pending = linkedRules.ReplaceAll(append(c.pending, p...), nil)
	if settled := len(c.pending) - longestMessage; settled > 0 {
		_, _ = c.tail.Write(c.pending[:settled]) // a Tail takes all
		c.pending = c.pending[settled:]
	}
	return len(p), nil
}

// String ends the input.
func (c *complaints) String() string {
	_, _ = c.tail.Write(c.pending)
	c.pending = nil
	return c.tail.String()
}
