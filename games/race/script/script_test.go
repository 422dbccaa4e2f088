package script_test

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"golang.org/x/text/encoding/unicode"

	"recess/games/race"
	"recess/games/race/script"
	"recess/internal/textfile"
)

func courseOf(t testing.TB, trackName, vehicleName string, seed int64) race.Course {
	t.Helper()
	track, err := race.NewTrack(trackName, seed)
	if err != nil {
		t.Fatal(err)
	}
	vehicle, _ := race.VehicleNamed(vehicleName)
	return race.NewCourse(track, vehicle)
}

func driveOn(t testing.TB, course race.Course, source string) (lap script.Lap) {
	script.Drive(t.Context(), source, course, script.Options{Report: lap.Add})
	return lap
}

func drive(t testing.TB, source string) script.Lap {
	t.Helper()
	return driveOn(t, courseOf(t, "oval", "kart", 0), source)
}

// inDrive makes a program whose body starts at line 2.
func inDrive(body string) string {
	return "def drive(car, track):\n    " + strings.ReplaceAll(body, "\n", "\n    ") + "\n"
}

func TestWhatAProgramSees(t *testing.T) {
	t.Parallel()
	start := courseOf(t, "oval", "kart", 0).Start
	for _, test := range []struct{ expression, want string }{
		{"car", fmt.Sprintf("state(x=%d, y=%d, vx=0, vy=0)", start.X, start.Y)},
		{"car.finished, car.arrow, car.memory", "False None {}"},
		{"track.width, track.height", "36 24"},
		{"track.surface(car.x, car.y)", "line"},
		{"track.surface(x=car.x + 1, y=car.y)", "tarmac"},
		{"track.surface(-5, 1 << 40)", "wall"},
		{"[m.arrow for m in car.moves if m == car]", "[(0, 0)]"},
		{"len(set(car.moves + car.moves + [car])) == len(car.moves)", "True"},
		{"all([(m.vx, m.vy) == m.arrow and m.x == car.x + m.vx for m in car.moves])", "True"},
		{"sorted([(1, m) for m in car.moves])[0][1] == min(car.moves)", "True"},
		{"car.moves.pop() in car.moves, car == 1", "True False"},
		{"track.steps_to_go(car) - min([track.steps_to_go(state=m) for m in car.moves])", "1"},
	} {
		lap := drive(t, inDrive("print("+test.expression+")"))
		if len(lap.Prints) == 0 || lap.Prints[0] != (script.Print{Turn: 1, Text: test.want}) {
			t.Errorf("%s: got %v and %+v, want %s", test.expression, lap.Prints, lap.Fault, test.want)
		}
	}
}

func TestDriveIsNotCalledWhenNoMoveIsSafeOrAfterACrash(t *testing.T) {
	t.Parallel()
	course := courseOf(t, "oval", "kart", 0)
	lap := driveOn(t, course, strings.Replace(script.Starter, "    best =", "    print(len(car.moves))\n    best =", 1))
	car := course.Replay(lap.Arrows)
	var want, got []int
	for turn := 1; turn <= car.Turns(); turn++ {
		isLost := func(c race.Crash) bool { return c.Turn <= turn && turn <= c.Turn+race.MissedTurns }
		if !slices.ContainsFunc(car.Crashes, isLost) {
			want = append(want, turn)
		}
	}
	for _, p := range lap.Prints {
		got = append(got, p.Turn)
	}
	if len(car.Crashes) == 0 || !car.Finished() || !slices.Equal(got, want) {
		t.Errorf("with the crashes %v, drive was called on the turns %v, want %v", car.Crashes, got, want)
	}
}

func TestMemoryAndGlobalsLastForOneLap(t *testing.T) {
	t.Parallel()
	source := "calls = []\nprint('top')\n" + inDrive(`calls.append(1)
car.memory['n'] = car.memory.get('n', 0) + 1
print(len(calls), car.memory['n'])
return [0, 0]`)
	first, second := drive(t, source), drive(t, source)
	if first.Prints[0].Turn != 0 || first.Prints[race.TurnLimit].Text != "100 100" {
		t.Errorf("got %v", first.Prints)
	}
	if diff := cmp.Diff(first, second); diff != "" {
		t.Error(diff)
	}
}

func TestASearchOfEveryStateComesToAnEnd(t *testing.T) {
	t.Parallel()
	lap := drive(t, inDrive(`seen, todo = set([car]), [car]
while todo:
    for move in todo.pop().moves:
        if move not in seen:
            seen.add(move)
            todo.append(move)
fail(len([s for s in seen if s.finished and track.steps_to_go(s) == 0]) > 0)`))
	if lap.Fault.Detail != "fail: True" {
		t.Errorf("got %+v", lap.Fault)
	}
}

