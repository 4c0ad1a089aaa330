package cli

import (
	"io"
	"os"
	"path/filepath"
	"regexp"
	"strings"

	"github.com/globoracle/globoracle/corpus"
)

var (
	reportStart = regexp.MustCompile(`^\s*\{\s*"schema":\s*"globoracle/report/`)
	// recordLine is loose, as a damaged record is worth keeping too. A known file's entry fits it as well.
	recordLine = regexp.MustCompile(`^[^\w"<+-]*\{.*"(pattern|expected)"\s*:`)
)

// head returns the start of a regular file, or nothing.
func head(path string) string {
	if info, err := os.Stat(path); err != nil || !info.Mode().IsRegular() {
		return ""
	}
	file, err := os.Open(path)
	if err != nil {
		return ""
	}
	defer file.Close()
	data, _ := io.ReadAll(io.LimitReader(file, 1<<20))
	return string(data)
}

func isReport(content string) bool { return reportStart.MatchString(content) }

// holdsRecords reports whether a file is a corpus, under any name. A report may
// quote a few records among its other lines.
func holdsRecords(path string) bool {
	content := strings.ReplaceAll(head(path), "\x00", "") // so that one saved as UTF-16 counts
	if isReport(content) {
		return false
	}
	records, others := 0, 0
	for line := range strings.Lines(content) {
		if recordLine.MatchString(line) {
			records++
		} else if strings.TrimSpace(line) != "" {
			others++
		}
	}
	return records > 0 && (records >= others || corpus.IsTopicFile(filepath.Base(path)))
}
