package rosterfile

import (
	"slices"
	"strings"

	"github.com/gabriel-vasile/mimetype"

	"recess/internal/textfile"
)

// readRows turns a file of any kind into rows, or says what the file is instead.
func (r *reader) readRows(source Source) ([]row, error) {
	if source.IsTyped {
		return r.splitText(string(source.Data))
	}
	kind := mimetype.Detect(source.Data)
	if isZip(kind) {
		return r.readWorkbook(source.Data, kind)
	}
	text, err := textfile.Decode(source.Data)
	if err != nil {
		return nil, err
	}
	if isBinary(text) {
		return nil, refuseKind(kind)
	}
	// The kind of the decoded text counts here, since Excel saves web pages as UTF-16 too.
	head := strings.TrimSpace(text[:min(len(text), headBytes)])
	if kind := mimetype.Detect([]byte(head)); isDocument(kind) {
		return nil, refuseKind(kind)
	}
	if isWebPage(head) {
		return nil, refuseKind(mimetype.Lookup("text/html"))
	}
	if !isUnicode(source.Data) {
		return r.splitLegacyText(source.Data)
	}
	return r.splitText(text)
}

// headBytes is how much of a file's start shows its kind.
const headBytes = 4096

func isZip(kind *mimetype.MIME) bool {
	for ; kind != nil; kind = kind.Parent() {
		if kind.Is("application/zip") {
			return true
		}
	}
	return false
}

// isBinary goes by the control codes, because a list that starts with "BMW" has a bitmap's signature.
func isBinary(text string) bool {
	const controlCodes = "\x01\x02\x03\x04\x05\x06\x0e\x0f\x10\x11\x12"
	const signatureBytes = 16
	return textfile.IsBinary(text) || strings.ContainsAny(text[:min(len(text), signatureBytes)], controlCodes)
}

// isWebPage goes by the tags of a page or a table. To mimetype, a list that starts with the name <b> is HTML too,
// and a page that starts with a mail's headers is not.
func isWebPage(head string) bool {
	head = strings.ToLower(head)
	return strings.Contains(head, "<html") || strings.Contains(head, "<table") || strings.Contains(head, "<!doctype h")
}

// isDocument reports whether a kind of text is a document's source code.
func isDocument(kind *mimetype.MIME) bool {
	return slices.ContainsFunc([]string{"text/rtf", "application/pdf", "text/xml", "image/svg+xml"}, kind.Is)
}

// refuseKind names a kind of file that holds no list that can be read, and says how to get one.
func refuseKind(kind *mimetype.MIME) error {
	const (
		saveAgain = "save it as .xlsx or CSV UTF-8, and attach that"
		copyOut   = "Copy the list into a spreadsheet or a plain text file, and attach that"
	)
	reason := "it is not a text file, or is UTF-16 with no byte order mark. Save it as CSV UTF-8, and attach that"
	switch extension := kind.Extension(); {
	case extension == ".rtf":
		reason = "it is rich text (RTF). Save it as plain text, and attach that. " +
			"In TextEdit, choose Format and then Make Plain Text"
	case extension == ".pdf":
		reason = "it is a PDF. Export the list from your course site as CSV or .xlsx, and attach that"
	case strings.HasPrefix(kind.String(), "image/"):
		reason = "it is a picture. Export the list from your course site as CSV or .xlsx, and attach that"
	case extension == ".doc", extension == ".docx", extension == ".odt":
		reason = "it is a word processor's document (" + extension + "). " + copyOut
	case extension == ".xls", kind.Is("application/x-ole-storage"):
		reason = "it is an old Excel file (.xls), or a workbook with a password. Open it in Excel, " + saveAgain
	case extension == ".ods":
		reason = "it is an OpenDocument spreadsheet (.ods). Open it, " + saveAgain
	case extension == ".xlsx":
		reason = "it is a damaged workbook. Export it again, or open it in Excel, " + saveAgain
	case isZip(kind):
		reason = "it is a zip archive or a program's own format, such as Numbers. Open it, " + saveAgain
	case extension == ".xml":
		reason = "it is XML, whatever its name says. Open it in Excel, " + saveAgain
	case extension == ".html":
		reason = "it is a web page (HTML), whatever its name says. Open it in Excel, " + saveAgain
	}
	return textfile.Refuse(0, "%s", reason)
}
