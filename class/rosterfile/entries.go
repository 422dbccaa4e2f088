package rosterfile

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"recess/class/roster"
	"recess/internal/names"
	"recess/internal/words"
)

// candidate is a row, with the person whom it would give.
type candidate struct {
	row
	roster.Person
	// hasMark is set if the name came after a list's number or bullet.
	hasMark bool
}

// readEntries takes an entry from each row of a table's body, or skips the row.
func (r *reader) readEntries(t table) error {
	for _, above := range t.above {
		r.Skipped = append(r.Skipped, Skip{Line: above.line, Text: above.describe(), Reason: "a title"})
	}
	if len(r.Layout.Name) == 0 {
		return nil
	}
	t.body = r.skipLaterTables(t)
	candidates := r.readCandidates(t)
	judge := newRowJudge(r, t, candidates)
	seeds, earlier := newSeeds(), map[string]int{}
	for i, c := range candidates {
		reason := judge.whyNoStudent(i)
		if reason == "" {
			reason = r.whyUnreadable(t, c)
		}
		if reason == "" {
			reason = r.whyRepeated(c, earlier)
		}
		if reason != "" {
			r.Skipped = append(r.Skipped, Skip{Line: c.line, Text: c.Name, Reason: reason})
			continue
		}
		if len(r.Entries) == r.purpose.MaxNames {
			return r.refuseTooMany(c.line)
		}
		if err := seeds.add(c.line, c.cell(r.Layout.seed)); err != nil {
			return err
		}
		if leftoverPattern.MatchString(c.Name) {
			r.doubt("The name on line %d, %s, may have an ID or an email in it. Names are shown in public.",
				c.line, words.Quote(c.Name))
		}
		if len(r.Entries) == 0 {
			r.takeExamples(c.row)
		}
		r.Entries = append(r.Entries, Entry{Person: c.Person, Line: c.line})
	}
	slices.SortStableFunc(r.Skipped, func(a, b Skip) int { return a.Line - b.Line })
	r.IsSeeded = seeds.sort(r.Entries)
	r.doubtRepeatedNames()
	return nil
}

func (r *reader) readCandidates(t table) []candidate {
	texts := make([]string, len(t.body))
	for i, row := range t.body {
		texts[i] = row.join(r.Layout.Name)
	}
	isMarked := isMarkedList(top(texts))
	// A contest's entrants are entered as they are written, except from Canvas, which always has the family name first.
	turnsNames := len(r.Layout.Name) == 1 && (!r.purpose.IsForContest || r.isFromCanvas())

	candidates := make([]candidate, len(t.body))
	for i, row := range t.body {
		c := candidate{row: row}
		text := texts[i]
		if isMarked {
			c.hasMark, text = hasListMark(text), removeListMarks(text)
		}
		inName := splitNameCell(text)
		if r.purpose.IsForContest && inName.mayBeNumberedName() {
			inName = nameCell{name: text} // readEntries then doubts the number
		}
		c.Name = tidy(inName.name)
		if turnsNames {
			c.Name = putGivenNameFirst(c.Name)
		}
		c.Section = r.readSection(row)
		c.Identifiers = r.readIdentifiers(row, inName)
		if id := c.Value(roster.StudentID); id != "" { // however short it is
			c.Name = tidy(strings.Replace(c.Name, "("+id+")", "", 1))
		}
		candidates[i] = c
	}
	return candidates
}

func (r *reader) readSection(row row) string {
	const maxSectionRunes = 200
	cell := row.cell(r.Layout.Section)
	if cell == "-" || r.vocabulary.is(cell, noSection) {
		return ""
	}
	return cut(cell, maxSectionRunes)
}

// readIdentifiers takes a row's identifiers from their columns, or else from beside the name.
func (r *reader) readIdentifiers(row row, inName nameCell) (identifiers []roster.Identifier) {
	add := func(kind roster.Kind, heading, value string) {
		if value != "" && (kind != roster.Email || strings.Contains(value, "@")) {
			identifiers = append(identifiers, roster.Identifier{Kind: kind, Heading: heading, Value: value})
		}
	}
	columns := slices.Compact(slices.Concat([]ColumnNumber{r.Layout.ID, r.Layout.Email}, r.Layout.Others))
	for _, column := range columns {
		value := row.cell(column)
		if column == r.Layout.Email {
			value = cmp.Or(splitNameCell(value).email, value)
		}
		add(r.kindOf(column), r.Column(column).Heading, cleanIdentifier(value))
	}
	if r.Layout.ID == 0 && r.choices.ID != NoColumn {
		add(roster.StudentID, "Student ID", inName.id)
	}
	if r.Layout.Email == 0 && r.choices.Email != NoColumn {
		add(roster.Email, "Email", inName.email)
	}
	return identifiers
}

// whyRepeated says why a row is not a new person, or else remembers its identifier among the earlier ones.
// A registrar lists a student once for each of their sections.
func (r *reader) whyRepeated(c candidate, earlier map[string]int) string {
	identifier := cmp.Or(c.Identifier(roster.StudentID), c.Identifier(roster.Email), c.Identifier(roster.Login))
	if identifier.Value == "" {
		return ""
	}
	key := string(identifier.Kind) + roster.ExactKey(identifier.Value)
	i, isRepeated := earlier[key]
	if !isRepeated {
		earlier[key] = len(r.Entries)
		return ""
	}
	first := &r.Entries[i]
	if names.Fold(first.Name) != names.Fold(c.Name) {
		r.doubt("Lines %d and %d have different names, but the same %s.",
			first.Line, c.line, words.Quote(identifier.Heading))
		return fmt.Sprintf("the same ID or email as line %d", first.Line)
	}
	const maxSections = 5
	if c.Section != "" && !first.IsInSection(c.Section) &&
		strings.Count(first.Section, roster.SectionSeparator) < maxSections {
		first.Section = words.Join(roster.SectionSeparator, first.Section, c.Section)
	}
	return fmt.Sprintf("the same student as line %d", first.Line)
}

// doubtRepeatedNames points out a name that is there twice, with nothing to show that it is two people's.
func (r *reader) doubtRepeatedNames() {
	lines := map[string]int{}
	for _, entry := range r.Entries {
		if len(entry.Identifiers) > 0 {
			continue
		}
		key := names.Key(entry.Name)
		if line, isRepeated := lines[key]; isRepeated {
			r.doubt("%s is on line %d and on line %d. I took them for two people.",
				words.Quote(entry.Name), min(line, entry.Line), max(line, entry.Line))
		}
		lines[key] = entry.Line
	}
}
