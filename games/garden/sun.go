package garden

import (
	"math"
	"strconv"
)

// Season is one of three days of the year.
// Summer and winter follow the garden's hemisphere, so summer is in December in Sydney.
type Season string

// The seasons.
const (
	Summer  Season = "summer"
	Equinox Season = "equinox"
	Winter  Season = "winter"
)

// Seasons lists the seasons, from the longest day.
func Seasons() []Season { return []Season{Summer, Equinox, Winter} }

const (
	// Tilt is the angle of the Earth's axis, in degrees. At a solstice the sun is overhead at this latitude.
	Tilt = 23.44
	// PolarLatitude is the latitude beyond which the equinox sun stays too low to judge a tree by.
	PolarLatitude = 66

	degree = math.Pi / 180
)

// JudgingSeason returns the day by which trees are judged. That is the equinox, except near the poles,
// because in summer the morning and evening sun would reach behind every wall.
func (g Garden) JudgingSeason() Season {
	if math.Abs(g.Latitude) > PolarLatitude {
		return Summer
	}
	return Equinox
}

// Declination is the latitude at which the sun is overhead at noon.
func (g Garden) Declination(season Season) float64 {
	switch {
	case season == Equinox:
		return 0
	case (season == Summer) == (g.Latitude >= 0):
		return Tilt
	}
	return -Tilt
}

// Sun is a vector of length 1 that points at the sun.
type Sun struct{ East, North, Up float64 }

// Sun finds the sun some hours after solar noon. The Earth turns 15° an hour
// about its axis, and the latitude tips that axis up from the horizon.
func (g Garden) Sun(season Season, hoursAfterNoon float64) Sun {
	sinLatitude, cosLatitude := math.Sincos(g.Latitude * degree)
	alongAxis, fromAxis := math.Sincos(g.Declination(season) * degree)
	sinTurn, cosTurn := math.Sincos(hoursAfterNoon * 15 * degree)
	return Sun{
		East:  -fromAxis * sinTurn,
		North: alongAxis*cosLatitude - fromAxis*cosTurn*sinLatitude,
		Up:    alongAxis*sinLatitude + fromAxis*cosTurn*cosLatitude,
	}
}

// IsAboveHorizon reports whether the sun is above the horizon.
// It is false for a sun exactly on the horizon, as at a pole all day at the equinox.
func (s Sun) IsAboveHorizon() bool { return s.Up > 1e-6 }

// Altitude is the sun's angle above the horizon, in degrees.
func (s Sun) Altitude() float64 { return math.Atan2(s.Up, math.Hypot(s.East, s.North)) / degree }

// Bearing is the way to the sun, in degrees clockwise from north.
func (s Sun) Bearing() float64 { return math.Mod(math.Atan2(s.East, s.North)/degree+360, 360) }

// Hours is a time, counted in moments of a tenth of an hour. The sun is taken to stand still for each moment.
type Hours uint8

// Hour is one hour as Hours.
const Hour Hours = 10

// String gives hours without the unit: 12, or 5.9.
func (h Hours) String() string { return strconv.FormatFloat(float64(h)/float64(Hour), 'f', -1, 64) }

// sunPath returns the sun's position in the middle of each moment for which it is up.
func (g Garden) sunPath(season Season) []Sun {
	var path []Sun
	for moment := range 24 * Hour {
		if sun := g.Sun(season, (float64(moment)+0.5)/float64(Hour)-12); sun.IsAboveHorizon() {
			path = append(path, sun)
		}
	}
	return path
}

// Daylight is the sun that open ground gets.
func (g Garden) Daylight(season Season) Hours { return Hours(len(g.sunPath(season))) }
