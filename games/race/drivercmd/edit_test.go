package drivercmd_test

import (
	"bytes"
	"image/gif"
	"strings"
	"testing"

	"recess/games/race/racetest"
	"recess/games/race/script"
)

func TestFromTheStarterToAMendedProgram(t *testing.T) {
	room := newRoom(t)
	ada := room.Student(1)
	starter := ada.Press(ada.Type("/help"), "Driver").IsPrivate().Offers("Edit").
		Shows("this is the starter", "Finished in 35 turns", "perfect lap takes 26 turns").
		Shows("Crashes: 2, on turns 20 and 27")
	replay, err := gif.DecodeAll(bytes.NewReader(starter.Files[0].Data))
	if err != nil || len(replay.Image) < 35 {
		t.Fatalf("want a frame for each turn, got %v", err)
	}
	ada.Type("/driver submit").Shows("no saved program")

	form := ada.Press(ada.Type("/driver test bends racer"), "Edit")
	if form.Modal.Fields[0].Value+"\n" != script.Starter {
		t.Fatalf("got the form %+v", form.Modal)
	}
	broken := strings.Replace(script.Starter, "moves[0]", "moves[8]", 1)
	failed := ada.Submit(form, broken).IsPrivate().Offers("Edit").
		Shows("The program stopped", "Line 4, on turn", "best = car.moves[8]", "too short", "racer · bends")
	room.Restart()
	if got := savedProgram(ada); got+"\n" != broken {
		t.Errorf("the program that failed was not kept: %q", got)
	}
	ada.Submit(ada.Press(failed, "Edit"), racetest.LabPrograms(t)[3]).Offers("Edit", "Enter the league").
		Shows("Finished in 27 turns", "this is perfect", "Crashes: none", "Computing steps: ", "racer · bends")
	ada.Type("/driver test seed:7").Shows("kart · random · seed 7", "this is perfect")
	for _, other := range []string{savedProgram(room.Student(2)), savedProgram(ada.InOtherServer())} {
		if other+"\n" != script.Starter {
			t.Errorf("a program is seen elsewhere: %q", other)
		}
	}
}

func TestALapThatIsNotFinishedSaysWhy(t *testing.T) {
	ada := newRoom(t).Student(1)
	save(ada, standsStill).Shows("Not finished after 100 turns", "stayed at (23, 5) from turn 1 on")
	save(ada, "def drive(car, track):\n    return (-1, 0)").Shows("the wrong way")
}

func TestPrintsAndErrorsStayText(t *testing.T) {
	ada := newRoom(t).Student(1)
	const nasty = "```@everyone \\u202e\\x00 <@5>"
	view := save(ada, "def drive(car, track):\n    print('"+nasty+"')\n    fail('"+nasty+"')").Lacks("\u202e", "\x00")
	for i, part := range strings.Split(view.Text(), "```") {
		if isCode := i%2 == 1; isCode != strings.Contains(part, "@everyone") {
			t.Errorf("part %d of the message is %q", i, part)
		}
	}

	flood := save(ada, "def drive(car, track):\n    for i in range(10000): print('`' * 20, i)").
		Shows("limit of 2,000 printed lines", " 1999\n", "The file has them all")
	if lines := bytes.Count(flood.Files[0].Data, []byte("\n")); lines != script.MaxPrints {
		t.Errorf("the file has %d lines", lines)
	}
	wide := strings.Repeat("`😀", 150)
	save(ada, "def drive(car, track):\n    [print('"+wide+"') for _ in range(9)] and fail('"+wide+"')").Shows("Line 2")
}

func TestAnUploadOrAnOldFormCanBeUndone(t *testing.T) {
	ada := newRoom(t).Student(1)
	oldForm := ada.Type("/driver edit")
	upload(ada, "\ufeff```python\r\n"+strings.ReplaceAll(standsStill, "\n    ", "\r\n\t")+"\r\n```").
		Shows("Not finished").Offers("Edit", "Enter the league")
	overwritten := ada.Submit(oldForm, script.Starter).Shows("after this form opened", "Finished in 35")
	ada.Press(overwritten, "Undo").Shows("Not finished")
	ada.Press(overwritten, "Undo").Shows("Nothing was undone")

	ada.Press(upload(ada, "print(“hi”)").Shows("curly quotes"), "Undo").Shows("Not finished")
	upload(ada, "\x89PNG\x00").Shows("not a text file", "untouched")
	upload(ada, strings.Repeat("#", script.MaxBytes+1)).Shows("32 KiB")
	if got := savedProgram(ada); !strings.Contains(got, "\treturn (0, 0)") {
		t.Errorf("got %q", got)
	}
}

func TestAProgramTooLongForTheFormIsNeverCut(t *testing.T) {
	ada := newRoom(t).Student(1)
	long := script.Starter + "# " + strings.Repeat("😀", 2000) + "\n"
	reply := ada.Press(upload(ada, long).Shows("Finished"), "Edit").IsPrivate().Shows("4,000 characters")
	if string(reply.Files[0].Data) != long {
		t.Errorf("got the file %q", reply.Files[0].Data)
	}
}
