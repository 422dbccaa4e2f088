package web

import (
	"bytes"
	"encoding/json"
	"fmt"
	"html/template"
	"io/fs"
	"net/http"
	"path"
	"strings"

	"recess/internal/words"
)

// templates are the parsed templates of one game, or of the website itself.
type templates struct {
	// parts has the layout, and everything else in the website's and the game's pages/parts.
	parts *template.Template
	// pages has a copy of parts for each page, with the page's own file added.
	pages map[string]*template.Template
}

func parseTemplates(own fs.FS, ownFuncs template.FuncMap) (*templates, error) {
	const partsPattern = "pages/parts/*.html"
	funcs := template.FuncMap{
		"count": words.Count, "capitalised": words.Capitalised, "json": jsonText, "markdown": Markdown,
	}
	parts, err := template.New("layout.html").Funcs(funcs).Funcs(ownFuncs).ParseFS(files, partsPattern)
	if err != nil {
		return nil, err
	}
	ownParts, err := fs.Glob(own, partsPattern)
	if err != nil {
		return nil, err
	}
	for _, file := range ownParts {
		if _, err := parts.ParseFS(own, file); err != nil {
			return nil, err
		}
	}
	pages, err := parsePages(own, parts)
	if err != nil {
		return nil, err
	}
	return &templates{parts: parts, pages: pages}, nil
}

func parsePages(own fs.FS, parts *template.Template) (map[string]*template.Template, error) {
	pageFiles, err := fs.Glob(own, "pages/*.html")
	if err != nil {
		return nil, err
	}
	pages := map[string]*template.Template{}
	for _, file := range pageFiles {
		page, err := parts.Clone()
		if err != nil {
			return nil, err
		}
		if _, err := page.ParseFS(own, file); err != nil {
			return nil, err
		}
		pages[strings.TrimSuffix(path.Base(file), ".html")] = page
	}
	return pages, nil
}

func jsonText(value any) (string, error) {
	text, err := json.Marshal(value)
	return string(text), err
}

// layoutData is what every page's template is given.
type layoutData struct {
	Username, Playground string
	GuildID              string
	// Problem is why the visitor's request was refused, or empty.
	Problem string
	Status  int
	// ReturnTo is set in the answer to a form, whose own address cannot be opened again. It is the form's page.
	ReturnTo string
	// Page is the data that the handler passed to Render.
	Page any
}

// Render answers with one of the game's pages, inside the layout. The template reads data as .Page.
func (v *Visit) Render(name string, data any) error {
	return v.render(v.templates, name, data, success())
}

// RenderRefused shows a form again, under the reason why it was refused.
// If err is not a refusal, RenderRefused writes nothing and returns err.
func (v *Visit) RenderRefused(err error, name string, data any) error {
	refused, isRefusal := v.site.refusalFor(err)
	if !isRefusal {
		return err
	}
	return v.render(v.templates, name, data, refused)
}

// Fragment renders a template from the game's pages/parts, without the layout.
func (v *Visit) Fragment(name string, data any) (template.HTML, error) {
	var html strings.Builder
	if err := v.templates.parts.ExecuteTemplate(&html, name, data); err != nil {
		return "", fmt.Errorf("render %s: %w", name, err)
	}
	return template.HTML(html.String()), nil
}

func (v *Visit) render(from *templates, name string, data any, outcome refusalError) error {
	page, exists := from.pages[name]
	if !exists {
		return fmt.Errorf("there is no file pages/%s.html", name)
	}
	layout := layoutData{
		Username:   v.Username,
		Playground: v.site.Playground,
		GuildID:    v.GuildID,
		Problem:    outcome.text,
		Status:     outcome.status,
		Page:       data,
	}
	if v.r.Method == http.MethodPost {
		layout.ReturnTo = v.returnAddress()
	}
	var html bytes.Buffer // so that a failure halfway sends no half page
	if err := page.Execute(&html, layout); err != nil {
		return fmt.Errorf("render the page %s: %w", name, err)
	}
	outcome.setHeaders(v.w)
	return v.send(outcome.status, "text/html; charset=utf-8", html.Bytes())
}
