// Package gradebookweb shows TAs the whole gradebook on the website, as one table that sorts by any column.
//
// The server does the sorting, and each heading is a link. So the page needs no script, and a sorted table has
// an address of its own.
package gradebookweb

import (
	"embed"
	"html/template"

	"recess/class/homework"
	"recess/web"
)

//go:embed assets pages
var files embed.FS

// Path is the page of a server's gradebook.
func Path(guildID string) string { return web.ServerPath(guildID) + "/gradebook" }

type handlers struct {
	store *homework.Store
}

// Pages returns the gradebook's part of the website.
func Pages(store *homework.Store) web.Pages {
	h := handlers{store: store}
	return web.Pages{
		Files:   files,
		Routes:  []web.Route{web.Get("/gradebook", h.gradebookPage).ForAllMembers(h.checkHasHomework).ForRecords()},
		Section: h.section,
	}
}

func (h handlers) hasHomework(v *web.Visit) (bool, error) {
	all, err := h.store.Assignments(v.Context(), v.GuildID)
	return len(all) > 0, err
}

func (h handlers) checkHasHomework(v *web.Visit) error {
	hasHomework, err := h.hasHomework(v)
	if err != nil {
		return err
	}
	if !hasHomework {
		return web.ErrNotFound
	}
	return nil
}

func (h handlers) gradebookPage(v *web.Visit) error {
	table, err := web.RunHeavy(v, func() (tableView, error) {
		book, err := h.store.Gradebook(v.Context(), v.GuildID, "")
		return newTableView(book, order{column: v.Query("sort"), isDescending: v.Query("order") == descending}), err
	})
	if err != nil {
		return err
	}
	table.Server = v.ServerName()
	return v.Render("gradebook", table)
}

// section links to the gradebook from the home page of those who may see it.
func (h handlers) section(v *web.Visit) (template.HTML, error) {
	hasHomework, err := h.hasHomework(v)
	if err != nil {
		return "", err
	}
	if !hasHomework || !v.MaySeeRecords() {
		return "", nil
	}
	return v.Fragment("gradebook-link", Path(v.GuildID))
}
