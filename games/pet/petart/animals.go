package petart

import (
	"recess/games/pet"
	"recess/internal/draw"
)

// features says where an animal's expression goes.
type features struct {
	eye     draw.Spot // the one on the right
	eyeSize float64
	// lid is the colour round the eyes.
	lid    draw.Colour
	mouthY float64
	// overMouth is drawn in front of the mouth: a nose, teeth or a beak.
	overMouth draw.Figure
	// A forked tongue is a snake's. An animal with a beak has no lips.
	hasForkedTongue, hasBeak bool
}

// animal draws a kind of pet, without its eyes and mouth.
func (s *sketch) animal(kind pet.Kind) features {
	switch kind {
	case "tiger":
		return s.tiger()
	case "dog":
		return s.dog()
	case "owl":
		return s.owl()
	case "python":
		return s.python()
	case "gopher":
		return s.gopher()
	}
	return s.cat()
}

// shoulders reach from under the head to the foot of the portrait.
func (s *sketch) shoulders(fur, chest draw.Colour) {
	hump := func(half, top float64) draw.Outline {
		return draw.Through(draw.Corner(-half, Side), draw.Pull(-half*0.9, top), draw.Pull(half*0.9, top),
			draw.Corner(half, Side))
	}
	s.Add(fur, hump(27, 70))
	s.Add(chest, hump(13, 78))
}

func nose(fill draw.Colour, y, half float64) (f draw.Figure) {
	f.Add(ink, draw.Box(-0.7, y, 1.4, half*0.6+3))
	f.Add(fill, blob(at(-half*1.5, y-half*0.6), at(half*1.5, y-half*0.6), at(0, y+half*1.2)))
	return f
}

func (s *sketch) tiger() features {
	const fur, shade draw.Colour = 0xf7992f, 0xdd7a1c
	s.shoulders(shade, cream)
	s.pair(ink, draw.Leaf(at(25, 91), at(14, 94), 3.5))
	s.pair(shade, dot(23, 30, 11))
	s.pair(cream, dot(23, 31, 6))
	s.pair(cream, draw.Star(at(20, 65), 17, 9, 0.22, 0.2))
	s.Add(fur, blob(at(-29, 26), at(29, 26), at(38, 64), at(18, 82), at(-18, 82), at(-38, 64)))
	s.pair(cream, draw.Oval(8, 70, 11, 9), draw.Oval(0, 76, 11, 7))
	s.pair(ink, draw.Leaf(at(0, 26.5), at(0, 43), 4.5), draw.Leaf(at(9, 27.5), at(7, 38), 3.5),
		draw.Leaf(at(33, 48), at(23, 52), 3.6), draw.Leaf(at(34, 57), at(23, 58), 3.6))
	return features{eye: at(14, 52), eyeSize: 4.6, lid: fur, mouthY: 70, overMouth: nose(0xc9505a, 64, 5)}
}

func (s *sketch) cat() features {
	const fur, shade draw.Colour = 0xa3adbf, 0x808ba1
	s.shoulders(shade, white)
	s.Add(red, line(at(-18, 82), at(18, 82), 5, 4.5))
	s.Add(gold, dot(0, 90.5, 3.6))
	s.pair(fur, draw.Through(draw.Corner(6, 33), draw.Corner(25, 17), draw.Pull(30, 13), draw.Corner(31, 20),
		draw.Corner(31, 50)))
	s.pair(pink, draw.Through(draw.Corner(15, 33), draw.Corner(26.5, 22), draw.Corner(27, 41)))
	s.Add(fur, blob(at(-28, 29), at(28, 29), at(38, 66), at(18, 82), at(-18, 82), at(-38, 66)))
	s.pair(shade, draw.Leaf(at(0, 29.5), at(0, 43), 4), draw.Leaf(at(7.5, 30), at(6, 39), 3))
	s.Add(white, blob(at(0, 52), at(19, 72), at(10, 82), at(-10, 82), at(-19, 72)))
	s.pair(ink, line(at(22, 65), at(41, 62), -0.8, 0.9), line(at(22, 69), at(40, 72), -0.8, 0.9))
	return features{eye: at(14, 54), eyeSize: 5, lid: fur, mouthY: 69.5, overMouth: nose(0xee7f93, 64.5, 3.6)}
}

func (s *sketch) dog() features {
	const fur, shade, ear draw.Colour = 0xdfa865, 0xc48a47, 0x8a5a30
	s.shoulders(shade, cream)
	s.Add(blue, line(at(-18, 83), at(18, 83), 5, 4.5))
	s.Add(gold, dot(0, 91.5, 3.6))
	s.Add(fur, blob(at(-26, 24), at(26, 24), at(33, 64), at(17, 84), at(-17, 84), at(-33, 64)))
	s.Add(cream, draw.Leaf(at(0, 25), at(0, 80), 9), draw.Oval(0, 70, 17, 13.5))
	s.pair(ear, blob(at(13, 23), at(35, 23), at(44, 58), at(34, 70), at(25, 58), at(25, 36)))
	snout := nose(ink, 63.5, 6)
	snout.Add(slate, draw.Oval(-1.6, 61.8, 2.2, 1))
	return features{eye: at(13, 49), eyeSize: 4.5, lid: fur, mouthY: 70.5, overMouth: snout}
}

