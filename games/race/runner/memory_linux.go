//go:build !race

package runner

import (
	"fmt"
	"os"
	"runtime"
	"sync"
	"syscall"
)

// arenaBytes is the unit in which Go reserves addresses for its heap. The process starts with one.
const arenaBytes = 64 << 20

// capMemory limits how many more addresses the process may reserve. The limit cannot be absolute, because Go and
// Starlark start with gigabytes that they never use. RLIMIT_DATA would not do: Linux lets one huge allocation pass it.
func capMemory(bytes uint64) error {
	startSpareThreads()
	statm, err := os.ReadFile("/proc/self/statm")
	if err != nil {
		return err
	}
	var pages uint64
	if _, err := fmt.Sscan(string(statm), &pages); err != nil {
		return err
	}
	var present syscall.Rlimit
	if err := syscall.Getrlimit(syscall.RLIMIT_AS, &present); err != nil {
		return err
	}
	const bookkeeping = arenaBytes / 4 // the collector's, which is too little for another arena
	limit := min(pages*uint64(os.Getpagesize())+bytes-arenaBytes+bookkeeping, present.Max)
	return syscall.Setrlimit(syscall.RLIMIT_AS, &syscall.Rlimit{Cur: limit, Max: limit})
}

// startSpareThreads leaves Go some idle threads. In a build with cgo, each new thread reserves as much as an arena.
func startSpareThreads() {
	const spares = 3
	var allLocked, allDone sync.WaitGroup
	allLocked.Add(spares)
	for range spares {
		allDone.Go(func() {
			runtime.LockOSThread()
			defer runtime.UnlockOSThread()
			allLocked.Done()
			allLocked.Wait()
		})
	}
	allDone.Wait()
}
