package nonograms

import (
	"context"
	"errors"
	"fmt"
	"io"
	"sync"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"
)

func TestImagesQueueWithinBounds(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		tracer, release := NewTracer(), make(chan struct{})
		var fetching atomic.Int32
		send := func(ctx context.Context, userID string) error {
			_, err := tracer.Board(ctx, userID, 15, func() ([]byte, error) {
				fetching.Add(1)
				<-release
				return nil, io.ErrClosedPipe
			})
			return err
		}
		wantErr := func(got, want error) {
			t.Helper()
			if !errors.Is(got, want) {
				t.Errorf("got %v, want %v", got, want)
			}
		}
		var class sync.WaitGroup
		for n := range maxFiles {
			class.Go(func() { wantErr(send(t.Context(), fmt.Sprint(n)), io.ErrClosedPipe) })
		}
		synctest.Wait()
		wantErr(send(t.Context(), "0"), ErrStillTracing)

		began := time.Now()
		hurried, cancel := context.WithTimeout(t.Context(), time.Second)
		defer cancel()
		wantErr(send(hurried, "late"), ErrTracerBusy)
		wantErr(send(t.Context(), "late"), ErrTracerBusy)
		if waited := time.Since(began); waited != time.Second+maxImageWait || fetching.Load() != maxFiles {
			t.Errorf("waited %v, with %d files fetched", waited, fetching.Load())
		}

		close(release)
		class.Wait()
		wantErr(send(t.Context(), "0"), io.ErrClosedPipe)
	})
}
