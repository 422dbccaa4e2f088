package script

import (
	"slices"
	"strings"

	"go.starlark.net/starlark"
	"go.starlark.net/syntax"
)

func compile(source string, isTraced bool) (*starlark.Program, error) {
	dialect := syntax.FileOptions{Set: true, While: true, Recursion: true, TopLevelControl: true, GlobalReassign: true}
	file, err := dialect.Parse("driver", source, 0)
	if err != nil {
		return nil, err
	}
	if err := checkIndentation(file, strings.Split(source, "\n")); err != nil {
		return nil, err
	}
	markReturns(file)
	syntax.Walk(file, markEndlessLoop)
	if isTraced {
		syntax.Walk(file, markRepeat)
	}
	return starlark.FileProgram(file, predeclared(nil).Has)
}

const mixedIndentation = "The indentation mixes tabs and spaces, so it is unclear which block this line is in. " +
	"Use spaces throughout."

// checkIndentation refuses, as Python does, a program whose blocks depend on the width of a tab.
// Starlark would take a tab for eight spaces, which is seldom what the editor showed.
func checkIndentation(file *syntax.File, lines []string) error {
	var starts []int
	syntax.Walk(file, func(node syntax.Node) bool {
		if statement, ok := node.(syntax.Stmt); ok {
			starts = append(starts, int(syntax.Start(statement).Line))
		}
		return true
	})
	slices.Sort(starts)
	for i := 1; i < len(starts); i++ {
		before, now := indentOf(lines[starts[i-1]-1]), indentOf(lines[starts[i]-1])
		if !strings.HasPrefix(before, now) && !strings.HasPrefix(now, before) {
			return wordedError{Fault{Line: starts[i], Cause: mixedIndentation}}
		}
	}
	return nil
}

func indentOf(line string) string { return line[:len(line)-len(strings.TrimLeft(line, " \t"))] }

// Starlark knows only the lines of the steps that can fail, and a constant cannot. So a limit would be blamed on the
// line before "while True: pass" or "[0] * 1000000000". The rest of this file gives such lines a step that can fail.

// returnMark is a name that no program can type.
const returnMark = "(return)"

// predeclared makes True a name that has to be looked up. It also has the function that markReturns calls.
func predeclared(noteReturn *starlark.Builtin) starlark.StringDict {
	return starlark.StringDict{"True": starlark.True, returnMark: noteReturn}
}

// markReturns passes each value that drive returns through a call, so that a wrong one has its line.
func markReturns(file *syntax.File) {
	for _, statement := range file.Stmts {
		drive, ok := statement.(*syntax.DefStmt)
		if !ok || drive.Name.Name != "drive" {
			continue
		}
		syntax.Walk(drive, func(node syntax.Node) bool {
			if r, ok := node.(*syntax.ReturnStmt); ok && r.Result != nil {
				mark := &syntax.Ident{Name: returnMark, NamePos: r.Return}
				r.Result = &syntax.CallExpr{Fn: mark, Args: []syntax.Expr{r.Result}, Lparen: r.Return}
			}
			_, isFunction := node.(*syntax.DefStmt)
			return node == drive || !isFunction
		})
	}
}

// markEndlessLoop turns "while 1" into "while True".
func markEndlessLoop(node syntax.Node) bool {
	if loop, ok := node.(*syntax.WhileStmt); ok {
		if one, ok := loop.Cond.(*syntax.Literal); ok && one.Raw == "1" {
			loop.Cond = &syntax.Ident{Name: "True", NamePos: one.TokenPos}
		}
	}
	return true
}

// markRepeat turns a * b into a * (b,)[0]. That adds steps, so it is only for a trace.
func markRepeat(node syntax.Node) bool {
	if product, ok := node.(*syntax.BinaryExpr); ok && product.Op == syntax.STAR {
		product.Y = &syntax.IndexExpr{
			X:      &syntax.TupleExpr{List: []syntax.Expr{product.Y}},
			Y:      &syntax.Literal{Token: syntax.INT, Value: int64(0)},
			Lbrack: product.OpPos,
		}
	}
	return true
}
