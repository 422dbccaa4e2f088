package rosterfile

import (
	"archive/zip"
	"bytes"
	"errors"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/gabriel-vasile/mimetype"
	"github.com/xuri/excelize/v2"

	"recess/internal/textfile"
	"recess/internal/words"
)

const (
	maxUnpackedBytes = 50 << 20
	// maxSheets is how many sheets a menu can offer.
	maxSheets = 25
)

// readWorkbook returns the rows of one sheet of an .xlsx file.
func (r *reader) readWorkbook(data []byte, kind *mimetype.MIME) (rows []row, err error) {
	if err := checkUnpackedSize(data); err != nil {
		return nil, err
	}
	rows, err = r.openAndReadSheet(data)
	if errors.As(err, new(*textfile.Error)) {
		return nil, err
	}
	if err != nil {
		return nil, refuseKind(kind)
	}
	return rows, nil
}

// checkUnpackedSize words the limit that excelize is given too, whose own error cannot be told from any other.
func checkUnpackedSize(data []byte) error {
	archive, err := zip.NewReader(bytes.NewReader(data), int64(len(data)))
	if err != nil {
		return textfile.Refuse(0, "it is a damaged workbook or archive. Export it again, and attach that")
	}
	room := uint64(maxUnpackedBytes)
	for _, file := range archive.File {
		if file.UncompressedSize64 > room {
			return textfile.Refuse(0, "it unpacks to over the limit of %d MiB. "+
				"Save only the sheet with the list, as CSV UTF-8, and attach that", maxUnpackedBytes>>20)
		}
		room -= file.UncompressedSize64
	}
	return nil
}

func (r *reader) openAndReadSheet(data []byte) ([]row, error) {
	// With both limits alike, excelize writes no sheet of grades to a temporary file.
	limits := excelize.Options{UnzipSizeLimit: maxUnpackedBytes, UnzipXMLSizeLimit: maxUnpackedBytes}
	book, err := excelize.OpenReader(bytes.NewReader(data), limits)
	if err != nil {
		return nil, err
	}
	defer book.Close()
	if err := r.chooseSheet(book); err != nil {
		return nil, err
	}
	rows, err := readSheet(book, r.Sheets[r.Sheet-1], maxRows+1, raw)
	if err != nil {
		return nil, err
	}
	if hasZeroPadding(book) {
		shown, err := readSheet(book, r.Sheets[r.Sheet-1], maxRows+1, formatted)
		if err != nil {
			return nil, err
		}
		restoreZeros(rows, shown)
	}
	return foldSingleColumn(rows), nil
}

// chooseSheet lists the visible sheets that hold something. It picks the user's choice, or else the first with
// the best headings.
func (r *reader) chooseSheet(book *excelize.File) error {
	all := book.GetSheetList()
	if len(all) == 0 {
		return errors.New("the archive is no workbook")
	}
	var scores []int
	for _, sheet := range all {
		if isVisible, _ := book.GetSheetVisible(sheet); !isVisible || len(r.Sheets) == maxSheets {
			continue
		}
		rows, err := readSheet(book, sheet, topRows, raw)
		if err != nil {
			return err
		}
		if len(rows) > 0 {
			r.Sheets, scores = append(r.Sheets, sheet), append(scores, r.scoreSheet(rows))
		}
	}
	if len(r.Sheets) == 0 {
		return textfile.Refuse(0, "it has no names")
	}
	if r.choices.Sheet >= 1 && r.choices.Sheet <= len(r.Sheets) {
		r.Sheet = r.choices.Sheet
		return nil
	}
	best := slices.Max(scores)
	r.Sheet = slices.Index(scores, best) + 1
	if count(scores, func(score int) bool { return score > 0 || score == best }) > 1 {
		r.doubt("More than one sheet could be the list. I read only %s.", words.Quote(r.Sheets[r.Sheet-1]))
	}
	return nil
}

// scoreSheet is 0 unless a sheet has a heading for names. It is then higher for more kinds of identifier.
func (r *reader) scoreSheet(rows []row) int {
	trial := reader{purpose: r.purpose, vocabulary: r.vocabulary}
	t := trial.findTable(foldSingleColumn(rows))
	meanings := r.vocabulary.meaningsOf(t.header)
	if len(t.body) == 0 || !slices.ContainsFunc(meanings, meaning.isName) {
		return 0
	}
	return 1 + count([]meaning{canvasID, studentID, bareID, email, login}, func(m meaning) bool {
		return slices.Contains(meanings, m)
	})
}

// cellForm is whether cells are read as they are stored, or as Excel shows them.
type cellForm bool

const (
	raw       cellForm = true
	formatted cellForm = false
)

// readSheet streams the first rows of a sheet that hold something. Excel shows a long number as 2.04E+11,
// so only a raw cell has all of an ID's digits.
func readSheet(book *excelize.File, sheet string, limit int, form cellForm) (rows []row, err error) {
	stream, err := book.Rows(sheet)
	if err != nil {
		return nil, err
	}
	defer stream.Close()
	exponent := regexp.MustCompile(`^\d\.\d+E\+?\d{1,2}$`)
	for line := 1; len(rows) < limit && stream.Next(); line++ {
		cells, err := stream.Columns(excelize.Options{RawCellValue: bool(form)})
		if err != nil {
			return nil, err
		}
		next := newRow(line, cells)
		for i, cell := range next.cells {
			if strings.Contains(cell, "E") && exponent.MatchString(cell) { // Java programs store numbers so
				number, _ := strconv.ParseFloat(cell, 64)
				next.cells[i] = strconv.FormatFloat(number, 'f', -1, 64)
			}
		}
		if rows, err = appendRow(rows, next); err != nil {
			return nil, err
		}
	}
	return rows, stream.Error()
}

// hasZeroPadding reports whether a workbook has a format such as 00000000, which shows an ID with its leading zeros.
func hasZeroPadding(book *excelize.File) bool {
	if book.Styles == nil || book.Styles.NumFmts == nil {
		return false
	}
	for _, format := range book.Styles.NumFmts.NumFmt {
		if format != nil && len(format.FormatCode) > 1 && strings.Trim(format.FormatCode, "0") == "" {
			return true
		}
	}
	return false
}

// restoreZeros gives raw numbers the leading zeros that they are shown with.
func restoreZeros(rows, shown []row) {
	for i, r := range rows[:min(len(rows), len(shown))] {
		for column, cell := range r.cells {
			if padded := shown[i].cell(ColumnNumber(column + 1)); cell != "" && strings.TrimLeft(padded, "0") == cell {
				r.cells[column] = padded
			}
		}
	}
}

// foldSingleColumn moves the cells of a sheet that uses only one column into the first, as in a plain list.
func foldSingleColumn(rows []row) []row {
	if slices.ContainsFunc(rows, row.hasSeveralCells) {
		return rows
	}
	for i := range rows {
		rows[i].cells = rows[i].filledCells()
	}
	return rows
}
