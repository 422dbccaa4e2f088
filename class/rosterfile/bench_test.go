package rosterfile_test

import (
	"strings"
	"testing"

	"recess/class/rosterfile"
)

// BenchmarkAwkwardFiles reads the largest files that hold next to nothing. BenchmarkPreview, in package classcmd,
// has the real lists.
func BenchmarkAwkwardFiles(b *testing.B) {
	fill := func(line string) string { return strings.Repeat(line, (rosterfile.MaxBytes-100)/len(line)) }
	for name, file := range map[string]string{
		"empty-rows":   "Name,ID\nAda,1\n" + fill(",\n"),
		"blank-lines":  "Ada" + fill("\n"),
		"wide-rows":    fill(strings.Repeat("a,", 250_000) + "\n"),
		"long-cells":   fill(strings.Repeat("a1 ", 100_000) + "\n"),
		"stray-quotes": "Name,ID\n" + fill(",a\"\n"),
		"not-unicode":  "Name,ID\n" + fill(strings.Repeat("\xe9,", 400)+"\n"),
	} {
		b.Run(name, func(b *testing.B) {
			b.ReportAllocs()
			for b.Loop() {
				_, _ = read(file, forClass(), rosterfile.Choices{})
			}
		})
	}
}
