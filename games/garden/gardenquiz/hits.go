package gardenquiz

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"

	"recess/games/garden"
	"recess/games/garden/gardens"
	"recess/internal/cache"
	"recess/internal/quiz"
	"recess/internal/words"
)

const stepCount = 4

// How many maps a question's cache has room for.
const (
	keepsOneMap   = 1
	keepsEveryMap = stepCount + 1
)

// step is something that a gardener does, with the garden and the season that are shown after it.
type step struct {
	text   string
	plan   garden.Garden
	season garden.Season
}

// hitsAndMisses asks which look-ups hit, in a cache with one of some amounts of room.
func hitsAndMisses(sceneOf func(*rand.Rand) scene, rooms ...int) quiz.Form {
	draft := func(rng *rand.Rand) quiz.Draft {
		s := sceneOf(rng)
		rules := cacheRules{room: quiz.Pick(rng, rooms...)}
		steps := drawSteps(rng, s.plan)
		for len(slices.Compact(rules.outcomes(steps))) == 1 { // all hits, or all misses, would teach little
			steps = drawSteps(rng, s.plan)
		}
		answer := func(rules cacheRules) string { return strings.Join(rules.outcomes(steps), ", ") }

		wrongs := wrongAnswers(rng, rules, rules.slips(), answer)
		for i, wrong := range wrongs {
			wrongs[i].Feedback = firstDifference(rules.outcomes(steps), wrong.Text) + " " + wrong.Feedback
		}

		listing := append(s.listing(), "")
		for i, st := range steps[1:] {
			listing = append(listing, fmt.Sprintf("%d. %s", i+1, words.Capitalised(st.text)))
		}
		return quiz.Draft{
			Prompt: quiz.Prompt{
				Given: "A garden planner caches maps of the sunlight, each under a key. The key holds the season, " +
					"and the shape and place of each item that is not flat, but no names. " +
					"The cache starts with just this garden's summer map, and " + rules.policy() + ".",
				Listing: listing,
				Ask:     "The map is looked up after each step. Is each a hit (found), or a miss (made, then saved)?",
			},
			Right:   answer(rules),
			Wrongs:  wrongs,
			Working: rules.working(steps),
		}
	}
	return quiz.Form{Topic: quiz.Caching, Name: "hits and misses", Draft: draft}
}

// firstDifference corrects the first step that a wrong answer gets wrong.
func firstDifference(outcomes []string, wrong string) string {
	given := strings.Split(wrong, ", ")
	i := 0
	for given[i] == outcomes[i] {
		i++
	}
	return fmt.Sprintf("Step %d is a %s.", i+1, outcomes[i])
}

// drawSteps returns the garden as it starts, and then after each step.
func drawSteps(rng *rand.Rand, start garden.Garden) []step {
	steps := []step{{plan: start, season: garden.Summer}}
	var made []edit // since these are never repeated, a move always goes to a new place
	mayUndo := false
	for range stepCount {
		next := steps[len(steps)-1]
		choices := newEdits(rng, start, made)
		if back := editsBack(start, next.plan, mayUndo); len(back) > 0 && rng.IntN(5) < 2 {
			choices = back
		}
		if len(choices) == 0 || rng.IntN(5) == 0 {
			next.season = otherSeason(next.season)
			next.text, mayUndo = "switch to "+string(next.season), false
		} else {
			e := quiz.Pick(rng, choices...)
			made = append(made, e)
			next.plan = e.apply(next.plan)
			next.text, mayUndo = e.String(), e.verb != undo
		}
		steps = append(steps, next)
	}
	return steps
}

// newEdits lists a rename and each item's move, without those that have been made.
func newEdits(rng *rand.Rand, start garden.Garden, made []edit) []edit {
	edits := []edit{{rename, quiz.Pick(rng, start.Items...)}}
	for _, it := range start.Items {
		edits = append(edits, edit{move, it})
	}
	return slices.DeleteFunc(edits, func(e edit) bool { return slices.Contains(made, e) })
}

// editsBack lists the edits that take an earlier one back.
func editsBack(start, now garden.Garden, mayUndo bool) (edits []edit) {
	for i, it := range start.Items {
		if now.Items[i].At != it.At {
			edits = append(edits, edit{moveBack, it})
		}
	}
	if mayUndo {
		edits = append(edits, edit{verb: undo})
	}
	return edits
}

