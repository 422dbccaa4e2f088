package race

import (
	"embed"
	"errors"
	"fmt"
	"iter"
	"strings"
	"sync"
)

// Every track has this many points across and down.
const (
	Width  = 36
	Height = 24
)

// Surface is what lies at a point, and in the square around it. Its value is its character in a track's file.
type Surface byte

// The surfaces. Line is the tarmac of the start and finish line, which cars cross to the right.
const (
	Wall   Surface = '#'
	Tarmac Surface = '.'
	Gravel Surface = '~'
	Line   Surface = '>'
)

// Random is the name of the track that is made from a seed.
const Random = "random"

//go:embed tracks/*.txt
var drawnTracks embed.FS

// TrackNames lists the drawn tracks, which are the files in tracks/, and then Random.
func TrackNames() []string { return []string{"oval", "bends", "quarry", Random} }

// TrackID returns a track's unique name. A random track's id ends with its seed.
func TrackID(name string, seed int64) string {
	if name == Random {
		return fmt.Sprint(name, " ", seed)
	}
	return name
}

// Track is a circuit. It caches its searches, and is safe for concurrent use.
type Track struct {
	surfaces grid[Surface]
	line     []Point     // from the top down
	steps    grid[int16] // the distance table, which Steps reads

	mu       sync.Mutex
	searches map[Vehicle]*Search
}

// NewTrack reads one of TrackNames or, for Random, makes a track from the seed.
func NewTrack(name string, seed int64) (*Track, error) {
	if name == Random {
		return generate(seed), nil
	}
	text, err := drawnTracks.ReadFile("tracks/" + name + ".txt")
	if err != nil {
		return nil, fmt.Errorf("there is no track called %q", name)
	}
	return ParseTrack(name, string(text))
}

// ParseTrack reads the text of a track file. The name is for its errors.
func ParseTrack(name, text string) (*Track, error) {
	rows := strings.Fields(text)
	if len(rows) != Height {
		return nil, fmt.Errorf("track %s has %d rows, not %d", name, len(rows), Height)
	}
	var surfaces grid[Surface]
	for y, row := range rows {
		if len(row) != Width || strings.Trim(row, "#.~>") != "" {
			return nil, fmt.Errorf("track %s: row %d must be %d of the characters # . ~ >", name, y, Width)
		}
		copy(surfaces[y][:], []Surface(row))
	}
	track, err := buildTrack(&surfaces)
	if err != nil {
		return nil, fmt.Errorf("track %s: %w", name, err)
	}
	return track, nil
}

// buildTrack finds the line, and checks that a car can drive round.
func buildTrack(surfaces *grid[Surface]) (*Track, error) {
	t := &Track{surfaces: *surfaces, searches: map[Vehicle]*Search{}}
	for p := range t.Points() {
		if t.At(p) == Line {
			t.line = append(t.line, p)
		}
	}
	if !t.hasWholeLine() {
		return nil, fmt.Errorf("the line must be one column of at least %d points, from wall to wall", carCount)
	}
	t.fillDistanceTable()
	if t.LapLength() == 0 {
		return nil, errors.New("no way leads round from the line back to it")
	}
	return t, nil
}

// hasWholeLine reports whether the line is one column from wall to wall, with room for every car.
func (t *Track) hasWholeLine() bool {
	for i, p := range t.line {
		if p != t.line[0].Add(Point{0, i}) {
			return false
		}
	}
	n := len(t.line)
	return n >= carCount && t.At(t.line[0].Add(Point{0, -1})) == Wall && t.At(t.line[0].Add(Point{0, n})) == Wall
}

// At returns the surface at a point. Everything off the grid is Wall.
func (t *Track) At(p Point) Surface {
	if !onGrid(p) {
		return Wall
	}
	return t.surfaces[p.Y][p.X]
}

// Points yields each point that is not Wall, in reading order.
func (t *Track) Points() iter.Seq[Point] {
	return func(yield func(Point) bool) {
		for p := range gridPoints {
			if t.At(p) != Wall && !yield(p) {
				return
			}
		}
	}
}

// String returns the track in the format of a track file.
func (t *Track) String() string {
	var text strings.Builder
	for _, row := range t.surfaces {
		text.WriteString(string(row[:]) + "\n")
	}
	return text.String()
}

// grid has a value for each point, row by row.
type grid[T Surface | int16] [Height][Width]T

func onGrid(p Point) bool { return 0 <= p.X && p.X < Width && 0 <= p.Y && p.Y < Height }

func gridPoints(yield func(Point) bool) {
	for y := range Height {
		for x := range Width {
			if !yield(Point{x, y}) {
				return
			}
		}
	}
}
