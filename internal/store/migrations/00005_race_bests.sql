-- +goose Up
-- Each player's best lap, so that a server's record passes to the next when its holder deletes their data.
CREATE TABLE race_bests (
    guild_id TEXT   NOT NULL,
    track    TEXT   NOT NULL, -- oval, or random 123
    vehicle  TEXT   NOT NULL,
    user_id  TEXT   NOT NULL,
    turns    BIGINT NOT NULL,
    set_at   BIGINT NOT NULL, -- Unix milliseconds
    PRIMARY KEY (guild_id, track, vehicle, user_id)
);

CREATE INDEX race_bests_by_user ON race_bests (user_id);
