package nonfile

import (
	"html"
	"regexp"
	"slices"
	"strings"
	"unicode/utf8"

	"recess/internal/names"
	"recess/internal/textfile"
)

// maxCreditLength is the most characters in a title, an author or a licence.
const maxCreditLength = 1000

// Credits say what a puzzle is called, who made it, and how it may be used. Each field is one line of any text.
type Credits struct {
	Catalogue string `json:"catalogue,omitempty"`
	Title     string `json:"title,omitempty"`
	By        string `json:"by,omitempty"`
	Copyright string `json:"copyright,omitempty"`
	Licence   string `json:"licence,omitempty"`
}

// creditField ties a key of the file to a field of Credits.
type creditField struct {
	key  string
	text *string
}

func (c *Credits) fields() []creditField {
	return []creditField{
		{"catalogue", &c.Catalogue},
		{"title", &c.Title},
		{"by", &c.By},
		{"copyright", &c.Copyright},
		{"license", &c.Licence},
	}
}

func isCredit(key string) bool {
	return slices.ContainsFunc(new(Credits).fields(), func(field creditField) bool { return field.key == key })
}

// Count counts the credits that are not empty.
func (c Credits) Count() int {
	n := 0
	for _, field := range c.fields() {
		if *field.text != "" {
			n++
		}
	}
	return n
}

func readCredits(entries map[string]*entry) (Credits, error) {
	var credits Credits
	for _, field := range credits.fields() {
		e := entries[field.key]
		if e == nil {
			continue
		}
		text := joinCreditValues(e.values)
		if utf8.RuneCountInString(text) > maxCreditLength {
			return Credits{}, textfile.Refuse(e.number,
				"“%s” is longer than the limit of %d characters", field.key, maxCreditLength)
		}
		if textfile.HasLostCharacter(text) {
			return Credits{}, textfile.Refuse(e.number,
				"“%s” has a character that was lost when the file was saved. Type it again, and save as UTF-8",
				field.key)
		}
		*field.text = text
	}
	return credits, nil
}

// htmlEscape matches only an escape with its semicolon. The html package would also find "&not" in "Q&notes".
var htmlEscape = regexp.MustCompile(`&#?\w+;`)

// joinCreditValues joins the values of a key that may be repeated, as for two authors. If some
// values are in quotes, the others are taken for prose that begins with the key, as in "By the way".
func joinCreditValues(values []string) string {
	quoted := slices.DeleteFunc(slices.Clone(values), func(value string) bool { return unquote(value) == value })
	if len(quoted) > 0 {
		values = quoted
	}
	var texts []string
	for _, value := range values {
		text := names.OneLine(htmlEscape.ReplaceAllStringFunc(unquote(value), html.UnescapeString))
		if text != "" {
			texts = append(texts, text)
		}
	}
	return strings.Join(slices.Compact(texts), "; ")
}
