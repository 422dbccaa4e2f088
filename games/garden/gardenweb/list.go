package gardenweb

import (
	"errors"
	"html/template"
	"strconv"
	"time"

	"recess/games/garden"
	"recess/games/garden/gardens"
	"recess/web"
)

func (h handlers) section(v *web.Visit) (template.HTML, error) {
	all, err := h.gardens.All(v.Context(), ownerOf(v))
	if err != nil {
		return "", err
	}
	return v.Fragment("gardens", all)
}

func (h handlers) sendPicture(v *web.Visit, g gardens.Garden) error {
	picture, err := web.RunHeavy(v, func() ([]byte, error) { return h.gardens.Picture(g.Plan, "", 0) })
	if err != nil {
		return err
	}
	return v.SendFile("image/png", picture)
}

// newGardenForm is what the visitor typed, so that a refusal loses none of it.
type newGardenForm struct {
	Name, Length, Width, Latitude string
	IsPrivate                     bool
}

func usualForm() newGardenForm {
	return newGardenForm{Length: "12", Width: "8", Latitude: strconv.Itoa(garden.DefaultLatitude), IsPrivate: true}
}

type listPage struct {
	Server  string
	Gardens []gardens.Garden
	Form    newGardenForm
}

func (h handlers) showList(v *web.Visit) error { return h.renderList(v, usualForm(), nil) }

// renderList shows the visitor's gardens, under any refusal.
func (h handlers) renderList(v *web.Visit, form newGardenForm, refused error) error {
	all, err := h.gardens.All(v.Context(), ownerOf(v))
	if err != nil {
		return err
	}
	page := listPage{Server: v.ServerName(), Gardens: all, Form: form}
	if refused != nil {
		return v.RenderRefused(refused, "list", page)
	}
	return v.Render("list", page)
}

func (h handlers) create(v *web.Visit) error {
	form := newGardenForm{
		Name: v.Field("name"), Length: v.Field("length"), Width: v.Field("width"), Latitude: v.Field("latitude"),
		IsPrivate: v.Field("private") != "",
	}
	plan, err := postedSite(v)
	if err != nil {
		return h.renderList(v, form, err)
	}
	heading := gardens.Heading{ID: gardens.NewID(time.Now()), Name: form.Name, Visibility: gardens.Public}
	if form.IsPrivate {
		heading.Visibility = gardens.Private
	}
	g, err := h.gardens.Create(v.Context(), ownerOf(v), heading, plan)
	if err != nil {
		return h.renderList(v, form, err)
	}
	v.StartedGame("garden")
	return v.Redirect(Path(g.GuildID, g.ID))
}

// postedSite returns the empty garden that the form describes.
func postedSite(v *web.Visit) (garden.Garden, error) {
	fields := numberReader{read: v.Field}
	length, width, latitude := fields.length("length"), fields.length("width"), fields.number("latitude", "°")
	if fields.err != nil {
		return garden.Garden{}, fields.err
	}
	return garden.New(length, width, latitude)
}

func (h handlers) rename(v *web.Visit, g gardens.Garden) error {
	if err := h.gardens.Rename(v.Context(), g, v.Field("name")); err != nil {
		return err
	}
	return v.SendNothing()
}

// delete deletes a garden, unless it has been edited since the page asked the visitor.
func (h handlers) delete(v *web.Visit, g gardens.Garden) error {
	shown, err := v.IntField("revision")
	if err != nil {
		return err
	}
	err = h.gardens.Delete(v.Context(), g.ID, shown)
	if errors.Is(err, gardens.ErrStale) {
		const text = "Nothing was deleted, because that garden has just been edited. Look at it, and try again."
		return h.renderList(v, usualForm(), web.BadRequest(text))
	}
	if err != nil {
		return err
	}
	return v.Redirect(ListPath(g.GuildID))
}
