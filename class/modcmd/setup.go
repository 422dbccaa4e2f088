package modcmd

import (
	"context"

	"recess/bot/helpcmd"
	"recess/class/moderation"
)

// setupSteps ends with the welcome card, which invites the class in.
func (c command) setupSteps() []helpcmd.Step {
	hasChannels := func(rules moderation.Rules) bool { return rules.Channels.Any() }
	hasLogChannel := func(rules moderation.Rules) bool { return rules.LogChannelID != "" }
	hasRole := func(rules moderation.Rules) bool { return rules.RoleID != "" }
	return []helpcmd.Step{
		{Command: "mod channel allow", Task: "Where games run", IsDone: c.checkRules(hasChannels)},
		{Command: "mod log-channel", Task: "Copy the log to staff", IsDone: c.checkRules(hasLogChannel)},
		{Command: "mod role", Task: "Let your other TAs in", IsDone: c.checkRules(hasRole)},
		{Command: "mod welcome", Task: "Post a card to pin", IsDone: c.store.HasWelcomed},
	}
}

// checkRules turns a test of a server's rules into a step's IsDone.
func (c command) checkRules(test func(moderation.Rules) bool) func(context.Context, string) (bool, error) {
	return func(ctx context.Context, guildID string) (bool, error) {
		rules, err := c.store.Rules(ctx, guildID)
		return test(rules), err
	}
}
