package corpus

import (
	"strconv"

	"github.com/go-json-experiment/json/jsontext"
)

// AppendJSON appends the case as one corpus record in canonical form, with no
// line end: fields in a fixed order, and nothing that is at its default.
func (c *Case) AppendJSON(dst []byte) []byte {
	return appendObject(dst, c.recordFields(), c.appendField)
}

func (c *Case) recordFields() fieldSet {
	return c.fields() | requiredFields | c.Kind.rule().usual | c.Expected.Rejection().fields() |
		fRewritten.when(c.Expected.form == FormRewrite) |
		(c.Kind.rule().optional & oracleFields).when(c.Declared.Exists()) |
		fPlatform.when(c.Platform != "") | fNote.when(c.Note != "") |
		fADR.when(c.ADR != "") | fOracleDefect.when(c.OracleDefect)
}

// AppendJSON appends the question's fields as a JSON object, spelled as in a corpus.
func (q *Question) AppendJSON(dst []byte) []byte {
	return appendObject(dst, q.fields(), q.appendField)
}

func (q *Question) fields() fieldSet {
	rule := q.Kind.rule()
	return fKind | fPattern | fPath | rule.usual&questionFields | rule.optional&(fFlags|q.optionalFields())
}

func appendObject(dst []byte, fields fieldSet, appendField func([]byte, fieldSet) []byte) []byte {
	separator := byte('{')
	for f := range fields.each() {
		dst = append(append(append(dst, separator, '"'), f.name()...), '"', ':')
		dst = appendField(dst, f)
		separator = ','
	}
	return append(dst, '}')
}

func (q *Question) appendField(dst []byte, f fieldSet) []byte {
	switch f {
	case fKind:
		return appendText(dst, string(q.Kind))
	case fPattern:
		return appendBytes(dst, q.Pattern)
	case fPath:
		return appendBytes(dst, q.Path)
	case fBasePath:
		return appendBytes(dst, q.BasePath)
	case fPaths:
		return appendList(dst, q.Paths, appendBytes)
	case fFlags:
		return appendList(dst, q.Flags.Names(), appendText)
	case fIgnoreRules:
		return appendList(dst, q.IgnoreRules, appendText)
	case fNestedRules:
		return appendList(dst, q.NestedRules, appendNested)
	case fExcludeRules:
		return appendList(dst, q.ExcludeRules, appendText)
	}
	return appendBool(dst, true) // the rest are switches, written only when on
}

func (c *Case) appendField(dst []byte, f fieldSet) []byte {
	switch f {
	case fID:
		return appendText(dst, c.ID)
	case fMatches, fIndices, fRewritten:
		return c.Expected.AppendJSON(dst)
	case fErrorOffset:
		return appendInt(dst, *c.Expected.Rejection().Offset)
	case fErrorMessage:
		return appendText(dst, *c.Expected.Rejection().Message)
	case fExpected:
		return appendBool(dst, c.Expected.Positive())
	case fOracleExpected, fOracleMatches, fOracleIndices:
		return c.Declared.AppendJSON(dst)
	case fPlatform:
		return appendText(dst, string(c.Platform))
	case fSource:
		return appendText(dst, string(c.Source))
	case fNote:
		return appendText(dst, c.Note)
	case fADR:
		return appendText(dst, c.ADR)
	}
	return c.Question.appendField(dst, f)
}

func appendBool(dst []byte, b bool) []byte { return strconv.AppendBool(dst, b) }

func appendInt(dst []byte, n int) []byte { return strconv.AppendInt(dst, int64(n), 10) }

// appendText writes plain text, in which the loader admits only valid UTF-8.
func appendText(dst []byte, s string) []byte {
	dst, _ = jsontext.AppendQuote(dst, s)
	return dst
}

func appendBytes(dst []byte, raw string) []byte { return appendText(dst, Encode(raw)) }

func appendNested(dst []byte, nested NestedRules) []byte {
	dst = appendText(append(dst, `{"directory":`...), nested.Directory)
	return append(appendList(append(dst, `,"rules":`...), nested.Rules, appendText), '}')
}

func appendList[T any](dst []byte, list []T, appendItem func([]byte, T) []byte) []byte {
	dst = append(dst, '[')
	for i, item := range list {
		if i > 0 {
			dst = append(dst, ',')
		}
		dst = appendItem(dst, item)
	}
	return append(dst, ']')
}
