package gardenweb

import (
	"cmp"
	"math"
	"strconv"
	"strings"

	"recess/games/garden"
	"recess/web"
)

// limits are the rules' limits, for the fields of a form.
type limits struct {
	MinSide, MaxSide, MaxHeight garden.Length
	MaxLatitude                 int
}

func gardenLimits() limits {
	return limits{garden.MinSide, garden.MaxSide, garden.MaxHeight, garden.MaxLatitude}
}

// numberReader reads numbers from a form or a query, and keeps the first error.
type numberReader struct {
	read func(name string) string
	err  error
}

func (r *numberReader) number(name string) float64 {
	number, err := strconv.ParseFloat(strings.TrimSpace(r.read(name)), 64)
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

func (r *numberReader) length(name string) garden.Length { return garden.FromMetres(r.number(name)) }

// optionalLength returns nil for a length that was left out.
func (r *numberReader) optionalLength(name string) *garden.Length {
	if r.read(name) == "" {
		return nil
	}
	return new(r.length(name))
}
