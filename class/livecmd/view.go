package livecmd

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"recess/bot"
	"recess/bot/ui"
	"recess/class/live"
	"recess/class/liveweb"
	"recess/internal/words"
)

// redraw has a round's message brought up to date after a change that no press on it made. It returns at once.
func (c command) redraw(ctx context.Context, r live.Round) {
	if r.MessageID != "" {
		at := bot.MessageRef{ChannelID: r.ChannelID, MessageID: r.MessageID}
		c.bot.Redraw(ctx, at, c.view(r.GuildID, r.ID, r.MessageID))
	}
}

// view loads a round only when its redraw's turn comes, so it shows the latest answers.
func (c command) view(guildID, id, messageID string) bot.View {
	return func(ctx context.Context) (bot.Message, error) {
		r, err := c.store.Round(ctx, guildID, id)
		if errors.Is(err, live.ErrNoRound) {
			return bot.Message{Content: "This live round is over."}, nil
		}
		if err != nil {
			return bot.Message{}, err
		}
		if r.MessageID == "" { // Discord did not say where the reply was, but a press has
			if err := c.store.RememberMessage(ctx, id, messageID); err != nil {
				return bot.Message{}, err
			}
		}
		return c.draw(ctx, r)
	}
}

// draw adds what every round has to the game's own message.
func (c command) draw(ctx context.Context, r live.Round) (bot.Message, error) {
	game, state, err := c.games.Of(r)
	if err != nil {
		return bot.Message{}, err
	}
	scene, err := c.store.Scene(ctx, r)
	if err != nil {
		return bot.Message{}, err
	}
	message, err := state.Message(scene)
	if err != nil {
		return bot.Message{}, err
	}
	var status string
	if !r.HasEnded() {
		status = statusText(scene, state.Phase())
		message.Rows = append(message.Rows, moveButtons(r, game, state.Phase()))
	} else if game.Grade != nil && len(scene.Sheets) > 0 {
		status = "-# Who answered what is deleted " + ui.RelativeTime(r.Ended.Add(live.KeptAfterEnd)) + "."
		credit := ui.Button("Add to gradebook", bot.ControlID(name, actionCredit, r.ID))
		message.Rows = append(message.Rows, bot.Row{credit})
	}
	link := c.bot.Site().Link("Projector, for TAs", liveweb.Path(r.GuildID, r.ChannelID))
	card := message.Embeds[len(message.Embeds)-1]
	card.Description = words.Join("\n\n", card.Description, words.Join("\n", status, link))
	return message, nil
}

// statusText counts the answers to the open vote. It never gives their split, which would sway the rest of the room.
func statusText(scene live.Scene, phase live.Phase) string {
	if phase.Vote == 0 {
		return ""
	}
	text := "**" + words.Commas(scene.Tally(phase.Vote).Total()) + " answered**"
	switch {
	case !scene.Closes.IsZero():
		text += " · closes " + ui.RelativeTime(scene.Closes)
	case phase.Timer != 0:
		text += " · the timer has stopped, so a TA presses **" + phase.Moves[0].Label() + "**"
	}
	return text
}

// moveButtons keeps each button in its place, so that a double click does not land on another move.
func moveButtons(r live.Round, game *live.Game, phase live.Phase) (row bot.Row) {
	id := func(move live.Move) string { return bot.ControlID(name, string(move), fmt.Sprint(r.ID, " ", r.Step)) }
	for _, move := range game.Moves {
		button := ui.Button(move.Label(), id(move))
		button.Disabled = !slices.Contains(phase.Moves, move)
		row = append(row, button)
	}
	return append(row, ui.Button(live.End.Label(), id(live.End)))
}
