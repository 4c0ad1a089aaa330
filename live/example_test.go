package live_test

import (
	"context"
	"fmt"
	"log"
	"testing"

	"github.com/globoracle/globoracle/corpus"
	"github.com/globoracle/globoracle/live"
	"github.com/globoracle/globoracle/oracles"
)

func TestMain(m *testing.M) {
	live.Serve()
	m.Run()
}

func ExampleOpen() {
	ctx := context.Background()
	opened, end, err := live.Open(ctx, live.Options{Subjects: []string{"go-git"}})
	if err != nil {
		log.Fatal(err)
	}
	defer end()

	question := corpus.Question{Kind: corpus.Ignore, IgnoreRules: []string{"*.o"}, Path: "src/a.o"}
	table, _ := oracles.Coordinator{}.Run(ctx, []*corpus.Case{{Question: question, Expected: corpus.Verdict(true)}}, opened)
	fmt.Println(table.At(0, 0).Outcome)
	// Output: agree
}
