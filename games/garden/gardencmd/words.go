package gardencmd

import (
	"fmt"
	"math"
	"strconv"

	"recess/bot/ui"
	"recess/games/garden"
	"recess/internal/words"
)

func itemName(it garden.Item) string { return fmt.Sprintf("`%d` %s", it.Number, ui.Name(it.Name)) }

// labelMark follows the number or the name with which a label starts.
const labelMark = " · "

// itemLabel is for a menu, which shows no markdown.
func itemLabel(it garden.Item) string {
	return strconv.Itoa(it.Number) + labelMark + ui.ShortenName(it.Name)
}

func itemCount(n int) string { return words.Count(n, "item", "items") }

func sizeText(it garden.Item) string {
	text := fmt.Sprintf("%v × %v m", it.Length, it.Width)
	if it.Tree {
		text = fmt.Sprintf("%v m wide", it.Length)
	}
	if it.IsTall() {
		text += fmt.Sprintf(", %v m high", it.Height)
	}
	if it.Rotated {
		text += ", rotated"
	}
	return text
}

func siteText(plan garden.Garden) string {
	return fmt.Sprintf("%v × %v m · latitude %s", plan.Length, plan.Width, latitudeText(plan.Latitude))
}

func latitudeText(latitude float64) string {
	text := strconv.FormatFloat(math.Round(math.Abs(latitude)*1e4)/1e4, 'f', -1, 64) + "°"
	switch {
	case text == "0°":
		return text
	case latitude < 0:
		return text + " S"
	}
	return text + " N"
}

func dayText(season garden.Season) string {
	if season == garden.Equinox {
		return "at the equinox"
	}
	return "at mid" + string(season)
}
