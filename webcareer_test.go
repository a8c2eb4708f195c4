package main

import (
	"strings"
	"testing"

	"github.com/chromedp/chromedp/kb"

	"github.com/botcade/botcade/internal/testkit"
)

func TestABrowserPlaysADroppedStageAndCopiesADaily(t *testing.T) {
	t.Parallel()
	b := newTab(t)
	b.load()
	evaluate[bool](b.ctx, `{
		const lines = ["botcade stage 1", "game: ataxx", "title: Flip", "rivals: level1", "star: won >= 1",
			"map:", "1xo4/7/7/7/7/7/7"];
		const dataTransfer = new DataTransfer();
		dataTransfer.items.add(new File([lines.join("\r\n")], "flip.stage"));
		document.querySelector("canvas").dispatchEvent(new DragEvent("drop", {dataTransfer, bubbles: true}));
		true;
	}`)
	b.frames(10)
	b.keys(kb.Enter)
	b.frames(10)
	// The cursor starts on b7, and b6 flips the rival's only stone.
	b.keys(kb.ArrowDown, kb.Enter)
	b.await("the star is stored", `Object.values(s.stars ?? {})[0] == 1`)

	evaluate[bool](b.ctx, `{
		const settings = JSON.parse(localStorage.botcade);
		// Swedish dates are written as 2026-03-14. Tomorrow is there in case midnight passes.
		const key = days => "pacman/" + new Date(Date.now() + days * 864e5).toLocaleDateString("sv");
		const result = {stars: 2, score: 777, lead: 777};
		settings.dailies = {[key(0)]: result, [key(1)]: result};
		localStorage.botcade = JSON.stringify(settings);
		true;
	}`)
	b.load()
	evaluate[bool](b.ctx, `window.copied = ""; navigator.clipboard.writeText = async text => { copied = text }; true`)
	// Free play has the focus, and the daily challenge is on its left.
	b.keys(kb.Enter, kb.ArrowLeft, kb.Enter, kb.ArrowRight, kb.Enter)
	testkit.Eventually(t, "the result is copied", func() bool {
		return strings.Contains(evaluate[string](b.ctx, "copied"), "★★☆ 777")
	})
}
