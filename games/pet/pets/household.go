package pets

import (
	"cmp"
	"slices"
	"time"

	"recess/games/pet"
	"recess/internal/names"
)

// Owner is a user in a server.
type Owner struct {
	GuildID string
	UserID  string
}

// Pet is a stored pet, with its name and where it was adopted.
type Pet struct {
	pet.Pet
	ID        string
	Name      string
	ChannelID string // where the pet was adopted
	ParentID  string // of that channel, if it is a thread

	due pet.Tick // the pet's next event on the main clock, or notDue
}

// Face returns the emoji of the pet's kind, or a gravestone.
func (p Pet) Face() string {
	if p.Dead {
		return "🪦"
	}
	traits, _ := p.Kind.Traits()
	return traits.Face
}

// notDue is the due tick of a pet that is dead or paused.
// It can be 0 because the main clock starts there, and an event is always ahead.
const notDue pet.Tick = 0

// AlertPlace says where an owner's alerts go.
type AlertPlace string

// The places for alerts. The default is DM.
const (
	DM      AlertPlace = "dm"
	Channel AlertPlace = "channel"
	Off     AlertPlace = "off"
)

// Household is an owner's pets at one moment.
type Household struct {
	Owner
	// Pets has the living pets in order of name, and then the dead pets, the latest to die first.
	Pets   []Pet
	Alerts AlertPlace
	// MissedAlert is true if the last alert was given up, and the owner has not set a place for alerts since.
	MissedAlert bool
	Clock       Clock
}

// Clock is an owner's time at one moment.
// The time stands still while the owner is muted, or their server is paused or out of the bot's reach.
type Clock struct {
	Options
	Now    pet.Tick
	Paused bool

	main     pet.Tick
	nextTick time.Time
}

// Unix returns the Unix second by which a later tick will have come, if the clock keeps running.
// The sum is in seconds, since many long ticks overflow a time.Duration.
func (c Clock) Unix(tick pet.Tick) int64 {
	afterNext := float64(tick-c.Now-1) * c.Tick.Seconds()
	fractionRoundedUp := float64(c.nextTick.Nanosecond()+999_999_999) / 1e9
	return c.nextTick.Unix() + int64(afterNext+fractionRoundedUp)
}

// Living returns the living pets, which are at the start of Pets.
func (h Household) Living() []Pet {
	if i := slices.IndexFunc(h.Pets, func(p Pet) bool { return p.Dead }); i >= 0 {
		return h.Pets[:i]
	}
	return h.Pets
}

// Pet finds a pet by its id.
func (h Household) Pet(id string) (Pet, bool) {
	return h.findPet(func(p Pet) bool { return p.ID == id })
}

// Named finds a pet by its name, in any letter case. A living pet comes before a dead pet of the same name.
func (h Household) Named(name string) (Pet, bool) {
	key := names.Key(name)
	return h.findPet(func(p Pet) bool { return names.Key(p.Name) == key })
}

func (h Household) findPet(matches func(Pet) bool) (Pet, bool) {
	if i := slices.IndexFunc(h.Pets, matches); i >= 0 {
		return h.Pets[i], true
	}
	return Pet{}, false
}

func (h *Household) sort() {
	deathOrder := func(p Pet) pet.Tick {
		if !p.Dead {
			return -1
		}
		return h.Clock.Now - p.DiedAt
	}
	slices.SortFunc(h.Pets, func(a, b Pet) int {
		if a.Dead || b.Dead {
			return cmp.Or(cmp.Compare(deathOrder(a), deathOrder(b)), cmp.Compare(a.ID, b.ID))
		}
		return cmp.Compare(names.Key(a.Name), names.Key(b.Name))
	})
}

// catchUp gives the present tick to the pets that are due, and reports whether any has news.
func (h *Household) catchUp() (hasNews bool) {
	for i, p := range h.Pets {
		if p.due == notDue || p.due > h.Clock.main {
			continue
		}
		h.Pets[i].Pet = p.Age(h.Clock.Now, h.Clock.StarveTicks)
		if h.Pets[i].NewsAt(h.Clock.Now) != (pet.News{}) {
			hasNews = true
		}
	}
	h.sort()
	return hasNews
}

// schedule works out when each pet is next due.
func (h *Household) schedule() {
	for i, p := range h.Pets {
		h.Pets[i].due = notDue
		if c := h.Clock; !p.Dead && !c.Paused {
			h.Pets[i].due = c.main + p.NextEvent(c.Now, c.StarveTicks) - c.Now
		}
	}
}
