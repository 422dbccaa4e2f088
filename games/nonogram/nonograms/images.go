package nonograms

import (
	"context"
	"errors"
	"runtime/debug"
	"sync"
	"time"

	"golang.org/x/sync/semaphore"

	"recess/games/nonogram/photo"
	"recess/internal/textfile"
)

// The reasons why an image has to be sent again later.
var (
	ErrStillTracing = errors.New("the player's last image is not traced yet")
	ErrTracerBusy   = errors.New("too many images are waiting")
)

const (
	// maxFiles is how many images may be in memory as files, while they are fetched or wait to be decoded.
	maxFiles = 4
	// maxImageWait is how long an image may wait behind others, and maxTraceTime how long it may hold them up.
	maxImageWait = 3 * time.Minute
	maxTraceTime = 10 * time.Second
	// largeImagePixels is the size from which the memory of a decoded image is worth handing back at once.
	largeImagePixels = 4_000_000
)

// Tracer makes boards from players' images. A decoded image can take hundreds of megabytes,
// so there is only one at a time, and each player has only one place in the queue.
type Tracer struct {
	files, decoding *semaphore.Weighted
	players         sync.Map // the ids of those who have an image under way
}

// NewTracer returns a Tracer with an empty queue.
func NewTracer() *Tracer {
	return &Tracer{files: semaphore.NewWeighted(maxFiles), decoding: semaphore.NewWeighted(1)}
}

// Board waits its turn, fetches an image, and makes a board of it. It keeps nothing of the image but the puzzle.
// It refuses a bad image with a *textfile.Error.
func (t *Tracer) Board(ctx context.Context, userID string, side int, fetch func() ([]byte, error)) (Board, error) {
	if _, isWaiting := t.players.LoadOrStore(userID, true); isWaiting {
		return Board{}, ErrStillTracing
	}
	defer t.players.Delete(userID)
	queue, cancel := context.WithTimeout(ctx, maxImageWait)
	defer cancel()

	if err := t.files.Acquire(queue, 1); err != nil {
		return Board{}, ErrTracerBusy
	}
	defer t.files.Release(1)
	data, err := fetch()
	if err != nil {
		return Board{}, err
	}
	file, err := photo.Open(data)
	if err != nil {
		return Board{}, err
	}

	if err := t.decoding.Acquire(queue, 1); err != nil {
		return Board{}, ErrTracerBusy
	}
	defer t.decoding.Release(1)
	if file.Pixels >= largeImagePixels {
		defer debug.FreeOSMemory() // or else the next image would pile up on top of this one
	}
	return traceBoard(ctx, file, side)
}

func traceBoard(ctx context.Context, file photo.File, side int) (Board, error) {
	ctx, cancel := context.WithTimeout(ctx, maxTraceTime)
	defer cancel()
	traced, err := file.Trace(ctx, side)
	if errors.Is(err, context.DeadlineExceeded) {
		return Board{}, textfile.Refuse(0, "it takes too long to decode. Send a smaller copy")
	}
	if err != nil {
		return Board{}, err
	}
	b, err := BoardOf(traced.Grid)
	b.FromImage, b.Changed = true, traced.Changed
	return b, err
}
