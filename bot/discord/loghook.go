package discord

import (
	"context"
	"errors"
	"net/url"
	"sync"

	"github.com/bwmarrin/discordgo"
	"github.com/gorilla/websocket"
)

// logHook leads from discordgo's Logger, of which a process has only one, to the connection that a line is about.
var logHook struct { //nolint:gochecknoglobals // discordgo.Logger is a global, and names no session
	install     sync.Once
	connections sync.Map // from a gateway's host to its latest *connection
}

func installLogHook() {
	logHook.install.Do(func() { discordgo.Logger = readLogLine })
}

// watchLog ends conn when discordgo logs a close code or an Invalid Session for this gateway.
func watchLog(gatewayHost string, conn *connection) {
	logHook.connections.Store(gatewayHost, conn)
	context.AfterFunc(conn.ctx, func() { logHook.connections.CompareAndDelete(gatewayHost, conn) })
}

// readLogLine prints nothing, since a line can hold a whole event with its token.
// The lines that matter have two arguments: the gateway's address and an error.
func readLogLine(_, _ int, _ string, args ...any) {
	if len(args) != 2 {
		return
	}
	address, _ := args[0].(string)
	cause, _ := args[1].(error)
	if errors.Is(cause, discordgo.ErrWSShardBounds) { // see forbidIdentify
		cause = errInvalidSession
	} else if _, isClose := errors.AsType[*websocket.CloseError](cause); !isClose {
		return
	}
	gateway, err := url.Parse(address)
	if err != nil {
		return
	}
	if conn, ok := logHook.connections.Load(gateway.Host); ok {
		conn.(*connection).end(cause)
	}
}