func TestAMistakeHasItsLineAndAPlainCause(t *testing.T) {
	t.Parallel()
	for _, test := range []struct {
		source string
		line   int
		cause  string
	}{
		{"import math\n" + script.Starter, 1, "no `import`"},
		{"\nfrom collections import deque\n", 2, "no `import`"},
		{"class Node:\n    pass\n", 1, "no `class`"},
		{"load('os', 'system')\n", 1, "can't `load`"},
		{"def Drive(car, track):\n    pass\n", 0, "no function called drive"},
		{"def drive(car):\n    pass\n", 1, "two arguments"},
		{"def drive(car: State, track) -> tuple:\n    pass\n", 1, "no type hints"},
		{"def drive(car, track)\n    pass\n", 1, "needs a `:`"},
		{"def drive(car, track):\nreturn (0, 0)\n", 2, "indentation is wrong"},
		{"  def drive(car, track):\n    pass\n", 1, "indentation is wrong"},
		{"def drive(car, track):\n", 1, "indentation is wrong"},
		{"def drive(car, track):\n    if car.x:\n\treturn (0, 0)\n", 3, "mixes tabs and spaces"},
		{"def drive(car, track):\n    x = 1\n\treturn (0, 0)\n", 3, "mixes tabs and spaces"},
		{"Here it is:\n```python\n" + script.Starter + "```\n", 1, "code fence"},
		{inDrive("print(f'{car.x}')"), 2, "no f-strings"},
		{inDrive("try:\n    pass"), 2, "no `try`"},
		{inDrive("print(“hi”)"), 2, "curly quotes"},
		{inDrive("print('hi’)"), 2, "curly quotes"},
		{inDrive("return (−1, 0)"), 2, "minus sign"},
		{inDrive("x\u200b = 1"), 2, "invisible"},
		{inDrive("if car is None: pass"), 2, "no `is`"},
		{inDrive("print('this is import' 1)"), 2, "missing bracket, comma"},
		{inDrive("x = car.vx ** 2"), 2, "no `**`"},
		{inDrive("seen = {car}"), 2, "set([car])"},
		{inDrive("global best"), 2, "no `global`"},
		{inDrive("x = min(m.x for m in car.moves)"), 2, "generator"},
		{inDrive("x = 0 < car.x < 9"), 2, "chain"},
		{inDrive("if car.x = 1: pass"), 2, "`==`"},
		{inDrive("x = 1\nif x\n    pass"), 3, "needs a `:`"},
		{inDrive("x = 1 +\nreturn x"), 2, "can't read this line"},
		{inDrive("print('hi)"), 2, "closing quote"},
		{inDrive("return (0, 0"), 2, "bracket may be open"},
		{inDrive("return sum([1])"), 2, "lacks that part"},
		{inDrive("return bset"), 2, "not defined"},
		{inDrive("return car.speed"), 2, "A state has"},
		{inDrive("return track.steps(car)"), 2, "The track has"},
		{inDrive("return track.steps_to_go((1, 2))"), 2, "wrong type"},
		{inDrive("return car.moves()"), 2, "not a function"},
		{inDrive("car.x = 1"), 2, "can't be changed"},
		{inDrive("car.memory.turn = 1"), 2, `car.memory["turn"] = 1`},
		{inDrive("x = min(car.moves\nfor m in x:\n    pass"), 3, "bracket is still open"},
		{inDrive("x = min(car.moves\nreturn x"), 3, "bracket is still open"},
		{inDrive("return min(m.arrow for m in car.moves)"), 2, "generator"},
		{inDrive("print('the car's speed is', car.vx)"), 2, "apostrophe"},
		{inDrive("print('it is)"), 2, "closing quote"},
		{inDrive("x = car is not None"), 2, "no `is`"},
		{inDrive("x = math.inf"), 2, `float("inf")`},
		{inDrive("assert(car)"), 2, "no `assert`"},
		{inDrive("from = 1"), 2, "reserved"},
		{inDrive("def f(s, key=lambda m: m.x)\n    pass"), 2, "needs a `:`"},
		{inDrive("best: int = 3"), 2, "no type hints"},
		{inDrive("a = b = 0"), 2, "one name at a time"},
		{inDrive("a = 1_000"), 2, "`_`"},
		{inDrive("if car.x && car.y: pass"), 2, "as words"},
		{inDrive("if car.x: pass\nelse if car.y: pass"), 3, "`elif`"},
		{inDrive("for m in []: pass\nelse: pass"), 3, "for a loop"},
		{inDrive("i++"), 2, "+= 1"},
		{inDrive("print('%.2f' % 1)"), 2, "no widths"},
		{inDrive("print('{:.2f}'.format(1))"), 2, "no widths"},
		{inDrive("print(car[0])"), 2, "A state has"},
		{script.Starter + "return 1\n", 9, "outside any function"},
		{script.Starter + "if __name__ == '__main__':\n    pass\n", 9, "no main part"},
		{inDrive("def f(): return 1\nif car.vx < f():\n    return 1, 0\nreturn f()"), 5, "an arrow `(ax, ay)`"},
		{inDrive("car.moves.sort()"), 2, "sorted(items)"},
		{inDrive("return car.moves[99]"), 2, "too short"},
		{inDrive("return min([])"), 2, "is empty"},
		{inDrive("return car.memory['best']"), 2, "no such key"},
		{inDrive("return 1 // car.vx"), 2, "by zero"},
		{inDrive("return 'x' + car.x"), 2, "wrong type"},
		{inDrive("car.memory[[1]] = 1"), 2, "can't be a key"},
		{inDrive("best = None\nreturn best.arrow"), 3, "is None"},
		{inDrive("q = [car]\nfor s in q:\n    q.append(s)"), 4, "while queue"},
		{inDrive("fail('why')"), 2, "called `fail`"},
		{inDrive("big = [0] * (1 << 30)"), 2, "256 MiB"},
		{inDrive("big = [0] * 10000000000"), 2, "256 MiB"},
		{inDrive("pass"), 1, "reaches a `return`"},
		{inDrive("return car.moves[0]"), 2, "return its `.arrow`"},
		{inDrive("return (2, 0)"), 2, "each from -1 to 1"},
		{inDrive("return (1.0, 0)"), 2, "whole numbers"},
		{inDrive("return (1 << 64, 0)"), 2, "each from -1 to 1"},
		{inDrive("return 'up'"), 2, "an arrow `(ax, ay)`"},
	} {
		fault := drive(t, test.source).Fault
		if fault == nil || fault.Line != test.line || !strings.Contains(fault.Cause, test.cause) {
			t.Errorf("%q: got %#v, want line %d and %q", test.source, fault, test.line, test.cause)
			continue
		}
		if want := strings.Split("\n"+test.source, "\n")[test.line]; fault.Text != strings.TrimSpace(want) {
			t.Errorf("%q: got the text %q, want %q", test.source, fault.Text, want)
		}
	}
}

