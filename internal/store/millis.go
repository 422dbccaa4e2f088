package store

import (
	"database/sql"
	"database/sql/driver"
	"time"
)

// Millis is a time as the database holds it: Unix milliseconds, or NULL for the zero time.
// To scan into a time.Time, convert its address: (*Millis)(&t).
type Millis time.Time

// Value implements driver.Valuer.
func (m Millis) Value() (driver.Value, error) {
	t := time.Time(m)
	return sql.NullInt64{Int64: t.UnixMilli(), Valid: !t.IsZero()}.Value()
}

// Scan implements sql.Scanner.
func (m *Millis) Scan(column any) error {
	var n sql.NullInt64
	if err := n.Scan(column); err != nil {
		return err
	}
	*m = Millis{}
	if n.Valid {
		*m = Millis(time.UnixMilli(n.Int64).UTC())
	}
	return nil
}
