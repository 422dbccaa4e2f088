package petquiz

import (
	"fmt"
	"math/rand/v2"
	"strings"

	"recess/internal/quiz"
	"recess/internal/words"
)

// access is a line that uses an object from outside its class.
type access struct {
	code string
	// mistake names the slip of one who misjudges the line, and why says what the line does.
	mistake, why string
}

// accesses lists some uses of a private attribute, of the methods that reach it, and of a public attribute.
func accesses(private, getter, resetter, public string) []access {
	const (
		read, write    = "Private taken to allow reading", "Private taken to allow setting"
		method, opened = "Private taken for out of reach", "Public taken for private"
	)
	reads, sets := "reads the private `"+private+"` directly", "sets the private `"+private+"` directly"
	calls := func(name string) string {
		return "calls `" + name + "`, which is inside the class and so may use `" + private + "`"
	}
	usesPublic := "uses only `" + public + "`, which is public"
	return []access{
		{"output P." + private, read, reads},
		{"X = P." + private, read, reads},
		{fmt.Sprintf("P.%s = P.%s", public, private), read, reads},
		{fmt.Sprintf("P.%s = 0", private), write, sets},
		{fmt.Sprintf("P.%s = P.%s() + 1", private, getter), write, sets},
		{fmt.Sprintf("output P.%s()", getter), method, calls(getter)},
		{fmt.Sprintf("P.%s = P.%s() + 1", public, getter), method, calls(getter)},
		{fmt.Sprintf("P.%s()", resetter), method, calls(resetter)},
		{"output P." + public, opened, usesPublic},
		{fmt.Sprintf("P.%s = 0", public), opened, usesPublic},
	}
}

// whatPrivateAllows asks for the one line that is allowed outside a class, or the one that is not.
func whatPrivateAllows(rng *rand.Rand, s Snapshot) quiz.Draft {
	private, resetter, public := "hunger", "feed", "boredom"
	if rng.IntN(2) == 0 {
		private, resetter, public = "boredom", "play", "hunger"
	}
	getter := "get" + words.Capitalised(private)
	ask, wantsAllowed := "Which line is an error in place of `???`?", rng.IntN(2) == 0
	verdict, otherVerdict := "is an error", "is allowed"
	if wantsAllowed {
		ask, verdict, otherVerdict = "Which line is allowed in place of `???`?", otherVerdict, verdict
	}

	var answers []access
	var wrongs []quiz.Option
	for _, a := range accesses(private, getter, resetter, public) {
		if isAllowed := !strings.Contains(a.code, "P."+private); isAllowed == wantsAllowed {
			answers = append(answers, a)
		} else {
			wrongs = append(wrongs, quiz.Wrong(a.code, a.mistake, "That line %s: it %s.", otherVerdict, a.why))
		}
	}
	answer := quiz.Pick(rng, answers...)
	return quiz.Draft{
		Prompt: quiz.Prompt{
			Given: "The methods are public. The last two lines are outside the class.",
			Listing: quiz.Listing(`
class %[1]s
  private %[2]s
  public %[3]s
  constructor()
    this.hunger = %[4]d
    this.boredom = %[5]d
  end constructor
  method %[6]s()
    return this.%[2]s
  end method
  method %[7]s()
    this.%[2]s = 0
  end method
end class

P = new %[1]s()
???`, className(s.Kind), private, public, s.traits().Hunger, s.traits().Boredom, getter, resetter),
			Ask: ask, OptionsAreCode: true,
		},
		Right:  answer.code,
		Wrongs: wrongs,
		Working: quiz.Working{Text: fmt.Sprintf("Only the code inside the class may read or set a private attribute. "+
			"`%s` %s: it %s.", answer.code, verdict, answer.why)},
	}
}
