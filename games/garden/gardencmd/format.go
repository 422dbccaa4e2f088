package gardencmd

import (
	"fmt"
	"math"
	"strconv"

	"recess/bot/ui"
	"recess/games/garden"
	"recess/internal/refusal"
	"recess/internal/words"
)

// itemName writes an item's number and name for a message.
func itemName(it garden.Item, style refusal.Style) string {
	return style.Code(strconv.Itoa(it.Number)) + " " + style.Name(it.Name)
}

// labelSeparator comes between the parts of a label in a menu or a suggestion.
const labelSeparator = " · "

// itemLabel writes an item's number and name for a menu or a suggestion, where markdown does not work.
func itemLabel(it garden.Item) string {
	return strconv.Itoa(it.Number) + labelSeparator + ui.ShortenName(it.Name)
}

func itemCount(n int) string { return words.Count(n, "item", "items") }

// sizeText writes an item's size, as in "3 × 2 m, 2.4 m high, rotated".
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

func sizeAndPlaceText(it garden.Item) string { return fmt.Sprintf("%s, at %v", sizeText(it), it.At) }

// siteText writes a garden's size and latitude.
func siteText(plan garden.Garden) string {
	return fmt.Sprintf("%v × %v m · latitude %s", plan.Length, plan.Width, latitudeText(plan.Latitude))
}

// latitudeText writes a latitude to at most four decimal places, as in "33.8688° S".
func latitudeText(latitude float64) string {
	degrees := math.Round(math.Abs(latitude)*1e4) / 1e4
	text := strconv.FormatFloat(degrees, 'f', -1, 64) + "°"
	switch {
	case degrees == 0:
		return text
	case latitude < 0:
		return text + " S"
	}
	return text + " N"
}
