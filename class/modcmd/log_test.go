package modcmd_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/bwmarrin/discordgo"
	"github.com/google/go-cmp/cmp"

	"recess/bot"
	"recess/bot/bottest"
)

func TestTheLogSaysWhoDidWhatToWhomWhenAndWhy(t *testing.T) {
	inClass(t, func(c classroom) {
		c.ta.Type("/mod log").Shows("is empty").Offers()
		openEverything(c.ada)
		c.ta.Type("/mod log-channel #general")
		for _, step := range [][2]string{
			{"/mod channel allow #games", "allowed games in <#301>."},
			{"/mod channel deny #general", "denied games in <#302>."},
			{"/mod channel reset", "let games run in every channel."},
			{
				"/mod mute @student1 1h30m reason:@everyone\n**spam**",
				"muted <@21> for 1 hour 30 minutes.\nReason: \\@everyone \\*\\*spam\\*\\*",
			},
			{"/mod unmute @student1", "unmuted <@21>."},
			{"/mod pause", "paused the games until further notice."},
			{"/mod pause 2w reason:break", "paused the games for 2 weeks.\nReason: break"},
			{"/mod resume", "resumed the games."},
			{"/mod quiet true", "turned quiet mode on."},
			{"/mod quiet false", "turned quiet mode off."},
			{"/mod end @student1", "ended 1 game for <@21>."},
			{"/mod clear-names @student1", "replaced 1 name that <@21> typed."},
			{"/mod role @staff", "let <@&401> moderate."},
			{"/mod log-channel", "stopped copying the log to a channel."},
		} {
			c.wait(time.Second)
			c.ta.Type(step[0]).Lacks("took effect")
			want, copies := "<@5> "+step[1]+"\n"+timestampIn(0), c.ta.InOtherChannel().Posts()
			c.ta.Type("/mod log").Shows(want)
			if last := copies[len(copies)-1].Shows(want); len(last.Pings) > 0 {
				t.Errorf("%s pings %v", step[0], last.Pings)
			}
		}
		c.ta.Type("/mod pause")
		c.ta.Type("/mod log-channel").Shows("Nothing changed")
		c.wantPosts(c.ta.InOtherChannel(), 15)
	})
}

func TestPagesOfTheLongestEntriesFitAndMissNone(t *testing.T) {
	inClass(t, func(c classroom) {
		for range 20 {
			c.ta.Type("/mod mute @student1 51w 6d 23h 59m 59s reason:" + strings.Repeat("*", 200))
		}
		c.Restart()
		var got, want []string
		for page := c.ta.Type("/mod log").Shows("Page 1 of 3"); ; page = c.ta.Press(page, "Next") {
			for _, field := range page.Embeds[0].Fields {
				got = append(got, field.Name)
				want = append(want, fmt.Sprint(20-len(want), " · mute"))
			}
			if !slices.Contains(page.Buttons(), "Next") {
				c.ta.Press(page.Offers("Previous", "Download"), "Previous").Shows("Page 2 of 3")
				break
			}
		}
		if len(got) != 20 || !slices.Equal(got, want) {
			t.Errorf("got %q", got)
		}
	})
}

func TestDownloadIsTheWholeLogForExcel(t *testing.T) {
	inClass(t, func(c classroom) {
		c.ada.Type("/guess")
		c.ta.Type(`/mod mute @student1 2h reason:=HYPERLINK("x"), 李雷`)
		c.ta.Type("/mod end @student1")
		c.ta.Type("/mod channel deny #general")
		c.ta.InOtherServer().Type("/mod pause")
		log := c.ta.Type("/mod log")
		file := c.ta.Press(log, "Download").IsPrivate().Shows("3 entries").Files[0]
		want := "\ufeffEntry,Time (UTC),TA,TA's id,Action,Member,Member's id,Channel or role," +
			"Its id,Until (UTC),Games or names,Reason\r\n" +
			`1,2000-01-01 00:00:30,ta,<@5>,mute,student1,<@21>,,,2000-01-01 02:00:30,,` +
			`"'=HYPERLINK(""x""), 李雷"` + "\r\n" +
			"2,2000-01-01 00:00:30,ta,<@5>,end,student1,<@21>,,,,1,\r\n" +
			"3,2000-01-01 00:00:30,ta,<@5>,channel deny,,,general,<#302>,,,\r\n"
		if file.Name != "moderation-log.csv" {
			t.Errorf("the file is named %s", file.Name)
		}
		if diff := cmp.Diff(want, string(file.Data)); diff != "" {
			t.Errorf("%s (-want +got):\n%s", file.Name, diff)
		}
		log.Now().Shows("Moderation log")
	})
}

