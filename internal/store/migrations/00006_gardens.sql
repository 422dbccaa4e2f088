-- +goose Up
CREATE TABLE gardens (
    id       TEXT   NOT NULL PRIMARY KEY,
    guild_id TEXT   NOT NULL, -- empty for a direct message
    user_id  TEXT   NOT NULL,
    name     TEXT   NOT NULL,
    revision BIGINT NOT NULL,
    opened   BIGINT NOT NULL, -- the highest of an owner's is the garden that they opened last
    plan     TEXT   NOT NULL  -- JSON, in metres, with the edits that can be undone
);

CREATE INDEX gardens_by_owner ON gardens (user_id, guild_id);
