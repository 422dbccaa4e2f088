package guesscmd

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/bwmarrin/discordgo"

	"recess/bot"
	"recess/games/guess"
	"recess/internal/words"
)

// explanation works the trick through with the answers of a finished game.
func explanation(g guess.Game) bot.Message {
	embed := &discordgo.MessageEmbed{Color: bot.Colour}
	if g.Mode == guess.Liar {
		embed.Title, embed.Description = "How a Hamming code finds a lie", explainLiar(g)
	} else {
		embed.Title, embed.Description = "How your answers became a number", explainClassic(g)
	}
	return bot.Message{Embeds: []*discordgo.MessageEmbed{embed}, Private: true}
}

func explainClassic(g guess.Game) string {
	table := []string{"Q  Worth  Set         You  Bit"}
	word := g.Word()
	for i, digit := range g.Masks() {
		table = append(table, fmt.Sprintf("%d  %5d  %-10s  %-3s  %3d",
			i+1, digit, pick(g.Complements[i], "complement", "plain"), pick(g.Answers[i], "Yes", "No"), word[i]))
	}
	result, _ := g.Result()
	return strings.Join([]string{
		"Each question was about one binary digit. A plain set holds the numbers where that digit is 1, so Yes means 1. " +
			"A complement holds all the others, so Yes means 0.",
		bot.CodeBlock(table),
		"Read the bits downwards, and add up what each 1 is worth:",
		binarySum(result.Number, g.Bits),
		fmt.Sprintf("\nEach answer halves what is left, so %d answers tell %d numbers apart.", g.Bits, g.Max()+1),
	}, "\n")
}

func explainLiar(g guess.Game) string {
	word := g.Word()
	syndrome := guess.Syndrome(word)
	var checks, digits []string
	for q := 1; q <= len(word); q++ {
		if guess.IsCheck(q) {
			checks = append(checks, strconv.Itoa(q))
		} else {
			digits = append(digits, strconv.Itoa(q))
		}
	}
	lines := []string{
		fmt.Sprintf("Questions %s asked for your binary digits, and %s were checks. Yes is 1 and No is 0, flipped (x) where I showed a complement. "+
			"With true answers, each check (C) covers an even count of 1s.", words.List(digits), words.List(checks)),
		bot.CodeBlock(checkTable(g)),
	}

	found := "The odd checks add up to the **syndrome**:\n" + binarySum(syndrome, len(checks))
	result, explained := g.Result()
	switch {
	case !explained:
		return strings.Join(append(lines, found, fmt.Sprintf(
			"\nOne lie would make that the number of its question, but there is no question %d. So at least two answers were false.", syndrome)), "\n")
	case syndrome == 0:
		lines = append(lines, "No check is odd, so the **syndrome** is 0 and nothing needs correcting. Your digits are:")
	case guess.IsCheck(syndrome):
		lines = append(lines, found, fmt.Sprintf("\nOnly question %d is covered by that check alone, so it was the lie. Your digits are unharmed:", syndrome))
	default:
		lines = append(lines, found, fmt.Sprintf("\nOnly question %d is covered by exactly those checks, so I flipped its bit back. Your digits are then:", syndrome))
	}
	return strings.Join(append(lines, binarySum(result.Number, g.Bits)), "\n")
}

// checkTable has a column for each question. With 11 of them it is 32 characters wide.
func checkTable(g guess.Game) []string {
	word := g.Word()
	row := func(label string, cell func(question int) string) string {
		cells := []string{fmt.Sprintf("%-4s", label)}
		for q := 1; q <= len(word); q++ {
			cells = append(cells, fmt.Sprintf("%*s", len(strconv.Itoa(q)), cell(q)))
		}
		return strings.Join(cells, " ")
	}
	bit := func(q int) string { return strconv.Itoa(word[q-1]) }
	table := []string{
		row("Q", strconv.Itoa),
		row("You", func(q int) string { return pick(g.Answers[q-1], "Y", "N") }),
		row("Flip", func(q int) string { return pick(g.Complements[q-1], "x", ".") }),
		row("Bit", bit),
	}
	for check := 1; check <= len(word); check *= 2 {
		covered := row("C"+strconv.Itoa(check), func(q int) string { return pick(guess.Covers(check, q), bit(q), ".") })
		table = append(table, covered+pick(guess.Syndrome(word)&check != 0, " odd", " ok"))
	}
	return table
}

// binarySum writes 22 as "10110 = 16 + 4 + 2 = 22", in bold.
func binarySum(n, width int) string {
	var terms []string
	for digit := 1 << (width - 1); digit > 0; digit /= 2 {
		if n&digit != 0 {
			terms = append(terms, strconv.Itoa(digit))
		}
	}
	if len(terms) < 2 {
		return fmt.Sprintf("**%0*b = %d**", width, n, n)
	}
	return fmt.Sprintf("**%0*b = %s = %d**", width, n, strings.Join(terms, " + "), n)
}

func pick(condition bool, ifTrue, ifFalse string) string {
	if condition {
		return ifTrue
	}
	return ifFalse
}
