package lesson

import (
	"fmt"
	"go/ast"
	"go/parser"
	"go/token"
	"strings"

	"github.com/bwmarrin/discordgo"

	"recess/bot"
)

// The most lines that a quoted function may have, with its comment, and the most columns that an embed shows whole.
const (
	MaxLines   = 25
	MaxColumns = 56
)

// Code is a function of the game's rules, with a trace of one call.
type Code struct {
	// File is the path of a source file in the project, and Source is that file as it was compiled in.
	File, Source string
	// Function is the name of the function or the method to quote.
	Function string
	// Call says in a sentence or two which call is traced, in markdown.
	Call string
	// Trace shows the call step by step, for a fixed-width font. It comes from running the game's rules.
	Trace []string
}

// Cards shows the function, and under it the trace.
func (c Code) Cards() ([]*discordgo.MessageEmbed, error) {
	function, err := c.Quote()
	if err != nil {
		return nil, err
	}
	code := bot.Card("The code", "```go\n"+function+"\n```")
	code.Footer = &discordgo.MessageEmbedFooter{Text: "The Go that I run, from " + c.File}
	return []*discordgo.MessageEmbed{code, bot.Card("Step by step", c.Call+"\n"+bot.CodeBlock(c.Trace))}, nil
}

// Quote returns the function with its comment. Each tab becomes two spaces, so that more fits on a phone.
func (c Code) Quote() (string, error) {
	positions := token.NewFileSet()
	file, err := parser.ParseFile(positions, c.File, c.Source, parser.ParseComments|parser.SkipObjectResolution)
	if err != nil {
		return "", err
	}
	for _, declaration := range file.Decls {
		function, isFunction := declaration.(*ast.FuncDecl)
		if !isFunction || function.Name.Name != c.Function {
			continue
		}
		start := function.Pos()
		if function.Doc != nil {
			start = function.Doc.Pos()
		}
		text := c.Source[positions.Position(start).Offset:positions.Position(function.End()).Offset]
		return strings.NewReplacer("\t", "  ", "\r", "").Replace(text), nil // Git for Windows may add the \r
	}
	return "", fmt.Errorf("%s has no function %s", c.File, c.Function)
}
