package text

import "strings"

var logMarkers = strings.NewReplacer("##[", `#\x23[`, "##vso[", `#\x23vso[`)

// LogLine is Plain for a whole line that may land in a CI log. GitHub Actions
// obeys a line whose first word begins with "::", however far it is indented,
// and "##[" anywhere; Azure Pipelines obeys "##vso[".
func LogLine(s string) string {
	s = Plain(s)
	if rest := strings.TrimLeft(s, " "); strings.HasPrefix(rest, "::") {
		s = s[:len(s)-len(rest)] + `\x3A` + rest[1:]
	}
	if strings.Contains(s, "##") {
		return logMarkers.Replace(s)
	}
	return s
}
