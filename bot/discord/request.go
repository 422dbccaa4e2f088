package discord

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"net/http"
	"net/http/httptrace"
	"sync/atomic"
	"time"

	"github.com/bwmarrin/discordgo"

	"recess/bot"
)

// callTimeout ends a call with the bot's token, whose caller may have set no deadline.
const callTimeout = 20 * time.Second

// apiCall is one REST call, made through the session that it is given.
type apiCall func(*discordgo.Session) error

// callAsBot makes a call with the bot's token. A failure is a *bot.APIError.
func (c *Client) callAsBot(ctx context.Context, call apiCall) error {
	ctx, cancel := context.WithTimeout(ctx, callTimeout)
	defer cancel()
	var connected atomic.Bool
	ctx = httptrace.WithClientTrace(ctx, &httptrace.ClientTrace{
		GotConn: func(httptrace.GotConnInfo) { connected.Store(true) },
	})
	err := callSafely(c.newSession(ctx, "Bot "+c.options.Token), call)
	if err == nil {
		return nil
	}
	failure := c.toAPIError(err, "")
	failure.Unsent = !connected.Load()
	return failure
}

// callAsInteraction makes a call that has an interaction's token in its path. A failure is a *bot.APIError.
func (c *Client) callAsInteraction(ctx context.Context, token string, call apiCall) error {
	if err := callSafely(c.newSession(ctx, ""), call); err != nil {
		return c.toAPIError(err, token)
	}
	return nil
}

// callSafely recovers from the nil pointer that discordgo follows, or returns, after an answer of the wrong shape.
func callSafely(session *discordgo.Session, call apiCall) (err error) {
	defer func() {
		if recover() != nil {
			err = errUnexpectedAnswer
		}
	}()
	err = call(session)
	if errors.Is(err, discordgo.ErrJSONUnmarshal) {
		return errUnexpectedAnswer
	}
	return err
}

// upload is a call that sends one of this package's payloads, with any files, and ignores the answer.
func upload[T any](method, endpoint string, payload T, files []bot.File) apiCall {
	return uploadAndRead(method, endpoint, payload, files, ignoreAnswer)
}

// answerReader takes the body of a successful answer.
type answerReader func(answer []byte) error

func ignoreAnswer([]byte) error { return nil }

func uploadAndRead[T any](method, endpoint string, payload T, files []bot.File, read answerReader) apiCall {
	return func(session *discordgo.Session) error {
		contentType, body, err := encode(payload, files)
		if err != nil {
			return invalidBody(err)
		}
		bucket := session.Ratelimiter.LockBucket("")
		answer, err := session.RequestWithLockedBucket(method, endpoint, contentType, body, bucket, 0)
		if err != nil {
			return err
		}
		return read(answer)
	}
}

func encode[T any](payload T, files []bot.File) (contentType string, body []byte, err error) {
	if len(files) == 0 {
		body, err = json.Marshal(payload)
		return "application/json", body, err
	}
	uploads := make([]*discordgo.File, len(files))
	for i, file := range files {
		uploads[i] = &discordgo.File{Name: file.Name, ContentType: file.ContentType, Reader: bytes.NewReader(file.Data)}
	}
	return discordgo.MultipartBodyWithJSON(payload, uploads)
}

// invalidBody is the refusal that Discord would give, without the round trip and with a clearer reason.
func invalidBody(err error) error {
	return &bot.APIError{Status: http.StatusBadRequest, Code: discordgo.ErrCodeInvalidFormBody, Reason: err.Error()}
}
