package privacycmd_test

import (
	"bytes"
	"encoding/json"
	"os"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"recess/bot/bottest"
	"recess/internal/store/storetest"
)

type export struct {
	UserID string `json:"user_id"`
	Tables map[string]struct {
		About string
		Rows  []map[string]json.RawMessage
	}
	text string
}

func exportOf(t *testing.T, m bottest.Member) (e export) {
	t.Helper()
	file := m.Type("/privacy export").IsPrivate().Files[0]
	if err := json.Unmarshal(file.Data, &e); err != nil {
		t.Fatalf("%s: %v\n%s", file.Name, err, file.Data)
	}
	if e.UserID != m.ID() || !strings.HasSuffix(file.Name, ".json") {
		t.Fatalf("want a .json file about %s, got %s:\n%s", m.ID(), file.Name, file.Data)
	}
	e.text = string(file.Data)
	return e
}

func deleteData(m bottest.Member) {
	m.Press(m.Type("/privacy delete").IsPrivate().Offers("Delete", "Keep"), "Delete").Shows("has been deleted")
}

func TestAnExportHasTheCallersDataFromEverywhereAndNobodyElses(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		room := bottest.New(t, bottest.Options{IDPrefix: "7654321"}) // so that no pet has a person's id
		ada, bob, ta := room.Student(1), room.Student(2), room.TA()
		if text := exportOf(t, ada).text; strings.Contains(text, "null") {
			t.Errorf("an empty export has a null:\n%s", text)
		}
		ada.Type("/pet adopt tiger <李雷> & co")
		ada.InOtherServer().Type("/pet adopt cat Tom")
		ada.InDM().Type("/guess seed:4321")
		bob.Type("/pet adopt dog Rex")
		ta.Type("/mod mute @student1 1h reason:flooding")
		ta.Type("/mod mute @student2 1h reason:shouting")

		for _, c := range []struct {
			who        bottest.Member
			has, lacks []string
		}{
			{
				ada.InDM(),
				[]string{`"<李雷> & co"`, `"Tom"`, `"seed": 4321`, `"flooding"`, `"ends_at": "2000-01-01T01:00:00Z"`},
				[]string{"Rex", "shouting", bob.ID(), ta.ID(), `"ta"`},
			},
			{ta, []string{`"flooding"`, `"shouting"`, `"actor_name": "ta"`}, []string{"Tom", ada.ID(), "student1"}},
		} {
			text := exportOf(t, c.who).text
			for _, want := range c.has {
				if !strings.Contains(text, want) {
					t.Errorf("want %s in:\n%s", want, text)
				}
			}
			for _, unwanted := range c.lacks {
				if strings.Contains(text, unwanted) {
					t.Errorf("want no %s in:\n%s", unwanted, text)
				}
			}
		}
	})
}

func TestDeleteAsksFirstAndThenReachesEveryServer(t *testing.T) {
	room := bottest.New(t, bottest.Options{})
	ada, bob := room.Student(1), room.Student(2)
	game, card := ada.InDM().Type("/guess"), ada.InOtherServer().Type("/pet adopt cat Tom")
	ada.Type("/pet adopt tiger Springy")
	bob.Type("/pet adopt dog Rex")
	room.TA().Type("/mod mute @student1 1h reason:flooding")

	question := ada.Type("/privacy delete")
	ada.Press(ada.Type("/privacy delete"), "Keep").Shows("Nothing was deleted").Offers()
	ada.Press(card, "Feed").Shows("Tom")
	room.Restart()
	for range 2 {
		ada.Press(question, "Delete").IsPrivate().
			Shows("has been deleted", "mute that is in force stays", "your id and name after 90 days").Offers()
	}
	ada.Press(game, "Yes").Shows("has ended")
	ada.Press(card, "Feed").Lacks("Tom")
	ada.Type("/guess").Shows("muted you", "flooding")
	room.TA().Type("/mod log").Shows("muted <@21>")
	room.TA().Type("/mod unmute @student1")
	ada.Type("/pet list").Shows("no pets")
	bob.Type("/pet list").Shows("Rex")
}

