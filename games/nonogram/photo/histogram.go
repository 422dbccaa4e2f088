package photo

// histogram counts the pixels at each level.
type histogram [256]int

func everywhere(int) bool { return true }

// histogram counts the levels of some of the pixels.
func (p plane) histogram(isCounted func(i int) bool) *histogram {
	var h histogram
	for i, level := range p.levels {
		if isCounted(i) {
			h[level]++
		}
	}
	return &h
}

// count counts the pixels from one level to another, inclusive.
func (h *histogram) count(from, to int) (pixels int) {
	for _, n := range h[max(from, 0) : min(to, 255)+1] {
		pixels += n
	}
	return pixels
}

func (h *histogram) total() int { return h.count(0, 255) }

// percent is the share of the pixels from one level to another, inclusive.
func (h *histogram) percent(from, to int) int { return 100 * h.count(from, to) / max(h.total(), 1) }

// below returns the highest level that is left when some of the highest pixels are ignored.
func (h *histogram) below(ignored int) int {
	level := 255
	for ; level > 0 && ignored >= h[level]; level-- {
		ignored -= h[level]
	}
	return level
}

func (h *histogram) median() int { return h.below(h.total() / 2) }

// peak is the highest level, apart from a few stray pixels of a large image.
func (h *histogram) peak() int { return h.below(min(h.total()/10_000, 10)) }

// split finds the level that best parts the dark pixels from the light ones, by Otsu's method.
// It returns the highest dark level, and how far apart the means of the two parts are.
func (h *histogram) split() (lastDark, contrast int) {
	var all, allSum, dark, darkSum, best float64
	for level, n := range h {
		all, allSum = all+float64(n), allSum+float64(level*n)
	}
	for level, n := range h {
		dark, darkSum = dark+float64(n), darkSum+float64(level*n)
		if dark == 0 || dark == all {
			continue
		}
		gap := (allSum-darkSum)/(all-dark) - darkSum/dark
		if score := dark * (all - dark) * gap * gap; score > best {
			best, lastDark, contrast = score, level, int(gap)
		}
	}
	return lastDark, contrast
}
