package textfile

import (
	"bytes"
	"encoding/csv"
	"strings"
	"unicode"
)

// CSVContentType is that of what CSV returns.
const CSVContentType = "text/csv; charset=utf-8"

// CSV starts with a byte order mark, without which Excel reads UTF-8 as a legacy code page.
func CSV(rows [][]string) ([]byte, error) {
	file := bytes.NewBufferString("\ufeff")
	writer := csv.NewWriter(file)
	writer.UseCRLF = true
	for _, row := range rows {
		cells := make([]string, len(row))
		for i, cell := range row {
			cells[i] = inert(cell)
		}
		if err := writer.Write(cells); err != nil {
			return nil, err
		}
	}
	writer.Flush()
	return file.Bytes(), writer.Error()
}

// inert puts an apostrophe before what could be read as a formula. That can be in
// the middle of a cell too, since in much of the world Excel splits at semicolons.
func inert(cell string) string {
	var safe strings.Builder
	atStart := true
	for _, r := range cell {
		if atStart && strings.ContainsRune("=+-@＝＋－＠", r) {
			safe.WriteByte('\'')
		}
		safe.WriteRune(r)
		atStart = strings.ContainsRune(";\t\r\n", r) || atStart && (r == '"' || unicode.IsSpace(r))
	}
	return safe.String()
}
