// Package jsonfile reads JSON and JSON Lines as people save them, strictly and
// within limits, and says what is wrong in words that name the cause. Every
// file reader of the project goes through it.
package jsonfile
