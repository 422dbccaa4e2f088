package bracketcmd

import (
	"context"
	"errors"
	"fmt"
	"strconv"

	"github.com/bwmarrin/discordgo"

	"recess/bot"
	"recess/bot/spec"
	"recess/bot/ui"
	"recess/games/bracket/labcheck"
	"recess/internal/words"
)

const (
	outputField = "output"
	// trimmedOutput allows for the spaces and line breaks that Discord trims from the ends of a full field.
	trimmedOutput = spec.MaxFieldValue - 16
	// largestPasted is the largest bracket that fits in a field. The seeds of the next take 4,012 characters.
	largestPasted = 512
	// maxQuoted is the most seeds that a verdict lists at once.
	maxQuoted = 16
)

// askForOutput answers Check mine.
func askForOutput(context.Context, *bot.Request) (bot.Modal, error) {
	return bot.Modal{
		ID:    bot.ControlID(name, actionCheckLab, ""),
		Title: "Check my bracket",
		Fields: []discordgo.TextInput{{
			CustomID:    outputField,
			Label:       fmt.Sprintf("Your program's output, for up to %d players", largestPasted),
			Placeholder: "1 vs 4\n3 vs 2",
			Style:       discordgo.TextInputParagraph,
			Required:    true,
			MaxLength:   spec.MaxFieldValue,
		}},
	}, nil
}

// checkOutput says whether the pasted output is a bracket. Nothing is stored, and only numbers are repeated back.
func checkOutput(_ context.Context, req *bot.Request) (bot.Message, error) {
	output := req.Field(outputField)
	reading, err := labcheck.Read(output)
	if err != nil {
		return verdictMessage(unreadableText(err), "Try again"), nil
	}
	d := labcheck.Diagnose(reading.Seeds)
	isFull := spec.Length(output) >= trimmedOutput
	shortfall := shortfallText(reading)
	switch {
	case d.Cause == labcheck.Correct && shortfall != "":
		return verdictMessage(shortfall+"\n"+readingText(reading), "Try again"), nil
	case d.Cause == labcheck.Correct:
		verdict := fmt.Sprintf("Correct: that is the bracket of %d.", len(d.Want))
		return verdictMessage(verdict+"\n"+readingText(reading), "Check another"), nil
	case isFull && (len(d.Missing) > 0 || d.Cause == labcheck.WrongCount):
		return verdictMessage(cutOffText()+"\n"+readingText(reading), "Try again"), nil
	}
	text := words.Join("\n", "Not quite: "+placeText(d), causeText(d), readingText(reading))
	return verdictMessage(text, "Try again"), nil
}

func verdictMessage(text, buttonLabel string) bot.Message {
	return bot.Message{Content: text, Rows: []bot.Row{{ui.Primary(buttonLabel, bot.ControlID(name, actionAskLab, ""))}}}
}

// shortfallText says why an output is wrong although its seeds make a bracket. It is empty if nothing is wrong.
func shortfallText(r labcheck.Reading) string {
	switch {
	case r.Blanks > 0:
		return "Not quite: your output has " + words.Count(r.Blanks, "empty place", "empty places") +
			", such as `None` or `null`.\nCheck that your loop fills every place."
	case r.StatedSize > len(r.Seeds):
		return fmt.Sprintf("Not quite: your output speaks of %s players, but that is the bracket of %d.\n"+
			"Check that you return the doubled bracket, and not the smaller one that it is built from.",
			words.Commas(r.StatedSize), len(r.Seeds))
	}
	return ""
}

// unreadableText words an error from labcheck.Read.
func unreadableText(err error) string {
	const advice = "Paste the seeds that your program prints, such as `1 vs 4` and `3 vs 2`, or `[1, 4, 3, 2]`."
	if bad, isNotWhole := errors.AsType[labcheck.NotWholeError](err); isNotWhole {
		place := fmt.Sprintf("Not quite: place %d has %s, which ", bad.Place, bot.Shorten(bad.Text, 20))
		if bad.IsHuge {
			return place + "is far too large for a seed.\n" + advice
		}
		return place + "is not a whole number.\nCheck that you divide with whole numbers, as `//` does in Python."
	}
	if errors.Is(err, labcheck.ErrCrashed) {
		return "Not quite: your program seems to have stopped with an error.\nMend that, and paste its new output."
	}
	if errors.Is(err, labcheck.ErrOnlyLabels) {
		return "I found no seeds in that, because I took its numbers for labels such as `Round 1`. " + advice
	}
	return "I found no numbers in that, so there is nothing to check. " + advice
}

func cutOffText() string {
	return fmt.Sprintf("Not quite: your output seems to be cut off, because the form holds only %s characters.\n"+
		"Run your program for fewer players. The largest bracket that fits is %d, or less if each line has a label.",
		words.Commas(spec.MaxFieldValue), largestPasted)
}

// readingText says what was taken for seeds, so that a student can spot a misreading.
func readingText(r labcheck.Reading) string {
	text := "-# I read " + words.Count(len(r.Seeds), "seed", "seeds") + ": " + seedList(r.Seeds) + "."
	switch {
	case r.HasOtherRounds:
		text += " You seem to print every round, so I took only the largest."
	case r.Skipped > 0:
		labels := words.Count(r.Skipped, "number that looks like a label", "numbers that look like labels")
		text += " I skipped " + labels + ". If I misread, print only the seeds."
	}
	return text
}

func seedList(seeds []int) string { return words.ShortList(seeds, maxQuoted, strconv.Itoa) }
