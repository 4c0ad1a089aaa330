package render_test

import (
	"context"
	"net/url"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"testing"
	"time"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"github.com/globoracle/globoracle/internal/report"
	"github.com/globoracle/globoracle/internal/testing/reporttest"
	"github.com/globoracle/globoracle/internal/testing/testenv"
)

// startBrowser starts a headless Chromium that can look up no host.
func startBrowser(tb testing.TB) context.Context {
	tb.Helper()
	names := []string{"chromium", "chromium-browser", "google-chrome"}
	at := slices.IndexFunc(names, func(name string) bool {
		_, err := exec.LookPath(name)
		return err == nil
	})
	if at < 0 {
		testenv.Missing(tb, "there is no Chromium on PATH")
	}
	ctx, cancel := chromedp.NewExecAllocator(context.WithoutCancel(tb.Context()), append(chromedp.DefaultExecAllocatorOptions[:],
		chromedp.ExecPath(names[at]), chromedp.NoSandbox, chromedp.Flag("host-resolver-rules", "MAP * ~NOTFOUND"))...)
	tb.Cleanup(cancel)
	ctx, cancel = chromedp.NewContext(ctx)
	tb.Cleanup(cancel)
	if err := chromedp.Do(ctx); err != nil {
		tb.Fatal(err)
	}
	return ctx
}

// tab is a report's page in the browser.
type tab struct {
	testing.TB
	ctx context.Context //nolint:containedctx // it is chromedp's handle on the tab
}

func savePage(tb testing.TB, r *report.Report) string {
	tb.Helper()
	path := filepath.Join(tb.TempDir(), "report.html")
	if err := os.WriteFile(path, []byte(reporttest.Render(tb, r, "html")), 0o644); err != nil {
		tb.Fatal(err)
	}
	return (&url.URL{Scheme: "file", Path: filepath.ToSlash(path)}).String()
}

func openPage(ctx context.Context, tb testing.TB, r *report.Report) tab {
	tb.Helper()
	page := tab{tb, ctx}
	page.do(chromedp.Navigate(savePage(tb, r)))
	// The script's last step is to write the count.
	page.expect(`document.getElementById("count").textContent !== ""`, "true")
	return page
}

func (p tab) do(steps ...chromedp.Action[chromedp.Void]) {
	p.Helper()
	ctx, cancel := context.WithTimeout(p.ctx, 30*time.Second) // a click waits for its element
	defer cancel()
	if err := chromedp.Do(ctx, steps...); err != nil {
		p.Fatal(err)
	}
}

func (p tab) press(keys string) {
	p.Helper()
	p.do(chromedp.KeyEvent(keys))
}

// search goes to the search field by its shortcut. chromedp types the slash even
// though the page has taken the key, so it is rubbed out.
func (p tab) search(words string) {
	p.Helper()
	p.press("/" + kb.Backspace + words)
}

func (p tab) click(selector string) {
	p.Helper()
	p.do(chromedp.Click(chromedp.CSS(selector)))
}

func (p tab) eval(expression string) string {
	p.Helper()
	value, err := chromedp.Run(p.ctx, chromedp.Evaluate[string]("String("+expression+")"))
	if err != nil {
		p.Fatal(err)
	}
	return value
}

func (p tab) expect(expression, want string) {
	p.Helper()
	if got := p.eval(expression); got != want {
		p.Errorf("%s\nis   %q\nwant %q", expression, got, want)
	}
}

// texts is the expression for the text of each element that a selector finds, joined with commas.
func texts(selector string) string {
	return "[...document.querySelectorAll(`" + selector + "`)].map((e) => e.textContent)"
}
