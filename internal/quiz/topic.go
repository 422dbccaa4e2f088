package quiz

// Topic is one idea of the course. Its name is typed in commands and stored, so it must never change.
type Topic string

// The topics. Several games may each add forms to one topic.
const (
	Binary      Topic = "binary"
	Loops       Topic = "loops"
	Hamming     Topic = "hamming"
	Recursion   Topic = "recursion"
	Trees       Topic = "trees"
	Arrays      Topic = "arrays"
	Constraints Topic = "constraints"
	Search      Topic = "search"
	Growth      Topic = "growth"
	BigO        Topic = "big-o"
	Classes     Topic = "classes"
	Caching     Topic = "caching"
	Design      Topic = "design"
)

// Topics lists every topic, in the order in which a new student meets them.
func Topics() []Topic {
	return []Topic{
		Binary, Loops, Hamming, Recursion, Trees, Arrays, Constraints, Search, Growth, BigO, Classes, Caching, Design,
	}
}

// Title is the topic's heading.
func (t Topic) Title() string {
	return map[Topic]string{
		Binary:      "Binary numbers",
		Loops:       "Loops and conditions",
		Hamming:     "Hamming codes",
		Recursion:   "Recursion",
		Trees:       "Binary trees",
		Arrays:      "Arrays",
		Constraints: "Constraints",
		Search:      "Search",
		Growth:      "Growth",
		BigO:        "Big-O",
		Classes:     "Classes and inheritance",
		Caching:     "Caching",
		Design:      "Abstraction and decomposition",
	}[t]
}

// Bank holds the forms of each topic, in the order in which they were added.
type Bank map[Topic][]Form

// Add files forms under their topics.
func (b Bank) Add(forms ...Form) {
	for _, form := range forms {
		b[form.Topic] = append(b[form.Topic], form)
	}
}

// Question makes a topic's question for a seed. It reports false if the bank has no form for the topic.
func (b Bank) Question(topic Topic, seed int64) (Question, bool) {
	if len(b[topic]) == 0 {
		return Question{}, false
	}
	return AskOneOf(b[topic], seed), true
}

// SeedOf finds the first seed, below a limit, for which Question asks one form of a topic.
func (b Bank) SeedOf(topic Topic, form string, limit int64) (seed int64, found bool) {
	for seed := range limit {
		if len(b[topic]) > 0 && pickForm(b[topic], seed).Name == form {
			return seed, true
		}
	}
	return 0, false
}
