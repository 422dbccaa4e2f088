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
	// Inside brackets, the parser reads on past the end of a line, and stops at the next statement's first word.
	statementInBrackets := regexp.MustCompile(`^got (for|while|return|def|elif|else), want '[,)\]}]'`)
	unexpected := statementInBrackets.FindStringSubmatch(message)
	isInOpenBracket := unexpected != nil && strings.HasPrefix(code, unexpected[1]+" ")
	mixesTabsAndSpaces := strings.Contains(source, "\n\t") && strings.Contains(source, "\n ")
	switch cause := firstMatch(lineHints(), code); {
	case cause != "":
		return cause
	case isInOpenBracket:
		return "A bracket is still open, on a line above this one."
	case strings.Contains(message, "indent") && mixesTabsAndSpaces:
		return mixedIndentation
	}
	return firstMatch(syntaxHints(), message)
}

func lineHints() []hint {
	return []hint{
		{`[“”‘’„]`, "This line has curly quotes, which phones and word processors put in. " +
			"Retype them as straight quotes (`\"`), or turn off smart punctuation."},
		{`[−–—]`, "This line has a dash where a minus sign (`-`) belongs. Phones and word processors put those in."},
		{`^(as|class|from|global|import|is|load|with)\s*=[^=]`, "That name is reserved in Starlark. Pick another."},
		{`^(import|from)\b`, "Starlark has no `import`. Everything that a driver can use is built in. " +
			"For a queue, use a list with `append` and `pop(0)`."},
		{`^(class\b|@)`, "Starlark has no `class` and no decorators. Keep data in a dict or a tuple."},
		{`^(try|except|finally|raise)\b`, "Starlark has no `try` or `raise`. Test with `if` first. " +
			"To stop with a message, call `fail(\"why\")`."},
		{`(?i)\b(f|rf|fr)""`, "Starlark has no f-strings. Write `print(\"x is\", x)` or `\"x is {}\".format(x)`."},
		{`""[a-z].*'`, "An apostrophe has ended this string early. Put double quotes round the string."},
		{`^(global|nonlocal)\b`, "Starlark has no `global`. To keep a value between turns, use `car.memory`."},
		{`^del\b`, "Starlark has no `del`. Use `pop`."},
		{`^assert\b`, noAssert},
		{`^(with|async|await|yield)\b`, "Starlark has no `with`, `yield` or `async`. Return a list instead."},
		{`[\w)\]]\s*\*\*`, "Starlark has no `**`. Write `x * x`, or write the number out."},
		{`^def\b.*[(,]\s*\w+\s*:|\)\s*->|^\w+: [\w\[\], ]+=`, "Starlark has no type hints. Leave the types out."},
		{`\{[^:{}]+\}`, "Starlark has no `{…}` for a set. Write `set([car])`."},
		{`^\w+ *= *\w+ *=[^=]`, "Starlark assigns to one name at a time. Write `a, b = 0, 0`."},
		{`\b\d+_\d`, "A number in Starlark can't have `_` in it."},
		{`^else if\b`, "Write `elif` for `else if`."},
		{`&&|\|\||![^=]`, "Write `and`, `or` and `not` as words."},
		{`(\+\+|--)$`, "Write `+= 1` or `-= 1`."},
	}
}

const noAssert = "Starlark has no `assert`. Test with `if`, and call `fail(\"why\")`."

func syntaxHints() []hint {
	return []hint{
		{`^got is,`, "Starlark has no `is`. Write `== None` or `!= None`."},
		{`^got else,`, "This `else` has no `if` in line with it. Starlark has no `else` for a loop."},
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
	return fmt.Sprintf("The program went over the limit of %.0f seconds for a lap. A search must skip the states "+
		"that it has seen. Avoid slow work in a loop, such as `in` on a long list (use a set), or `queue = queue[1:]` "+
		"(use `pop(0)`).", MaxTime.Seconds())
}

// cancelled starts Starlark's message for a thread that has been stopped.
const cancelled = "Starlark computation cancelled: "

// explain words an error in a program that could be parsed.
func explain(message string) string {
	return firstMatch([]hint{
		{"^" + cancelled + tooManySteps, "The program went over the limit of " + words.Commas(MaxSteps) +
			" computing steps for a lap. Look for a loop that never ends. A search must put the states themselves in " +
			"`seen`, and run at most once a turn. `car.memory` can keep its result."},
		{"^" + cancelled + tooDeep, "The program went over the limit of " + words.Commas(MaxDepth) +
			" calls inside one another. A recursive function needs a case in which it stops."},
		{"^" + cancelled + tooManyPrints, fmt.Sprintf("The program went over the limit of %s printed lines, or %d KiB "+
			"of them, for a lap. Print less, or only on one turn.", words.Commas(MaxPrints), MaxPrintBytes>>10)},
		{`^fail:`, "The program called `fail`."},
		{`^cannot load`, "A driver can't `load` anything. Everything that it can use is built in."},
		{`^undefined: (sum|round|pow|divmod|map|filter|next|iter|isinstance|input|open|deque|heapq)\b`,
			"Starlark lacks that part of Python. A loop or a list can do the same job."},
		{`^undefined: (math|random)\b`,
			"Starlark has no modules. `abs`, `min`, `max` and `float(\"inf\")` are built in."},
		{`^undefined: assert\b`, noAssert},
		{`^undefined: __name__`, "A driver has no main part, because Recess calls `drive` itself. Remove this block."},
		{`^return statement not within`, "This `return` is outside any function. Indent it under the `def`."},
		{`^unknown conversion|format spec`, "Starlark's formats have no widths or decimals. Use `%d`, `%s` or `{}`."},
		{`^undefined: (true|false|null|none)\b`, "`True`, `False` and `None` begin with a capital letter."},
		{`^undefined:`, "This line uses a name that is not defined. Check its spelling."},
		{`referenced before assignment`, "This line reads a variable that has no value yet. " +
			"To keep a value between turns, use `car.memory`."},
		{`^function drive (accepts|missing)`, "drive must take two arguments: `" + driveLine + "`."},
		{`^function |keyword argument|arguments, want|missing argument`, "This call has the wrong arguments."},
		{`^state has no|^unhandled index operation state`,
			"A state has `x`, `y`, `vx`, `vy`, `finished`, `moves` and `arrow`, and `car` has `memory`."},
		{`^track has no`, "The track has `width`, `height`, `surface(x, y)` and `steps_to_go(state)`."},
		{`^list has no \.(sort|reverse|copy|popleft)`, "Starlark's lists lack that method. " +
			"Use `sorted(items)`, `reversed(items)`, `list(items)` or `items.pop(0)`."},
		{`^NoneType|NoneType value`, "A value here is None. A function may have ended without a `return`."},
		{`has no \.\w+ field`, "A value here has no such field or method."},
		{`^can't assign to \.`, "A field can't be changed. Keep a value under a key: `car.memory[\"turn\"] = 1`."},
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
