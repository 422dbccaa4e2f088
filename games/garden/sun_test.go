package garden_test

import (
	"math"
	"testing"

	"recess/games/garden"
)

// The values are suncalc 2.0.2's, which also allows for refraction.
func TestTheSunThreeHoursAfterNoonMatchesTheReference(t *testing.T) {
	for _, c := range []struct {
		month              string
		latitude           float64
		season             garden.Season
		elevation, azimuth float64
	}{
		{"June", london, garden.Summer, 45.67, 248.14},
		{"December", london, garden.Winter, 5.47, 220.65},
		{"June", sydney, garden.Winter, 18.54, 316.84},
		{"December", sydney, garden.Summer, 49.52, 272.77},
	} {
		sun := garden.Garden{Latitude: c.latitude}.Sun(c.season, 3)
		if math.Abs(elevation(sun)-c.elevation) > 0.25 || math.Abs(azimuth(sun)-c.azimuth) > 0.25 {
			t.Errorf("%+v: got %.2f and %.2f", c, elevation(sun), azimuth(sun))
		}
	}
}

func TestDaylightFromTheEquatorToThePoles(t *testing.T) {
	for latitude, want := range map[float64][3]string{
		0: {"12", "12", "12"}, london: {"16.4", "12", "7.6"}, sydney: {"14.2", "12", "9.8"},
		70: {"24", "12", "0"}, 90: {"24", "0", "0"}, -90: {"24", "0", "0"},
	} {
		p := newPlot(t, 10, 10, latitude)
		for i, season := range []garden.Season{garden.Summer, garden.Equinox, garden.Winter} {
			if day, open := p.Daylight(season), p.hoursAt(season, 5, 5); day.String() != want[i] || open != day {
				t.Errorf("at %v in %s, the day has %v h and open ground %v h, want %s",
					latitude, season, day, open, want[i])
			}
		}
	}
}

func TestTheSunIsOverheadAtTheEquatorAndCirclesAtAPole(t *testing.T) {
	if got := elevation(garden.Garden{}.Sun(garden.Equinox, 0)); got != 90 {
		t.Errorf("noon at the equator is at %v°", got)
	}
	for hour := -11.0; hour < 12; hour++ {
		sun := garden.Garden{Latitude: 90}.Sun(garden.Summer, hour)
		if math.Abs(elevation(sun)-garden.Tilt) > 1e-9 || math.Abs(azimuth(sun)-(180+15*hour)) > 1e-9 {
			t.Errorf("at hour %v, the sun is at %v° and %v°", hour, elevation(sun), azimuth(sun))
		}
	}
}

func TestTreesAreJudgedAtTheEquinoxUpTo66Degrees(t *testing.T) {
	for latitude, want := range map[float64]garden.Season{
		0: garden.Equinox, 66: garden.Equinox, -66: garden.Equinox, 66.1: garden.Summer, -90: garden.Summer,
	} {
		p := newPlot(t, 10, 10, latitude).put(apple(), 5, 5)
		if got, hours := p.JudgingSeason(), p.Survey()[0].Hours; got != want || hours != p.Daylight(want) {
			t.Errorf("at %v: judged in %s with %v h, want %s", latitude, got, hours, want)
		}
	}
}

// elevation returns the sun's height, in degrees above the horizon.
func elevation(s garden.Sun) float64 {
	return math.Atan2(s.Up, math.Hypot(s.East, s.North)) / (math.Pi / 180)
}

// azimuth returns the sun's direction, in degrees clockwise from north.
func azimuth(s garden.Sun) float64 {
	return math.Mod(math.Atan2(s.East, s.North)/(math.Pi/180)+360, 360)
}
