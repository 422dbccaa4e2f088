package script

import (
	"fmt"
	"regexp"
	"strings"

	"recess/internal/words"
)

// hint gives a plain cause to an error that matches a pattern.
type hint struct{ pattern, cause string }

func firstMatch(hints []hint, text string) string {
	for _, h := range hints {
		if regexp.MustCompile(h.pattern).MatchString(text) {
			return h.cause
		}
	}
	return ""
}

// stringOrComment matches the parts of a line that are not code.
var stringOrComment = regexp.MustCompile(`"(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])*'|#.*`)

// explainSyntax words an error of the parser. Python that Starlark lacks shows best in the line itself.
func explainSyntax(message, line, source string) string {
	if strings.Contains("\n"+source, "\n```") {
		return "A code fence is ignored only if it goes round the whole program. Remove it, and any text outside it."
	}
	code := stringOrComment.ReplaceAllString(line, `""`)
	if cause := firstMatch(lineHints(), code); cause != "" {
		return cause
	}
	mixesTabsAndSpaces := strings.Contains(source, "\n\t") && strings.Contains(source, "\n ")
	if strings.Contains(message, "indent") && mixesTabsAndSpaces {
		return mixedIndentation
	}
	return firstMatch(syntaxHints(), message)
}

func lineHints() []hint {
	return []hint{
		{`[“”‘’„]`, "This line has curly quotes, which phones and word processors put in. " +
			"Retype them as straight quotes (`\"`), or turn off smart punctuation."},
		{`[−–—]`, "This line has a dash where a minus sign (`-`) belongs. Phones and word processors put those in."},
		{`^(import|from)\b`, "Starlark has no `import`. Everything that a driver can use is built in. " +
			"For a queue, use a list with `append` and `pop(0)`."},
		{`^(class\b|@)`, "Starlark has no `class` and no decorators. Keep data in a dict or a tuple."},
		{`^(try|except|finally|raise)\b`, "Starlark has no `try` or `raise`. Test with `if` first. " +
			"To stop with a message, call `fail(\"why\")`."},
		{`(?i)\b(f|rf|fr)""`, "Starlark has no f-strings. Write `print(\"x is\", x)` or `\"x is {}\".format(x)`."},
		{`^(global|nonlocal)\b`, "Starlark has no `global`. To keep a value between turns, use `car.memory`."},
		{`\bis\b`, "Starlark has no `is`. Write `== None` or `!= None`."},
		{`^del\b`, "Starlark has no `del`. Use `pop`."},
		{`^assert\b`, "Starlark has no `assert`. Test with `if`, and call `fail(\"why\")`."},
		{`^(with|async|await)\b|\byield\b`, "Starlark has no `with`, `yield` or `async`. Return a list instead."},
		{`[\w)\]]\s*\*\*`, "Starlark has no `**`. Write `x * x`, or write the number out."},
		{`^def\b.*(\w\s*:.*\)|->)`, "Starlark has no type hints. Write `" + driveLine + "`."},
		{`\{[^:{}]+\}`, "Starlark has no `{…}` for a set. Write `set([car])`."},
	}
}

func syntaxHints() []hint {
	return []hint{
		{`^got for,`, "Starlark has no generator expressions. Put square brackets round it: `min([… for …])`."},
		{`does not associate`, "Starlark can't chain comparisons. Write `a < b and b < c`."},
		{`^got (outdent|end of file), want '?[^i]`, "The program ends too soon. A bracket may be open, here or above."},
		{`indent|outdent`, "The indentation is wrong. A block's lines must line up, under a line that ends in `:`."},
		{`^got newline, want ':'`, "This line needs a `:` at its end."},
		{`^got '=', want ':'`, "To compare two values, write `==`. A single `=` assigns."},
		{`in string`, "A string here has no closing quote."},
		{`unexpected input character`, "This line has a character that is not part of Starlark. It may be invisible."},
		{``, "Starlark can't read this line. Look for a missing bracket, comma or colon, here or just above."},
	}
}

