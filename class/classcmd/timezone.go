package classcmd

import (
	"context"
	"errors"
	"strings"
	"time"

	"github.com/bwmarrin/discordgo"

	"recess/bot"
	"recess/bot/spec"
	"recess/bot/ui"
	"recess/class"
	"recess/class/modcmd"
	"recess/class/moderation"
	"recess/class/timezone"
)

const zoneOption = "zone"

// requireTA lets any TA through, for a setting that is no student record.
func (c command) requireTA(ctx context.Context, req *bot.Request) error {
	if err := requireServer(ctx, req); err != nil {
		return err
	}
	isTA, err := c.staff.IsTA(ctx, req)
	if err != nil {
		return err
	}
	if isTA || bot.Grants(req.Permissions, discordgo.PermissionManageServer) {
		return nil
	}
	return bot.UserError("Only TAs can set the time zone. Please ask one of them.")
}

func (c command) setTimeZone(ctx context.Context, req *bot.Request) (bot.Message, error) {
	zone, err := findZone(req.Text(zoneOption))
	if err != nil {
		return bot.Message{}, err
	}
	zoneAndTime := ui.Bold(zone.Name()) + ", where it is " + zone.Clock(time.Now())
	done, err := timezone.Set(ctx, c.db, class.ActorOf(req), zone)
	if errors.Is(err, moderation.ErrNoChange) {
		return bot.Message{}, bot.UserError("Nothing changed, because the time zone is already " + zoneAndTime + ".")
	}
	if err != nil {
		return bot.Message{}, err
	}
	text := "The time zone is now " + zoneAndTime + ". The daily puzzle turns over at midnight there, " +
		"and new deadlines are read in it."
	return modcmd.Report(ctx, c.discord, req, done, text), nil
}

// findZone reads the option zone. If the text does not name exactly one zone, it fails with a bot.UserError.
func findZone(typed string) (timezone.Zone, error) {
	zone, err := timezone.Find(typed)
	if ambiguous, ok := errors.AsType[timezone.AmbiguousError](err); ok {
		var places []string
		for _, place := range ambiguous.Places {
			places = append(places, place.Name)
		}
		return timezone.Zone{}, bot.UserError("Nothing changed, because " + ui.Quote(typed) + " could be " +
			strings.Join(places, " or ") + ". Type the city again, and pick it from the suggestions.")
	}
	if errors.Is(err, timezone.ErrUnknown) {
		return timezone.Zone{}, bot.UserError("Nothing changed, because " + ui.Quote(typed) + " is not a city that " +
			"I know. Type a large city that keeps your time, and pick it from the suggestions. " +
			"I need a city, as an abbreviation or an offset such as `CST` or `UTC+2` doesn't say when clocks change.")
	}
	return zone, err
}

// suggestZones shows the time in each place, so that a TA can check it against their own clock.
func suggestZones(_ context.Context, req *bot.Request) ([]*ui.Choice, error) {
	places := timezone.Suggest(req.Text(zoneOption))
	var choices []*ui.Choice
	for _, place := range places[:min(len(places), spec.MaxChoices)] {
		zone, err := place.Zone()
		if err != nil {
			return nil, err
		}
		label := zone.Name()
		if place.Name != zone.Name() {
			label = place.Name + " · " + label
		}
		label += " · " + zone.Clock(time.Now())
		choices = append(choices, &ui.Choice{Name: label, Value: zone.Name()})
	}
	return choices, nil
}
