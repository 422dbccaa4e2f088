-- +goose Up

-- single, double, round-robin or swiss
ALTER TABLE tournaments ADD COLUMN format TEXT NOT NULL DEFAULT 'single';
-- 0 in other formats, and for the default until the start fixes it
ALTER TABLE tournaments ADD COLUMN swiss_rounds BIGINT NOT NULL DEFAULT 0;
