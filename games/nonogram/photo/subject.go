package photo

import "slices"

// subjectOfPhoto finds what a photo is of: the part whose colours are unlike those along its top and sides.
// The bottom is left out, because a person or a building stands on it. It reports false if too little stands out.
func (p picture) subjectOfPhoto() (subject plane, ok bool) {
	const (
		samplesPerSide = 32
		// A colour is background if this many samples are near it, so the subject may touch a side here and there.
		minSamples        = 8
		minSubjectPercent = 5
	)
	type colour [3]int
	// Rounding leaves few colours, so that each is compared with the samples only once.
	colourAt := func(x, y int) colour { return colour{p.red.at(x, y) / 8, p.green.at(x, y) / 8, p.blue.at(x, y) / 8} }
	width, height := p.red.width, p.red.height
	var samples []colour
	for i := range samplesPerSide {
		x, y := i*width/samplesPerSide, i*height/samplesPerSide
		samples = append(samples, colourAt(x, 0), colourAt(0, y), colourAt(width-1, y))
	}
	known, distances := map[colour]int{}, make([]int, len(samples))
	difference := p.red.derive(func(i int) int {
		c := colourAt(i%width, i/width)
		if _, isKnown := known[c]; !isKnown {
			for j, s := range samples {
				distances[j] = 8 * max(distance(c[0], s[0]), distance(c[1], s[1]), distance(c[2], s[2]))
			}
			slices.Sort(distances)
			known[c] = distances[minSamples-1]
		}
		return known[c]
	}).blurred(1)
	levels := difference.histogram(everywhere)
	lastAlike, contrast := levels.split()
	least := min(lastAlike, clearlyDifferent)
	subject = difference.where(func(i int) bool { return difference.of(i) > least })
	return p.withDetails(subject), contrast >= 2*minContrast && levels.percent(least+1, 255) >= minSubjectPercent
}
