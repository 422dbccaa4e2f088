package rosterpreview

import (
	"slices"

	"github.com/bwmarrin/discordgo"

	"recess/bot"
	"recess/bot/spec"
	"recess/class/rosterfile"
	"recess/internal/names"
)

// maxMenus leaves one of a message's five rows for the buttons.
const maxMenus = 4

// menu is a select, each of whose options stands for a whole set of choices.
type menu struct {
	placeholder string
	options     []discordgo.SelectMenuOption
}

func newOption(label, example string, choices rosterfile.Choices, isCurrent bool) discordgo.SelectMenuOption {
	return discordgo.SelectMenuOption{
		Label:       bot.Shorten(names.OneLine(label), spec.MaxChoiceLength),
		Description: bot.Shorten(names.OneLine(example), spec.MaxChoiceLength),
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
			Options:     m.options[:min(len(m.options), spec.MaxSelectOptions)],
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
	offered := slices.Concat(singles[:min(len(singles), spec.MaxSelectOptions-1-min(len(pairs), roomForPairs))], pairs)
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
		label := "Name: " + p.headings(" + ", columns...)
		options = append(options, newOption(label, example, choices, isCurrent(columns)))
	}
	return options
}

// detail is one of the things, besides the name, that a column can be picked for.
type detail struct {
	label   string
	current rosterfile.ColumnNumber
	// likely is what its column usually holds.
	likely rosterfile.Content
	choose func(*rosterfile.Choices, rosterfile.ColumnNumber)
}

// detailMenus returns the menus of the ID, the email and the section.
func (p Preview) detailMenus() []menu {
	type choices = rosterfile.Choices
	type column = rosterfile.ColumnNumber
	id := detail{"ID", p.Layout.ID, rosterfile.IDs, func(c *choices, n column) { c.ID = n }}
	if p.Question == rosterfile.WhichIDColumn {
		id.current = rosterfile.NoColumn // "none" is an answer too, and Discord sends no pick of the current option
	}
	email := detail{"Email", p.Layout.Email, rosterfile.Emails, func(c *choices, n column) { c.Email = n }}
	section := detail{"Section", p.Layout.Section, rosterfile.Words, func(c *choices, n column) { c.Section = n }}
	return []menu{p.detailMenu(id), p.detailMenu(email), p.detailMenu(section)}
}

// detailMenu offers "none" and some columns. If no column could hold the detail, it offers nothing.
func (p Preview) detailMenu(d detail) menu {
	m := menu{placeholder: d.label + " column"}
	columns := p.columnsFor(d)
	if len(columns) == 0 {
		return m
	}
	none := rosterfile.Column{Number: rosterfile.NoColumn, Heading: "none"}
	for _, column := range slices.Insert(columns, 0, none) {
		choices := p.choices
		d.choose(&choices, column.Number)
		isCurrent := max(column.Number, 0) == d.current
		m.options = append(m.options, newOption(d.label+": "+column.Heading, column.Example, choices, isCurrent))
	}
	return m
}

// columnsFor lists a detail's current column, then the likely ones, and then the others that are possible.
// The order matters, because a gradebook has more columns than a menu can hold.
func (p Preview) columnsFor(d detail) []rosterfile.Column {
	var current, likely, others []rosterfile.Column
	for _, column := range p.Columns {
		isTaken := slices.Contains(p.Layout.Name, column.Number)
		switch {
		case column.Number == d.current:
			current = append(current, column)
		case column.Content == rosterfile.Empty, isTaken:
		case column.Content == d.likely:
			likely = append(likely, column)
		case column.Content != rosterfile.Emails && d.likely != rosterfile.Emails:
			others = append(others, column)
		}
	}
	return slices.Concat(current, likely, others)
}