func otherSeason(season garden.Season) garden.Season {
	if season == garden.Summer {
		return garden.Winter
	}
	return garden.Summer
}

// cacheRules is how someone takes a cache of sun maps to work. With no flag set, its keys are the game's own.
type cacheRules struct {
	room                      int
	hasNames, hasFlatItems    bool
	lacksPlaces, lacksSeason  bool
	startsEmpty, swapsOutcome bool
}

func (r cacheRules) policy() string {
	if r.room == keepsOneMap {
		return "keeps only the newest map"
	}
	return "keeps every map"
}

func (r cacheRules) slips() []slip[cacheRules] {
	otherRoom := slip[cacheRules]{"Old maps forgotten", "The cache keeps every map, so an old key is a hit.",
		func(r *cacheRules) { r.room = keepsOneMap }}
	if r.room == keepsOneMap {
		otherRoom = slip[cacheRules]{"Old maps taken as kept", "Each miss replaces the only map, so an old key misses.",
			func(r *cacheRules) { r.room = keepsEveryMap }}
	}
	return []slip[cacheRules]{
		otherRoom,
		{nameInKey, "Names are not in the key, so a rename is a hit.", func(r *cacheRules) { r.hasNames = true }},
		{flatInKey, "Flat items are not in the key, so moving one is a hit.",
			func(r *cacheRules) { r.hasFlatItems = true }},
		{"The places forgotten", "A tall item's place is in the key, so moving it changes the key.",
			func(r *cacheRules) { r.lacksPlaces = true }},
		{"The season forgotten", "The season is in the key, so each season has its own map.",
			func(r *cacheRules) { r.lacksSeason = true }},
		{"The first map forgotten", "The cache starts with the summer map in it.",
			func(r *cacheRules) { r.startsEmpty = true }},
		{"Hit and miss swapped", "A hit is when the map is found, so no work is needed.",
			func(r *cacheRules) { r.swapsOutcome = true }},
	}
}

func (r cacheRules) key(s step) string {
	var names []string
	s.plan.Items = slices.Clone(s.plan.Items)
	for i := range s.plan.Items {
		it := &s.plan.Items[i]
		if r.hasNames {
			names = append(names, it.Name)
		}
		if r.lacksPlaces && it.IsTall() {
			it.At = garden.Point{}
		}
		if r.hasFlatItems {
			it.Height++
		}
	}
	if r.lacksSeason {
		s.season = ""
	}
	return gardens.SunMapKey(s.plan, s.season) + strings.Join(names, ",")
}

// outcomes looks up each step's key in a real cache, and says "hit" or "miss" for each step after the start.
func (r cacheRules) outcomes(steps []step) (outcomes []string) {
	saved := cache.New(r.room, cache.One[bool])
	lookUp := func(s step) (isHit bool) {
		isHit = true
		_, _ = saved.Get(r.key(s), func() (bool, error) {
			isHit = false
			return true, nil
		})
		return isHit
	}
	if !r.startsEmpty {
		lookUp(steps[0])
	}
	for _, s := range steps[1:] {
		outcome := "miss"
		if lookUp(s) != r.swapsOutcome {
			outcome = "hit"
		}
		outcomes = append(outcomes, outcome)
	}
	return outcomes
}

func (r cacheRules) working(steps []step) quiz.Working {
	keys := []string{r.key(steps[0])}
	table := []string{"Step   Key  Look-up", "start  K1"}
	for i, outcome := range r.outcomes(steps) {
		key := r.key(steps[i+1])
		var reason string
		switch {
		case !slices.Contains(keys, key):
			keys, reason = append(keys, key), "a new key"
		case key == r.key(steps[i]):
			reason = "the same key"
		case outcome == "hit":
			reason = "still kept"
		default:
			reason = "no longer kept"
		}
		table = append(table, fmt.Sprintf("%-5d  K%d   %s: %s", i+1, slices.Index(keys, key)+1, outcome, reason))
	}
	text := "The key changes only with the season, or with the place of an item that is not flat. " +
		"Call the keys K1, K2 and so on. The cache " + r.policy() + "."
	return quiz.Working{Text: text, Listing: table}
}
