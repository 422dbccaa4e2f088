-- +goose Up
-- A nonogram that a member drew on the website, and posted in a channel.
CREATE TABLE nonogram_shares (
    id         TEXT   NOT NULL PRIMARY KEY,
    guild_id   TEXT   NOT NULL,
    user_id    TEXT   NOT NULL,
    author     TEXT   NOT NULL, -- the name that the member showed
    title      TEXT   NOT NULL,
    picture    TEXT   NOT NULL, -- JSON
    channel_id TEXT   NOT NULL,
    message_id TEXT   NOT NULL DEFAULT '', -- empty until Discord has said that it is posted
    shared_at  BIGINT NOT NULL -- Unix milliseconds
);

CREATE INDEX nonogram_shares_by_guild ON nonogram_shares (guild_id, user_id);
CREATE INDEX nonogram_shares_by_user ON nonogram_shares (user_id);
