package practicecmd_test

import (
	"reflect"
	"testing"

	"github.com/bwmarrin/discordgo"

	"recess/bot/bottest"
	"recess/bot/sandbox"
)

func finishedGuess(member bottest.Member) bottest.View {
	return member.PressAll(member.Type("/guess seed:2026"), "Yes", "Yes", "No", "Yes", "No")
}

func TestATAPostsWhatTheyReadAndTheClassCanStudyIt(t *testing.T) {
	room := bottest.New(t, bottest.Options{})
	ta, student := room.TA(), room.Student(1)
	ta.Type("/mod quiet true")
	game := finishedGuess(ta)
	explain := ta.Press(game, "Explain").IsPrivate().Offers("Try one", "Show the code", "Post")
	ta.Press(game, "Play again")

	posted := ta.Press(explain, "Post").IsPublic().Offers("Try one", "Show the code")
	if !reflect.DeepEqual(posted.Embeds, explain.Embeds) {
		t.Errorf("posted:\n%s", posted.Text())
	}
	room.Restart()
	student.Press(posted, "Show the code").IsPrivate().Shows("= 22")
	question := student.Press(posted, "Try one").IsPrivate()
	student.Press(student.Press(question, "A"), "My progress").Shows("/1")
	posted.Now().Shows(posted.Text())
}

func TestOnlyATAInAServerCanPost(t *testing.T) {
	room := bottest.New(t, bottest.Options{})
	for _, member := range []bottest.Member{room.Student(1), room.TA().InDM()} {
		member.Press(finishedGuess(member), "Explain").Offers("Try one", "Show the code")
	}
	explain := room.TA().Press(finishedGuess(room.TA()), "Explain")
	room.TA().With(sandbox.Student).Press(explain, "Post").IsPrivate().Shows("only a TA")
}

func TestAStartButtonIsPublicOnlyWhereTheStudentCouldHaveTypedTheCommand(t *testing.T) {
	student := bottest.New(t, bottest.Options{}).Student(1)
	start := func(member bottest.Member, denied int64) bottest.View {
		member = member.Overwritten(0, denied)
		return member.PressAll(member.Type("/practice binary"), "A", "Guess").Shows("Question 1 of 5")
	}
	start(student, discordgo.PermissionSendMessages).IsPrivate()
	start(student, discordgo.PermissionUseSlashCommands).IsPrivate()
	start(student, discordgo.PermissionSendMessagesInThreads).IsPublic()
	start(student.InThread(), discordgo.PermissionSendMessagesInThreads).IsPrivate()
	start(student.InThread(), discordgo.PermissionSendMessages).IsPublic()
}

func TestADirectMessageOffersNoGameThatNeedsAServer(t *testing.T) {
	student := bottest.New(t, bottest.Options{}).Student(1).InDM()
	student.Press(student.Type("/practice trees"), "A").Offers("Another", "My progress")
}
