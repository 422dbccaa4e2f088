package gradebookweb

import (
	"cmp"
	"fmt"
	"net/url"
	"slices"
	"strings"

	"golang.org/x/text/collate"
	"golang.org/x/text/language"

	"recess/class/homework"
)

// These are the values of the parameter sort, besides an assignment's id, and of the parameter order.
const (
	byName    = "name"
	bySection = "section"
	byTotal   = "total"

	ascending  = "ascending"
	descending = "descending"
)

const timeLayout = "Mon 2 Jan 15:04"

type order struct {
	column       string
	isDescending bool
}

// tableView is what the page shows.
type tableView struct {
	Server, Zone                string
	Student, Section, Total     heading
	Assignments                 []heading
	Rows                        []rowView
	HasSections, HasUnlinkedRow bool
}

type heading struct {
	Title, Detail string
	// Link sorts the table by the column, or the other way round if it is sorted by that already.
	Link string
	// Sorted is ascending, descending or none, as aria-sort takes it.
	Sorted string
}

type rowView struct {
	// Account is a Discord username, or says what is missing.
	Name, Account, Section string
	// Total adds up the grades so far, and Possible the points of the assignments that those grades are for.
	Total, Possible homework.Points
	Cells           []cellView
}

type cellView struct {
	// Class is the first word of the status.
	Class, Score, Note, Tooltip string
	// rank orders the cells of a column: by score, and below those by how far the student has got.
	rank int64
}

func newTableView(book homework.Gradebook, o order) tableView {
	o.column = cmp.Or(o.column, byName)
	t := tableView{
		Zone:    book.Zone.Name(),
		Student: o.heading(byName, "Student", ""),
		Section: o.heading(bySection, "Section", ""),
		Total:   o.heading(byTotal, "Total", "so far"),
	}
	for _, a := range book.Assignments {
		date := a.Due.In(book.Zone.Location()).Format(timeLayout)
		detail := fmt.Sprintf("out of %v · %s %s", a.Points, a.DueOrHeld(), date)
		t.Assignments = append(t.Assignments, o.heading(a.ID, a.Title, detail))
	}
	for _, row := range book.Rows {
		t.Rows = append(t.Rows, newRowView(book, row))
		t.HasSections = t.HasSections || row.Section != ""
	}
	t.HasUnlinkedRow = len(book.Unlinked()) > 0
	o.sort(t.Rows, slices.IndexFunc(book.Assignments, func(a homework.Assignment) bool { return a.ID == o.column }))
	return t
}

func (o order) heading(column, title, detail string) heading {
	h, next := heading{Title: title, Detail: detail, Sorted: "none"}, ascending
	switch {
	case column == o.column && o.isDescending:
		h.Sorted = descending
	case column == o.column:
		h.Sorted, next = ascending, descending
	}
	// The fragment scrolls a wide table back to the column.
	h.Link = "?" + url.Values{"sort": {column}, "order": {next}}.Encode() + "#sorted"
	return h
}

// sort orders the rows by the chosen column, and equal rows by name. assignment is that column's index, or -1.
func (o order) sort(rows []rowView, assignment int) {
	alphabet := collate.New(language.Und, collate.Numeric)
	slices.SortStableFunc(rows, func(a, b rowView) int { return alphabet.CompareString(a.Name, b.Name) })
	slices.SortStableFunc(rows, func(a, b rowView) int {
		if o.isDescending {
			a, b = b, a
		}
		switch {
		case assignment >= 0:
			return cmp.Compare(a.Cells[assignment].rank, b.Cells[assignment].rank)
		case o.column == byTotal:
			return cmp.Compare(a.Total, b.Total)
		case o.column == bySection:
			return alphabet.CompareString(a.Section, b.Section)
		}
		return alphabet.CompareString(a.Name, b.Name)
	})
}

func newRowView(book homework.Gradebook, row homework.Row) rowView {
	view := rowView{Name: row.PublicName(), Account: "@" + row.Username, Section: row.Section}
	switch {
	case !row.IsOnList():
		view.Name, view.Account = "@"+row.Username, "not on the class list"
	case !row.IsLinked():
		view.Account = "not linked"
	}
	for _, record := range row.Records {
		view.Cells = append(view.Cells, newCellView(book, record))
		if score, isGraded := record.Grade(book.At); isGraded {
			view.Total += score
			view.Possible += record.Points
		}
	}
	return view
}

func newCellView(book homework.Gradebook, r homework.Record) cellView {
	status := r.Status()
	cell := cellView{Note: string(status)}
	cell.Class, _, _ = strings.Cut(string(status), " ")
	ranking := []homework.Status{
		homework.Missing, homework.Started, homework.Late, homework.Deleted, homework.Excused, homework.Done,
	}
	cell.rank = int64(slices.Index(ranking, status))
	if score, isGraded := r.Grade(book.At); isGraded {
		cell.Score = score.String()
		cell.rank += int64(score)
	}
	if status == homework.Done {
		cell.Note = ""
	}
	if lateScore, hasLateWork := r.LateScore(); hasLateWork && status != homework.Excused {
		cell.Note = "late: " + lateScore.String()
	}
	if status == homework.Missing && r.IsOpen(book.At) {
		cell.Class = "open"
	}
	var facts []string
	if mark, found := r.Counted(); found {
		facts = append(facts, "Finished "+mark.Time().In(book.Zone.Location()).Format(timeLayout))
	}
	if r.Deadline().After(r.Due) {
		cell.Note = strings.TrimPrefix(cell.Note+", extended", ", ")
		facts = append(facts, "Extended to "+r.Deadline().In(book.Zone.Location()).Format(timeLayout))
	}
	cell.Tooltip = strings.Join(facts, ". ")
	return cell
}
