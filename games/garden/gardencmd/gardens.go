package gardencmd

import (
	"context"
	"errors"
	"fmt"
	"strconv"

	"recess/bot"
	"recess/bot/ui"
	"recess/games/garden"
	"recess/games/garden/gardens"
	"recess/internal/textfile"
)

// create answers /garden new.
func (c command) create(ctx context.Context, req *bot.Request) (bot.Message, error) {
	latitude, given := req.Number("latitude")
	if !given {
		latitude = garden.DefaultLatitude
	}
	plan, err := garden.New(readLength(req, "length"), readLength(req, "width"), latitude)
	if err != nil {
		return bot.Message{}, err
	}
	return c.start(ctx, req, req.Text("name"), plan)
}

// start saves an empty garden, and shows it under a short introduction.
func (c command) start(
	ctx context.Context, req *bot.Request, typedName string, plan garden.Garden,
) (bot.Message, error) {
	heading := gardens.Heading{ID: req.ID, Name: typedName, Visibility: gardens.Public}
	whoSees := "I answer edits privately, but anyone who can see a plan can follow and copy it."
	if req.AskedForPrivate() {
		heading.Visibility, whoSees = gardens.Private, "This garden is private, so only you will see it."
	}
	g, err := c.gardens.Create(ctx, ownerOf(req), heading, plan)
	if err != nil {
		return bot.Message{}, err
	}
	req.StartedGame()
	intro := fmt.Sprintf("Fill it from the catalogue with %s, or with your own %s and %s. ",
		req.Mention("garden add"), req.Mention("garden custom"), req.Mention("garden tree"))
	intro += "I'll warn you if a tree is in the wrong light.\n" +
		"A position (x, y) is metres east and south of the top left corner. " + whoSees
	return c.planMessage(req, g, defaultView(g), intro)
}

// copy gives the user their own copy of a garden, and opens the copy. A double click makes only one.
func (c command) copy(ctx context.Context, req *bot.Request, from gardens.Garden, _ view) (bot.Message, error) {
	g, isNew, err := c.gardens.Copy(ctx, from, ownerOf(req), req.ID)
	if err != nil {
		return bot.Message{}, err
	}
	opened := ". It is now open, so " + req.Mention("garden add") + " and the rest act on it."
	if !isNew {
		note := "You already have this copy, as " + ui.Name(g.Name) + opened + " For another, press **Copy** below."
		return c.planMessage(req, g, defaultView(g), note)
	}
	req.StartedGame()
	return c.planMessage(req, g, defaultView(g), "Copied to your gardens as "+ui.Name(g.Name)+opened)
}

// export attaches the plan as a large picture, and its items as CSV.
func (c command) export(_ context.Context, _ *bot.Request, g gardens.Garden) (bot.Message, error) {
	picture, err := c.gardens.FullSize(g.Plan)
	if err != nil {
		return bot.Message{}, err
	}
	table, err := c.gardens.CSV(g.Plan)
	if err != nil {
		return bot.Message{}, err
	}
	return bot.Message{
		Content: ui.Name(g.Name) + " · " + siteText(g.Plan) +
			". The numbers on the picture are those in the spreadsheet.",
		Files: []bot.File{
			ui.PNG(pictureName, picture, "The garden's plan at full size. The CSV file has its items as text."),
			{Name: "garden.csv", ContentType: textfile.CSVContentType, Data: table},
		},
	}, nil
}

func (c command) askToDelete(ctx context.Context, req *bot.Request) (bot.Message, error) {
	heading, err := c.findGarden(ctx, req)
	if err != nil {
		return bot.Message{}, err
	}
	g, err := c.gardens.Get(ctx, req.GuildID, heading.ID)
	if err != nil {
		return bot.Message{}, err
	}
	return deleteQuestion(g, ""), nil
}

// deleteQuestion asks whether to delete a garden, after a note that may be empty.
func deleteQuestion(g gardens.Garden, note string) bot.Message {
	v := defaultView(g)
	deleteID := v.withDrawnFor(strconv.FormatInt(g.Revision, 10)).controlID(actionDelete)
	question := fmt.Sprintf("Delete %s, with its %s, for good? This can't be undone.",
		ui.Name(g.Name), itemCount(len(g.Plan.Items)))
	return bot.Message{
		Content: note + question,
		Rows:    ui.ConfirmOrKeep("Delete", deleteID, v.controlID(actionKeep)),
	}
}

// delete deletes a garden. If the garden has been edited since the question, delete asks again, so that it never
// takes work that the question did not mention.
func (c command) delete(ctx context.Context, _ *bot.Request, g gardens.Garden, v view) (bot.Message, error) {
	revision, err := strconv.ParseInt(v.drawnFor, 10, 64)
	if err != nil {
		revision = g.Revision // the button of an older message has no revision
	}
	err = c.gardens.Delete(ctx, g.ID, revision)
	if errors.Is(err, gardens.ErrStale) {
		return deleteQuestion(g, "Nothing was deleted, because you have edited this garden since I asked. "), nil
	}
	if err != nil {
		return bot.Message{}, err
	}
	remaining, err := c.gardens.Headings(ctx, g.Owner)
	if err != nil {
		return bot.Message{}, err
	}
	text := "Deleted " + ui.Name(g.Name) + "."
	if len(remaining) > 0 {
		text += " Your open garden is " + ui.Name(remaining[0].Name) + "."
	}
	return bot.Message{Content: text}, nil
}

// keep answers the Keep button under the question about deleting.
func keep(_ context.Context, _ *bot.Request, g gardens.Garden, _ view) (bot.Message, error) {
	return bot.Message{Content: ui.Name(g.Name) + " stays."}, nil
}
