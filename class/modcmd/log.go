package modcmd

import (
	"context"
	"fmt"
	"math"
	"slices"
	"strconv"
	"time"
	"unicode/utf8"

	"github.com/bwmarrin/discordgo"

	"recess/bot"
	"recess/bot/ui"
	"recess/class/moderation"
	"recess/internal/refusal"
	"recess/internal/textfile"
	"recess/internal/words"
)

const entriesPerPage = 8

func (c command) showLog(ctx context.Context, req *bot.Request) (bot.Message, error) {
	newest, err := c.store.NewestEntry(ctx, req.GuildID)
	if err != nil {
		return bot.Message{}, err
	}
	if newest == 0 {
		return bot.Message{Content: "The moderation log is empty. " +
			"Each change that a TA makes with `/mod`, or to a game that someone else organises, will show here."}, nil
	}
	p := requestedPage(req, min(newest, moderation.EntriesKept), entriesPerPage)
	entries, err := c.readLog(ctx, req, newest-p.to+1, newest-p.from)
	if err != nil {
		return bot.Message{}, err
	}
	embed := &discordgo.MessageEmbed{Title: "Moderation log", Color: bot.Colour}
	for _, entry := range slices.Backward(entries) {
		field := &discordgo.MessageEmbedField{Name: entryHeading(entry), Value: describeEntry(entry, req.Style())}
		embed.Fields = append(embed.Fields, field)
	}
	return p.show(embed, actionLog, ui.Primary("Download", bot.ControlID(name, actionDownload, ""))), nil
}

// readLog returns some entries, with student records only for a TA who may see those.
func (c command) readLog(ctx context.Context, req *bot.Request, first, last int) ([]moderation.Entry, error) {
	entries, err := c.store.Log(ctx, req.GuildID, first, last)
	if err != nil {
		return nil, err
	}
	// A TA who cannot be checked still gets the rest of the log.
	if maySee, _ := c.staff.MaySeeRecords(ctx, req); maySee {
		return entries, nil
	}
	for i, entry := range entries {
		entries[i] = withoutRecords(entry)
	}
	return entries, nil
}

// withoutRecords leaves out who was excused or given more time, which is a student record.
func withoutRecords(e moderation.Entry) moderation.Entry {
	if e.Action.IsOnHomework() {
		e.Target, e.Subject = moderation.Named{}, moderation.Named{}
	}
	return e
}

func entryHeading(e moderation.Entry) string { return fmt.Sprintf("%d · %s", e.Number, e.Action) }

// describeEntry says who did what, why and when.
func describeEntry(e moderation.Entry, style refusal.Style) string {
	if e.Action.IsOnTournament() {
		title := "a tournament"
		if e.Subject.Name != "" {
			title = ui.Name(e.Subject.Name) + ", a tournament"
		}
		if e.Target.ID != "" {
			title += " created by " + mentionUser(e.Target.ID)
		}
		return mentionUser(e.By.ID) + " " + e.Reason + " in " + title + ".\n" + timestamp(e.At)
	}
	if e.Action.IsOnHomework() {
		return mentionUser(e.By.ID) + " " + describeHomeworkAction(e) + ".\n" + timestamp(e.At)
	}
	// A reason grows when the log forgets a member in it, and the page must still fit.
	if utf8.RuneCountInString(e.Reason) > maxReasonLength {
		e.Reason = bot.Shorten(e.Reason, maxReasonLength)
	}
	sentence := mentionUser(e.By.ID) + " " + describeAction(e) + "."
	return sentence + reasonLine(e.Reason, style) + "\n" + timestamp(e.At)
}

// describeAction finishes a sentence that starts with the TA's name.
func describeAction(e moderation.Entry) string {
	member, length := mentionUser(e.Target.ID), words.SpellDuration(e.Until.Sub(e.At))
	switch e.Action {
	case moderation.AllowChannel:
		return "allowed games in " + mentionChannel(e.Subject.ID)
	case moderation.DenyChannel:
		return "denied games in " + mentionChannel(e.Subject.ID)
	case moderation.ResetChannels:
		return "let games run in every channel"
	case moderation.Mute:
		return "muted " + member + " for " + length
	case moderation.Unmute:
		return "unmuted " + member
	case moderation.Pause:
		if e.Until.IsZero() {
			return "paused the games until further notice"
		}
		return "paused the games for " + length
	case moderation.Resume:
		return "resumed the games"
	case moderation.QuietOn:
		return "turned quiet mode on"
	case moderation.QuietOff:
		return "turned quiet mode off"
	case moderation.EndGames:
		if e.Affected == 0 {
			return "took the buttons off games that " + member + " had started"
		}
		return "ended " + words.Count(e.Affected, "game", "games") + " for " + member
	case moderation.ClearNames:
		return "replaced " + words.Count(e.Affected, "name", "names") + " that " + member + " typed"
	case moderation.SetRole:
		return "let " + mentionRole(e.Subject.ID) + " moderate"
	case moderation.RemoveRole:
		return "stopped " + mentionRole(e.Subject.ID) + " from moderating"
	case moderation.SetLogChannel:
		if e.Subject.ID == "" {
			return "stopped copying the log to a channel"
		}
		return "had the log copied to " + mentionChannel(e.Subject.ID)
	case moderation.SetTimeZone:
		return "set the time zone to " + bot.Escape(e.Subject.Name)
	case moderation.PostWelcome:
		return "posted the welcome card in " + mentionChannel(e.Subject.ID)
	case moderation.ResetTerm:
		return "deleted the server's game data"
	}
	return describeClassAction(e)
}

