-- +goose Up

-- Times are Unix milliseconds. A column that holds a user's id is called user_id, or ends in _user_id.

CREATE TABLE mod_servers (
    guild_id       TEXT    NOT NULL PRIMARY KEY,
    role_id        TEXT    NOT NULL DEFAULT '', -- its members may use /mod
    log_channel_id TEXT    NOT NULL DEFAULT '',
    quiet          BOOLEAN NOT NULL DEFAULT FALSE,
    paused         BOOLEAN NOT NULL DEFAULT FALSE,
    pause_ends_at  BIGINT,                      -- NULL if only /mod resume ends it
    pause_reason   TEXT    NOT NULL DEFAULT ''
);

CREATE INDEX mod_servers_by_pause_end ON mod_servers (pause_ends_at) WHERE pause_ends_at IS NOT NULL;

CREATE TABLE mod_channels (
    guild_id   TEXT    NOT NULL REFERENCES mod_servers ON DELETE CASCADE,
    channel_id TEXT    NOT NULL,
    allowed    BOOLEAN NOT NULL,
    PRIMARY KEY (guild_id, channel_id)
);

CREATE TABLE mod_mutes (
    guild_id TEXT   NOT NULL REFERENCES mod_servers ON DELETE CASCADE,
    user_id  TEXT   NOT NULL,
    ends_at  BIGINT NOT NULL,
    reason   TEXT   NOT NULL,
    PRIMARY KEY (guild_id, user_id)
);

CREATE INDEX mod_mutes_by_end ON mod_mutes (ends_at);

-- The names are those of the time, so that a download makes sense outside Discord.
CREATE TABLE mod_log (
    guild_id       TEXT   NOT NULL REFERENCES mod_servers ON DELETE CASCADE,
    number         BIGINT NOT NULL, -- from 1 in each server, with no gaps
    logged_at      BIGINT NOT NULL,
    action         TEXT   NOT NULL,
    actor_user_id  TEXT   NOT NULL,
    actor_name     TEXT   NOT NULL,
    target_user_id TEXT   NOT NULL, -- empty if the action was not on a member
    target_name    TEXT   NOT NULL,
    subject_id     TEXT   NOT NULL, -- a channel or a role, or empty
    subject_name   TEXT   NOT NULL,
    ends_at        BIGINT,
    affected       BIGINT NOT NULL, -- games ended, or names cleared
    reason         TEXT   NOT NULL,
    PRIMARY KEY (guild_id, number)
);

CREATE INDEX mod_log_by_actor ON mod_log (actor_user_id);
CREATE INDEX mod_log_by_target ON mod_log (target_user_id);

-- For /mod status. An hour is the time of its start.
CREATE TABLE recent_players (
    guild_id TEXT   NOT NULL,
    user_id  TEXT   NOT NULL,
    hour     BIGINT NOT NULL, -- of their last action
    PRIMARY KEY (guild_id, user_id)
);

CREATE TABLE recent_games (
    guild_id TEXT   NOT NULL,
    hour     BIGINT NOT NULL,
    game     TEXT   NOT NULL,
    started  BIGINT NOT NULL,
    PRIMARY KEY (guild_id, hour, game)
);

-- Servers that have data here, but no longer have the bot.
CREATE TABLE removed_servers (
    guild_id   TEXT   NOT NULL PRIMARY KEY,
    noticed_at BIGINT NOT NULL
);

ALTER TABLE sessions ADD COLUMN channel_id TEXT    NOT NULL DEFAULT '';
ALTER TABLE sessions ADD COLUMN message_id TEXT    NOT NULL DEFAULT ''; -- the public message last pressed
ALTER TABLE sessions ADD COLUMN started_at BIGINT  NOT NULL DEFAULT 0;
ALTER TABLE sessions ADD COLUMN finished   BOOLEAN NOT NULL DEFAULT FALSE;
UPDATE sessions SET started_at = touched_at;
CREATE INDEX sessions_by_user ON sessions (user_id);

-- Servers whose sessions do not grow idle.
CREATE TABLE session_pauses (
    guild_id  TEXT   NOT NULL PRIMARY KEY,
    paused_at BIGINT NOT NULL
);

-- An owner's own tick count is coalesce(paused_at, their server's) - behind. The ticks in pets and pet_alerts are on it.
ALTER TABLE pet_owners ADD COLUMN behind    BIGINT NOT NULL DEFAULT 0;
ALTER TABLE pet_owners ADD COLUMN paused_at BIGINT;
ALTER TABLE pets ADD COLUMN parent_channel_id TEXT NOT NULL DEFAULT ''; -- if it was adopted in a thread
