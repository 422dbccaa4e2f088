package gardenweb

import (
	"fmt"
	"iter"
	"math"
	"net/url"
	"slices"
	"strconv"
	"time"

	"recess/games/garden"
	"recess/web"
)

// sliderStep is the time between two places of the slider.
const sliderStep = time.Hour / time.Duration(garden.Hour)

// day has a moment for each place of the slider. It is empty if the sun does not rise.
type day []moment

type moment struct {
	Time string `json:"time"`
	Sun  string `json:"sun"`
	// Bearing is the way to the sun, in degrees clockwise from north.
	Bearing float64 `json:"bearing"`
}

// daylight yields the solar time and the sun at each step of the slider.
func daylight(plan garden.Garden, season garden.Season) iter.Seq2[time.Duration, garden.Sun] {
	return func(yield func(time.Duration, garden.Sun) bool) {
		for at := time.Duration(0); at < 24*time.Hour; at += sliderStep {
			if sun := plan.Sun(season, at.Hours()-12); sun.IsAboveHorizon() && !yield(at, sun) {
				return
			}
		}
	}
}

func daysOf(plan garden.Garden) map[garden.Season]day {
	compass := []string{"north", "north-east", "east", "south-east", "south", "south-west", "west", "north-west"}
	days := map[garden.Season]day{}
	for _, season := range garden.Seasons() {
		days[season] = day{}
		for at, sun := range daylight(plan, season) {
			way := compass[int(math.Round(sun.Bearing()/45))%len(compass)]
			days[season] = append(days[season], moment{
				Time:    time.Time{}.Add(at).Format("15:04"),
				Sun:     fmt.Sprintf("sun %s, %.0f° up", way, sun.Altitude()),
				Bearing: math.Round(sun.Bearing()),
			})
		}
	}
	return days
}

// shadowsQuery holds all that an item's shadows depend on but the season, so items of one shape share them.
func shadowsQuery(plan garden.Garden, item garden.Item) string {
	if !item.IsTall() {
		return ""
	}
	size := item.Size()
	return url.Values{
		"latitude": {fmt.Sprint(plan.Latitude)}, "tree": {strconv.FormatBool(item.Tree)},
		"across": {size.Across.String()}, "down": {size.Down.String()}, "height": {size.Height.String()},
	}.Encode()
}

// sendShadows answers with an SVG path for each moment of a day, measured from the item's position.
func sendShadows(v *web.Visit) error {
	season, err := askedSeason(v)
	if err != nil {
		return err
	}
	query := numberReader{read: v.Query}
	item := garden.Item{
		Length: query.length("across"), Width: query.length("down"), Height: query.length("height"),
		Tree: v.Query("tree") == "true",
	}
	plan, err := garden.New(garden.MaxSide, garden.MaxSide, query.number("latitude", "°"))
	if query.err != nil {
		return query.err
	}
	if err != nil {
		return err
	}
	if _, err := plan.Add(item, new(garden.Length), new(garden.Length)); err != nil { // which checks its sizes
		return err
	}
	paths := []string{}
	for _, sun := range daylight(plan, season) {
		paths = append(paths, pathOf(item.ShadowOutline(sun)))
	}
	return web.SendJSON(v, paths)
}

// pathOf writes an outline in metres, to the nearest centimetre.
func pathOf(outline []garden.Offset) string {
	path := []byte("M")
	for _, corner := range outline {
		for _, tenths := range []float64{corner.X, corner.Y} {
			path = append(strconv.AppendFloat(path, math.Round(tenths*10)/100, 'f', -1, 64), ' ')
		}
	}
	return string(append(path, 'Z'))
}

func askedSeason(v *web.Visit) (garden.Season, error) {
	season := garden.Season(v.Query("season"))
	if !slices.Contains(garden.Seasons(), season) {
		return "", web.BadRequest("The season must be summer, equinox or winter.")
	}
	return season, nil
}
