package privacycmd_test

import (
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"recess/bot/bottest"
)

const day = 24 * time.Hour

// logRoom is a class on synctest's clock, in which Ada is <@21> and student1, and the TA is <@5> and ta.
type logRoom struct {
	*bottest.Room
	ada, ta bottest.Member
}

func inLogRoom(t *testing.T, run func(logRoom)) {
	t.Helper()
	synctest.Test(t, func(t *testing.T) {
		room := bottest.New(t, bottest.Options{})
		run(logRoom{Room: room, ada: room.Student(1), ta: room.TA()})
	})
}

// logAfter restarts the bot after a time, and returns what /mod log then shows.
func (r logRoom) logAfter(d time.Duration) bottest.View {
	r.RestartAfter(d)
	synctest.Wait()
	return r.ta.Type("/mod log")
}

func TestTheLogForgetsAMemberNinetyDaysAfterTheyAsk(t *testing.T) {
	inLogRoom(t, func(r logRoom) {
		r.ada.Type("/tournament create Cup")
		r.ta.Press(r.ta.Type("/tournament cancel name:Cup"), "Cancel tournament")
		r.ta.Type("/mod mute @student1 1h reason:Student1 was flooding")
		r.ta.Type("/mod mute @student2 1h reason:fought with <@21> and student1")
		r.ta.InOtherServer().Type("/mod pause reason:ask <@!21> why")
		deleteData(r.ada)
		r.RestartAfter(30 * day)
		deleteData(r.ada) // asking again puts nothing off

		r.logAfter(60*day-time.Minute).Shows("muted <@21>", "Student1 was", "created by <@21>")
		<-time.After(time.Hour + time.Second)
		log := r.ta.Type("/mod log").Lacks("@21", "tudent1").Shows(
			"<@5> muted (forgotten member) for 1 hour.\nReason: (forgotten member) was flooding",
			"<@5> muted <@22> for 1 hour.\nReason: fought with (forgotten member) and (forgotten member)",
			"<@5> cancelled everything in a tournament.")
		r.ta.InOtherServer().Type("/mod log").Shows("ask (forgotten member) why")
		csv := string(r.ta.Press(log, "Download").Files[0].Data)
		namesAda := strings.Contains(csv, "@21") || strings.Contains(csv, "tudent1")
		if namesAda || !strings.Contains(csv, "mute,(forgotten member),,") {
			t.Errorf("the download is:\n%s", csv)
		}
	})
}

func TestAMuteOutlastsItsForgottenEntry(t *testing.T) {
	inLogRoom(t, func(r logRoom) {
		r.ta.Type("/mod mute @student1 365d")
		deleteData(r.ada)
		r.logAfter(100 * day).Lacks("@21")
		r.ada.Type("/guess").Shows("muted you")
		r.ta.Type("/mod status").Shows("<@21> until")

		r.ta.Type("/mod mute @student1 1d reason:student1 said sorry")
		r.ta.Type("/mod unmute @student1")
		r.logAfter(time.Hour).Shows("unmuted (forgotten member)", "said sorry").Lacks("@21", "student1")
	})
}

func TestTheLogKeepsWhatAMemberDoesAfterComingBack(t *testing.T) {
	inLogRoom(t, func(r logRoom) {
		r.ta.Type("/mod mute @student1 1h")
		deleteData(r.ada)
		r.RestartAfter(89 * day)
		r.ta.Type("/mod mute @student1 2h")
		r.logAfter(200*day).Shows("muted (forgotten member) for 1 hour", "muted <@21> for 2 hours")
	})
}

func TestTheLogForgetsATAWhoAsks(t *testing.T) {
	inLogRoom(t, func(r logRoom) {
		r.ta.Type("/mod mute @student1 1h reason:" + strings.Repeat("ta ", 66))
		deleteData(r.ta)
		r.logAfter(89 * day).Shows("<@5> muted <@21>")
		r.logAfter(day).Shows("(forgotten member) muted <@21>", "…").Lacks("<@5>", "ta ")
	})
}

func TestTwoMembersInOneReasonAreBothForgotten(t *testing.T) {
	inLogRoom(t, func(r logRoom) {
		r.ta.Type("/mod pause reason:<@21> and <@22>")
		deleteData(r.ada)
		r.RestartAfter(day)
		deleteData(r.Student(2))
		r.logAfter(89 * day).Shows("Reason: (forgotten member) and (forgotten member)")
	})
}

func TestPrivacySaysWhomToTell(t *testing.T) {
	ada := bottest.New(t, bottest.Options{}).Student(1)
	question := ada.Type("/privacy delete")
	for _, reply := range []bottest.View{ada.Type("/privacy export"), question, ada.Press(question, "Delete")} {
		reply.Shows("report a problem", "your server's TAs", "whoever hosts")
	}
}
