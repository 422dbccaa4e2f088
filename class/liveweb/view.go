package liveweb

import (
	"slices"
	"strings"
	"time"

	"recess/class/live"
	"recess/internal/words"
	"recess/web"
)

// projectorPage is a round as the projector shows it.
type projectorPage struct {
	live.Slide
	Round live.Round
	Path  string
	// Answered is empty unless a vote is open.
	Answered string
	// MillisLeft is 0 unless a timer is running. The page counts it down, so the browser's clock does not matter.
	MillisLeft int64
	Buttons    []button
}

type button struct {
	Move live.Move
	// IsMain marks the move that the space bar makes.
	IsAllowed, IsMain bool
}

// Key is the letter that makes the button's move. End has none, because it cannot be undone.
func (b button) Key() string {
	if b.Move == live.End {
		return ""
	}
	return b.Move.Label()[:1]
}

func (h handlers) loadPage(v *web.Visit) (projectorPage, error) {
	r, err := h.latestRound(v)
	if err != nil {
		return projectorPage{}, err
	}
	game, state, err := h.games.Of(r)
	if err != nil {
		return projectorPage{}, err
	}
	scene, err := h.store.Scene(v.Context(), r)
	if err != nil {
		return projectorPage{}, err
	}
	page := projectorPage{Round: r, Path: Path(r.GuildID, r.ChannelID)}
	if !r.HasEnded() {
		page.addControls(game, state.Phase(), scene)
	}
	page.Slide, err = state.Slide(scene)
	return page, err
}

// addControls adds the count, the timer and the buttons of a round that is running.
func (p *projectorPage) addControls(game *live.Game, phase live.Phase, scene live.Scene) {
	for _, move := range game.Moves {
		isAllowed := slices.Contains(phase.Moves, move)
		p.Buttons = append(p.Buttons, button{Move: move, IsAllowed: isAllowed, IsMain: move == phase.Moves[0]})
	}
	p.Buttons = append(p.Buttons, button{Move: live.End, IsAllowed: true})
	if phase.Vote == 0 {
		return
	}
	p.Answered = words.Commas(scene.Tally(phase.Vote).Total())
	if !scene.Closes.IsZero() {
		p.MillisLeft = max(time.Until(scene.Closes).Milliseconds(), 1)
	}
}

// span is a run of plain text, or of code.
type span struct {
	Text   string
	IsCode bool
}

// spansOf splits a slide's text at its backticks.
func spansOf(text string) (spans []span) {
	for i, part := range strings.Split(text, "`") {
		spans = append(spans, span{Text: part, IsCode: i%2 == 1})
	}
	return spans
}
