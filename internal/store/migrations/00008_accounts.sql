-- +goose Up

-- Times are Unix milliseconds. A token is stored only as its SHA-256, in hex.

CREATE TABLE accounts (
    user_id       TEXT   NOT NULL PRIMARY KEY,
    username      TEXT   NOT NULL,
    username_key  TEXT   NOT NULL UNIQUE, -- the same for every spelling of the username
    password_hash TEXT   NOT NULL,        -- argon2id, with its parameters and salt
    logged_in_at  BIGINT NOT NULL         -- the last time
);

CREATE TABLE account_logins (
    token_hash TEXT   NOT NULL PRIMARY KEY,
    user_id    TEXT   NOT NULL REFERENCES accounts ON DELETE CASCADE,
    expires_at BIGINT NOT NULL
);

CREATE INDEX account_logins_by_user ON account_logins (user_id);

CREATE TABLE account_links (
    user_id    TEXT   NOT NULL PRIMARY KEY,
    token_hash TEXT   NOT NULL UNIQUE,
    expires_at BIGINT NOT NULL
);

-- The servers in which a user has run /account.
CREATE TABLE account_servers (
    user_id  TEXT   NOT NULL,
    guild_id TEXT   NOT NULL,
    seen_at  BIGINT NOT NULL,
    PRIMARY KEY (user_id, guild_id)
);

-- The hour of their last action from inside the server, which shows that they were a member then.
ALTER TABLE recent_players ADD COLUMN inside_hour BIGINT;
CREATE INDEX recent_players_by_user ON recent_players (user_id);

-- It counts every change, so that a page which follows a tournament need not load it to see that there is none.
ALTER TABLE tournaments ADD COLUMN revision BIGINT NOT NULL DEFAULT 0;
