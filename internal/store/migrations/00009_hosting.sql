-- +goose Up

-- Idle sessions are found by their start, which is never after their last move. So a move changes no index.
DROP INDEX sessions_by_touched_at;
CREATE INDEX sessions_by_started_at ON sessions (started_at);

-- One row, which /healthz writes: a full or locked database can still be read.
CREATE TABLE health_checks (
    made BIGINT NOT NULL
);

INSERT INTO health_checks VALUES (0);
