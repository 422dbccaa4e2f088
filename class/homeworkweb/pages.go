// Package homeworkweb is a student's list of homework on the website, and the page from which they start an
// assignment. Each game has the page on which its homework is played, which it makes with package taskweb.
package homeworkweb

import (
	"embed"
	"html/template"

	"recess/class/homework"
	"recess/class/task"
	"recess/class/taskweb"
	"recess/web"
)

//go:embed assets pages
var files embed.FS

type handlers struct {
	store *homework.Store
	tasks task.List
}

// Pages returns homework's part of the website.
func Pages(store *homework.Store, tasks task.List) web.Pages {
	h := handlers{store: store, tasks: tasks}
	return web.Pages{
		Files: files,
		Funcs: template.FuncMap{"assignmentPath": taskweb.AssignmentPath},
		Routes: []web.Route{
			web.Get("/homework", h.showList),
			web.Get(taskweb.AssignmentPattern, h.showAssignment).ForAllMembers(h.checkExists),
			web.Post(taskweb.AssignmentPattern, h.start).ForAllMembers(h.checkExists),
		},
		Tile: tile,
	}
}

func tile(guildID string, _ bool) *web.Tile {
	if guildID == "" {
		return nil // direct messages have no homework
	}
	const text = "See what is due, and do it here."
	return &web.Tile{Emoji: "📚", Title: "Homework", Text: text, Path: taskweb.ListPath(guildID)}
}
