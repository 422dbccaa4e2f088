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

// A cell menu's id has one of these characters for each cell of its row.
const (
	ticked   = '1'
	unticked = '0'
)

// usesButtons reports whether a message has room for a button for each cell.
func usesButtons(size nonogram.Size) bool {
	return size.Width <= spec.MaxButtonsInRow && size.Height <= spec.MaxRows
}

// cellsFillEveryRow reports whether the cells' buttons leave no row for the tools, such as Hint and Undo.
func cellsFillEveryRow(size nonogram.Size) bool {
	return usesButtons(size) && size.Height == spec.MaxRows
}

// usesSelects reports whether a board is too large for buttons, but small enough for select menus.
func usesSelects(size nonogram.Size) bool {
	return !usesButtons(size) && max(size.Width, size.Height) <= spec.MaxSelectOptions
}

// controls returns as many of the controls of a board as its message has room for.
func controls(s nonograms.Session) []bot.Row {
	b := inSession(s)
	hint := ui.Button("Hint", b.controlID(actionHint, ""))
	undo := ui.Button("Undo", turns.ButtonID(name, actionUndo, s.Ref))
	undo.Disabled = len(b.Undos) == 0
	explain := ui.Button("Explain", b.controlID(actionExplain, ""))
	quit := ui.Button("Quit", b.controlID(actionQuit, ""))

	size := b.Puzzle.Size()
	switch {
	case b.Solved():
		again := ui.Primary("Play again", turns.ButtonID(name, actionAgain, s.Ref))
		return solvedControls(b, append(ui.DisableRow(bot.Row{hint, undo}), explain, again, quit))
	case cellsFillEveryRow(size):
		return markingRows(b)
	case usesButtons(size):
		return append(markingRows(b), bot.Row{hint, undo, explain, quit})
	}
	typeMoves := ui.Primary("Type moves", b.controlID(actionType, ""))
	return append(markingRows(b), bot.Row{typeMoves, hint, undo, explain, quit})
}

// solvedControls returns the controls of a solved board. The control that made the last move keeps its place,
// turned off, so that one press too many does nothing.
func solvedControls(b addressedBoard, tools bot.Row) []bot.Row {
	if b.IsPicture() && !usesButtons(b.Puzzle.Size()) {
		return []bot.Row{tools} // menus would push the picture's name off the screen
	}
	rows := markingRows(b)
	for y := range rows {
		rows[y] = ui.DisableRow(rows[y])
	}
	if !cellsFillEveryRow(b.Puzzle.Size()) {
		return append(rows, tools)
	}
	// The tools must replace a row of cells: the bottom row, unless the last move was made there.
	toolRow := len(rows) - 1
	if undos := b.Undos; len(undos) > 0 {
		lastCell := undos[len(undos)-1].Cells()[0]
		if lastCell.Y == toolRow {
			toolRow = 0
		}
	}
	rows[toolRow] = tools
	return rows
}

// markingRows returns the buttons or the select menus that mark cells. The largest boards have neither.
func markingRows(b addressedBoard) []bot.Row {
	switch size := b.Puzzle.Size(); {
	case usesButtons(size):
		return cellButtons(b)
	case usesSelects(size):
		return []bot.Row{{rowSelect(b)}, {cellSelect(b, nonogram.Fill)}, {cellSelect(b, nonogram.Cross)}}
	}
	return nil
}

// cellButtons makes a button for each cell. A mark changes a button's colour and not its label, so that the buttons
// keep their widths and stay in columns.
func cellButtons(b addressedBoard) []bot.Row {
	styles := [...]discordgo.ButtonStyle{
		nonogram.Clear: discordgo.SecondaryButton,
		nonogram.Fill:  discordgo.PrimaryButton,
		nonogram.Cross: discordgo.DangerButton,
	}
	rows := make([]bot.Row, b.Black.Height)
	for cell := range b.Black.Cells() {
		button := ui.Button(cell.String(), b.controlID(actionCell, cell.String()))
		button.Style = styles[b.At(cell)]
		rows[cell.Y] = append(rows[cell.Y], button)
	}
	return rows
}

// rowSelect makes the menu that picks the row for the other two menus.
func rowSelect(b addressedBoard) discordgo.SelectMenu {
	menu := discordgo.SelectMenu{CustomID: b.controlID(actionRow, ""), Placeholder: "Pick a row"}
	for y := range b.Black.Height {
		row := nonogram.Line{Axis: nonogram.Row, Index: y}
		menu.Options = append(menu.Options, discordgo.SelectMenuOption{
			Label:       row.String(),
			Value:       row.Label(),
			Description: "Clue " + clueWithTick(b.Game, row),
			Default:     y == b.Row,
		})
	}
	return menu
}

// cellSelect makes the menu that puts one kind of mark on the picked row. The cells that have the mark are ticked,
// and Discord shows them in place of the placeholder. The menu's id records the ticks, for pickCells.
func cellSelect(b addressedBoard, mark nonogram.Mark) discordgo.SelectMenu {
	row := nonogram.Line{Axis: nonogram.Row, Index: b.Row}
	width := b.Black.Width
	action, verb, emoji := actionFill, "Fill", "⬛"
	if mark == nonogram.Cross {
		action, verb, emoji = actionCross, "Cross", "❌"
	}
	menu := discordgo.SelectMenu{
		Placeholder: verb + " cells in row " + row.Label(),
		MinValues:   new(0),
		MaxValues:   width,
	}
	ticks := bytes.Repeat([]byte{unticked}, width)
	for x := range width {
		cell := row.Cell(x)
		hasMark := b.At(cell) == mark
		if hasMark {
			ticks[x] = ticked
		}
		menu.Options = append(menu.Options, discordgo.SelectMenuOption{
			Label:   cell.String(),
			Value:   cell.String(),
			Emoji:   &discordgo.ComponentEmoji{Name: emoji},
			Default: hasMark,
		})
	}
	menu.CustomID = b.controlID(action, row.Label()+":"+string(ticks))
	return menu
}
