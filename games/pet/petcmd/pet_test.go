package petcmd_test

import (
	"fmt"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/bwmarrin/discordgo"

	"recess/bot/bottest"
	"recess/games/pet"
)

func TestAdoptingAndCaringForATiger(t *testing.T) {
	withFakeClock(t, bottest.Options{}, func(c classroom) {
		card := c.ada.Type("/pet adopt tiger Springy").IsPublic().Offers("Feed", "Play", "Read", "Explain").Shows(
			"🐯", "Hello! I'm Springy the tiger.\nI like to eat meat and roar",
			"direct message", "</pet alerts:", "every 1 minute", "96 minutes at 100% hunger",
			"▰▰▰▰▰▱▱▱▱▱ Hunger 50%", "▰▱▱▱▱▱▱▱▱▱ Boredom 10%", "Intelligence 10.00",
			"Mood: content", "Next needs care "+timestampIn(ticksToHungry*tick),
		)
		c.passTicks(3)
		c.ada.Press(card, "Read").Shows("Intelligence is now 10.06", "Hunger 53%", "Boredom 13%")
		c.ada.Press(card, "Read").Shows("Intelligence is now 10.12")
		c.ada.Press(card, "Feed").
			Shows("Hunger is now 0%", "▱▱▱▱▱▱▱▱▱▱ Hunger 0%", "Boredom 13%", "Mood: happy", timestampIn(78*tick))
		c.ada.Press(card, "Play").Shows("Boredom is now 0%", "Boredom 0%", "Intelligence 10.12", timestampIn(91*tick))
		card.Now().IsPublic().Shows("Boredom is now 0%")
	})
}

func TestEveryKindCanBeAdopted(t *testing.T) {
	ada := bottest.New(t, bottest.Options{}).Student(1)
	for _, k := range pet.Kinds() {
		ada.Type(fmt.Sprintf("/pet adopt %s my %[1]s private:true", k.Kind)).IsPrivate().
			Shows(k.Face, k.Greeting).
			Shows(fmt.Sprintf("Hunger %d%%", k.Hunger), fmt.Sprintf("Intelligence %.2f", k.Intelligence))
	}
}

func TestQuickPressesAllCountAndNothingIsRounded(t *testing.T) {
	room := bottest.New(t, bottest.Options{})
	ada := room.Student(1)
	card := ada.Type("/pet adopt tiger Springy")
	var presses sync.WaitGroup
	for _, view := range []bottest.View{card, ada.Type("/pet status")} {
		for range 50 {
			presses.Go(func() { ada.Press(view, "Read") })
		}
	}
	presses.Wait()
	room.RepeatLastEvent()
	room.Restart()
	ada.Type("/pet status").Shows("Intelligence 18.19") // 10 × 1.006¹⁰⁰ = 18.1885
	ada.Press(card, "Read").Shows("Intelligence 18.30")
}

func TestReadingStopsAt150(t *testing.T) {
	ada := bottest.New(t, bottest.Options{}).Student(1)
	card := ada.Type("/pet adopt owl Hoot")
	for range 152 {
		ada.Press(card, "Read")
	}
	ada.Press(card, "Read").Shows("▰▰▰▰▰▰▰▰▰▱ Intelligence 149.85")
	code, _ := ada.Study(ada.Press(card, "Explain").Shows("is now at 149.85, 1 read short", "149.85  ← latest"))
	code.Shows("start      149.8", "    2      150.0000  0.0000 max")
	ada.Press(card, "Read").Shows("now 150.00, the most there is", "▰▰▰▰▰▰▰▰▰▰ Intelligence 150.00")
	ada.Press(card, "Read").Shows("Intelligence 150.00")
	ada.Study(ada.Press(card, "Explain").Shows("of 60, and reached the limit", "**154 reads**").Lacks("←"))
}

func TestOnlyTheOwnerCaresForAPet(t *testing.T) {
	room := bottest.New(t, bottest.Options{})
	ada, other := room.Student(1), room.Student(2)
	card, list := ada.Type("/pet adopt tiger Springy"), ada.Type("/pet list")
	for _, view := range []bottest.View{
		other.Press(card, "Feed"),
		other.Press(card, "Play"),
		room.TA().Press(card, "Read"),
		other.Press(list, "Feed and play with all"),
		other.Select(list, "Open a pet's card", menuOptions(list)[0].Value),
	} {
		view.IsPrivate().Shows("Only the owner, <@21>")
	}
	other.Type("/pet release Springy").IsPrivate().Shows("no pets")
	other.Type("/pet adopt cat Springy").Shows("Springy the cat")
	other.Type("/pet release #" + menuOptions(list)[0].Value).Shows("no pet called")
	other.Press(card, "Explain").IsPrivate().Shows("compound growth")
	ada.Type("/pet status").Shows("Hunger 50%", "Boredom 10%", "Intelligence 10.00")
}

