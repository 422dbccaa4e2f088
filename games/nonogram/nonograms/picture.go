package nonograms

import (
	"recess/games/nonogram"
	"recess/games/nonogram/pictures"
	"recess/session"
)

// PictureBoard returns a board whose goal is a thing that one can recognise. It fails with pictures.ErrSide.
func PictureBoard(side int, seed int64) (Board, error) {
	picture, err := pictures.ForSeed(side, uint64(seed))
	if err != nil {
		return Board{}, err
	}
	b, err := BoardOf(picture.Grid)
	b.Seed, b.Picture, b.Changed = &seed, picture.Number, picture.Changed
	return b, err
}

// PictureOfTypedSize makes a picture's board in a size such as "15" or "15x15". It fails with a SizeError.
func PictureOfTypedSize(typed string, seed int64) (Board, error) {
	side, err := ParsePictureSide(typed)
	if err != nil {
		return Board{}, err
	}
	return PictureBoard(side, seed)
}

// ParsePictureSide reads the size of a picture. No text means the default. It fails with a SizeError.
func ParsePictureSide(typed string) (int, error) {
	if typed == "" {
		return pictures.DefaultSide, nil
	}
	size, ok := nonogram.ParseSize(typed)
	if !ok || size.Width != size.Height || size.Width < pictures.MinSide || size.Width > pictures.MaxSide {
		return 0, SizeError{Typed: typed, Reason: pictures.ErrSide}
	}
	return size.Width, nil
}

// IsPicture reports whether the goal is an icon, an image or a drawing, and so is worth showing by itself.
func (b Board) IsPicture() bool { return b.Picture != 0 || b.FromImage || b.SharedID != "" }

// nextPicture returns a picture of the same size, and of another thing.
// It takes the next seed, so that a player who goes on and on sees every thing before any comes again.
func (b Board) nextPicture() (Board, error) {
	const seedLimit = 1 << 53 // the seed option takes nothing higher
	seed := session.RandomSeed()
	if b.Seed != nil {
		seed = *b.Seed
	}
	for {
		seed = (seed + 1) % seedLimit
		next, err := PictureBoard(max(b.Black.Width, pictures.MinSide), seed)
		if err != nil || next.Picture != b.Picture {
			return next, err
		}
	}
}
