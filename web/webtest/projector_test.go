package webtest

import (
	"fmt"
	"strings"
	"testing"

	"recess/internal/quiz"
)

const (
	projectorPath = "/servers/100/live/301"
	// takesMoves is true once the page has stopped ignoring the second half of a double press.
	takesMoves = `!document.getElementById('moves').ariaBusy`
)

func TestTheProjectorFollowsARoundAndItsKeysRunIt(t *testing.T) {
	b := newTab(t).logIn(ta)
	message := b.runCommand(ta, "/live quiz binary count:2 seconds:600 seed:1")
	b.resize(1920, 1080).open(projectorPath).shows("Question 1 of 2").shows("0 answered")
	b.waitUntil(`/^(10:00|9:5\d)$/.test(document.getElementById('timer').textContent)`)
	b.pressButton(student1, message, "A")
	b.shows("1 answered").lacks("%")

	b.pressKeys("v").shows("vote again").shows("100% (1)").lacks("The answer is")
	b.open(projectorPath).shows("vote again")
	b.pressKeys(" ").shows("The answer is").waitUntil(takesMoves)
	b.pressKeys("PageDown").shows("Question 2 of 2").waitUntil(takesMoves)
	b.click("End").shows("This round has ended")

	b.runCommand(ta, "/live race seconds:600")
	b.shows("Turn 1").waitUntil(`document.querySelector('#stage img').naturalWidth > 0`)
}

func TestADoublePressOnTheProjectorMakesOneMove(t *testing.T) {
	b := newTab(t).logIn(ta)
	b.runCommand(ta, "/live guess")
	b.open(projectorPath).shows("Question 1 of 5")
	// The second press comes as soon as the page shows the first one's move.
	b.run(`new MutationObserver((_, observer) => {
			observer.disconnect();
			document.querySelector('.primary').click();
		}).observe(document.getElementById('heading'), { childList: true });
		document.querySelector('.primary').click();`)
	b.shows("Question 2 of 5").waitUntil(takesMoves).open(projectorPath).shows("Question 2 of 5")
}

// slideFits is true if the slide is all on the screen, in type of at least a share of the screen's height.
func slideFits(share float64) string {
	return fmt.Sprintf(`(() => {
		const stage = document.getElementById('stage');
		return stage.scrollHeight <= stage.clientHeight && stage.scrollWidth <= stage.clientWidth &&
			document.documentElement.scrollHeight <= innerHeight &&
			parseFloat(getComputedStyle(stage).fontSize) >= %v * innerHeight;
	})()`, share)
}

func TestAQuestionAndItsAnswerFitTheProjectorInLargeType(t *testing.T) {
	for _, size := range [][2]int64{{1920, 1080}, {1024, 768}} {
		t.Run(fmt.Sprint(size), func(t *testing.T) {
			b := newTab(t).logIn(ta).resize(size[0], size[1])
			for _, topic := range []quiz.Topic{quiz.Binary, quiz.Recursion, quiz.Classes} {
				message := b.runCommand(ta, "/live quiz seed:1 topic:"+string(topic))
				b.pressButton(student1, message, "A")
				b.open(projectorPath).shows(strings.Fields(topic.Title())[0]).waitUntil(slideFits(0.03))
				b.pressKeys("r").shows("The answer is").waitUntil(slideFits(0.025))
				b.pressButton(ta, message, "End")
			}
		})
	}
}
