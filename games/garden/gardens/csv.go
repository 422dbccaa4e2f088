package gardens

import (
	"strconv"

	"recess/games/garden"
	"recess/internal/textfile"
)

// CSV lists a plan's items for a spreadsheet, with the light on the day that trees are judged by.
func (p *Planner) CSV(plan garden.Garden) ([]byte, error) {
	treeColumns := []string{"Grows in full sun", "Grows in full shade", "Light suits it", "Better x (m)", "Better y (m)", "Crown past boundary"}
	rows := [][]string{append([]string{
		"Number", "Name", "Type", "Length (m)", "Width (m)", "Height (m)", "x (m)", "y (m)", "Rotated", "Hours of sun (" + string(plan.Judged()) + ")", "Light",
	}, treeColumns...)}
	verdicts := p.Survey(plan)
	var unsuited []int
	for i, verdict := range verdicts {
		if verdict.Unsuited {
			unsuited = append(unsuited, plan.Items[i].Number)
		}
	}
	advice := p.Advise(plan, unsuited)
	for i, verdict := range verdicts {
		it := plan.Items[i]
		kind, ofTree := "item", make([]string, len(treeColumns))
		if it.Tree {
			var betterX, betterY string
			if better := advice[it.Number].Spot; better != nil {
				betterX, betterY = better.X.String(), better.Y.String()
			}
			kind, ofTree = "tree", []string{yesOrNo(it.Sun), yesOrNo(it.Shade), yesOrNo(!verdict.Unsuited), betterX, betterY, yesOrNo(plan.Overhangs(it))}
		}
		rows = append(rows, append([]string{
			strconv.Itoa(it.Number), it.Name, kind, it.Length.String(), it.Width.String(), it.Height.String(), it.At.X.String(), it.At.Y.String(),
			yesOrNo(it.Rotated), verdict.Hours.String(), string(verdict.Hours.Light()),
		}, ofTree...))
	}
	return textfile.CSV(rows)
}

func yesOrNo(holds bool) string {
	if holds {
		return "yes"
	}
	return "no"
}
