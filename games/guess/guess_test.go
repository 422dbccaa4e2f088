package guess_test

import (
	"errors"
	"fmt"
	"slices"
	"testing"

	"github.com/google/go-cmp/cmp"

	"recess/games/guess"
)

func start(t *testing.T, bits int, mode guess.Mode, seed uint64) guess.Game {
	t.Helper()
	g, err := guess.New(bits, mode, seed)
	if err != nil {
		t.Fatal(err)
	}
	return g
}

// play answers from the sets alone, falsely on the given questions (counted from 1).
func play(g guess.Game, secret int, lies ...int) guess.Game {
	for q := range g.Questions() {
		g, _ = g.Answer(slices.Contains(g.Set(q), secret) != slices.Contains(lies, q+1))
	}
	return g
}

func Example() {
	g, _ := guess.New(5, guess.Liar, 1)
	result, _ := play(g, 22, 6).Result()
	fmt.Printf("%d questions: the number is %d, and answer %d was a lie\n", g.Questions(), result.Number, result.Lie)
	// Output: 9 questions: the number is 22, and answer 6 was a lie
}

func TestEveryNumberIsFoundAfterEverySingleLie(t *testing.T) {
	for bits, questions := range map[int]int{3: 6, 4: 7, 5: 9, 6: 10, 7: 11} {
		for secret := range 1 << bits {
			classic := start(t, bits, guess.Classic, uint64(secret))
			got, ok := play(classic, secret).Result()
			if !ok || got != (guess.Result{Number: secret}) || classic.Questions() != bits {
				t.Fatalf("classic, %d bits: %d gave %+v in %d questions", bits, secret, got, classic.Questions())
			}
			liar := start(t, bits, guess.Liar, uint64(secret))
			for lie := range questions + 1 {
				got, ok := play(liar, secret, lie).Result()
				if !ok || got != (guess.Result{Number: secret, Lie: lie}) || liar.Questions() != questions {
					t.Fatalf("liar, %d bits: %d with lie %d gave %+v in %d questions",
						bits, secret, lie, got, liar.Questions())
				}
			}
		}
	}
}

func TestAResultExistsExactlyWhenOneLieExplainsTheAnswers(t *testing.T) {
	fresh := start(t, 5, guess.Liar, 7)
	explained := map[string]bool{}
	for secret := range 32 {
		for lie := range 10 {
			explained[fmt.Sprint(play(fresh, secret, lie).Answers)] = true
		}
	}
	for pattern := range 1 << 9 {
		g := fresh
		for q := range 9 {
			g, _ = g.Answer(pattern>>q&1 == 1)
		}
		if _, ok := g.Result(); ok != explained[fmt.Sprint(g.Answers)] {
			t.Fatalf("answers %v: has a result = %v", g.Answers, ok)
		}
	}
}

func TestEverySetHoldsHalfTheNumbers(t *testing.T) {
	for bits := guess.MinBits; bits <= guess.MaxBits; bits++ {
		g := start(t, bits, guess.Liar, 3)
		for q := range g.Questions() {
			if got := len(g.Set(q)); got != 1<<(bits-1) {
				t.Errorf("%d bits, question %d: %d numbers", bits, q+1, got)
			}
		}
	}
}

// A lecture's notes may quote a seed, so its questions must never change.
func TestASeedKeepsItsComplements(t *testing.T) {
	want := []bool{false, true, true, false, false, true, false, false, true}
	if diff := cmp.Diff(want, start(t, 5, guess.Liar, 2026).Complements); diff != "" {
		t.Error(diff)
	}
}

func TestMovesLeaveTheOldGameAlone(t *testing.T) {
	yes, _ := start(t, 5, guess.Classic, 1).Answer(true)
	undone, _ := yes.Undo()
	no, _ := undone.Answer(false)
	if !yes.Answers[0] || no.Answers[0] || len(undone.Answers) != 0 {
		t.Errorf("yes %v, undone %v, no %v", yes.Answers, undone.Answers, no.Answers)
	}
}

func TestRefusals(t *testing.T) {
	g := start(t, 5, guess.Classic, 1)
	if _, err := g.Undo(); !errors.Is(err, guess.ErrNothingToUndo) {
		t.Errorf("Undo at the start: %v", err)
	}
	if _, ok := g.Result(); ok {
		t.Error("an unfinished game has a result")
	}
	if _, err := play(g, 3).Answer(true); !errors.Is(err, guess.ErrFinished) {
		t.Errorf("Answer at the end: %v", err)
	}
	for bits, mode := range map[int]guess.Mode{2: guess.Classic, 8: guess.Liar, 5: "honest"} {
		if _, err := guess.New(bits, mode, 1); err == nil {
			t.Errorf("New(%d, %q) was accepted", bits, mode)
		}
	}
}
