package quiztest

import (
	"go/ast"
	"go/parser"
	"slices"
	"strings"
	"text/scanner"
	"unicode"
)

// statement is one line of pseudocode, with the block that it opens.
type statement struct {
	keyword string
	// name is a loop's variable, or what a method, a class or a private line declares.
	name string
	// names are a method's parameters, or the class that a class extends.
	names    []string
	operands []ast.Expr
	body     []statement
}

func parse(listing []string) []statement {
	var lines [][]string
	for _, line := range listing {
		if tokens := tokenize(line); len(tokens) > 0 {
			lines = append(lines, tokens)
		}
	}
	block, rest := parseBlock(lines)
	if len(rest) > 0 {
		panic("nothing opens " + strings.Join(rest[0], " "))
	}
	return block
}

func tokenize(line string) (tokens []string) {
	var s scanner.Scanner
	s.Init(strings.NewReader(line))
	s.Mode = scanner.ScanIdents | scanner.ScanInts | scanner.ScanStrings | scanner.ScanComments | scanner.SkipComments
	for s.Scan() != scanner.EOF {
		tokens = append(tokens, s.TokenText())
	}
	return tokens
}

// parseBlock reads statements up to an else or an end, and returns the lines from there on.
func parseBlock(lines [][]string) (block []statement, rest [][]string) {
	for len(lines) > 0 && lines[0][0] != "end" && lines[0][0] != "else" {
		opener := lines[0][0]
		st := parseLine(lines[0])
		lines = lines[1:]
		if slices.Contains([]string{"if", "loop", "method", "constructor", "class"}, opener) {
			st.body, lines = parseBlock(lines)
			for opener == "if" && len(lines) > 0 && lines[0][0] == "else" {
				block = append(block, st)
				st = parseLine(lines[0])
				st.body, lines = parseBlock(lines[1:])
			}
			if len(lines) == 0 || !slices.Equal(lines[0], []string{"end", opener}) {
				panic("an end " + opener + " is missing")
			}
			lines = lines[1:]
		}
		block = append(block, st)
	}
	return block, lines
}

func parseLine(tokens []string) statement {
	keyword, rest := tokens[0], tokens[1:]
	isPunctuation := func(token string) bool { return !isWord(token) || token == "extends" }
	switch {
	case keyword == "if":
		return statement{keyword: keyword, operands: parseList(rest[:slices.Index(rest, "then")])}
	case keyword == "else" && len(rest) == 0:
		return statement{keyword: keyword, operands: parseList([]string{"true"})}
	case keyword == "else":
		return statement{keyword: "else if", operands: parseLine(rest).operands}
	case keyword == "loop" && rest[0] == "while":
		return statement{keyword: "loop while", operands: parseList(rest[1:])}
	case keyword == "loop":
		from, to := slices.Index(rest, "from"), slices.Index(rest, "to")
		ends := append(parseList(rest[from+1:to]), parseList(rest[to+1:])...)
		return statement{keyword: keyword, name: rest[0], operands: ends}
	case keyword == "constructor":
		return statement{keyword: "method", name: keyword, names: slices.DeleteFunc(rest, isPunctuation)}
	case keyword == "method", keyword == "class", keyword == "private", keyword == "public":
		return statement{keyword: keyword, name: rest[0], names: slices.DeleteFunc(rest[1:], isPunctuation)}
	case keyword == "return", keyword == "output":
		return statement{keyword: keyword, operands: parseList(rest)}
	}
	if equals := slices.Index(tokens, "="); equals >= 0 {
		return statement{keyword: "=", operands: append(parseList(tokens[:equals]), parseList(tokens[equals+1:])...)}
	}
	return statement{keyword: "call", operands: parseList(tokens)}
}

// parseList reads expressions that are separated by commas. It rewrites them as Go, for Go's parser to read.
func parseList(tokens []string) []ast.Expr {
	spellings := map[string]string{
		"=": "==", "≠": "!=", "≤": "<=", "≥": ">=", "×": "*", "div": "/", "mod": "%",
		"AND": "&&", "OR": "||", "NOT": "!", "new": " ", "/": "no decimals",
	}
	var source, closers []string
	for _, token := range tokens {
		if spelling, differs := spellings[token]; differs {
			token = spelling
		}
		switch {
		case token == "[" && len(source) > 0 && endsOperand(source[len(source)-1]):
			closers = append(closers, "]")
		case token == "[":
			token, closers = "array(", append(closers, ")")
		case token == "]":
			token, closers = closers[len(closers)-1], closers[:len(closers)-1]
		}
		source = append(source, token)
	}
	list, err := parser.ParseExpr("list(" + strings.Join(source, " ") + ")")
	if err != nil {
		panic("cannot read " + strings.Join(tokens, " "))
	}
	return list.(*ast.CallExpr).Args
}

func isWord(token string) bool { return unicode.IsLetter([]rune(token)[0]) }

func endsOperand(token string) bool {
	return token == "]" || token == ")" || isWord(token) && token != "array("
}
