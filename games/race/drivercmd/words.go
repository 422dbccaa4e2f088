package drivercmd

import (
	"fmt"
	"slices"
	"strings"
	"unicode"

	"recess/bot"
	"recess/bot/ui"
	"recess/games/race/drivers"
	"recess/games/race/script"
	"recess/internal/words"
)

// A message shows this much of what a program has printed. The rest is in a file.
const (
	printLinesShown = 8
	printWidthShown = 80
)

// quoteBlock shows lines of a student's text in a code block, which nothing in them can end.
func quoteBlock(lines ...string) string {
	var safe []string
	for _, line := range lines {
		safe = append(safe, strings.ReplaceAll(printable(line), "`", "`\u200b"))
	}
	return bot.CodeBlock(safe)
}

// printable replaces the characters that would move the cursor, or turn the text round.
func printable(line string) string {
	return strings.Map(func(r rune) rune {
		if r != '\t' && unicode.In(r, unicode.Cc, unicode.Bidi_Control) {
			return unicode.ReplacementChar
		}
		return r
	}, line)
}

// describeFault shows a fault, and is empty for none. where goes after its line and turn.
func describeFault(fault *script.Fault, where string) string {
	if fault == nil {
		return ""
	}
	var line, detail string
	if fault.Text != "" {
		line = quoteBlock(fault.Text)
	}
	if fault.Detail != "" {
		detail = quoteBlock(fault.Detail)
	}
	return words.Join("\n", "**"+fault.Place()+"**"+where+":", line, fault.Cause, detail)
}

// describeFailure shows why a program got no result, and how to see more.
func describeFailure(req *bot.Request, f *drivers.Failure) string {
	switch {
	case f.Vehicle == "": // it was not the program's fault
		return f.Cause
	case f.SecretTrack == 0:
		return describeFault(&f.Fault, ", on "+f.TrackText())
	}
	return describeFault(&f.Fault, ", on "+f.TrackText()) +
		"\n\nA secret track shows no values or prints. To see them, run " + req.Mention("driver test") +
		" on a few random tracks in the " + f.Vehicle + "."
}

// describePrints shows a lap's first prints or, if it has a fault, its last. If that is not all, it returns a file too.
func describePrints(lap script.Lap) (text string, files []bot.File) {
	var all, shown []string
	for _, p := range lap.Prints {
		for line := range strings.SplitSeq(p.Text, "\n") {
			all = append(all, fmt.Sprintf("%3d│ %s", p.Turn, printable(line)))
		}
	}
	if len(all) == 0 {
		return "", nil
	}
	chosen := all[:min(len(all), printLinesShown)]
	if lap.Fault != nil {
		chosen = all[len(all)-len(chosen):]
	}
	for _, line := range chosen {
		shown = append(shown, bot.Shorten(line, printWidthShown))
	}
	heading := "**Prints**, by turn:"
	if !slices.Equal(shown, all) {
		heading = "**Prints**, by turn. The file has them all:"
		files = append(files, ui.TextFile("prints.txt", all...))
	}
	return heading + "\n" + quoteBlock(shown...), files
}
