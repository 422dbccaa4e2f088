package gardens

import (
	"fmt"

	"recess/games/garden"
)

// VerdictText says how the light suits a tree.
func VerdictText(v garden.Verdict) string {
	switch {
	case !v.Unsuited:
		return "Right light"
	case v.Hours.Light() == garden.FullSun:
		return "Too sunny"
	}
	return "Too shady"
}

// NeedsText gives the hours of sun that suit a tree.
func NeedsText(tree garden.Item) string {
	switch {
	case tree.Sun && tree.Shade:
		return "no particular light"
	case tree.Sun:
		return fmt.Sprintf("%v h or more", garden.FullShadeBelow)
	case tree.Shade:
		return fmt.Sprintf("under %v h", garden.FullSunFrom)
	}
	return fmt.Sprintf("%v h to under %v h", garden.FullShadeBelow, garden.FullSunFrom)
}

// DayText names the day that stands for a season, as in "at midsummer".
func DayText(season garden.Season) string {
	if season == garden.Equinox {
		return "at the equinox"
	}
	return "at mid" + string(season)
}

// NoSpotError means that no spot suits a tree. Light is what the tree gets where it stands.
type NoSpotError struct {
	Advice garden.Advice
	Light  garden.Light
}

func (NoSpotError) Error() string { return "no spot suits the tree" }

// MoveToAdvisedSpot moves a tree that is in the wrong light to the spot that Advise gives it.
// It leaves any other item where it is.
func (p *Planner) MoveToAdvisedSpot(plan garden.Garden, number int) (garden.Garden, error) {
	for i, verdict := range p.Survey(plan) {
		if plan.Items[i].Number != number {
			continue
		}
		if !verdict.Unsuited {
			return plan, nil
		}
		advice := p.Advise(plan, []int{number})[number]
		if advice.Spot == nil {
			return plan, NoSpotError{Advice: advice, Light: verdict.Hours.Light()}
		}
		return plan.Move(number, *advice.Spot)
	}
	return plan, garden.ErrNoItem
}
