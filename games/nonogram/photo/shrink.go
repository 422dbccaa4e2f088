package photo

import (
	"image"
	"image/draw"
)

// workingPixels is the most pixels that are looked at closely. That is still over 300 for each cell.
const workingPixels = 300_000

// shrink averages square blocks of pixels. It converts one row at a time, where
// a general scaler would make a second copy of the image, many times the size of the result.
func shrink(full image.Image) *image.RGBA {
	const channels = 4
	bounds, block := full.Bounds(), 1
	blocksIn := func(pixels int) int { return (pixels + block - 1) / block }
	for blocksIn(bounds.Dx())*blocksIn(bounds.Dy()) > workingPixels {
		block++
	}
	small := image.NewRGBA(image.Rect(0, 0, blocksIn(bounds.Dx()), blocksIn(bounds.Dy())))
	row := image.NewRGBA(image.Rect(0, 0, bounds.Dx(), 1))
	columnSums := make([]int32, len(row.Pix))
	for y := range small.Rect.Dy() {
		clear(columnSums)
		rows := min(block, bounds.Dy()-y*block)
		for i := range rows {
			draw.Draw(row, row.Rect, full, bounds.Min.Add(image.Pt(0, y*block+i)), draw.Src)
			for j, value := range row.Pix {
				columnSums[j] += int32(value)
			}
		}
		for x := range small.Rect.Dx() {
			columns := min(block, bounds.Dx()-x*block)
			for channel := range channels {
				sum := 0
				for i := range columns {
					sum += int(columnSums[(x*block+i)*channels+channel])
				}
				small.Pix[small.PixOffset(x, y)+channel] = uint8(sum / (rows * columns))
			}
		}
	}
	return small
}

// upright turns and mirrors an image as its EXIF orientation says. Values other than 2 to 8 mean no change.
func upright(stored *image.RGBA, orientation uint16) *image.RGBA {
	turn := map[uint16]struct{ reverseX, reverseY, transpose bool }{
		2: {true, false, false}, 3: {true, true, false}, 4: {false, true, false},
		5: {false, false, true}, 6: {false, true, true}, 7: {true, true, true}, 8: {true, false, true},
	}[orientation]
	width, height := stored.Rect.Dx(), stored.Rect.Dy()
	shown := image.NewRGBA(stored.Rect)
	if turn.transpose {
		shown.Rect, shown.Stride = image.Rect(0, 0, height, width), 4*height
	}
	for y := range height {
		for x := range width {
			to := image.Pt(x, y)
			if turn.reverseX {
				to.X = width - 1 - x
			}
			if turn.reverseY {
				to.Y = height - 1 - y
			}
			if turn.transpose {
				to.X, to.Y = to.Y, to.X
			}
			shown.SetRGBA(to.X, to.Y, stored.RGBAAt(x, y))
		}
	}
	return shown
}
