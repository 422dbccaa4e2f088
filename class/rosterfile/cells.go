package rosterfile

import (
	"regexp"
	"slices"
	"strings"
	"unicode"
)

var (
	emailPattern = regexp.MustCompile(`[^\s<>()\[\],;:"|]+@[^\s<>()\[\],;:"|@]+\.\pL{2,}|<[^\s<>@]+@[^\s<>@.]+>`)
	// A code is a run of letters and digits that may be an ID. It takes in the signs of a mention, which is no ID.
	codePattern = regexp.MustCompile(`\b\d{2,3} \d{3} \d{3}\b|[\pL\d@&!]*\d(?:[-/.]\d|[\pL\d])*`)
	// labelPattern is what may stand between a name and its identifier.
	labelPattern = regexp.MustCompile(`(?i)(?:[(\[<][^)\]>]*|\b(?:(?:student )?id|e-?mail|mailto)[:#\s]*)$`)
	// shortCodePattern is a login or a short ID, which counts only in brackets.
	shortCodePattern = regexp.MustCompile(`^(?:[a-z]{2,}\d{2,}[a-z]*|\d{4})$`)
	yearsPattern     = regexp.MustCompile(`^(?:19|20)\d\d(?:[-/]\d{2,4})?$`)
	// leftoverPattern finds what may be an ID or an email of a form that splitNameCell does not know.
	leftoverPattern = regexp.MustCompile(`[(\[]\D{0,4}[\d ]{4,}[)\]]|\pL@\pL|\pL [^\s<]*\d{5}|\d\d \d{3} \d{3}`)
	roundedPattern  = regexp.MustCompile(`^\d(?:[.,]\d+)?[eE]\+\d+$`)
)

// nameCell is what a cell of names holds, such as "Ada Lovelace (20431426) <ada@example.edu>".
type nameCell struct{ name, id, email string }

// splitNameCell takes any ID and email out of a name, since a name is shown in public.
func splitNameCell(cell string) (parts nameCell) {
	if !strings.ContainsAny(cell, "@0123456789") {
		return nameCell{name: cell}
	}
	const gap = "\n" // no tidy cell has one
	if strings.Contains(cell, "@") {
		parts.email = strings.Trim(emailPattern.FindString(cell), "'<>")
		cell = emailPattern.ReplaceAllString(cell, gap)
	}
	for _, at := range slices.Backward(codePattern.FindAllStringIndex(cell, maxColumns)) {
		code, before := strings.ReplaceAll(cell[at[0]:at[1]], " ", ""), cell[:at[0]]
		isInBrackets := strings.HasSuffix(before, "(") || strings.HasSuffix(before, "[")
		isShortID := isInBrackets && shortCodePattern.MatchString(code)
		if (isID(code) || isShortID) && !yearsPattern.MatchString(code) {
			parts.id, cell = code, before+gap+cell[at[1]:]
		}
	}
	if parts.email == "" && parts.id == "" {
		return nameCell{name: cell}
	}
	// The name is the first run of words. What follows the identifiers is a section or a grade.
	for run := range strings.SplitSeq(cell, gap) {
		const punctuation = ` ,;:|/#_="'-–—`
		run = labelPattern.ReplaceAllString(strings.TrimLeft(run, ")]>"), "")
		if run = strings.Trim(strings.Trim(run, punctuation), "[]"); hasLetter(run) {
			parts.name = run
			break
		}
	}
	return parts
}

// mayBeNumberedName reports whether what was taken for an ID may be part of the name, as in "Team 10000".
func (parts nameCell) mayBeNumberedName() bool {
	const maxDigits = 5
	isShortNumber := parts.id != "" && len(parts.id) <= maxDigits && !hasLetter(parts.id)
	return isShortNumber && parts.email == "" && countWords(parts.name) == 1
}

// holdsName reports whether a cell has words in it, besides any ID or email.
func holdsName(cell string) bool {
	name := splitNameCell(cell).name
	return hasLetter(name) && !isCode(name)
}

// isID reports whether a cell looks like a student's ID: five or more digits, and few letters beside them.
func isID(cell string) bool {
	const minDigits, maxLetters = 5, 4
	digits, letters := 0, 0
	for _, r := range cleanIdentifier(cell) {
		switch {
		case unicode.IsDigit(r):
			digits++
		case unicode.IsLetter(r):
			letters++
		case !strings.ContainsRune("-/.", r):
			return false
		}
	}
	return digits >= minDigits && (letters <= maxLetters || letters <= digits && digits > minDigits)
}

// isCode reports whether a cell is one word with a digit in it, as a login or a short ID is.
func isCode(cell string) bool { return hasDigit(cell) && !strings.Contains(cell, " ") }

func isEmail(cell string) bool {
	return strings.Contains(cell, "@") && emailPattern.FindString(cell) == cleanIdentifier(cell)
}

func isIdentifier(cell string) bool { return isID(cell) || isEmail(cell) }

// cleanIdentifier takes off what programs put round an ID or an email: Brightspace's #, Excel's ="…" and the like.
// It returns "" for a mark that stands for none.
func cleanIdentifier(cell string) string {
	const maxIdentifierBytes = 254 // the longest email address
	value := strings.Trim(strings.TrimPrefix(cell, "="), `#'"<> `)
	value = strings.TrimSuffix(strings.TrimPrefix(value, "mailto:"), ".0")
	wordsForNone := []string{"n/a", "na", "none", "null", "nan", "tbd", "tba", "pending", "unknown", "anonymous"}
	isNone := slices.Contains(wordsForNone, strings.ToLower(value))
	isBlank := !hasLetter(value) && !strings.ContainsAny(value, "123456789")
	if isNone || isBlank || len(value) > maxIdentifierBytes || strings.ContainsFunc(value, unicode.IsControl) {
		return ""
	}
	return value
}

// isRounded reports whether a spreadsheet has saved a long ID as 2.04314E+11, which loses its last digits.
func isRounded(id string) bool { return strings.Contains(id, "+") && roundedPattern.MatchString(id) }

// putGivenNameFirst turns "Lovelace, Ada" into "Ada Lovelace". The comma of "Martin King, Jr." is no such sign.
func putGivenNameFirst(name string) string {
	parts := strings.Split(name, ",")
	suffix := ""
	if last := parts[len(parts)-1]; len(parts) > 1 && isNameSuffix(last) {
		parts, suffix = parts[:len(parts)-1], ","+last
	} else if len(parts) == 3 && isNameSuffix(parts[1]) {
		parts, suffix = []string{parts[0], parts[2]}, ","+parts[1]
	}
	if len(parts) != 2 {
		return name
	}
	return tidy(parts[1]+" "+parts[0]) + suffix
}

func isNameSuffix(text string) bool {
	return slices.Contains([]string{"jr", "sr", "ii", "iii", "iv", "phd"}, strings.ToLower(strings.Trim(text, " .")))
}

func hasLetter(text string) bool { return strings.ContainsFunc(text, unicode.IsLetter) }

func hasDigit(text string) bool { return strings.ContainsFunc(text, unicode.IsDigit) }

func countWords(text string) int { return len(strings.Fields(text)) }
