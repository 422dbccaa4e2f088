package nonogramweb_test

import (
	"fmt"
	"net/http"
	"strings"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"github.com/bwmarrin/discordgo"

	"recess/bot"
	"recess/bot/bottest"
	"recess/games/nonogram/nonograms"
	"recess/games/nonogram/nonogramtest"
)

const (
	gamesChannel = "301"
	title        = "The *Arch*"
	playThisOne  = "Play this one"
)

func share(c bottest.WebClass, picture, channelID string) bottest.Page {
	return c.Web.Post(drawPath+"/share", "picture", picture, "title", title, "channel", channelID)
}

// shareArch shares nonogramtest.Drawing, and returns its message.
func shareArch(c bottest.WebClass) bottest.View {
	c.T.Helper()
	share(c, nonogramtest.Drawing, gamesChannel).Shows("Shared in #games")
	return onlyPost(c)
}

func onlyPost(c bottest.WebClass) bottest.View {
	c.T.Helper()
	posts := c.Ada.Posts()
	if len(posts) != 1 {
		c.T.Fatalf("got %d posts", len(posts))
	}
	return posts[0]
}

func checkNothingShared(c bottest.WebClass) {
	c.T.Helper()
	if posts, rows := len(c.Ada.Posts()), c.Rows("nonogram_shares"); posts+rows > 0 {
		c.T.Errorf("got %d posts and %d rows", posts, rows)
	}
}

// stripe returns a different puzzle for each n below 63: a black row, over a row that spells n in binary.
func stripe(n int) string { return fmt.Sprintf("111111.%06b.000000.000000.000000", n) }

func TestASharedPuzzleKeepsItsTitleUntilTheWin(t *testing.T) {
	bottest.RunWebClass(t, bottest.Options{}, func(c bottest.WebClass) {
		post := shareArch(c).IsPublic().Shows("Student 1", "5×5").Lacks("Arch").Offers(playThisOne)
		bob := c.Student(2)
		bob.Press(post, playThisOne).IsPrivate().Shows("Shared nonogram", "By Student 1").Lacks("Arch")
		bob.Type("/nonogram explain").Shows("A member drew")
		for _, command := range []string{"/nonogram export", "/privacy export"} {
			if file := string(bob.Type(command).Files[0].Data); strings.Contains(file, "Arch") {
				c.T.Errorf("%s gives the title away:\n%s", command, file)
			}
		}
		won := bob.Type("/nonogram move cells:" + nonogramtest.DrawingCells).IsPrivate().Shows(`The \*Arch\* · Solved`)
		bob.Press(won, "Play again").Shows("Picture nonogram", "10×10").Lacks("Student 1")
		post.Now().Offers(playThisOne)

		c.Ada.Press(post, playThisOne)
		c.Web.Get(nonogramPath).Shows("Shared nonogram", "By Student 1").Lacks("Arch")
		nonogramtest.Mark(c, c.State(nonogramPath), "fill", nonogramtest.DrawingCells)
		c.Web.Get(nonogramPath).Shows(title + " · Solved")
	})
}

func TestPlayThisOneAsksBeforeItReplacesAGame(t *testing.T) {
	bottest.RunWebClass(t, bottest.Options{}, func(c bottest.WebClass) {
		post, bob := shareArch(c), c.Student(2)
		bob.Press(bob.Type("/nonogram play seed:1"), "A1")
		bob.Press(bob.Press(post, playThisOne).IsPrivate().Shows("unfinished"), "Keep").Shows("seed 1")
		bob.Press(bob.Press(post, playThisOne), "Replace").IsPrivate().Shows("By Student 1")
		c.TA().Type("/mod end @student2")
		post.Now().Offers(playThisOne) // the message is no one player's game
	})
}

func TestPlayThisOneGoesOnWithThePuzzleThatItStarted(t *testing.T) {
	bottest.RunWebClass(t, bottest.Options{}, func(c bottest.WebClass) {
		post, bob := shareArch(c), c.Student(2)
		bob.Press(bob.Press(post, playThisOne), "A1")
		bob.Press(post, playThisOne).IsPrivate().Shows("By Student 1", "1 move").Lacks("unfinished")
	})
}

func TestSharingAPictureAgainMendsItsTitle(t *testing.T) {
	bottest.RunWebClass(t, bottest.Options{}, func(c bottest.WebClass) {
		post, bob := shareArch(c), c.Student(2)
		c.Web.Post(drawPath+"/share", "picture", nonogramtest.Drawing, "title", "A gate", "channel", gamesChannel).
			Shows("already", "this title")
		onlyPost(c)
		bob.Press(post, playThisOne)
		bob.Type("/nonogram move cells:" + nonogramtest.DrawingCells).Shows("A gate · Solved")
		bob.Type("/nonogram quit").Shows("A gate · Solved", "By Student 1")
	})
}

