package rosterpreview

import (
	"slices"

	"github.com/bwmarrin/discordgo"

	"recess/bot"
	"recess/class/rosterfile"
	"recess/internal/names"
)

const (
	// maxMenus leaves one of a message's five rows for the buttons.
	maxMenus      = 4
	maxOptions    = 25
	maxOptionText = 100
)

// menu is a select, each of whose options stands for a whole set of choices.
type menu struct {
	placeholder string
	options     []discordgo.SelectMenuOption
}

func newOption(label, example string, choices rosterfile.Choices, isCurrent bool) discordgo.SelectMenuOption {
	return discordgo.SelectMenuOption{
		Label:       bot.Shorten(names.OneLine(label), maxOptionText),
		Description: bot.Shorten(names.OneLine(example), maxOptionText),
		Value:       choices.String(),
		Default:     isCurrent,
	}
}

// menus returns a row for each menu that offers something.
func (p Preview) menus() (rows []bot.Row) {
	all := []menu{{"Saved as", p.encodingOptions()}, {"Sheet", p.sheetOptions()}}
	if p.Question != rosterfile.WhichEncoding && len(p.Columns) > 1 {
		all = append(all, menu{"Name column", p.nameOptions()})
		if !p.Purpose.IsForContest {
			all = append(all, p.detailMenus()...)
		}
	}
	all = slices.DeleteFunc(all, func(m menu) bool { return len(m.options) == 0 })
	if len(all) > maxMenus {
		all = append(all[:maxMenus-1], joinMenus("Email or section column", all[maxMenus-1:]))
	}
	for _, m := range all {
		rows = append(rows, bot.Row{discordgo.SelectMenu{
			MenuType:    discordgo.StringSelectMenu,
			CustomID:    bot.ControlID(p.command, ActionChoose, p.key+":"+m.placeholder),
			Placeholder: m.placeholder,
			Options:     m.options[:min(len(m.options), maxOptions)],
		}})
	}
	return rows
}

// joinMenus makes one menu of the options that would change something in several.
func joinMenus(placeholder string, menus []menu) menu {
	joined := menu{placeholder: placeholder}
	for _, m := range menus {
		joined.options = append(joined.options, m.options...)
	}
	joined.options = slices.DeleteFunc(joined.options, func(o discordgo.SelectMenuOption) bool { return o.Default })
	return joined
}

func (p Preview) encodingOptions() (options []discordgo.SelectMenuOption) {
	for _, sample := range p.Encodings {
		choices := p.choices
		choices.SavedAs = sample.Encoding
		options = append(options, newOption(sample.Label, sample.Name, choices, choices == p.choices))
	}
	return options
}

func (p Preview) sheetOptions() (options []discordgo.SelectMenuOption) {
	if len(p.Sheets) < 2 {
		return nil
	}
	for i, sheet := range p.Sheets {
		options = append(options, newOption("Sheet: "+sheet, "", rosterfile.Choices{Sheet: i + 1}, i+1 == p.Sheet))
	}
	return options
}

// nameOptions offers each column of words, and each two neighbouring ones as a given name and a family name.
// It offers no column of IDs or emails, since names are shown in public.
func (p Preview) nameOptions() (options []discordgo.SelectMenuOption) {
	var singles, pairs [][]rosterfile.ColumnNumber
	for _, column := range p.Columns {
		if column.Content != rosterfile.Words && (column.Content != rosterfile.Codes || !p.Purpose.IsForContest) {
			continue
		}
		singles = append(singles, []rosterfile.ColumnNumber{column.Number})
		if next := p.Column(column.Number + 1); column.CouldBeHalfOfName() && next.CouldBeHalfOfName() {
			pairs = append(pairs,
				[]rosterfile.ColumnNumber{column.Number, next.Number},
				[]rosterfile.ColumnNumber{next.Number, column.Number})
		}
	}
	const roomForPairs = 6
	offered := slices.Concat(singles[:min(len(singles), maxOptions-1-min(len(pairs), roomForPairs))], pairs)
	isCurrent := func(columns []rosterfile.ColumnNumber) bool { return slices.Equal(columns, p.Layout.Name) }
	if len(p.Layout.Name) > 0 {
		offered = slices.Insert(slices.DeleteFunc(offered, isCurrent), 0, p.Layout.Name)
	}
	for _, columns := range offered {
		choices, example := p.choices, ""
		if !isCurrent(columns) {
			choices.Name, choices.FamilyName = columns[0], 0
			if len(columns) > 1 {
				choices.FamilyName = columns[1]
			}
		}
		for _, column := range columns {
			example += " " + p.Column(column).Example
		}
		options = append(options, newOption("Name: "+p.headings(" + ", columns...), example, choices, isCurrent(columns)))
	}
	return options
}

// detailMenus returns the menus of the ID, the email and the section.
func (p Preview) detailMenus() []menu {
	isEmails := func(c rosterfile.Column) bool { return c.Content == rosterfile.Emails }
	isNotEmails := func(c rosterfile.Column) bool { return !isEmails(c) }
	ids := p.columnsToOffer(p.Layout.ID, isNotEmails, func(c rosterfile.Column) bool { return c.Content == rosterfile.IDs })
	emails := p.columnsToOffer(p.Layout.Email, isEmails, isEmails)
	sections := p.columnsToOffer(p.Layout.Section, isNotEmails, func(c rosterfile.Column) bool {
		return c.Content == rosterfile.Words
	})

	idMenu := p.columnMenu("ID", p.Layout.ID, ids, func(c *rosterfile.Choices) *rosterfile.ColumnNumber { return &c.ID })
	if p.Question == rosterfile.WhichIDColumn {
		idMenu.options[0].Default = false // "none" is an answer too, and Discord sends no pick of the current option
	}
	return []menu{
		idMenu,
		p.columnMenu("Email", p.Layout.Email, emails,
			func(c *rosterfile.Choices) *rosterfile.ColumnNumber { return &c.Email }),
		p.columnMenu("Section", p.Layout.Section, sections,
			func(c *rosterfile.Choices) *rosterfile.ColumnNumber { return &c.Section }),
	}
}

// columnsToOffer lists the current column, then the likely ones, and then the others that are possible.
// A gradebook has more columns than a menu can hold.
func (p Preview) columnsToOffer(
	current rosterfile.ColumnNumber, isPossible, isLikely func(rosterfile.Column) bool,
) []rosterfile.Column {
	var first, likely, others []rosterfile.Column
	for _, column := range p.Columns {
		switch {
		case column.Number == current:
			first = append(first, column)
		case column.Content == rosterfile.Empty, slices.Contains(p.Layout.Name, column.Number), !isPossible(column):
		case isLikely(column):
			likely = append(likely, column)
		default:
			others = append(others, column)
		}
	}
	return slices.Concat(first, likely, others)
}

// columnMenu offers "none" and some columns for one of the choices. With no columns, it offers nothing.
func (p Preview) columnMenu(
	label string, current rosterfile.ColumnNumber, columns []rosterfile.Column,
	choiceIn func(*rosterfile.Choices) *rosterfile.ColumnNumber,
) menu {
	m := menu{placeholder: label + " column"}
	if len(columns) == 0 {
		return m
	}
	none := rosterfile.Column{Number: rosterfile.NoColumn, Heading: "none"}
	for _, column := range slices.Insert(columns, 0, none) {
		choices := p.choices
		*choiceIn(&choices) = column.Number
		isCurrent := max(column.Number, 0) == current
		m.options = append(m.options, newOption(label+": "+column.Heading, column.Example, choices, isCurrent))
	}
	return m
}
