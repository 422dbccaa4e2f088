package simulated

import (
	"cmp"
	"context"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/bwmarrin/discordgo"

	"recess/bot/sandbox"
	"recess/games/race"
)

// cruisingSpeed is slow enough to take most bends.
const cruisingSpeed = 2

// steer votes for the safe arrow that heads most nearly where the track leads. Some students pick any arrow.
func (s student) steer(ctx context.Context, m sandbox.Message) {
	arrows := answerButtons(m)
	vote := arrows[s.rng.IntN(len(arrows))]
	safe := slices.DeleteFunc(arrows, func(b discordgo.Button) bool { return b.Label != "✓" })
	if len(safe) > 0 && s.rng.IntN(3) > 0 {
		push := wantedPush(m.Text())
		miss := func(b discordgo.Button) int { return arrowOf(b).Push().Sub(push).SquaredLength() }
		vote = slices.MinFunc(safe, func(a, b discordgo.Button) int { return cmp.Compare(miss(a), miss(b)) })
	}
	s.press(ctx, m, vote.CustomID)
}

// wantedPush reads a turn's card, and returns the change of velocity that would head for the point in sight.
func wantedPush(card string) race.Point {
	way := pointAfter("(?:leads to|finish is at)", card).Sub(pointAfter("Position", card))
	turns := max((way.Speed()+cruisingSpeed-1)/cruisingSpeed, 1)
	return race.Point{X: way.X / turns, Y: way.Y / turns}.Sub(pointAfter("Velocity", card))
}

// pointAfter finds a point such as "(3, -1)" after a pattern. It is zero if there is none.
func pointAfter(pattern, text string) (p race.Point) {
	if found := regexp.MustCompile(pattern + ` \((-?\d+), (-?\d+)\)`).FindStringSubmatch(text); found != nil {
		p.X, _ = strconv.Atoi(found[1])
		p.Y, _ = strconv.Atoi(found[2])
	}
	return p
}

// arrowOf reads the choice at the end of a button's id.
func arrowOf(b discordgo.Button) race.Arrow {
	choice, _ := strconv.Atoi(b.CustomID[strings.LastIndex(b.CustomID, " ")+1:])
	return race.Arrow(choice)
}
