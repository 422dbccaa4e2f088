// Package draw makes the pictures that the games show: flat shapes and text on an opaque background, which reads the
// same on a dark theme and a light one.
//
// A game waits for its turn at the shared [Pool], asks for a [Canvas], draws on the canvas, and calls [Canvas.PNG].
//
// A picture has one byte for each pixel, which is an index into a palette that grows as colours are used. Such a
// picture encodes several times faster than full colour, and makes a smaller file. Smooth edges need in-between
// colours, so the palette also holds blends of the colours that meet. Blends that look alike share one place.
//
// An illustration is a [Figure], which has no size of its own. A canvas paints it, and a page shows the same shapes as
// SVG paths. The rasteriser is Freetype-Go's, used under the FreeType License. It yields runs of pixels, so a large
// shape costs little more than its outline.
//
// All text is in one embedded font, Go Medium. Pass a user's text through [Pool.ReplaceMissingCharacters] before
// drawing it.
package draw
