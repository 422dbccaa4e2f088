// Package pettest is a pet done the plain way, with counters that every tick
// updates. Property tests hold the real pets, which derive their values, against it.
package pettest

import "recess/games/pet"

// State is what an owner can see of a pet.
type State struct {
	Hunger, Boredom int
	Intelligence    float64
	Dead            bool
}

// StateOf reads a real pet.
func StateOf(p pet.Pet, now pet.Tick) State {
	return State{Hunger: p.Hunger(now), Boredom: p.Boredom(now), Intelligence: p.Intelligence, Dead: p.Dead}
}

// Model is the plain pet. It spells its numbers out, so that it shares no mistake with the rules.
type Model struct {
	State
	starveTicks, starving int
}

// Adopt starts a pet.
func Adopt(traits pet.Traits, starveTicks int) *Model {
	return &Model{State: State{Hunger: traits.Hunger, Boredom: traits.Boredom, Intelligence: traits.Intelligence}, starveTicks: starveTicks}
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
	if m.Dead = m.starving == m.starveTicks; m.Dead {
		return pet.News{Died: true}
	}
	return news
}

// Care does nothing for a dead pet.
func (m *Model) Care(care pet.Care) {
	switch {
	case m.Dead:
	case care == pet.Feed:
		m.Hunger, m.starving = 0, 0
	case care == pet.Play:
		m.Boredom = 0
	case care == pet.Read:
		m.Intelligence = min(m.Intelligence*1.006, 150)
	}
}
