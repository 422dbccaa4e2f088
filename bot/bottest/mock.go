package bottest

import (
	"context"
	"slices"
	"time"

	"github.com/bwmarrin/discordgo"

	"recess/bot"
)

// Call names a method of bot.Session.
type Call string

// The calls that a Room records, and that can be made to fail.
const (
	Respond        Call = "Respond"
	EditResponse   Call = "EditResponse"
	DeleteResponse Call = "DeleteResponse"
	ResponseID     Call = "ResponseID"
	EditMessage    Call = "EditMessage"
	FollowUp       Call = "FollowUp"
	Post           Call = "Post"
	OpenDM         Call = "OpenDM"
	RemoveControls Call = "RemoveControls"
	Download       Call = "Download"
	GuildName      Call = "GuildName"
	ServerRoles    Call = "ServerRoles"
	ServerMember   Call = "ServerMember"
	ServerChannels Call = "ServerChannels"
	SetCommands    Call = "SetCommands"
)

// Fault is what goes wrong with one call.
type Fault struct {
	// Delay holds the call up. It is meant for synctest's clock.
	Delay time.Duration
	// Err, if set, is returned, and the call has no effect unless Arrives is set too.
	Err     *bot.APIError
	Arrives bool
	// Panics makes the call panic, as a bug in a library would.
	Panics bool
}

// Fail makes the next calls of one kind go wrong, with one fault for each call.
func (r *Room) Fail(call Call, faults ...Fault) {
	r.mu.Lock()
	defer r.mu.Unlock()
	r.faults[call] = append(r.faults[call], faults...)
}

// LoseNextReply makes Discord drop the next interaction, so that its reply is never shown.
func (r *Room) LoseNextReply() {
	unknown := &bot.APIError{Status: 404, Code: discordgo.ErrCodeUnknownInteraction, Reason: "unknown interaction"}
	r.Fail(Respond, Fault{Err: unknown})
}

// TakeCalls returns the calls that the bot has made to Discord since the last TakeCalls.
func (r *Room) TakeCalls() []Call {
	r.mu.Lock()
	defer r.mu.Unlock()
	calls := r.calls
	r.calls = nil
	return calls
}

// Latency is the range of how long a call to Discord takes. It is meant for synctest's clock.
type Latency struct{ Least, Most time.Duration }

// nextLatency needs r.mu to be held.
func (r *Room) nextLatency() time.Duration {
	latency := r.options.Latency
	return latency.Least + time.Duration(r.jitter.Int64N(int64(latency.Most-latency.Least)+1))
}

// intercept records a call, and applies the latency and the next fault to it. send makes the call.
func (r *Room) intercept(call Call, send func() error) error {
	var fault Fault
	r.mu.Lock()
	r.calls = append(r.calls, call)
	if queue := r.faults[call]; len(queue) > 0 {
		fault, r.faults[call] = queue[0], queue[1:]
	}
	latency := r.nextLatency()
	r.mu.Unlock()

	// Half of the latency is the way there, and half the way back.
	time.Sleep(fault.Delay + latency/2)
	defer time.Sleep(latency / 2)
	if fault.Panics {
		panic("bottest: a planned panic in " + call)
	}
	var err error
	reachesDiscord := fault.Err == nil || fault.Arrives
	if reachesDiscord {
		if err = send(); err != nil {
			r.addProblem("refused " + string(call) + ": " + err.Error())
		}
	}
	if fault.Err != nil {
		return fault.Err
	}
	return err
}

// mock is the sandbox with the Room's faults in front of it.
type mock struct {
	bot.Session
	room *Room
}

func (m mock) Respond(ctx context.Context, to *discordgo.Interaction, response bot.Response) error {
	return m.room.intercept(Respond, func() error { return m.Session.Respond(ctx, to, response) })
}

func (m mock) EditResponse(ctx context.Context, to *discordgo.Interaction, message bot.Message) error {
	return m.room.intercept(EditResponse, func() error { return m.Session.EditResponse(ctx, to, message) })
}

func (m mock) DeleteResponse(ctx context.Context, to *discordgo.Interaction) error {
	return m.room.intercept(DeleteResponse, func() error { return m.Session.DeleteResponse(ctx, to) })
}

