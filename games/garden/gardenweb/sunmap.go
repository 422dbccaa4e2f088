package gardenweb

import (
	"fmt"
	"strconv"

	"recess/games/garden"
	"recess/games/garden/gardens"
	"recess/web"
)

// sunMapView is a sun map as SVG paths, whose unit is the step between the map's points.
type sunMapView struct {
	Step garden.Length `json:"step"`
	// Areas has the ground that gets each kind of light, from the brightest.
	Areas []lightArea `json:"areas"`
}

type lightArea struct {
	Path  string `json:"path"`
	Label string `json:"label"`
}

// sendSunMap leaves out the shadow of the tree in "without". No tree shades itself,
// so the map then shows the light that this tree would get at each spot.
func sendSunMap(v *web.Visit, planner *gardens.Planner, plan garden.Garden) error {
	season, err := askedSeason(v)
	if err != nil {
		return err
	}
	number, _ := strconv.Atoi(v.Query("without")) // no item has the number 0
	if item, _ := plan.Item(number); item.Tree {
		if plan, err = plan.Remove(number); err != nil {
			return err
		}
	}
	return sendHeavy(v, func() (sunMapView, error) { return viewOfSunMap(planner.SunMap(plan, season)), nil })
}

func viewOfSunMap(m garden.SunMap) sunMapView {
	paths := map[garden.Light][]byte{}
	for row := range m.Rows {
		hours := m.Hours[row*m.Columns:][:m.Columns]
		for first, end := 0, 1; first < len(hours); end++ {
			if light := hours[first].Light(); end == len(hours) || hours[end].Light() != light {
				paths[light] = fmt.Appendf(paths[light], "M%d %dH%dv1H%[1]dz", first, row, end)
				first = end
			}
		}
	}
	limits := map[garden.Light]string{
		garden.FullSun:   fmt.Sprintf("%v h or more", garden.FullSunFrom),
		garden.PartShade: fmt.Sprintf("%v to %v h", garden.FullShadeBelow, garden.FullSunFrom),
		garden.FullShade: fmt.Sprintf("under %v h", garden.FullShadeBelow),
	}
	view, percent := sunMapView{Step: m.Step}, m.Percentages()
	for _, light := range garden.Lights() {
		label := fmt.Sprintf("%d%% %s, %s", percent[light], light, limits[light])
		view.Areas = append(view.Areas, lightArea{Path: string(paths[light]), Label: label})
	}
	return view
}
