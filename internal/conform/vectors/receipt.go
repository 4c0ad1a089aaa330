package vectors

import (
	"path/filepath"
	"strings"

	"github.com/globoracle/globoracle/internal/base/jsonfile"
)

// receiptFormat is how Docket knows its sound vectors, which have no expectation file.
const receiptFormat = "docket/receipt/v1"

// addReceipt makes a vector of a file if it is a sound receipt, and reports whether
// it did. A numbered one never is: it may be a faulty one whose expectation is lost.
func (s *Suite) addReceipt(name string) bool {
	stem, isJSON := strings.CutSuffix(name, ".json")
	if !isJSON || numbered.MatchString(filepath.Base(name)) {
		return false
	}
	var members map[string]any
	data, err := readRegular(s.path(name), maxDocument)
	if err != nil || jsonfile.Decode(name, data, &members) != nil || members["format"] != receiptFormat {
		return false
	}
	s.enter(name, data)
	expect := expectation{Accept: new(true), Rule: "a receipt with no expectation is sound"}
	s.vectors = append(s.vectors, &vector{stem: stem, name: name, expect: expect})
	return true
}
