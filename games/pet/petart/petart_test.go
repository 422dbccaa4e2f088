package petart_test

import (
	"testing"

	"recess/games/pet"
	"recess/games/pet/petart"
	"recess/internal/draw"
)

func everyMood() []pet.Mood {
	return []pet.Mood{pet.Happy, pet.Content, pet.Restless, pet.Peckish, pet.Miserable, pet.Starving, petart.Dead}
}

func TestEveryPortraitDiffersInShapeAndIsASmallFile(t *testing.T) {
	gallery, seen := petart.NewGallery(new(draw.Pool)), map[string]string{}
	for _, traits := range pet.Kinds() {
		for _, mood := range everyMood() {
			name, shapes := string(mood)+" "+string(traits.Kind), ""
			for _, shape := range petart.Portrait(traits.Kind, mood) {
				shapes += shape.PathData()
			}
			if other, isTaken := seen[shapes]; isTaken {
				t.Errorf("only colour tells a %s from a %s", name, other)
			}
			seen[shapes] = name
			if data, err := gallery.PNG(traits.Kind, mood); err != nil || len(data) > 5000 {
				t.Errorf("a %s has %d bytes, and the error %v", name, len(data), err)
			}
		}
	}
}

// BenchmarkPortrait draws a portrait for the first time.
func BenchmarkPortrait(b *testing.B) {
	var pool draw.Pool
	for b.Loop() {
		if _, err := petart.NewGallery(&pool).PNG("tiger", pet.Happy); err != nil {
			b.Fatal(err)
		}
	}
}
