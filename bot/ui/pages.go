package ui

import (
	"fmt"

	"recess/bot"
)

// Paginate splits items into pages. A page holds up to maxItems items, whose lengths add up to at most maxLength.
// No page is empty, so an item that is too long gets a page of its own.
func Paginate[Page ~[]Item, Item any](items Page, maxItems, maxLength int, lengthOf func(Item) int) []Page {
	var pages []Page
	used := 0
	for _, item := range items {
		length := lengthOf(item)
		last := len(pages) - 1
		if last < 0 || len(pages[last]) == maxItems || used+length > maxLength {
			pages = append(pages, nil)
			last++
			used = 0
		}
		pages[last] = append(pages[last], item)
		used += length
	}
	return pages
}

// NearestPage returns the existing page that is nearest to the wanted page, counting from 0.
// A list may have shrunk since its buttons were drawn.
func NearestPage(wanted, pages int) int { return max(min(wanted, pages-1), 0) }

// PageButtons returns the Previous and Next buttons of a page, and a footer such as "Page 2 of 5".
// The only page of a list has neither.
func PageButtons(current, pages int, idOf func(page int) string) (buttons bot.Row, footer string) {
	if pages < 2 {
		return nil, ""
	}
	previous, next := Button("Previous", idOf(current-1)), Button("Next", idOf(current+1))
	previous.Disabled, next.Disabled = current == 0, current == pages-1
	return bot.Row{previous, next}, fmt.Sprintf("Page %d of %d", current+1, pages)
}
