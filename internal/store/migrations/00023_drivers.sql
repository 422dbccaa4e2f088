-- +goose Up
-- JSON: where the car stood after each turn, for a ghost. It is null for a lap whose trail is not known.
ALTER TABLE race_bests ADD COLUMN trail TEXT NOT NULL DEFAULT 'null';

-- Every time in these tables is in Unix milliseconds.
CREATE TABLE driver_programs (
    guild_id TEXT   NOT NULL,
    user_id  TEXT   NOT NULL,
    username TEXT   NOT NULL, -- empty if the program has been saved only on the website
    source   TEXT   NOT NULL,
    previous TEXT   NOT NULL, -- the source that it replaced, for Undo
    revision BIGINT NOT NULL,
    saved_at BIGINT NOT NULL,
    PRIMARY KEY (guild_id, user_id)
);

CREATE INDEX driver_programs_by_user ON driver_programs (user_id);

CREATE TABLE driver_leagues (
    guild_id TEXT   NOT NULL PRIMARY KEY,
    seed     BIGINT NOT NULL -- a secret, from which the tracks are made
);

-- A program that waits to be run for the league or for homework. One that fails in the league stays, with its failure.
CREATE TABLE driver_submissions (
    id            TEXT   NOT NULL PRIMARY KEY, -- the interaction that submitted it
    guild_id      TEXT   NOT NULL,
    user_id       TEXT   NOT NULL,
    assignment_id TEXT   NOT NULL, -- empty for the league
    submitted_at  BIGINT NOT NULL,
    failure       TEXT   NOT NULL, -- JSON, which is null while it waits
    source        TEXT   NOT NULL
);

CREATE INDEX driver_submissions_by_guild ON driver_submissions (guild_id);
CREATE INDEX driver_submissions_by_user ON driver_submissions (user_id, guild_id);
CREATE UNIQUE INDEX driver_submissions_to_league ON driver_submissions (guild_id, user_id) WHERE assignment_id = '';
CREATE INDEX driver_submissions_waiting ON driver_submissions (submitted_at, id, guild_id) WHERE failure = 'null';

CREATE TABLE driver_entries (
    guild_id     TEXT   NOT NULL,
    user_id      TEXT   NOT NULL,
    id           TEXT   NOT NULL, -- the submission's
    turns        BIGINT NOT NULL,
    steps        BIGINT NOT NULL,
    unfinished   BIGINT NOT NULL, -- laps
    submitted_at BIGINT NOT NULL,
    public_lap   TEXT   NOT NULL, -- JSON: the arrows that Watch replays
    source       TEXT   NOT NULL,
    PRIMARY KEY (guild_id, user_id)
);

CREATE INDEX driver_entries_by_user ON driver_entries (user_id);
