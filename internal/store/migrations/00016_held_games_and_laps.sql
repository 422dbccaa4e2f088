-- +goose Up
-- The new game that waits while its player decides whether to give this one up. It goes when the session does.
ALTER TABLE sessions ADD COLUMN held         TEXT;                     -- JSON
ALTER TABLE sessions ADD COLUMN held_request TEXT NOT NULL DEFAULT ''; -- the request that asked for it

-- A player's laps in one server are counted before another is added.
DROP INDEX race_bests_by_user;
CREATE INDEX race_bests_by_user ON race_bests (user_id, guild_id);

-- A record that was driven in private does not name its holder.
ALTER TABLE race_bests ADD COLUMN private BOOLEAN NOT NULL DEFAULT FALSE;
