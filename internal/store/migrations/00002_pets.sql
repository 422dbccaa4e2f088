-- +goose Up

-- One row: the ticks that the bot has been running for.
CREATE TABLE pet_clock (
    tick         BIGINT NOT NULL,
    elapsed      BIGINT NOT NULL, -- nanoseconds of the tick under way
    counted_at   BIGINT NOT NULL, -- Unix nanoseconds at which elapsed was true
    starve_ticks BIGINT NOT NULL  -- the PET_STARVE_TICKS that pets.due was worked out with
);

INSERT INTO pet_clock VALUES (0, 0, 0, 0);

-- A server's own tick count is coalesce(paused_at, pet_clock.tick) - behind.
CREATE TABLE pet_servers (
    guild_id  TEXT   NOT NULL PRIMARY KEY,
    behind    BIGINT NOT NULL,
    paused_at BIGINT
);

CREATE TABLE pet_owners (
    user_id  TEXT NOT NULL,
    guild_id TEXT NOT NULL REFERENCES pet_servers ON DELETE CASCADE,
    alerts   TEXT NOT NULL, -- dm, channel or off
    PRIMARY KEY (user_id, guild_id)
);

CREATE TABLE pets (
    id           TEXT   NOT NULL PRIMARY KEY,
    guild_id     TEXT   NOT NULL,
    user_id      TEXT   NOT NULL,
    channel_id   TEXT   NOT NULL, -- of the adoption
    kind         TEXT   NOT NULL,
    name         TEXT   NOT NULL,
    intelligence DOUBLE PRECISION NOT NULL,
    fed_at       BIGINT NOT NULL, -- these three are the server's ticks
    played_at    BIGINT NOT NULL,
    died_at      BIGINT,
    due          BIGINT,          -- the pet_clock.tick of its next event; NULL if dead or paused
    FOREIGN KEY (user_id, guild_id) REFERENCES pet_owners ON DELETE CASCADE
);

CREATE INDEX pets_by_owner ON pets (guild_id, user_id);
CREATE INDEX pets_by_due ON pets (due) WHERE due IS NOT NULL;

-- Alerts that are still to be sent. What one says is read from the pets when it goes out.
CREATE TABLE pet_alerts (
    id         TEXT    NOT NULL PRIMARY KEY, -- the message's nonce
    guild_id   TEXT    NOT NULL,
    user_id    TEXT    NOT NULL,
    tick       BIGINT  NOT NULL,             -- the server's tick that it tells of
    send_at    BIGINT,                       -- Unix milliseconds; NULL while the server is paused
    attempts   BIGINT  NOT NULL DEFAULT 0,
    doubted_at BIGINT,                       -- Unix milliseconds of the first attempt that may have arrived
    refused    TEXT    NOT NULL DEFAULT '',  -- the places that have refused it, with spaces between: dm, or channel ids
    waits_for  TEXT,                         -- the busy channel that it has queued for
    UNIQUE (guild_id, user_id, tick),
    FOREIGN KEY (user_id, guild_id) REFERENCES pet_owners ON DELETE CASCADE
);

CREATE INDEX pet_alerts_by_send_at ON pet_alerts (send_at, tick) WHERE send_at IS NOT NULL;
