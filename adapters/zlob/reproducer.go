package zlob

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/globoracle/globoracle/corpus"
	"github.com/globoracle/globoracle/internal/base/text"
	"github.com/globoracle/globoracle/oracles"
)

func reproduce(c *corpus.Case, _ string) oracles.Reproducer {
	return oracles.Reproducer{Call: zlobCall(&c.Question), Language: "C, with zlob.h and stdio.h"}
}

var (
	zlobFlags = map[string]string{
		"braces": "ZLOB_BRACE", "recursive_double_star": "ZLOB_DOUBLESTAR_RECURSIVE", "extglob": "ZLOB_EXTGLOB",
		"match_hidden": "ZLOB_PERIOD", "no_escape": "ZLOB_NOESCAPE", "nocheck": "ZLOB_NOCHECK",
	}
	zlobFunctions = map[corpus.Kind]string{
		corpus.Matcher: "zlob_match_paths_slice", corpus.MatchPaths: "zlob_match_paths_slice", corpus.MatchPathsAt: "zlob_match_paths_at_slice",
		corpus.MatchPathIndices: "zlob_match_paths_indices_slice", corpus.MatchPathIndicesAt: "zlob_match_paths_indices_at_slice",
	}
)

// zlobCall is C statements, for the body of a main that includes zlob.h and stdio.h.
func zlobCall(q *corpus.Question) string {
	var names []string
	for _, flag := range q.Flags.Names() {
		names = append(names, zlobFlags[flag])
	}
	flags := cmp.Or(strings.Join(names, " | "), "0")
	switch {
	case q.Flags.Has(corpus.CaseInsensitive):
		return ""
	case q.Kind == corpus.HasWildcards:
		return fmt.Sprintf("puts(zlob_has_wildcards(%s, %s) ? \"true\" : \"false\");\n", cString(q.Pattern), flags)
	case zlobFunctions[q.Kind] == "":
		return ""
	}
	return zlobListCall(q, flags)
}

func zlobListCall(q *corpus.Question, flags string) string {
	paths, out, show := q.Paths, "zlob_t", `for (size_t i = 0; i < out.zlo_pathc; i++) printf("%.*s\n", (int)out.zlo_pathlen[i], out.zlo_pathv[i]);`
	switch q.Kind.Form() {
	case corpus.FormVerdict:
		paths, show = []string{q.Path}, `puts(out.zlo_pathc > 0 ? "true" : "false");`
	case corpus.FormIndices:
		out, show = "zlob_indices_t", `for (size_t i = 0; i < out.count; i++) printf("%zu\n", out.indices[i]);`
	}
	variables, base := "pattern = "+cSlice(q.Pattern), ""
	if q.Kind == corpus.MatchPathsAt || q.Kind == corpus.MatchPathIndicesAt {
		variables, base = "base = "+cSlice(q.BasePath)+", "+variables, "&base, "
	}
	items := make([]string, len(paths))
	for i, path := range paths {
		items[i] = cSlice(path)
	}
	return fmt.Sprintf("zlob_slice_t %s, paths[] = {%s};\n%s out = {0};\n%s(%s&pattern, paths, %d, %s, &out);\n%s\n",
		variables, cmp.Or(strings.Join(items, ", "), "{0}"), out, zlobFunctions[q.Kind], base, len(paths), flags, show)
}

func cSlice(raw string) string { return fmt.Sprintf("{%s, %d}", cString(raw), len(raw)) }

// cString uses octal escapes, as a hex one would swallow the digits after it,
// and keeps two question marks from being a trigraph.
func cString(raw string) string {
	if strings.Contains(raw, "??") {
		return strings.ReplaceAll(text.Literal(raw, `\%03o`), "?", `\?`)
	}
	return text.Literal(raw, `\%03o`)
}
