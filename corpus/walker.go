package corpus

import (
	"bytes"
	"errors"
	"sync"

	"github.com/go-json-experiment/json/jsontext"
)

// tolerant makes the parser pass what the readers refuse, so that one bad
// string or key does not hide a record's other problems.
var tolerant = []jsontext.Options{jsontext.AllowDuplicateNames(true), jsontext.AllowInvalidUTF8(true)}

var errTrailing = errors.New("trailing bytes after the JSON object")

// walker is a parser over bytes in memory. They are pooled because making one
// costs more than parsing a record.
type walker struct {
	data    []byte
	buffer  bytes.Buffer
	decoder jsontext.Decoder
}

var walkers = sync.Pool{New: func() any { return new(walker) }}

// next returns the next value as a part of data, so that it outlives the next read.
func (w *walker) next() (jsontext.Value, error) {
	value, err := w.decoder.ReadValue()
	if err != nil {
		return nil, err
	}
	end := int(w.decoder.InputOffset())
	return w.data[end-len(value) : end], nil
}

// walk visits the members of the object or list that data begins with. A list's
// members have no key.
func walk(data []byte, visit func(key, value jsontext.Value) error) error {
	w := walkers.Get().(*walker)
	defer walkers.Put(w)
	w.data, w.buffer = data, *bytes.NewBuffer(data)
	w.decoder.Reset(&w.buffer, tolerant...)
	open, err := w.decoder.ReadToken()
	if err != nil {
		return err
	}
	keyed := open.Kind() == '{'
	for kind := w.decoder.PeekKind(); kind != '}' && kind != ']'; kind = w.decoder.PeekKind() {
		var key jsontext.Value
		if keyed {
			if key, err = w.next(); err != nil {
				return err
			}
		}
		value, err := w.next()
		if err != nil {
			return err
		}
		if err := visit(key, value); err != nil {
			return err
		}
	}
	if _, err := w.decoder.ReadToken(); err != nil {
		return err
	}
	if len(bytes.Trim(data[w.decoder.InputOffset():], " \t\r\n")) > 0 {
		return errTrailing
	}
	return nil
}