func TestAStarvedPetStaysDead(t *testing.T) {
	withFakeClock(t, bottest.Options{PetStarveTicks: 5}, func(c classroom) {
		card := c.ada.Type("/pet adopt tiger Springy")
		c.skipTicks(54)
		c.ada.Type("/pet status").Shows("Hunger 100%", "Mood: starving", "Last chance: "+timestampIn(tick))
		c.passTicks(1)
		c.ada.Type("/pet status springy").Shows("tiger died of hunger just now").Offers("Explain")
		c.passTicks(2)
		c.Restart()
		for _, label := range []string{"Feed", "Play", "Read"} {
			c.ada.Press(card, label).Shows(
				"too late",
				"died of hunger about 2 minutes ago",
				"Hunger 100%",
				"Boredom 65%",
				"Intelligence 10.00",
			)
		}
		c.ada.Study(c.ada.Press(card, "Explain").Shows("died at 10.00, 453 reads short"))
		c.ada.Type("/pet rename Springy Lazarus").Shows("has died")
		c.ada.Type("/pet list").Shows("no living pets", "Died: **Springy**").Offers()

		c.ada.Type("/pet adopt cat springy").Shows("Hunger 30%")
		c.ada.Type("/pet status SPRINGY").Shows("the cat")
		c.ada.Press(card, "Feed").Shows("tiger died")
		if got := c.ada.Suggestions("/pet status name:"); !slices.Equal(got, []string{"springy"}) {
			t.Errorf("got %q", got)
		}
	})
}

func TestFeedingOnTheLastTickSavesAPet(t *testing.T) {
	withFakeClock(t, bottest.Options{PetStarveTicks: 5}, func(c classroom) {
		card := c.ada.Type("/pet adopt tiger Springy")
		c.skipTicks(54)
		c.ada.Press(card, "Feed")
		c.skipTicks(104)
		c.ada.Type("/pet status").
			Shows("Hunger 100%", "Boredom 100%", "hungry and bored").Offers("Feed", "Play", "Read", "Explain")
		c.ada.Study(c.ada.Press(card, "Explain"))
	})
}

func TestTenLivingPetsInEachServer(t *testing.T) {
	withFakeClock(t, bottest.Options{PetStarveTicks: 1}, func(c classroom) {
		var adoptions sync.WaitGroup
		for n := range 15 {
			adoptions.Go(func() { c.ada.Type(fmt.Sprint("/pet adopt tiger No ", n)) })
		}
		adoptions.Wait()
		c.ada.Type("/pet list").Shows("10 living pets")
		c.ada.Type("/pet adopt cat Extra").IsPrivate().Shows("10 living pets", "</pet release:")
		c.ada.InOtherServer().Type("/pet adopt python Extra").IsPublic()
		c.skipTicks(51)
		c.ada.Type("/pet adopt cat Extra").IsPublic()
		c.ada.Type("/pet list").Shows("1 living pet.", "The next needs care "+timestampIn(61*tick), "and 5 more")
	})
}

func TestStatusFindsAPet(t *testing.T) {
	ada := bottest.New(t, bottest.Options{}).Student(1)
	ada.Type("/pet status").IsPrivate().Shows("no pets", "</pet adopt:")
	ada.Type("/pet adopt tiger Барсик")
	ada.InOtherChannel().Type("/pet status").IsPublic().Shows("Барсик the tiger")
	ada.Type("/pet adopt dog Mr Rex")
	ada.Type("/pet status").Shows("2 living pets")
	ada.Type("/pet status БАРСИК private:true").IsPrivate().Shows("the tiger")
	ada.Type("/pet status "+strings.Repeat("*", 6000)).IsPrivate().Shows("no pet called", "</pet list:")
	ada.InOtherServer().Type("/pet status Mr Rex").Shows("no pets in this server")
	for line, want := range map[string][]string{
		"/pet status name:":     {"Mr Rex", "Барсик"},
		"/pet rename name:бар":  {"Барсик"},
		"/pet release name:REX": {"Mr Rex"},
		"/pet status name:zz":   nil,
	} {
		if got := ada.Suggestions(line); !slices.Equal(got, want) {
			t.Errorf("%s: got %q, want %q", line, got, want)
		}
	}
}

