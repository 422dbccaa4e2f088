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

// Browser is where a password comes from.
type Browser struct {
	Address netip.Addr
	Stamps  Stamps
}

// Stamps is the text of a cookie which shows that a browser has logged in before. It has a stamp for each account, the
// latest first. A stamp names nobody and logs nobody in. It is signed with the account's password hash, so
// nothing is stored for it, and a new password ends it.
type Stamps string

const (
	// StampLife is how long a browser keeps its stamps after a login.
	StampLife = accountLife
	// mostStamps keeps the cookie small on a computer that a class shares.
	mostStamps = 20
	// stampPart is the length of a stamp's id, and of the signature that follows it.
	stampPart = 24
)

func newStamp(id, passwordHash string) string {
	mac := hmac.New(sha256.New, []byte(passwordHash))
	mac.Write([]byte(id))
	return id + hex.EncodeToString(mac.Sum(nil))[:stampPart]
}

// list leaves out whatever is not shaped like a stamp.
func (s Stamps) list() []string {
	stamps := slices.DeleteFunc(strings.Split(string(s), "."), func(stamp string) bool { return len(stamp) != 2*stampPart })
	return stamps[:min(len(stamps), mostStamps)]
}

// signedWith returns the stamp of the account that has this password hash, or "".
func (s Stamps) signedWith(passwordHash string) string {
	for _, stamp := range s.list() {
		if hmac.Equal([]byte(stamp), []byte(newStamp(stamp[:stampPart], passwordHash))) {
			return stamp
		}
	}
	return ""
}

// Stamp returns a browser's stamps with one for the account that a login opens. It fails with ErrLoggedOut.
func (s *Store) Stamp(ctx context.Context, login string, held Stamps) (Stamps, error) {
	var hash string
	err := s.db.QueryRowContext(ctx, `SELECT password_hash FROM account_logins JOIN accounts USING (user_id) WHERE token_hash = $1 AND expires_at > $2`,
		digest(login), time.Now().UnixMilli()).Scan(&hash)
	if errors.Is(err, sql.ErrNoRows) {
		return held, ErrLoggedOut
	}
	if err != nil {
		return held, err
	}
	own := held.signedWith(hash)
	if own == "" {
		// The id follows from the login, so that a stolen login cannot collect allowances.
		own = newStamp(digest("stamp " + login)[:stampPart], hash)
	}
	stamps := slices.Insert(slices.DeleteFunc(held.list(), func(stamp string) bool { return stamp == own }), 0, own)
	return Stamps(strings.Join(stamps[:min(len(stamps), mostStamps)], ".")), nil
}
