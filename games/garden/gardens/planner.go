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

// Planner works out and draws what a plan shows, and caches the results. Each result is stored under a hash
// of all that it was made from. So nothing goes out of date, and a copy of a garden shares the original's results.
// The results are shared between callers, who must not change them.
type Planner struct {
	pool     *draw.Pool
	surveys  *cache.Cache[[]garden.Verdict]
	hours    *cache.Cache[[]garden.Hours]
	advice   *cache.Cache[map[int]garden.Advice]
	sunMaps  *cache.Cache[garden.SunMap]
	drawings *cache.Cache[*drawing]
	pictures *cache.Cache[[]byte]
}

// NewPlanner starts with empty caches.
func NewPlanner(pool *draw.Pool) *Planner {
	surveySize := func(v []garden.Verdict) int { return bytesOfAnEntry + len(v)*bytesOfAnItem }
	adviceSize := func(a map[int]garden.Advice) int { return bytesOfAnEntry + len(a)*bytesOfAnItem }
	return &Planner{
		pool:     pool,
		surveys:  cache.New(surveyBudget, surveySize),
		hours:    cache.New(hoursBudget, func(h []garden.Hours) int { return bytesOfAnEntry + len(h) }),
		advice:   cache.New(adviceBudget, adviceSize),
		sunMaps:  cache.New(sunMapBudget, func(m garden.SunMap) int { return bytesOfAnEntry + len(m.Hours) }),
		drawings: cache.New(drawingBudget, (*drawing).bytes),
		pictures: cache.New(pictureBudget, func(png []byte) int { return bytesOfAnEntry + cap(png) }),
	}
}

// Key returns the SHA-256 hash of a plan. The Planner hashes a Layout or a Skyline, which have no names.
func Key(plan garden.Garden) string {
	content, _ := json.Marshal(plan) // Marshal fails only for a latitude of NaN, which garden.New refuses
	return fmt.Sprintf("%x", sha256.Sum256(content))
}

// SunMapKey returns the key under which a plan's sun map is cached.
func SunMapKey(plan garden.Garden, season garden.Season) string {
	return Key(plan.Skyline()) + string(season)
}

// DrawingKey returns the key under which a plan's drawing is cached. The season is empty for the plain plan.
func DrawingKey(plan garden.Garden, season garden.Season) string {
	return Key(plan.Layout()) + string(season)
}

// getOrCreate is the cache's Get, for a result whose making cannot fail.
func getOrCreate[T any](c *cache.Cache[T], key string, create func() T) T {
	value, _ := c.Get(key, func() (T, error) { return create(), nil })
	return value
}

// Survey returns plan.Survey(), from the cache if it can.
func (p *Planner) Survey(plan garden.Garden) []garden.Verdict {
	layout := plan.Layout()
	return getOrCreate(p.surveys, Key(layout), layout.Survey)
}

// Advise returns plan.Advise(numbers), from the cache if it can.
// Advice is the slowest result, so ask only about the trees that will be shown.
func (p *Planner) Advise(plan garden.Garden, numbers []int) map[int]garden.Advice {
	if len(numbers) == 0 {
		return nil
	}
	layout := plan.Layout()
	key := fmt.Sprint(Key(layout), numbers)
	return getOrCreate(p.advice, key, func() map[int]garden.Advice { return layout.Advise(numbers) })
}

// ItemHours returns plan.ItemHours(season), from the cache if it can.
func (p *Planner) ItemHours(plan garden.Garden, season garden.Season) []garden.Hours {
	layout := plan.Layout()
	return getOrCreate(p.hours, Key(layout)+string(season), func() []garden.Hours { return layout.ItemHours(season) })
}

// SunMap returns plan.SunMap(season), from the cache if it can. An edit to a flat item needs no new map.
func (p *Planner) SunMap(plan garden.Garden, season garden.Season) garden.SunMap {
	key := SunMapKey(plan, season)
	return getOrCreate(p.sunMaps, key, func() garden.SunMap { return plan.Skyline().SunMap(season) })
}

// Picture draws a plan as a PNG for a message. Unless the season is empty, the plan is drawn over that
// season's sun map. If an item has the number picked, it is highlighted.
func (p *Planner) Picture(plan garden.Garden, season garden.Season, picked int) ([]byte, error) {
	return p.picture(plan, plan, season, picked)
}

// PictureFor is like Picture, but if the picked item is a tree, the sun map leaves out its shadow.
// No tree shades itself, so that map shows the light that the tree would get at each spot.
func (p *Planner) PictureFor(plan garden.Garden, season garden.Season, picked int) ([]byte, error) {
	item, _ := plan.Item(picked)
	if !item.Tree || season == "" {
		return p.Picture(plan, season, picked)
	}
	others, err := plan.Remove(picked)
	if err != nil {
		return nil, err
	}
	return p.picture(plan, others, season, picked)
}

// picture draws a plan over the sun map of casters, which is that plan or a part of it.
func (p *Planner) picture(plan, casters garden.Garden, season garden.Season, picked int) ([]byte, error) {
	layout := plan.Layout()
	key := DrawingKey(plan, season) + SunMapKey(casters, season)
	return p.pictures.Get(key+strconv.Itoa(picked), func() ([]byte, error) {
		unpicked := getOrCreate(p.drawings, key, func() *drawing {
			return p.draw(layout, casters, season, forMessage())
		})
		done := p.pool.WaitForTurn()
		defer done()
		return unpicked.withPicked(picked).PNG()
	})
}

// FullSize draws a plan as a PNG for printing.
func (p *Planner) FullSize(plan garden.Garden) ([]byte, error) {
	layout := plan.Layout()
	return p.pictures.Get(Key(layout)+"full", func() ([]byte, error) {
		done := p.pool.WaitForTurn()
		defer done()
		return p.draw(layout, layout, "", forPrint()).canvas.PNG()
	})
}
