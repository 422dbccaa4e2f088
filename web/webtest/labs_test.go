package webtest

import (
	"fmt"
	"testing"

	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"recess/bot/bottest"
	"recess/games/bracket/bracketweb"
	"recess/games/guess/guessweb"
)

// hasSelected waits until a field has the focus, and all of its text is selected.
func (b tab) hasSelected(id, text string) tab {
	b.t.Helper()
	const condition = `(({id, value, selectionStart, selectionEnd}) => id === %q && value === %q &&
		selectionStart === 0 && selectionEnd === value.length)(document.activeElement)`
	return b.waitUntil(fmt.Sprintf(condition, id, text))
}

// showsStep waits until a bracket's tree is at the doubling with this heading.
func (b tab) showsStep(heading string) tab {
	b.t.Helper()
	return b.hasText(".step:not([hidden]) h2", heading)
}

func TestTheLargestNumberTrickIsPlayedByKeyOnASmallPhone(t *testing.T) {
	path := guessweb.Path(bottest.Server)
	b := openWebsite(t, path, "/guess bits:7 seed:1").resize(smallWidth, smallHeight)
	b.hasInSight(".dealt").hasInSight(".answers").click("Yes").shows("Card 2 of 7").pressKeys("u")
	for card := 1; card <= 7; card++ {
		b.shows(fmt.Sprintf("Card %d of 7", card))
		key := b.text(`document.querySelector('.numbers').textContent.split(' ').includes('100') ? 'y' : 'n'`)
		b.pressKeys(key)
	}
	b.shows("1100100 = 64 + 32 + 4 = 100").waitUntil(`document.activeElement.id === 'subject'`)
	b.click("Play again").shows("Card 1 of 7")

	b.postElsewhere(`location.pathname + '/yes'`, `new FormData(document.forms.moves)`)
	b.pressKeys("n").shows("that press changed nothing").shows("Card 2 of 7").hasText(".hand li", "Yes")
	b.click("Quit").pressKeys("y").click("Keep playing").shows("Card 2 of 7")
	b.click("Quit").click("Quit the game").shows("Deal the cards")
}

func TestTheBracketsFieldIsSelectedAfterEachEntry(t *testing.T) {
	path := bracketweb.Path(bottest.Server)
	b := openWebsite(t, path).hasSelected("size", "8").showsStep("Bracket of 8")
	b.typeInto("#size", "12"+kb.Enter).shows("not a power of two").hasSelected("size", "12")
	b.typeInto("#size", "2^4"+kb.Enter).showsStep("Bracket of 2 on the way to 16").lacks("not a power of two")
	b.showsStep("Bracket of 4 on the way to 16").showsStep("Bracket of 16").hasSelected("size", "2^4")
	b.isAt(path + "?size=2%5E4").click("Back").showsStep("Bracket of 8 on the way to 16")

	still := emulation.SetEmulatedMediaParams{
		Features: []*emulation.MediaFeature{{Name: "prefers-reduced-motion", Value: "reduce"}},
	}
	_, err := chromedp.Call(b.ctx, emulation.SetEmulatedMedia, still)
	must(t, err)
	b.resize(smallWidth, smallHeight).open(path + "?size=65536")
	if got := b.text(`document.querySelector('.step:not([hidden]) h2').textContent`); got != "Bracket of 65,536" {
		t.Errorf("with reduced motion, the page begins at %s", got)
	}
	b.click("Below").shows("Places 17 to 32")
	b.run(`document.getElementById('seed').select()`).enter("#seed", "40000").shows("25,537 gains")
	b.hasSelected("seed", "40000").waitUntil(`document.documentElement.scrollWidth <= innerWidth`)
}

func TestTheBracketAnswersItsEntriesInOrder(t *testing.T) {
	b := openWebsite(t, bracketweb.Path(bottest.Server)).showsStep("Bracket of 8")
	b.hangRequest("/tree?size=4", func() { b.typeInto("#size", "4"+kb.Enter) })
	b.typeInto("#size", "12"+kb.Enter).timeOutRequest()
	b.shows("not a power of two").showsStep("Bracket of 4").lacks("be reached").hasSelected("size", "12")
}

func TestARefusedPressIsNotCalledStale(t *testing.T) {
	b := openWebsite(t, guessweb.Path(bottest.Server), "/guess").shows("Card 1 of 5")
	b.postElsewhere(`location.pathname + '/yes'`, `new FormData(document.forms.moves)`)
	b.pressKeys("n").shows("that press changed nothing").runCommand(ta, "/mod pause")
	b.pressKeys("n").shows("are paused").lacks("that press changed nothing")
}
