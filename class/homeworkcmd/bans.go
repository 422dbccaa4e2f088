package homeworkcmd

import (
	"context"
	"slices"
	"time"

	"recess/bot"
	"recess/bot/ui"
	"recess/class/homework"
	"recess/class/moderation"
	"recess/internal/store"
	"recess/internal/words"
)

// maxNamed is how many assignments or members a warning names.
const maxNamed = 3

// warnOfDeadlines tells a TA of the deadlines that fall within their new mute of a member, or pause if userID is empty.
func (c command) warnOfDeadlines(
	ctx context.Context, req *bot.Request, userID string, ban moderation.Ban,
) (string, error) {
	kind, due, err := c.dueDuring(ctx, req.GuildID, userID, ban)
	if err != nil {
		return "", err
	}
	if len(due) == 0 {
		return "", nil
	}
	describe := func(r homework.Record) string { return ui.Name(r.Title) + " (" + ui.Time(r.Deadline()) + ")" }
	return "⚠️ This " + kind + " stops homework too, and overlaps the deadline of " +
		words.ShortList(due, maxNamed, describe) + ". " + req.Mention("gradebook extend") + " gives more time.", nil
}

func (c command) dueDuring(
	ctx context.Context, guildID, userID string, ban moderation.Ban,
) (kind string, due []homework.Record, err error) {
	if userID == "" {
		due, err = c.store.DueDuring(ctx, guildID, ban)
		return "pause", due, err
	}
	// Work that is done is listed too, because not every TA who can mute may see grades.
	agenda, err := c.store.Agenda(ctx, guildID, userID)
	return "mute", slices.DeleteFunc(agenda.Records, func(r homework.Record) bool { return !r.IsDueDuring(ban) }), err
}

// Everyone is for WarnOfBans, when a deadline is the whole class's.
func Everyone(string) bool { return true }

// WarnOfBans tells a TA of a pause or any mutes that will still be in force at a deadline which they have just saved.
// isAffected says whose mutes matter. The warning is empty if there is nothing to tell.
func WarnOfBans(
	ctx context.Context, db *store.DB, req *bot.Request, due time.Time, isAffected func(userID string) bool,
) string {
	const unchecked = "⚠️ I couldn't check whether a pause or a mute overlaps the deadline."
	if due.Before(req.Arrived) {
		return ""
	}
	rules, _, err := moderation.RulesIn(ctx, db, req.GuildID, "")
	if err != nil {
		return unchecked
	}
	mutes, err := moderation.MutesIn(ctx, db, req.GuildID)
	if err != nil {
		return unchecked
	}
	mutes = slices.DeleteFunc(mutes, func(m moderation.Muted) bool {
		return m.Until.Before(due) || !isAffected(m.UserID)
	})
	var pause, muted string
	if rules.Pause.LastsUntil(due) {
		pause = "⚠️ Games are paused, and the pause overlaps this deadline. " +
			"Nobody can do the homework until a TA uses " + req.Mention("mod resume") + "."
	}
	if len(mutes) > 0 {
		mention := func(m moderation.Muted) string { return ui.Mention(m.UserID) }
		muted = "⚠️ A mute overlaps this deadline for " + words.ShortList(mutes, maxNamed, mention) +
			", who can't do homework while muted. " + req.Mention("gradebook extend") + " gives one student more time."
	}
	return words.Join("\n", pause, muted)
}
