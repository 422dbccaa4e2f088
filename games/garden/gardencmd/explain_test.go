package gardencmd_test

import (
	"testing"
	"unicode/utf8"

	"recess/bot/bottest"
	"recess/games/garden"
)

func TestExplainTriesEditsOnTheGardensOwnItems(t *testing.T) {
	_, ada := newYard(t, "add flowerbed", "add shed", "add oak", "add fence", "add pond", "add hedge")
	plan := ada.Type("/garden show")
	explain := ada.Press(plan, "Explain").Offers("Try one", "Show the code").Shows(
		"9,801 spots at 120 times of day: 1,176,120 answers", "(12 × 8 m)", "(4 of 6 items)", `
1. Rename item 3: **hit**, as the key is the same.
2. Remove item 1, which is flat: **hit**, as the key is the same.
3. Remove item 3, which is 40 m high: **miss**, as the key is new.
4. Undo that: **hit**, as I keep recent maps too.`)
	ada.Type("/garden show").Shows("6 items", "**Common Oak**") // the edits were only tried
	ada.Press(ada.Type("/garden delete Yard"), "Delete")        // the buttons outlast the garden

	code, question := ada.Study(explain)
	code.Shows("func (g Garden) Skyline(", `
key = 12 × 8 m, empty
item 1, flat: skip
item 2, 2.4 m high: add
item 3, 40 m high: add
item 4, 1.8 m high: add
2 others: add 1
return key, with 4 shapes
`)
	question.Shows("A garden of 12 × 8 m", "item 3: 40 m high", "and 2 other items")
}

func TestExplainAddsWhatAGardenLacks(t *testing.T) {
	_, ada := newYard(t)
	explain := func(line string) bottest.View {
		t.Helper()
		explained := ada.Press(ada.Type(line), "Explain")
		ada.Study(explained)
		return explained
	}
	const addsFlat, addsTall = "Add a flat paving stone: **hit**", "Add a post, 1 m high: **miss**"
	explain("/garden new Pole 1 1 latitude:-90").Shows("121 spots at 240 times", "nothing yet", addsFlat, addsTall)
	explain("/garden custom Deck 1 1").Shows("0 of 1 item", "Remove item 1, which is flat: **hit**", addsTall)
	ada.Type("/garden remove deck")
	explain("/garden custom Tower 1 1 height:9").Shows("2. Remove item 2, which is 9 m high: **miss**").Lacks(addsFlat)
}

func TestTheLargestGardensLessonFits(t *testing.T) {
	room := bottest.New(t, bottest.Options{})
	createPark(t, room, 45, garden.MaxItems, func([]garden.Item, int) garden.Item {
		return garden.Item{Name: "Mast", Length: 1, Width: 1, Height: garden.MaxHeight - 1}
	})
	ada := room.Student(1)
	explain := ada.Press(ada.Type("/garden show"), "Explain").Shows("200 of 200 items")
	if length := utf8.RuneCountInString(explain.Text()); length > 900 {
		t.Errorf("the explanation has %d characters", length)
	}
	code, _ := ada.Study(explain)
	code.Shows("196 others: add 196", "with 200 shapes")
}

func TestAPostedExplainHasNoNameAndNoLatitude(t *testing.T) {
	room := bottest.New(t, bottest.Options{})
	ta, ada := room.TA(), room.Student(1)
	for owner, private := range map[*bottest.Member]string{&ta: "true", &ada: "false"} {
		owner.Type("/garden new Hideaway 9 9 latitude:12.34 private:" + private)
		owner.Type("/garden custom Bunker 2 2 height:3")
		explain := ta.Press(owner.Type("/garden show"), "Explain")
		posted := ta.Press(explain, "Post").IsPublic().Shows("item 1, which is 3 m high")
		bob := room.Student(2)
		for _, seen := range []bottest.View{posted, bob.Press(posted, "Try one"), bob.Press(posted, "Show the code")} {
			seen.Lacks("Hideaway", "Bunker", "12.34")
		}
	}
}
