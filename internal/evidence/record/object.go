package record

import (
	"bytes"
	"slices"
	"strings"

	"github.com/go-json-experiment/json/jsontext"
)

// object is one record's JSON, cut so that joining the pieces gives its bytes back.
type object struct {
	members []member
	tail    string // from the last value to the end
}

type member struct {
	name  string
	lead  string // the brace or the comma, with the space around it
	key   string // as it is spelled
	colon string
	value string
}

// parseObject takes a record that the corpus loader found undamaged.
func parseObject(line string) (*object, error) {
	decoder := jsontext.NewDecoder(strings.NewReader(line), jsontext.AllowInvalidUTF8(true))
	if _, err := decoder.ReadToken(); err != nil {
		return nil, err
	}
	end := 0
	next := func() (gap, spelled string, err error) {
		value, err := decoder.ReadValue()
		if err != nil {
			return "", "", err
		}
		start := end
		end = int(decoder.InputOffset())
		return line[start : end-len(value)], string(value), nil
	}
	o := new(object)
	for decoder.PeekKind() != '}' {
		var m member
		var err error
		if m.lead, m.key, err = next(); err != nil {
			return nil, err
		}
		if m.colon, m.value, err = next(); err != nil {
			return nil, err
		}
		name, _ := jsontext.AppendUnquote(nil, m.key) // the decoder has checked it
		m.name = string(name)
		o.members = append(o.members, m)
	}
	o.tail = line[end:]
	return o, nil
}

func (o *object) String() string {
	var out strings.Builder
	for _, m := range o.members {
		out.WriteString(m.lead + m.key + m.colon + m.value)
	}
	return out.String() + o.tail
}

func (o *object) index(name string) int {
	return slices.IndexFunc(o.members, func(m member) bool { return m.name == name })
}

// value returns a member's JSON, or "" if there is no such member.
func (o *object) value(name string) string {
	if i := o.index(name); i >= 0 {
		return o.members[i].value
	}
	return ""
}

// set replaces a member's value where it stands. A new member goes behind the
// one named after, or else last, and is spaced as the record's last member is.
func (o *object) set(name string, value jsontext.Value, after string) {
	model := o.members[len(o.members)-1]
	if strings.HasSuffix(model.lead, " ") {
		value = bytes.Clone(value)
		_ = value.Format(jsontext.SpaceAfterComma(true)) // callers pass valid JSON
	}
	if i := o.index(name); i >= 0 {
		o.members[i].value = string(value)
		return
	}
	at := len(o.members)
	if i := o.index(after); i >= 0 {
		at = i + 1
	}
	o.members = slices.Insert(o.members, at, member{name, model.lead, `"` + name + `"`, model.colon, string(value)})
}

func (o *object) remove(name string) {
	for i := o.index(name); i >= 0; i = o.index(name) {
		if i == 0 {
			o.members[1].lead = o.members[0].lead // a record has required members that stay
		}
		o.members = slices.Delete(o.members, i, i+1)
	}
}
