package quiz

const (
	// MaxOptions is the most options that a question has.
	MaxOptions = 4
	// Columns is the widest that a line of a listing may be, which is what a phone shows whole.
	Columns = 32
)

// Question is one multiple-choice question. It is stored as JSON.
type Question struct {
	Topic Topic `json:"topic"`
	// Form is the name of the Form that made the question.
	Form    string   `json:"form"`
	Prompt  Prompt   `json:"prompt"`
	Options []Option `json:"options"`
	// Answer is the index of the right option.
	Answer  int     `json:"answer"`
	Working Working `json:"working"`
}

// Prompt is what a student reads before the options, in this order.
type Prompt struct {
	// Given sets the scene, with everything that someone who has not played the game needs. It may be empty.
	Given string `json:"given,omitempty"`
	// Listing is pseudocode, a table or a grid, for a fixed-width font. It may be empty.
	Listing []string `json:"listing,omitempty"`
	// Ask is the question itself.
	Ask string `json:"ask"`
	// OptionsAreCode asks for the options in a fixed-width font. Such an option may have several lines.
	OptionsAreCode bool `json:"optionsAreCode,omitempty"`
}

// Option is one possible answer.
type Option struct {
	Text string `json:"text"`
	// Mistake names the slip that leads to a wrong option, such as "Off by one". It is the same for every seed,
	// so that a class's mistakes can be counted. It is empty for the right option.
	Mistake string `json:"mistake,omitempty"`
	// Feedback says in a sentence how the mistake gives this option.
	Feedback string `json:"feedback,omitempty"`
}

// Working works the answer out with the question's own numbers.
type Working struct {
	Text string `json:"text"`
	// Listing is a table of the steps, for a fixed-width font. It may be empty.
	Listing []string `json:"listing,omitempty"`
}

// Letter labels the option at an index: "A" for 0.
func Letter(index int) string { return string(rune('A' + index)) }
