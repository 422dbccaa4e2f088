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

func (c command) create(ctx context.Context, req *bot.Request) (bot.Message, error) {
	latitude, given := req.Number("latitude")
	if !given {
		latitude = garden.DefaultLatitude
	}
	plan, err := garden.New(metresIn(req, "length"), metresIn(req, "width"), latitude)
	if err != nil {
		return bot.Message{}, err
	}
	heading := gardens.Heading{ID: req.ID, Name: req.Text("name"), Visibility: gardens.Public}
	whoSees := "I answer edits privately, but anyone who can see a plan can follow and copy it."
	if req.AskedForPrivate() {
		heading.Visibility, whoSees = gardens.Private, "This garden is private, so only you will see it."
	}
	g, err := c.gardens.Create(ctx, ownerOf(req), heading, plan)
	if err != nil {
		return bot.Message{}, err
	}
	req.StartedGame()
	rules := fmt.Sprintf("Fill it from the catalogue with %s, or with your own %s and %s. I'll warn you if a tree is in the wrong light.\n"+
		"A position (x, y) is metres east and south of the top left corner. %s",
		req.Mention("garden add"), req.Mention("garden custom"), req.Mention("garden tree"), whoSees)
	return c.planMessage(req, g, viewOf(g), rules)
}

func (c command) copy(ctx context.Context, req *bot.Request, from gardens.Garden, _ view) (bot.Message, error) {
	g, isNew, err := c.gardens.Copy(ctx, from, ownerOf(req), req.ID)
	if err != nil {
		return bot.Message{}, err
	}
	opened := ". It is now open, so " + req.Mention("garden add") + " and the rest act on it."
	if !isNew {
		return c.planMessage(req, g, viewOf(g), "You already have this copy, as "+ui.Name(g.Name)+opened+" For another, press **Copy** below.")
	}
	req.StartedGame()
	return c.planMessage(req, g, viewOf(g), "Copied to your gardens as "+ui.Name(g.Name)+opened)
}

func (c command) export(_ context.Context, _ *bot.Request, g gardens.Garden) (bot.Message, error) {
	picture, err := c.gardens.FullSize(g.Plan)
	if err != nil {
		return bot.Message{}, err
	}
	table, err := c.gardens.CSV(g.Plan)
	return bot.Message{
		Content: ui.Name(g.Name) + " · " + siteText(g.Plan) + ". The numbers on the picture are those in the spreadsheet.",
		Files: []bot.File{
			ui.PNG(pictureName, picture, "The garden's plan at full size. The CSV file has its items as text."),
			{Name: "garden.csv", ContentType: textfile.CSVContentType, Data: table},
		},
	}, err
}

func (c command) askToDelete(ctx context.Context, req *bot.Request) (bot.Message, error) {
	heading, err := c.named(ctx, req)
	if err != nil {
		return bot.Message{}, err
	}
	g, err := c.gardens.Get(ctx, req.GuildID, heading.ID)
	if err != nil {
		return bot.Message{}, err
	}
	return deleteQuestion(g, ""), nil
}

func deleteQuestion(g gardens.Garden, note string) bot.Message {
	v := viewOf(g)
	return bot.Message{
		Content: note + fmt.Sprintf("Delete %s, with its %s, for good? This can't be undone.", ui.Name(g.Name), itemCount(len(g.Plan.Items))),
		Rows:    ui.ConfirmOrKeep("Delete", v.showing(strconv.FormatInt(g.Revision, 10)).controlID(actionDelete), v.controlID(actionKeep)),
	}
}

// delete asks again if the garden has been edited since the question, or it would take work that the question did not mention.
func (c command) delete(ctx context.Context, _ *bot.Request, g gardens.Garden, v view) (bot.Message, error) {
	asked, err := strconv.ParseInt(v.shown, 10, 64)
	if err != nil {
		asked = g.Revision // the first version's button does not say
	}
	err = c.gardens.Delete(ctx, g.ID, asked)
	if errors.Is(err, gardens.ErrStale) {
		return deleteQuestion(g, "Nothing was deleted, because you have edited this garden since I asked. "), nil
	}
	if err != nil {
		return bot.Message{}, err
	}
	text := "Deleted " + ui.Name(g.Name) + "."
	left, err := c.gardens.Headings(ctx, g.Owner)
	if len(left) > 0 {
		text += " Your open garden is " + ui.Name(left[0].Name) + "."
	}
	return bot.Message{Content: text}, err
}

func keep(_ context.Context, _ *bot.Request, g gardens.Garden, _ view) (bot.Message, error) {
	return bot.Message{Content: ui.Name(g.Name) + " stays."}, nil
}