func TestPlayThatIsStillInMemoryIsExportedAndDeletedToo(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		room := bottest.New(t, bottest.Options{})
		room.Student(1).Type("/bracket 4")
		if rows := exportOf(t, room.Student(1)).Tables["recent_players"].Rows; len(rows) != 1 {
			t.Errorf("exported %v", rows)
		}
		room.Student(1).Type("/bracket 4")
		deleteData(room.Student(1))
		<-time.After(time.Minute)
		if room.Rows("recent_players") != 0 {
			t.Error("the player was saved after the deletion")
		}
	})
}

func TestWhatIsDeletedLeavesNoTraceInTheDatabasesFiles(t *testing.T) {
	const name = "A very private name"
	synctest.Test(t, func(t *testing.T) {
		path := storetest.File(t)
		room := bottest.New(t, bottest.Options{Database: path})
		ada := room.Student(1)
		onDisk := func() bool {
			main, _ := os.ReadFile(path)
			log, _ := os.ReadFile(path + "-wal")
			return bytes.Contains(append(main, log...), []byte(name))
		}
		room.Student(2).Type("/pet adopt dog Rex")
		for how, remove := range map[string]func(){
			"/privacy delete": func() { deleteData(ada) },
			"an hour after a release": func() {
				ada.Press(ada.Type("/pet release "+name), "Release")
				<-time.After(time.Hour + time.Second)
			},
		} {
			synctest.Wait()
			ada.Type("/pet adopt tiger " + name)
			before := onDisk()
			remove()
			if !before || onDisk() {
				t.Errorf("%s: on disk before: %t, and after: %t", how, before, onDisk())
			}
		}
	})
}

func TestOnlyPlayInsideAServerShowsThatItStillHasTheBot(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		room := bottest.New(t, bottest.Options{})
		ada := room.Student(1)
		ada.Type("/pet adopt tiger Springy")
		room.SetRemoved(bottest.Server, true)
		for _, step := range []struct {
			from    bottest.Member
			removed int
		}{{ada, 0}, {ada.InDM(), 1}, {ada, 0}} {
			<-time.After(time.Second)
			step.from.Type("/pet status").Shows("Springy")
			<-time.After(time.Hour)
			if room.Rows("removed_servers") != step.removed {
				t.Fatalf("want %d servers taken for removed", step.removed)
			}
		}
	})
}

func TestAServersDataGoesThirtyDaysAfterARemoval(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		room := bottest.New(t, bottest.Options{})
		ada := room.Student(1)
		ada.Type("/pet adopt tiger Springy")
		ada.InOtherServer().Type("/pet adopt cat Tom")
		wantPetsAfter := func(d time.Duration, pets int) {
			t.Helper()
			room.RestartAfter(d)
			synctest.Wait()
			if room.Rows("pets") != pets {
				t.Fatalf("%d pets, want %d", room.Rows("pets"), pets)
			}
		}

		room.SetOnline(false) // an outage
		wantPetsAfter(0, 2)
		wantPetsAfter(40*day, 2)
		room.SetOnline(true)

		room.SetRemoved(bottest.Server, true)
		wantPetsAfter(0, 2)
		wantPetsAfter(29*day, 2)
		room.SetRemoved(bottest.Server, false) // invited back, which starts the count afresh
		<-time.After(time.Hour + time.Second)
		room.SetRemoved(bottest.Server, true)
		<-time.After(time.Hour)
		wantPetsAfter(30*day-time.Minute, 2)

		room.SetOnline(false) // nothing is deleted without Discord's word
		wantPetsAfter(day, 2)
		room.SetOnline(true)
		wantPetsAfter(0, 1)
		ada.InDM().Type("/pet list").Shows("Tom")
	})
}
