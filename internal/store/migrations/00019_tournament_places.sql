-- +goose Up

-- Which student of the class list a place is for, or 0. It is the list's own number, never the student's ID.
ALTER TABLE tournament_entrants ADD COLUMN student_number BIGINT NOT NULL DEFAULT 0;
CREATE INDEX tournament_entrants_by_student ON tournament_entrants (tournament_id, student_number)
    WHERE student_number <> 0;

-- The name without its accents, and with the given name first. Older rows get it at the next Join.
ALTER TABLE tournament_entrants ADD COLUMN folded_key TEXT NOT NULL DEFAULT '';
CREATE INDEX tournament_entrants_by_folded_name ON tournament_entrants (tournament_id, folded_key);
DROP INDEX tournament_entrants_by_turned_name;

-- A member who has asked for a listed place, and waits for an organiser.
CREATE TABLE tournament_place_requests (
    tournament_id TEXT    NOT NULL REFERENCES tournaments ON DELETE CASCADE,
    user_id       TEXT    NOT NULL,
    username      TEXT    NOT NULL, -- for a menu, which cannot show a mention
    place_key     TEXT    NOT NULL, -- the entrant's name_key, since seeds shift
    number        BIGINT  NOT NULL, -- grows with each request in the tournament, and is never used twice
    refused       BOOLEAN NOT NULL, -- the row then stays until the member's next Join
    PRIMARY KEY (user_id, tournament_id)
);

CREATE INDEX tournament_place_requests_by_place ON tournament_place_requests (tournament_id, place_key);
