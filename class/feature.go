// Package class says what a feature of Recess is, and who is a TA. The packages beneath it are the tools for running
// a class. None of them imports a game: package app hands them the games as Feature values.
package class

import (
	"context"
	"database/sql"
	"slices"

	"recess/bot"
	"recess/bot/helpcmd"
	"recess/class/lesson"
	"recess/class/live"
	"recess/class/moderation"
	"recess/class/roster"
	"recess/class/task"
	"recess/internal/privacy"
	"recess/internal/quiz"
	"recess/internal/refusal"
	"recess/web"
)

// Feature is everything that one game or tool adds to Recess. Only Name is required.
type Feature struct {
	// Name is one lower-case word. A game that is saved as a session uses the same name there.
	Name string
	// Commands are registered with Discord, and listed by /help.
	Commands []bot.Command
	// Setup is what TAs do to get the feature ready. /help lists the steps, and ticks those that are done.
	Setup []helpcmd.Step
	// Pages is the feature's part of the website.
	Pages web.Pages
	// Tables describes what the feature stores, for /privacy, /mod clear-names and /mod reset-term.
	Tables privacy.Tables
	// Refusals words the feature's errors, for Discord and the website alike.
	Refusals refusal.Wording
	// Chores are the feature's work in the background.
	Chores []Chore
	// Gauges are the feature's numbers in the metrics.
	Gauges []Gauge
	// Questions are the forms of question that the feature adds to /practice.
	Questions []quiz.Form
	// Lesson answers the buttons under the game's Explain.
	Lesson *lesson.Lesson
	// Homework is the feature's subcommand of /assign.
	Homework *task.Task
	// Live is the feature's subcommand of /live.
	Live *live.Game
	// Companions are further features that share this one's stores, and so are opened with it.
	Companions []Feature

	// OnLink is set if the feature ties something to a student, which must then follow the student's member.
	OnLink roster.LinkListener
	// OnImport is set if the feature depends on the sections of the class list.
	OnImport roster.ImportListener
	// Keeps is the plural noun for what the feature keeps all term, such as "gardens". /mod and /privacy use it.
	Keeps string
	// Clock is set if the things that the feature keeps age by themselves. A mute or a pause stops the clock.
	Clock moderation.Clock
	// BanWarning tells a TA what their new mute of a member gets in the way of, or their pause if userID is empty.
	BanWarning func(ctx context.Context, req *bot.Request, userID string, ban moderation.Ban) (string, error)
	// Archive makes the files that /mod reset-term hands over before it deletes a server's data. There may be none.
	Archive func(ctx context.Context, tx *sql.Tx, guildID string) ([]bot.File, error)
}

// AsksAbout reports whether the feature has a question on a topic.
func (f Feature) AsksAbout(topic quiz.Topic) bool {
	return slices.ContainsFunc(f.Questions, func(form quiz.Form) bool { return form.Topic == topic })
}

// QuestionBank gathers the features' questions.
func QuestionBank(features []Feature) quiz.Bank {
	bank := quiz.Bank{}
	for _, feature := range features {
		bank.Add(feature.Questions...)
	}
	return bank
}

// Tasks gathers the features' kinds of homework.
func Tasks(features []Feature) (tasks task.List) {
	for _, feature := range features {
		if feature.Homework != nil {
			tasks = append(tasks, feature.Homework)
		}
	}
	return tasks
}

// LiveGames gathers the games that a room can play together.
func LiveGames(features []Feature) (games live.Games) {
	for _, feature := range features {
		if feature.Live != nil {
			games = append(games, feature.Live)
		}
	}
	return games
}

// Opener makes a feature when Recess starts.
type Opener func(context.Context, Env) (Feature, error)

// Gauge is a number that is read each time the metrics are.
type Gauge struct {
	Name string
	Read func(context.Context) (int, error)
}

// KeptThings returns the nouns for what the features keep all term, such as "pets" and "gardens". There may be none.
func KeptThings(features []Feature) []string {
	var nouns []string
	for _, feature := range features {
		if feature.Keeps != "" {
			nouns = append(nouns, feature.Keeps)
		}
	}
	return nouns
}
