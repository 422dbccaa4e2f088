-- +goose Up
-- Every time in these tables is in Unix milliseconds.
CREATE TABLE live_rounds (
    id                TEXT   NOT NULL PRIMARY KEY, -- the interaction that started it
    guild_id          TEXT   NOT NULL,
    channel_id        TEXT   NOT NULL,
    parent_channel_id TEXT   NOT NULL, -- empty unless the channel is a thread
    message_id        TEXT   NOT NULL, -- empty until it is known
    game              TEXT   NOT NULL, -- the subcommand of /live
    state             TEXT   NOT NULL, -- JSON, which only the game reads
    step              BIGINT NOT NULL, -- rises with each move by a TA or the timer
    vote              BIGINT NOT NULL, -- the vote that was opened last
    started_at        BIGINT NOT NULL,
    active_at         BIGINT NOT NULL,
    ended_at          BIGINT,
    is_cut_short      BOOLEAN NOT NULL DEFAULT FALSE -- it ended before the room had answered the last vote
);

CREATE INDEX live_rounds_by_channel ON live_rounds (guild_id, channel_id);
CREATE UNIQUE INDEX live_rounds_running ON live_rounds (channel_id) WHERE ended_at IS NULL;

-- A vote is one chance for the room to answer. It takes the presses that reached the bot before closes_at.
CREATE TABLE live_votes (
    round_id  TEXT   NOT NULL REFERENCES live_rounds ON DELETE CASCADE,
    vote      BIGINT NOT NULL,
    closes_at BIGINT, -- NULL while it is open with no timer
    PRIMARY KEY (round_id, vote)
);

CREATE TABLE live_answers (
    round_id    TEXT   NOT NULL REFERENCES live_rounds ON DELETE CASCADE,
    vote        BIGINT NOT NULL,
    user_id     TEXT   NOT NULL,
    username    TEXT   NOT NULL, -- empty unless the round can be added to the gradebook
    choice      BIGINT NOT NULL,
    press       BIGINT NOT NULL, -- the interaction, whose id orders one member's presses
    answered_at BIGINT NOT NULL,
    PRIMARY KEY (round_id, vote, user_id)
);

CREATE INDEX live_answers_by_user ON live_answers (user_id, round_id);
