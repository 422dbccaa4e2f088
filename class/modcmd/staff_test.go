package modcmd_test

import (
	"testing"

	"github.com/bwmarrin/discordgo"

	"recess/bot/bottest"
)

func TestAChannelsOverwritesNeitherMakeNorUnmakeATA(t *testing.T) {
	room := bottest.New(t, bottest.Options{})
	student := room.Student(1).Overwritten(discordgo.PermissionManageMessages, 0)
	student.Type("/mod status").Shows("Only TAs can do that", "in the whole server")
	student.Type("/help").Lacks("</mod ")

	ta := room.TA().With(discordgo.PermissionManageMessages, bottest.Staff).
		Overwritten(0, discordgo.PermissionManageMessages)
	ta.Type("/mod status").Lacks("Only TAs")
	ta.Type("/help").Shows("</mod welcome:")
}
