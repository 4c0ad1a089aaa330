package generate

import (
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/globoracle/globoracle/corpus"
	"github.com/globoracle/globoracle/internal/hunt/syntax"
	"github.com/globoracle/globoracle/oracles"
)

// draw returns the sets of as many batches as a hunt of 50,000 cases has.
func draw(seed uint64, batches int, next func(*Generator) []Candidate) (all []Candidate) {
	for stream := range uint64(batches) {
		g := New(seed, stream)
		for end := len(all) + 1000; len(all) < end; g.Swarm() {
			all = append(all, next(g)...)
		}
	}
	return all
}

func rules(g *Generator) []Candidate { return g.Ignore(Scope{}) }

func missing(candidates []Candidate) []string {
	var seen syntax.Shape
	for i := range candidates {
		if i == 0 || !candidates[i].SameRules(&candidates[i-1].Question) || candidates[i].Pattern != candidates[i-1].Pattern {
			seen = seen.With(syntax.OfRules(&candidates[i].Question))
		}
		seen = seen.With(syntax.OfCandidate(&candidates[i].Question))
	}
	return syntax.Common.Names(syntax.Common.Shape(syntax.Common.All()...).Without(seen))
}

func TestSeedDecidesAll(t *testing.T) {
	if a := draw(1, 2, rules); !reflect.DeepEqual(a, draw(1, 2, rules)) || reflect.DeepEqual(a[:20], draw(2, 1, rules)[:20]) {
		t.Error("the questions must be the same for one seed, and differ for another")
	}
}

func TestEveryFeatureComesUp(t *testing.T) {
	ofRules := missing(draw(1, 50, rules))
	ofGlobs := missing(draw(1, 20, func(g *Generator) []Candidate {
		return g.Globs(Scope{Kind: Pick(g, corpus.Matcher, corpus.MatchPathsAt), Sometimes: corpus.AllFlags})
	}))
	ranged := missing(draw(1, 2, func(g *Generator) []Candidate {
		return g.Paths(corpus.Question{Kind: corpus.BashGlob, Pattern: g.Glob(Dialect{Braces: true, Ranges: true})})
	}))
	for _, name := range ofRules {
		if slices.Contains(ofGlobs, name) && slices.Contains(ranged, name) {
			t.Errorf("nothing has the feature %q", name)
		}
	}
	for _, name := range []string{"extglob", "nested group", "case folding", "[:upper:]", "dot name", "range", "escape", "astral character"} {
		if slices.Contains(ofGlobs, name) {
			t.Errorf("no glob has the feature %q", name)
		}
	}
}

func TestNearlyAllCanBeLaidOut(t *testing.T) {
	all := draw(3, 10, rules)
	bad := slices.DeleteFunc(slices.Clone(all), func(c Candidate) bool { return c.CheckTree() == nil })
	if len(bad) > len(all)/25 {
		t.Errorf("%d of %d have no tree, such as %s", len(bad), len(all), bad[0].AppendJSON(nil))
	}
}

func TestSwarmsLeaveFeaturesOut(t *testing.T) {
	g, on := New(1, 0), map[[2]bool]int{}
	g.Without([]string{"escape"})
	for range 400 {
		g.Swarm()
		if on[[2]bool{g.On("class"), g.On("*")}]++; g.On("escape") {
			t.Fatal("a feature is on that should be left out")
		}
	}
	for _, pair := range [][2]bool{{false, false}, {false, true}, {true, false}, {true, true}} {
		if on[pair] < 70 {
			t.Errorf("two features are %v in only %d of 400 swarms", pair, on[pair])
		}
	}
}

func TestGapsAreNotDrawn(t *testing.T) {
	gaps := map[string]string{}
	for _, feature := range corpus.Ignore.Features() {
		gaps[feature] = "no"
	}
	for _, c := range draw(1, 8, func(g *Generator) []Candidate { return g.Ignore(Scope{Subject: &oracles.Implementation{Gaps: gaps}}) }) {
		if features := c.Features(); len(features) > 0 {
			t.Fatalf("a question has %v", features)
		}
	}
}

func TestEnumerate(t *testing.T) {
	if got := strings.Join(slices.Collect(Enumerate([]string{"a", "**"}, 2)), " "); got != "a ** aa a** **a ****" {
		t.Errorf("got %s", got)
	}
}
