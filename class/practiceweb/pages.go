// Package practiceweb is practice on the website: the topics with the visitor's progress, one question at a time,
// and a set of questions as homework. A page has the answer to its question only once that has been answered.
package practiceweb

import (
	"embed"
	"html/template"

	"recess/class/homework"
	"recess/class/practice"
	"recess/internal/quiz"
	"recess/web"
)

//go:embed assets pages
var files embed.FS

// Path is the list of topics in a server.
func Path(guildID string) string { return web.ServerPath(guildID) + "/practice" }

// QuestionPath is one of the visitor's own questions.
func QuestionPath(guildID, showingID string) string { return Path(guildID) + "/" + showingID }

// Pages returns practice's part of the website.
func Pages(store practice.Store, work *homework.Store) web.Pages {
	h := handlers{store: store}
	return web.Pages{
		Files: files,
		Funcs: template.FuncMap{"path": Path, "letter": quiz.Letter},
		Routes: append([]web.Route{
			web.Get("/practice", h.showTopics),
			web.Post("/practice", h.ask),
			web.Get("/practice/{showing}", h.showQuestion),
			web.Post("/practice/{showing}", h.answer),
		}, homeworkRoutes(store, work)...),
		Tile: tile,
	}
}

func tile(guildID string, _ bool) *web.Tile {
	const text = "Answer a question, and see it worked out."
	return &web.Tile{Emoji: "✏️", Title: "Practice", Text: text, Path: Path(guildID)}
}
