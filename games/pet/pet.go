// Package pet has the rules of a virtual pet.
//
// Every tick makes a pet 1% hungrier and 1% more bored, yet a tick changes no
// Pet. A Pet remembers when it was last fed and played with, and its values at
// any later tick follow by subtraction. So does the tick at which it will next
// need anyone's attention, and until then it costs nothing.
package pet

import "errors"

// Tick is a moment in a pet's time, or a number of ticks.
type Tick int64

const (
	// Full is where hunger and boredom stop rising, in percent.
	Full = 100
	// Needy is the lowest hunger or boredom at which a pet calls for care.
	Needy = 91
)

// ErrDead refuses care for a pet that has died.
var ErrDead = errors.New("the pet has died")

// Pet is the state of one pet. Its methods take the present tick, which must never go back.
type Pet struct {
	Kind         Kind
	Intelligence float64
	// FedAt and PlayedAt are when hunger and boredom were last 0. For a pet that
	// arrives hungry or bored, that is before its adoption.
	FedAt, PlayedAt Tick
	// Dead is set by Age, along with DiedAt.
	Dead   bool
	DiedAt Tick
}

// Adopt returns a new pet with the starting values of its kind.
func Adopt(kind Kind, now Tick) (Pet, error) {
	traits, known := kind.Traits()
	if !known {
		return Pet{}, ErrUnknownKind
	}
	return Pet{
		Kind:         kind,
		Intelligence: traits.Intelligence,
		FedAt:        now - Tick(traits.Hunger),
		PlayedAt:     now - Tick(traits.Boredom),
	}, nil
}

// Hunger is how hungry the pet is, in percent.
func (p Pet) Hunger(now Tick) int { return p.percentSince(p.FedAt, now) }

// Boredom is how bored the pet is, in percent.
func (p Pet) Boredom(now Tick) int { return p.percentSince(p.PlayedAt, now) }

// percentSince is a value that rises by 1 each tick from lastZero, until it is Full or the pet dies.
func (p Pet) percentSince(lastZero, now Tick) int {
	if p.Dead {
		now = p.DiedAt
	}
	return int(min(now-lastZero, Full))
}

// Care is something that an owner does for a pet.
type Care int

// The kinds of care.
const (
	Feed Care = iota // hunger goes to 0
	Play             // boredom goes to 0
	Read             // intelligence grows by Growth
)

// AfterCare returns the pet as it is after some care, or ErrDead.
func (p Pet) AfterCare(care Care, now Tick) (Pet, error) {
	if p.Dead {
		return p, ErrDead
	}
	switch care {
	case Feed:
		p.FedAt = now
	case Play:
		p.PlayedAt = now
	case Read:
		p.Intelligence = AfterReads(p.Intelligence, 1)
	}
	return p, nil
}

// Mood sums up a pet's state in a word or two.
type Mood string

// The moods, from best to worst.
const (
	Happy     Mood = "happy"
	Content   Mood = "content"
	Restless  Mood = "restless"
	Peckish   Mood = "peckish"
	Miserable Mood = "miserable"
	Starving  Mood = "starving"
)

// Mood returns the pet's mood, which follows the greater of hunger and boredom.
func (p Pet) Mood(now Tick) Mood {
	hunger, boredom := p.Hunger(now), p.Boredom(now)
	worst := max(hunger, boredom)
	switch {
	case hunger == Full:
		return Starving
	case worst >= Needy:
		return Miserable
	case worst <= 30:
		return Happy
	case worst <= 60:
		return Content
	case worst == hunger:
		return Peckish
	default:
		return Restless
	}
}