func TestTheListCaresForAll(t *testing.T) {
	ada := bottest.New(t, bottest.Options{}).Student(1)
	ada.Type("/pet adopt tiger springy")
	ada.Type("/pet adopt dog Rex")
	ada.InOtherServer().Type("/pet adopt cat Elsewhere")
	list := ada.Type("/pet list").IsPublic().Shows("**Rex** · content\nHunger 20% · Boredom 55%\n\n🐯 **springy**")
	ada.Select(list, "Open a pet's card", menuOptions(list)[1].Value).IsPrivate().Shows("springy the tiger")
	after := ada.Press(list, "Feed and play with all").Shows("fed and played with 2 pets")
	if n := strings.Count(after.Text(), "Hunger 0% · Boredom 0%"); n != 2 {
		t.Errorf("%d pets were cared for in:\n%s", n, after.Text())
	}
	ada.InOtherServer().Type("/pet status").Shows("Hunger 30%")
}

func TestRenaming(t *testing.T) {
	ada := bottest.New(t, bottest.Options{}).Student(1)
	card := ada.Type("/pet adopt tiger Springy")
	ada.Type("/pet adopt dog Rex")
	ada.Type("/pet adopt cat REX").IsPrivate().Shows("already have a pet called **Rex**")
	ada.Type("/pet rename springy rex").Shows("already have a pet called **Rex**")
	ada.Type("/pet rename springy " + strings.Repeat("x", 33)).Shows("at most 32 characters")
	ada.Type("/pet rename rex REX").Shows("**Rex** is now called **REX**")
	ada.Type("/pet rename springy Shere Khan").IsPrivate()
	ada.Press(card, "Feed").Shows("You fed **Shere Khan**")
	ada.Type("/pet status Springy").Shows("no pet called")
}

func TestReleasingAsksFirst(t *testing.T) {
	room := bottest.New(t, bottest.Options{})
	ada := room.Student(1)
	card, list := ada.Type("/pet adopt tiger Springy"), ada.Type("/pet list")
	ada.Press(ada.Type("/pet release springy"), "Keep").Shows("stays with you").Offers()
	question := ada.Type("/pet release springy").IsPrivate().Offers("Release", "Keep")
	ada.Press(card, "Feed").Shows("Hunger 0%")
	ada.Press(question, "Release").Shows("You released 🐯 **Springy**").Offers()
	ada.Press(list, "Feed and play with all").IsPrivate().Shows("has been released")

	ada.Type("/pet adopt tiger Springy")
	ada.Press(question, "Release").Shows("has been released")
	ada.Press(card, "Explain").Shows("has been released")
	ada.Press(card, "Feed").Shows("has been released")
	ada.Type("/pet status").Shows("Hunger 50%")
}

func TestCommandsInADirectMessage(t *testing.T) {
	ada := bottest.New(t, bottest.Options{}).Student(1)
	ada.InDM().Type("/pet adopt tiger Springy").Shows("Pets live in a server")
	ada.InDM().Type("/pet list").Shows("no pets yet")
	ada.Type("/pet adopt tiger Springy")
	ada.InOtherServer().Type("/pet alerts off")
	ada.Press(ada.InDM().Type("/pet status"), "Feed")
	ada.Type("/pet status").Shows("Hunger 0%")
	ada.InOtherServer().Type("/pet adopt cat Tom").Shows("alerts are off")
	ada.InDM().Type("/pet release Tom").Shows("more than one server")
}

func TestButtonIDsKeepTheirFormat(t *testing.T) {
	ada := bottest.New(t, bottest.Options{}).Student(1)
	card := ada.Type("/pet adopt tiger Springy")
	list := ada.Type("/pet list")
	question := ada.Type("/pet release Springy")
	ids := []string{list.Rows[1][0].(discordgo.SelectMenu).CustomID}
	for _, button := range slices.Concat(list.Rows[0], card.Rows[0], question.Rows[0]) {
		ids = append(ids, strings.Replace(button.(discordgo.Button).CustomID, menuOptions(list)[0].Value, "ID", 1))
	}
	const want = "pet:show:100:21: pet:all:100:21: " +
		"pet:feed:100:21:ID pet:play:100:21:ID pet:read:100:21:ID pet:explain:100:21:ID " +
		"pet:release:100:21:ID pet:keep:100:21:ID"
	if got := strings.Join(ids, " "); got != want {
		t.Errorf("got %s", got)
	}
}
