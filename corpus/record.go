package corpus

import (
	"errors"
	"fmt"

	"github.com/go-json-experiment/json/jsontext"

	"github.com/globoracle/globoracle/internal/jsonfile"
	"github.com/globoracle/globoracle/internal/text"
)

// record is a line on its way to being a Case.
type record struct {
	*Case
	present  fieldSet
	unread   fieldSet // present, with a value that could not be read
	problems []Problem

	expected  bool
	selection Answer // from matches or indices
	rewritten string
	rejection Rejection
}

// ParseRecord reads and validates one line. It always returns a case, which is
// Damaged if the problems keep it from being asked.
func ParseRecord(line []byte) (*Case, []Problem) {
	r := record{Case: new(Case)}
	if r.read(line) {
		r.checkShape()
		r.checkText()
		r.checkProvenance()
	}
	for i := range r.problems {
		r.problems[i].ID = r.ID
	}
	return r.Case, r.problems
}

// ParseQuestion reads the JSON object that Question.AppendJSON writes. Members
// that are not part of a question go to other, if it is not nil.
func ParseQuestion(object []byte, other func(key string, value []byte)) (*Question, error) {
	r := record{Case: new(Case)}
	err := walk(object, func(quoted, value jsontext.Value) error {
		if f := fieldByName[string(quoted[1:len(quoted)-1])]; f.has(questionFields) {
			return r.set(f, value)
		}
		key, err := readText(quoted)
		if other != nil {
			other(key, value)
		}
		return err
	})
	if err == nil && r.Kind == "" {
		err = errors.New("it has no kind")
	}
	if err != nil {
		return nil, fmt.Errorf("reading a question: %w", err)
	}
	return &r.Question, nil
}

func (r *record) report(check Check, severity Severity, format string, args ...any) {
	r.problems = append(r.problems, Problem{Check: check, Severity: severity, Message: fmt.Sprintf(format, args...)})
}

// damage reports an error that leaves the question or the contract in doubt.
func (r *record) damage(check Check, format string, args ...any) {
	r.Damaged = true
	r.report(check, Error, format, args...)
}

// read takes the line's members, and reports whether it was one JSON object.
func (r *record) read(line []byte) bool {
	if err := jsonfile.CheckDepth(line); err != nil {
		r.damage(CheckShape, "%v", err)
		return false
	}
	if jsontext.Value(line).Kind() != '{' {
		r.damage(CheckShape, "%s", jsonfile.DiagnoseLine(line, nil))
		return false
	}
	switch err := walk(line, r.member); {
	case errors.Is(err, errTrailing):
		r.damage(CheckShape, "%s", jsonfile.DiagnoseLine(line, nil))
	case err != nil:
		r.damage(CheckShape, "%s", jsonfile.DiagnoseLine(line, err))
		return false
	}
	return true
}

func (r *record) member(quoted, value jsontext.Value) error {
	f, known := fieldByName[string(quoted[1:len(quoted)-1])]
	if !known {
		if f, known = r.unusualKey(quoted); !known {
			return nil
		}
	}
	if r.present.has(f) {
		r.damage(CheckShape, "duplicate key %q", f.name())
		return nil
	}
	r.present |= f
	err := r.set(f, value)
	if err == nil {
		return nil
	}
	r.unread |= f
	check := CheckShape
	if errors.As(err, new(codecError)) {
		check = CheckCodec
	}
	r.Damaged = r.Damaged || !f.has(fID|fNote|fADR|fOracleDefect)
	r.report(check, Error, "%q %v", f.name(), err)
	return nil
}

// unusualKey resolves a key that is spelled with escapes, and reports any other.
func (r *record) unusualKey(quoted jsontext.Value) (fieldSet, bool) {
	key, err := readText(quoted)
	f, known := fieldByName[key]
	switch {
	case err != nil:
		r.damage(CheckShape, "a key %v", err)
	case key == "disputed":
		r.report(CheckProvenance, Error, `"disputed" was replaced by two markers: give the record "adr" (a deliberate policy) or "oracle_defect": true (a defect of the oracle)`)
	case !known:
		// A misspelt field may have been part of the question.
		r.damage(CheckShape, "unknown field %q%s", text.Clip(key, 80), text.Suggest(key, fieldNames))
	}
	return f, known
}

var kinds = Kinds()

func (r *record) set(f fieldSet, value jsontext.Value) (err error) {
	switch f {
	case fID:
		r.ID, err = readText(value)
	case fKind:
		r.Kind, err = readChoice(value, kinds)
	case fPattern:
		r.Pattern, err = readBytes(value)
	case fPath:
		r.Path, err = readBytes(value)
	case fBasePath:
		r.BasePath, err = readBytes(value)
	case fPaths:
		r.Paths, err = readList(value, readBytes)
	case fWindowsPaths:
		r.WindowsPaths, err = readBool(value)
	case fFlags:
		r.Flags, err = readFlags(value)
	case fIgnoreRules:
		r.IgnoreRules, err = readList(value, readText)
	case fNestedRules:
		r.NestedRules, err = readList(value, readNested)
	case fExcludeRules:
		r.ExcludeRules, err = readList(value, readText)
	case fIgnoreCase:
		r.IgnoreCase, err = readBool(value)
	case fCandidateIsDir:
		r.CandidateIsDir, err = readBool(value)
	case fCandidateIsSymlink:
		r.CandidateIsSymlink, err = readBool(value)
	case fMatches:
		r.selection, err = answer(Paths)(readList(value, readBytes))
	case fIndices:
		r.selection, err = answer(Indices)(readList(value, readIndex))
	case fRewritten:
		r.rewritten, err = readBytes(value)
	case fErrorOffset:
		r.rejection.Offset = new(int)
		*r.rejection.Offset, err = readIndex(value)
	case fErrorMessage:
		r.rejection.Message = new(string)
		*r.rejection.Message, err = readText(value)
	case fExpected:
		r.expected, err = readBool(value)
	case fOracleExpected:
		r.Declared, err = answer(Verdict)(readBool(value))
	case fOracleMatches:
		r.Declared, err = answer(Paths)(readList(value, readBytes))
	case fOracleIndices:
		r.Declared, err = answer(Indices)(readList(value, readIndex))
	case fPlatform:
		r.Platform, err = readChoice(value, platforms)
	case fSource:
		r.Source, err = readChoice(value, sources)
	case fNote:
		r.Note, err = readText(value)
	case fADR:
		r.ADR, err = readText(value)
	case fOracleDefect:
		r.OracleDefect, err = readBool(value)
	}
	return err
}

// answer wraps a reader's result, and gives no answer where the reader failed.
func answer[T any](wrap func(T) Answer) func(T, error) (Answer, error) {
	return func(value T, err error) (Answer, error) {
		if err != nil {
			return Answer{}, err
		}
		return wrap(value), nil
	}
}
