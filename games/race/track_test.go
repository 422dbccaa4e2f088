package race

import (
	"crypto/sha256"
	"fmt"
	"strings"
	"testing"
)

// Saved races and records name a track, so none may change.
func TestTracksAndSeedsKeepTheirShapes(t *testing.T) {
	hash := sha256.New()
	for _, track := range someTracks(t) {
		fmt.Fprint(hash, track)
	}
	for seed := range int64(20) {
		fmt.Fprint(hash, mustTrack(t, Random, seed<<(2*seed)))
	}
	if got := fmt.Sprintf("%x", hash.Sum(nil)[:8]); got != "4d74fcb5ef4b8459" {
		t.Errorf("the tracks have changed: their hash is %s", got)
	}
}

func TestEveryFileIsListedAndFair(t *testing.T) {
	if files, _ := drawnTracks.ReadDir("tracks"); len(files) != len(drawnTrackNames()) {
		t.Errorf("there are %d files for the tracks %q", len(files), drawnTrackNames())
	}
	for _, name := range drawnTrackNames() {
		if !mustTrack(t, name, 0).isFair() {
			t.Errorf("%s is too long or too short, or rewards crashing", name)
		}
	}
}

func TestATrackFileReadsTheSameWithWindowsLineEnds(t *testing.T) {
	oval := mustTrack(t, "oval", 0).String()
	track, err := ParseTrack("oval", strings.ReplaceAll(oval, "\n", "\r\n"))
	if err != nil {
		t.Fatal(err)
	}
	if track.String() != oval {
		t.Errorf("got\n%v", track)
	}
}

func TestABadTrackFileNamesItsFault(t *testing.T) {
	oval := mustTrack(t, "oval", 0).String()
	for text, want := range map[string]string{
		oval[Width+1:]:                                   "has 23 rows, not 24",
		oval[1:]:                                         "row 0 must be 36 of",
		strings.Replace(oval, ".", "o", 1):               "row 3 must be",
		strings.ReplaceAll(oval, ">", "."):               "the line must be",
		strings.Replace(oval, ">", ".", 1):               "from wall to wall",
		strings.Replace(oval, "\n.....#", "\n######", 1): "no way leads round",
	} {
		if _, err := ParseTrack("test", text); !strings.Contains(fmt.Sprint(err), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
	if _, err := NewTrack("../oval", 0); err == nil {
		t.Error("a track that is not listed was found")
	}
}

func TestAheadAlwaysLeadsOnAndIsInSight(t *testing.T) {
	for _, track := range someTracks(t) {
		for p := range track.Points() {
			from := State{At: p}
			to := track.Ahead(from)
			if track.Steps(to) >= track.Steps(from) || touchesSurface(track, p, to.At, Wall) {
				t.Fatalf("%v leads to %v on\n%v", p, to, track)
			}
		}
	}
}

func BenchmarkRandomTrack(b *testing.B) {
	for seed := int64(0); b.Loop(); seed++ {
		generate(seed)
	}
}

func BenchmarkSearch(b *testing.B) {
	track := mustTrack(b, "oval", 0)
	for b.Loop() {
		newSearch(track, vehicle("racer"), noCrashes)
	}
}