func TestANewTermTakesThePostsDown(t *testing.T) {
	bottest.RunWebClass(t, bottest.Options{}, func(c bottest.WebClass) {
		post := shareArch(c)
		c.TA().Submit(c.TA().Type("/mod reset-term"), "CS 101").Shows("Deleted")
		synctest.Wait()
		post.Now().Shows("taken down").Lacks("Student 1").Offers()
	})
}

func TestADoubleClickPostsOnce(t *testing.T) {
	options := bottest.Options{Latency: bottest.Latency{Least: 100 * time.Millisecond, Most: 250 * time.Millisecond}}
	bottest.RunWebClass(t, options, func(c bottest.WebClass) {
		var clicks sync.WaitGroup
		for range 2 {
			browser := *c.Web
			clicker := c
			clicker.Web = &browser
			clicks.Go(func() { share(clicker, nonogramtest.Drawing, gamesChannel).Shows("Shared in") })
		}
		clicks.Wait()
		<-time.After(time.Hour) // Discord has forgotten the nonce
		share(c, nonogramtest.Drawing, gamesChannel).Shows("already")
		onlyPost(c)
	})
}

func TestOnlyAPuzzleWithATitleIsShared(t *testing.T) {
	bottest.RunWebClass(t, bottest.Options{}, func(c bottest.WebClass) {
		share(c, blank, gamesChannel).Is(http.StatusBadRequest, "is blank")
		share(c, diagonal, gamesChannel).Is(http.StatusBadRequest, "needs a guess", "Fix it for me")
		for _, bad := range []string{" ", strings.Repeat("x", 33)} {
			c.Web.Post(drawPath+"/share", "picture", nonogramtest.Drawing, "title", bad, "channel", gamesChannel).
				Is(http.StatusBadRequest)
		}
		c.Web.Post("/servers/dm/nonogram/draw/share", "picture", nonogramtest.Drawing, "title", title).
			Is(http.StatusBadRequest, "in a server")

		c.Ada.Type("/nonogram daily")
		daily := solveByHints(c, nonogramPath).Marks
		rows := make([]string, 15)
		for y := range rows {
			rows[y] = strings.ReplaceAll(daily[15*y:][:15], "2", "0")
		}
		share(c, strings.Join(rows, "."), gamesChannel).Is(http.StatusConflict, "today's daily")
		checkNothingShared(c)
	})
}

func TestShareGoesOnlyWhereItsAuthorMayPost(t *testing.T) {
	bottest.RunWebClass(t, bottest.Options{}, func(c bottest.WebClass) {
		c.Web.Get(drawPath+"/channels").Shows("games", "general").Lacks("practice", "303")
		for _, elsewhere := range []string{"", "303", "304", "9" + c.Ada.ID()} {
			share(c, nonogramtest.Drawing, elsewhere).Is(http.StatusForbidden, "Pick another")
		}
		c.Ada.DeniesEveryone(discordgo.PermissionSendMessages)
		<-time.After(2 * time.Second)
		c.Web.Get(drawPath + "/channels").Shows("general").Lacks("games")
		share(c, nonogramtest.Drawing, gamesChannel).Is(http.StatusForbidden, "Pick another")

		<-time.After(2 * time.Second)
		c.Fail(bottest.ServerChannels, bottest.Fault{Err: &bot.APIError{Status: http.StatusForbidden}})
		share(c, nonogramtest.Drawing, gamesChannel).Is(http.StatusConflict, "didn't say where")
		checkNothingShared(c)
	})
}

func TestTheTAsRulesApplyToShareAndToPlayThisOne(t *testing.T) {
	for rule, want := range map[string]struct{ share, play string }{
		"/mod channel deny #games":    {"Pick another", "Games are off in this channel"},
		"/mod channel allow #general": {"Pick another", "Games are off in this channel"},
		"/mod mute @student1 1h":      {"muted", "muted"},
		"/mod pause":                  {"paused", "paused"},
		"/mod quiet true":             {"Quiet mode", "Shared nonogram"},
	} {
		t.Run(rule, func(t *testing.T) {
			bottest.RunWebClass(t, bottest.Options{}, func(c bottest.WebClass) {
				post := shareArch(c)
				c.TA().Type(rule)
				share(c, stripe(1), gamesChannel).Is(http.StatusForbidden, want.share)
				c.Ada.Press(post, playThisOne).IsPrivate().Shows(want.play)
				onlyPost(c)
			})
		})
	}
}

