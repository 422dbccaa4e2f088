package nonogramcmd_test

import (
	"bytes"
	"image"
	"image/color"
	"image/png"
	"regexp"
	"strings"
	"testing"

	"recess/bot"
	"recess/bot/bottest"
	"recess/games/nonogram/photo"
	"recess/games/nonogram/pictures"
)

// imageFile makes a PNG with a black pixel for each 1, and a white margin.
func imageFile(t *testing.T, rows ...string) bot.File {
	t.Helper()
	m := image.NewPaletted(image.Rect(-2, -2, len(rows[0])+2, len(rows)+2), color.Palette{color.White, color.Black})
	for y, row := range rows {
		for x := range row {
			m.SetColorIndex(x, y, row[x]-'0')
		}
	}
	var file bytes.Buffer
	if err := png.Encode(&file, m); err != nil {
		t.Fatal(err)
	}
	return bot.File{Name: "holiday.png", Data: file.Bytes()}
}

// cupFile needs one change, because the clues cannot tell which way the two drops above the cup lean.
func cupFile(t *testing.T) bot.File {
	t.Helper()
	return imageFile(t, "0010000000", "0000100000", "0000000000", "1111111100", "1111111111",
		"1111111101", "1111111111", "1111111100", "0111111000", "1111111111")
}

func subjectOf(t *testing.T, won bottest.View) string {
	t.Helper()
	match := regexp.MustCompile(`It's \*\*(.+?)\*\*!`).FindStringSubmatch(won.Text())
	if match == nil {
		t.Fatalf("nothing is named in:\n%s", won.Text())
	}
	return match[1]
}

func TestAPictureIsNamedOnTheWinAndNoSooner(t *testing.T) {
	_, student := newRoom(t)
	picture, err := pictures.ForSeed(15, 7)
	if err != nil {
		t.Fatal(err)
	}
	name := picture.Number.Name()
	board := student.Type("/nonogram picture seed:7").Shows("Picture nonogram", "15×15", "seed 7").Lacks(name)
	student.Press(board, "Hint").Lacks(name)
	student.Press(board, "Explain").Shows("Seed 7 picked", "Material Design", "I changed **").Lacks(name, "blobs")
	for _, command := range []string{"/nonogram export", "/privacy export"} {
		if file := student.Type(command).Files[0]; strings.Contains(file.Name+string(file.Data), name) {
			t.Errorf("%s names the picture", command)
		}
	}

	won := solve(t, student)
	want(t, subjectOf(t, won), name)
	want(t, len(won.Rows), 1)
	reward, err := png.Decode(bytes.NewReader(won.Files[0].Data))
	if err != nil {
		t.Fatal(err)
	}
	const margin, cell = 24, 16
	for c := range picture.Grid.Cells() {
		red, _, _, _ := reward.At(margin+c.X*cell, margin+c.Y*cell).RGBA() // where a grid line would be
		want(t, red < 0xffff, picture.Grid.Has(c))
	}
	credits := exportPuzzle(t, student).Credits
	want(t, credits.Title+", "+credits.Licence, name+", Apache-2.0")
}

func TestPlayAgainGivesAnotherPictureOfThatSize(t *testing.T) {
	_, student := newRoom(t)
	student.Type("/nonogram picture 12x12 seed:9007199254740990 private:true").IsPrivate()
	seen := map[string]bool{}
	for _, seed := range []string{"seed 9007199254740991", "seed 0", "seed 1"} {
		won := solve(t, student).IsPrivate()
		seen[subjectOf(t, won)] = true
		student.Press(won, "Play again").Shows("Picture nonogram", "12×12", seed, "0 moves").Lacks("It's")
	}
	want(t, len(seen), 3)
	student.Type("/nonogram quit").Shows("</nonogram picture:")
}

func TestTheDailyIsNamedOnTheWin(t *testing.T) {
	_, student := newRoom(t)
	student.Type("/nonogram daily").Lacks("It's")
	name := subjectOf(t, solve(t, student))
	student.Type("/nonogram play")
	student.Type("/nonogram daily").Shows("It's **" + name + "**!")
}

func TestAnImageBecomesAPuzzle(t *testing.T) {
	room, student := newRoom(t)
	student.Type("/nonogram play seed:1")
	student.Type("/nonogram move A1")
	question := student.Type("/nonogram picture size:10", cupFile(t)).Offers("Replace", "Keep")
	room.RestartAfter(0)
	board := student.Press(question, "Replace").Shows("10×10", "from an image", "I changed **1 cell**").Lacks("seed")
	student.Press(board, "Explain").Shows("your image", "**1 cell**").Lacks("blobs", "file")
	if saved := string(student.Type("/privacy export").Files[0].Data); strings.Contains(saved, "holiday") {
		t.Errorf("the image is in the export:\n%s", saved)
	}
	won := solve(t, student).Lacks("It's")
	student.Press(won, "Play again").Shows("Picture nonogram", "10×10", "seed").Lacks("image")

	student.Type("/nonogram picture private:true", imageFile(t, "111", "100", "110")).IsPrivate().
		Shows("15×15", "I changed **0 cells**", "0 of 150")
}

func TestABadPictureRequestLeavesThePuzzleAlone(t *testing.T) {
	_, student := newRoom(t)
	student.Type("/nonogram play seed:1")
	for _, size := range []string{"9", "31", "10x15", "large"} {
		student.Type("/nonogram picture size:"+size).IsPrivate().Shows(size, "a side of 10 to 30")
	}
	student.Type("/nonogram picture seed:0", cupFile(t)).IsPrivate().Shows("but not both")
	student.Type("/nonogram picture", imageFile(t, "000")).IsPrivate().Shows("it is blank", "untouched")
	student.Type("/nonogram picture", nonFile("width 5")).IsPrivate().Shows("not a PNG or a JPEG")
	student.Type("/nonogram picture", bot.File{Name: "large.png", Data: make([]byte, photo.MaxBytes+1)}).
		IsPrivate().Shows("over the limit of 8 MiB")
	student.Type("/nonogram show").Shows("5×5", "seed 1")
}
