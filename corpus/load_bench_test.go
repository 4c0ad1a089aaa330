package corpus

import (
	"bytes"
	"fmt"
	"runtime"
	"testing"
)

// BenchmarkLoad reads 100,000 cases: the shipped ones in turn, each under an id
// of its own. kept-B/case is what stays on the heap afterwards.
func BenchmarkLoad(b *testing.B) {
	const size = 100_000
	shipped, err := Shipped()
	if err != nil {
		b.Fatal(err)
	}
	var content []byte
	for i := range size {
		c := *shipped.Cases[i%len(shipped.Cases)]
		c.ID = fmt.Sprintf("%s-%d", c.ID, i)
		content = append(c.AppendJSON(content), '\n')
	}
	b.SetBytes(int64(len(content)))
	b.ReportAllocs()
	before := liveHeap()
	var c *Corpus
	for b.Loop() {
		c = new(Corpus)
		if err := c.Read("a.jsonl", "", bytes.NewReader(content)); err != nil || len(c.Cases) != size || hasError(c.Problems) {
			b.Fatalf("%d cases, %d problems, %v", len(c.Cases), len(c.Problems), err)
		}
	}
	b.ReportMetric(float64(b.Elapsed().Nanoseconds())/float64(b.N*size), "ns/case")
	b.ReportMetric(float64(liveHeap()-before)/size, "kept-B/case")
	runtime.KeepAlive(c)
	runtime.KeepAlive(content)
}

func liveHeap() int64 {
	runtime.GC()
	var stats runtime.MemStats
	runtime.ReadMemStats(&stats)
	return int64(stats.HeapAlloc)
}
