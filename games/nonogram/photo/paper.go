package photo

import (
	"image"
	"slices"
)

// drawingInUnevenLight finds the marks on paper or on a blackboard. It reports false for any other kind of photo.
func drawingInUnevenLight(brightness plane) (marks plane, ok bool) {
	if hasLightMarks(brightness) {
		return darkMarks(brightness.derive(func(i int) int { return 255 - brightness.of(i) }))
	}
	return darkMarks(brightness)
}

// drawingOnSheet finds the lines on a sheet of paper that lies on something dark, where the sheet would
// otherwise pass for a light shape. It reports false unless the sheet is large and its lines are fine.
func drawingOnSheet(brightness plane) (marks plane, ok bool) {
	const minSheetPercent, sidesPerThickness = 20, 50
	levels := brightness.histogram(everywhere)
	lastDark, _ := levels.split()
	if !hasDarkBorder(brightness, lastDark) || levels.percent(lastDark+1, 255) < minSheetPercent {
		return plane{}, false
	}
	marks, ok = darkMarks(brightness)
	if !ok {
		return plane{}, false
	}
	// A line has two edges, so its length is half of them, and its thickness is its area over its length.
	area, length := marks.histogram(marks.has).total(), marks.histogram(marks.isEdge).total()/2
	side := marks.longerSide()
	return marks, length >= side/2 && area*sidesPerThickness < length*side
}

// hasLightMarks reports whether the pixels that stand out from their surroundings are lighter, as chalk is.
// Cubing keeps the sign of a difference, and lets the few large ones outweigh the many small ones.
func hasLightMarks(brightness plane) bool {
	surroundings, skew := brightness.blurred(13), int64(0)
	for i := range brightness.levels {
		difference := int64(brightness.of(i) - surroundings.of(i))
		skew += difference * difference * difference
	}
	return skew > 0
}

// darkMarks compares each pixel with how bright the bare paper would be there, so that a shadow is no mark.
// It reports false if there are no marks, or too little bare paper between them.
func darkMarks(brightness plane) (marks plane, ok bool) {
	const (
		sidesPerRadius = 40
		minDarkness    = 20
		minBarePercent = 88
		damping        = 64 // keeps the noise in dim light from passing for marks
	)
	radius := brightness.longerSide() / sidesPerRadius
	withoutLines := brightness.spread(radius, highest).spread(radius, lowest)
	paper := withHollowsFilled(withoutLines)
	darkness := paper.derive(func(i int) int {
		return 255 * max(paper.of(i)-brightness.of(i), 0) / (paper.of(i) + damping)
	})
	isInside := func(i int) bool { return darkness.depth(i) >= radius }
	peak := darkness.histogram(isInside).peak()
	marks = darkness.where(func(i int) bool { return darkness.of(i) > max(peak*2/5, minContrast) })
	bright := brightness.histogram(everywhere).below(len(brightness.levels) / 10)
	veryDark := brightness.where(func(i int) bool { return 3*brightness.of(i) < bright })
	between := darkness.histogram(func(i int) bool { return !marks.has(i) && !veryDark.has(i) })
	isBare := between.percent(0, max(peak/12, minDarkness/2)) >= minBarePercent

	eraseMarksOnDarkThings(marks, veryDark)
	for _, patch := range marks.patches() {
		if !slices.ContainsFunc(patch, isInside) {
			marks.erase(patch) // a sliver of the table, along the border
		}
	}
	// The corner of a shadow makes a mark too, but none that is longer than this.
	drawing := eraseStrays(marks, 5*radius/2)
	return marks, peak >= minDarkness && isBare && !drawing.Empty()
}

// eraseStrays finds the area of the marks that are at least some pixels long. It erases those far from that area.
func eraseStrays(marks plane, length int) (drawing image.Rectangle) {
	longerSide := func(r image.Rectangle) int { return max(r.Dx(), r.Dy()) }
	patches := marks.patches()
	for _, patch := range patches {
		if bounds := marks.boundsOf(patch); longerSide(bounds) >= length {
			drawing = drawing.Union(bounds)
		}
	}
	nearby := drawing.Inset(-longerSide(drawing) / 2)
	for _, patch := range patches {
		if !marks.boundsOf(patch).Overlaps(nearby) {
			marks.erase(patch)
		}
	}
	return drawing
}

// eraseMarksOnDarkThings erases the marks that are only a small part of something very dark.
// They are the grain of the table, or the corners of a silhouette.
func eraseMarksOnDarkThings(marks, veryDark plane) {
	for _, thing := range veryDark.patches() {
		marked := 0
		for _, i := range thing {
			marked += marks.of(i)
		}
		if 3*marked < len(thing) {
			marks.erase(thing)
		}
	}
}

// withHollowsFilled takes the levels for heights, and fills each hollow with water until it would run off the border.
// That paints out a solid shape of any size, and leaves a shadow that comes in from outside.
func withHollowsFilled(ground plane) plane {
	filled, seen := ground.derive(ground.of), make([]bool, len(ground.levels))
	var shore [256][]int // by level: the pixels whose neighbours have yet to be filled
	reach := func(i, level int) {
		if !seen[i] {
			level = max(level, ground.of(i))
			seen[i], filled.levels[i] = true, uint8(level)
			shore[level] = append(shore[level], i)
		}
	}
	for i := range ground.levels {
		if ground.isBorder(i) {
			reach(i, 0)
		}
	}
	for level := range shore {
		for done := 0; done < len(shore[level]); done++ {
			for next := range ground.neighbours(shore[level][done]) {
				reach(next, level)
			}
		}
	}
	return filled
}
