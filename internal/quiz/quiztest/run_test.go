package quiztest

import (
	"strings"
	"testing"

	"recess/internal/quiz"
)

const animals = `
class Pet
  private name
  constructor(N)
    this.name = N
  end constructor
  method greet()
    return this.sound() + this.name
  end method
end class
class Tiger extends Pet
  constructor(N)
    super(N + "!")
  end constructor
  method sound()
    return "Grr "
  end method
  method greet()
    return super.greet() + 1
  end method
  method peek()
    return this.name
  end method
end class
T = new Tiger("Tim")
`

func TestRunPrintsWhatAReaderExpects(t *testing.T) {
	for program, want := range map[string]string{
		"output 7 div 2, 7 mod 2, 1 + 2 × 3, -4 // a comment":                             "3 1 7 -4",
		"G = [[1, 2], [3]]\nG[1].add(4)\nG[0][1] = 9\noutput G, length(G), G[1] = [3, 4]": "[[1, 9], [3, 4]] 2 true",
		"N = 9\nloop while N ≥ 2 AND NOT (N = 0)\nN = N div 2\noutput N\nend loop":        "4 2 1",
		"loop I from 1 to 3\nif I = 1 then\noutput 10\nelse if I ≤ 2 then\noutput 20\nelse\noutput 30\nend if\n" +
			"if I ≠ 2 OR false then\noutput I\nend if\nend loop": "10 1 20 30 3",
		"method f(N)\nloop I from 0 to 5\nif N = 0 then\nreturn 1\nend if\nreturn N * f(N - 1)\nend loop\n" +
			"end method\noutput f(5)": "120",
		animals + "output T.greet()": "Grr Tim!1",
	} {
		if got := Output(t, strings.Split(program, "\n")); got != want {
			t.Errorf("got %q, want %q, from:\n%s", got, want, program)
		}
	}
}

func TestRunFailsWhereTheProgramWould(t *testing.T) {
	for program, want := range map[string]string{
		"X = [1]\noutput X[1]":                    "out of range",
		"output Y":                                "Y has no value",
		"loop while true\nend loop":               "does not end",
		"method f()\nreturn f()\nend method\nf()": "does not end",
		"if true then\nend loop":                  "end if is missing",
		animals + "output T.name":                 "name is private",
		animals + "output T.peek()":               "name is private",
	} {
		_, err := Run(strings.Split(program, "\n"))
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q, from:\n%s", err, want, program)
		}
	}
}

func TestGuessingFindsAnAnswerThatStandsOut(t *testing.T) {
	options := []quiz.Option{{Text: "3 ms"}, {Text: "1,200 ms"}, {Text: "7 ms"}, {Text: "9 ms"}}
	questions := []quiz.Question{{Options: options, Answer: 1}}
	var caught []string
	for _, guess := range guesses() {
		if guess.score(questions) > guess.allowed(questions) {
			caught = append(caught, guess.name)
		}
	}
	const want = "the longest option, option B, the 4th smallest number"
	if got := strings.Join(caught, ", "); got != want {
		t.Errorf("caught %q, want %q", got, want)
	}
}
