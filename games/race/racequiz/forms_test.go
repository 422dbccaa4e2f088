package racequiz_test

import (
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"
	"testing"

	"recess/games/race"
	"recess/games/race/racequiz"
	"recess/internal/quiz"
	"recess/internal/quiz/quiztest"
)

func markers() map[string]quiztest.Marker {
	return map[string]quiztest.Marker{
		"one move":            quiztest.Solver(landing),
		"two moves":           quiztest.Solver(landing),
		"greedy arrow":        quiztest.Solver(greedyArrow),
		"breadth-first order": quiztest.Solver(visitingOrder),
	}
}

func searchForms() []quiz.Form {
	return slices.DeleteFunc(racequiz.Forms(), func(form quiz.Form) bool { return form.Topic != quiz.Search })
}

func TestEveryFormAgreesWithAPlainComputation(t *testing.T) {
	quiztest.CheckAll(t, searchForms(), markers())
}

func TestEveryFormHasManyQuestionsWithFourOptions(t *testing.T) {
	for _, form := range searchForms() {
		prompts := map[string]bool{}
		for seed := range int64(300) {
			if q := form.Ask(seed); len(q.Options) == quiz.MaxOptions {
				prompts[fmt.Sprint(q.Prompt)] = true
			}
		}
		if len(prompts) < 200 {
			t.Errorf("%s has %d such questions", form.Name, len(prompts))
		}
	}
}

func TestQuestionsAboutEachTurnOfARaceAreRight(t *testing.T) {
	asked := map[string]int{}
	for i, name := range append(race.TrackNames(), race.Random, race.Random) {
		track, err := race.NewTrack(name, int64(i))
		if err != nil {
			t.Fatal(err)
		}
		for _, vehicle := range race.Vehicles() {
			for _, corner := range lap(track, vehicle) {
				for _, form := range racequiz.FormsAbout(track, corner) {
					q := quiztest.CheckSeeds(t, form, markers()[form.Name], 4)[0]
					if strings.Contains(strings.ToLower(q.Prompt.Given), "your "+vehicle.Name) {
						asked[form.Name]++
					}
				}
				asked["corners"]++
			}
		}
	}
	if asked["two moves"] < asked["corners"]*9/10 || asked["greedy arrow"] < asked["corners"]/3 {
		t.Errorf("too few questions are about the student's own car: %v", asked)
	}
}

func TestACarThatMustCrashGetsTheGeneralQuestions(t *testing.T) {
	track, err := race.NewTrack("oval", 0)
	if err != nil {
		t.Fatal(err)
	}
	atWall := race.State{At: race.Point{X: 34, Y: 12}, Velocity: race.Point{X: 5}}
	forms := racequiz.FormsAbout(track, race.Corner{Vehicle: race.Vehicles()[0], State: atWall})
	if len(forms) != len(searchForms()) {
		t.Errorf("got %d forms", len(forms))
	}
}

// lap lists the corners of a perfect lap, which reaches the vehicle's highest speeds.
func lap(track *race.Track, vehicle race.Vehicle) (corners []race.Corner) {
	corner := race.Corner{Vehicle: vehicle, State: race.New(track, vehicle, race.Levels()[0], 0).Player().State}
	for !corner.Finished() {
		corners = append(corners, corner)
		corner.State = corner.Options(track)[corner.ChoiceOf(race.Searcher, track).Arrow].To
	}
	return corners
}

// direction reads words such as "up-left" or "2 right and 1 down".
func direction(text string) (x, y int) {
	n := 1
	isGap := func(r rune) bool { return strings.ContainsRune(" -,.?", r) }
	for _, word := range strings.FieldsFunc(strings.ToLower(text), isGap) {
		switch word {
		case "left":
			x -= n
		case "right":
			x += n
		case "up":
			y -= n
		case "down":
			y += n
		}
		if number, err := strconv.Atoi(word); err == nil {
			n = number
		}
	}
	return x, y
}

func landing(t *testing.T, p quiz.Prompt) string {
	var x, y, vx, vy int
	_, numbers, _ := strings.Cut(p.Given, "= ")
	if _, err := fmt.Sscanf(numbers, "(%d, %d) with velocity (%d, %d)", &x, &y, &vx, &vy); err != nil {
		t.Fatal(err)
	}
	for _, arrow := range strings.Split(p.Ask, "the arrow")[1:] {
		dx, dy := direction(arrow)
		vx, vy = vx+dx, vy+dy
		x, y = x+vx, y+vy
	}
	return fmt.Sprintf("(%d, %d)", x, y)
}

// readMap returns what a listing shows at each square, and where it shows a mark.
func readMap(listing []string, mark string) (squares map[[2]int]string, marked [2]int) {
	squares = map[[2]int]string{}
	for y, row := range listing {
		for x, square := range strings.Fields(row) {
			squares[[2]int{x, y}] = square
			if square == mark {
				marked = [2]int{x, y}
			}
		}
	}
	return squares, marked
}

func greedyArrow(t *testing.T, p quiz.Prompt) string {
	squares, car := readMap(p.Listing, "C")
	vx, vy := direction(p.Given)
	var best []string
	lowest := math.MaxInt
	for arrow := range strings.FieldsSeq("Up-left Up Up-right Left Coast Right Down-left Down Down-right") {
		dx, dy := direction(arrow)
		x, y := vx+dx, vy+dy
		square := squares[[2]int{car[0] + x, car[1] + y}]
		if square == "##" {
			continue
		}
		steps, err := strconv.Atoi(square)
		if err != nil {
			t.Fatalf("%s lands on %q", arrow, square)
		}
		rank := 1000*steps + x*x + y*y
		if rank < lowest {
			lowest, best = rank, nil
		}
		if rank == lowest {
			best = append(best, arrow)
		}
	}
	return strings.Join(best, " or ")
}

func visitingOrder(_ *testing.T, p quiz.Prompt) string {
	squares, start := readMap(p.Listing, "S")
	_, directions, _ := strings.Cut(p.Given, "in the order ")
	queue, order := [][2]int{start}, []string{"S"}
	for i := 0; i < len(queue); i++ {
		for name := range strings.SplitSeq(directions, ", ") {
			dx, dy := direction(name)
			if dx == 0 && dy == 0 {
				continue // the rest of the text
			}
			next := [2]int{queue[i][0] + dx, queue[i][1] + dy}
			if letter := squares[next]; letter != "" && letter != "#" && !slices.Contains(order, letter) {
				queue, order = append(queue, next), append(order, letter)
			}
		}
	}
	return strings.Join(order, " ")
}
