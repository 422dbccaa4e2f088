package petquiz

import (
	"fmt"
	"math/rand/v2"

	"recess/games/pet"
	"recess/internal/quiz"
)

// awaitsAlert reports whether a pet's first alert is still to come. A dead pet's is not, since its hunger is full.
func awaitsAlert(s Snapshot) bool { return max(s.Hunger, s.Boredom) < pet.Needy }

// visit is some care that a pet gets before its alert.
type visit struct {
	cares []pet.Care
	// text tells of the care, and has a place for its tick.
	text string
}

func visits() []visit {
	return []visit{
		{[]pet.Care{pet.Feed}, "On tick %d it is fed, so that tick ends with its hunger at 0%%."},
		{[]pet.Care{pet.Play}, "On tick %d it plays, so that tick ends with its boredom at 0%%."},
		{[]pet.Care{pet.Feed, pet.Play}, "On tick %d it eats and plays, so that tick ends with both at 0%%."},
	}
}

// tickOfTheAlert asks when a pet first calls for care. Often it gets some care before then.
func tickOfTheAlert(rng *rand.Rand, s Snapshot) quiz.Draft {
	given := fmt.Sprintf("Each tick of the clock adds 1 point to a pet's hunger and to its boredom, "+
		"and an alert goes out as soon as either reaches %d%%. "+
		"Tick %d has just ended, with this %s's hunger at %d%% and its boredom at %d%%.",
		pet.Needy, s.Tick, s.Kind, s.Hunger, s.Boredom)
	alone := pet.Pet{Kind: s.Kind, FedAt: s.Tick - pet.Tick(s.Hunger), PlayedAt: s.Tick - pet.Tick(s.Boredom)}
	p, countFrom := alone, s.Tick
	if wait := int(alone.NeedyAt() - s.Tick); wait > 1 && rng.IntN(3) > 0 {
		v := quiz.Pick(rng, visits()...)
		countFrom += pet.Tick(quiz.Between(rng, 1, min(wait-1, 20)))
		given += " " + fmt.Sprintf(v.text, countFrom)
		for _, care := range v.cares {
			p, _ = p.AfterCare(care, countFrom) // the pet is alive
		}
	}

	alert := p.NeedyAt()
	wrong := func(tick pet.Tick, mistake, feedback string, args ...any) quiz.Option {
		return quiz.Wrong(tickText(tick), mistake, feedback, args...)
	}
	// The count starts again only for a need that the visit has met.
	sum := func(zeroAt pet.Tick, percent int) string {
		if zeroAt > s.Tick {
			return fmt.Sprintf("%d + %d", zeroAt, pet.Needy)
		}
		return fmt.Sprintf("%d + (%d − %d)", s.Tick, pet.Needy, percent)
	}
	slip := quiz.Pick[pet.Tick](rng, -1, 1)
	return quiz.Draft{
		Prompt: quiz.Prompt{Given: given, Ask: "With no other care, on which tick is the first alert?"},
		Right:  tickText(alert),
		Wrongs: []quiz.Option{
			wrong(alone.NeedyAt(), "The care forgotten", "That would be right without the care on tick %d.", countFrom),
			wrong(max(p.HungryAt(), p.BoredAt()), "The later need",
				"That is when the second need reaches %d%%. The first is enough.", pet.Needy),
			wrong(alert-s.Tick, "The wait taken for the tick", "That is how many ticks pass. Add them to %d.", s.Tick),
			wrong(s.Tick+pet.Tick(max(s.Hunger, s.Boredom)), "The need taken for the wait",
				"That adds %d ticks. The wait is what is left up to %d%%.", max(s.Hunger, s.Boredom), pet.Needy),
			wrong(alert+slip, "Off by one", "On that tick, the greater need is at %d%%.", pet.Needy+slip),
			wrong(alert+pet.Full-pet.Needy, "The wrong limit",
				"That waits for %d%%, but the alert goes out at %d%%.", pet.Full, pet.Needy),
			wrong(s.Tick+pet.Needy, "Counted from the wrong start",
				"That counts up from 0%% on tick %d, whatever the needs were then.", s.Tick),
		},
		Working: quiz.Working{Text: fmt.Sprintf(
			"Hunger reaches %d%% on tick %s = %d, and boredom on tick %s = %d. So the first alert is on tick %d.",
			pet.Needy, sum(p.FedAt, s.Hunger), p.HungryAt(), sum(p.PlayedAt, s.Boredom), p.BoredAt(), alert)},
	}
}

func tickText(tick pet.Tick) string { return fmt.Sprint("Tick ", tick) }
