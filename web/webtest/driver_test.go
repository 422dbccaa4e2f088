package webtest

import (
	"testing"

	"recess/bot/bottest"
	"recess/games/race/raceweb"
)

func TestAProgramIsTypedRunAndSteppedThrough(t *testing.T) {
	b := openWebsite(t, raceweb.DriverPath(bottest.Server)).hasText("#line-numbers", "123456789")
	b.run("document.querySelector('#program').select()")
	for _, line := range []string{"def drive(car, track):", "print('<b>', car.vx)", "if car.vx == 2:", "fail('fast')"} {
		b.typeInto("#program", line).pressKeys("Enter")
	}
	b.pressKeys("Backspace").typeInto("#program", "return (1, 0)")
	b.click("Run").shows("Line 4, on turn 3").hasText(".faulty", "4").shows("The program stopped here")
	b.hasText("#prints [aria-current] bdi", "<b> 2")
	b.run("document.querySelector('#back').click()").
		shows("Turn 2: at (24, 5), with velocity (1, 0). The arrow is (1, 0).").
		hasText("#prints [aria-current] bdi", "<b> 1")
	b.open(raceweb.DriverPath(bottest.Server)).
		waitUntil(`document.querySelector('#program').value.endsWith("        fail('fast')\n    return (1, 0)\n")`)
}
