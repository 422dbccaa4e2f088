package gardens

import (
	"slices"
	"strconv"

	"recess/games/garden"
	"recess/internal/textfile"
)

// CSV lists a plan's items for a spreadsheet, with the light on the day that trees are judged by.
func (p *Planner) CSV(plan garden.Garden) ([]byte, error) {
	itemColumns := []string{
		"Number", "Name", "Type", "Length (m)", "Width (m)", "Height (m)", "x (m)", "y (m)", "Rotated",
		"Hours of sun (" + string(plan.JudgingSeason()) + ")", "Light",
	}
	treeColumns := []string{
		"Grows in full sun", "Grows in full shade", "Light suits it",
		"Better x (m)", "Better y (m)", "Crown past boundary",
	}
	rows := [][]string{slices.Concat(itemColumns, treeColumns)}
	verdicts := p.Survey(plan)
	var unsuited []int
	for i, verdict := range verdicts {
		if verdict.Unsuited {
			unsuited = append(unsuited, plan.Items[i].Number)
		}
	}
	advice := p.Advise(plan, unsuited)
	for i, verdict := range verdicts {
		item := plan.Items[i]
		kind, treeCells := "item", make([]string, len(treeColumns))
		if item.Tree {
			var betterX, betterY string
			if better := advice[item.Number].Spot; better != nil {
				betterX, betterY = better.X.String(), better.Y.String()
			}
			kind = "tree"
			treeCells = []string{
				yesOrNo(item.Sun), yesOrNo(item.Shade), yesOrNo(!verdict.Unsuited),
				betterX, betterY, yesOrNo(plan.Overhangs(item)),
			}
		}
		itemCells := []string{
			strconv.Itoa(item.Number), item.Name, kind,
			item.Length.String(), item.Width.String(), item.Height.String(),
			item.At.X.String(), item.At.Y.String(), yesOrNo(item.Rotated),
			verdict.Hours.String(), string(verdict.Hours.Light()),
		}
		rows = append(rows, slices.Concat(itemCells, treeCells))
	}
	return textfile.CSV(rows)
}

func yesOrNo(holds bool) string {
	if holds {
		return "yes"
	}
	return "no"
}
