-- +goose Up
-- The latest questions that each member was shown. They are kept so that no button has to hold an answer.
CREATE TABLE practice_showings (
    id       TEXT   NOT NULL PRIMARY KEY, -- the interaction that showed the question
    guild_id TEXT   NOT NULL,
    user_id  TEXT   NOT NULL,
    topic    TEXT   NOT NULL,
    source   TEXT   NOT NULL, -- asked, picked or game
    seed     BIGINT NOT NULL,
    question TEXT   NOT NULL, -- JSON
    choice   BIGINT,          -- the first answer, where 0 is A
    shown_at BIGINT NOT NULL  -- Unix milliseconds
);

CREATE INDEX practice_showings_by_member ON practice_showings (guild_id, user_id, shown_at);
CREATE INDEX practice_showings_by_user ON practice_showings (user_id);

CREATE TABLE practice_progress (
    guild_id    TEXT   NOT NULL,
    user_id     TEXT   NOT NULL,
    topic       TEXT   NOT NULL,
    tried       BIGINT NOT NULL,
    correct     BIGINT NOT NULL,
    misses      BIGINT NOT NULL, -- recent wrong answers that no right answer has made up for
    answered_at BIGINT NOT NULL, -- Unix milliseconds
    PRIMARY KEY (guild_id, user_id, topic)
);

CREATE INDEX practice_progress_by_user ON practice_progress (user_id);
