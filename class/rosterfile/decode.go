package rosterfile

import (
	"bytes"
	"path"
	"slices"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"recess/internal/textfile"
)

// The reasons why a whole file is refused.
const (
	notCSV  = "it is a spreadsheet's own format, such as .xlsx. Save it as CSV, and attach that"
	notText = "it is not a text file, or is UTF-16 with no byte order mark. Save it as CSV UTF-8, and attach that"
)

// CheckFilename refuses a workbook before it is downloaded, since a workbook is often over MaxBytes too.
func CheckFilename(filename string) error {
	extension := strings.ToLower(path.Ext(filename))
	if slices.Contains([]string{".xlsx", ".xlsm", ".ods", ".numbers"}, extension) {
		return textfile.Refuse(0, notCSV)
	}
	return nil
}

// readLines decodes a file into lines, or says what kind of file it is instead.
func readLines(data []byte) ([]string, error) {
	const zipMagic, oldOfficeMagic, pdfMagic = "PK\x03\x04", "\xd0\xcf\x11\xe0", "%PDF-"
	switch {
	case len(data) > MaxBytes:
		return nil, textfile.Refuse(0, "it is over the limit of 1 MiB")
	case bytes.HasPrefix(data, []byte(zipMagic)), bytes.HasPrefix(data, []byte(oldOfficeMagic)):
		return nil, textfile.Refuse(0, notCSV)
	case bytes.HasPrefix(data, []byte(pdfMagic)):
		return nil, textfile.Refuse(0, "it is not a text file. Save it as CSV, and attach that")
	}
	text, err := decode(data)
	if err != nil {
		return nil, textfile.Refuse(0, notText)
	}
	if textfile.IsBinary(text) {
		return nil, textfile.Refuse(0, notText)
	}
	lines := textfile.SplitLines(text)
	for i, line := range lines {
		if strings.Trim(line, separators+" ") == "" { // a spreadsheet may save a million empty rows
			lines[i] = ""
		}
	}
	return lines, nil
}

// decode reads a file that is not Unicode as Windows-1252, which is Excel's plain CSV in Western countries.
func decode(data []byte) (string, error) {
	if utf8.Valid(data) {
		return textfile.Decode(data)
	}
	text, _, err := transform.Bytes(unicode.BOMOverride(charmap.Windows1252.NewDecoder()), data)
	return string(text), err
}
