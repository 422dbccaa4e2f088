package pet

import "errors"

// Kind is a type of pet, such as "tiger". It is saved with each pet, so a kind is never removed.
type Kind string

// ErrUnknownKind refuses a Kind that Kinds does not list.
var ErrUnknownKind = errors.New("there is no such type of pet")

// Traits are what sets a kind apart.
type Traits struct {
	Kind     Kind
	Face     string // an emoji
	Greeting string

	// The starting values. Hunger and boredom must be below Needy, and intelligence above 0.
	Intelligence    float64
	Hunger, Boredom int
}

// Kinds lists what can be adopted.
func Kinds() []Traits {
	return []Traits{
		{Kind: "tiger", Face: "🐯", Intelligence: 10, Hunger: 50, Boredom: 10, Greeting: "I like to eat meat and roar"},
		{Kind: "cat", Face: "🐱", Intelligence: 25, Hunger: 30, Boredom: 5, Greeting: "I like to sleep on warm keyboards"},
		{Kind: "dog", Face: "🐶", Intelligence: 15, Hunger: 20, Boredom: 55, Greeting: "I like to fetch, and sometimes to pull"},
		{Kind: "owl", Face: "🦉", Intelligence: 60, Hunger: 10, Boredom: 35, Greeting: "I like to study all night"},
		{Kind: "python", Face: "🐍", Intelligence: 30, Hunger: 0, Boredom: 25, Greeting: "I like to eat rarely and indent neatly"},
		{Kind: "gopher", Face: "🐹", Intelligence: 20, Hunger: 40, Boredom: 20, Greeting: "I like to dig many tunnels at once"},
	}
}

// Traits looks a kind up.
func (k Kind) Traits() (traits Traits, known bool) {
	for _, traits := range Kinds() {
		if traits.Kind == k {
			return traits, true
		}
	}
	return Traits{}, false
}
