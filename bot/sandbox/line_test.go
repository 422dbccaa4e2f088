package sandbox_test

import (
	"context"
	"fmt"
	"strings"
	"testing"

	dg "github.com/bwmarrin/discordgo"

	"recess/bot"
	"recess/bot/sandbox"
)

// newMember registers commands with every kind of option, and connects a bot
// that replies with the options that it received.
func newMember(t testing.TB) sandbox.Member {
	t.Helper()
	type option = dg.ApplicationCommandOption
	opt := func(kind dg.ApplicationCommandOptionType, name string, options ...*option) *option {
		name, required := strings.CutSuffix(name, "!")
		return &option{Type: kind, Name: name, Description: "The " + name, Required: required, Options: options}
	}
	kind := opt(dg.ApplicationCommandOptionString, "type!")
	kind.Choices = []*dg.ApplicationCommandOptionChoice{
		{Name: "Tiger", Value: "tiger"},
		{Name: "Snow leopard", Value: "leopard"},
	}
	age := opt(dg.ApplicationCommandOptionInteger, "age")
	age.MinValue, age.MaxValue = new(1.0), 9
	name := opt(dg.ApplicationCommandOptionString, "name!")
	name.MaxLength, name.Autocomplete = 20, true
	const subcommand, group = dg.ApplicationCommandOptionSubCommand, dg.ApplicationCommandOptionSubCommandGroup
	commands := []*dg.ApplicationCommand{
		{Name: "pet", Description: "Pets", Options: []*option{
			opt(subcommand, "adopt", kind, name, age, opt(dg.ApplicationCommandOptionBoolean, "private")),
			opt(subcommand, "rename", name, opt(dg.ApplicationCommandOptionString, "to!")),
			opt(subcommand, "import",
				opt(dg.ApplicationCommandOptionAttachment, "file!"),
				opt(dg.ApplicationCommandOptionNumber, "scale")),
			opt(group, "club", opt(subcommand, "invite",
				opt(dg.ApplicationCommandOptionUser, "user!"),
				opt(dg.ApplicationCommandOptionChannel, "channel"),
				opt(dg.ApplicationCommandOptionRole, "role"))),
			opt(subcommand, "list"),
		}},
		{Name: "mod", Description: "Moderation", DefaultMemberPermissions: new(int64(dg.PermissionManageMessages))},
	}
	d := sandbox.New(sandbox.World{
		Users:    []sandbox.User{{ID: "21", Handle: "student1", Permissions: sandbox.Student}},
		Channels: []sandbox.Channel{{ID: "301", GuildID: "100", Name: "games"}},
		Roles:    []sandbox.Role{{ID: "401", Name: "staff"}},
	})
	if _, err := d.SetCommands(t.Context(), "", commands); err != nil {
		t.Fatal(err)
	}
	d.Connect(func(ctx context.Context, event bot.Event) {
		received := describeOptions(event.ApplicationCommandData().Options)
		response := messageResponse(bot.Message{Content: received})
		if event.Type == dg.InteractionApplicationCommandAutocomplete {
			response = bot.Response{
				Type:    dg.InteractionApplicationCommandAutocompleteResult,
				Choices: []*dg.ApplicationCommandOptionChoice{{Name: "Mr Paws (tiger)", Value: "Mr Paws"}},
			}
		}
		_ = d.Respond(ctx, event.Interaction, response) // a refusal shows as ErrNoAnswer
	})
	return sandbox.Member{Discord: d, User: d.Users[0], Channel: d.Channels[0]}
}

func messageResponse(message bot.Message) bot.Response {
	return bot.Response{Type: dg.InteractionResponseChannelMessageWithSource, Message: message}
}

func describeOptions(options []*dg.ApplicationCommandInteractionDataOption) string {
	var parts []string
	for _, o := range options {
		if o.Value == nil {
			parts = append(parts, o.Name+"("+describeOptions(o.Options)+")")
		} else {
			parts = append(parts, fmt.Sprintf("%s=%#v", o.Name, o.Value))
		}
	}
	return strings.Join(parts, " ")
}

