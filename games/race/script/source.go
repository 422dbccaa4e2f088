package script

import (
	"regexp"
	"strings"

	"recess/internal/textfile"
)

// MaxBytes is the size of the largest program.
const MaxBytes = 32 << 10

// Starter is the program that a student begins with. It is greedy, so it crashes at bends.
const Starter = `# drive is called each turn. It returns an arrow (ax, ay).
def drive(car, track):
    # Take the safe move that ends nearest to the finish.
    best = car.moves[0]
    for move in car.moves:
        if track.steps_to_go(move) < track.steps_to_go(best):
            best = move
    return best.arrow
`

// codeFence matches a whole text that was copied with the fence of a chat message or a Markdown page.
var codeFence = regexp.MustCompile("(?s)^\\s*```(?:[\\w ]*\n)?(.*?)`{3,}\\s*$")

// Clean turns a file, or typed text, into a program's text. It fails with a *textfile.Error only if there is no
// program to keep. A mistake in the program is for Drive to find.
func Clean(data []byte) (string, error) {
	text, err := textfile.Decode(data)
	if err != nil {
		return "", err
	}
	text = textfile.WithLineFeeds(text)
	text = strings.ReplaceAll(text, "\u00a0", " ") // a web page indents with no-break spaces
	text = strings.TrimRight(codeFence.ReplaceAllString(text, "$1"), " \t\n")
	const saveAgain = "Save it as plain text, in UTF-8"
	switch {
	case textfile.IsBinary(text):
		return "", textfile.Refuse(0, "it is not a text file. %s", saveAgain)
	case strings.HasPrefix(text, `{\rtf`):
		return "", textfile.Refuse(0, "it is rich text (RTF). %s", saveAgain)
	case text == "":
		return "", textfile.Refuse(0, "it is empty")
	case len(text) > MaxBytes:
		return "", textfile.Refuse(0, "it is over the limit of %d KiB", MaxBytes>>10)
	}
	return text + "\n", nil
}
