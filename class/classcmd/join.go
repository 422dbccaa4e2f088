package classcmd

import (
	"context"

	"github.com/bwmarrin/discordgo"

	"recess/bot"
	"recess/bot/ui"
	"recess/class"
	"recess/class/moderation"
	"recess/class/roster"
	"recess/internal/words"
)

const (
	answerField = "answer"

	whatTAsSee = "Your TAs see that this Discord account is yours, next to your name, ID and section. " +
		"Classmates never see your ID or email, but a tournament that lists your name shows it beside your account."
)

// JoinButton makes a button that does what /class join does. It never changes the message that it is on.
func JoinButton() discordgo.Button {
	return ui.Primary("Join the class", bot.ControlID(name, actionAsk, ""))
}

// askWhoTheyAre opens the form of /class join. It has no suggestions, since those would list classmates.
func (c command) askWhoTheyAre(ctx context.Context, req *bot.Request) (bot.Modal, error) {
	standing, err := c.store.Standing(ctx, req.GuildID, req.UserID)
	if err != nil {
		return bot.Modal{}, err
	}
	const maxAnswerRunes, maxNameLength = 254, 80
	hint := "TAs will see that this account is yours"
	if standing.Own.IsLinked() {
		hint = "You are linked as " + bot.Shorten(standing.Own.Name, maxNameLength)
	}
	return bot.Modal{
		ID:    bot.ControlID(name, actionJoin, ""),
		Title: "Link yourself: your TAs will see who you are",
		Fields: []discordgo.TextInput{{
			CustomID:    answerField,
			Label:       "Your " + nounFor(standing.LinkBy),
			Placeholder: hint,
			Style:       discordgo.TextInputShort,
			Required:    true,
			MaxLength:   maxAnswerRunes,
		}},
	}, nil
}

// join never names a student but the member's own, so a guess at a place that is taken learns nothing of its holder.
func (c command) join(ctx context.Context, req *bot.Request) (bot.Message, error) {
	outcome, standing, err := c.store.Join(ctx, class.ActorOf(req), req.Field(answerField))
	if err != nil {
		return bot.Message{}, err
	}
	if outcome.LeavesClaim() {
		// The claim is in /class list whether or not this works.
		if err := c.tellTAsOfClaim(ctx, req); err != nil {
			c.log.Warn("could not post a claim in the log channel", "server", req.GuildID, "error", err)
		}
	}
	const toSettle = " Your TAs can see your claim, and will settle it."
	noun, own := nounFor(standing.LinkBy), ui.Name(standing.Own.Name)
	var text string
	switch outcome {
	case roster.Joined:
		text = "You are now linked as " + own + ".\n" + whatTAsSee + "\nIf that isn't you, please tell a TA."
	case roster.JoinedBefore:
		text = "You are linked as " + own + " already.\n" + whatTAsSee
	case roster.PlaceTaken:
		text = "Nothing changed, because another member is linked with that " + noun + " already." + toSettle
	case roster.HasOtherPlace:
		text = "Nothing changed, because you are linked as " + own + " already." + toSettle
	case roster.SeveralMatch:
		text = "Nothing changed, because more than one student has that " + noun + "." + toSettle
	case roster.NoMatch:
		text = "That " + noun + " is not on the class list, so nothing changed. " + triesText(req, standing.TriesLeft)
	}
	return bot.Message{Content: text}, nil
}

func triesText(req *bot.Request, triesLeft int) string {
	if triesLeft == 0 {
		return "That was your last try for now. Try again in an hour, or ask a TA to link you."
	}
	return "Check it, and use " + req.Mention("class join") + " again: you have " +
		words.Count(triesLeft, "try", "tries") + " left this hour. If you enrolled late, ask a TA."
}

// tellTAsOfClaim posts in the log channel, if there is one.
func (c command) tellTAsOfClaim(ctx context.Context, req *bot.Request) error {
	rules, _, err := moderation.RulesIn(ctx, c.db, req.GuildID, "")
	if err != nil {
		return err
	}
	if rules.LogChannelID == "" {
		return nil
	}
	text := ui.Mention(req.UserID) + " claims a place on the class list that I couldn't give them. " +
		"Settle it in " + req.Mention("class list") + "."
	return c.discord.Post(ctx, rules.LogChannelID, req.ID, ui.Embed(bot.Card("A claim to settle", text)))
}
