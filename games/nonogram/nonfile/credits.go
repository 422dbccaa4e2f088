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

// maxCredit is the most characters in a title, an author or a licence.
const maxCredit = 1000

// Credits say what a puzzle is called, who made it, and how it may be used. Each is one line of any text.
type Credits struct {
	Catalogue string `json:"catalogue,omitempty"`
	Title     string `json:"title,omitempty"`
	By        string `json:"by,omitempty"`
	Copyright string `json:"copyright,omitempty"`
	Licence   string `json:"licence,omitempty"`
}

type credit struct {
	key  string
	text *string
}

func (c *Credits) byKey() []credit {
	return []credit{{"catalogue", &c.Catalogue}, {"title", &c.Title}, {"by", &c.By}, {"copyright", &c.Copyright}, {"license", &c.Licence}}
}

func isCredit(key string) bool {
	return slices.ContainsFunc(new(Credits).byKey(), func(c credit) bool { return c.key == key })
}

// Count counts the credits that are not empty.
func (c Credits) Count() (n int) {
	for _, credit := range c.byKey() {
		if *credit.text != "" {
			n++
		}
	}
	return n
}

// readCredits joins the values of a key that is given twice, as for two authors. Beside
// a value in quotes, one with none is taken for prose that begins with the key's word.
func readCredits(entries map[string]*entry) (c Credits, err error) {
	escape := regexp.MustCompile(`&#?\w+;`) // html would also find "&not" in "Q&notes"
	isBare := func(value string) bool { return unquote(value) == value }
	for _, credit := range c.byKey() {
		e := entries[credit.key]
		if e == nil {
			continue
		}
		values := slices.DeleteFunc(slices.Clone(e.values), isBare)
		if len(values) == 0 {
			values = e.values
		}
		for i, value := range values {
			values[i] = names.Line(escape.ReplaceAllStringFunc(unquote(value), html.UnescapeString))
		}
		values = slices.Compact(slices.DeleteFunc(values, func(value string) bool { return value == "" }))
		if *credit.text = strings.Join(values, "; "); utf8.RuneCountInString(*credit.text) > maxCredit {
			return c, textfile.Refuse(e.number, "“%s” is longer than the limit of %d characters", credit.key, maxCredit)
		}
	}
	return c, nil
}
