package web

import (
	"html/template"
	"strings"

	"github.com/yuin/goldmark"
	"github.com/yuin/goldmark/parser"
	"github.com/yuin/goldmark/renderer/html"
	"github.com/yuin/goldmark/util"
)

// Markdown renders a text that Recess has written for Discord. It reads bold, italics, `code` and line breaks.
// Anything else, such as HTML or a link, stays text.
func Markdown(text string) (template.HTML, error) {
	inlineOnly := parser.NewParser(
		parser.WithBlockParsers(util.Prioritized(parser.NewParagraphParser(), 0)),
		parser.WithInlineParsers(
			util.Prioritized(parser.NewCodeSpanParser(), 0), util.Prioritized(parser.NewEmphasisParser(), 1)))
	converter := goldmark.New(goldmark.WithParser(inlineOnly), goldmark.WithRendererOptions(html.WithHardWraps()))
	var rendered strings.Builder
	err := converter.Convert([]byte(text), &rendered)
	// With no paragraphs of its own, the text can go inside any element.
	inline := strings.NewReplacer("</p>\n<p>", "<br><br>", "<p>", "", "</p>\n", "").Replace(rendered.String())
	return template.HTML(inline), err
}
