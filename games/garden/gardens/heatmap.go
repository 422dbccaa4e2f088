package gardens

import (
	"image"

	"recess/games/garden"
	"recess/internal/draw"
)

const (
	bandHours = 2 * garden.Hour
	maxBands  = 8
)

// bandColour gets lighter with each band, so that the map can be read without colour.
// The largest steps are at the limits of full shade and full sun.
func bandColour(band int) draw.Colour {
	return [maxBands]draw.Colour{
		0x1b2550,           // full shade
		0x46609c, 0x6f8fb8, // part shade
		0xe9b04d, 0xf7cb66, 0xfde596, 0xfff2c4, 0xfffbea, // full sun
	}[band]
}

// bandCount returns how many bands of colour a day needs. It rounds so that open
// ground shares the last band with ground that loses only the sunrise.
func bandCount(daylight garden.Hours) int {
	forDaylight := (int(daylight) + int(bandHours)*3/4) / int(bandHours)
	const upToFullSun = int(garden.FullSunFrom/bandHours) + 1
	return min(max(forDaylight, upToFullSun), maxBands)
}

// drawHeat draws a sun map. It blends between the map's points, so that the bands have smooth edges.
func (s sheet) drawHeat(m garden.SunMap) {
	last, perPixel := bandCount(m.Daylight)-1, 1/(s.scale*float64(m.Step))
	between := func(pixel, count int) (before, after int, part float64) {
		at := (float64(pixel) + 0.5) * perPixel
		return min(int(at), count-1), min(int(at)+1, count-1), at - float64(int(at))
	}
	line := make([]float64, m.Columns)
	for y := range s.plot.Dy() {
		above, below, part := between(y, m.Rows)
		for column := range line {
			upper, lower := float64(m.Hours[above*m.Columns+column]), float64(m.Hours[below*m.Columns+column])
			line[column] = upper + (lower-upper)*part
		}
		start, current := 0, 0
		paint := func(end int) {
			s.canvas.Fill(image.Rect(start, y, end, y+1).Add(s.plot.Min), bandColour(current))
		}
		for x := range s.plot.Dx() {
			left, right, part := between(x, m.Columns)
			if band := min(int(line[left]+(line[right]-line[left])*part)/int(bandHours), last); band != current {
				paint(x)
				start, current = x, band
			}
		}
		paint(s.plot.Dx())
	}
}

func (s sheet) drawLegend(daylight garden.Hours) {
	count := bandCount(daylight)
	top := s.field.Max.Y + footerHeight + 26
	edge := func(band int) int { return s.plot.Min.X + (s.field.Max.X-overhangMargin-10-s.plot.Min.X)*band/count }
	const height, nameSize = 28, textSize - 2
	for band := range count {
		s.canvas.Fill(image.Rect(edge(band), top, edge(band+1), top+height), bandColour(band))
		hours := garden.Hours(band) * bandHours
		s.canvas.Text(hours.String(), image.Pt(edge(band), top+height+20), textSize, draw.Ink)
	}
	mostHours := max(daylight, garden.FullSunFrom+bandHours)
	s.canvas.Text(mostHours.String()+" h", image.Pt(edge(count)-4, top+height+20), textSize, draw.Ink)

	from := 0
	for _, kind := range []struct {
		light garden.Light
		end   int
	}{
		{garden.FullShade, int(garden.FullShadeBelow / bandHours)},
		{garden.PartShade, int(garden.FullSunFrom / bandHours)},
		{garden.FullSun, count},
	} {
		s.canvas.Frame(image.Rect(edge(from), top, edge(kind.end), top+height), 2, draw.Ink)
		centre := (edge(from) + edge(kind.end)) / 2
		if from == 0 { // the words "full shade" are wider than their single band
			centre = min(centre, edge(kind.end)-s.pool.TextWidth(string(kind.light), nameSize)/2-4)
		}
		s.canvas.Text(string(kind.light), image.Pt(centre, top-18), nameSize, draw.Ink)
		from = kind.end
	}
}
