package runner

import (
	"errors"
	"os"
	"runtime/metrics"
	"time"

	"recess/games/race/script"
)

const (
	watchEvery = 5 * time.Millisecond
	// stopTime is how long a program has to notice that it is stopped. It cannot while it is in a built-in function.
	stopTime = 200 * time.Millisecond
)

// watch holds a lap to the limits until it is over. It stops the lap if it can, and otherwise ends the process.
func watch(stopLap func(cause error), isOver <-chan struct{}) {
	began := processorTime()
	for tick := time.Tick(watchEvery); ; {
		select {
		case <-isOver:
			return
		case <-tick:
		}
		switch used := processorTime() - began; {
		case memoryInUse() > script.MaxMemory:
			os.Exit(exitMemory)
		case used > script.MaxTime+stopTime:
			os.Exit(exitTime)
		case used > script.MaxTime:
			stopLap(errors.New(script.OverTime()))
		}
	}
}

func memoryInUse() uint64 {
	samples := []metrics.Sample{{Name: "/memory/classes/total:bytes"}, {Name: "/memory/classes/heap/released:bytes"}}
	metrics.Read(samples)
	return samples[0].Value.Uint64() - samples[1].Value.Uint64()
}
