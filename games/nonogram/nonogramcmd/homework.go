package nonogramcmd

import (
	"cmp"
	"context"
	"errors"
	"fmt"

	"github.com/bwmarrin/discordgo"

	"recess/bot"
	"recess/bot/turns"
	"recess/bot/ui"
	"recess/class/homework"
	"recess/class/task"
	"recess/games/nonogram"
	"recess/games/nonogram/nonograms"
	"recess/internal/words"
)

const (
	hintsOption         = "hints"
	defaultHomeworkSize = "10"
	defaultHints        = 3
	maxHints            = 1000

	actionText  = "text"
	actionFresh = "fresh"
)

type (
	puzzleGoal = nonograms.HomeworkGoal
	puzzlePlay = task.Play[puzzleGoal, nonograms.Board]
)

func addressed(p puzzlePlay) addressedBoard { return addressedBoard{Board: p.State, freeID: p.FreeID} }

// homeworkTask is /assign nonogram. Its moves and its controls for marking cells are those of free play.
func (c command) homeworkTask(store *homework.Store) *task.Task {
	size := ui.TextOption(sizeOption, "Width × height, from 5 to 30, such as 5 or 10x15 (default 10×10)")
	size.MaxLength = maxSizeLength
	game := task.Game[puzzleGoal, nonograms.Board]{
		Rules:       nonograms.HomeworkRules(store),
		Description: "Set a nonogram, with a different puzzle for each student",
		Options: []*ui.Option{
			size,
			ui.IntOption(hintsOption, fmt.Sprintf("The most hints allowed (default %d)", defaultHints), 0, maxHints),
		},
		ReadGoal: readGoal,
		View:     c.homeworkView,
	}
	return game.Task(map[string]bot.Route{
		actionCell:    game.Move(homeworkMove(cycleCell)),
		actionRow:     game.Move(homeworkMove(pickRow)),
		actionFill:    game.Move(homeworkMove(pickCells(nonogram.Fill))),
		actionCross:   game.Move(homeworkMove(pickCells(nonogram.Cross))),
		actionType:    game.Form(func(p puzzlePlay) bot.Modal { return movesModal(addressed(p)) }),
		actionTyped:   game.Move(homeworkMove(modalMove)),
		actionHint:    game.Move(homeworkMove(askHint)),
		actionUndo:    game.Move(homeworkMove(undo)),
		actionText:    game.Look(homeworkAsText),
		actionExplain: game.Look(c.explainHomework),
		actionFresh:   game.Fresh(),

		actionToolbarHint: game.MoveAndShow(homeworkMove(askHint), redrawHomeworkToolbar),
	})
}

// readGoal makes one puzzle of the size, so that a size that cannot be made is refused at once.
func readGoal(req *bot.Request) (puzzleGoal, error) {
	sample, err := nonograms.GenerateOfTypedSize(cmp.Or(req.Text(sizeOption), defaultHomeworkSize), 0)
	size := sample.Black.Size
	return puzzleGoal{Width: size.Width, Height: size.Height, Hints: int(req.Int(hintsOption, defaultHints))}, err
}

func homeworkMove(move turns.Move[nonograms.Board]) task.Move[puzzleGoal, nonograms.Board] {
	return func(req *bot.Request, p nonograms.Homework) (nonograms.Board, error) {
		if p.State.Solved() {
			return p.State, turns.ErrStale
		}
		next, err := move(req, p.State)
		if typo, ok := errors.AsType[*modalTypoError](err); ok {
			return next, task.RejectedError{Reply: typo.note()}
		}
		return next, err
	}
}

