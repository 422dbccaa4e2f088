package accountcmd_test

import (
	"testing"
	"testing/synctest"
	"time"

	"recess/bot/bottest"
)

const site = "https://recess.example"

func TestWithTheWebsiteOffAccountSaysSoAndNoGameHasALink(t *testing.T) {
	room := bottest.New(t, bottest.Options{})
	room.Student(1).Type("/account").IsPrivate().Shows("website is off", "HTTP_ADDR")
	for _, line := range []string{
		"/race", "/nonogram play", "/pet adopt cat Tom", "/garden new Yard 5 5", "/tournament create Cup",
	} {
		room.Student(1).Type(line).Lacks("website", "](")
	}
	if n := room.Rows("account_links") + room.Rows("account_servers"); n != 0 {
		t.Errorf("%d rows were stored", n)
	}
}

func TestASlowAccountStillKeepsItsLinkPrivate(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		room := bottest.New(t, bottest.Options{PublicURL: site})
		room.StallDatabase(5 * time.Second)
		room.Student(1).Type("/account").IsPrivate().Shows(site+"/account/", "once, for 15 minutes")
		if seen := room.Student(2).Sees(); len(seen) > 0 {
			t.Errorf("another student sees %q", seen[0].Text())
		}
	})
}

func TestAccountRemindsItsOwnerOfTheUsernameEvenDuringAMute(t *testing.T) {
	room := bottest.New(t, bottest.Options{PublicURL: site})
	room.Student(1).SignUp("*ada*", "correct horse battery")
	room.TA().Type("/mod mute @student1 1h")
	for _, ada := range []bottest.Member{room.Student(1), room.Student(1).InDM()} {
		ada.Type("/account").IsPrivate().Shows(`**\*ada\***`, site+"/account/", site+"/login")
	}
	room.Student(2).Type("/account").Lacks("ada")
}
