package quiztest

import (
	"fmt"
	"go/ast"
	"go/token"
	"strconv"
	"strings"
)

func (m *machine) eval(expression ast.Expr, s *scope) value {
	switch e := expression.(type) {
	case *ast.BasicLit:
		if n, err := strconv.Atoi(e.Value); err == nil {
			return n
		}
		return strings.Trim(e.Value, `"`)
	case *ast.Ident:
		return m.lookUp(e.Name, s)
	case *ast.ParenExpr:
		return m.eval(e.X, s)
	case *ast.UnaryExpr:
		if e.Op == token.NOT {
			return !m.eval(e.X, s).(bool)
		}
		return arithmetic(0, e.Op, m.eval(e.X, s).(int))
	case *ast.BinaryExpr:
		return m.evalBinary(e, s)
	case *ast.IndexExpr:
		return m.eval(e.X, s).(*array).items[m.eval(e.Index, s).(int)]
	case *ast.SelectorExpr:
		return m.eval(e.X, s).(*object).get(e.Sel.Name, s)
	case *ast.CallExpr:
		return m.evalCall(e, s)
	}
	panic(fmt.Sprintf("cannot work out a %T", expression))
}

func (m *machine) evalAll(expressions []ast.Expr, s *scope) (values []value) {
	for _, expression := range expressions {
		values = append(values, m.eval(expression, s))
	}
	return values
}

func (m *machine) lookUp(name string, s *scope) value {
	switch {
	case name == "true", name == "false":
		return name == "true"
	case name == "this":
		return s.this
	case s.variables[name] != nil:
		return s.variables[name]
	case m.globals[name] != nil:
		return m.globals[name]
	}
	panic(name + " has no value")
}

func (m *machine) assign(target ast.Expr, v value, s *scope) {
	switch e := target.(type) {
	case *ast.IndexExpr:
		m.eval(e.X, s).(*array).items[m.eval(e.Index, s).(int)] = v
	case *ast.SelectorExpr:
		m.eval(e.X, s).(*object).set(e.Sel.Name, v, s)
	default:
		s.variables[target.(*ast.Ident).Name] = v
	}
}

func (m *machine) evalBinary(e *ast.BinaryExpr, s *scope) value {
	left := m.eval(e.X, s)
	if e.Op == token.LAND {
		return left.(bool) && m.eval(e.Y, s).(bool)
	}
	if e.Op == token.LOR {
		return left.(bool) || m.eval(e.Y, s).(bool)
	}
	right := m.eval(e.Y, s)
	if e.Op == token.EQL || e.Op == token.NEQ {
		return (fmt.Sprint(left) == fmt.Sprint(right)) == (e.Op == token.EQL) // arrays are equal by their items
	}
	_, leftIsText := left.(string)
	_, rightIsText := right.(string)
	if e.Op == token.ADD && (leftIsText || rightIsText) {
		return fmt.Sprint(left) + fmt.Sprint(right)
	}
	return arithmetic(left.(int), e.Op, right.(int))
}

func arithmetic(a int, op token.Token, b int) value {
	switch op {
	case token.ADD:
		return a + b
	case token.SUB:
		return a - b
	case token.MUL:
		return a * b
	case token.QUO:
		return a / b
	case token.REM:
		return a % b
	case token.LSS:
		return a < b
	case token.LEQ:
		return a <= b
	case token.GTR:
		return a > b
	case token.GEQ:
		return a >= b
	}
	panic("there is no operator " + op.String())
}

func (m *machine) evalCall(e *ast.CallExpr, s *scope) value {
	args := m.evalAll(e.Args, s)
	if selector, hasReceiver := e.Fun.(*ast.SelectorExpr); hasReceiver {
		return m.callOn(selector.X, selector.Sel.Name, args, s)
	}
	switch name := e.Fun.(*ast.Ident).Name; {
	case name == "array":
		return &array{items: args}
	case name == "length":
		return len(args[0].(*array).items)
	case name == "super":
		return m.call(s.class.parent.method("constructor"), s.this, args)
	case m.classes[name] != nil:
		made := &object{class: m.classes[name], attributes: map[string]value{}}
		m.call(made.class.method("constructor"), made, args)
		return made
	case m.methods[name] != nil:
		return m.call(m.methods[name], nil, args)
	default:
		panic("there is no method " + name)
	}
}

// callOn calls a method of super, of an array or of an object.
func (m *machine) callOn(receiver ast.Expr, name string, args []value, s *scope) value {
	if word, isWord := receiver.(*ast.Ident); isWord && word.Name == "super" {
		return m.call(s.class.parent.method(name), s.this, args)
	}
	target := m.eval(receiver, s)
	if list, isArray := target.(*array); isArray && name == "add" {
		list.items = append(list.items, args[0])
		return nil
	}
	this := target.(*object)
	return m.call(this.class.method(name), this, args)
}

func (m *machine) call(callee *method, this *object, args []value) value {
	if len(args) != len(callee.names) {
		panic(fmt.Sprintf("%s takes %d arguments", callee.name, len(callee.names)))
	}
	inner := &scope{variables: map[string]value{}, this: this, class: callee.class}
	for i, parameter := range callee.names {
		inner.variables[parameter] = args[i]
	}
	m.run(callee.body, inner)
	return inner.result
}