func TestATypedLineReachesTheBotOrSaysWhatIsWrong(t *testing.T) {
	member := newMember(t)
	for line, want := range map[string]string{
		`/pet adopt tiger Mr Paws`:                      `adopt(type="tiger" name="Mr Paws")`,
		`  /PET  adopt name: Mr Paws AGE:3 type:TIGER `: `adopt(name="Mr Paws" age=3 type="tiger")`,
		`/pet adopt "Snow leopard" "a age:1" 3 true`:    `adopt(type="leopard" name="a age:1" age=3 private=true)`,
		`/pet rename Tom 李 雷: http://x`:                 `rename(name="Tom" to="李 雷: http://x")`,
		`/pet club invite @student1 #games staff`:       `club(invite(user="21" channel="301" role="401"))`,
		`/pet adopt type:snow leopard Tom`:              `adopt(type="leopard" name="Tom")`,
		`/pet rename """Big"" Al" to:6" nail`:           `rename(name="\"Big\" Al" to="6\" nail")`,
		`/pet rename name:name:Tom to:Jo`:               `rename(name="Tom" to="Jo")`,

		`hello`:                                  "the bot cannot read chat",
		`/mod`:                                   "no such command",
		`/pet`:                                   "choose one of /pet adopt, /pet rename",
		`/pet adopt tiger`:                       "needs name",
		`/pet adopt cat Tom`:                     "type must be one of Tiger, Snow leopard",
		`/pet adopt tiger Tom age:1.5`:           "age must be a whole number",
		`/pet adopt tiger Tom age:0`:             "age must be at least 1",
		`/pet adopt tiger Tom age:10`:            "age must be at most 9",
		`/pet adopt tiger Tom age:1 age:2`:       "age is given twice",
		`/pet adopt tiger 123456789012345678901`: "name takes 0 to 20 characters",
		`/pet list all`:                          `no option left for "all"`,
		`/pet import`:                            "needs a file",
		`/pet import scale:NaN`:                  "scale must be a number",
	} {
		outcome, err := member.Run(t.Context(), line)
		got := fmt.Sprint(err)
		if err == nil {
			got = outcome.Shown[0].Content
		}
		if !strings.Contains(got, want) {
			t.Errorf("%s: got %s, want %s", line, got, want)
		}
	}
}

func TestCompletion(t *testing.T) {
	member := newMember(t)
	for line, want := range map[string]string{
		`/`: "/pet adopt type:|/pet rename name:|/pet import |/pet club invite user:|/pet list ",

		`/inv`:                       "/pet club invite user:",
		`/pet li`:                    "/pet list ",
		`/pet list`:                  "runnable: /pet list ",
		`/pet adopt `:                `/pet adopt type:Tiger name:|/pet adopt type:Snow leopard name:`,
		`/pet adopt sn`:              `/pet adopt type:Snow leopard name:`,
		`/pet adopt pri`:             `/pet adopt private:`,
		`/pet adopt type:cat`:        "",
		`/pet adopt tiger Tom `:      "runnable: /pet adopt tiger Tom age:|/pet adopt tiger Tom private:",
		`/pet adopt private: `:       "/pet adopt private:true type:|/pet adopt private:false type:",
		`/pet club invite user:@stu`: "runnable: /pet club invite user:@student1 ",
		`/pet import `:               "runnable: /pet import |/pet import scale:",

		`/pet rename Mr`:               `/pet rename name:Mr Paws to:`,
		`/pet rename name:Mr `:         `/pet rename name:Mr Paws to:`,
		`/pet rename name:Mr Paws to:`: "",
		`/pet rename Tom `:             `/pet rename Tom to:`,
		`/pet rename to:Sir Jo`:        `/pet rename to:Sir Jo name:`,
		`/pet rename to:Sir Jo `:       `/pet rename to:Sir Jo name:`,
		`/pet rename to:Sir Jo na`:     `/pet rename to:Sir Jo name:`,
		`/pet rename to:"Sir Jo`:       `/pet rename to:Sir Jo name:`,
		`/pet rename to:"a name:b"`:    `/pet rename to:"a name:b" name:`,
		`/pet rename to:"""Big"" Al"`:  `/pet rename to:"""Big"" Al" name:`,

		`/pet adopt tiger name:Tom pri`: "runnable: /pet adopt tiger name:Mr Paws |/pet adopt tiger name:Tom private:",
	} {
		completion, err := member.Complete(t.Context(), line)
		var lines []string
		for _, suggestion := range completion.Suggestions {
			lines = append(lines, suggestion.Line)
		}
		got := strings.Join(lines, "|")
		if completion.Runnable {
			got = "runnable: " + got
		}
		if err != nil {
			t.Errorf("%s: %v", line, err)
		}
		if got != want {
			t.Errorf("%s: got %q, want %q", line, got, want)
		}
	}
}

func FuzzALineIsRunOrRefusedWithAReason(f *testing.F) {
	for _, seed := range []string{
		`/pet adopt "`, `/pet adopt type: name: age:`, "/pet rename \xff :", "/ pet list", `/pet adopt ""x`,
	} {
		f.Add(seed)
	}
	member := newMember(f)
	f.Fuzz(func(t *testing.T, line string) {
		if _, err := member.Complete(t.Context(), line); err != nil {
			t.Error(err)
		}
		if outcome, err := member.Run(t.Context(), line); (err == nil) != (len(outcome.Shown) == 1) {
			t.Errorf("%v, with %d messages", err, len(outcome.Shown))
		}
	})
}
