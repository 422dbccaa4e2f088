package bracketcmd

import (
	"context"
	"fmt"
	"strconv"
	"unicode/utf8"

	"recess/bot"
	"recess/bot/ui"
	"recess/games/bracket"
	"recess/internal/words"
)

const doublingRule = "To double a bracket, I give each seed the opponent that makes the pair add up to " +
	"the new size plus 1, and put the odd seed first."

// explain answers the Explain button.
func (c command) explain(ctx context.Context, req *bot.Request) (bot.Message, error) {
	size, err := readExample(req.Argument)
	if err != nil {
		return bot.Message{}, err
	}
	card := bot.Card("How the bracket of "+words.Commas(size)+" is built", explanation(size)...)
	return c.explainer.Explain(ctx, req, strconv.Itoa(size), card), nil
}

// explanation shows how the bracket of a valid size comes from the smaller ones.
func explanation(size int) (paragraphs []string) {
	if size == bracket.MinSize {
		return []string{
			"The bracket of 2 is simply 1 against 2. It is the **base case**: the one that needs no working out.",
			"I make every larger bracket from the one of half its size. " + doublingRule,
			"Solving a problem with a smaller copy of the same problem is **recursion**.",
		}
	}
	seeds, _ := bracket.Order(size)
	second := bracket.Favourites(seeds)[1]
	return []string{
		fmt.Sprintf("To make the bracket of %s, I first make the bracket of %s, and then double it. "+
			"Solving a problem with a smaller copy of the same problem is **recursion**. "+
			"It stops at the **base case**, the bracket of 2, which is simply 1 against 2.",
			words.Commas(size), words.Commas(size/2)),
		bot.CodeBlock(doublingRows(size)) + "\n" + doublingRule,
		fmt.Sprintf("So in the last row, seed 1 gets %d − 1 = **%d**, and seed %d gets %d − %d = **%d**.",
			size+1, seeds[1], second, size+1, second, seeds[2]),
	}
}

// doublingRows has a row of pairs for each bracket up to a valid size.
func doublingRows(largest int) (rows []string) {
	for size := bracket.MinSize; size <= largest; size *= 2 {
		seeds, _ := bracket.Order(size)
		label := fmt.Sprintf("%*d:", len(strconv.Itoa(largest)), size)
		rows = append(rows, fitLine(label, size/2, func(i int) string {
			return fmt.Sprintf("%d-%d", seeds[2*i], seeds[2*i+1])
		}))
	}
	return rows
}

// fitLine follows a label with as many of some items as fit on a phone, and an ellipsis if any are left.
func fitLine(label string, items int, item func(i int) string) string {
	const ellipsis = " …"
	line, shortened := label, label+ellipsis
	for i := range items {
		line += " " + item(i)
		if utf8.RuneCountInString(line) > ui.PhoneColumns {
			return shortened
		}
		if utf8.RuneCountInString(line+ellipsis) <= ui.PhoneColumns {
			shortened = line + ellipsis
		}
	}
	return line
}
