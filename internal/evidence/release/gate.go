package release

import (
	"fmt"
	"path/filepath"
	"slices"

	"github.com/globoracle/globoracle/corpus"
	"github.com/globoracle/globoracle/internal/base/text"
	"github.com/globoracle/globoracle/internal/report"
	"github.com/globoracle/globoracle/oracles"
)

// The gate's checks, which follow those of validation in this order.
const (
	checkNamePins      corpus.Check = "pins"
	checkNameIsolation corpus.Check = "isolation"
	checkNameCoverage  corpus.Check = "coverage"
	checkNameInventory corpus.Check = "inventory"
)

// Options describe one run of the gate.
type Options struct {
	Paths     []string // of the corpus, as the user gave them
	Inventory string
	Oracles   []oracles.Oracle // that it may name
	Waived    []string         // the ids of the cases that may change or go
	Update    bool
	Version   string // of this program, for the evidence
}

// Gate holds one corpus to one inventory.
type Gate struct {
	options Options
	corpus  *corpus.Corpus
	file    *inventoryFile
}

// New reads the inventory, so that a bad one is refused before any oracle starts.
func New(loaded *corpus.Corpus, options Options) (*Gate, error) {
	if corpus.IsTopicFile(filepath.Base(options.Inventory)) {
		return nil, fmt.Errorf("%s would be taken for part of a corpus; an inventory is a .json file", options.Inventory)
	}
	if err := checkNames(loaded.Files, options.Paths); err != nil {
		return nil, err
	}
	file, err := readInventory(options)
	if err != nil {
		return nil, err
	}
	return &Gate{options, loaded, file}, nil
}

// checkNames refuses files that the loader could tell apart only by their paths,
// which would tie the inventory to where the corpus lies.
func checkNames(files []corpus.File, paths []string) error {
	for _, file := range files {
		namedFrom := func(path string) bool { return filepath.Join(path, file.Name) == filepath.Clean(file.Path) }
		if file.Path != "" && file.Name != filepath.Base(file.Path) && !slices.ContainsFunc(paths, namedFrom) {
			return fmt.Errorf("%s has the same name as a file under another PATH; give the folder that holds both, or gate each with its own inventory", file.Path)
		}
	}
	return nil
}

// updateCommand returns the command line that writes the inventory.
func (o Options) updateCommand() string {
	args := []string{"globoracle", "release"}
	for _, path := range o.Paths {
		if path != "-" {
			path = text.Operand(path)
		}
		args = append(args, path)
	}
	return text.Command(append(args, "--inventory", o.Inventory, "--update")...)
}

// Judge makes the report from the results for the whole corpus, to which more
// may add checks. With Update, it writes the inventory if all else passes.
func (g *Gate) Judge(table *oracles.Table, more ...func(*report.Report)) (*report.Report, error) {
	r := report.New("release", g.corpus, false)
	r.SetTable(table)
	checkPins(r, table.Implementations)
	checkIsolation(r, table.Implementations)
	checkCoverage(r, table)
	r.AddCapabilityCheck()
	for _, add := range more {
		add(r)
	}
	found := evidence{Version: g.options.Version, Inventory: g.options.Inventory}
	switch {
	case g.options.Update && r.Conclude() != report.Clean:
		r.AddCheck(checkNameInventory, failure("%s was not written, as --update needs a run that passes in all else", g.file.path))
	case !identifiable(g.corpus):
		skipCheck(r, checkNameInventory, "a record is damaged or has no sound id")
	default:
		if err := g.takeStock(r, takeCensus(table), &found); err != nil {
			return nil, err
		}
	}
	found.addTo(r, g.file.data)
	return r, nil
}

// identifiable reports whether every case has its terms and an id of its own.
func identifiable(c *corpus.Corpus) bool {
	return !slices.ContainsFunc(c.Cases, func(c *corpus.Case) bool { return c.Damaged || c.ID == "" }) &&
		!slices.ContainsFunc(c.Problems, func(p corpus.Problem) bool { return p.Check == corpus.CheckID })
}

func (g *Gate) takeStock(r *report.Report, now census, found *evidence) error {
	platform := r.Host.Platform
	before, listed := g.file.Platforms[platform]
	if listed {
		found.Cases, found.Counts = compareCases(before, now, g.corpus.Cases), compareCounts(before, now)
	}
	switch {
	case listed && len(found.Cases)+len(found.Counts) == 0:
		r.AddCheck(checkNameInventory)
	case g.options.Update:
		if err := g.file.replace(platform, now); err != nil {
			return fmt.Errorf("writing the inventory %s: %w", g.file.path, err)
		}
		found.Written = true
		r.AddCheck(checkNameInventory)
		r.Sections = append(r.Sections, found.changesSection("Written", g.writtenText(r)...))
	case !listed:
		r.AddCheck(checkNameInventory, failure("%s has nothing for the platform %s; to add it: %s", g.file.path, platform, g.options.updateCommand()))
	default:
		r.AddCheck(checkNameInventory, found.problems(g.options.Waived)...)
		r.Sections = append(r.Sections, found.changesSection("What moved", "If all of it is meant: "+g.options.updateCommand()))
	}
	return nil
}

func (g *Gate) writtenText(r *report.Report) []string {
	lines := []string{fmt.Sprintf("%s now lists %s for %s.", g.file.path, text.Count(r.Corpus.Cases, "case"), r.Host.Platform)}
	for _, other := range sortedKeys(g.file.Platforms) {
		if other != r.Host.Platform {
			lines = append(lines, fmt.Sprintf("Its part for %s is as it was; update that on a %[1]s host.", other))
		}
	}
	return lines
}
