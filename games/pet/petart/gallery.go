package petart

import (
	"recess/games/pet"
	"recess/internal/cache"
	"recess/internal/draw"
)

const (
	// pixels is the side of a picture, which is twice what Discord shows of a thumbnail.
	pixels = 160
	// picturesKept is room for every kind in every mood.
	picturesKept = 64
)

// Gallery has the portraits as PNG files. A card is sent again at every press, so each portrait is drawn only once.
type Gallery struct {
	pool     *draw.Pool
	pictures *cache.Cache[[]byte]
}

// NewGallery starts with no portrait drawn.
func NewGallery(pool *draw.Pool) *Gallery {
	return &Gallery{pool: pool, pictures: cache.New(picturesKept, cache.One[[]byte])}
}

// PNG returns a portrait. The bytes are shared between callers, who must not change them.
func (g *Gallery) PNG(kind pet.Kind, mood pet.Mood) ([]byte, error) {
	return g.pictures.Get(string(kind)+" "+string(mood), func() ([]byte, error) {
		c := g.pool.Canvas(pixels, pixels)
		c.Paint(Portrait(kind, mood), draw.Placement{Scale: float64(pixels) / Side})
		return c.PNG()
	})
}
