package rosterfile

import (
	"slices"
	"strings"

	"recess/internal/words"
)

// chooseNameColumns fills in Layout.Name, or asks.
func (r *reader) chooseNameColumns(t table) {
	if chosen := r.Column(r.choices.Name).Number; chosen != 0 {
		r.Layout.Name = []ColumnNumber{chosen}
		if family := r.Column(r.choices.FamilyName).Number; family != 0 {
			r.Layout.Name = append(r.Layout.Name, family)
		}
		return
	}
	if t.isList {
		r.Layout.Name = []ColumnNumber{1}
		return
	}
	found, isKnown := r.findNamesByHeading(t)
	if !isKnown {
		found = r.findNamesByContent()
	}
	r.Layout.Name = found
	if len(found) == 0 && len(t.body) > 0 {
		r.ask(WhichNameColumn)
	}
}

// nameColumns is like columnsMeaning, but leaves out a column that holds IDs or emails, or next to nothing.
func (r *reader) nameColumns(meanings ...meaning) []ColumnNumber {
	all := slices.DeleteFunc(r.columnsMeaning(meanings...), func(column ColumnNumber) bool {
		c := r.Column(column)
		mayHoldCodes := c.meaning != githubKey && (r.purpose.IsForContest || c.meaning != personNoun)
		return c.Content != Words && (c.Content != Codes || !mayHoldCodes)
	})
	full := slices.DeleteFunc(slices.Clone(all), func(column ColumnNumber) bool { return !r.Column(column).isFull })
	if len(full) > 0 {
		return full
	}
	return all
}

// findNamesByHeading reports false if no heading says anything about names.
// If it reports true but finds no column, the headings leave more than one possibility.
func (r *reader) findNamesByHeading(t table) (found []ColumnNumber, isKnown bool) {
	if r.hasHeading(githubDetail) && r.hasHeading(githubKey) {
		// In GitHub Classroom's roster, "name" is whatever the student calls themselves on GitHub.
		return r.nameColumns(githubKey), true
	}
	given, family := r.nameColumns(givenName, nickname), r.nameColumns(familyName)
	bare, full := r.nameColumns(bareName), r.nameColumns(fullName)
	secondFamily := r.nameColumns(secondName)
	switch {
	case len(full) > 0 && r.Column(full[0]).isFull:
		return r.onlyOne(t, full), true
	case len(given) > 0 && len(family) > 0 && len(bare) == 1 && r.repeats(t, bare[0], family[0]):
		return bare, true
	case len(given) > 0 && len(family) > 0:
		return slices.Concat(given[:1], family[:1], secondFamily), true
	case len(bare) == 1 && len(given)+len(family) > 0 && r.repeats(t, bare[0], slices.Concat(given, family)[0]):
		return bare, true
	case len(bare) == 1 && len(given) > 0:
		return []ColumnNumber{given[0], bare[0]}, true
	case len(bare) == 1 && len(family) > 0:
		return slices.Concat(bare, family[:1], secondFamily), true
	}
	for _, m := range []meaning{bareName, fullName, personNoun, displayName, teamName, givenName, familyName} {
		if columns := r.nameColumns(m); len(columns) > 0 {
			return r.checkSingleColumn(m, r.onlyOne(t, columns)), true
		}
	}
	return nil, false
}

// onlyOne returns the first of some columns if the others say the same, and otherwise nothing.
func (r *reader) onlyOne(t table, columns []ColumnNumber) []ColumnNumber {
	for _, other := range columns[1:] {
		if !r.repeats(t, columns[0], other) {
			return nil
		}
	}
	return columns[:1]
}

// repeats reports whether, in most rows, one column has the words of another in it.
func (r *reader) repeats(t table, whole, part ColumnNumber) bool {
	return most(top(t.body), func(r row) bool {
		inWhole := wordsOf(r.cell(whole))
		return !slices.ContainsFunc(wordsOf(r.cell(part)), func(word string) bool {
			return !slices.Contains(inWhole, word)
		})
	})
}

// checkSingleColumn returns nothing if another column could hold the names, or the other half of each name.
func (r *reader) checkSingleColumn(m meaning, found []ColumnNumber) []ColumnNumber {
	if len(found) == 0 {
		return nil
	}
	rivals := r.columnsWhere(func(c Column) bool {
		return c.meaning == unknown && c.Content == Words && c.IsDistinct && c.isFull
	})
	isBeside := func(other ColumnNumber) bool { return other == found[0]-1 || other == found[0]+1 }
	teams := r.columnsWhere(func(c Column) bool { return c.meaning == teamName && c.IsDistinct })
	switch column := r.Column(found[0]); {
	case m == teamName && !r.purpose.IsForContest, (m == givenName || m == familyName) && len(rivals) > 0:
		return nil
	case m != teamName && r.purpose.IsForContest && len(teams) > 0:
		return nil
	case (m == givenName || m == familyName) && !r.purpose.IsForContest:
		r.doubt("I found only half of each name, in %s.", words.Quote(column.Heading))
	case m != teamName && !column.hasFullNames() && slices.ContainsFunc(rivals, isBeside):
		r.doubt("The names in %s are single words. The rest of each may be in the column beside it.",
			words.Quote(column.Heading))
	}
	return found
}

// findNamesByContent takes the one column that could hold names, if there is only one.
func (r *reader) findNamesByContent() []ColumnNumber {
	worded := r.columnsWhere(func(c Column) bool { return c.Content == Words && c.meaning == unknown && c.isFull })
	likely := slices.DeleteFunc(slices.Clone(worded), func(column ColumnNumber) bool {
		c := r.Column(column)
		isTimeOrLetter := func(cell string) bool { return len(cell) == 1 || strings.Contains(cell, ":") }
		return !c.IsDistinct || most(c.sample, isTimeOrLetter)
	})
	if len(likely) != 1 || len(worded) > 1 && !r.Column(likely[0]).hasFullNames() {
		return nil
	}
	r.doubt("I took the names from %s, going by what it holds.", words.Quote(r.Column(likely[0]).Heading))
	return likely
}
