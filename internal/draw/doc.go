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
// Text is in one embedded font, Go Medium, which has Latin, Greek and Cyrillic letters. After [Pool.UseHostFonts], any
// other character is drawn in a font of the host's, if there is one, and otherwise it is a box. go-text/typesetting
// finds the fonts and shapes such a line, which runs right to left if its first letter does. So draw a user's name as
// a line of its own, or it may change places with the words round it.
package draw
