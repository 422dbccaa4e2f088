package gardencmd

import (
	"context"
	"fmt"
	"strings"

	"recess/bot"
	"recess/bot/internal/ui"
	"recess/games/garden"
	"recess/internal/excel"
	"recess/internal/play/gardens"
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
	g, err := c.gardens.Create(ctx, ownerOf(req), req.ID, req.Text("name"), plan)
	if err != nil {
		return bot.Message{}, err
	}
	req.StartedGame()
	rules := fmt.Sprintf("Fill it from the catalogue with %s, or with your own %s and %s. I'll warn you if a tree is in the wrong light.\n"+
		"A position (x, y) is metres east and south of the top left corner. I answer edits privately, but anyone who can see a plan can follow and copy it.",
		req.Mention("garden add"), req.Mention("garden custom"), req.Mention("garden tree"))
	return c.planMessage(req, g, viewOf(g), rules)
}

func (c command) show(ctx context.Context, req *bot.Request) (bot.Message, error) {
	g, err := c.openNamed(ctx, req)
	if err != nil {
		return bot.Message{}, err
	}
	return c.planMessage(req, g, viewOf(g), "")
}

func (c command) openNamed(ctx context.Context, req *bot.Request) (gardens.Garden, error) {
	if req.Text("name") == "" {
		return c.gardens.Current(ctx, ownerOf(req))
	}
	heading, err := c.named(ctx, req)
	if err != nil {
		return gardens.Garden{}, err
	}
	return c.gardens.Open(ctx, ownerOf(req), heading.ID)
}

func (c command) list(ctx context.Context, req *bot.Request) (bot.Message, error) {
	all, err := c.gardens.All(ctx, ownerOf(req))
	if err != nil {
		return bot.Message{}, err
	}
	if len(all) == 0 {
		return bot.Message{}, gardens.ErrNoGarden
	}
	lines := make([]string, len(all))
	for i, g := range all {
		lines[i] = fmt.Sprintf("- %s · %s · %s", ui.Name(g.Name), siteText(g.Plan), itemCount(len(g.Plan.Items)))
	}
	lines[0] += " · **open**"
	title := fmt.Sprintf("Gardens: %d of %d", len(all), gardens.MaxGardens)
	return ui.Embed(bot.Card(title, strings.Join(lines, "\n"), "Commands act on the open one. "+req.Mention("garden show")+" opens another.")), nil
}

func (c command) copy(ctx context.Context, req *bot.Request, from gardens.Garden, _ view) (bot.Message, error) {
	g, err := c.gardens.Copy(ctx, from, ownerOf(req), req.ID)
	if err != nil {
		return bot.Message{}, err
	}
	req.StartedGame()
	return c.planMessage(req, g, viewOf(g), "Copied to your gardens as "+ui.Name(g.Name)+". It is now open, so "+req.Mention("garden add")+" and the rest act on it.")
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
			{Name: "garden.csv", ContentType: excel.ContentType, Data: table},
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
	return bot.Message{
		Content: fmt.Sprintf("Delete %s, with its %s, for good? This can't be undone.", ui.Name(g.Name), itemCount(len(g.Plan.Items))),
		Rows:    ui.OrKeep("Delete", viewOf(g).controlID(actionDelete), viewOf(g).controlID(actionKeep)),
	}, nil
}

func (c command) delete(ctx context.Context, _ *bot.Request, g gardens.Garden, _ view) (bot.Message, error) {
	if err := c.gardens.Delete(ctx, g); err != nil {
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
