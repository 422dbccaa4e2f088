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

// show opens a garden and shows its plan. A private garden is posted only if its owner adds private:false.
func (c command) show(ctx context.Context, req *bot.Request) (bot.Message, error) {
	g, err := c.openNamed(ctx, req)
	if err != nil {
		return bot.Message{}, err
	}
	var note string
	switch {
	case g.IsPublic(), req.AskedForPrivate():
		// The reply goes where the owner expects, so it needs no note.
	case !req.AskedForPublic():
		note = "-# Only you see this garden. To post it, add `private:false` to " + req.Mention("garden show") + "."
	case !req.Private(): // in quiet mode the reply is private whatever the option says
		if err := c.gardens.AllowPost(ctx, g); err != nil {
			return bot.Message{}, err
		}
	}
	message, err := c.planMessage(req, g, defaultView(g), note)
	if err != nil {
		return bot.Message{}, err
	}
	message.Private = !g.IsPublic() && !req.AskedForPublic()
	return message, nil
}

// openNamed opens the garden in the option "name". Without the option, it returns the garden that is open.
func (c command) openNamed(ctx context.Context, req *bot.Request) (gardens.Garden, error) {
	if req.Text("name") == "" {
		return c.gardens.Current(ctx, ownerOf(req))
	}
	heading, err := c.findGarden(ctx, req)
	if err != nil {
		return gardens.Garden{}, err
	}
	return c.gardens.Open(ctx, ownerOf(req), heading.ID)
}

// showsPrivateGarden reports whether /garden show is about a private garden. The router asks before the handler
// runs. The answer is also true if the garden cannot be found, because a refusal is private.
func (c command) showsPrivateGarden(ctx context.Context, req *bot.Request) bool {
	all, err := c.gardens.Headings(ctx, ownerOf(req))
	if err != nil {
		return true
	}
	if req.Text("name") == "" {
		return len(all) == 0 || !all[0].IsPublic()
	}
	named, err := findGardenAmong(req, all)
	if err != nil {
		return true
	}
	return !named.IsPublic()
}

// list shows the user's gardens. The reply is private if any garden is. With private:false it is posted, and only
// counts the private gardens.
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
	advice := "Commands act on the open one. " + req.Mention("garden show") + " opens another."
	message := ui.Embed(bot.Card(title, strings.Join(lines, "\n"), advice))
	anyPrivate := slices.ContainsFunc(all, func(g gardens.Garden) bool { return !g.IsPublic() })
	message.Private = anyPrivate && !req.AskedForPublic()
	return message, nil
}

// listsPrivateGarden reports whether the user has a private garden. The answer is true if it cannot tell.
func (c command) listsPrivateGarden(ctx context.Context, req *bot.Request) bool {
	all, err := c.gardens.Headings(ctx, ownerOf(req))
	if err != nil {
		return true
	}
	return slices.ContainsFunc(all, func(h gardens.Heading) bool { return !h.IsPublic() })
}
