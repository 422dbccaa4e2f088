package gardencmd_test

import (
	"slices"
	"testing"
)

func TestTheCatalogueIsFoundAsPeopleTypeIt(t *testing.T) {
	_, ada := newYard(t, "new Park 60 60")
	for typed, want := range map[string]string{
		"flower bed":        "Flowerbed",
		"Flower-Beds":       "Flowerbed",
		"flowers":           "Flowerbed",
		"herbbed":           "Herb bed",
		"herbs bed":         "Herb bed",
		"vegetable_patches": "Vegetable patch",
		"vegetables":        "Vegetable patch",
		"benches":           "Bench",
		"houses":            "House",
		"hollies":           "Holly",
		"Scot’s pine":       "Scots Pine",
		"apple trees":       "Apple",
		"oak-tree":          "Common Oak",
		"treefern":          "Tree Fern",
		"japanesemaple":     "Japanese Maple",
	} {
		ada.Type("/garden add item:" + typed).Shows("` **" + want + "** at")
		if got := ada.Suggestions("/garden add item:" + typed); len(got) != 1 {
			t.Errorf("%s is offered %q", typed, got)
		}
	}
	ada.Type("/garden add beds").Shows("Which do you mean by “beds”? The catalogue has Flowerbed and Herb bed.")
	ada.Type("/garden add net").Shows("The catalogue has no “net”.")
}

func TestAnItemIsFoundAsPeopleTypeItAndTheClosestNameWins(t *testing.T) {
	_, ada := newYard(t, "add flowerbed", `custom "Sand pit" 1 1`, "custom Rose 1 1", "custom Roses 1 1",
		"add apple", "custom --- 1 1", `custom "Big ball-pit" 1 1`)
	for typed, number := range map[string]string{
		"flower bed": "1",
		"FLOWERBEDS": "1",
		"sandpit":    "2",
		"sand-pits":  "2",
		"rose":       "3",
		"roses":      "4",
		"apple tree": "5",
		"---":        "6",
		"ballpits":   "7",
	} {
		ada.Press(ada.Type("/garden remove item:"+typed).Shows("Removed `"+number+"`"), "Undo")
	}
	ada.Type("/garden remove pits").Shows("2 items match “pits”.", "`2` **Sand pit**", "`7` **Big ball")
	ada.Type("/garden remove item:-").Shows("has no item")
	got := ada.Suggestions("/garden move item:flower b")
	if !slices.Equal(got, []string{"1 · Flowerbed, at (0, 0)"}) {
		t.Errorf("got %q", got)
	}
}

func TestAGardenIsFoundAsPeopleTypeIt(t *testing.T) {
	_, ada := newYard(t, `new "Back garden" 5 5`, `new "Front garden" 5 5`, `new "Back yard" 5 5`)
	for typed, want := range map[string]string{
		"back-garden": "Back garden",
		"backyard":    "Back yard",
		"front":       "Front garden",
		"yard":        "🌳 Yard",
	} {
		ada.Type("/garden show name:" + typed).IsPublic().Shows(want)
	}
	ada.Type("/garden delete back").IsPrivate().
		Shows("Which do you mean by “back”?", "**Back garden**", "**Back yard**").Offers()
}

func TestAGardensNameNeedsNoAccentsOrPunctuation(t *testing.T) {
	_, ada := newYard(t, "new Zoe 5 5", "new Zoë 5 5", `new "José Núñez" 5 5`, `new "Jose Nunez park" 5 5`,
		"new O’Dell 5 5", "new Léa 5 5", "new Lèa 5 5")
	for typed, want := range map[string]string{
		"zoe":        "Zoe",
		"ZOË":        "Zoë",
		"jose-nunez": "José Núñez",
		"O´Dell":     "O’Dell",
	} {
		ada.Type("/garden delete name:" + typed).Shows("Delete **" + want + "**")
		if got := ada.Suggestions("/garden show name:" + typed); len(got) == 0 || got[0] != want {
			t.Errorf("%s is offered %q, want %s first", typed, got, want)
		}
	}
	ada.Type("/garden delete lea").Shows("Which do you mean by “lea”?", "**Léa**", "**Lèa**")
}
