package petcmd_test

import (
	"testing"
	"time"

	"recess/bot/bottest"
)

func (c classroom) deleteAda() {
	c.t.Helper()
	c.ada.Press(c.ada.Type("/privacy delete"), "Delete").Shows("has been deleted")
}

func (c classroom) wantNoRowsOfAda() {
	c.t.Helper()
	for _, table := range []string{"pets", "pet_owners", "pet_alerts", "recent_players"} {
		if rows := c.Rows(table + " WHERE user_id = '" + c.ada.ID() + "'"); rows != 0 {
			c.t.Errorf("%d rows in %s", rows, table)
		}
	}
}

func TestNoOldControlStoresADeletedMemberAgain(t *testing.T) {
	withFakeClock(t, bottest.Options{}, func(c classroom) {
		card := c.ada.Type("/pet adopt tiger Springy")
		list := c.ada.Type("/pet list")
		question := c.ada.Type("/pet release Springy")
		classmatesCard := c.Student(2).Type("/pet adopt python Monty")
		c.skipTicks(ticksToHungry)
		alert := c.wantPosts(c.ada.InDM(), 1)[0]
		c.deleteAda()

		for _, old := range []bottest.View{card, list, question, alert} {
			for _, label := range old.Buttons() {
				c.ada.Press(old, label).IsPrivate().Shows("released or deleted")
			}
		}
		c.ada.Select(list, "Open a pet's card", menuOptions(list)[0].Value).Shows("released or deleted")
		c.ada.Press(classmatesCard, "Feed").Shows("Only the owner")
		c.ada.Type("/pet status").Shows("no pets")
		c.passTicks(1)
		c.wantNoRowsOfAda()
	})
}

func TestNoAlertUnderWayStoresADeletedMemberAgain(t *testing.T) {
	for _, call := range []bottest.Call{bottest.OpenDM, bottest.Post} {
		for _, fault := range []bottest.Fault{{}, apiError(403, 0), apiError(504, 0)} {
			withFakeClock(t, bottest.Options{}, func(c classroom) {
				fault.Delay = 5 * time.Second
				c.adoptAndAwaitAlert(call, fault)
				c.deleteAda()
				c.passTicks(1)
				c.wantNoRowsOfAda()
				c.wantPosts(c.ada, 0)
			})
		}
	}
}
