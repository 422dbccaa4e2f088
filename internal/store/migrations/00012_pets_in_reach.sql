-- +goose Up

-- The reasons for which a server's tick count stands still. paused_at is set while any of them holds.
ALTER TABLE pet_servers ADD COLUMN paused_by_ta BOOLEAN NOT NULL DEFAULT FALSE;
ALTER TABLE pet_servers ADD COLUMN shard_down   BOOLEAN NOT NULL DEFAULT FALSE;
ALTER TABLE pet_servers ADD COLUMN bot_removed  BOOLEAN NOT NULL DEFAULT FALSE;
UPDATE pet_servers SET paused_by_ta = TRUE WHERE paused_at IS NOT NULL;

-- What pet_clock read when each shard last said that it was connected. It is empty unless there are several shards.
CREATE TABLE pet_shards (
    shard_id    BIGINT NOT NULL,
    shard_count BIGINT NOT NULL,
    tick        BIGINT NOT NULL,
    elapsed     BIGINT NOT NULL,
    PRIMARY KEY (shard_id, shard_count)
);

-- Set when an alert is given up, until one arrives or the owner chooses where they go.
ALTER TABLE pet_owners ADD COLUMN missed_alert BOOLEAN NOT NULL DEFAULT FALSE;
