package accounts

import (
	"context"
	"crypto/hmac"
	"crypto/sha256"
	"database/sql"
	"encoding/hex"
	"errors"
	"net/netip"
	"slices"
	"strings"
	"time"
)

// Browser describes the browser that a password was sent from.
type Browser struct {
	Address netip.Addr
	Stamps  Stamps
}

// Stamps is the text of a cookie which shows that a browser has logged in before. The cookie has a
// stamp for each account, the latest first. A stamp names nobody and logs nobody in. A stamp is signed with
// the account's password hash, so nothing is stored for it, and a new password ends it.
type Stamps string

const (
	// StampLife is how long a browser keeps its stamps after a login.
	StampLife = accountLife
	// maxStamps keeps the cookie small on a computer that a class shares.
	maxStamps = 20
	// stampPartLength is the length of a stamp's id, and of the signature that follows it.
	stampPartLength = 24
)

func newStamp(id, passwordHash string) string {
	mac := hmac.New(sha256.New, []byte(passwordHash))
	mac.Write([]byte(id))
	return id + hex.EncodeToString(mac.Sum(nil))[:stampPartLength]
}

// list splits the cookie into stamps, and leaves out whatever has the wrong length.
func (s Stamps) list() []string {
	stamps := strings.Split(string(s), ".")
	stamps = slices.DeleteFunc(stamps, func(stamp string) bool { return len(stamp) != 2*stampPartLength })
	return stamps[:min(len(stamps), maxStamps)]
}

// findFor returns the stamp of the account that has this password hash, or "".
func (s Stamps) findFor(passwordHash string) string {
	for _, stamp := range s.list() {
		if hmac.Equal([]byte(stamp), []byte(newStamp(stamp[:stampPartLength], passwordHash))) {
			return stamp
		}
	}
	return ""
}

// AddStamp returns a browser's stamps, with a stamp for the login's account first. It fails with ErrLoggedOut.
func (s *Store) AddStamp(ctx context.Context, login string, held Stamps) (Stamps, error) {
	var hash string
	err := s.db.QueryRowContext(ctx, `
		SELECT password_hash FROM account_logins JOIN accounts USING (user_id)
		WHERE token_hash = $1 AND expires_at > $2`,
		sha256Hex(login), time.Now().UnixMilli()).Scan(&hash)
	if errors.Is(err, sql.ErrNoRows) {
		return held, ErrLoggedOut
	}
	if err != nil {
		return held, err
	}
	own := held.findFor(hash)
	if own == "" {
		// One login always gives the same id, so a stolen login cannot collect many stamps to guess with.
		own = newStamp(sha256Hex("stamp " + login)[:stampPartLength], hash)
	}
	others := slices.DeleteFunc(held.list(), func(stamp string) bool { return stamp == own })
	stamps := append([]string{own}, others...)
	return Stamps(strings.Join(stamps[:min(len(stamps), maxStamps)], ".")), nil
}
