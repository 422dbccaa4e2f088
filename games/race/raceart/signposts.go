package raceart

import (
	"math"

	"recess/games/race"
)

// signpost is an arrow on the road, which shows the way round. Its angle is in radians, clockwise from the right.
type signpost struct {
	at    race.Point
	angle float64
}

// signposts places signposts in the middle of the track, every few steps round it.
func signposts(track *race.Track) (posts []signpost) {
	const every, first, eighth = 9, 3, math.Pi / 4
	type sign struct {
		at   race.State
		room int
	}
	signs := make([]sign, track.LapLength()/every+1)
	for p := range track.Points() {
		at := race.State{At: p}
		if gone := track.LapLength() - track.Steps(at); gone%every == first {
			if room := roomAround(track, p); room > signs[gone/every].room {
				signs[gone/every] = sign{at, room}
			}
		}
	}
	for _, s := range signs {
		if s.room > 0 {
			angle := spotOf(s.at.At).Angle(spotOf(track.Ahead(s.at).At))
			posts = append(posts, signpost{at: s.at.At, angle: math.Round(angle/eighth) * eighth})
		}
	}
	return posts
}

// roomAround measures the free track round a point. It is largest in the middle, and 0 beside a wall or the line.
func roomAround(track *race.Track, p race.Point) (room int) {
	for arrow := range race.Arrows {
		if next := track.At(p.Add(arrow.Push())); next == race.Wall || next == race.Line {
			return 0
		}
		room += min(track.Room(p, arrow), 2)
	}
	return room
}
