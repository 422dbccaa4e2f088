package classcmd

import (
	"context"

	"recess/bot/helpcmd"
	"recess/class/roster"
	"recess/class/timezone"
)

func (c command) setupSteps() []helpcmd.Step {
	return []helpcmd.Step{
		{Command: "class import", Task: "Add the class list", IsDone: c.hasList},
		{Command: "class timezone", Task: "Name your city", IsDone: c.hasTimeZone},
	}
}

func (c command) hasList(ctx context.Context, guildID string) (bool, error) {
	return roster.HasList(ctx, c.db.Reports, guildID)
}

func (c command) hasTimeZone(ctx context.Context, guildID string) (bool, error) {
	setting, err := timezone.Of(ctx, c.db, guildID)
	return setting.IsSet(), err
}