func TestAnActionTakesEffectWhenTheLogChannelFails(t *testing.T) {
	for warning, faults := range map[string][]bottest.Fault{
		"the log channel is gone": {refusedWith(404, discordgo.ErrCodeUnknownChannel)},
		"Send Messages and Embed": {refusedWith(403, discordgo.ErrCodeMissingPermissions)},
		"too busy to confirm":     slices.Repeat([]bottest.Fault{refusedWith(500, 0)}, 4),
	} {
		inClass(t, func(c classroom) {
			c.ta.Type("/mod log-channel #general").Shows("<#302>")
			c.Fail(bottest.Post, faults...)
			c.ta.Type("/mod pause").IsPrivate().Shows("Games are paused", warning)
			c.ada.Type("/guess").Shows("paused")
			c.wantRows("mod_log", 2)
		})
	}
}

func TestAThreadAsTheLogChannelGetsTheAdviceForAThread(t *testing.T) {
	inClass(t, func(c classroom) {
		noAccess := refusedWith(403, discordgo.ErrCodeMissingAccess)
		c.Fail(bottest.Post, noAccess, refusedWith(403, discordgo.ErrCodeThreadIsLocked), noAccess, noAccess)
		c.ta.Type("/mod log-channel #practice").Shows("Send Messages in Threads", "parent channel").Lacks("private")
		c.ta.Type("/mod pause").Shows("is locked. Unlock it")
		c.exec(`UPDATE mod_servers SET log_channel_kind = 'private thread'`)
		c.ta.Type("/mod pause").Shows("It is a private thread, so add me", "Send Messages in Threads")
		c.exec(`UPDATE mod_servers SET log_channel_kind = ''`) // as an earlier version left it
		c.ta.Type("/mod pause").Shows("Send Messages and Embed Links there", "If it is a thread", "private thread")
	})
}

func TestAFullLogDropsItsOldestEntry(t *testing.T) {
	inClass(t, func(c classroom) {
		c.ta.Type("/mod quiet true")
		c.ta.Type("/mod quiet false")
		c.exec(`UPDATE mod_log SET number = 50000 WHERE number = 2`)
		c.ta.Type("/mod pause")
		c.wantRows("mod_log WHERE number = 1", 0)
		c.ta.Type("/mod log").Shows("50001 · pause", "50000 · quiet off", "of 6250")
	})
}

func TestAnOldLogChannelHearsWhereTheCopiesWent(t *testing.T) {
	inClass(t, func(c classroom) {
		c.ta.Type("/mod log-channel #general")
		c.ta.Type("/mod log-channel #practice")
		c.ta.Type("/mod pause")
		c.wantPosts(c.ta.InOtherChannel(), 2)[1].Shows("<@5> had the log copied to <#304>")
		c.wantPosts(c.ta.InThread(), 2)[1].Shows("paused")
	})
}

func TestABusyLogChannelGetsItsEntryOnce(t *testing.T) {
	inClass(t, func(c classroom) {
		c.Fail(bottest.Post, refusedWith(429, 0),
			bottest.Fault{Delay: 3 * time.Second, Err: &bot.APIError{Status: 504}, Arrives: true})
		c.ta.Type("/mod log-channel #general").IsPrivate().Lacks("⚠️")
		c.wantPosts(c.ta.InOtherChannel(), 1)
	})
}

func TestAnActionThatCannotBeLoggedDoesNotHappen(t *testing.T) {
	inClass(t, func(c classroom) {
		screen := openEverything(c.ada)
		c.exec(`ALTER TABLE mod_log ADD COLUMN room BIGINT DEFAULT 0 CONSTRAINT disk_full CHECK (room > 0)`)
		for _, line := range []string{
			"/mod channel deny #games", "/mod mute @student1 1h", "/mod pause", "/mod quiet true",
			"/mod end @student1", "/mod clear-names @student1",
		} {
			c.ta.Type(line).Shows("Sorry")
		}
		c.ta.Submit(c.ta.Type("/mod reset-term"), "CS 101").Shows("Sorry")
		if problems := c.TakeProblems(); strings.Count(problems, "disk_full") != 7 {
			t.Errorf("logged: %s", problems)
		}
		c.wantPosts(c.ada.InDM(), 0)
		c.wait(tick)
		c.ada.Type("/pet status").IsPublic().Shows("Hunger 51%")
		c.wantAdmitted(c.ada, screen)
	})
}
