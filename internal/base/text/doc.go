// Package text words messages for people, and keeps text from a corpus or an
// adapter inert wherever it is shown.
package text
