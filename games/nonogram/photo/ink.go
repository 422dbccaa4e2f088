package photo

import (
	"image"
	"slices"
)

const (
	// minContrast is the least difference in level that is a shape, and not noise.
	minContrast = 16
	// clearlyDifferent is the difference from the background that makes a pale colour part of a shape,
	// however dark the rest of the shape is.
	clearlyDifferent = 72
	// minPhotoSide is the pixels below which an image is a sprite or an icon, whose every pixel is meant.
	minPhotoSide = 100
)

// picture is an image as planes. Its colours are multiplied by its opacity.
type picture struct {
	red, green, blue, opacity plane
	// brightness is that of the colour itself, however transparent the pixel is.
	brightness plane
}

func pictureOf(m *image.RGBA) picture {
	size := plane{width: m.Rect.Dx(), height: m.Rect.Dy()}
	channel := func(offset int) plane { return size.derive(func(i int) int { return int(m.Pix[4*i+offset]) }) }
	p := picture{red: channel(0), green: channel(1), blue: channel(2), opacity: channel(3)}
	p.brightness = size.derive(func(i int) int {
		return min((77*p.red.of(i)+150*p.green.of(i)+28*p.blue.of(i))/max(p.opacity.of(i), 1), 255)
	})
	return p
}

// findInk returns a mask of the pixels that should be black.
func findInk(m *image.RGBA) plane {
	p := pictureOf(m)
	if p.brightness.longerSide() < minPhotoSide {
		if shape, ok := p.shapeOnBackground(); ok {
			return shape
		}
		return darkerPart(p.brightness)
	}
	ink := p.inkOfPhoto()
	eraseSpecks(ink)
	return ink
}

// inkOfPhoto tries each way to find the ink in turn, from the surest to the most general.
func (p picture) inkOfPhoto() plane {
	brightness := p.brightness.blurred(1) // to calm a camera's noise
	if marks, ok := drawingOnSheet(brightness); ok && !p.isTransparent() {
		return marks
	}
	if shape, ok := p.shapeOnBackground(); ok {
		return shape
	}
	dark, light, isTwoTone := twoTones(p.brightness)
	if isTwoTone && isDeep(dark, light) {
		return darkerPart(p.brightness)
	}
	if marks, ok := drawingInUnevenLight(brightness); ok {
		return marks
	}
	if isTwoTone {
		return darkerPart(p.brightness)
	}
	if hasOnlyShadows(brightness) {
		return brightness.where(func(int) bool { return false })
	}
	if subject, ok := p.subjectOfPhoto(); ok {
		return subject
	}
	return darkerPart(p.brightness)
}

func (p picture) isTransparent() bool {
	const minClearPercent = 2
	return p.opacity.histogram(everywhere).percent(0, minContrast) >= minClearPercent
}

// shapeOnBackground finds a shape of any colours, if the background is transparent or plain.
func (p picture) shapeOnBackground() (shape plane, ok bool) {
	if p.isTransparent() {
		return p.withDetails(p.opaquePart()), true
	}
	const (
		tolerance       = 6
		minPlainPercent = 90
	)
	median := func(channel plane) int { return channel.histogram(channel.isBorder).median() }
	red, green, blue := median(p.red), median(p.green), median(p.blue)
	difference := p.red.derive(func(i int) int {
		return max(distance(p.red.of(i), red), distance(p.green.of(i), green), distance(p.blue.of(i), blue))
	})
	if difference.histogram(difference.isBorder).percent(0, tolerance) < minPlainPercent {
		return plane{}, false
	}
	peak := difference.histogram(everywhere).peak()
	least := min(peak/2, clearlyDifferent)
	isShape := peak >= minContrast && hasOutlines(difference)
	return p.withDetails(difference.where(func(i int) bool { return isShape && difference.of(i) > least })), true
}

