package rosterfile_test

import (
	"fmt"
	"testing"

	"github.com/xuri/excelize/v2"

	"recess/class/rosterfile"
)

// cells is a row of a sheet, whose cells may be text or numbers.
type cells = []any

// workbook builds an .xlsx file, and ends the test at the first error.
type workbook struct {
	t    testing.TB
	file *excelize.File
}

func newWorkbook(t testing.TB) workbook { return workbook{t: t, file: excelize.NewFile()} }

func (w workbook) must(err error) {
	w.t.Helper()
	if err != nil {
		w.t.Fatal(err)
	}
}

// withSheet adds a sheet whose rows start in a column. The workbook's own first sheet stays empty.
func (w workbook) withSheet(name, column string, rows ...cells) workbook {
	_, err := w.file.NewSheet(name)
	w.must(err)
	for i, row := range rows {
		w.must(w.file.SetSheetRow(name, fmt.Sprint(column, i+1), &row))
	}
	return w
}

func (w workbook) withFormat(sheet, from, to, format string) workbook {
	style, err := w.file.NewStyle(&excelize.Style{CustomNumFmt: &format})
	w.must(err)
	w.must(w.file.SetCellStyle(sheet, from, to, style))
	return w
}

func (w workbook) String() string {
	data, err := w.file.WriteToBuffer()
	w.must(err)
	return data.String()
}

func TestAWorkbookIsReadWithEveryDigitOfItsIDs(t *testing.T) {
	checkExamples(t, forClass(), []example{
		{
			newWorkbook(t).withSheet("Class", "B",
				cells{"CS 1, spring"}, cells{}, cells{"Surname", "First name", "Student ID", "Essay"},
				cells{"King", "Ada", "0041200", 17.5}, cells{"Bo", "Li", 204120024412002, nil},
				cells{"Cruz", "José", 41203, 9}, cells{"Dee", "Cy", 4120045, 9}, cells{"Average", nil, nil, 11.8},
			).withFormat("Class", "D5", "D5", "General").withFormat("Class", "D6", "D6", "0000000").
				withFormat("Class", "D7", "D7", "#,##0.00").String(),
			"Ada King/0041200|Li Bo/204120024412002|José Cruz/0041203|Cy Dee/4120045 -1 -8",
		},
		{newWorkbook(t).withSheet("Names", "C", cells{"Ada King"}, cells{"Li Bo"}).String(), "Ada King|Li Bo"},
		{newWorkbook(t).String(), "it has no names"},
	})
}

func TestTheSheetWithTheListIsFoundOrPicked(t *testing.T) {
	book := newWorkbook(t).
		withSheet("Read me", "A", cells{"Exported on Monday"}, cells{"Do not share"}).
		withSheet("Old", "A", cells{"Name", "ID", "Email"}, cells{"Cy Dee", 412009, "cd@uni.example"}).
		withSheet("Lab 1", "A", cells{"Name", "ID"}, cells{"Ada King", 412001})
	book.must(book.file.SetSheetVisible("Old", false))
	checkExamples(t, forClass(), []example{{book.String(), "Ada King/412001"}})

	file := book.withSheet("Lab 2", "A", cells{"Name", "ID"}, cells{"Li Bo", 412002}).String()
	checkExamples(t, forClass(), []example{{file, "Ada King/412001 DOUBTS"}})
	reading, err := read(file, forClass(), rosterfile.Choices{Sheet: 3})
	if got := fmt.Sprint(describe(reading, err), reading.Sheets); got != "Li Bo/412002[Read me Lab 1 Lab 2]" {
		t.Error(got)
	}
}