// OverMemory is the Cause of a lap that needs more than MaxMemory.
func OverMemory() string {
	return fmt.Sprintf("The program went over the limit of %d MiB of memory. Look for a list or a string that is "+
		"huge, or keeps growing. A search must skip the states that it has seen.", MaxMemory>>20)
}

// OverTime is the Cause of a lap that takes more than MaxTime.
func OverTime() string {
	return fmt.Sprintf("The program went over the limit of %.0f seconds for a lap. Look for a loop that never ends, "+
		"or for slow work in a loop: `in` is slow on a long list, and quick on a set.", MaxTime.Seconds())
}

// cancelled starts Starlark's message for a thread that has been stopped.
const cancelled = "Starlark computation cancelled: "

// explain words an error in a program that could be parsed.
func explain(message string) string {
	return firstMatch([]hint{
		{"^" + cancelled + tooManySteps, "The program went over the limit of " + words.Commas(MaxSteps) +
			" computing steps for a lap. Look for a loop that never ends, or a search that looks too far."},
		{"^" + cancelled + tooDeep, "The program went over the limit of " + words.Commas(MaxDepth) +
			" calls inside one another. A recursive function needs a case in which it stops."},
		{"^" + cancelled + tooManyPrints, fmt.Sprintf("The program went over the limit of %s printed lines, or %d KiB "+
			"of them, for a lap. Print less, or only on one turn.", words.Commas(MaxPrints), MaxPrintBytes>>10)},
		{`^fail:`, "The program called `fail`."},
		{`^cannot load`, "A driver can't `load` anything. Everything that it can use is built in."},
		{`^undefined: (sum|round|pow|divmod|map|filter|next|iter|isinstance|input|open|math|random|deque|heapq)\b`,
			"Starlark lacks that part of Python. A loop or a list can do the same job."},
		{`^undefined: (true|false|null|none)\b`, "`True`, `False` and `None` begin with a capital letter."},
		{`^undefined:`, "This line uses a name that is not defined. Check its spelling."},
		{`referenced before assignment`, "This line reads a variable that has no value yet. " +
			"To keep a value between turns, use `car.memory`."},
		{`^function drive (accepts|missing)`, "drive must take two arguments: `" + driveLine + "`."},
		{`^function |keyword argument|arguments, want|missing argument`, "This call has the wrong arguments."},
		{`^state has no`, "A state has `x`, `y`, `vx`, `vy`, `finished`, `moves` and `arrow`, and `car` has `memory`."},
		{`^track has no`, "The track has `width`, `height`, `surface(x, y)` and `steps_to_go(state)`."},
		{`^list has no \.(sort|reverse|copy|popleft)`, "Starlark's lists lack that method. " +
			"Use `sorted(items)`, `reversed(items)`, `list(items)` or `items.pop(0)`."},
		{`^NoneType|NoneType value`, "A value here is None. A function may have ended without a `return`."},
		{`has no \.\w+ field`, "A value here has no such field or method."},
		{`^can't assign to \.`, "A state can't be changed. Keep your own values in `car.memory`."},
		{`during iteration`, "Starlark can't change a list, dict or set while a `for` goes through it. " +
			"For a queue, use `while queue:` and `queue.pop(0)`."},
		{`out of range|is empty|empty (list|dict|set|sequence)`, "A list here is empty, or too short. " +
			"Note that a state with no safe move has no `moves`."},
		{`^key .* not in|missing key`, "A dict here has no such key. Test with `in` first, or use `get`."},
		{`by zero`, "This line divides by zero."},
		{`unhashable`, "A list or a dict can't be a key, or go in a set. Use a tuple or a state."},
		{`^unknown (binary|unary) op|not implemented|, want `, "A value here has the wrong type for this use."},
		{`non-function`, "This line calls something that is not a function. `moves` and `finished` take no `()`."},
		{`not iterable|values to unpack|in sequence assignment`, "A value here lacks the items that are expected."},
		{`^excessive repeat|too large`, OverMemory()},
		{``, "Starlark can't do what this line asks."},
	}, message)
}
