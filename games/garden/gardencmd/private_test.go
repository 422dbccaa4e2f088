package gardencmd_test

import (
	"slices"
	"testing"
	"testing/synctest"
	"time"

	"recess/bot/bottest"
)

// newPrivateGarden gives Student 1 a public Yard, and then opens a private Home with a shed.
func newPrivateGarden(t *testing.T) (*bottest.Room, bottest.Member) {
	t.Helper()
	room, ada := newYard(t)
	ada.Type("/garden new Home 9 9 latitude:12.34 private:true").IsPrivate().Shows("This garden is private")
	ada.Type("/garden add shed")
	return room, ada
}

func TestAPrivateGardenAndItsCopiesAreShownOnlyToTheirOwner(t *testing.T) {
	room, ada := newPrivateGarden(t)
	room.Restart()
	plan := ada.Type("/garden show").IsPrivate().Shows("Home", "To post it, add `private:false`")
	ada.Type("/garden show Yard").IsPublic().Lacks("private")
	ada.Type("/garden show home").IsPrivate().Shows("Shed")
	ada.Type("/garden show private:true").IsPrivate().Lacks("To post it")
	ada.Press(plan, "Copy").IsPrivate()
	ada.Type("/garden show").IsPrivate().Shows("Home (2)")
	ada.Type("/garden list").IsPrivate().Shows("**Home** · 9 × 9 m · latitude 12.34° N · 1 item · private", "**Yard**")
	ada.Type("/garden list private:false").IsPublic().
		Shows("**Yard**", "2 private gardens").Lacks("Home", "12.34", "**open**")

	bob := room.Student(2)
	for _, seen := range bob.Sees() {
		seen.Lacks("Home", "12.34")
	}
	if got := bob.Suggestions("/garden show name:"); len(got) > 0 {
		t.Errorf("another student is offered %q", got)
	}
}

func TestNoButtonShowsAPrivateGardenToAVisitor(t *testing.T) {
	room, ada := newYard(t, "add shed")
	plan := ada.Type("/garden show")
	execSQL(t, room, `UPDATE gardens SET visibility = 'private'`)
	bob := room.Student(2)
	for _, refused := range []bottest.View{
		bob.Press(plan, "Copy"),
		bob.Press(plan, "Explain"),
		bob.Press(plan, "Sun map"),
		bob.Select(plan, itemMenu, "1"),
	} {
		refused.IsPrivate().Shows("That garden is private.").Lacks("Shed")
	}
}

func TestAnOwnerCanPostAPrivateGardenOnce(t *testing.T) {
	room, ada := newPrivateGarden(t)
	posted := ada.Type("/garden show private:false").IsPublic().Shows("Home")
	room.Student(2).Press(posted, "Copy").Shows("Shed")
	ada.Type("/garden show").IsPrivate()
	room.Student(2).Type("/garden show").IsPrivate()
}

func TestQuietModeDoesNotMakeAGardenPrivateForGood(t *testing.T) {
	room := bottest.New(t, bottest.Options{})
	room.TA().Type("/mod quiet true")
	room.Student(1).Type("/garden new Yard 9 9").IsPrivate()
	room.TA().Type("/mod quiet false")
	room.Student(1).Type("/garden show").IsPublic()
}

func TestAGardenWhosePrivacyWasNotRecordedIsPostedOnlyOnRequest(t *testing.T) {
	room, ada := newYard(t, "add shed")
	posted := ada.Type("/garden show")
	execSQL(t, room, `UPDATE gardens SET visibility = ''`)
	room.Student(2).Press(posted, "Sun map").Shows("Shed")
	ada.Type("/garden show").IsPrivate().Shows("Shed", "`private:false`")
	ada.Type("/garden list").IsPrivate()
	ada.Type("/garden show private:false").IsPublic()
	ada.Type("/garden show").IsPublic()
}

func TestASlowReplyAboutAPrivateGardenHasNoPublicPlaceholder(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		room, ada := newPrivateGarden(t)
		queueBehindOtherWork := func() {
			done, err := room.Bot().WaitForHeavyTurn(t.Context(), ada.ID())
			if err != nil {
				t.Fatal(err)
			}
			time.AfterFunc(5*time.Second, done)
		}
		// A public placeholder would have to be deleted, and the reply would be a follow-up.
		wantOneDeferral := func(v bottest.View) bottest.View {
			t.Helper()
			if calls := room.TakeCalls(); !slices.Equal(calls, []bottest.Call{bottest.Respond, bottest.EditResponse}) {
				t.Errorf("got the calls %v", calls)
			}
			return v
		}
		room.TakeCalls()
		queueBehindOtherWork()
		wantOneDeferral(ada.Type("/garden show")).IsPrivate().Shows("Home")
		queueBehindOtherWork()
		wantOneDeferral(ada.Type("/garden show Yard")).IsPublic()
		queueBehindOtherWork()
		wantOneDeferral(ada.Type("/garden show Home private:false")).IsPublic()
		room.StallDatabase(5 * time.Second)
		wantOneDeferral(ada.Type("/garden list")).IsPrivate()
	})
}
