package quiztest

import (
	"errors"
	"fmt"
	"strings"
	"testing"
)

// maxSteps stops a program that would never end.
const maxSteps = 100_000

// Run runs a listing as a student reads it, and returns a line for each output. It fails where the program would:
// on an index out of range, a private attribute used outside its class, or a loop or a recursion without end.
//
// The pseudocode is that of school exams. Arrays count from 0, and a loop includes both of its ends.
//
//	X = [1, 2]              if X = 1 AND NOT Y then     method f(A, B)      class Tiger extends Pet
//	X[0] = X[1] div 2       else if X mod 2 ≠ 0 then      return A + B        private stripes
//	X.add(length(X))        else                        end method            constructor(N)
//	output "Hi " + N, X     end if                                              super(N)
//	                        loop I from 0 to 7          // a comment            this.stripes = 9
//	T = new Tiger("Tim")    loop while A ≤ B OR C                             end constructor
//	T.greet()               end loop                    super.greet()       end class
//
// Values are whole numbers, text, true and false, arrays and objects. An output puts a space between its values.
func Run(listing []string) (output []string, err error) {
	m := &machine{methods: map[string]*method{}, classes: map[string]*class{}, globals: map[string]value{}}
	defer func() {
		// A program's fault is a panic, so that Go's own checks of indexes and types serve for the pseudocode.
		if fault := recover(); fault != nil {
			output, err = m.output, errors.New(fmt.Sprint(fault))
		}
	}()
	m.run(parse(listing), &scope{variables: m.globals})
	return m.output, nil
}

// Output runs a listing, and joins what it prints with spaces. It ends the test if the program fails.
func Output(t *testing.T, listing []string) string {
	t.Helper()
	output, err := Run(listing)
	if err != nil {
		t.Fatalf("%v in:\n%s", err, strings.Join(listing, "\n"))
	}
	return strings.Join(output, " ")
}

// value is an int, a string, a bool, an *array or an *object.
type value any

type array struct{ items []value }

func (a *array) String() string {
	texts := make([]string, len(a.items))
	for i, item := range a.items {
		texts[i] = fmt.Sprint(item)
	}
	return "[" + strings.Join(texts, ", ") + "]"
}

type machine struct {
	methods map[string]*method
	classes map[string]*class
	globals map[string]value
	output  []string
	steps   int
}

// scope is one call. this and class are nil outside a class.
type scope struct {
	variables map[string]value
	this      *object
	class     *class
	result    value
}

// run runs a block, and reports whether it returned.
func (m *machine) run(block []statement, s *scope) (returned bool) {
	isSettled := false // a branch of the present if has run
	for _, st := range block {
		m.step()
		switch st.keyword {
		case "if", "else if", "else":
			isSettled = isSettled && st.keyword != "if"
			if !isSettled && m.eval(st.operands[0], s).(bool) {
				isSettled = true
				returned = m.run(st.body, s)
			}
		case "loop while":
			for !returned && m.eval(st.operands[0], s).(bool) {
				m.step()
				returned = m.run(st.body, s)
			}
		case "loop":
			last := m.eval(st.operands[1], s).(int)
			for i := m.eval(st.operands[0], s).(int); !returned && i <= last; i++ {
				s.variables[st.name] = i
				returned = m.run(st.body, s)
			}
		case "return":
			for _, operand := range st.operands {
				s.result = m.eval(operand, s)
			}
			returned = true
		default:
			m.runSimple(st, s)
		}
		if returned {
			return true
		}
	}
	return false
}

// runSimple runs a statement that cannot return.
func (m *machine) runSimple(st statement, s *scope) {
	switch st.keyword {
	case "method":
		m.methods[st.name] = &method{statement: st}
	case "class":
		m.defineClass(st)
	case "output":
		var texts []string
		for _, v := range m.evalAll(st.operands, s) {
			texts = append(texts, fmt.Sprint(v))
		}
		m.output = append(m.output, strings.Join(texts, " "))
	case "=":
		m.assign(st.operands[0], m.eval(st.operands[1], s), s)
	default:
		m.eval(st.operands[0], s)
	}
}

func (m *machine) step() {
	m.steps++
	if m.steps > maxSteps {
		panic("the program does not end")
	}
}
