package corpus_test

import (
	"fmt"

	"github.com/globoracle/globoracle/corpus"
)

func ExampleParseRecord() {
	c, problems := corpus.ParseRecord([]byte(
		`{"id":"dot","kind":"matcher","pattern":"*","path":".a","expected":false,"oracle_expected":true,"source":"handwritten"}`))
	fmt.Println(c.Expected, c.Declared, problems[0].Check)
	// Output: false true provenance
}

func ExampleCase_AppendJSON() {
	c := corpus.Case{ID: "logs", Source: corpus.Walk.Source(), Expected: corpus.Paths([]string{".gitignore"})}
	c.Kind, c.Tree = corpus.Walk, &corpus.Tree{Files: map[string]string{".gitignore": "*.log\n", "a.log": ""}}
	fmt.Printf("%s\n", c.AppendJSON(nil))
	// Output: {"id":"logs","kind":"walk","files":{".gitignore":"*.log\n","a.log":""},"kept":[".gitignore"],"source":"git_ls_files"}
}

func ExampleEncode() {
	fmt.Println(corpus.Encode("caf\xe9\\*"))
	// Output: caf\xE9\x5C*
}