// opaquePart finds the shape on a transparent background. White inside an outline is taken for paper.
func (p picture) opaquePart() plane {
	const white = 230
	least := max(p.opacity.histogram(everywhere).peak()/2, minContrast/2)
	opaque := p.opacity.where(func(i int) bool { return p.opacity.of(i) > least })
	if p.brightness.histogram(opaque.isEdge).percent(white, 255) > 10 {
		return opaque
	}
	return opaque.where(func(i int) bool { return opaque.has(i) && p.brightness.of(i) < white })
}

// withDetails cuts holes in a shape where it has details that are much darker or lighter, such as the eyes of a face.
// A part that reaches the shape's edge stays, so that the outline is whole.
func (p picture) withDetails(shape plane) plane {
	levels := p.brightness.histogram(shape.has)
	lastDark, contrast := levels.split()
	if contrast < 3*minContrast {
		return shape
	}
	isMostlyDark := levels.percent(0, lastDark) >= 50
	details := shape.where(func(i int) bool { return shape.has(i) && p.brightness.of(i) > lastDark == isMostlyDark })
	reachesEdge := func(patch []int) bool { return slices.ContainsFunc(patch, shape.isEdge) }
	for _, patch := range slices.DeleteFunc(details.patches(), reachesEdge) {
		shape.erase(patch)
	}
	return shape
}

// darkerPart parts dark from light. The dark part is the ink, unless it is the background.
func darkerPart(brightness plane) plane {
	lastDark, contrast := brightness.histogram(everywhere).split()
	isInkLight := hasDarkBorder(brightness, lastDark)
	return brightness.where(func(i int) bool {
		return contrast >= minContrast && brightness.of(i) > lastDark == isInkLight
	})
}

func hasDarkBorder(brightness plane, lastDark int) bool {
	const minDarkPercent = 70
	return brightness.histogram(brightness.isBorder).percent(0, lastDark) >= minDarkPercent
}

// twoTones finds the usual dark and light levels, and reports whether nearly all of the image is in those two.
func twoTones(brightness plane) (dark, light int, ok bool) {
	const tolerance, minPercent = 2, 85
	levels := brightness.histogram(everywhere)
	lastDark, _ := levels.split()
	dark = brightness.histogram(func(i int) bool { return brightness.of(i) <= lastDark }).median()
	light = brightness.histogram(func(i int) bool { return brightness.of(i) > lastDark }).median()
	percent := levels.percent(dark-tolerance, dark+tolerance) + levels.percent(light-tolerance, light+tolerance)
	return dark, light, light-dark >= minContrast && percent >= minPercent
}

// isDeep reports whether one level is further below another than a shadow would put it.
func isDeep(dark, light int) bool { return 5*dark < 2*light }

// hasOnlyShadows reports whether no edge in a photo is stronger than that of a shadow on blank paper.
func hasOnlyShadows(brightness plane) bool {
	const radius = 4
	dark, light := brightness.spread(radius, lowest), brightness.spread(radius, highest)
	isStrong := func(i int) bool { return light.of(i)-dark.of(i) >= max(light.of(i)*2/5, minContrast) }
	return brightness.where(isStrong).histogram(everywhere).peak() == 0
}

// hasOutlines reports whether the level changes sharply anywhere, as it does not on blank paper in uneven light.
func hasOutlines(p plane) bool {
	change := func(a, b, c int) int { return max(distance(a, b), distance(b, c)) }
	const step = 3
	across, down := p.combine(step, 0, change), p.combine(0, step, change)
	return max(across.histogram(everywhere).peak(), down.histogram(everywhere).peak()) >= minContrast*3/4
}

// eraseSpecks erases dust, which would otherwise keep the margins from being cut off.
func eraseSpecks(ink plane) {
	// A speck is smaller than a square of any pixel art that fits a grid.
	maxSpeck := min(len(ink.levels)/2000, 40)
	patches, largest := ink.patches(), 0
	for _, patch := range patches {
		largest = max(largest, len(patch))
	}
	for _, patch := range patches {
		if len(patch) < min(largest/50, maxSpeck) {
			ink.erase(patch)
		}
	}
}

func distance(a, b int) int { return max(a-b, b-a) }
