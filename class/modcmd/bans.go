package modcmd

import (
	"context"
	"fmt"
	"time"
	"unicode/utf8"

	"recess/bot"
	"recess/class/moderation"
	"recess/internal/names"
	"recess/internal/words"
)

// longestReason lets a page of the log fit in one message, even with every character escaped.
const longestReason = 200

// terms reads the options of a mute or a pause. The length is 0 if it was left out.
func terms(req *bot.Request) (length time.Duration, reason string, err error) {
	reason = names.OneLine(req.Text("reason"))
	if n := utf8.RuneCountInString(reason); n > longestReason {
		return 0, "", bot.UserError(fmt.Sprintf("A reason can have at most %d characters, and that one has %d.", longestReason, n))
	}
	if typed := req.Text("duration"); typed != "" {
		length, err = banLength(typed)
	}
	return length, reason, err
}

func (c command) mute(ctx context.Context, req *bot.Request) (bot.Message, error) {
	length, reason, err := terms(req)
	if err != nil {
		return bot.Message{}, err
	}
	if length == 0 {
		return bot.Message{}, bot.UserError(words.ErrEmptyDuration)
	}
	member := chosenUser(req)
	done, err := c.store.Mute(ctx, actor(req), member, length, reason)
	if err != nil {
		return bot.Message{}, err
	}
	told := "I told them in a direct message, which doesn't name you."
	if c.tell(ctx, req, member, c.nouns.muteNotice(moderation.Ban{Until: done.Until, Reason: reason}, c.serverName(ctx, req), req.Style())) != nil {
		told = "I couldn't send them a direct message, so they'll find out when they next try to play."
	}
	return c.report(ctx, req, done,
		fmt.Sprintf("🔇 %s is muted from the games for %s, until %s.%s", user(member.ID), words.SpellDuration(length), moment(done.Until), because(reason))+replaces("mute", done.EarlierMute),
		"They can still chat, and their "+c.nouns.ageing+" don't age meanwhile. "+told), nil
}

// replaces warns a TA who may not have known of a colleague's mute or pause.
func replaces(kind string, earlier moderation.Ban) string {
	if !earlier.InForce {
		return ""
	}
	text := "\n⚠️ This replaces a " + kind + " with no end"
	if !earlier.Until.IsZero() {
		text = "\n⚠️ This replaces a " + kind + " until " + moment(earlier.Until)
	}
	if earlier.Reason != "" {
		text += " (" + bot.Escape(earlier.Reason) + ")"
	}
	return text + "."
}

func (c command) unmute(ctx context.Context, req *bot.Request) (bot.Message, error) {
	member := chosenUser(req)
	done, err := c.store.Unmute(ctx, actor(req), member)
	if err != nil {
		return bot.Message{}, orUnchanged(err, user(member.ID)+" isn't muted.")
	}
	// They need to know, because their pets will want care sooner than they were told.
	notice, told := "A TA has ended your mute from the games in "+c.serverName(ctx, req)+".", "I told them in a direct message."
	if !done.Rules.Pause.InForce {
		notice += " You can play again, and your " + c.nouns.ageing + " are ageing again."
	}
	if c.tell(ctx, req, member, notice) != nil {
		told = "I couldn't send them a direct message to say so."
	}
	return c.report(ctx, req, done, user(member.ID)+" is no longer muted. "+told), nil
}

// tell has a nonce of its own, apart from that of the entry in the log channel.
func (c command) tell(ctx context.Context, req *bot.Request, member moderation.Named, text string) error {
	return c.discord.Tell(ctx, member.ID, "dm"+req.ID, bot.Message{Content: text})
}

// serverName is for a direct message, which is worth sending even without it.
func (c command) serverName(ctx context.Context, req *bot.Request) string {
	server, err := c.discord.GuildName(ctx, req.GuildID)
	if err != nil {
		return "your class's server"
	}
	return boldServer(server)
}

func (c command) pause(ctx context.Context, req *bot.Request) (bot.Message, error) {
	length, reason, err := terms(req)
	if err != nil {
		return bot.Message{}, err
	}
	done, err := c.store.Pause(ctx, actor(req), length, reason)
	if err != nil {
		return bot.Message{}, err
	}
	end := "until a TA uses " + req.Mention("mod resume")
	if length > 0 {
		end = "for " + words.SpellDuration(length) + ", until " + moment(done.Until)
	}
	return c.report(ctx, req, done, "⏸️ Games are paused "+end+"."+because(reason)+replaces("pause", done.Before.Pause),
		"No alerts go out, and "+c.nouns.ageing+" and idle timers stand still. Students are told when they try to play."), nil
}

func (c command) resume(ctx context.Context, req *bot.Request) (bot.Message, error) {
	done, err := c.store.Resume(ctx, actor(req))
	if err != nil {
		return bot.Message{}, orUnchanged(err, "games aren't paused.")
	}
	return c.report(ctx, req, done, "▶️ Games are on again. "+words.Capitalised(c.nouns.ageing)+" and idle timers go on from where they stopped."), nil
}
