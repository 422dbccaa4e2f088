-- +goose Up

CREATE TABLE tournaments (
    id              TEXT    NOT NULL PRIMARY KEY, -- of the interaction that created it
    guild_id        TEXT    NOT NULL,
    creator_user_id TEXT    NOT NULL,             -- empty once they have deleted their data
    creator_name    TEXT    NOT NULL,             -- their username, for the moderation log
    name            TEXT    NOT NULL,
    third_place     BOOLEAN NOT NULL,
    stage           TEXT    NOT NULL,             -- entering, playing or finished
    changed_at      BIGINT  NOT NULL,
    progress        TEXT    NOT NULL              -- JSON, which knows entrants by seed alone
);

CREATE INDEX tournaments_by_guild ON tournaments (guild_id);
CREATE INDEX tournaments_by_creator ON tournaments (creator_user_id);

CREATE TABLE tournament_entrants (
    tournament_id    TEXT   NOT NULL REFERENCES tournaments ON DELETE CASCADE,
    seed             BIGINT NOT NULL, -- from 1, with no gaps
    name             TEXT   NOT NULL,
    user_id          TEXT   NOT NULL, -- empty for a name that no member has taken
    added_by_user_id TEXT   NOT NULL, -- who gave the name
    PRIMARY KEY (tournament_id, seed)
);

CREATE INDEX tournament_entrants_by_user ON tournament_entrants (user_id);
CREATE INDEX tournament_entrants_by_adder ON tournament_entrants (added_by_user_id);
