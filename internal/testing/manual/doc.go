// Package manual tests README.md and docs/: it runs the commands that they show,
// and follows their links.
//
// Each "sh" block is run, a page's blocks in order in one copy of the checkout.
// A command that should fail ends with "# exits N". A block that cannot run in a
// test comes after the line "<!-- not run: REASON -->".
package manual
