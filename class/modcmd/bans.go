package modcmd

import (
	"context"
	"fmt"
	"time"
	"unicode/utf8"

	"recess/bot"
	"recess/class"
	"recess/class/moderation"
	"recess/internal/names"
	"recess/internal/refusal"
	"recess/internal/words"
)

// maxReasonLength lets a page of the log fit in one message, even with every character escaped.
const maxReasonLength = 200

// readBanOptions reads the options of a mute or a pause. The length is 0 if the TA left it out.
func readBanOptions(req *bot.Request) (length time.Duration, reason string, err error) {
	reason = names.OneLine(req.Text("reason"))
	if n := utf8.RuneCountInString(reason); n > maxReasonLength {
		problem := fmt.Sprintf("A reason can have at most %d characters, and that one has %d.", maxReasonLength, n)
		return 0, "", bot.UserError(problem)
	}
	if typed := req.Text("duration"); typed != "" {
		length, err = parseBanLength(typed)
	}
	return length, reason, err
}

func (c command) mute(ctx context.Context, req *bot.Request) (bot.Message, error) {
	length, reason, err := readBanOptions(req)
	if err != nil {
		return bot.Message{}, err
	}
	if length == 0 {
		return bot.Message{}, bot.UserError(words.ErrEmptyDuration)
	}
	member := class.ChosenUser(req, "user")
	done, err := c.store.Mute(ctx, class.ActorOf(req), member, length, reason)
	if err != nil {
		return bot.Message{}, err
	}
	mute := moderation.Ban{Until: done.Until, Reason: reason}
	notice := c.nouns.muteNotice(mute, ServerName(ctx, c.discord, req.GuildID), req.Style())
	delivery := "I told them in a direct message, which doesn't name you."
	if err := c.sendDM(ctx, req, member, notice); err != nil {
		delivery = "I couldn't send them a direct message, so they'll find out when they next try to play."
	}
	outcome := fmt.Sprintf("🔇 %s is muted from the games for %s, until %s.",
		mentionUser(member.ID), words.SpellDuration(length), timestamp(done.Until))
	outcome += reasonLine(reason, req.Style()) + replacementWarning("mute", done.EarlierMute, req.Style())
	effects := words.Join(" ",
		"They can still chat.",
		c.nouns.ageingSentence("Their %s don't age meanwhile."),
		delivery)
	return c.report(ctx, req, done, outcome, c.withBanWarnings(ctx, req, done, effects)), nil
}

// withBanWarnings adds to some text what a new mute or pause gets in the way of, such as a deadline.
// The ban has been committed, so a failure here is only a warning too.
func (c command) withBanWarnings(ctx context.Context, req *bot.Request, done moderation.Done, text string) string {
	for _, game := range c.games {
		if game.BanWarning == nil {
			continue
		}
		warning, err := game.BanWarning(ctx, req, done.Target.ID, moderation.Ban{InForce: true, Until: done.Until})
		if err != nil {
			warning = "⚠️ I couldn't check whether this gets in the way of any " + game.Name + "."
		}
		text = words.Join("\n", text, warning)
	}
	return text
}

// replacementWarning tells a TA that their mute or pause replaces one that a colleague may have set.
func replacementWarning(kind string, earlier moderation.Ban, style refusal.Style) string {
	if !earlier.InForce {
		return ""
	}
	text := "\n⚠️ This replaces a " + kind + " with no end"
	if !earlier.Until.IsZero() {
		text = "\n⚠️ This replaces a " + kind + " until " + timestamp(earlier.Until)
	}
	if earlier.Reason != "" {
		text += " (" + style.Typed(earlier.Reason) + ")"
	}
	return text + "."
}

func (c command) unmute(ctx context.Context, req *bot.Request) (bot.Message, error) {
	member := class.ChosenUser(req, "user")
	done, err := c.store.Unmute(ctx, class.ActorOf(req), member)
	if err != nil {
		return bot.Message{}, explainNoChange(err, mentionUser(member.ID)+" isn't muted.")
	}
	// The member needs to know, because whatever ages will want care sooner than they were told.
	notice := "A TA has ended your mute from the games in " + ServerName(ctx, c.discord, req.GuildID) + "."
	if !done.Rules.Pause.InForce {
		notice = words.Join(" ", notice, "You can play again.", c.nouns.ageingSentence("Your %s are ageing again."))
	}
	delivery := "I told them in a direct message."
	if err := c.sendDM(ctx, req, member, notice); err != nil {
		delivery = "I couldn't send them a direct message to say so."
	}
	return c.report(ctx, req, done, mentionUser(member.ID)+" is no longer muted. "+delivery), nil
}

// sendDM sends a member a direct message. Its nonce differs from that of the action's copy in the log channel.
func (c command) sendDM(ctx context.Context, req *bot.Request, member moderation.Named, text string) error {
	return c.discord.SendDM(ctx, member.ID, "dm"+req.ID, bot.Message{Content: text})
}

// ServerName names the server in a direct message, which is worth sending even if Discord withholds the name.
func ServerName(ctx context.Context, discord bot.Messenger, guildID string) string {
	server, err := discord.GuildName(ctx, guildID)
	if err != nil {
		return "your class's server"
	}
	return boldServerName(server)
}

func (c command) pause(ctx context.Context, req *bot.Request) (bot.Message, error) {
	length, reason, err := readBanOptions(req)
	if err != nil {
		return bot.Message{}, err
	}
	done, err := c.store.Pause(ctx, class.ActorOf(req), length, reason)
	if err != nil {
		return bot.Message{}, err
	}
	end := "until a TA uses " + req.Mention("mod resume")
	if length > 0 {
		end = "for " + words.SpellDuration(length) + ", until " + timestamp(done.Until)
	}
	outcome := "⏸️ Games are paused " + end + "."
	outcome += reasonLine(reason, req.Style()) + replacementWarning("pause", done.Before.Pause, req.Style())
	effects := words.Capitalised(listWith(c.nouns.ageing, "idle timers")) + " stand still, and no alerts go out. " +
		"Students are told when they try to play."
	return c.report(ctx, req, done, outcome, c.withBanWarnings(ctx, req, done, effects)), nil
}

func (c command) resume(ctx context.Context, req *bot.Request) (bot.Message, error) {
	done, err := c.store.Resume(ctx, class.ActorOf(req))
	if err != nil {
		return bot.Message{}, explainNoChange(err, "games aren't paused.")
	}
	effects := words.Capitalised(listWith(c.nouns.ageing, "idle timers")) + " go on from where they stopped."
	return c.report(ctx, req, done, "▶️ Games are on again. "+effects), nil
}
