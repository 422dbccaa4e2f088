package practicecmd

import (
	"fmt"
	"slices"

	"recess/class/live"
	"recess/internal/quiz"
)

const (
	// longListing is the number of lines from which a listing needs a column to itself.
	longListing = 14
	// rowsPerColumn is how many questions' scores stand in one column of the last slide.
	rowsPerColumn = 13
)

// Slide shows the question beside its options. The reveal drops the question's listing, to make room for the working.
func (q *liveQuiz) Slide(scene live.Scene) (live.Slide, error) {
	if scene.HasEnded() {
		return q.resultsSlide(scene), nil
	}
	question := q.question()
	choices := live.Part{Heading: question.Prompt.Ask, Rows: q.optionRows(scene)}
	if q.IsRevealed {
		heading, mistake := q.mistakeText(scene)
		return live.Slide{Title: q.heading(), Columns: []live.Column{{choices}, {
			{
				Heading: "The answer is " + quiz.Letter(question.Answer),
				Text:    question.Working.Text, Listing: question.Working.Listing,
			},
			{Heading: heading, Text: mistake},
		}}}, nil
	}

	slide := live.Slide{Title: q.heading(), Columns: []live.Column{{choices}}}
	if q.IsSecondVote {
		slide.Title = fmt.Sprintf("Question %d · Discuss, and vote again", q.Current+1)
	}
	switch prompt := question.Prompt; {
	case len(prompt.Listing) >= longListing:
		slide.Columns = []live.Column{{{Listing: prompt.Listing}}, {{Text: prompt.Given}, choices}}
	case prompt.Given != "" || len(prompt.Listing) > 0:
		slide.Columns = []live.Column{{{Text: prompt.Given, Listing: prompt.Listing}}, {choices}}
	}
	return slide, nil
}

// optionRows gives each option a bar for each vote that has closed.
func (q *liveQuiz) optionRows(scene live.Scene) (rows []live.Row) {
	question := q.question()
	first, second := scene.Tally(firstVote(q.Current)), finalTally(scene, q.Current)
	for i, option := range question.Options {
		row := live.Row{
			Label: quiz.Letter(i), Text: option.Text, IsCode: question.Prompt.OptionsAreCode,
			IsRight: q.IsRevealed && i == question.Answer,
		}
		switch {
		case q.IsRevealed && q.IsSecondVote:
			row.Bars = []live.Bar{
				{Name: "1st", Count: first[i], Total: first.Total()},
				{Name: "2nd", Count: second[i], Total: second.Total()},
			}
		case q.IsRevealed, q.IsSecondVote:
			row.Bars = []live.Bar{{Count: first[i], Total: first.Total()}}
		}
		rows = append(rows, row)
	}
	return rows
}

func (q *liveQuiz) resultsSlide(scene live.Scene) live.Slide {
	slide := live.Slide{Title: "Results", Columns: []live.Column{{{Text: noAnswers}}}}
	if len(scene.Sheets) == 0 {
		return slide
	}
	var rows []live.Row
	for _, i := range q.countedQuestions(scene) {
		rows = append(rows, live.Row{Label: fmt.Sprint("Q", i+1), Bars: []live.Bar{q.roomScore(scene, i)}})
	}
	slide.Title += " · Press My score in Discord"
	slide.Lead, slide.Columns = q.turnoutText(scene), nil
	for column := range slices.Chunk(rows, rowsPerColumn) {
		slide.Columns = append(slide.Columns, live.Column{{Rows: column}})
	}
	return slide
}
