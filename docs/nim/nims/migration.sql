-- +goose Up
CREATE TABLE nim_wins (
    guild_id TEXT   NOT NULL,
    user_id  TEXT   NOT NULL,
    wins     BIGINT NOT NULL,
    PRIMARY KEY (guild_id, user_id)
);

CREATE INDEX nim_wins_by_user ON nim_wins (user_id);
