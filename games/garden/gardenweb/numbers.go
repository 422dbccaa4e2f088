package gardenweb

import (
	"cmp"
	"math"
	"strconv"

	"recess/games/garden"
	"recess/games/garden/gardens"
	"recess/web"
)

// numberReader reads numbers from a form or a query, and keeps the first error.
type numberReader struct {
	read func(name string) string
	err  error
}

func (r *numberReader) number(name, unit string) float64 {
	number, err := gardens.ParseNumber(r.read(name), unit)
	if err != nil || math.IsNaN(number) || math.IsInf(number, 0) {
		r.err = cmp.Or(r.err, web.BadRequest("The "+name+" must be a number, such as 2.5."))
	}
	return number
}

func (r *numberReader) whole(name string) int64 {
	number, err := strconv.ParseInt(r.read(name), 10, 64)
	if err != nil {
		r.err = cmp.Or(r.err, web.BadRequest("The "+name+" must be a whole number. Please reload the page."))
	}
	return number
}

func (r *numberReader) length(name string) garden.Length {
	return garden.FromMetres(r.number(name, "m"))
}

// optionalLength returns nil for a length that was left out.
func (r *numberReader) optionalLength(name string) *garden.Length {
	if r.read(name) == "" {
		return nil
	}
	return new(r.length(name))
}
