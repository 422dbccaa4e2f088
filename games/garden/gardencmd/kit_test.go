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

const pickItem, pickPage = "Pick an item", "Pick a page"

// yard starts Student 1's garden of 12 by 8 m, and runs subcommands in it.
func yard(t *testing.T, lines ...string) (*bottest.Room, bottest.Member) {
	t.Helper()
	room := bottest.New(t, bottest.Options{})
	ada := room.Student(1)
	ada.Type("/garden new Yard 12 8")
	for _, line := range lines {
		ada.Type("/garden " + line).Shows("🌳")
	}
	return room, ada
}

func options(v bottest.View, placeholder string) (values []string) {
	for _, component := range slices.Concat(v.Rows...) {
		if menu, ok := component.(discordgo.SelectMenu); ok && menu.Placeholder == placeholder {
			for _, option := range menu.Options {
				values = append(values, option.Value)
			}
		}
	}
	return values
}

// park gives Student 1 a garden of 200 by 200 m, in which some items are scattered.
func park(tb testing.TB, room *bottest.Room, latitude float64, count int, item func(catalogue []garden.Item, n int) garden.Item) {
	tb.Helper()
	store, err := gardens.NewStore(room.DB(), new(draw.Studio))
	if err != nil {
		tb.Fatal(err)
	}
	plan, random := garden.Garden{Length: garden.MaxSide, Width: garden.MaxSide, Latitude: latitude}, rand.New(rand.NewPCG(1, 2))
	for len(plan.Items) < count {
		x, y := garden.Length(random.IntN(int(garden.MaxSide))), garden.Length(random.IntN(int(garden.MaxSide)))
		plan, _ = plan.Add(item(store.Catalogue, len(plan.Items)), &x, &y) // one that is in the way is tried again
	}
	if _, err := store.Create(tb.Context(), gardens.Owner{GuildID: bottest.Server, UserID: room.Student(1).ID()}, gardens.Heading{ID: "1", Name: "Park", Visibility: gardens.Public}, plan); err != nil {
		tb.Fatal(err)
	}
}

func mixed(catalogue []garden.Item, n int) garden.Item { return catalogue[n%len(catalogue)] }
