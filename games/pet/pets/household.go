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

// Pet is a saved pet.
type Pet struct {
	pet.Pet
	ID        string
	Name      string
	ChannelID string // where it was adopted
	ParentID  string // of that channel, if it is a thread

	due pet.Tick // on the main clock, or never
}

// Face is an emoji.
func (p Pet) Face() string {
	if p.Dead {
		return "🪦"
	}
	traits, _ := p.Kind.Traits()
	return traits.Face
}

// never can be 0 because the main clock starts there, and an event is always ahead.
const never pet.Tick = 0

// Where says where an owner's alerts go.
type Where string

// The places for alerts. The default is DM.
const (
	DM      Where = "dm"
	Channel Where = "channel"
	Off     Where = "off"
)

// Household is an owner's pets at one moment.
type Household struct {
	Owner
	// Pets has the living in order of name, and then the dead, the latest first.
	Pets   []Pet
	Alerts Where
	// MissedAlert says that the last alert was given up, and that the owner has not chosen where they go since.
	MissedAlert bool
	Clock       Clock
}

// Clock is an owner's time at one moment. It stands while they are muted, or their server is paused or out of reach.
type Clock struct {
	Options
	Now    pet.Tick
	Paused bool

	main     pet.Tick
	nextTick time.Time
}

// Unix is the second by which a later tick will have come, if the clock runs on.
// The sum is in seconds, since many long ticks overflow a time.Duration.
func (c Clock) Unix(tick pet.Tick) int64 {
	afterNext := float64(tick-c.Now-1) * c.Tick.Seconds()
	return c.nextTick.Unix() + int64(afterNext+float64(c.nextTick.Nanosecond()+999_999_999)/1e9)
}

// Living is the start of Pets.
func (h Household) Living() []Pet {
	if i := slices.IndexFunc(h.Pets, func(p Pet) bool { return p.Dead }); i >= 0 {
		return h.Pets[:i]
	}
	return h.Pets
}

// Pet finds a pet by its id.
func (h Household) Pet(id string) (Pet, bool) {
	return h.first(func(p Pet) bool { return p.ID == id })
}

// Named finds a pet whatever the letter case. A living one comes before a dead namesake.
func (h Household) Named(name string) (Pet, bool) {
	key := names.Key(name)
	return h.first(func(p Pet) bool { return names.Key(p.Name) == key })
}

func (h Household) first(matches func(Pet) bool) (Pet, bool) {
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
func (h *Household) catchUp() (news bool) {
	for i, p := range h.Pets {
		if p.due != never && p.due <= h.Clock.main {
			h.Pets[i].Pet = p.Age(h.Clock.Now, h.Clock.StarveTicks)
			news = news || h.Pets[i].NewsAt(h.Clock.Now) != pet.News{}
		}
	}
	h.sort()
	return news
}

// schedule works out when each pet is next due.
func (h *Household) schedule() {
	for i, p := range h.Pets {
		h.Pets[i].due = never
		if c := h.Clock; !p.Dead && !c.Paused {
			h.Pets[i].due = c.main + p.NextEvent(c.Now, c.StarveTicks) - c.Now
		}
	}
}
