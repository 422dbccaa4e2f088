// Package pettest has a simple model of a pet, with counters that every tick updates.
// Property tests compare the model with the real pets, which derive their values.
package pettest

import "recess/games/pet"

// State is what an owner can see of a pet.
type State struct {
	Hunger, Boredom int
	Intelligence    float64
	Dead            bool
}

// StateOf returns the State of a real pet.
func StateOf(p pet.Pet, now pet.Tick) State {
	return State{Hunger: p.Hunger(now), Boredom: p.Boredom(now), Intelligence: p.Intelligence, Dead: p.Dead}
}

// Model is a pet made of counters. It repeats the rules' numbers, so that it shares no mistake with the rules.
type Model struct {
	State
	starveTicks, starving int
}

// Adopt returns a Model with the starting values of a kind.
func Adopt(traits pet.Traits, starveTicks int) *Model {
	state := State{Hunger: traits.Hunger, Boredom: traits.Boredom, Intelligence: traits.Intelligence}
	return &Model{State: state, starveTicks: starveTicks}
}

// Tick lets one tick pass.
func (m *Model) Tick() pet.News {
	if m.Dead {
		return pet.News{}
	}
	if m.Hunger == 100 {
		m.starving++
	}
	news := pet.News{Hungry: m.Hunger == 90, Bored: m.Boredom == 90}
	m.Hunger, m.Boredom = min(m.Hunger+1, 100), min(m.Boredom+1, 100)
	if m.starving == m.starveTicks {
		m.Dead = true
		return pet.News{Died: true}
	}
	return news
}

// Care feeds the pet, plays with it or reads to it. It does nothing for a dead pet.
func (m *Model) Care(care pet.Care) {
	if m.Dead {
		return
	}
	switch care {
	case pet.Feed:
		m.Hunger, m.starving = 0, 0
	case pet.Play:
		m.Boredom = 0
	case pet.Read:
		m.Intelligence = min(m.Intelligence*1.006, 150)
	}
}
