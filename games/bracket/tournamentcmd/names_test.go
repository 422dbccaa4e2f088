package tournamentcmd_test

import (
	"testing"

	"recess/bot/bottest"
)

func TestAnEntrantIsFoundAsPeopleTypeThem(t *testing.T) {
	inRoom(t, bottest.Options{}, func(t *testing.T, room *bottest.Room) {
		ta := room.TA()
		ta.Type("/tournament create Cup", rosterOf(
			"Name", "Zoe Smith", "Zoë", "José Núñez", "Anne–Marie Roy", "Sam O’Dell", "René", "Rene", "Léa", "Lèa"))
		for typed, name := range map[string]string{
			"zoe":        "Zoë",
			"jose nunez": "José Núñez",
			"Anne Marie": "Anne–Marie Roy",
			"annemarie":  "Anne–Marie Roy",
			"O'Dell":     "Sam O’Dell",
			"rene":       "Rene",
			"RENÉ":       "René",
		} {
			want(t, ta.Suggestions("/tournament seed entrant:" + typed)[0], name)
			ta.Type("/tournament seed entrant:" + typed + " seed:1").Shows("**" + name + "**")
		}
		ta.Type("/tournament forfeit lea").IsPrivate().Shows("Who do you mean by “lea”", "Léa", "Lèa")
	})
}

func TestALooseNameOfTwoTournamentsIsAskedAbout(t *testing.T) {
	inRoom(t, bottest.Options{}, func(_ *testing.T, room *bottest.Room) {
		room.TA().Type("/tournament create Café")
		room.TA().Type("/tournament show name:cafe").IsPublic().Shows("Café")
		room.Student(1).Type("/tournament create Cafè")
		room.TA().Type("/tournament show name:cafe").Offers("Café", "Cafè")
		room.TA().Type("/tournament show name:CAFÉ").IsPublic().Shows("Café")
	})
}
