package store

import (
	"database/sql"
	"database/sql/driver"
	"encoding/json"
)

// JSON stores a Go value in a column of JSON text. It works both as a query's argument and as a target for Scan.
type JSON[T any] struct{ value *T }

// AsJSON wraps a pointer to the value that is to be stored or filled.
func AsJSON[T any](value *T) JSON[T] { return JSON[T]{value} }

// Value implements driver.Valuer.
func (j JSON[T]) Value() (driver.Value, error) {
	data, err := json.Marshal(j.value)
	return string(data), err
}

// Scan implements sql.Scanner.
func (j JSON[T]) Scan(column any) error {
	var text sql.NullString
	if err := text.Scan(column); err != nil {
		return err
	}
	return json.Unmarshal([]byte(text.String), j.value)
}
