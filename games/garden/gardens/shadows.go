package gardens

import (
	"fmt"
	"image"

	"recess/games/garden"
	"recess/games/garden/gardenart"
	"recess/internal/draw"
)

// shadowHour is the solar time of a plan's shadows, on the day by which trees are judged. The sun is up then at every
// latitude. At noon, a fence that runs north would cast no shadow.
const shadowHour = 14

// drawShadows darkens the ground that the tall items hide from the sun.
func (s sheet) drawShadows(plan garden.Garden) {
	sun := plan.Sun(plan.JudgingSeason(), shadowHour-12)
	shadows := draw.Shape{Fill: gardenart.ShadowColour}
	for _, item := range plan.Items {
		if !item.IsTall() {
			continue
		}
		var corners []draw.Node
		for _, offset := range item.ShadowOutline(sun) {
			corners = append(corners, draw.Corner(float64(item.At.X)+offset.X, float64(item.At.Y)+offset.Y))
		}
		shadows.Outlines = append(shadows.Outlines, draw.Through(corners...))
	}
	// Most of a shadow lies on the ground, where a colour that is only similar would show.
	s.canvas.Reserve(draw.Figure{{Fill: gardenart.GroundColour.Mix(shadows.Fill, gardenart.ShadowStrength)}})
	defer s.canvas.Clip(s.plot)()
	s.canvas.Wash(shadows, gardenart.ShadowStrength, draw.Placement{At: draw.SpotAt(s.plot.Min), Scale: s.scale})
}

// drawShadowCaption says when the shadows are cast, between the scale bar and the north arrow.
func (s sheet) drawShadowCaption(plan garden.Garden) {
	if len(plan.Skyline().Items) == 0 {
		return
	}
	day := "at the equinox"
	if plan.JudgingSeason() == garden.Summer {
		day = "in summer"
	}
	size := (textSize - 4) * s.zoom
	centre := image.Pt(s.field.Max.X-152*s.zoom, s.footerY())
	s.canvas.Text(fmt.Sprintf("Shadows at %d:00", shadowHour), centre.Sub(image.Pt(0, size*3/5)), size, draw.Muted)
	s.canvas.Text(day, centre.Add(image.Pt(0, size*3/5)), size, draw.Muted)
}
