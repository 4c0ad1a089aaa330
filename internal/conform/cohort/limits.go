package cohort

import "fmt"

// Limits bound what admission reads.
type Limits struct {
	Manifests    int64
	Cases        int64
	SourceTotal  int64 // bytes of all sources' texts
	FixtureTotal int64 // bytes of all case files
	ManifestSize int64
	FixtureSize  int64
}

// DefaultLimits returns the limits that hold unless a flag changes them.
func DefaultLimits() Limits {
	return Limits{Manifests: 16, Cases: 64, SourceTotal: 64 << 10, FixtureTotal: 256 << 10, ManifestSize: 64 << 10, FixtureSize: 16 << 10}
}

// The flags that change Limits, which a refusal names.
const (
	FlagManifests    = "max-manifests"
	FlagCases        = "max-cases"
	FlagSourceTotal  = "max-source-total"
	FlagFixtureTotal = "max-fixture-total"
	FlagManifestSize = "max-manifest-size"
	FlagFixtureSize  = "max-fixture-size"
)

func (a *admission) checkSizes() {
	var cases, fixtureBytes int64
	for _, f := range a.folders {
		if f.manifest != nil {
			a.checkManifestSize(f.manifest)
		}
		for _, c := range f.cases {
			a.checkLimit(c.path, "the case file", c.size, a.limits.FixtureSize, "bytes", FlagFixtureSize)
			cases, fixtureBytes = cases+1, fixtureBytes+c.size
		}
	}
	a.checkTotal(int64(len(a.folders)), a.limits.Manifests, "manifests", FlagManifests)
	a.checkTotal(cases, a.limits.Cases, "cases", FlagCases)
	a.checkTotal(fixtureBytes, a.limits.FixtureTotal, "bytes of case files", FlagFixtureTotal)
}

func (a *admission) checkManifestSize(f *file) {
	a.checkLimit(f.path, "the manifest", f.size, a.limits.ManifestSize, "bytes", FlagManifestSize)
}

func (a *admission) checkTotal(n, limit int64, unit, flag string) {
	a.checkLimit(a.dir, "the cohort", n, limit, unit, flag)
}

func (a *admission) checkLimit(path, what string, n, limit int64, unit, flag string) {
	if n > limit {
		a.refuse(CheckLimits, path, 0, fmt.Sprintf("%s has %d %s, and the limit is %d; --%s raises it", what, n, unit, limit, flag))
	}
}
