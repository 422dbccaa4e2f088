package gardenquiz

import (
	"fmt"
	"math/rand/v2"
	"slices"

	"recess/games/garden"
	"recess/games/garden/gardens"
	"recess/internal/quiz"
	"recess/internal/words"
)

// The mistakes that both forms on caching share.
const (
	nameInKey = "A name taken as part of the key"
	flatInKey = "A flat item taken as part of the key"
)

// result is something that the game caches.
type result struct {
	name string
	// madeOf says in words what key is made of.
	madeOf string
	key    func(garden.Garden) string
}

func sunMap() result {
	key := func(plan garden.Garden) string { return gardens.SunMapKey(plan, garden.Summer) }
	return result{"sun map", "the shape and place of each item that is not flat", key}
}

func picture() result {
	key := func(plan garden.Garden) string { return gardens.DrawingKey(plan, "") }
	return result{"picture", "the shape and place of every item, flat or not", key}
}

// editPair is two edits, one after the other.
type editPair [2]edit

func (p editPair) String() string {
	return words.Capitalised(p[0].String()) + ", then " + p[1].String()
}

// whichIsStale asks which edits make one of some results stale, or which leave it fit to use.
func whichIsStale(sceneOf func(*rand.Rand) scene, results ...result) quiz.Form {
	draft := func(rng *rand.Rand) quiz.Draft {
		s, r := sceneOf(rng), quiz.Pick(rng, results...)
		asksForStale := rng.IntN(3) > 0
		ask := "Which edits leave the saved " + r.name + " stale?"
		if !asksForStale {
			ask = "After which edits is the saved " + r.name + " still up to date?"
		}
		d := quiz.Draft{Prompt: quiz.Prompt{
			Given: fmt.Sprintf("A cache keeps just one %s, saved for this garden under a key. The key holds %s, "+
				"but no names. The %[1]s is stale (out of date) if edits leave the garden with a different key.",
				r.name, r.madeOf),
			Listing: s.listing(),
			Ask:     ask,
		}}

		saved := r.key(s.plan)
		for _, pair := range shuffledPairs(rng, s.plan.Items) {
			isStale := r.key(pair[1].apply(pair[0].apply(s.plan))) != saved
			switch {
			case isStale == asksForStale && d.Right == "":
				d.Right, d.Working.Text = pair.String(), r.reasoning(s.plan, pair, isStale)
			case isStale != asksForStale && len(d.Wrongs) < quiz.MaxOptions-1:
				feedback := r.reasoning(s.plan, pair, isStale)
				d.Wrongs = append(d.Wrongs, quiz.Wrong(pair.String(), mistakeIn(pair, isStale), "%s", feedback))
			}
			if d.Right != "" && len(d.Wrongs) == quiz.MaxOptions-1 {
				break
			}
		}
		return d
	}
	return quiz.Form{Topic: quiz.Caching, Name: "which is stale", Draft: draft}
}

// shuffledPairs lists each edit, followed by its undo or by an edit to another item. No pair is another in reverse.
func shuffledPairs(rng *rand.Rand, items []garden.Item) (pairs []editPair) {
	verbs := []verb{move, rename, remove}
	items = quiz.Sample(rng, items, len(items))
	for i, first := range items {
		for _, firstVerb := range verbs {
			if firstVerb != rename {
				pairs = append(pairs, editPair{{firstVerb, first}, {verb: undo}})
			}
			for _, second := range items[i+1:] {
				for _, secondVerb := range verbs {
					pairs = append(pairs, editPair{{firstVerb, first}, {secondVerb, second}})
				}
			}
		}
	}
	return quiz.Sample(rng, pairs, len(pairs))
}

// reasoning says what each edit of a pair does to the key.
func (r result) reasoning(plan garden.Garden, pair editPair, isStale bool) string {
	conclusion := "So the " + r.name + " is still up to date."
	if isStale {
		conclusion = "So the " + r.name + " is stale."
	}
	if pair[1].verb == undo {
		return "The undo puts " + pair[0].item.Name + " back as it was, so the key ends up the same. " + conclusion
	}
	if pair[0].verb == rename && pair[1].verb == rename {
		return "The key has no names, so neither rename changes it. " + conclusion
	}
	return r.effectOf(plan, pair[0]) + " " + r.effectOf(plan, pair[1]) + " " + conclusion
}

func (r result) effectOf(plan garden.Garden, e edit) string {
	doing := map[verb]string{move: "Moving ", rename: "Renaming ", remove: "Removing "}[e.verb] + e.item.Name
	switch {
	case r.key(e.apply(plan)) != r.key(plan):
		return doing + " changes the key."
	case e.verb == rename:
		return doing + " leaves the key alone, as the key has no names."
	}
	return doing + " leaves the key alone, as that item is flat."
}

// mistakeIn names the mistake of someone who misjudges a pair.
func mistakeIn(pair editPair, isStale bool) string {
	switch {
	case isStale:
		return "A change to the key overlooked"
	case pair[1].verb == undo:
		return "The undo overlooked"
	case slices.ContainsFunc(pair[:], func(e edit) bool { return e.verb != rename }):
		return flatInKey
	}
	return nameInKey
}
