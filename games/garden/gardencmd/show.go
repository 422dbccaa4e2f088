package gardencmd

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"recess/bot"
	"recess/bot/ui"
	"recess/games/garden/gardens"
	"recess/internal/words"
)

// show posts a garden that is not public only for private:false.
func (c command) show(ctx context.Context, req *bot.Request) (bot.Message, error) {
	g, err := c.openNamed(ctx, req)
	if err != nil {
		return bot.Message{}, err
	}
	var note string
	switch {
	case g.IsPublic(), req.AskedForPrivate():
	case !req.AskedForPublic():
		note = "-# Only you see this garden. To post it, add `private:false`."
	case !req.Private(): // quiet mode overrules the option
		if err := c.gardens.AllowPost(ctx, g); err != nil {
			return bot.Message{}, err
		}
	}
	message, err := c.planMessage(req, g, viewOf(g), note)
	message.Private = !g.IsPublic() && !req.AskedForPublic()
	return message, err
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

// showsPrivateGarden is also true if there is no such garden, since a refusal is private.
func (c command) showsPrivateGarden(ctx context.Context, req *bot.Request) bool {
	all, err := c.gardens.Headings(ctx, ownerOf(req))
	if err != nil || len(all) == 0 {
		return true
	}
	meant := all[0]
	if req.Text("name") != "" {
		meant, err = namedAmong(req, all)
	}
	return err != nil || !meant.IsPublic()
}

// list is private if any garden is. A list that is posted all the same leaves those out.
func (c command) list(ctx context.Context, req *bot.Request) (bot.Message, error) {
	all, err := c.gardens.All(ctx, ownerOf(req))
	if err != nil {
		return bot.Message{}, err
	}
	if len(all) == 0 {
		return bot.Message{}, gardens.ErrNoGarden
	}
	var lines []string
	for i, g := range all {
		if !g.IsPublic() && req.AskedForPublic() {
			continue
		}
		line := fmt.Sprintf("- %s · %s · %s", ui.Name(g.Name), siteText(g.Plan), itemCount(len(g.Plan.Items)))
		if !g.IsPublic() {
			line += " · private"
		}
		if i == 0 {
			line += " · **open**"
		}
		lines = append(lines, line)
	}
	if hidden := len(all) - len(lines); hidden > 0 {
		lines = append(lines, "- "+words.Count(hidden, "private garden", "private gardens"))
	}
	title := fmt.Sprintf("Gardens: %d of %d", len(all), gardens.MaxGardens)
	message := ui.Embed(bot.Card(title, strings.Join(lines, "\n"), "Commands act on the open one. "+req.Mention("garden show")+" opens another."))
	message.Private = !req.AskedForPublic() && slices.ContainsFunc(all, func(g gardens.Garden) bool { return !g.IsPublic() })
	return message, nil
}

func (c command) listsPrivateGarden(ctx context.Context, req *bot.Request) bool {
	all, err := c.gardens.Headings(ctx, ownerOf(req))
	return err != nil || slices.ContainsFunc(all, func(h gardens.Heading) bool { return !h.IsPublic() })
}
