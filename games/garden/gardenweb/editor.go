package gardenweb

import (
	"errors"
	"strconv"

	"recess/games/garden"
	"recess/games/garden/gardenart"
	"recess/games/garden/gardens"
	"recess/internal/draw"
	"recess/web"
)

// editor is what the templates of the editor need, in free play and in homework.
type editor struct {
	Plan   garden.Garden
	State  state
	Setup  setup
	Ground draw.Figure
	// Palette is empty for homework, whose items can only be moved and rotated.
	Palette []paletteItem
}

func (editor) Seasons() []garden.Season { return garden.Seasons() }

func (e editor) JudgingDay() string { return gardens.DayText(e.Plan.JudgingSeason()) }

func (editor) ShadowColour() draw.Colour { return gardenart.ShadowColour }

func (editor) ShadowStrength() float64 { return gardenart.ShadowStrength }

// setup is what the script needs that no edit changes.
type setup struct {
	Path          string                `json:"path"`
	ShadowsPath   string                `json:"shadowsPath"`
	Length        garden.Length         `json:"length"`
	Width         garden.Length         `json:"width"`
	Step          garden.Length         `json:"step"`
	IsHomework    bool                  `json:"isHomework"`
	JudgingSeason garden.Season         `json:"judgingSeason"`
	Days          map[garden.Season]day `json:"days"`
}

func editorOf(v *web.Visit, path string, plan garden.Garden, now state) editor {
	return editor{
		Plan: plan, State: now, Ground: gardenart.Ground(plan.Length, plan.Width),
		Setup: setup{
			Path: path, ShadowsPath: ListPath(v.GuildID) + "/shadows",
			Length: plan.Length, Width: plan.Width, Step: plan.UsualStep(),
			JudgingSeason: plan.JudgingSeason(), Days: daysOf(plan),
		},
	}
}

// paletteItem is an item of the catalogue, with its thumbnail.
type paletteItem struct {
	garden.Item
	Box    box
	Shapes []shape
}

func paletteOf(catalogue []garden.Item) []paletteItem {
	palette := make([]paletteItem, len(catalogue))
	for i, item := range catalogue {
		palette[i] = paletteItem{Item: item, Box: boxOf(item), Shapes: shapesOf(item)}
	}
	return palette
}

// Corner is the north-west corner of the item's figure, which is the same in x and y.
func (p paletteItem) Corner() float64 {
	if p.Tree {
		return -p.Length.Metres() / 2
	}
	return 0
}

type editorPage struct {
	ID     string
	Editor editor
}

func (h handlers) showEditor(v *web.Visit, g gardens.Garden) error {
	now, err := web.RunHeavy(v, func() (state, error) { return h.stateOf(g, nil), nil })
	if err != nil {
		return err
	}
	page := editorPage{ID: g.ID, Editor: editorOf(v, Path(g.GuildID, g.ID), g.Plan, now)}
	page.Editor.Palette = h.palette
	return v.Render("editor", page)
}

func (h handlers) stateOf(g gardens.Garden, shown []garden.Item) state {
	now := stateOf(h.gardens.Planner, g.Plan, shown)
	now.ShownGame, now.Name = web.ShownGame{Game: g.ID, Revision: g.Revision}, g.Name
	return now
}

func (h handlers) sendState(v *web.Visit, g gardens.Garden) error {
	if isShown(v, web.ShownGame{Game: g.ID, Revision: g.Revision}) {
		return v.SendNothing()
	}
	return sendHeavy(v, func() (state, error) { return h.stateOf(g, nil), nil })
}

func (h handlers) sendSunMap(v *web.Visit, g gardens.Garden) error {
	return sendSunMap(v, h.gardens.Planner, g.Plan)
}

func (h handlers) edit(v *web.Visit, before gardens.Garden) error {
	edit, err := postedEdit(v, h.allEdits())
	if err != nil {
		return err
	}
	return sendHeavy(v, func() (state, error) {
		g, err := h.gardens.EditFromPage(v.Context(), before, edit)
		if errors.Is(err, gardens.ErrStale) {
			v.MarkStale()
		} else if err != nil {
			return state{}, err
		}
		if before.Revision != edit.Shown {
			return h.stateOf(g, nil), nil
		}
		return h.stateOf(g, before.Plan.Items), nil
	})
}

// isShown reports whether the page that asks for news has this revision already.
func isShown(v *web.Visit, now web.ShownGame) bool {
	return v.Query("game") == now.Game && v.Query("revision") == strconv.FormatInt(now.Revision, 10)
}

// sendHeavy answers with the result of work that may add up a day of shadows.
func sendHeavy[T any](v *web.Visit, work func() (T, error)) error {
	result, err := web.RunHeavy(v, work)
	if err != nil {
		return err
	}
	return web.SendJSON(v, result)
}
