// Package garden lays out a garden to scale, and works out the sun that reaches each part of it.
//
// # Editing
//
// garden.go and edit.go keep items from overlapping. A [Length] is a whole number of tenths of a metre,
// so that touching is exact. Every edit changes one item, so the history for Undo keeps only that item as it was.
//
// # Sun and shadows
//
// sun.go says where the sun is. shadow.go and crown.go work out an item's shadow, which is a convex
// shape on the ground, and can give its two ends on any line from west to east.
// outline.go traces its edge, for drawing.
//
// A [SunMap] (sunmap.go, shading.go) has at most 201×201 points. For each moment of the day, it marks
// where each shadow starts and ends in each row, and a running total then finds the gaps between
// shadows. It skips a row that is under two shadows from end to end. light.go does the sums for the
// items themselves, and says whether the light suits each tree.
//
// skyline.go keeps only what a sun map depends on, which is the key that the map is cached under.
//
// # Choosing a spot
//
// place.go chooses where a new item goes, and advice.go where a tree could move. Both weigh the warnings
// that the item would cause at every point (penalty.go). Shadows cast from each healthy tree, with the sun
// reversed, show where the item would spoil that tree's light. The best area is then shrunk (margin.go),
// so that a small nudge brings no new warning.
//
// # Briefs
//
// brief.go draws a garden for a student to put right, and gives it out only if solve.go has found a way to do that.
// It names some items of the catalogue, so those must keep their names.
//
// # Adding to the catalogue
//
// Add a line to catalogue.json, with the sizes in metres. A tree has "tree": true, the same length and
// width, and "sun" and "shade" to say whether it grows in full sun and in full shade. Any other item needs
// a "look", which is one of the names in the function fillOf, in gardens/drawing.go.
//
// A garden keeps its own copy of each item, so a change to the catalogue alters no saved plan.
//
// # What must not change
//
// A [Garden] is saved as JSON, with its lengths in metres. Later versions must still read it.
package garden
