package web

import (
	"bytes"
	"embed"
	"encoding/json"
	"fmt"
	"html/template"
	"io/fs"
	"net/http"
	"path"
	"strings"

	"recess/games/race/races"
	"recess/internal/links"
	"recess/internal/words"
)

//go:embed pages
var pageFiles embed.FS

// parsePages pairs each file in pages/ with those in pages/parts/, which include the layout.
func parsePages() (map[string]*template.Template, error) {
	files, err := fs.Glob(pageFiles, "pages/*.html")
	if err != nil {
		return nil, err
	}
	functions := template.FuncMap{
		"count": words.Count, "capitalised": words.Capitalised, "about": races.About,
		"serverPath": links.Server, "racePath": links.Race, "nonogramPath": links.Nonogram, "tournamentPath": links.Tournament,
		"json": func(value any) (string, error) {
			text, err := json.Marshal(value)
			return string(text), err
		},
	}
	pages := map[string]*template.Template{}
	for _, file := range files {
		name := strings.TrimSuffix(path.Base(file), ".html")
		if pages[name], err = template.New("layout.html").Funcs(functions).ParseFS(pageFiles, "pages/parts/*.html", file); err != nil {
			return nil, err
		}
	}
	return pages, nil
}

// frame is what every page is given.
type frame struct {
	Username, Playground string
	GuildID              string
	// Problem is why the visitor's request was refused, or empty.
	Problem string
	Status  int
	// Page is whatever that page's template reads.
	Page any
}

func (s *site) render(v *visit, name string, page any) error {
	return s.renderRefusal(v, refusalError{status: http.StatusOK}, name, page)
}

// renderForm shows a form again, under the reason why it was refused. It passes any other error on.
func (s *site) renderForm(v *visit, err error, name string, page any) error {
	refusal, expected := refusalOf(err)
	if !expected {
		return err
	}
	return s.renderRefusal(v, refusal, name, page)
}

func (s *site) renderRefusal(v *visit, refusal refusalError, name string, page any) error {
	var html bytes.Buffer // so that a failure halfway sends no half page
	err := s.pages[name].Execute(&html, frame{
		Username: v.Username, Playground: s.Playground, GuildID: v.guildID, Problem: refusal.text, Status: refusal.status, Page: page,
	})
	if err != nil {
		return fmt.Errorf("render the page %s: %w", name, err)
	}
	refusal.setHeaders(v.w)
	return v.send(refusal.status, "text/html; charset=utf-8", html.Bytes())
}
