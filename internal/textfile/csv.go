package textfile

import (
	"bytes"
	"encoding/csv"
	"strings"
	"unicode"
	"unicode/utf8"
)

// CSVContentType is the media type of the files that CSV writes.
const CSVContentType = "text/csv; charset=utf-8"

// CSV writes rows as a file for a spreadsheet.
// The file starts with a byte order mark, without which Excel reads UTF-8 as a legacy code page.
func CSV(rows [][]string) ([]byte, error) {
	file := bytes.NewBufferString("\ufeff")
	writer := csv.NewWriter(file)
	writer.UseCRLF = true
	for _, row := range rows {
		cells := make([]string, len(row))
		for i, cell := range row {
			cells[i] = escapeFormulas(cell)
		}
		if err := writer.Write(cells); err != nil {
			return nil, err
		}
	}
	writer.Flush()
	return file.Bytes(), writer.Error()
}

// escapeFormulas puts an apostrophe before text that could be read as a formula. A formula can
// start in the middle of a cell too, since in much of the world Excel splits at semicolons.
func escapeFormulas(cell string) string {
	const separators = ";\t\r\n"
	first, _ := utf8.DecodeRuneInString(cell)
	startsPlainly := unicode.IsLetter(first) || unicode.IsDigit(first)
	if startsPlainly && !strings.ContainsAny(cell, separators) { // most cells are like this, and need no copy
		return cell
	}
	var safe strings.Builder
	atStart := true
	for _, r := range cell {
		if atStart && strings.ContainsRune("=+-@＝＋－＠", r) {
			safe.WriteByte('\'')
		}
		safe.WriteRune(r)
		isSeparator := strings.ContainsRune(separators, r)
		isPadding := r == '"' || unicode.IsSpace(r)
		atStart = isSeparator || atStart && isPadding
	}
	return safe.String()
}
