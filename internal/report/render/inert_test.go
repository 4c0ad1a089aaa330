package render_test

import (
	"bytes"
	"fmt"
	"net/url"
	"regexp"
	"slices"
	"strings"
	"testing"
	"unicode"
	"unicode/utf8"

	"github.com/yuin/goldmark"
	"github.com/yuin/goldmark/extension"
	goldmarkhtml "github.com/yuin/goldmark/renderer/html"
	"golang.org/x/net/html"

	"github.com/globoracle/globoracle/internal/base/text"
	"github.com/globoracle/globoracle/internal/report"
	"github.com/globoracle/globoracle/internal/testing/reporttest"
)

// eachAttack gives check a format's output for each attack, and for a harmless word.
func eachAttack(t *testing.T, format string, check func(t *testing.T, attack, got, harmless string)) {
	harmless := reporttest.Render(t, hostile(t, "word"), format)
	for _, attack := range attacks() {
		t.Run(fmt.Sprintf("%q", attack), func(t *testing.T) {
			got := reporttest.Render(t, hostile(t, attack), format)
			if !utf8.ValidString(got) {
				t.Error("the output is not UTF-8")
			}
			if format != "json" && strings.ContainsFunc(got, func(r rune) bool { return r != '\n' && !unicode.IsPrint(r) }) {
				t.Errorf("a control character got through:\n%q", got)
			}
			check(t, attack, got, harmless)
		})
	}
}

// commands returns the lines that a CI runner would obey.
func commands(output string) (lines []string) {
	for line := range strings.Lines(output) {
		if strings.HasPrefix(strings.TrimSpace(line), "::") || strings.Contains(line, "##[") {
			lines = append(lines, strings.TrimSuffix(line, "\n"))
		}
	}
	return lines
}

// shows checks that the note is there to read, in one of its inert spellings.
func shows(t *testing.T, seen, attack string) {
	t.Helper()
	if want := text.LogLine("note: " + attack); !strings.Contains(seen, want) {
		t.Errorf("no %q in:\n%s", want, seen)
	}
}

func TestTextIsInert(t *testing.T) {
	eachAttack(t, "text", func(t *testing.T, attack, got, _ string) {
		if lines := commands(got); lines != nil {
			t.Errorf("a runner would obey %q", lines)
		}
		shows(t, got, attack)
	})
}

func TestJSONKeepsTheText(t *testing.T) {
	eachAttack(t, "json", func(t *testing.T, attack, got, _ string) {
		results := decodeJSON[struct {
			Results []report.Result `json:"results"`
		}](t, got).Results
		want := strings.ToValidUTF8(attack, "\uFFFD")
		if results[0].Note != want || results[1].Reason != want || results[2].File != want || results[2].Implementation != want {
			t.Errorf("want %q throughout, and got %+v", want, results)
		}
	})
}

var annotation = regexp.MustCompile(`^::(error|warning|notice) (?:file=([^:,]+),)?(?:line=(\d+),)?title=([^:,]+)::(.*)$`)

func TestGitHubRunsOnlyOurCommands(t *testing.T) {
	eachAttack(t, "github", func(t *testing.T, attack, got, harmless string) {
		lines, seen := commands(got), ""
		if len(lines) != len(commands(harmless)) {
			t.Errorf("%d commands, want %d:\n%s", len(lines), len(commands(harmless)), got)
		}
		for _, line := range lines {
			parts := annotation.FindStringSubmatch(line)
			if parts == nil {
				t.Fatalf("malformed annotation %q", line)
			}
			message, err := url.PathUnescape(parts[5])
			if err != nil || commands(message) != nil {
				t.Errorf("the message %q is not inert (%v)", message, err)
			}
			seen += message
		}
		shows(t, seen, attack)
	})
}

func TestJUnitIsInert(t *testing.T) {
	eachAttack(t, "junit", func(t *testing.T, attack, got, _ string) {
		if lines := commands(got); lines != nil {
			t.Errorf("a runner would obey %q", lines)
		}
		cases := parseJUnit(t, got).Suites[1].Cases
		if len(cases) != 3 {
			t.Fatalf("%d test cases, want 3", len(cases))
		}
		shows(t, cases[0].Failure.Body, attack)
	})
}

// outline returns a page's elements, and its text outside scripts.
func outline(t *testing.T, page string) (elements []string, seen string) {
	t.Helper()
	root, err := html.Parse(strings.NewReader(page))
	if err != nil {
		t.Fatal(err)
	}
	for node := range root.Descendants() {
		if node.Type == html.ElementNode {
			elements = append(elements, node.Data)
		} else if node.Type == html.TextNode && node.Parent.Data != "script" {
			seen += node.Data
		}
	}
	return elements, seen
}

func markdownOutline(t *testing.T, source string) ([]string, string) {
	t.Helper()
	var page bytes.Buffer
	converter := goldmark.New(goldmark.WithExtensions(extension.GFM), goldmark.WithRendererOptions(goldmarkhtml.WithUnsafe()))
	if err := converter.Convert([]byte(source), &page); err != nil {
		t.Fatal(err)
	}
	return outline(t, page.String())
}

func TestMarkdownIsInert(t *testing.T) {
	eachAttack(t, "markdown", func(t *testing.T, attack, got, harmless string) {
		if lines := commands(got); lines != nil {
			t.Errorf("a runner would obey %q", lines)
		}
		elements, seen := markdownOutline(t, got)
		if want, _ := markdownOutline(t, harmless); !slices.Equal(elements, want) {
			t.Errorf("the elements are\n%v, want\n%v in:\n%s", elements, want, got)
		}
		shows(t, seen, attack)
		// As a title, a paragraph, a column and a cell.
		if line := "\n" + strings.TrimSpace(text.Plain(attack)) + "\n"; strings.Count(strings.ReplaceAll(seen, "\n", "\n\n"), line) < 4 {
			t.Errorf("%q is not shown as it is in:\n%s", line, seen)
		}
	})
}

func TestHTMLIsInert(t *testing.T) {
	eachAttack(t, "html", func(t *testing.T, attack, got, harmless string) {
		elements, seen := outline(t, got)
		if want, _ := outline(t, harmless); !slices.Equal(elements, want) {
			t.Errorf("the elements are\n%v, want\n%v", elements, want)
		}
		if !strings.Contains(seen, text.LogLine(attack)) {
			t.Errorf("the page does not show the text:\n%s", seen)
		}
	})
}
