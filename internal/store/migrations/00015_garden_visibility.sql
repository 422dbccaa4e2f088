-- +goose Up
-- public, private or posted. It is empty for a garden that was made before this was kept.
ALTER TABLE gardens ADD COLUMN visibility TEXT NOT NULL DEFAULT '';
