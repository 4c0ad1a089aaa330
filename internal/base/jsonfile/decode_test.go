package jsonfile

import (
	"os"
	"path/filepath"
	"reflect"
	"strings"
	"testing"
)

type item struct {
	Count int `json:"count"`
}

type document struct {
	Name   string `json:"name"`
	Strict bool   `json:"strict,omitzero"`
	Items  []item `json:"items"`
	Extra  any    `json:"extra"`
}

func TestDecodeTakesFilesAsPeopleSaveThem(t *testing.T) {
	var got document
	err := Decode("f", []byte(BOM+"\r\n{\r\n\"items\": [{\"count\": 2}],\r\n\"name\": \"é\"}"), &got)
	if want := (document{Name: "é", Items: []item{{2}}}); err != nil || !reflect.DeepEqual(got, want) {
		t.Errorf("got %+v, %v", got, err)
	}
}

func TestDecodeNamesLineAndCause(t *testing.T) {
	for content, want := range map[string]string{
		" \n":                                  "f: the file is empty",
		"[]":                                   "f:1: the document must be an object, not a list",
		"null":                                 "f:1: the document must be an object, not null",
		"{\n\"namee\": 1}":                     `f:2: unknown field "namee"; did you mean "name"?`,
		`{"Name": ""}`:                         `f:1: unknown field "Name"; did you mean "name"?`,
		`{"items": [{"cuont": 1}]}`:            `did you mean "count"?`,
		"{\"name\": \"\",\n\"name\": \"\"}":    `f:2: duplicate key "name"`,
		"{\n\n\"strict\": \"true\"}":           `f:3: "strict" must be true or false, not the quoted string "true"`,
		`{"items": [{"count": "1"}]}`:          `"items/0/count" must be a number, not a string`,
		`{"items": [{"count": 1.5}]}`:          `"items/0/count" must be a whole number`,
		`{"items": [{"count": 1e99}]}`:         `"items/0/count" must be a whole number`,
		`{"items": {}}`:                        `"items" must be a list, not an object`,
		"{\"name\": \"\xe9\"}":                 "invalid UTF-8",
		`{"name": "\ud800"}`:                   "surrogate",
		`{"name": "C:\dir"}`:                   "a backslash is written twice",
		"{\n// why\n}":                         "f:2: a comment",
		"{\"name\": \"\",\n// why\n\"a\": 1}":  "f:2: a comment",
		"{\n<<<<<<< HEAD\n}":                   "f:2: a merge-conflict marker",
		"{\"name\": \"\",\n}":                  "a trailing comma",
		`{"strict": True}`:                     "lower case",
		`{"extra": NaN}`:                       "NaN",
		`{“name”: 1}`:                          "straight double quotes",
		"version https://git-lfs.example/spec": "Git LFS",
		"{\n\"name\":":                         "f:2: the JSON is cut off",
		"{}\n{}":                               "f:2: invalid JSON at column 1",
		"{\n\"extra\":" + strings.Repeat("[", MaxDepth): "f:2: JSON is nested deeper than the limit of 32",
	} {
		wantError(t, Decode("f", []byte(content), new(document)), want)
	}
}

func TestDecodeLine(t *testing.T) {
	var got item
	if err := DecodeLine("f", Line{Text: []byte(` {"count":3} `)}, &got); err != nil || got.Count != 3 {
		t.Errorf("got %+v, %v", got, err)
	}
	for text, want := range map[string]string{
		"{": "pretty-printed", "[{}]": "JSON array", "null": "not a JSON object", "# a": "a comment", "{}\r{}": "CR alone",
		"{},": "a comma", "{}{}": "a second object", `{"cont":1}`: `f:7: unknown field "cont"`,
	} {
		wantError(t, DecodeLine("f", Line{Number: 7, Text: []byte(text)}, &got), want)
	}
	wantError(t, DecodeLine("f", Line{Number: 7, Err: ErrLongLine}, &got), "f:7: the line is longer")
}

func TestCheckSchema(t *testing.T) {
	const want = "tool/known/v1"
	if err := CheckSchema("f", want, want); err != nil {
		t.Error(err)
	}
	wantError(t, CheckSchema("f", "", want), `f: "schema" is missing`)
	wantError(t, CheckSchema("f", "tool/known/v2", want), "a newer release")
	wantError(t, CheckSchema("f", "tool/report/v1", want), `the schema is "tool/report/v1"`)
}

func TestReadFile(t *testing.T) {
	path := filepath.Join(t.TempDir(), "f")
	if err := os.WriteFile(path, []byte("1234"), 0o644); err != nil {
		t.Fatal(err)
	}
	if data, err := ReadFile(path, 4); err != nil || string(data) != "1234" {
		t.Errorf("got %q, %v", data, err)
	}
	_, err := ReadFile(path, 3)
	wantError(t, err, path+": the file is larger than the limit of 3 bytes")
	if _, err := os.Stat("/dev/zero"); err == nil {
		_, err = ReadFile("/dev/zero", 1<<10)
		wantError(t, err, "larger than the limit")
	}
}
