package garden

// Skyline keeps only what a sun map
// depends on. It is the map's key in
// the cache, so an edit that leaves it
// alone needs no new map.
func (g Garden) Skyline() Garden {
	key := Garden{
		Length:   g.Length,
		Width:    g.Width,
		Latitude: g.Latitude,
	}
	for _, item := range g.Items {
		if !item.IsTall() {
			continue // flat, so no shadow
		}
		shape := Item{ // its name is left out
			Length: item.Length, Width: item.Width,
			Height: item.Height, Tree: item.Tree,
			At: item.At, Rotated: item.Rotated,
		}
		key.Items = append(key.Items, shape)
	}
	return key
}
