package petart

import (
	"recess/games/pet"
	"recess/internal/draw"
)

func backdropOf(mood pet.Mood) draw.Colour {
	return map[pet.Mood]draw.Colour{
		pet.Happy: 0xffe08a, pet.Content: 0xbfe6c8, pet.Restless: 0xd5c8f0, pet.Peckish: 0xffd2b0,
		pet.Miserable: 0xa9bfd9, pet.Starving: 0xf5a39b, Dead: 0x394466,
	}[mood]
}

func (s *sketch) eyes(f features, mood pet.Mood) {
	x, y, size := f.eye.X, f.eye.Y, f.eyeSize
	open := func(gazeX, gazeY float64) {
		s.pair(white, dot(x, y, size*1.25))
		for _, x := range []float64{gazeX - x, gazeX + x} {
			s.Add(ink, dot(x, y+gazeY, size*0.92))
			s.Add(white, dot(x+size*0.3, y+gazeY-size*0.35, size*0.3))
		}
	}
	closed := func(y, bend float64) { s.pair(ink, line(at(x-size, y), at(x+size, y), bend, 2.3)) }
	switch mood {
	case pet.Happy:
		closed(y+size/3, -size*0.75)
		s.pair(pink, draw.Oval(x+7, y+size+4, 4.5, 2.8))
	case pet.Restless:
		open(size*0.3, size/5)
		s.pair(f.lid, draw.Box(x-size*1.35, y-size*1.35, size*2.7, size*1.25))
		s.pair(ink, line(at(x-size*1.25, y-size/10), at(x+size*1.25, y-size/10), 0, 1.7))
	case pet.Peckish:
		open(size*0.25, -size*0.25)
	case pet.Miserable, pet.Starving:
		open(0, size/6)
		inner, outer := at(x-size*1.1, y-size*1.35), at(x+size*1.45, y-size/5)
		s.pair(f.lid, draw.Through(draw.Node{Spot: inner}, draw.Corner(outer.X, inner.Y), draw.Node{Spot: outer}))
		s.pair(ink, line(inner, outer, 0.4, 1.8))
		s.pair(blue.Mix(white, 0.3), drop(x+size*0.9, y+size*1.1, 2.6))
	case Dead:
		closed(y, size/2)
	default:
		open(0, 0)
	}
}

// drop hangs from a spot.
func drop(x, y, radius float64) draw.Outline {
	return draw.Through(draw.Corner(x, y), draw.Pull(x+radius*2, y+radius*3), draw.Pull(x-radius*2, y+radius*3))
}

func (s *sketch) mouth(f features, mood pet.Mood) {
	y := f.mouthY
	lips := func(half, y, bend float64) { s.Add(ink, line(at(-half, y), at(half, y), bend, 1.6)) }
	switch {
	case f.hasBeak && (mood == pet.Happy || mood == pet.Starving):
		s.Add(ink, draw.Oval(0, y+1, 4, 5.5))
		s.Add(red, draw.Oval(0, y+4, 2.4, 1.8))
	case f.hasBeak:
	case mood == pet.Happy:
		s.Add(ink, draw.Through(draw.Corner(-9, y-1), draw.Pull(0, y+1), draw.Corner(9, y-1), draw.Pull(7, y+10),
			draw.Pull(-7, y+10)))
		s.Add(pink, draw.Oval(0, y+7, 4, 2.5))
	case mood == pet.Restless:
		lips(6.5, y+0.5, 0)
	case mood == pet.Miserable:
		lips(7.5, y+3.5, -3.2)
	case mood == pet.Starving:
		s.Add(ink, blob(at(-6, y), at(6, y), at(10, y+10), at(-10, y+10)))
		s.Add(pink, draw.Oval(0, y+7.7, 4.2, 1.8))
	case f.hasForkedTongue:
		if mood != Dead {
			s.pair(red, draw.Box(0, y+2, 1.1, 7), line(at(0.3, y+8), at(3, y+12), 0, 1.6))
		}
		lips(10, y-1, 3.5)
	default:
		if mood == pet.Peckish { // it licks its lips
			s.Add(pink.Mix(red, 0.25), draw.Oval(4.6, y+3.6, 3.4, 3.4))
		}
		s.pair(ink, line(at(0, y), at(8.5, y-1), 2.2, 1.6))
	}
	s.Figure = append(s.Figure, f.overMouth...)
}

// token draws the sign of a mood, in the top right corner.
func (s *sketch) token(mood pet.Mood) {
	const x, y = 33, 15
	thought := func() {
		s.Add(white, draw.Rosette(at(x, y), 13.5, 8, 0.12, 0), dot(x+9, y+17, 2.5), dot(x+6, y+23, 1.5))
	}
	bowl := draw.Through(draw.Corner(x-9, y), draw.Corner(x+9, y), draw.Pull(x+8, y+8), draw.Pull(x-8, y+8))
	switch mood {
	case pet.Happy:
		s.Add(red, heart(x+7, y-6, 7), heart(-x-7, y+1, 4.5))
	case pet.Restless: // it thinks of a ball
		thought()
		s.Add(red, dot(x, y, 8))
		s.Add(white, line(at(x-7, y-4.5), at(x+7, y-4.5), 2.2, 1.5), line(at(x-7, y+4.5), at(x+7, y+4.5), -2.2, 1.5))
	case pet.Peckish: // it thinks of dinner
		thought()
		s.Add(0xa5714a, draw.Rosette(at(x, y), 7.5, 9, 0.15, 0))
		s.Add(blue, bowl)
	case pet.Miserable:
		s.Add(blue, drop(x-2, y+3, 1.7), drop(x+5, y+7, 1.7), drop(x+11, y+3, 1.7))
		s.Add(slate, draw.RoundBox(x-11, y-7, 26, 8, 5), dot(x-2, y-7, 5), dot(x+6, y-7, 6.5))
	case pet.Starving: // its bowl is empty
		thought()
		s.Add(slate, bowl.Placed(draw.Placement{At: at(0, 2), Scale: 1}))
		s.Add(red, draw.RoundBox(x-1.5, y-11, 3, 7.5, 1.5), dot(x, y-1, 1.7))
	case Dead:
		s.Add(gold, draw.Oval(0, 13, 18, 5.5), draw.Oval(0, 12.7, 13, 2.7).Hole(),
			draw.Star(at(41, 9), 4, 4, 0.65, 0), draw.Star(at(-42, 14), 3, 4, 0.65, 0))
	}
}

// heart has its notch at a spot.
func heart(x, y, size float64) draw.Outline {
	return draw.Through(draw.Corner(x, y), draw.Pull(x+size*0.6, y-size*0.8), draw.Pull(x+size*1.5, y+size*0.3),
		draw.Corner(x, y+size*1.4), draw.Pull(x-size*1.5, y+size*0.3), draw.Pull(x-size*0.6, y-size*0.8))
}
