package draw

import (
	"bytes"
	"image"
	"image/gif"
	"slices"
	"time"
)

// Animation is a GIF that is being drawn, frame by frame, over one background.
// A frame holds only the pixels that have changed, which keeps it small and quick to encode.
type Animation struct {
	canvas *Canvas
	// background and shown are the pixels before any frame was painted, and after the last.
	background, shown []uint8
	transparent       uint8
	gif               gif.GIF
}

// Animate starts an animation with a copy of the picture as its background.
func (c *Canvas) Animate() *Animation {
	a := &Animation{canvas: c.Copy(), background: c.image.Pix}
	a.transparent = a.canvas.palette.add(transparent)
	a.shown = slices.Repeat([]uint8{a.transparent}, len(a.background))
	return a
}

// AddFrame adds a frame that has the background, and whatever paint draws on it.
func (a *Animation) AddFrame(lasts time.Duration, paint func(*Canvas)) {
	picture := a.canvas.image
	copy(picture.Pix, a.background)
	paint(a.canvas)

	changes := a.findChanges()
	area := image.Rect(0, 0, 1, 1) // a frame cannot be empty
	if len(changes) > 0 {
		area = changes[0]
	}
	for _, run := range changes {
		area = area.Union(run)
	}
	blank := bytes.Repeat([]byte{a.transparent}, area.Dx()*area.Dy())
	frame := &image.Paletted{Pix: blank, Stride: area.Dx(), Rect: area}
	for _, run := range changes {
		x, y := run.Min.X, run.Min.Y
		copy(frame.Pix[frame.PixOffset(x, y):], picture.Pix[picture.PixOffset(x, y):][:run.Dx()])
	}
	copy(a.shown, picture.Pix)
	a.gif.Image = append(a.gif.Image, frame)
	a.gif.Delay = append(a.gif.Delay, int(lasts/(10*time.Millisecond)))
	a.gif.Disposal = append(a.gif.Disposal, gif.DisposalNone)
}

// findChanges returns the short runs of pixels in which the canvas differs from the last frame.
func (a *Animation) findChanges() (runs []image.Rectangle) {
	const runLength = 16
	picture := a.canvas.image
	width := picture.Rect.Dx()
	for y := range picture.Rect.Dy() {
		now, before := picture.Pix[y*width:][:width], a.shown[y*width:][:width]
		if bytes.Equal(now, before) {
			continue
		}
		for x := 0; x < width; x += runLength {
			if end := min(x+runLength, width); !bytes.Equal(now[x:end], before[x:end]) {
				runs = append(runs, image.Rect(x, y, end, y+1))
			}
		}
	}
	return runs
}

// GIF encodes the animation, which repeats for ever. It waits its turn as Canvas.PNG does.
func (a *Animation) GIF() ([]byte, error) {
	if err := a.canvas.pool.glyphs.fontError(); err != nil {
		return nil, err
	}
	// The palette only ever grows, so the last one serves every frame.
	colours, size := a.canvas.palette.standard(), a.canvas.image.Rect.Size()
	a.gif.Config = image.Config{ColorModel: colours, Width: size.X, Height: size.Y}
	for _, frame := range a.gif.Image {
		frame.Palette = colours
	}
	release := a.canvas.pool.waitForCore()
	defer release()
	var encoded bytes.Buffer
	err := gif.EncodeAll(&encoded, &a.gif)
	return encoded.Bytes(), err
}
