package guesscmd

import (
	"context"
	"fmt"
	"strconv"
	"strings"

	"github.com/bwmarrin/discordgo"

	"recess/bot"
	"recess/bot/turns"
	"recess/games/guess"
	"recess/games/guess/guessquiz"
	"recess/internal/words"
	"recess/session"
)

// explain answers the Explain button. It works through the trick with the player's own answers.
func (c command) explain(ctx context.Context, req *bot.Request, s session.Session[guess.Game]) (bot.Message, error) {
	g := s.State
	if s.Stale || !g.Finished() {
		return bot.Message{}, turns.ErrStale // the button belongs to an earlier result
	}
	if g.Mode == guess.Liar {
		return c.explainer.Explain(ctx, req, exampleOf(g), bot.Card("How I can spot a lie", explainLiar(g))), nil
	}
	return c.explainer.Explain(ctx, req, exampleOf(g), explainClassic(g)), nil
}

// explainClassic shows how each answer gave one binary digit.
func explainClassic(g guess.Game) *discordgo.MessageEmbed {
	result, _ := g.Result() // a finished classic game always has a result
	return bot.Card("How your answers became a number", strings.Join([]string{
		"In binary, every number is a sum of powers of two. Each question asked about one of those digits. " +
			"A plain set holds the numbers where that digit is 1, so Yes means 1. " +
			"A complement holds all the others, so Yes means 0.",
		digitTable(g),
		"Read the bits downwards, and add up what each 1 is worth:",
		binarySum(result.Number, g.Bits),
		"",
		fmt.Sprintf("Each answer halves what is left, so %d answers tell %d numbers apart.", g.Bits, g.Max()+1),
	}, "\n"))
}

// digitTable has a row for each question of a classic game.
func digitTable(g guess.Game) string {
	bits := g.Word()
	table := []string{"Q  Worth  Set         You  Bit"}
	for i, worth := range g.Masks() {
		set := choose(g.Complements[i], "complement", "plain")
		answer := choose(g.Answers[i], "Yes", "No")
		table = append(table, fmt.Sprintf("%d  %5d  %-10s  %-3s  %3d", i+1, worth, set, answer, bits[i]))
	}
	return bot.CodeBlock(table)
}

// explainLiar shows how the check questions point to the lie.
func explainLiar(g guess.Game) string {
	var checks, digits []string
	for question := 1; question <= g.Questions(); question++ {
		if guess.IsCheck(question) {
			checks = append(checks, strconv.Itoa(question))
		} else {
			digits = append(digits, strconv.Itoa(question))
		}
	}
	intro := "I asked more than I needed, so that a lie would show. That is a **Hamming code**. " +
		"Questions " + words.List(digits) + " asked for your binary digits, " +
		"and " + words.List(checks) + " were checks.\n\n" +
		"Each answer is a bit: Yes is 1 and No is 0, or the reverse (x) where I showed the opposite set. " +
		"Each check (C) watches some of the bits. True answers give it an even count of 1s, and a lie makes that odd."
	return intro + "\n" + checkTable(g) + "\n" + explainSyndrome(g, len(checks))
}

// explainSyndrome adds up the failed checks, and says what their sum, the syndrome, means.
func explainSyndrome(g guess.Game, checkCount int) string {
	syndrome := guess.Syndrome(g.Word())
	sum := "Add up the odd checks' numbers. The total is called the **syndrome**:\n" +
		binarySum(syndrome, checkCount) + "\n\n"
	result, found := g.Result()
	if !found {
		return sum + "One lie would make that the number of its question, " +
			fmt.Sprintf("but there is no question %d. So at least two answers were false.", syndrome)
	}

	digits := binarySum(result.Number, g.Bits)
	switch {
	case syndrome == 0:
		return "No check is odd, so the **syndrome** is 0 and nothing needs correcting. Your digits are:\n" + digits
	case guess.IsCheck(syndrome):
		return sum + fmt.Sprintf("Only question %d is watched by that check alone, ", syndrome) +
			"so it was the lie. Your digits are unharmed:\n" + digits
	default:
		return sum + fmt.Sprintf("Only question %d is watched by exactly those checks, ", syndrome) +
			"so I flipped its bit back. Your digits are then:\n" + digits
	}
}

// checkTable has a column for each question of a liar game, and a row for each check.
// The longest game has 11 questions, which take 32 characters and so fit a phone.
func checkTable(g guess.Game) string {
	bits := g.Word()
	row := func(label string, cell func(question int) string) string {
		return guessquiz.QuestionRow(fmt.Sprintf("%-4s", label), len(bits), cell)
	}
	bit := func(q int) string { return strconv.Itoa(bits[q-1]) }
	table := []string{
		row("Q", strconv.Itoa),
		row("You", func(q int) string { return choose(g.Answers[q-1], "Y", "N") }),
		row("Flip", func(q int) string { return choose(g.Complements[q-1], "x", ".") }),
		row("Bit", bit),
	}
	for check := 1; check <= len(bits); check *= 2 {
		coveredBit := func(q int) string { return choose(guess.Covers(check, q), bit(q), ".") }
		isOdd := guess.Syndrome(bits)&check != 0
		table = append(table, row("C"+strconv.Itoa(check), coveredBit)+choose(isOdd, " odd", " ok"))
	}
	return bot.CodeBlock(table)
}

// binarySum writes a number in binary and as a sum, in bold.
func binarySum(number, bits int) string { return "**" + guessquiz.BinarySum(number, bits) + "**" }

// choose returns one of two texts, for a cell of a table.
func choose(condition bool, ifTrue, ifFalse string) string {
	if condition {
		return ifTrue
	}
	return ifFalse
}
