package webtest

import "testing"

func TestAPetsCardKeepsUpByItselfAndLosesItsButtonsAtDeath(t *testing.T) {
	b := newTab(t)
	card := b.runCommand(student1, "/pet adopt tiger Springy")
	b.logIn(student1).open("/").shows("tiger · content").run(`document.querySelector('.pet button').focus()`)
	b.run(`{
		const realTimeout = setTimeout;
		window.waits = [];
		window.setTimeout = (callback, wait) => {
			waits.push(wait);
			return realTimeout(callback, 20);
		};
	}`)
	b.waitUntil(`waits.slice(0, 5).join() === '10000,20000,40000,60000,60000'`) // an idle page asks less and less

	b.pressButton(student1, card, "Feed")
	b.shows("tiger · happy").waitUntil(`document.activeElement.textContent === 'Feed'`)

	b.changePets(`played_at = played_at - 70`)
	b.shows("tiger · restless").waitUntil(`waits.includes(5000)`)

	b.changePets(`died_at = fed_at, due = NULL`)
	b.shows("died of hunger").lacks("Feed")
}

func TestCareForAPetThatHasJustDiedTakesItsButtonsAway(t *testing.T) {
	b := openWebsite(t, "/", "/pet adopt tiger Springy").shows("Feed")
	b.changePets(`died_at = fed_at, due = NULL`)
	b.run(`document.querySelector('.pet button').click()`).shows("too late").shows("tiger · died").lacks("Feed")
}

// changePets stands in for the passing of time, because the pets' clock does not run in these tests.
func (s *server) changePets(assignments string) {
	s.t.Helper()
	_, err := s.app.DB.ExecContext(s.t.Context(), `UPDATE pets SET `+assignments)
	must(s.t, err)
}
