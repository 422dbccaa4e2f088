-- +goose Up
-- A name from the tz database, such as Europe/Berlin. It is empty until a TA sets it.
ALTER TABLE mod_servers ADD COLUMN time_zone        TEXT NOT NULL DEFAULT '';
ALTER TABLE mod_servers ADD COLUMN time_zone_set_at BIGINT; -- Unix milliseconds
