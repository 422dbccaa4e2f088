package tournamentart

import (
	"fmt"
	"image"
	"strconv"

	"recess/games/bracket/tournaments"
	"recess/internal/draw"
)

// Sizes are in pixels.
const (
	pictureWidth = 800
	margin       = 16
	padding      = 6
	titleSize    = 28
	textSize     = 22
	smallSize    = 19
	digitWidth   = 13
	titleSpace   = 54
	headingSpace = 38
	thin, thick  = 2, 4
)

// sheet is a tournament on a surface, with what all the layouts draw alike.
type sheet struct {
	surface
	tournaments.Tournament
	// inFull has a layout grow as wide as its names and scores need. Otherwise it keeps to pictureWidth.
	inFull bool
	// extraWidth is added to pictureWidth by a knockout's layout, which gives it to the cards.
	extraWidth int
}

// drawTitle names the champion if there is just one, or else the part, and then the tournament.
func (s sheet) drawTitle(partName string, champions []int) {
	switch {
	case len(champions) == 1:
		s.title(fmt.Sprintf("Champion: #%d ", champions[0]), s.Entrant(champions[0]).Name, " · ", s.Name)
	case partName != "":
		s.title(partName+" · ", s.Name)
	default:
		s.title(s.Name)
	}
}

// note writes small grey text.
func (s sheet) note(text string, box image.Rectangle, align alignment) {
	s.write(label{text: text, box: box, size: smallSize, colour: draw.Muted, align: align})
}

func (s sheet) drawBox(area image.Rectangle, thickness int, frame, inside draw.Colour) {
	s.fill(area.Inset(-thickness), frame)
	s.fill(area, inside)
}

// drawOpenBox draws the background of a match that is ready to play, which its thick frame tells from any other.
func (s sheet) drawOpenBox(area image.Rectangle) { s.drawBox(area, thick, draw.Marker, draw.Glow) }

// countWidth is the room for any seed or place, and a gap after it.
func (s sheet) countWidth() int { return digitWidth*len(strconv.Itoa(len(s.Entrants))) + padding + 2 }

// drawEntrant writes a seed and a name.
func (s sheet) drawEntrant(seed int, area image.Rectangle, ink draw.Colour) {
	s.write(label{text: strconv.Itoa(seed), box: cutLeft(&area, s.countWidth()), size: textSize, colour: draw.Accent})
	s.write(label{text: s.Entrant(seed).Name, box: area, size: textSize, colour: ink, seed: seed})
}

// fullEntrantWidth is the room in which drawEntrant cuts no name.
func (s sheet) fullEntrantWidth() int {
	longest := 140
	for _, e := range s.Entrants {
		longest = max(longest, s.textWidth(e.Name, textSize))
	}
	return s.countWidth() + longest
}

// fullScoreWidth is the room for the longest score, in small text.
func (s sheet) fullScoreWidth() (longest int) {
	for _, step := range s.Bracket.Steps() {
		longest = max(longest, s.textWidth(string(step.Score), smallSize))
	}
	return longest
}
