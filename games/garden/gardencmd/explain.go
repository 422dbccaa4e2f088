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
	"recess/internal/refusal"
	"recess/internal/words"
)

const (
	// keyDigits is how much of a cache key is shown: enough to see the key change.
	keyDigits = 8
	// shortestShadow is in metres. Any shorter shadow would be written as 0.0 m.
	shortestShadow = 0.05
)

// explain shows what a plan leaves out, how one shadow is worked out, and what is cached.
func (c command) explain(_ context.Context, req *bot.Request, g gardens.Garden, _ view) (bot.Message, error) {
	return ui.Embed(bot.Card("From a garden to numbers",
		abstractionText(g.Plan), shadowText(g.Plan, req.Style()), c.cacheText(g.Plan))), nil
}

// abstractionText counts the simple shapes that stand for the garden's items.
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
	return fmt.Sprintf("**An abstraction** keeps what one question needs. "+
		"To ask who gets the sun, this plan keeps a latitude, level ground of %v × %v m, "+
		"%s, %s, and %s on trunks that are points. "+
		"It leaves out clouds, slopes, soil, the neighbours, growth and falling leaves.",
		plan.Length, plan.Width,
		words.Count(flat, "flat rectangle", "flat rectangles"),
		words.Count(boxes, "box", "boxes"),
		words.Count(trees, "round crown", "round crowns"))
}

// shadowText works out the noon shadow of the tallest item, step by step.
func shadowText(plan garden.Garden, style refusal.Style) string {
	tallest := garden.Item{Height: garden.Metre}
	opening := "**Shadows.** Nothing here is tall yet, so take a post of 1 m."
	if slices.ContainsFunc(plan.Items, garden.Item.IsTall) {
		tallest = slices.MaxFunc(plan.Items, func(a, b garden.Item) int { return cmp.Compare(a.Height, b.Height) })
		opening = fmt.Sprintf("**The tallest item** is %s, at %v m.", itemName(tallest, style), tallest.Height)
	}
	season := plan.JudgingSeason()
	sun := plan.Sun(season, 0)
	overheadAt := plan.Declination(season)
	degreesAway := math.Abs(plan.Latitude - overheadAt)
	top, tip := tallest.ShadowLength(sun)
	text := fmt.Sprintf("%s At noon %s the sun is overhead at latitude %s, which is %.1f° away, ",
		opening, dayText(season), latitudeText(overheadAt), degreesAway)
	text += fmt.Sprintf("so here it stands 90 − %.1f = %.1f° high. ", degreesAway, sun.Elevation())
	if top < shortestShadow {
		text += "That is straight up, so its top falls on its foot."
	} else {
		text += fmt.Sprintf("Its top falls %v ÷ tan %.1f° = **%.1f m** to the %s.",
			tallest.Height, sun.Elevation(), top, shadowDirection(sun))
	}
	if tip-top >= 0.1 {
		text += fmt.Sprintf(" The crown's round shoulder reaches %.1f m.", tip)
	}
	return text + "\n" + bot.CodeBlock(noonTable(plan, tallest))
}

// shadowDirection returns the way that shadows point at noon.
func shadowDirection(noon garden.Sun) garden.Direction {
	if noon.North > 0 {
		return garden.South
	}
	return garden.North
}

// noonTable gives the height of the noon sun and an item's shadow, in each season.
func noonTable(plan garden.Garden, it garden.Item) []string {
	lines := []string{fmt.Sprintf("%-8s%6s  %s", "At noon", "Sun", "Top falls")}
	for _, season := range seasons() {
		sun := plan.Sun(season, 0)
		label := words.Capitalised(string(season))
		lines = append(lines, fmt.Sprintf("%-8s%5.1f°  %s", label, sun.Elevation(), whereTopFalls(it, sun)))
	}
	return lines
}

// whereTopFalls says where the shadow of an item's top lands.
func whereTopFalls(it garden.Item, sun garden.Sun) string {
	top, _ := it.ShadowLength(sun)
	switch {
	case !sun.IsAboveHorizon():
		return "no sun"
	case top < shortestShadow:
		return "at its foot"
	case top >= 1000:
		return "over 1 km " + string(shadowDirection(sun))
	}
	return fmt.Sprintf("%.1f m %s", top, shadowDirection(sun))
}

// cacheText shows the plan's two cache keys, and how well the cache is doing.
func (c command) cacheText(plan garden.Garden) string {
	const mebibyte = 1 << 20
	sunMap := c.gardens.SunMap(plan, plan.JudgingSeason())
	skyline := plan.Skyline()
	stats := c.gardens.Stats()

	text := fmt.Sprintf("**What is cached.** The sun map casts %s at each of %d moments of the day, onto %s points. ",
		words.Count(len(skyline.Items), "shadow", "shadows"), sunMap.Daylight, words.Commas(len(sunMap.Hours)))
	text += fmt.Sprintf("So it is kept, under a hash of the site and its tall shapes: `%s`. ",
		gardens.Key(skyline)[:keyDigits])
	text += fmt.Sprintf("The picture is kept under a hash of everything but the names: `%s`. ",
		gardens.Key(plan.Layout())[:keyDigits])
	text += "A rename changes neither, and moving something flat changes only the second.\n"
	text += fmt.Sprintf("The cache holds %s, in %.1f of its %d MiB, and drops the least recently used. ",
		words.Count(stats.Entries, "result", "results"), float64(stats.Used)/mebibyte, stats.Budget/mebibyte)
	return text + fmt.Sprintf("It has answered %s of %s look-ups.",
		words.Commas(stats.Hits), words.Commas(stats.Hits+stats.Misses))
}
