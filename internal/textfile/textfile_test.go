package textfile_test

import (
	"slices"
	"testing"

	"recess/internal/textfile"
)

func decode(t *testing.T, data string) string {
	t.Helper()
	text, err := textfile.Decode([]byte(data))
	if err != nil {
		t.Fatal(err)
	}
	return text
}

func TestAByteOrderMarkChoosesTheEncoding(t *testing.T) {
	for _, data := range []string{"Zoë", "\ufeffZoë", "\xff\xfeZ\x00o\x00\xeb\x00", "\xfe\xff\x00Z\x00o\x00\xeb"} {
		if got := decode(t, data); got != "Zoë" {
			t.Errorf("%q: got %q", data, got)
		}
	}
}

func TestOtherEncodingsAreNoticedAndNotGuessed(t *testing.T) {
	for _, data := range []string{"Zo\xeb", "\ufeffZo\xeb"} {
		if got := decode(t, data); !textfile.HasLostCharacter(got) {
			t.Errorf("%q: got %q", data, got)
		}
	}
	if got := decode(t, "Z\x00o\x00"); !textfile.IsBinary(got) {
		t.Errorf("UTF-16 with no byte order mark: got %q", got)
	}
}

func TestLinesEndInAnyWay(t *testing.T) {
	got := textfile.SplitLines("a\nb\r\nc\rd\r\r\n\ne")
	if !slices.Equal(got, []string{"a", "b", "c", "d", "", "e"}) {
		t.Errorf("got %q", got)
	}
}
