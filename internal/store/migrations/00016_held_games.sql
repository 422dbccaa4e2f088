-- +goose Up
-- The new game that waits while its player decides whether to give this one up. It goes when the session does.
ALTER TABLE sessions ADD COLUMN held         TEXT;                     -- JSON
ALTER TABLE sessions ADD COLUMN held_request TEXT NOT NULL DEFAULT ''; -- the request that asked for it
