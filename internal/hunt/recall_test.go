package hunt

import (
	"path/filepath"
	"slices"
	"testing"

	"github.com/globoracle/globoracle/corpus"
	"github.com/globoracle/globoracle/internal/evidence/known"
	"github.com/globoracle/globoracle/internal/evidence/record"
	"github.com/globoracle/globoracle/internal/report"
	"github.com/globoracle/globoracle/internal/testing/planted"
	"github.com/globoracle/globoracle/oracles"
)

const recallCases = 50_000

func against(oracle *oracles.Implementation, seed uint64, faults ...planted.Fault) Config {
	return Config{Subject: planted.Subject(faults...), Oracles: []*oracles.Implementation{oracle}, Seed: seed, Cases: recallCases}
}

// BenchmarkRecall plants each fault alone, and says how many a hunt finds, and in how many groups.
func BenchmarkRecall(b *testing.B) {
	git := gitOracle(b)
	for _, half := range []struct {
		name   string
		faults []planted.Fault
	}{{"early", planted.Early()}, {"late", planted.Late()}} {
		b.Run(half.name, func(b *testing.B) {
			var hunts, found, groups float64
			for seed := uint64(1); b.Loop(); seed++ {
				for _, fault := range half.faults {
					n := len(run(b, against(git, seed, fault)).newFaults())
					if hunts, found, groups = hunts+1, found+float64(min(n, 1)), groups+float64(n); n != 1 {
						b.Logf("seed %d: %d groups for: %s", seed, n, fault)
					}
				}
			}
			b.ReportMetric(100*found/hunts, "%-found")
			b.ReportMetric(groups/found, "groups/fault")
		})
	}
	b.Run("sound", func(b *testing.B) {
		for seed := uint64(1); b.Loop(); seed++ {
			if faults := run(b, against(git, seed)).newFaults(); len(faults) > 0 {
				b.Fatalf("the sound matcher differs on %s", describeQuestion(faults[0].question))
			}
		}
		b.ReportMetric(0, "groups")
	})
}

// accepting returns a known file with what one hunt finds of some faults.
func accepting(tb testing.TB, git *oracles.Implementation, faults []planted.Fault) *known.File {
	tb.Helper()
	file, err := known.Read(filepath.Join(tb.TempDir(), "known.jsonl"), true)
	if err != nil {
		tb.Fatal(err)
	}
	config := against(git, 1, faults...)
	config.Known, config.UpdateKnown = file, true
	if status := run(tb, config).Report(new(record.Topic)).Conclude(); status != report.Clean {
		tb.Fatalf("the update ends with status %d", status)
	}
	if file, err = known.Read(file.Path(), false); err != nil {
		tb.Fatal(err)
	}
	return file
}

func passes(tb testing.TB, file *known.File, config Config) bool {
	tb.Helper()
	config.Known = file
	h := run(tb, config)
	for _, f := range h.newFaults() {
		if config.Seed > 1 {
			tb.Logf("seed %d: new is %s", config.Seed, describeQuestion(f.question))
		}
	}
	return h.Report(new(record.Topic)).Conclude() == report.Clean
}

// BenchmarkKnown accepts four faults. It says how many of ten other seeds then
// pass, and how many of the further faults fail the run. Each iteration takes the next four.
func BenchmarkKnown(b *testing.B) {
	git, all := gitOracle(b), slices.Concat(planted.Early(), planted.Late())
	var green, red, rounds float64
	for ; b.Loop(); rounds++ {
		all = slices.Concat(all[4:], all[:4])
		accepted, further := slices.Clip(all[len(all)-4:]), all[:len(all)-4]
		file := accepting(b, git, accepted)
		for seed := range uint64(10) {
			if passes(b, file, against(git, 2+seed, accepted...)) {
				green++
			}
		}
		for _, fault := range further {
			if passes(b, file, against(git, 1, append(accepted, fault)...)) {
				b.Logf("hidden: %s", fault)
			} else {
				red += 100 / float64(len(further))
			}
		}
	}
	b.ReportMetric(green/rounds, "of-10-seeds-pass")
	b.ReportMetric(red/rounds, "%-further-fail")
}

func TestGreenUntilSomethingIsNew(t *testing.T) {
	if testing.Short() {
		t.Skip("the other tests run the same code")
	}
	git, faults := gitOracle(t), planted.Early()
	file := accepting(t, git, faults[:4])
	if got := len(file.Faults("planted")); got != 4 {
		t.Errorf("%d faults were accepted, want 4", got)
	}
	if !passes(t, file, against(git, 2, faults[:4]...)) || passes(t, file, against(git, 1, faults[:5]...)) {
		t.Error("another seed must pass, and a further fault must not")
	}
}

func TestManyFaultsAreToldApart(t *testing.T) {
	if testing.Short() {
		t.Skip("the other tests run the same code")
	}
	faults := planted.Early()[6:]
	found := run(t, against(gitOracle(t), 1, faults...)).newFaults()
	for _, one := range faults {
		if !slices.ContainsFunc(found, func(f *fault) bool {
			return !f.oracle.Answer.Admits(planted.Subject(one).Adapter.Ask(t.Context(), []*corpus.Question{f.question})[0].Answer)
		}) {
			t.Errorf("no group shows that %s", one)
		}
	}
	if 4*len(found) > 5*len(faults) {
		t.Errorf("%d faults came as %d groups", len(faults), len(found))
	}
}
