-- +goose Up
CREATE TABLE nonogram_dailies (
    guild_id TEXT NOT NULL,
    day      TEXT NOT NULL, -- 2026-12-25, in UTC
    puzzle   TEXT NOT NULL, -- JSON
    PRIMARY KEY (guild_id, day)
);

-- A player's work on a daily puzzle, which outlives their session so that starting again resets nothing.
CREATE TABLE nonogram_attempts (
    guild_id TEXT   NOT NULL,
    day      TEXT   NOT NULL,
    user_id  TEXT   NOT NULL,
    board    TEXT   NOT NULL, -- JSON
    hints    BIGINT NOT NULL DEFAULT 0,
    took     BIGINT,          -- milliseconds, once it is solved
    PRIMARY KEY (guild_id, day, user_id),
    FOREIGN KEY (guild_id, day) REFERENCES nonogram_dailies ON DELETE CASCADE
);

CREATE INDEX nonogram_attempts_by_user ON nonogram_attempts (user_id);
CREATE INDEX nonogram_attempts_by_rank ON nonogram_attempts (guild_id, day, hints, took, user_id);
