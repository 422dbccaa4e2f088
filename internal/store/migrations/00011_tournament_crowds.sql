-- +goose Up

-- JSON: where the public lobbies and boards are, so that they can be redrawn after a change.
ALTER TABLE tournaments ADD COLUMN messages TEXT NOT NULL DEFAULT '[]';

-- These let a Join look a name up, without reading the other entrants. Older rows get them at the next Join.
ALTER TABLE tournament_entrants ADD COLUMN name_key TEXT NOT NULL DEFAULT '';   -- the same for every spelling of the name
ALTER TABLE tournament_entrants ADD COLUMN turned_key TEXT NOT NULL DEFAULT ''; -- that of "Ada Lovelace" for "Lovelace, Ada"

CREATE INDEX tournament_entrants_by_name ON tournament_entrants (tournament_id, name_key);
CREATE INDEX tournament_entrants_by_turned_name ON tournament_entrants (tournament_id, turned_key) WHERE turned_key <> '';

DROP INDEX tournament_entrants_by_user;
CREATE INDEX tournament_entrants_by_user ON tournament_entrants (user_id, tournament_id);
