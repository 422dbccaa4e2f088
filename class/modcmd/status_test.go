package modcmd_test

import (
	"testing"
	"time"

	"github.com/bwmarrin/discordgo"
)

func TestStatusCountsTheLastSevenDays(t *testing.T) {
	const day = 24 * time.Hour
	inClass(t, func(c classroom) {
		c.ta.Type("/mod status").
			Shows("**Games:** on", "in every channel", "**Log channel:** none", "Nobody", "0 players, 0 games")
		game := c.ada.Type("/guess bits:3")
		for range 3 {
			game = c.ada.Press(game, "No")
		}
		c.ada.Press(game, "Play again")
		c.ada.Press(game, "Play again") // a double click
		card := c.bob.Type("/pet adopt tiger Springy")
		c.bob.Type("/pet adopt tiger Springy").Shows("already have")
		c.bob.Type("/bracket 7").Offers("Try again")
		c.Student(3).InDM().Type("/guess")
		c.Student(4).Type("/help")
		c.Student(5).Suggestions("/bracket 1")
		c.ta.Type("/mod channel deny #general")
		c.Student(6).InOtherChannel().Type("/guess").Shows("Games are off")
		c.ta.Type("/mod status").Shows("2 players, 3 games started (guess 2, pet 1)")

		c.RestartAfter(5 * day)
		c.bob.Press(card, "Feed")
		c.RestartAfter(2 * day)
		c.ta.Type("/mod status").Shows("2 players, 3 games")
		c.wait(2 * time.Hour)
		c.ta.Type("/mod status").Shows("1 player, 0 games")
		c.wantRows("recent_players", 1)
		c.wantRows("recent_games", 0)
	})
}

func TestPlayIsSavedWithinASecond(t *testing.T) {
	inClass(t, func(c classroom) {
		c.ada.Type("/guess")
		c.wantRows("recent_players", 0)
		c.wait(time.Second)
		c.wantRows("recent_players", 1)
	})
}

func TestStatusNamesThePermissionsThatTheBotLacksHere(t *testing.T) {
	inClass(t, func(c classroom) {
		c.ta.Type("/mod status").Shows("all that I need")
		lacking := int64(discordgo.PermissionSendMessages | discordgo.PermissionAttachFiles)
		c.ta.WhereBotLacks(lacking).Type("/mod status").
			Shows("I lack **Send Messages**, **Attach Files**.")
		c.ta.InThread().WhereBotLacks(lacking | discordgo.PermissionSendMessagesInThreads).Type("/mod status").
			Shows("I lack **Send Messages in Threads**, **Attach Files**.")
	})
}

func TestAClassFullOfMutesFitsInTheStatus(t *testing.T) {
	inClass(t, func(c classroom) {
		c.ta.Type("/mod mute @student1 1h")
		c.exec(`WITH RECURSIVE numbers (n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM numbers WHERE n < 299)
			INSERT INTO mod_mutes (guild_id, user_id, ends_at, reason)
			SELECT '100', 1300000000000000000 + n, 2000000000000, '' FROM numbers`)
		c.ta.Type("/mod status").Shows("<@21> until", "and 285 more")
	})
}

func TestLongReadsKeepOffTheConnectionThatMovesUse(t *testing.T) {
	inClass(t, func(c classroom) {
		c.ta.Type("/mod quiet true")
		log := c.ta.Type("/mod log")
		// The pool keeps no idle connection, so it closes one after each read.
		reads := func() int64 { return c.DB().Reports.Stats().MaxIdleClosed }
		for name, run := range map[string]func(){
			"status":   func() { c.ta.Type("/mod status") },
			"games":    func() { c.ta.Type("/mod games") },
			"log":      func() { c.ta.Type("/mod log") },
			"download": func() { c.ta.Press(log, "Download") },
			"export":   func() { c.ada.Type("/privacy export") },
		} {
			before := reads()
			if run(); reads() == before {
				t.Errorf("%s did not use the pool for reports", name)
			}
		}
	})
}