func TestAFaultHasItsTurnAndTheInnermostLine(t *testing.T) {
	t.Parallel()
	lap := drive(t, "def check(v):\n    return 1 // (v - 2)\n"+inDrive("sorted([car.vx], key=check)\nreturn (1, 0)"))
	if got := lap.Fault.Place(); got != "Line 2, on turn 3" || len(lap.Arrows) != 2 {
		t.Errorf("got %s after %v", got, lap.Arrows)
	}
}

func TestAFileAsEditorsSaveItDrivesTheSameLap(t *testing.T) {
	t.Parallel()
	utf16, err := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(script.Starter)
	if err != nil {
		t.Fatal(err)
	}
	want := drive(t, script.Starter)
	for name, file := range map[string]string{
		"CRLF":                  strings.ReplaceAll(script.Starter, "\n", "\r\n"),
		"CR":                    strings.ReplaceAll(script.Starter, "\n", "\r"),
		"tabs":                  strings.ReplaceAll(script.Starter, "    ", "\t"),
		"no-break spaces":       strings.ReplaceAll(script.Starter, "  ", " \u00a0"),
		"byte order mark":       "\ufeff" + script.Starter,
		"UTF-16":                utf16,
		"Latin-1 comment":       "# Zo\xeb\n" + script.Starter,
		"curly quotes, in text": "# it’s “mine”\n" + script.Starter,
		"no last line feed":     strings.TrimSpace(script.Starter),
		"fence":                 "```\n" + script.Starter + "```",
		"fence with a language": "\ufeff\r\n```python\r\n" + script.Starter + "```\r\n\r\n",
		"fence as in Discord":   "```py\n" + strings.TrimSpace(script.Starter) + "```",
		"fence on the code":     "```" + script.Starter + "```",
	} {
		source, err := script.Clean([]byte(file))
		if err != nil {
			t.Errorf("%s: %v", name, err)
		} else if diff := cmp.Diff(want, drive(t, source)); diff != "" {
			t.Errorf("%s: %s", name, diff)
		}
	}
}

func TestWhatIsNoProgramIsRefused(t *testing.T) {
	t.Parallel()
	for file, want := range map[string]string{
		" \n":                                  "empty",
		"```python\n```":                       "empty",
		"PK\x03\x04\x00":                       "not a text file",
		`{\rtf1\ansi def drive}`:               "rich text",
		strings.Repeat("#", script.MaxBytes+1): "32 KiB",
	} {
		_, err := script.Clean([]byte(file))
		if refused, ok := errors.AsType[*textfile.Error](err); !ok || !strings.Contains(refused.Reason, want) {
			t.Errorf("%.20q: got %v, want %s", file, err, want)
		}
	}
}
