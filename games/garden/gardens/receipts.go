package gardens

import "slices"

// maxReceipts is how many pages a garden remembers. Only its owner edits it, so few are ever open at once.
const maxReceipts = 8

// PageEdit is an edit from the website. A page repeats a request until it is answered, so the same edit can arrive
// twice, or after later edits.
type PageEdit struct {
	Receipt Receipt
	Change  Change
	// Shown is the revision that the page showed.
	Shown int64
	// IsUndo keeps the edit to that revision, so that it never takes back an edit that the page has not shown.
	IsUndo bool
}

// IsStaleAt reports whether the edit must not be applied to a revision.
func (e PageEdit) IsStaleAt(revision int64) bool { return e.IsUndo && e.Shown != revision }

// Receipt names an edit by a random number that its page chose, and by its place among that page's edits.
type Receipt struct {
	Page  int64 `json:"page"`
	Count int64 `json:"count"`
}

// Receipts has the last edit that was saved from each page, the newest last.
type Receipts []Receipt

// IsZero leaves an empty list out of the stored JSON.
func (all Receipts) IsZero() bool { return len(all) == 0 }

// Has reports whether an edit, or a later one from the same page, has been saved.
func (all Receipts) Has(edit Receipt) bool {
	return slices.ContainsFunc(all, func(r Receipt) bool { return r.Page == edit.Page && r.Count >= edit.Count })
}

// With returns the receipts after an edit.
func (all Receipts) With(edit Receipt) Receipts {
	others := slices.DeleteFunc(slices.Clone(all), func(r Receipt) bool { return r.Page == edit.Page })
	return append(others[max(len(others)-maxReceipts+1, 0):], edit)
}
