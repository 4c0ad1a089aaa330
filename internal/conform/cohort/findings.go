package cohort

import (
	"bytes"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/go-json-experiment/json/jsontext"

	"github.com/globoracle/globoracle/corpus"
	"github.com/globoracle/globoracle/internal/base/jsonfile"
	"github.com/globoracle/globoracle/internal/report"
)

// The checks of admission.
const (
	CheckPaths    corpus.Check = "paths"
	CheckLimits   corpus.Check = "limits"
	CheckManifest corpus.Check = "manifest"
	CheckListing  corpus.Check = "listing"
	CheckHash     corpus.Check = "hash"
	CheckCase     corpus.Check = "case"
	CheckBinding  corpus.Check = "binding"
	CheckWitness  corpus.Check = "witness"
	CheckOracle   corpus.Check = "oracle"
	CheckProperty corpus.Check = "property"
)

func checks() []corpus.Check {
	return []corpus.Check{CheckPaths, CheckLimits, CheckManifest, CheckListing, CheckHash, CheckCase, CheckBinding, CheckWitness, CheckOracle, CheckProperty}
}

// findings is what the checks refused, and which of them did not see every file.
type findings struct {
	problems []corpus.Problem
	partial  []corpus.Check
}

func (f *findings) refuse(check corpus.Check, path string, line int, message string) {
	f.problems = append(f.problems, corpus.Problem{Check: check, Severity: corpus.Error, File: path, Line: line, Message: message})
}

// cutShort notes that some file got no check after this one.
func (f *findings) cutShort(last corpus.Check) {
	all := checks()
	f.partial = append(f.partial, all[slices.Index(all, last)+1:]...)
}

func (f *findings) addTo(r *report.Report) {
	for _, check := range checks() {
		found := slices.DeleteFunc(slices.Clone(f.problems), func(p corpus.Problem) bool { return p.Check != check })
		if len(found) == 0 && slices.Contains(f.partial, check) {
			r.Checks = append(r.Checks, report.Check{Name: check, Status: report.CheckSkip, Detail: "an earlier check kept files from it"})
		} else {
			r.AddCheck(check, found...)
		}
	}
}

// inspection is the checking of one file, whose places are named by key paths
// such as "oracle/tool".
type inspection struct {
	*findings
	file *file
}

func (in inspection) fail(check corpus.Check, key, format string, args ...any) {
	in.refuse(check, in.file.path, lineOf(in.file.data, key), fmt.Sprintf(format, args...))
}

// require refuses a blank value, and reports whether there is one.
func (in inspection) require(check corpus.Check, key, value string) bool {
	if Blank(value) {
		in.fail(check, key, "%q is missing or empty", key)
	}
	return !Blank(value)
}

// decode reads the file strictly. It looks at the schema first, so that a file
// of another format or version is called that.
func (in inspection) decode(check corpus.Check, schema string, into any) bool {
	var members map[string]jsontext.Value
	err := jsonfile.Decode("", in.file.data, &members)
	if err == nil {
		var got string
		if jsonfile.Decode("", members["schema"], &got) != nil {
			got = string(members["schema"])
		}
		err = jsonfile.CheckSchema("", got, schema)
	}
	if err == nil {
		err = jsonfile.Decode("", in.file.data, into)
	}
	if err != nil {
		place, cause, _ := strings.Cut(err.Error(), ": ") // with no name, ":LINE" or nothing
		line, _ := strconv.Atoi(strings.TrimPrefix(place, ":"))
		in.refuse(check, in.file.path, line, cause)
	}
	return err == nil
}

// lineOf returns the line of a key, or of its nearest parent that exists.
func lineOf(data []byte, key string) int {
	data = bytes.TrimPrefix(data, []byte(jsonfile.BOM))
	decoder := jsontext.NewDecoder(bytes.NewReader(data))
	var nearest jsontext.Pointer
	var offset int64
	for _, err := decoder.ReadToken(); err == nil; _, err = decoder.ReadToken() {
		if at := decoder.StackPointer(); len(at) > len(nearest) && at.Contains(jsontext.Pointer("/"+key)) {
			nearest, offset = at, decoder.InputOffset()
		}
	}
	return 1 + bytes.Count(data[:offset], []byte("\n"))
}

// Blank reports whether s shows nothing.
func Blank(s string) bool {
	return !strings.ContainsFunc(s, func(r rune) bool { return unicode.IsGraphic(r) && !unicode.IsSpace(r) })
}
