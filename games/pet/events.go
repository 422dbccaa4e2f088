package pet

// News is what happened to a pet on one tick. The zero value is no news.
type News struct {
	Hungry, Bored bool // hunger or boredom has just reached Needy
	Died          bool
}

// HungryAt is when hunger reaches Needy, or reached it.
func (p Pet) HungryAt() Tick { return p.FedAt + Needy }

// BoredAt is when boredom reaches Needy, or reached it.
func (p Pet) BoredAt() Tick { return p.PlayedAt + Needy }

// NeedyAt is when hunger or boredom first reaches Needy, or reached it.
func (p Pet) NeedyAt() Tick { return min(p.HungryAt(), p.BoredAt()) }

// StarvesAt is when an unfed pet dies, given that a pet survives starveTicks at Full hunger.
// That is never before the next tick, even if starveTicks has been lowered meanwhile.
func (p Pet) StarvesAt(now, starveTicks Tick) Tick { return max(p.FedAt+Full+starveTicks, now+1) }

// NextEvent is the first tick after now on which a living pet will have News, unless it is cared for.
func (p Pet) NextEvent(now, starveTicks Tick) Tick {
	next := p.StarvesAt(now, starveTicks)
	for _, event := range []Tick{p.HungryAt(), p.BoredAt()} {
		if event > now {
			next = min(next, event)
		}
	}
	return next
}

// Age returns the pet as it is at tick now: dead if it has starved, and otherwise the same.
// It is enough to call Age on the ticks that NextEvent names.
func (p Pet) Age(now, starveTicks Tick) Pet {
	if !p.Dead && now == p.StarvesAt(now-1, starveTicks) {
		p.Dead, p.DiedAt = true, now
	}
	return p
}

// NewsAt returns what happened on a tick, leaving out what has stopped being
// true: hunger that has been fed since, and the needs of a pet that has died.
func (p Pet) NewsAt(tick Tick) News {
	if p.Dead {
		return News{Died: p.DiedAt == tick}
	}
	return News{Hungry: p.HungryAt() == tick, Bored: p.BoredAt() == tick}
}
