// Package draw makes the pictures that the games show: flat shapes and text on a white background, which reads the
// same on a dark theme and a light one.
//
// A game waits for its turn at the shared [Pool], asks for a [Canvas], draws on the canvas, and calls [Canvas.PNG].
//
// A picture has one byte for each pixel, which is an index into a palette that grows as colours are used. Such a
// picture encodes several times faster than full colour, and makes a smaller file. Smooth edges need in-between
// colours, so the palette also holds a few blends for each pair of colours that meet.
//
// All text is in one embedded font, Go Medium. Pass a user's text through [Pool.ReplaceMissingCharacters] before
// drawing it.
package draw
