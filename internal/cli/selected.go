package cli

import (
	"github.com/urfave/cli/v2"

	"github.com/globoracle/globoracle/corpus"
	"github.com/globoracle/globoracle/internal/report"
	"github.com/globoracle/globoracle/oracles"
)

// selectedCorpus is the operands' corpus, with the cases that selectionFlags choose.
type selectedCorpus struct {
	*corpus.Corpus
	selection report.Selection
	cases     []*corpus.Case
}

func loadSelected(c *cli.Context) (in selectedCorpus, err error) {
	if in.selection, err = selection(c); err != nil {
		return in, err
	}
	if in.Corpus, err = loadCorpus(c); err != nil {
		return in, err
	}
	in.cases, err = in.selection.Apply(in.Cases)
	return in, err
}

func (in selectedCorpus) report(command string, table *oracles.Table) *report.Report {
	r := report.New(command, in.Corpus, false)
	r.Selection = in.selection
	r.SetTable(table)
	return r
}
