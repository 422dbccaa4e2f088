-- +goose Up
-- Every time in these tables is in Unix milliseconds.
CREATE TABLE assignments (
    id         TEXT   NOT NULL PRIMARY KEY, -- the interaction that set it
    guild_id   TEXT   NOT NULL,
    title      TEXT   NOT NULL,
    task       TEXT   NOT NULL, -- the subcommand of /assign
    settings   TEXT   NOT NULL, -- JSON, which only the task reads
    goal       TEXT   NOT NULL, -- the settings, in words
    points     BIGINT NOT NULL, -- in hundredths
    section    TEXT   NOT NULL, -- empty for the whole class
    secret     TEXT   NOT NULL, -- each student's version comes from it
    set_at     BIGINT NOT NULL,
    due_at     BIGINT NOT NULL,
    channel_id TEXT   NOT NULL, -- where the card is, or empty if that is not known
    message_id TEXT   NOT NULL
);

CREATE INDEX assignments_by_guild ON assignments (guild_id);

-- A member's work on an assignment. A move and the mark that it earns are in one row, so one statement saves both.
CREATE TABLE homework (
    assignment_id TEXT    NOT NULL REFERENCES assignments ON DELETE CASCADE,
    guild_id      TEXT    NOT NULL,
    user_id       TEXT    NOT NULL,
    username      TEXT    NOT NULL,
    marks         TEXT    NOT NULL, -- JSON: each result that was the member's best at the time
    attempt       TEXT    NOT NULL, -- the interaction that dealt the present version
    revision      BIGINT  NOT NULL,
    finished      BOOLEAN NOT NULL, -- the present version has earned a result
    state         TEXT    NOT NULL, -- JSON, which only the task reads
    PRIMARY KEY (assignment_id, user_id)
);

-- This index holds all that a gradebook needs, so that a report reads no state.
CREATE INDEX homework_for_gradebook ON homework (guild_id, assignment_id, user_id, username, marks);
CREATE INDEX homework_by_user ON homework (user_id, guild_id);

-- How an assignment differs for one student. A row belongs to its place on the class list.
-- If there is no such place, it belongs to its member.
CREATE TABLE homework_exceptions (
    assignment_id TEXT    NOT NULL REFERENCES assignments ON DELETE CASCADE,
    guild_id      TEXT    NOT NULL,
    number        BIGINT  NOT NULL, -- the place, or 0
    user_id       TEXT    NOT NULL, -- the member, or empty
    due_at        BIGINT,           -- an extension
    excused       BOOLEAN NOT NULL,
    deleted       BOOLEAN NOT NULL, -- the student's work went with /privacy delete
    grade_deleted BOOLEAN NOT NULL DEFAULT FALSE -- that work was done on time
);

CREATE INDEX homework_exceptions_by_assignment ON homework_exceptions (assignment_id);
CREATE INDEX homework_exceptions_by_place ON homework_exceptions (guild_id, number);
CREATE INDEX homework_exceptions_by_user ON homework_exceptions (user_id, guild_id);

-- The direct messages that members have asked for, until they are sent.
CREATE TABLE homework_reminders (
    assignment_id TEXT NOT NULL REFERENCES assignments ON DELETE CASCADE,
    user_id       TEXT NOT NULL,
    PRIMARY KEY (assignment_id, user_id)
);

CREATE INDEX homework_reminders_by_user ON homework_reminders (user_id);
