package draw

import (
	"image/png"
	"runtime"
	"sync"
)

// Pool is the one drawing pool of all the games. It bounds how many pictures are encoded at once, and keeps what
// is slow to make from one picture to the next. Its zero value is ready, and it is safe for concurrent use.
type Pool struct {
	glyphs  glyphCache
	buffers encoderBuffers

	makeSlots sync.Once
	slots     chan struct{} // holds a value for each picture that is being encoded
}

// waitForCore waits until a picture may be encoded. One core is always left free, unless there is only one: if
// pictures filled every core, replies would wait behind them and miss Discord's deadline.
func (s *Pool) waitForCore() (release func()) {
	s.makeSlots.Do(func() { s.slots = make(chan struct{}, max(1, runtime.GOMAXPROCS(0)-1)) })
	s.slots <- struct{}{}
	return func() { <-s.slots }
}

// encoderBuffers is a png.EncoderBufferPool, which lets one encoding reuse the memory of another.
type encoderBuffers struct{ pool sync.Pool }

func (b *encoderBuffers) Put(buffer *png.EncoderBuffer) { b.pool.Put(buffer) }

func (b *encoderBuffers) Get() *png.EncoderBuffer {
	buffer, _ := b.pool.Get().(*png.EncoderBuffer) // given nil, the encoder makes a new buffer
	return buffer
}
