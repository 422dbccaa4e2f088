package live

// Slide is what the projector shows. Its texts are plain, except that `backticks` set off code.
// The page makes the type as large as will fit, so the less a slide holds, the better the back row reads it.
type Slide struct {
	Title string
	// Lead goes above the columns. It may be empty.
	Lead string
	// Columns stand side by side, or one above another if that allows larger type.
	Columns []Column
}

// Column is some parts, from the top down.
type Column []Part

// Part shows whichever of its fields are set, in this order.
type Part struct {
	Heading string
	Text    string
	// Listing is for a fixed-width font.
	Listing []string
	// Grid is a table of short texts, such as numbers.
	Grid    [][]Cell
	Rows    []Row
	Picture *Picture
}

// Cell is one square of a grid.
type Cell struct {
	Text     string
	IsMarked bool
}

// Row is a labelled line, such as an option. With Bars, some rows make a chart.
type Row struct {
	Label, Text string
	IsCode      bool
	// IsRight gives the row a tick.
	IsRight bool
	Bars    []Bar
}

// Bar is a count, drawn as its share of a total. The Name tells it from the other bars of its row.
type Bar struct {
	Name         string
	Count, Total int
}

// Percent is the bar's share, to the nearest whole number.
func (b Bar) Percent() int { return (100*b.Count + b.Total/2) / max(b.Total, 1) }

// Picture is a PNG, which is drawn only when the browser asks for it. A slide has at most one.
type Picture struct {
	Description string
	// Version must change if the picture does between two steps.
	Version int
	Draw    func() ([]byte, error)
}

// Picture returns the slide's picture, or nil.
func (s Slide) Picture() *Picture {
	for _, column := range s.Columns {
		for _, part := range column {
			if part.Picture != nil {
				return part.Picture
			}
		}
	}
	return nil
}
