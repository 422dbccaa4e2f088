package draw

import (
	"image/png"
	"runtime"
	"sync"
)

// Pool is the one drawing pool of all the games. It bounds how many pictures are drawn and encoded at once, and keeps
// what is slow to make from one picture to the next. Its zero value is ready, and it is safe for concurrent use.
type Pool struct {
	glyphs     glyphCache
	typesetter typesetter
	buffers    encoderBuffers
	tracers    sync.Pool

	makeSlots sync.Once
	drawing   chan struct{} // holds a value for each picture between WaitForTurn and done
	encoding  chan struct{} // holds a value for each picture that is being encoded
}

func (p *Pool) createSlots() {
	cores := runtime.GOMAXPROCS(0)
	p.drawing = make(chan struct{}, 2*cores)
	p.encoding = make(chan struct{}, max(1, cores-1))
}

// WaitForTurn waits until another picture may be begun. Call done once the picture is encoded.
// A canvas can take a megabyte, so without turns a class's pictures would pile up in memory before the encoder.
func (p *Pool) WaitForTurn() (done func()) {
	p.makeSlots.Do(p.createSlots)
	p.drawing <- struct{}{}
	return func() { <-p.drawing }
}

// waitForCore waits until a picture may be encoded. One core is always left free, unless there is only one: if
// pictures filled every core, replies would wait behind them and miss Discord's deadline.
func (p *Pool) waitForCore() (release func()) {
	p.makeSlots.Do(p.createSlots)
	p.encoding <- struct{}{}
	return func() { <-p.encoding }
}

// encoderBuffers is a png.EncoderBufferPool, which lets one encoding reuse the memory of another.
type encoderBuffers struct{ pool sync.Pool }

func (b *encoderBuffers) Put(buffer *png.EncoderBuffer) { b.pool.Put(buffer) }

func (b *encoderBuffers) Get() *png.EncoderBuffer {
	buffer, _ := b.pool.Get().(*png.EncoderBuffer) // given nil, the encoder makes a new buffer
	return buffer
}
