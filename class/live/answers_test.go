package live

import (
	"errors"
	"maps"
	"testing"
	"testing/synctest"
	"time"

	"pgregory.net/rapid"

	"recess/internal/proptest"
	"recess/internal/store/storetest"
)

// poll is a game whose every move opens the next vote.
type poll struct {
	State `json:"-"`
	Vote  int
}

func (p *poll) Phase() Phase { return Phase{Vote: p.Vote, Moves: []Move{Next}} }

func (p *poll) Apply(Move, Tally) error {
	p.Vote++
	return nil
}

type pollRoom struct {
	*Store
	t     *testing.T
	round Round
}

func startPoll(t *testing.T, s *Store, id string) pollRoom {
	t.Helper()
	round, _, err := s.Start(t.Context(), Round{ID: id, GuildID: "1", ChannelID: id, Game: "poll"}, &poll{Vote: 1}, "")
	if err != nil {
		t.Fatal(err)
	}
	return pollRoom{Store: s, t: t, round: round}
}

// press makes an answer to the first vote that has just reached the bot, and is not saved yet.
func (r pollRoom) press(userID string, number int64, choice int) Answer {
	return Answer{
		GuildID: "1", RoundID: r.round.ID, UserID: userID, Vote: 1, Choice: choice, press: number, arrived: time.Now(),
	}
}

func (r pollRoom) tally() Tally {
	scene, err := r.Scene(r.t.Context(), r.round)
	if err != nil {
		r.t.Fatal(err)
	}
	return scene.Tally(1)
}

func TestAVoteTakesThePressesThatArrivedBeforeItClosed(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		r := startPoll(t, NewStore(storetest.Open(t, storetest.URL(t))), "1")
		queued := r.press("ada", 1, 3)
		<-time.After(time.Millisecond)
		games := Games{{Name: "poll", Blank: func() State { return &poll{} }}}
		if err := r.Advance(t.Context(), games, "1", "1", r.round.Step, Next); err != nil {
			t.Fatal(err)
		}
		if err := r.Answer(t.Context(), queued); err != nil {
			t.Errorf("a press from before the close: %v", err)
		}
		for _, late := range []Answer{r.press("ada", 2, 0), r.press("alan", 3, 0)} {
			if err := r.Answer(t.Context(), late); !errors.Is(err, ErrClosed) {
				t.Errorf("a press from after the close: %v", err)
			}
		}
		if got := r.tally(); !maps.Equal(got, Tally{3: 1}) {
			t.Errorf("the tally is %v", got)
		}
	})
}

func TestEachMembersLastPressCountsInWhateverOrderTheyAreSaved(t *testing.T) {
	db := storetest.Open(t, storetest.URL(t))
	storetest.SkipDiskSync(t, db)
	s, id := NewStore(db), ""
	proptest.Check(t, func(rt *rapid.T) {
		id += "1"
		r := startPoll(t, s, id)
		var presses []Answer
		last := map[string]int{}
		for number := range rapid.Int64Range(1, 8).Draw(rt, "presses") {
			user := rapid.SampledFrom([]string{"a", "b", "c"}).Draw(rt, "user")
			choice := rapid.IntRange(0, 3).Draw(rt, "choice")
			presses, last[user] = append(presses, r.press(user, number+1, choice)), choice
		}
		newestSaved := map[string]int64{}
		for _, press := range rapid.Permutation(presses).Draw(rt, "order") {
			var want error
			if press.press < newestSaved[press.UserID] {
				want = ErrReplaced
			}
			if err := r.Answer(t.Context(), press); !errors.Is(err, want) {
				rt.Fatalf("got %v, want %v", err, want)
			}
			newestSaved[press.UserID] = max(newestSaved[press.UserID], press.press)
		}
		want := Tally{}
		for _, choice := range last {
			want[choice]++
		}
		if got := r.tally(); !maps.Equal(got, want) {
			rt.Fatalf("the tally is %v, want %v", got, want)
		}
	})
}
