package webtest

import (
	"testing"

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
