package photo

import (
	"bytes"
	"context"
	"errors"
	"image"
	"image/color"
	"image/jpeg"
	"image/png"
	"io"
	"strings"

	"github.com/bep/imagemeta"
	"github.com/gabriel-vasile/mimetype"

	"recess/internal/textfile"
	"recess/internal/words"
)

const (
	// maxSidePixels bounds the rows that a decoder keeps beside the image.
	maxSidePixels = 30_000
	// maxLayeredCMYKPixels keeps a progressive CMYK JPEG, at 24 bytes a pixel, within what other images may take.
	maxLayeredCMYKPixels = 16_000_000
)

// File is a PNG or a JPEG that is within the limits, and has not been decoded yet.
type File struct {
	data   []byte
	format format
	// Pixels is the image's width times its height.
	Pixels int
}

type format struct {
	name         string
	decodeConfig func(io.Reader) (image.Config, error)
	decode       func(io.Reader) (image.Image, error)
	metadata     imagemeta.ImageFormat
}

// Open checks an image by its header alone, which is quick. It refuses a bad one with a *textfile.Error.
func Open(data []byte) (File, error) {
	format, err := formatOf(data)
	if err != nil {
		return File{}, err
	}
	config, err := format.decodeConfig(bytes.NewReader(data))
	if err != nil {
		return File{}, format.refusal(err)
	}
	const progressiveMarker = "\xff\xc2"
	size := words.Commas(config.Width) + "×" + words.Commas(config.Height)
	switch pixels := int64(config.Width) * int64(config.Height); {
	case pixels == 0:
		return File{}, format.refusal(io.ErrUnexpectedEOF)
	case pixels > MaxPixels:
		return File{}, textfile.Refuse(0,
			"it has %s pixels, which is over the limit of %d megapixels. Send a smaller copy",
			size, MaxPixels/1_000_000)
	case max(config.Width, config.Height) > maxSidePixels:
		return File{}, textfile.Refuse(0, "it is too long and thin, at %s pixels. Crop it nearer to a square", size)
	case config.ColorModel == color.CMYKModel && pixels > maxLayeredCMYKPixels &&
		bytes.Contains(data, []byte(progressiveMarker)):
		return File{}, textfile.Refuse(0,
			"a progressive CMYK JPEG of %s pixels takes too much memory. Save it as RGB, or send a smaller copy", size)
	}
	return File{data: data, format: format, Pixels: config.Width * config.Height}, nil
}

// formatOf judges a file by its contents, because its name may be wrong.
func formatOf(data []byte) (format, error) {
	kind := mimetype.Detect(data)
	switch {
	case len(data) == 0:
		return format{}, textfile.Refuse(0, "the file is empty")
	case kind.Is("image/png"), kind.Is("image/vnd.mozilla.apng"):
		return format{"PNG", png.DecodeConfig, png.Decode, imagemeta.PNG}, nil
	case kind.Is("image/jpeg"):
		return format{"JPEG", jpeg.DecodeConfig, jpeg.Decode, imagemeta.JPEG}, nil
	case strings.HasPrefix(kind.String(), "image/"), kind.Is("application/pdf"):
		return format{}, textfile.Refuse(0, "it is in the %s format, and I read only PNG and JPEG. "+
			"A screenshot of it will do", strings.ToUpper(strings.TrimPrefix(kind.Extension(), ".")))
	}
	return format{}, textfile.Refuse(0, "it is not a PNG or a JPEG")
}

// refusal words a decoder's error.
func (f format) refusal(err error) error {
	if _, ok := errors.AsType[jpeg.UnsupportedError](err); ok {
		return textfile.Refuse(0, "it is a rare kind of JPEG, which I can't read. A screenshot of it will do")
	}
	return textfile.Refuse(0, "the %s file is damaged or cut short. Save it again", f.name)
}

func (f File) decode(ctx context.Context) (image.Image, error) {
	decoded, err := f.format.decode(stoppableReader{ctx, bytes.NewReader(f.data)})
	if ctx.Err() != nil {
		return nil, ctx.Err()
	}
	if err != nil {
		return nil, f.format.refusal(err)
	}
	return decoded, nil
}

// stoppableReader lets a context stop a decoder. It gives out little at a time,
// because a few bytes of a progressive JPEG can ask for a pass over the whole image.
type stoppableReader struct {
	ctx context.Context
	io.Reader
}

func (r stoppableReader) Read(p []byte) (int, error) {
	const most = 256
	if err := r.ctx.Err(); err != nil {
		return 0, err
	}
	return r.Reader.Read(p[:min(len(p), most)])
}

// orientation returns the EXIF tag with which a phone notes how it was held, or 0 if there is none.
func (f File) orientation() (tag uint16) {
	// Damaged metadata is no reason to refuse an image, so the error is not needed.
	_, _ = imagemeta.Decode(imagemeta.Options{
		R:           bytes.NewReader(f.data),
		ImageFormat: f.format.metadata,
		Sources:     imagemeta.EXIF,
		ShouldHandleTag: func(info imagemeta.TagInfo) bool {
			return info.Namespace == "IFD0" && info.Tag == "Orientation"
		},
		HandleTag: func(info imagemeta.TagInfo) error {
			tag, _ = info.Value.(uint16)
			return imagemeta.ErrStopWalking
		},
	})
	return tag
}