// describeClassAction is describeAction for the class list.
func describeClassAction(e moderation.Entry) string {
	member, student := mentionUser(e.Target.ID), "a student"
	if e.Subject.Name != "" {
		student = ui.Name(e.Subject.Name)
	}
	switch e.Action {
	case moderation.ImportClass:
		return "imported a class list of " + words.Count(e.Affected, "student", "students")
	case moderation.ImportClassAndDrop:
		return "imported a class list, and dropped " + words.Count(e.Affected, "student", "students")
	case moderation.LinkStudent:
		return "linked " + member + " to " + student
	case moderation.UnlinkStudent:
		return "unlinked " + member + " from " + student
	case moderation.RemoveStudent:
		return "removed " + student + " from the class list"
	case moderation.DismissClaim:
		return "dismissed the claim of " + member + " to be " + student
	}
	return string(e.Action)
}

// describeHomeworkAction is describeAction for homework.
func describeHomeworkAction(e moderation.Entry) string {
	title, student := ui.Name(e.Reason), "a student"
	switch {
	case e.Subject.Name != "":
		student = ui.Name(e.Subject.Name)
	case e.Target.ID != "":
		student = mentionUser(e.Target.ID)
	}
	switch e.Action {
	case moderation.SetHomework:
		return "set " + title + ", due " + timestamp(e.Until)
	case moderation.AddLiveQuiz:
		return "added " + title + " to the gradebook"
	case moderation.ExtendForClass:
		return "moved the deadline of " + title + " to " + timestamp(e.Until)
	case moderation.ExtendForOne:
		return "gave " + student + " until " + timestamp(e.Until) + " for " + title
	case moderation.ExcuseStudent:
		return "excused " + student + " from " + title
	case moderation.UnexcuseStudent:
		return "stopped excusing " + student + " from " + title
	}
	return "deleted " + title + ", with its results"
}

func (c command) downloadLog(ctx context.Context, req *bot.Request) (bot.Message, error) {
	entries, err := c.readLog(ctx, req, 1, math.MaxInt32)
	if err != nil {
		return bot.Message{}, err
	}
	rows := [][]string{{
		"Entry", "Time (UTC)", "TA", "TA's id", "Action", "Member", "Member's id",
		"Channel or role", "Its id", "Until (UTC)", "Games or names", "Reason",
	}}
	for _, e := range entries {
		affected := ""
		if e.Affected > 0 {
			affected = strconv.Itoa(e.Affected)
		}
		rows = append(rows, []string{
			strconv.Itoa(e.Number), timeCell(e.At), e.By.Name, idCell(e.By.ID), string(e.Action),
			e.Target.Name, idCell(e.Target.ID), e.Subject.Name, subjectCell(e),
			timeCell(e.Until), affected, e.Reason,
		})
	}
	data, err := textfile.CSV(rows)
	if err != nil {
		return bot.Message{}, err
	}
	about := "The whole log: " + words.Count(len(entries), "entry", "entries") + ", oldest first."
	if len(entries) == moderation.EntriesKept {
		about += " It keeps no more, so each new entry replaces the oldest."
	}
	return bot.Download(about+" It names students, so store it with care.",
		bot.File{Name: "moderation-log.csv", ContentType: textfile.CSVContentType, Data: data})
}

func timeCell(t time.Time) string {
	if t.IsZero() {
		return ""
	}
	return t.UTC().Format(time.DateTime)
}

func subjectCell(e moderation.Entry) string {
	switch {
	case e.Subject.ID == "":
		return ""
	case e.Action.IsOnTournament():
		return "tournament " + e.Subject.ID
	case e.Action == moderation.SetRole || e.Action == moderation.RemoveRole:
		return mentionRole(e.Subject.ID)
	default:
		return mentionChannel(e.Subject.ID)
	}
}

// idCell writes a user's id as a mention, which can be pasted into Discord. Excel would round a bare id to 15 digits.
func idCell(id string) string {
	if id == "" {
		return ""
	}
	return mentionUser(id)
}
