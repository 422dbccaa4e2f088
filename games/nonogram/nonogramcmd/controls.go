package nonogramcmd

import (
	"bytes"

	"github.com/bwmarrin/discordgo"

	"recess/bot"
	"recess/bot/spec"
	"recess/bot/turns"
	"recess/bot/ui"
	"recess/games/nonogram"
	"recess/games/nonogram/nonograms"
)

func hasButtons(size nonogram.Size) bool {
	return size.Width <= spec.MaxButtonsInRow && size.Height <= spec.MaxRows
}

// hasOnlyCells holds when the cells' buttons leave no row for any others.
func hasOnlyCells(size nonogram.Size) bool { return hasButtons(size) && size.Height == spec.MaxRows }

func hasSelects(size nonogram.Size) bool {
	return !hasButtons(size) && max(size.Width, size.Height) <= spec.MaxSelectOptions
}

// controls are as many as there is room for.
func controls(s nonograms.Session) []bot.Row {
	hint, undo := ui.Button("Hint", freeID(s, actionHint, "")), ui.Button("Undo", turns.ButtonID(name, actionUndo, s.Ref))
	undo.Disabled = len(s.State.Undos) == 0
	explain, quit := ui.Button("Explain", freeID(s, actionExplain, "")), ui.Button("Quit", freeID(s, actionQuit, ""))

	size := s.State.Puzzle.Size()
	switch {
	case s.State.Solved():
		again := ui.Primary("Play again", turns.ButtonID(name, actionAgain, s.Ref))
		return solvedControls(s, append(ui.DisableRow(bot.Row{hint, undo}), explain, again, quit))
	case hasOnlyCells(size):
		return markingRows(s)
	case hasButtons(size):
		return append(markingRows(s), bot.Row{hint, undo, explain, quit})
	}
	return append(markingRows(s), bot.Row{ui.Primary("Type moves", freeID(s, actionType, "")), hint, undo, explain, quit})
}

// solvedControls leaves the control that made the last move in its place, turned off, so that one press too many does nothing.
func solvedControls(s nonograms.Session, tools bot.Row) []bot.Row {
	rows := markingRows(s)
	for y := range rows {
		rows[y] = ui.DisableRow(rows[y])
	}
	if !hasOnlyCells(s.State.Puzzle.Size()) {
		return append(rows, tools)
	}
	// The tools need one of the cells' rows.
	taken := len(rows) - 1
	if undos := s.State.Undos; len(undos) > 0 && undos[len(undos)-1].Cells()[0].Y == taken {
		taken = 0
	}
	rows[taken] = tools
	return rows
}

// markingRows are the buttons or the selects that mark cells. The largest boards have neither.
func markingRows(s nonograms.Session) []bot.Row {
	switch size := s.State.Puzzle.Size(); {
	case hasButtons(size):
		return cellButtons(s)
	case hasSelects(size):
		return []bot.Row{{rowSelect(s)}, {cellSelect(s, nonogram.Fill)}, {cellSelect(s, nonogram.Cross)}}
	}
	return nil
}

// cellButtons keep their labels whatever their marks, so that they keep their widths and stay in columns.
func cellButtons(s nonograms.Session) []bot.Row {
	styles := [...]discordgo.ButtonStyle{nonogram.Clear: discordgo.SecondaryButton, nonogram.Fill: discordgo.PrimaryButton, nonogram.Cross: discordgo.DangerButton}
	rows := make([]bot.Row, s.State.Black.Height)
	for cell := range s.State.Black.Cells() {
		rows[cell.Y] = append(rows[cell.Y], discordgo.Button{Label: cell.String(), Style: styles[s.State.At(cell)], CustomID: freeID(s, actionCell, cell.String())})
	}
	return rows
}

func rowSelect(s nonograms.Session) discordgo.SelectMenu {
	menu := discordgo.SelectMenu{CustomID: freeID(s, actionRow, ""), Placeholder: "Pick a row"}
	for y := range s.State.Black.Height {
		row := nonogram.Line{Axis: nonogram.Row, Index: y}
		menu.Options = append(menu.Options, discordgo.SelectMenuOption{
			Label: row.String(), Value: row.Label(), Description: "Clue " + checkedClue(s.State.Game, row), Default: y == s.State.Row,
		})
	}
	return menu
}

// cellSelect has a tick on each cell of the picked row that has a mark. Discord then shows those in place of the placeholder.
func cellSelect(s nonograms.Session, mark nonogram.Mark) discordgo.SelectMenu {
	row, width := nonogram.Line{Axis: nonogram.Row, Index: s.State.Row}, s.State.Black.Width
	action, verb, emoji := actionFill, "Fill", "⬛"
	if mark == nonogram.Cross {
		action, verb, emoji = actionCross, "Cross", "❌"
	}
	menu := discordgo.SelectMenu{Placeholder: verb + " cells in row " + row.Label(), MinValues: new(0), MaxValues: width}
	ticks := bytes.Repeat([]byte{'0'}, width)
	for x := range width {
		cell := row.Cell(x)
		if s.State.At(cell) == mark {
			ticks[x] = '1'
		}
		menu.Options = append(menu.Options, discordgo.SelectMenuOption{
			Label: cell.String(), Value: cell.String(), Emoji: &discordgo.ComponentEmoji{Name: emoji}, Default: s.State.At(cell) == mark,
		})
	}
	menu.CustomID = freeID(s, action, row.Label()+":"+string(ticks))
	return menu
}
