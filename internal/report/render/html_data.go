package render

import (
	"bufio"
	"cmp"
	"strconv"
	"strings"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"

	"github.com/globoracle/globoracle/corpus"
	"github.com/globoracle/globoracle/internal/base/text"
	"github.com/globoracle/globoracle/internal/report"
	"github.com/globoracle/globoracle/oracles"
)

// entry is what the page shows of a result or a problem, but for its line and
// id. page.js has the same type, and describes the rows that hold it.
type entry struct {
	Topic          string       `json:"topic"`
	Path           string       `json:"path"`
	Implementation string       `json:"implementation,omitzero"`
	Outcome        string       `json:"outcome"`
	Class          report.Class `json:"class"`
	Facts          []string     `json:"facts"`
	Reproduce      string       `json:"reproduce,omitzero"`
}

type pageImplementation struct {
	Name    string       `json:"name"`
	Version string       `json:"version"`
	Role    oracles.Role `json:"role"`
}

// warningClass is the page's class for a problem that is no error.
const warningClass report.Class = "warning"

// mostGists bounds the memory of a run in which no two results are alike.
const mostGists = 1 << 16

// rowWriter writes each entry once; a later row that shares it gives the first one's number.
type rowWriter struct {
	out     *bufio.Writer
	wording report.Wording
	first   map[report.Gist]int
	rows    int
	lastID  string
	buffer  []byte
}

func writePageData(w *bufio.Writer, r *report.Report) error {
	var implementations []pageImplementation
	for _, m := range r.Implementations {
		implementations = append(implementations, pageImplementation{text.Plain(m.Name), text.Plain(m.Version), m.Role})
	}
	spelled, err := appendForScript([]byte(`{"implementations":`), implementations)
	if err != nil {
		return err
	}
	w.Write(append(spelled, `,"rows":[`...))
	rows := &rowWriter{out: w, wording: r.Wording(), first: map[report.Gist]int{}}
	for _, problem := range r.Problems {
		if err := rows.write(problem.Line, problem.ID, rows.problem(problem)); err != nil {
			return err
		}
	}
	for result := range r.EachResult() {
		if err := rows.write(result.Line, cmp.Or(result.ID, result.Vector), rows.result(result)); err != nil {
			return err
		}
	}
	w.WriteString("\n]}")
	return nil
}

func (w *rowWriter) problem(p corpus.Problem) entry {
	e := entry{
		Topic: text.Plain(p.File), Path: text.Plain(w.wording.Path(p.File)), Outcome: text.Plain(string(p.Check) + " " + string(p.Severity)),
		Class: warningClass, Facts: []string{text.Plain(p.Message)},
	}
	if p.Severity == corpus.Error {
		e.Class = report.Finding
	}
	return e
}

// result returns an entry, or the number of the row that has it.
func (w *rowWriter) result(r report.Result) any {
	if r.Bare() {
		if row, ok := w.first[r.Gist()]; ok {
			return row
		}
		if len(w.first) < mostGists {
			w.first[r.Gist()] = w.rows
		}
	}
	d := w.wording.Result(r)
	e := entry{
		Topic: text.Plain(r.File), Path: text.Plain(d.Path), Implementation: text.Plain(r.Implementation),
		Outcome: text.Plain(string(r.Outcome)), Class: report.ClassOf(r.Outcome),
	}
	if d.Next != "" {
		command := w.wording.Reproduce(r)
		if e.Reproduce = text.Plain(command); strings.HasSuffix(d.Next, command) {
			d.Next = ""
		}
	}
	e.Facts = details(d)
	return e
}

func (w *rowWriter) write(line int, id string, content any) (err error) {
	row := w.buffer[:0]
	if w.rows > 0 {
		row = append(row, ',')
	}
	var ownID any = 0
	if id != w.lastID {
		row, ownID = append(row, '\n'), text.Plain(id)
	}
	row = strconv.AppendInt(append(row, '['), int64(line), 10)
	for _, value := range [...]any{ownID, content} {
		if row, err = appendForScript(append(row, ','), value); err != nil {
			return err
		}
	}
	row = append(row, ']')
	w.buffer, w.rows, w.lastID = row, w.rows+1, id
	_, err = w.out.Write(row)
	return err
}

// appendForScript appends JSON without a "<", which could end the element that holds it.
func appendForScript(dst []byte, value any) ([]byte, error) {
	if n, ok := value.(int); ok {
		return strconv.AppendInt(dst, int64(n), 10), nil
	}
	spelled, err := json.Marshal(value, jsonOptions, jsontext.EscapeForHTML(true))
	return append(dst, spelled...), err
}
