package gardens

import (
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"strconv"

	"recess/games/garden"
	"recess/internal/cache"
	"recess/internal/draw"
)

// The caches' budgets, in bytes. They come to 12 MiB.
const (
	mebibyte       = 1 << 20
	surveyBudget   = 1 * mebibyte
	hoursBudget    = mebibyte / 2
	adviceBudget   = mebibyte / 2
	sunMapBudget   = 2 * mebibyte
	drawingBudget  = 4 * mebibyte
	pictureBudget  = 4 * mebibyte
	bytesOfAnEntry = 512 // its key, and its place in the cache
	bytesOfAnItem  = 64  // a verdict, a piece of advice, or a label
)

// Planner works out and draws what a plan shows, and remembers it. Each result is filed under a hash of
// all that it was made from. So nothing goes out of date, and a copy shares its original's work.
// What it returns is shared, and must not be changed.
type Planner struct {
	studio   draw.Studio
	surveys  *cache.Cache[[]garden.Verdict]
	hours    *cache.Cache[[]garden.Hours]
	advice   *cache.Cache[map[int]garden.Advice]
	sunMaps  *cache.Cache[garden.SunMap]
	drawings *cache.Cache[*drawing]
	pictures *cache.Cache[[]byte]
}

// NewPlanner starts with empty caches.
func NewPlanner() *Planner {
	return &Planner{
		surveys:  cache.New(surveyBudget, func(v []garden.Verdict) int { return bytesOfAnEntry + len(v)*bytesOfAnItem }),
		hours:    cache.New(hoursBudget, func(h []garden.Hours) int { return bytesOfAnEntry + len(h) }),
		advice:   cache.New(adviceBudget, func(a map[int]garden.Advice) int { return bytesOfAnEntry + len(a)*bytesOfAnItem }),
		sunMaps:  cache.New(sunMapBudget, func(m garden.SunMap) int { return bytesOfAnEntry + len(m.Hours) }),
		drawings: cache.New(drawingBudget, (*drawing).bytes),
		pictures: cache.New(pictureBudget, func(png []byte) int { return bytesOfAnEntry + cap(png) }),
	}
}

// Key is the hash of a plan. The Planner hashes a Layout or a Skyline, which have no names.
func Key(plan garden.Garden) string {
	content, _ := json.Marshal(plan) // it fails only for a latitude of NaN, which New refuses
	return fmt.Sprintf("%x", sha256.Sum256(content))
}

// remember is Get for what cannot fail.
func remember[T any](c *cache.Cache[T], key string, create func() T) T {
	value, _ := c.Get(key, func() (T, error) { return create(), nil })
	return value
}

// Survey is garden.Garden's.
func (p *Planner) Survey(plan garden.Garden) []garden.Verdict {
	layout := plan.Layout()
	return remember(p.surveys, Key(layout), layout.Survey)
}

// Advise is garden.Garden's. It is the slowest result, so ask only about the trees that will be shown.
func (p *Planner) Advise(plan garden.Garden, numbers []int) map[int]garden.Advice {
	if len(numbers) == 0 {
		return nil
	}
	layout := plan.Layout()
	return remember(p.advice, fmt.Sprint(Key(layout), numbers), func() map[int]garden.Advice { return layout.Advise(numbers) })
}

// ItemHours is garden.Garden's.
func (p *Planner) ItemHours(plan garden.Garden, season garden.Season) []garden.Hours {
	layout := plan.Layout()
	return remember(p.hours, Key(layout)+string(season), func() []garden.Hours { return layout.ItemHours(season) })
}

// SunMap is garden.Garden's. It outlasts any edit to something flat.
func (p *Planner) SunMap(plan garden.Garden, season garden.Season) garden.SunMap {
	skyline := plan.Skyline()
	return remember(p.sunMaps, Key(skyline)+string(season), func() garden.SunMap { return skyline.SunMap(season) })
}

// Picture draws a plan as a PNG for a message, over the sun map of a season unless that is empty.
// It marks the item with the number picked, if there is one.
func (p *Planner) Picture(plan garden.Garden, season garden.Season, picked int) ([]byte, error) {
	layout := plan.Layout()
	key := Key(layout) + string(season)
	return p.pictures.Get(key+strconv.Itoa(picked), func() ([]byte, error) {
		unpicked := remember(p.drawings, key, func() *drawing { return p.draw(layout, season, forMessage()) })
		return unpicked.picking(picked).PNG()
	})
}

// FullSize draws a plan as a PNG for printing.
func (p *Planner) FullSize(plan garden.Garden) ([]byte, error) {
	layout := plan.Layout()
	return p.pictures.Get(Key(layout)+"full", func() ([]byte, error) { return p.draw(layout, "", forPrint()).canvas.PNG() })
}

// Stats adds up the caches, in bytes.
func (p *Planner) Stats() (all cache.Stats) {
	for _, s := range []cache.Stats{p.surveys.Stats(), p.hours.Stats(), p.advice.Stats(), p.sunMaps.Stats(), p.drawings.Stats(), p.pictures.Stats()} {
		all.Hits += s.Hits
		all.Misses += s.Misses
		all.Entries += s.Entries
		all.Used += s.Used
		all.Budget += s.Budget
	}
	return all
}
