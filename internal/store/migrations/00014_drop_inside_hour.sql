-- +goose Up

-- An hour is too coarse to show who is still a member, so recent presses are kept in memory.
ALTER TABLE recent_players DROP COLUMN inside_hour;