func (m mock) ResponseID(ctx context.Context, to *discordgo.Interaction) (id string, err error) {
	err = m.room.intercept(ResponseID, func() error {
		id, err = m.Session.ResponseID(ctx, to)
		return err
	})
	return id, err
}

func (m mock) EditMessage(ctx context.Context, channelID, messageID string, message bot.Message) error {
	return m.room.intercept(EditMessage, func() error {
		return m.Session.EditMessage(ctx, channelID, messageID, message)
	})
}

func (m mock) FollowUp(ctx context.Context, to *discordgo.Interaction, message bot.Message) error {
	return m.room.intercept(FollowUp, func() error { return m.Session.FollowUp(ctx, to, message) })
}

func (m mock) Post(ctx context.Context, channelID, nonce string, message bot.Message) error {
	m.room.mu.Lock()
	closed := m.room.closedDMs[channelID]
	m.room.mu.Unlock()
	if closed {
		return &bot.APIError{
			Status: 403,
			Code:   discordgo.ErrCodeCannotSendMessagesToThisUser,
			Reason: "cannot send messages to this user",
		}
	}
	return m.room.intercept(Post, func() error { return m.Session.Post(ctx, channelID, nonce, message) })
}

func (m mock) OpenDM(ctx context.Context, userID string) (channelID string, err error) {
	err = m.room.intercept(OpenDM, func() error {
		channelID, err = m.Session.OpenDM(ctx, userID)
		return err
	})
	return channelID, err
}

func (m mock) RemoveControls(ctx context.Context, from bot.MessageRef, content string) error {
	return m.room.intercept(RemoveControls, func() error { return m.Session.RemoveControls(ctx, from, content) })
}

func (m mock) Download(ctx context.Context, address string, most int) (data []byte, err error) {
	err = m.room.intercept(Download, func() error {
		data, err = m.Session.Download(ctx, address, most)
		return err
	})
	return data, err
}

func (m mock) GuildName(ctx context.Context, guildID string) (name string, err error) {
	err = m.room.intercept(GuildName, func() error {
		name, err = m.Session.GuildName(ctx, guildID)
		return err
	})
	return name, err
}

func (m mock) ServerRoles(ctx context.Context, guildID string) (roles bot.ServerRoles, err error) {
	err = m.room.intercept(ServerRoles, func() error {
		roles, err = m.Session.ServerRoles(ctx, guildID)
		return err
	})
	if err != nil {
		return bot.ServerRoles{}, err
	}
	m.room.mu.Lock()
	defer m.room.mu.Unlock()
	roles.OwnerID = m.room.owners[guildID]
	return roles, nil
}

func (m mock) ServerMember(ctx context.Context, guildID, userID string) (member *discordgo.Member, err error) {
	err = m.room.intercept(ServerMember, func() error {
		member, err = m.Session.ServerMember(ctx, guildID, userID)
		return err
	})
	if err != nil {
		return nil, err
	}
	m.room.mu.Lock()
	defer m.room.mu.Unlock()
	who := [2]string{guildID, userID}
	if m.room.left[who] {
		return nil, &bot.APIError{Status: 404, Code: discordgo.ErrCodeUnknownMember, Reason: "unknown member"}
	}
	if changed, hasChanged := m.room.roles[who]; hasChanged {
		member.Roles = changed
	}
	return member, nil
}

// Guilds is not recorded, because the bot calls it in the background.
func (m mock) Guilds(ctx context.Context) ([]string, error) {
	if m.room.offline.Load() {
		return nil, &bot.APIError{Reason: "offline", Unsent: true}
	}
	guilds, err := m.Session.Guilds(ctx)
	m.room.mu.Lock()
	defer m.room.mu.Unlock()
	return slices.DeleteFunc(guilds, func(id string) bool { return m.room.removed[id] }), err
}

func (m mock) SetCommands(
	ctx context.Context, guildID string, commands []*discordgo.ApplicationCommand,
) (registered []*discordgo.ApplicationCommand, err error) {
	err = m.room.intercept(SetCommands, func() error {
		registered, err = m.Session.SetCommands(ctx, guildID, commands)
		return err
	})
	return registered, err
}
