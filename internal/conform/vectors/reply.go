package vectors

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"time"

	"github.com/go-json-experiment/json/jsontext"

	"github.com/globoracle/globoracle/internal/base/child"
	"github.com/globoracle/globoracle/internal/base/jsonfile"
	"github.com/globoracle/globoracle/internal/base/text"
	"github.com/globoracle/globoracle/internal/report"
)

// maxReason is how much of standard error is searched for a token.
const maxReason = 1 << 20

// A shell, env or a container passes on its child's fate in these exit
// statuses: 126 and 127 if it could not start, 128+N if signal N killed it.
const (
	firstWrapperStatus = 126
	lastWrapperStatus  = 128 + 64
)

var opensObject = regexp.MustCompile(`(?m)^[\s\x{FEFF}]*\{`)

// reply is what a verifier made of a document: a verdict, or without one a
// refusal before any check.
type reply struct {
	verdict *verdict
	stderr  string
}

// verdict is a verifier's standard output. Others takes the keys that mean nothing here.
type verdict struct {
	OK     *bool          `json:"ok"`
	Checks []printedCheck `json:"checks"`
	Others jsontext.Value `json:",embed"` //nolint:staticcheck // it does not know this option yet
}

type printedCheck struct {
	Name   string             `json:"name"`
	Status report.CheckStatus `json:"status"`
	Detail any                `json:"detail"`
	Others jsontext.Value     `json:",embed"` //nolint:staticcheck // it does not know this option yet
}

// ask runs a verifier once. Whatever is neither a verdict nor a refusal is an error.
func ask(ctx context.Context, args []string, timeout time.Duration) (reply, error) {
	var stderr head
	out, err := child.Run(ctx, child.Program{Args: args, Timeout: timeout, Log: &stderr})
	if err != nil {
		return reply{}, err
	}
	r := reply{stderr: strings.TrimSpace(string(stderr))}
	switch {
	case opensObject.Match(out.Stdout) || jsontext.Value(out.Stdout).IsValid():
		r.verdict, err = parseVerdict(out)
	case out.Code == 0:
		err = fmt.Errorf("printed no JSON verdict, with %w", out.Failure())
	case out.Code >= firstWrapperStatus && out.Code <= lastWrapperStatus:
		err = fmt.Errorf("died or did not start inside a wrapper: %w", out.Failure())
	}
	return r, err
}

func parseVerdict(out child.Output) (*verdict, error) {
	var v verdict
	if err := jsonfile.Decode("stdout", out.Stdout, &v); err != nil {
		return nil, fmt.Errorf("printed no readable verdict: %w", err)
	}
	if v.OK == nil || v.Checks == nil {
		return nil, fmt.Errorf(`printed JSON without "ok" or without "checks": %s`, text.Clip(string(bytes.TrimSpace(out.Stdout)), longestQuote))
	}
	for _, check := range v.Checks {
		if err := check.validate(); err != nil {
			return nil, err
		}
	}
	if *v.OK != (out.Code == 0) {
		return nil, fmt.Errorf(`printed "ok": %t, which contradicts %w`, *v.OK, out.Failure())
	}
	if failed := v.first(report.CheckFail); *v.OK && failed != nil {
		return nil, fmt.Errorf(`printed "ok": true, though %s failed`, failed)
	}
	return &v, nil
}

func (c printedCheck) validate() error {
	switch {
	case c.Name == "":
		return errors.New(`printed a check without a "name"`)
	case c.Status != report.CheckPass && c.Status != report.CheckFail && c.Status != report.CheckSkip:
		return fmt.Errorf("printed the status %q for %s; it must be pass, fail or skip", text.Clip(string(c.Status), 80), c)
	}
	return nil
}

// String is the check's name with its detail.
func (c printedCheck) String() string {
	name := fmt.Sprintf("%q", text.Clip(c.Name, 80))
	if detail, _ := c.Detail.(string); detail != "" {
		return fmt.Sprintf("%s (%s)", name, text.Clip(detail, longestQuote))
	}
	return name
}

// first returns the first check with a status, or nil.
func (v *verdict) first(status report.CheckStatus) *printedCheck {
	return v.find(func(c printedCheck) bool { return c.Status == status })
}

func (v *verdict) find(wanted func(printedCheck) bool) *printedCheck {
	if i := slices.IndexFunc(v.Checks, wanted); i >= 0 {
		return &v.Checks[i]
	}
	return nil
}

func (r reply) accepted() bool { return r.verdict != nil && *r.verdict.OK }

// String words what the verifier did.
func (r reply) String() string {
	switch {
	case r.accepted():
		return "accepted"
	case r.verdict == nil && r.stderr == "":
		return "refused before any check, with nothing on stderr"
	case r.verdict == nil:
		return "refused before any check: " + text.Clip(r.stderr, longestQuote)
	}
	if failed := r.verdict.first(report.CheckFail); failed != nil {
		return fmt.Sprintf("refused, with %s failing first", failed)
	}
	return "refused, with no failing check"
}

// head keeps the first maxReason bytes written to it.
type head []byte

func (h *head) Write(p []byte) (int, error) {
	*h = append(*h, p[:min(len(p), maxReason-len(*h))]...)
	return len(p), nil
}
