package classcmd_test

import (
	"slices"
	"strings"
	"testing"
	"testing/synctest"

	"github.com/bwmarrin/discordgo"

	"recess/bot/bottest"
)

func TestATASetsTheTimeZoneByCity(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		room := bottest.New(t, bottest.Options{})
		ta := room.TA()
		ta.Type("/mod status").Shows("**Time zone:** not set", "</class timezone:")
		ta.Type("/mod log-channel #general")
		ta.Type("/class timezone zone:são paulo").IsPrivate().
			Shows(`**America/Sao\_Paulo**, where it is Friday 22:00`, "daily puzzle turns over at midnight there")
		ta.Type("/class timezone zone:Rio de Janeiro").IsPrivate().Shows("Nothing changed", "already")

		const entry = `set the time zone to America/Sao\_Paulo.`
		ta.Type("/mod log").Shows("2 · timezone", entry).Lacks("3 · ")
		posts := ta.InOtherChannel().Posts()
		posts[len(posts)-1].Shows(entry)
		ta.Type("/mod status").Shows(`**Time zone:** America/Sao\_Paulo, where it is Friday 22:00`)
		ta.InOtherServer().Type("/mod status").Shows("**Time zone:** not set")
		room.Student(1).Type("/nonogram daily").Shows("1999-12-31")
	})
}

func TestTheTimeZoneOutlastsATerm(t *testing.T) {
	room := bottest.New(t, bottest.Options{})
	admin := room.TA().With(discordgo.PermissionAdministrator)
	admin.Type("/class timezone zone:Munich")
	admin.Submit(admin.Type("/mod reset-term"), "CS 101").Shows("Deleted all")
	admin.Type("/mod status").Shows("Europe/Berlin")
}

func TestTextThatNamesNoOneZoneSetsNothing(t *testing.T) {
	room := bottest.New(t, bottest.Options{})
	for _, typed := range []string{"EST", "CST", "IST", "UTC+2", "Etc/GMT+2", "Local", "Atlantis"} {
		room.TA().Type("/class timezone zone:"+typed).IsPrivate().Shows("Nothing changed", typed, "Type a large city")
	}
	room.TA().Type("/class timezone zone:cambridge").Shows("Cambridge (Massachusetts) or Cambridge (England)")
	room.TA().Type("/mod status").Shows("**Time zone:** not set")
}

func TestAnyTAButNoStudentMaySetTheTimeZone(t *testing.T) {
	room := bottest.New(t, bottest.Options{})
	room.Student(1).Type("/class timezone zone:utc").IsPrivate().Shows("Only TAs")
	assistant := room.Student(2).With(discordgo.PermissionManageMessages)
	if got := assistant.Completed("/class timezone zone:bost"); !strings.Contains(got, "America/New_York") {
		t.Errorf("completed to %q", got)
	}
	assistant.Type("/class timezone zone:utc").Shows("The time zone is now **UTC**")
}

func TestSuggestedZonesShowTheTimeThere(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		room := bottest.New(t, bottest.Options{})
		for typed, want := range map[string]string{
			"":              "London · Europe/London · Saturday 00:00",
			"s":             "São Paulo · America/Sao_Paulo · Friday 22:00",
			"mumb":          "Mumbai · Asia/Kolkata · Saturday 05:30",
			"europe/berlin": "Europe/Berlin · Saturday 01:00",
		} {
			if got := room.TA().Suggestions("/class timezone zone:" + typed); !slices.Contains(got, want) {
				t.Errorf("%q suggests %q, without %q", typed, got, want)
			}
		}
	})
}
