-- +goose Up

CREATE TABLE class_lists (
    guild_id    TEXT   NOT NULL PRIMARY KEY,
    link_by     TEXT   NOT NULL, -- what a student types to link: id, email, login or name
    last_number BIGINT NOT NULL  -- no number is given twice, even after its student is removed
);

CREATE TABLE class_students (
    guild_id    TEXT   NOT NULL REFERENCES class_lists ON DELETE CASCADE,
    number      BIGINT NOT NULL, -- from 1, in the order of import
    name        TEXT   NOT NULL,
    namesake    BIGINT NOT NULL, -- from 1 among the students with this name, or 0 if there is only one
    section     TEXT   NOT NULL,
    identifiers TEXT   NOT NULL, -- JSON: the kind, heading and value of each
    link_key    TEXT   NOT NULL, -- the same for every way to type what link_by names, or empty
    user_id     TEXT   NOT NULL, -- the linked member, or empty
    username    TEXT   NOT NULL,
    PRIMARY KEY (guild_id, number)
);

CREATE INDEX class_students_by_link_key ON class_students (guild_id, link_key);
CREATE INDEX class_students_by_user ON class_students (user_id, guild_id);
CREATE UNIQUE INDEX class_students_one_place_each ON class_students (guild_id, user_id) WHERE user_id <> '';

-- A member's last try at a place that they could not be given, until a TA settles it.
CREATE TABLE class_claims (
    guild_id   TEXT   NOT NULL,
    user_id    TEXT   NOT NULL,
    username   TEXT   NOT NULL,
    number     BIGINT NOT NULL,
    claimed_at BIGINT NOT NULL,
    PRIMARY KEY (guild_id, user_id),
    FOREIGN KEY (guild_id, number) REFERENCES class_students ON DELETE CASCADE
);

CREATE INDEX class_claims_by_student ON class_claims (guild_id, number);
CREATE INDEX class_claims_by_user ON class_claims (user_id);

-- The last hour's tries at /class join. They are counted by member_hash, so /privacy delete gives no fresh tries.
CREATE TABLE class_join_tries (
    guild_id    TEXT   NOT NULL,
    member_hash TEXT   NOT NULL,
    user_id     TEXT   NOT NULL, -- empty once they have deleted their data
    tried_at    BIGINT NOT NULL
);

CREATE INDEX class_join_tries_by_member ON class_join_tries (guild_id, member_hash);
CREATE INDEX class_join_tries_by_user ON class_join_tries (user_id);

-- A file whose preview is open. It is encrypted with a key that only the preview's buttons hold.
CREATE TABLE list_previews (
    key_hash   TEXT   NOT NULL PRIMARY KEY,
    guild_id   TEXT   NOT NULL,
    user_id    TEXT   NOT NULL,
    created_at BIGINT NOT NULL,
    encrypted  BYTEA  NOT NULL
);

CREATE INDEX list_previews_by_guild ON list_previews (guild_id);
CREATE INDEX list_previews_by_user ON list_previews (user_id);
