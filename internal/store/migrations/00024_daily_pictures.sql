-- +goose Up
-- The thing that a daily nonogram shows. It is 0 for a puzzle of random blobs.
ALTER TABLE nonogram_dailies ADD COLUMN picture BIGINT NOT NULL DEFAULT 0;

-- The order in which a server gets its daily pictures, and how far it has come.
CREATE TABLE nonogram_decks (
    guild_id TEXT   NOT NULL PRIMARY KEY,
    secret   BIGINT NOT NULL,
    dealt    BIGINT NOT NULL
);
