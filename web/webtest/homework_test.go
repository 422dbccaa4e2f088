package webtest

import (
	"testing"

	"github.com/chromedp/chromedp"

	"recess/bot/bottest"
	"recess/class/practiceweb"
	"recess/class/taskweb"
)

func TestPracticeIsAnsweredByKey(t *testing.T) {
	b := openWebsite(t, practiceweb.Path(bottest.Server))
	b.click("Ask me").shows("press its letter").waitUntil("document.readyState === 'complete'")
	b.pressKeys("b").waitUntil("document.activeElement.id === 'worked'")
	b.waitUntil("document.querySelectorAll('.option')[1].matches('.right, .wrong')")
	b.pressKeys("Enter").shows("press its letter")
}

func TestAHandInIsMarkedWithoutAReload(t *testing.T) {
	b := openWebsite(t, "/")
	b.runCommand(ta, "/assign driver 3d")
	b.open(taskweb.ListPath(bottest.Server)).click("Start").hasText("#line-numbers", "123456789")
	b.run("window.isSamePage = true")
	b.click("Hand in").shows("Not there yet").waitUntil("window.isSamePage === true")
}

func TestALapCanBeRestartedOnceItIsUnderWay(t *testing.T) {
	b := openWebsite(t, "/")
	b.runCommand(ta, "/assign race 3d")
	b.open(taskweb.ListPath(bottest.Server)).click("Start").hasText("#turn", "1")
	b.click("→").hasText("#turn", "2")
	b.run(`document.getElementById('quit').requestSubmit()`).hasText("#turn", "1")
}

// A page can arrive between the two clicks, with an answer where the button was.
func TestTheSecondClickOfADoubleClickAnswersNothing(t *testing.T) {
	b := openWebsite(t, practiceweb.Path(bottest.Server))
	b.click("Ask me").shows("press its letter").waitUntil("document.readyState === 'complete'")
	b.run(`addEventListener('submit', (event) => {
		event.preventDefault();
		window.sent = (window.sent ?? '') + event.submitter.value;
	})`)
	first := b.centreOf(`document.querySelector('.option')`)
	b.do("click a second time", chromedp.MouseClickXY(first.X, first.Y, chromedp.ClickCount(2)))
	b.pressKeys("b").waitUntil("window.sent === '1'")
}

func TestALapAndAHandInHoldLargeText(t *testing.T) {
	const fits = `document.documentElement.scrollWidth <= innerWidth`
	list := taskweb.ListPath(bottest.Server)
	b := openWebsite(t, "/").resize(smallWidth, smallHeight).doubleTextSize()

	b.runCommand(ta, "/assign race 3d")
	b.open(list).click("Start").hasText("#turn", "1").waitUntil(fits)
	b.waitUntil(`document.querySelector('#pad button').offsetWidth >= 44`)

	b.runCommand(ta, "/assign driver 3d")
	b.open(list).click("Start").hasText("#line-numbers", "123456789").click("Hand in").shows("Perfect").waitUntil(fits)
}
