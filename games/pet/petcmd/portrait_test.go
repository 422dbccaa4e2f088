package petcmd_test

import (
	"bytes"
	"testing"

	"recess/bot/bottest"
	"recess/games/pet"
	"recess/games/pet/petart"
	"recess/internal/draw"
)

func TestACardsPortraitFollowsItsPetToTheGrave(t *testing.T) {
	withFakeClock(t, bottest.Options{PetStarveTicks: 5}, func(c classroom) {
		check := func(card bottest.View, mood pet.Mood) bottest.View {
			t.Helper()
			want, err := petart.NewGallery(new(draw.Pool)).PNG("tiger", mood)
			if err != nil || len(card.Files) != 1 || !bytes.Equal(card.Files[0].Data, want) {
				t.Fatalf("the card has no portrait of a %s tiger: %v", mood, err)
			}
			return card
		}
		card := check(c.ada.Type("/pet adopt tiger Springy"), pet.Content)
		check(c.ada.Press(card, "Feed"), pet.Happy)
		c.skipTicks(100)
		check(c.ada.Press(card, "Play"), pet.Starving)
		if alert := c.ada.InDM().Posts()[0]; len(alert.Files) > 0 {
			t.Error("an alert needs the right to attach files")
		}
		c.skipTicks(5)
		check(c.ada.Press(card, "Feed"), petart.Dead).Offers("Explain")
	})
}
