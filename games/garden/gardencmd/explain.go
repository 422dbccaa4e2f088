package gardencmd

import (
	"cmp"
	"context"
	"fmt"
	"math"
	"slices"

	"recess/bot"
	"recess/bot/ui"
	"recess/games/garden"
	"recess/games/garden/gardens"
	"recess/internal/words"
)

// keyDigits is enough of a hash to see it change.
const keyDigits = 8

func (c command) explain(_ context.Context, _ *bot.Request, g gardens.Garden, _ view) (bot.Message, error) {
	return ui.Embed(bot.Card("From a garden to numbers", abstractionText(g.Plan), shadowText(g.Plan), c.cacheText(g.Plan))), nil
}

func abstractionText(plan garden.Garden) string {
	var flat, boxes, trees int
	for _, it := range plan.Items {
		switch {
		case it.Tree:
			trees++
		case it.IsTall():
			boxes++
		default:
			flat++
		}
	}
	return fmt.Sprintf("**An abstraction** keeps what one question needs. To ask who gets the sun, this plan keeps a latitude, level ground of %v × %v m, %s, %s, and %s on trunks that are points. "+
		"It leaves out clouds, slopes, soil, the neighbours, growth and falling leaves.",
		plan.Length, plan.Width, words.Count(flat, "flat rectangle", "flat rectangles"), words.Count(boxes, "box", "boxes"), words.Count(trees, "round crown", "round crowns"))
}

func shadowText(plan garden.Garden) string {
	tallest := garden.Item{Height: garden.Metre}
	opening := "**Shadows.** Nothing here is tall yet, so take a post of 1 m."
	if slices.ContainsFunc(plan.Items, garden.Item.IsTall) {
		tallest = slices.MaxFunc(plan.Items, func(a, b garden.Item) int { return cmp.Compare(a.Height, b.Height) })
		opening = fmt.Sprintf("**The tallest item** is %s, at %v m.", itemName(tallest), tallest.Height)
	}
	season := plan.JudgingSeason()
	sun, away := plan.Sun(season, 0), math.Abs(plan.Latitude-plan.Declination(season))
	top, tip := tallest.ShadowLength(sun)
	text := fmt.Sprintf("%s At noon %s the sun is overhead at latitude %s, which is %.1f° away, so here it stands 90 − %.1[4]f = %.1[5]f° high. ",
		opening, dayText(season), latitudeText(plan.Declination(season)), away, sun.Elevation())
	if top < 0.05 {
		text += "That is straight up, so its top falls on its foot."
	} else {
		text += fmt.Sprintf("Its top falls %v ÷ tan %.1f° = **%.1f m** to the %s.", tallest.Height, sun.Elevation(), top, shadowSide(sun))
	}
	if tip-top >= 0.1 {
		text += fmt.Sprintf(" The crown's round shoulder reaches %.1f m.", tip)
	}
	return text + "\n" + bot.CodeBlock(noonTable(plan, tallest))
}

func shadowSide(noon garden.Sun) garden.Direction {
	if noon.North > 0 {
		return garden.South
	}
	return garden.North
}

func noonTable(plan garden.Garden, it garden.Item) []string {
	lines := []string{fmt.Sprintf("%-8s%6s  %s", "At noon", "Sun", "Top falls")}
	for _, season := range seasons() {
		sun, falls := plan.Sun(season, 0), "no sun"
		switch top, _ := it.ShadowLength(sun); {
		case !sun.IsAboveHorizon():
		case top < 0.05:
			falls = "at its foot"
		case top >= 1000:
			falls = "over 1 km " + string(shadowSide(sun))
		default:
			falls = fmt.Sprintf("%.1f m %s", top, shadowSide(sun))
		}
		lines = append(lines, fmt.Sprintf("%-8s%5.1f°  %s", words.Capitalised(string(season)), sun.Elevation(), falls))
	}
	return lines
}

func (c command) cacheText(plan garden.Garden) string {
	m, skyline := c.gardens.SunMap(plan, plan.JudgingSeason()), plan.Skyline()
	stats := c.gardens.Stats()
	return fmt.Sprintf("**What is cached.** The sun map casts %s at each of %d moments of the day, onto %s points. So it is kept, under a hash of the site and its tall shapes: `%s`. "+
		"The picture is kept under a hash of everything but the names: `%s`. A rename changes neither, and moving something flat changes only the second.\n"+
		"The cache holds %s, in %.1f of its %d MiB, and drops the least recently used. It has answered %s of %s look-ups.",
		words.Count(len(skyline.Items), "shadow", "shadows"), m.Daylight, words.Commas(len(m.Hours)), gardens.Key(skyline)[:keyDigits], gardens.Key(plan.Layout())[:keyDigits],
		words.Count(stats.Entries, "result", "results"), float64(stats.Used)/(1<<20), stats.Budget>>20, words.Commas(stats.Hits), words.Commas(stats.Hits+stats.Misses))
}
