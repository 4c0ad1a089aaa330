package syntax

import (
	"fmt"
	"slices"
)

// dimension is one way in which a question can be large. Its marks lie between
// the round numbers at which programs have their limits.
type dimension struct {
	wording string
	marks   []int
}

var (
	ruleCount  = dimension{"over %d rules", []int{6, 45, 180, 700}}
	fileCount  = dimension{"over %d nested files", []int{3, 12}}
	ruleLength = dimension{"rule over %d bytes", []int{24, 180, 700, 3000, 24000}}
	pathDepth  = dimension{"path over %d deep", []int{6, 24, 90}}
	nameLength = dimension{"name over %d bytes", []int{12, 180}}
	pathLength = dimension{"path over %d bytes", []int{180, 700}}
)

// sizeNames has first those that entail others: many files need a deep path, and a long rule long names.
func sizeNames() (names []string) {
	for _, d := range []dimension{ruleCount, fileCount, ruleLength, pathDepth, nameLength, pathLength} {
		for _, mark := range slices.Backward(d.marks) {
			names = append(names, fmt.Sprintf(d.wording, mark))
		}
	}
	return names
}

func (s *Shape) measure(d dimension, size int) {
	for i := 0; i < len(d.marks) && size > d.marks[i]; i++ {
		s.mark(true, fmt.Sprintf(d.wording, d.marks[i]))
	}
}