func (c command) homeworkView(_ context.Context, req *bot.Request, p puzzlePlay) (bot.Message, error) {
	b := p.State
	var intro string
	if !b.Solved() {
		intro = rulesText + "\n" + howToMark(b.Puzzle.Size())
	}
	message, err := c.withPicture(req, b, homeworkCard(b, intro, statusText(b)))
	if err != nil {
		return bot.Message{}, err
	}
	for i := range message.Files {
		message.Files[i].Description = "The board and its clues. The button As text gives them as text."
	}
	board, size := addressed(p), b.Puzzle.Size()
	notes := words.Join("\n", hintText(b.Hint), allowanceText(p))
	toolbarHasNotes := cellsFillEveryRow(size) && !nonograms.IsOverHintLimit(p.Play)
	if notes != "" && !toolbarHasNotes {
		message.Embeds = append(message.Embeds, bot.Card("", notes))
	}
	switch {
	case b.Solved():
		message.Rows = solvedControls(board, solvedHomeworkTools(p))
	case cellsFillEveryRow(size):
		message.Rows = markingRows(board)
		if p.IsOpening {
			message.Aside = new(homeworkToolbar(p))
		}
	default:
		message.Rows = append(markingRows(board), homeworkTools(p))
	}
	return message, nil
}

func homeworkCard(b nonograms.Board, paragraphs ...string) *discordgo.MessageEmbed {
	embed := card(b, paragraphs...)
	embed.Footer.Text = fmt.Sprintf("%v · your own puzzle", b.Puzzle.Size())
	return embed
}

func howToMark(size nonogram.Size) string {
	switch {
	case usesButtons(size):
		return pressingText
	case usesSelects(size):
		return "Pick a row and tick its cells, or type moves such as `B2-B5`."
	}
	return "Type moves such as `B2-B5`."
}

func allowanceText(p puzzlePlay) string {
	return nonograms.AllowanceText(p.Play, func(text string) string { return "**" + text + "**" })
}

func homeworkTools(p puzzlePlay) bot.Row {
	board := addressed(p)
	undo := ui.Button("Undo", p.TurnID(actionUndo))
	undo.Disabled = len(board.Undos) == 0
	return withFreshButton(p,
		ui.Primary("Type moves", board.controlID(actionType, "")), hintButton(p, actionHint),
		undo, ui.Button("As text", p.FreeID(actionText, "")))
}

// hintButton is red if one more hint would go over the limit.
func hintButton(p puzzlePlay, action string) discordgo.Button {
	if p.State.Hints == p.Goal.Hints {
		return ui.Danger("Hint", p.FreeID(action, ""))
	}
	return ui.Button("Hint", p.FreeID(action, ""))
}

func solvedHomeworkTools(p puzzlePlay) bot.Row {
	return withFreshButton(p, ui.Button("Explain", p.FreeID(actionExplain, "")))
}

func withFreshButton(p puzzlePlay, tools ...discordgo.MessageComponent) bot.Row {
	if nonograms.IsOverHintLimit(p.Play) {
		return append(tools, ui.Danger("Fresh puzzle", p.FreeID(actionFresh, "")))
	}
	return tools
}

// homeworkToolbar follows a board whose cells leave no room for other buttons.
func homeworkToolbar(p puzzlePlay) bot.Message {
	tools := withFreshButton(p,
		hintButton(p, actionToolbarHint), ui.Button("As text", p.FreeID(actionText, "")))
	return bot.Message{
		Content: words.Join("\n", cmp.Or(hintText(p.State.Hint), toolbarText), allowanceText(p)),
		Rows:    []bot.Row{tools},
	}
}

func redrawHomeworkToolbar(_ context.Context, _ *bot.Request, p puzzlePlay) (bot.Message, error) {
	return homeworkToolbar(p), nil
}

func homeworkAsText(_ context.Context, _ *bot.Request, p puzzlePlay) (bot.Message, error) {
	return textView(p.State, homeworkCard), nil
}

// explainHomework waits until the puzzle is solved, because its worked line would be a free hint.
func (c command) explainHomework(ctx context.Context, req *bot.Request, p puzzlePlay) (bot.Message, error) {
	if !p.State.Solved() {
		return bot.Message{}, bot.UserError("Solve the puzzle first.")
	}
	return c.explainWithOrigin(ctx, req, p.State, generatorMethod), nil
}
