package ui

import (
	"fmt"

	"recess/bot"
)

// Paginate starts a new page after most items, or sooner if their lengths would add up to more than room. No page is empty.
func Paginate[Page ~[]Item, Item any](items Page, most, room int, length func(Item) int) (pages []Page) {
	used := 0
	for _, item := range items {
		next := length(item)
		if len(pages) == 0 || len(pages[len(pages)-1]) == most || used+next > room {
			pages, used = append(pages, nil), 0
		}
		pages[len(pages)-1] = append(pages[len(pages)-1], item)
		used += next
	}
	return pages
}

// Nearest returns the page, from 0, that a button asks for, or the nearest there is by now.
func Nearest(wanted, pages int) int { return max(min(wanted, pages-1), 0) }

// Turners returns the buttons that lead on from a page, and its words for a footer. A single page has neither.
func Turners(at, pages int, idOf func(page int) string) (buttons bot.Row, footer string) {
	if pages < 2 {
		return nil, ""
	}
	previous, next := Button("Previous", idOf(at-1)), Button("Next", idOf(at+1))
	previous.Disabled, next.Disabled = at == 0, at == pages-1
	return bot.Row{previous, next}, fmt.Sprintf("Page %d of %d", at+1, pages)
}
