package livecmd

import (
	"context"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"recess/bot"
	"recess/bot/ui"
	"recess/class"
	"recess/class/classcmd"
	"recess/class/homework"
	"recess/class/homeworkcmd"
	"recess/class/live"
	"recess/class/modcmd"
	"recess/class/roster"
	"recess/internal/words"
)

// credit is a column that a TA is about to add to the gradebook.
type credit struct {
	live.Grades
	round live.Round
	list  roster.List
	// present holds the students of the list who answered.
	present roster.List

	points int
	// section is empty for the whole class.
	section string
}

func (cr credit) worth() homework.Points { return homework.Points(cr.points) * homework.Point }

// offerCredit answers Add to gradebook.
func (c command) offerCredit(ctx context.Context, req *bot.Request) (bot.Message, error) {
	cr, err := c.loadCredit(ctx, req, req.Argument)
	if err != nil {
		return bot.Message{}, err
	}
	cr.points, cr.section = homeworkcmd.DefaultPoints, cr.likelySection()
	return creditView(cr), nil
}

// likelySection is the one section that has everyone who answered, so that a lab's quiz gives other labs no zeros.
// It is empty if there is no such section.
func (cr credit) likelySection() string {
	for _, section := range cr.present.Sections() {
		isOutside := func(s roster.Student) bool { return !s.IsInSection(section) }
		if !slices.ContainsFunc(cr.present, isOutside) && slices.ContainsFunc(cr.list, isOutside) {
			return section
		}
	}
	return ""
}

// changeCredit answers a pick of the points or the section.
func (c command) changeCredit(ctx context.Context, req *bot.Request) (bot.Message, error) {
	cr, err := c.readCredit(ctx, req)
	if err != nil {
		return bot.Message{}, err
	}
	picked := strings.Join(req.Values, "")
	if req.Subcommand() == actionCreditPoints {
		cr.points, err = strconv.Atoi(picked)
	} else {
		cr.section, err = classcmd.SectionWithCode(cr.list, picked)
	}
	return creditView(cr), err
}

// giveCredit answers For taking part and For right answers.
func (c command) giveCredit(ctx context.Context, req *bot.Request) (bot.Message, error) {
	cr, err := c.readCredit(ctx, req)
	if err != nil {
		return bot.Message{}, err
	}
	cr.Results = cr.resultsInSection()
	rule := "Each right answer earned an equal share of the points."
	if req.Subcommand() == actionCreditPart {
		rule = "Answering any question earned all the points."
		for i := range cr.Results {
			cr.Results[i].Share = homework.Full()
		}
	}
	column := homework.Assignment{
		ID: cr.round.ID, Title: cr.Title, Goal: "This quiz was played live in class. " + rule,
		Points: cr.worth(), Section: cr.section, Due: cr.round.Started,
	}
	column, done, err := c.homework.AddLive(ctx, class.ActorOf(req), column, cr.Results)
	if err != nil {
		return bot.Message{}, err
	}
	return modcmd.Report(ctx, c.discord, req, done,
		fmt.Sprintf("Added %s to the gradebook, with the results of %s. %s",
			ui.Name(column.Title), words.Count(len(cr.Results), "student", "students"), rule),
		req.Mention("gradebook show")+" has the scores, and students see theirs in "+req.Mention("homework")+"."), nil
}

// resultsInSection leaves out the students whom the list has in another section.
func (cr credit) resultsInSection() []homework.Result {
	isVisitor := map[string]bool{}
	for _, student := range cr.present {
		isVisitor[student.UserID] = cr.section != "" && !student.IsInSection(cr.section)
	}
	return slices.DeleteFunc(slices.Clone(cr.Results), func(r homework.Result) bool { return isVisitor[r.UserID] })
}

func (cr credit) controlID(action string) string {
	return bot.ControlID(name, action, fmt.Sprint(cr.round.ID, " ", cr.points, " ", classcmd.SectionCode(cr.section)))
}

// readCredit loads the credit that a controlID describes.
func (c command) readCredit(ctx context.Context, req *bot.Request) (credit, error) {
	var id, sectionCode string
	var points int
	if _, err := fmt.Sscan(req.Argument, &id, &points, &sectionCode); err != nil {
		return credit{}, fmt.Errorf("read a control's id: %w", err)
	}
	cr, err := c.loadCredit(ctx, req, id)
	if err != nil {
		return credit{}, err
	}
	cr.points = points
	cr.section, err = classcmd.SectionWithCode(cr.list, sectionCode)
	return cr, err
}

func (c command) loadCredit(ctx context.Context, req *bot.Request, id string) (cr credit, err error) {
	cr.round, err = c.store.Round(ctx, req.GuildID, id)
	if err != nil {
		return cr, err
	}
	game, _, err := c.games.Of(cr.round)
	if err != nil {
		return cr, err
	}
	scene, err := c.store.Scene(ctx, cr.round)
	if err != nil {
		return cr, err
	}
	cr.Grades, err = game.Grade(scene)
	if err != nil {
		return cr, err
	}
	cr.list, err = roster.Load(ctx, c.db.Reports, req.GuildID)
	// A TA who showed the room how to answer is no student.
	if !slices.ContainsFunc(cr.list, func(s roster.Student) bool { return s.UserID == req.UserID }) {
		cr.Results = slices.DeleteFunc(cr.Results, func(r homework.Result) bool { return r.UserID == req.UserID })
	}
	hasAnswered := map[string]bool{}
	for _, result := range cr.Results {
		hasAnswered[result.UserID] = true
	}
	cr.present = slices.DeleteFunc(slices.Clone(cr.list), func(s roster.Student) bool { return !hasAnswered[s.UserID] })
	return cr, err
}
