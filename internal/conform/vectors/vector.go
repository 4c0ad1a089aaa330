package vectors

import (
	"bytes"
	"errors"
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"github.com/globoracle/globoracle/internal/base/text"
)

const (
	sealKey   = "seal_key.txt"
	publicKey = "public_key.txt"
)

func documentExtensions() []string { return []string{".json", ".jsonl"} }

// vector is a document with its expectation. Its file names are relative to the suite.
type vector struct {
	stem    string // NN-name, with its folder
	name    string // the document, or failing that the file that stands for the vector
	key     string
	expect  expectation
	invalid error // why it cannot be run
}

func (v *vector) ledger() string {
	if v.expect.Ledger == "" {
		return ""
	}
	return v.beside(v.expect.Ledger)
}

// beside returns the suite's name for a path that is relative to the expectation.
func (v *vector) beside(path string) string { return filepath.Join(filepath.Dir(v.stem), path) }

func (s *Suite) readVector(stem string) *vector {
	v := &vector{stem: stem, name: stem + expectationSuffix}
	data, err := s.read(v.name, maxMetadata)
	if err == nil {
		v.expect, err = parseExpectation(v.name, data)
	}
	unpaired := s.findDocument(v)
	if v.invalid = err; err != nil {
		return v
	}
	if err = unpaired; err == nil {
		err = s.readInputs(v)
	}
	if err != nil {
		v.invalid = fmt.Errorf("%s%s: %w", stem, expectationSuffix, err)
	}
	return v
}

// findDocument names the vector after the document beside its expectation.
func (s *Suite) findDocument(v *vector) error {
	var beside []string
	for _, extension := range documentExtensions() {
		if name := v.stem + extension; s.exists(name) {
			beside = append(beside, name)
		}
	}
	if len(beside) == 0 {
		return fmt.Errorf("there is no %s.json or %[1]s.jsonl beside it", v.stem)
	}
	v.name = beside[0]
	switch named := v.expect.Vector; {
	case named == "" && v.name == v.ledger():
		v.name = beside[len(beside)-1]
	case named != "" && slices.Contains(beside, v.beside(named)):
		v.name = v.beside(named)
	case named != "":
		return fmt.Errorf(`"vector" is %q, and the document beside it is %s`, text.Clip(named, 200), v.name)
	}
	return nil
}

// readInputs shows that every file which the verifier will be given is there,
// so that a missing one is never taken for a refusal.
func (s *Suite) readInputs(v *vector) error {
	document, err := s.read(v.name, maxDocument)
	if err != nil {
		return err
	}
	var ledger []byte
	if v.ledger() != "" {
		if ledger, err = s.read(v.ledger(), maxDocument); err != nil {
			return fmt.Errorf("reading its ledger: %w", err)
		}
	}
	if v.expect.NeedsKey {
		if err := s.findKey(v); err != nil {
			return err
		}
	}
	if v.expect.LedgerReject != nil {
		return requireTokens(v.expect.tokens(), v.ledger(), ledger)
	}
	return requireTokens(v.expect.tokens(), v.name, document)
}

func requireTokens(tokens []string, name string, content []byte) error {
	for _, token := range tokens {
		if !bytes.Contains(content, []byte(token)) {
			return fmt.Errorf("the token %q does not occur in %s; a vector may not demand a verifier's own words", text.Clip(token, 80), name)
		}
	}
	return nil
}

// findKey chooses the key file. Where a folder has both, the public key is for signatures.
func (s *Suite) findKey(v *vector) error {
	names, subject := []string{v.beside(sealKey), v.beside(publicKey)}, filepath.Base(v.stem)
	if v.expect.Check != nil {
		subject = *v.expect.Check
	}
	if strings.Contains(subject, "sign") {
		slices.Reverse(names)
	}
	i := slices.IndexFunc(names, s.exists)
	if i < 0 {
		return errors.New(`"needs_key" is true, and there is no ` + sealKey + " or " + publicKey + " beside it")
	}
	v.key = names[i]
	_, err := s.read(v.key, maxDocument)
	return err
}
