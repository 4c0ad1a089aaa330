// Package bench holds the benchmarks behind docs/performance.md. They run the
// built program, so each figure is for a whole command.
package bench
