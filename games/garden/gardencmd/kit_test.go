package gardencmd_test

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/bwmarrin/discordgo"

	"recess/bot/bottest"
	"recess/games/garden"
	"recess/games/garden/gardens"
	"recess/internal/draw"
)

// These are the placeholders of the two select menus.
const (
	itemMenu = "Pick an item"
	pageMenu = "Pick a page"
)

// newYard starts Student 1's garden of 12 by 8 m, and runs subcommands in it.
func newYard(t *testing.T, lines ...string) (*bottest.Room, bottest.Member) {
	t.Helper()
	room := bottest.New(t, bottest.Options{})
	ada := room.Student(1)
	ada.Type("/garden new Yard 12 8")
	for _, line := range lines {
		ada.Type("/garden " + line).Shows("🌳")
	}
	return room, ada
}

// menuValues returns the values that a select menu offers.
func menuValues(v bottest.View, placeholder string) (values []string) {
	for _, component := range slices.Concat(v.Rows...) {
		if menu, ok := component.(discordgo.SelectMenu); ok && menu.Placeholder == placeholder {
			for _, option := range menu.Options {
				values = append(values, option.Value)
			}
		}
	}
	return values
}

// itemMaker returns the item to add to a garden that has n items so far.
type itemMaker func(catalogue []garden.Item, n int) garden.Item

// createPark gives Student 1 a garden of 200 by 200 m, in which some items are scattered.
func createPark(tb testing.TB, room *bottest.Room, latitude float64, count int, item itemMaker) {
	tb.Helper()
	store, err := gardens.NewStore(room.DB(), new(draw.Pool))
	if err != nil {
		tb.Fatal(err)
	}
	plan := garden.Garden{Length: garden.MaxSide, Width: garden.MaxSide, Latitude: latitude}
	random := rand.New(rand.NewPCG(1, 2))
	for len(plan.Items) < count {
		x := garden.Length(random.IntN(int(garden.MaxSide)))
		y := garden.Length(random.IntN(int(garden.MaxSide)))
		// If the spot is taken, the plan is unchanged and the loop tries another.
		plan, _ = plan.Add(item(store.Catalogue, len(plan.Items)), &x, &y)
	}
	owner := gardens.Owner{GuildID: bottest.Server, UserID: room.Student(1).ID()}
	heading := gardens.Heading{ID: "1", Name: "Park", Visibility: gardens.Public}
	if _, err := store.Create(tb.Context(), owner, heading, plan); err != nil {
		tb.Fatal(err)
	}
}

// catalogueItem is an itemMaker that takes each entry of the catalogue in turn.
func catalogueItem(catalogue []garden.Item, n int) garden.Item { return catalogue[n%len(catalogue)] }

// execSQL changes the stored gardens behind the bot's back.
func execSQL(t *testing.T, room *bottest.Room, query string, args ...any) {
	t.Helper()
	if _, err := room.DB().ExecContext(t.Context(), query, args...); err != nil {
		t.Fatal(err)
	}
}