func (s *sketch) owl() features {
	const feathers, shade, beak draw.Colour = 0xa5714a, 0x7a4f33, 0xf5a623
	s.shoulders(shade, shade)
	s.pair(shade, draw.Through(draw.Corner(8, 30), draw.Pull(24, 26), draw.Corner(33, 16), draw.Pull(37, 32),
		draw.Corner(28, 44)))
	s.Add(feathers, draw.Through(draw.Corner(-24, Side), draw.Pull(-40, 64), draw.Pull(-31, 26), draw.Pull(31, 26),
		draw.Pull(40, 64), draw.Corner(24, Side)))
	s.pair(shade, draw.Through(draw.Corner(32.5, 70), draw.Pull(40, 86), draw.Corner(34, Side), draw.Corner(23, Side),
		draw.Pull(21, 82)))
	s.Add(0xe9cda3, draw.Through(draw.Corner(-18, Side), draw.Pull(-19, 75), draw.Pull(19, 75), draw.Corner(18, Side)))
	s.pair(feathers, line(at(-3, 83), at(3, 83), 1.8, 1.4), line(at(4, 91), at(10, 91), 1.8, 1.4))
	s.pair(cream, dot(14, 53, 16))
	var bill draw.Figure
	bill.Add(beak, draw.Through(draw.Corner(0, 70), draw.Pull(-8, 57), draw.Pull(8, 57)))
	return features{eye: at(14, 53), eyeSize: 7, lid: cream, mouthY: 67, overMouth: bill, hasBeak: true}
}

func (s *sketch) python() features {
	const scales, shade, belly draw.Colour = 0x62b552, 0x3b8a45, 0xf4e58c
	s.Add(shade, draw.Leaf(at(32, 92), at(42, 66), 8), draw.RoundBox(-39, 87, 78, 13, 8))
	s.Add(scales, draw.RoundBox(-32, 77, 64, 15, 9))
	s.pair(belly, draw.Oval(22, 84, 4, 2.6), draw.Oval(29, 95, 4, 2.2), draw.Oval(10, 96, 4, 2.2))
	s.Add(shade, draw.RoundBox(-13, 60, 26, 29, 9))
	s.Add(belly, draw.RoundBox(-7, 70, 14, 6.5, 2), draw.RoundBox(-7, 77.5, 14, 4, 2),
		draw.RoundBox(-6, 82.5, 12, 4, 2))
	s.Add(scales, blob(at(-24, 24), at(24, 24), at(37, 58), at(20, 73), at(-20, 73), at(-37, 58)))
	s.pair(shade, draw.Star(at(0, 32), 5.5, 4, 0.3, 0), dot(9, 29.5, 2), dot(0, 41, 1.8))
	s.pair(ink, draw.Oval(3.5, 55, 0.9, 1.3))
	return features{eye: at(15, 47), eyeSize: 5.2, lid: scales, mouthY: 61, hasForkedTongue: true}
}

func (s *sketch) gopher() features {
	const fur, shade, earth draw.Colour = 0xc08b5c, 0x9a6a42, 0x6b4a33
	s.shoulders(shade, cream)
	s.pair(shade, dot(23, 31, 7.5))
	s.pair(pink, dot(23.5, 31, 3.8))
	s.Add(fur, blob(at(-25, 26), at(25, 26), at(31, 66), at(15, 84), at(-15, 84), at(-31, 66)))
	s.pair(fur, draw.Oval(17, 67, 16, 14))
	s.pair(0xf3dcba, draw.Oval(11, 70, 14, 11), draw.Oval(0, 76, 12, 8))
	s.Add(earth, draw.Through(draw.Corner(-46, Side), draw.Pull(-38, 87), draw.Pull(-20, 94), draw.Pull(0, 91),
		draw.Pull(20, 94), draw.Pull(38, 87), draw.Corner(46, Side)))
	s.pair(0xf3dcba, draw.Oval(17, 92, 6, 4.2))
	snout := nose(earth, 62.5, 4.6)
	snout.Add(ink, draw.RoundBox(-4.6, 68, 9.2, 7.6, 2))
	snout.Add(white, draw.RoundBox(-3.8, 68.8, 3.5, 6, 1.2), draw.RoundBox(0.3, 68.8, 3.5, 6, 1.2))
	return features{eye: at(13, 50), eyeSize: 4.6, lid: fur, mouthY: 68, overMouth: snout}
}
