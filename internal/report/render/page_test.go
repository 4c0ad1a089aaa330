package render_test

import (
	"strings"
	"testing"

	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"github.com/globoracle/globoracle/internal/base/text"
	"github.com/globoracle/globoracle/internal/testing/reporttest"
)

func TestPageInABrowser(t *testing.T) {
	ctx := startBrowser(t)
	ids := texts("#list summary b")

	t.Run("matrix and findings", func(t *testing.T) {
		p := openPage(ctx, t, replayed(t))
		p.expect(texts("#matrix tbody th"), "All topics,declared,basics")
		p.expect(texts("#matrix td"), "✗ 2,✗ 4,✗ 2,✗ 2,–,✗ 2")
		p.expect(ids, "changed,wrong,crash,known,stale,changed,changed,,gap")
		p.expect(texts("#list li:nth-child(2) pre"), "pattern *   path wrong   kind matcher\nexpected true; mine answers false")
		p.expect(texts("#list li:nth-child(2) .command code"), "globoracle replay cases/basics.jsonl --id wrong --subject mine")
		p.expect(`performance.getEntriesByType("resource").length`, "0")
	})

	t.Run("filters", func(t *testing.T) {
		p := openPage(ctx, t, replayed(t))
		p.click(`#matrix [data-topic="basics.jsonl"][value="mine"]`)
		p.expect(ids, "wrong,crash,gap,plain")
		p.click(`#outcomes [value="agree"]`)
		p.expect(ids, "wrong,crash,gap")
		p.do(chromedp.Reload())
		p.expect(ids, "wrong,crash,gap")
		p.search("PLAIN")
		p.expect(ids, "")
		p.click("#widen")
		p.expect(ids, "plain")
		p.click("#clear")
		p.expect(texts("#count"), "9 of 16")
	})

	t.Run("keyboard", func(t *testing.T) {
		p := openPage(ctx, t, replayed(t))
		p.press(kb.Tab + kb.Tab + kb.ArrowDown + kb.Enter)
		p.expect("document.activeElement.title", "fast-glob, declared: 2 failing, 0 not judged, 1 fine, 0 skipped")
		p.expect(ids, "stale,changed,known")
		p.press(kb.Tab + "once differed")
		p.expect(ids, "stale")
	})

	t.Run("dark mode", func(t *testing.T) {
		p := openPage(ctx, t, validated(t))
		const ground = "getComputedStyle(document.body).backgroundColor"
		for _, scheme := range [][2]string{{"light", "rgb(246, 247, 249)"}, {"dark", "rgb(15, 18, 23)"}} {
			features := []*emulation.MediaFeature{{Name: "prefers-color-scheme", Value: scheme[0]}}
			if _, err := chromedp.Call(ctx, emulation.SetEmulatedMedia, emulation.SetEmulatedMediaParams{Features: features}); err != nil {
				t.Fatal(err)
			}
			p.expect(ground, scheme[1])
		}
		p.click("#theme")
		p.expect(ground, "rgb(246, 247, 249)")
	})

	t.Run("other commands", func(t *testing.T) {
		p := openPage(ctx, t, validated(t))
		p.expect(texts("#list .badge"), "id error")
		p.expect(`document.getElementById("matrix").hidden`, "true")
		p = openPage(ctx, t, vectors(t))
		p.expect(ids, "02-two-markers.json,03-sealed.json")
		p.expect(texts("#list pre"), "it accepts the document,it takes no key")
	})

	t.Run("foreign text", func(t *testing.T) {
		attack := strings.Join(attacks()[:5], "") + "\n\x00\x1b[2J\xff"
		p := openPage(ctx, t, hostile(t, attack))
		p.expect(`typeof hacked + document.images.length + document.scripts.length`, "undefined02")
		if seen := p.eval(texts("#list pre")); !strings.Contains(seen, "note: "+text.Plain(attack)) {
			t.Errorf("the note is not shown as text in %q", seen)
		}
	})

	t.Run("100,000 results", func(t *testing.T) {
		p := openPage(ctx, t, reporttest.Large(33_334))
		p.expect(texts("#count"), "1,001 of 100,002")
		p.expect(`document.querySelectorAll("*").length < 2000`, "true")
		p.click("#more")
		p.expect(`document.querySelectorAll("#list li").length`, "100")
		p.search("x99900")
		p.expect(ids, "case-33300")
	})
}

func BenchmarkPageOf100000Results(b *testing.B) {
	p, address := tab{b, startBrowser(b)}, savePage(b, reporttest.Large(33_334))
	p.do(chromedp.Navigate(address))
	b.Run("load", func(b *testing.B) {
		for b.Loop() {
			p.do(chromedp.Reload())
		}
	})
	b.Run("search", func(b *testing.B) {
		for b.Loop() {
			p.eval(`(search.value = "case-1", search.dispatchEvent(new Event("input")), document.body.offsetHeight)`)
		}
	})
}
