package corpus

import (
	"bytes"
	"fmt"
	"runtime"
	"testing"
)

// BenchmarkLoad reads one file of 100,000 cases. kept-B/case is what stays on
// the heap afterwards.
func BenchmarkLoad(b *testing.B) {
	shipped, err := Shipped()
	if err != nil {
		b.Fatal(err)
	}
	b.Run("shipped", func(b *testing.B) {
		benchmarkLoad(b, func(i int) Case { return *shipped.Cases[i%len(shipped.Cases)] })
	})
	// A hundred .gitignore files of fifty rules, each asked about many paths.
	files := make([][]string, 100)
	for i := range 50 * len(files) {
		files[i/50] = append(files[i/50], fmt.Sprintf("build-%d/*.o", i))
	}
	b.Run("long-rules", func(b *testing.B) {
		benchmarkLoad(b, func(i int) Case {
			q := Question{Kind: Ignore, Pattern: "*.o", Path: fmt.Sprintf("src/%d.c", i), IgnoreRules: files[i%len(files)]}
			return Case{Question: q, ID: "long", Expected: Verdict(false), Source: SourceGit}
		})
	})
}

func benchmarkLoad(b *testing.B, caseAt func(int) Case) {
	const size = 100_000
	var content []byte
	for i := range size {
		c := caseAt(i)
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
