package petcmd_test

import (
	"testing"
	"time"

	"recess/bot/bottest"
)

func (c class) deleteAda() {
	c.t.Helper()
	c.ada.Press(c.ada.Type("/privacy delete"), "Delete").Shows("has been deleted")
}

func (c class) holdsNothingOfAda() {
	c.t.Helper()
	for _, table := range []string{"pets", "pet_owners", "pet_alerts", "recent_players"} {
		if rows := c.Rows(table + " WHERE user_id = '" + c.ada.ID() + "'"); rows != 0 {
			c.t.Errorf("%d rows in %s", rows, table)
		}
	}
}

func TestNoOldControlStoresADeletedMemberAgain(t *testing.T) {
	inClass(t, bottest.Options{}, func(c class) {
		card, list, question := c.ada.Type("/pet adopt tiger Springy"), c.ada.Type("/pet list"), c.ada.Type("/pet release Springy")
		classmates := c.Student(2).Type("/pet adopt python Monty")
		c.ticks(tigerHungry)
		alert := c.posts(c.ada.InDM(), 1)[0]
		c.deleteAda()

		for _, old := range []bottest.View{card, list, question, alert} {
			for _, label := range old.Buttons() {
				c.ada.Press(old, label).IsPrivate().Shows("released or deleted")
			}
		}
		c.ada.Select(list, "Open a pet's card", options(list)[0].Value).Shows("released or deleted")
		c.ada.Press(classmates, "Feed").Shows("Only the owner")
		c.ada.Type("/pet status").Shows("no pets")
		c.ticks(1)
		c.holdsNothingOfAda()
	})
}

func TestNoAlertUnderWayStoresADeletedMemberAgain(t *testing.T) {
	for _, call := range []bottest.Call{bottest.OpenDM, bottest.Post} {
		for _, fault := range []bottest.Fault{{}, refusals(1, 403, 0)[0], refusals(1, 504, 0)[0]} {
			inClass(t, bottest.Options{}, func(c class) {
				fault.Delay = 5 * time.Second
				c.untilAlert(call, fault)
				c.deleteAda()
				c.ticks(1)
				c.holdsNothingOfAda()
				c.posts(c.ada, 0)
			})
		}
	}
}
