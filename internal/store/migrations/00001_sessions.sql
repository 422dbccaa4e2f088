-- +goose Up
CREATE TABLE sessions (
    guild_id   TEXT   NOT NULL, -- empty in a direct message
    user_id    TEXT   NOT NULL,
    game       TEXT   NOT NULL,
    id         TEXT   NOT NULL,
    revision   BIGINT NOT NULL,
    state      TEXT   NOT NULL, -- JSON
    touched_at BIGINT NOT NULL, -- Unix milliseconds
    PRIMARY KEY (guild_id, user_id, game)
);

CREATE INDEX sessions_by_touched_at ON sessions (touched_at);