func TestSharingIsLimitedByTheHourAndByTheTerm(t *testing.T) {
	bottest.RunWebClass(t, bottest.Options{}, func(c bottest.WebClass) {
		for n := 1; n <= nonograms.MaxShared; n++ {
			share(c, stripe(n), gamesChannel).Shows("Shared in")
			if n%nonograms.SharesPerHour == 0 && n < nonograms.MaxShared {
				<-time.After(58 * time.Minute)
				share(c, stripe(0), gamesChannel).Is(http.StatusConflict, "5 puzzles in an hour", "in 2 minutes")
				<-time.After(2 * time.Minute)
			}
		}
		<-time.After(time.Hour)
		share(c, stripe(0), gamesChannel).Is(http.StatusConflict, "30 puzzles in this server")
	})
}

func TestAFailedPostSaysWhyAndCanBeTriedAgain(t *testing.T) {
	bottest.RunWebClass(t, bottest.Options{}, func(c bottest.WebClass) {
		forbidden := &bot.APIError{Status: http.StatusForbidden, Code: discordgo.ErrCodeMissingPermissions}
		c.Fail(bottest.Post, bottest.Fault{Err: forbidden})
		share(c, nonogramtest.Drawing, gamesChannel).Is(http.StatusConflict, "Nothing was posted", "Send Messages")
		checkNothingShared(c)

		c.Fail(bottest.Post, bottest.Fault{Err: &bot.APIError{}, Arrives: true, Delay: 5 * time.Second})
		share(c, nonogramtest.Drawing, gamesChannel).Is(http.StatusConflict, "didn't answer")
		c.Student(2).Press(onlyPost(c), playThisOne).Shows("Shared nonogram")
		post := shareArch(c)
		c.TA().Type("/mod clear-names @student1")
		synctest.Wait()
		post.Now().Shows("taken down")
	})
}

func TestATakedownReachesTheMessageAndOtherPlayersBoards(t *testing.T) {
	for name, takeDown := range map[string]func(bottest.WebClass){
		"clear-names": func(c bottest.WebClass) { c.TA().Type("/mod clear-names @student1").Shows("1 name") },
		"delete":      func(c bottest.WebClass) { c.Ada.Press(c.Ada.Type("/privacy delete"), "Delete") },
	} {
		t.Run(name, func(t *testing.T) {
			bottest.RunWebClass(t, bottest.Options{}, func(c bottest.WebClass) {
				post, bob := shareArch(c), c.Student(2)
				bob.Press(post, playThisOne)
				takeDown(c)
				synctest.Wait()
				if left := post.Now().Shows("taken down").Lacks("Student 1").Offers(); len(left.Files) > 0 {
					c.T.Error("the clues are still posted")
				}
				bob.Press(post, playThisOne).Shows("has been taken down")
				bob.Type("/nonogram move cells:"+nonogramtest.DrawingCells).Shows("Solved").Lacks("Arch", "Student 1")
			})
		})
	}
}

func TestAPuzzleThatIsClearedWhileItIsBeingPostedComesDown(t *testing.T) {
	bottest.RunWebClass(t, bottest.Options{}, func(c bottest.WebClass) {
		c.Fail(bottest.Post, bottest.Fault{Delay: time.Second})
		var sharing sync.WaitGroup
		sharing.Go(func() { share(c, nonogramtest.Drawing, gamesChannel).Is(http.StatusNotFound, "taken down") })
		synctest.Wait()
		c.TA().Type("/mod clear-names @student1")
		sharing.Wait()
		synctest.Wait()
		onlyPost(c).Shows("taken down").Offers()
	})
}

func TestAPostThatATakedownCouldNotReachIsEmptiedAtItsNextPress(t *testing.T) {
	bottest.RunWebClass(t, bottest.Options{}, func(c bottest.WebClass) {
		c.Fail(bottest.Post, bottest.Fault{Err: &bot.APIError{}, Arrives: true, Delay: 5 * time.Second})
		share(c, nonogramtest.Drawing, gamesChannel).Is(http.StatusConflict, "didn't answer")
		c.TA().Type("/mod clear-names @student1")
		synctest.Wait()
		post := onlyPost(c).Shows("Student 1") // Discord never said where it is

		c.Student(2).Press(post, playThisOne).Shows("has been taken down")
		synctest.Wait()
		post.Now().Shows("taken down").Lacks("Student 1").Offers()
	})
}
