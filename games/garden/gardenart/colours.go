package gardenart

import "recess/internal/draw"

// The figures share these colours, which keeps them of one family and leaves room in a picture's palette.
const (
	// GroundColour is the colour of most of the Ground.
	GroundColour draw.Colour = 0xd3e6a9
	// BoundaryColour is for a line round the Ground.
	BoundaryColour draw.Colour = 0x55745a
	groundTuft     draw.Colour = 0xb4d386

	deepGreen   draw.Colour = 0x1f5235
	darkGreen   draw.Colour = 0x2f7040
	green       draw.Colour = 0x489048
	freshGreen  draw.Colour = 0x6cb052
	brightGreen draw.Colour = 0x93c962
	paleGreen   draw.Colour = 0xbfe083

	darkPine draw.Colour = 0x17484a
	pine     draw.Colour = 0x27695e
	palePine draw.Colour = 0x448c74
	darkSage draw.Colour = 0x55745a
	sage     draw.Colour = 0x7f9f78
	paleSage draw.Colour = 0xb2c9a3

	darkSoil draw.Colour = 0x4d3526
	soil     draw.Colour = 0x6b4a33
	darkWood draw.Colour = 0x8a5a30
	wood     draw.Colour = 0xbb8547
	paleWood draw.Colour = 0xdfb070

	darkBrick draw.Colour = 0x7e3029
	brick     draw.Colour = 0xb44e3b
	paleBrick draw.Colour = 0xd9755a

	darkStone draw.Colour = 0x8b8679
	stone     draw.Colour = 0xbdb6a5
	paleStone draw.Colour = 0xdfd8c6
	cream     draw.Colour = 0xf3ecd9
	darkSlate draw.Colour = 0x465264
	slate     draw.Colour = 0x7d8ba0
	paleSlate draw.Colour = 0xb3bdcc

	deepWater draw.Colour = 0x3a92c9
	water     draw.Colour = 0x5fb4de
	paleWater draw.Colour = 0xb9e4f5

	red    draw.Colour = 0xe23d35
	orange draw.Colour = 0xf29a4a
	yellow draw.Colour = 0xffd447
	pink   draw.Colour = 0xf78fb8
	violet draw.Colour = 0x9572cf
	lilac  draw.Colour = 0xd5c8f0
)
