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

// Kinds lists the kinds of pet that can be adopted.
func Kinds() []Traits {
	return []Traits{
		{
			Kind: "tiger", Face: "🐯", Greeting: "I like to eat meat and roar",
			Intelligence: 10, Hunger: 50, Boredom: 10,
		},
		{
			Kind: "cat", Face: "🐱", Greeting: "I like to sleep on warm keyboards",
			Intelligence: 25, Hunger: 30, Boredom: 5,
		},
		{
			Kind: "dog", Face: "🐶", Greeting: "I like to fetch, and sometimes to pull",
			Intelligence: 15, Hunger: 20, Boredom: 55,
		},
		{
			Kind: "owl", Face: "🦉", Greeting: "I like to study all night",
			Intelligence: 60, Hunger: 10, Boredom: 35,
		},
		{
			Kind: "python", Face: "🐍", Greeting: "I like to eat rarely and indent neatly",
			Intelligence: 30, Hunger: 0, Boredom: 25,
		},
		{
			Kind: "gopher", Face: "🐹", Greeting: "I like to dig many tunnels at once",
			Intelligence: 20, Hunger: 40, Boredom: 20,
		},
	}
}

// Traits returns the traits of the kind, and reports whether Kinds lists it.
func (k Kind) Traits() (traits Traits, known bool) {
	for _, traits := range Kinds() {
		if traits.Kind == k {
			return traits, true
		}
	}
	return Traits{}, false
}
