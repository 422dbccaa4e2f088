-- +goose Up

-- From the first /mod channel allow until a reset, games run only in the allowed channels, even if none is left.
ALTER TABLE mod_servers ADD COLUMN only_allowed BOOLEAN NOT NULL DEFAULT FALSE;
UPDATE mod_servers SET only_allowed = TRUE WHERE guild_id IN (SELECT guild_id FROM mod_channels WHERE allowed);

-- channel, thread or private thread, since each needs other permissions. It is empty if that is not known.
ALTER TABLE mod_servers ADD COLUMN log_channel_kind TEXT NOT NULL DEFAULT '';

-- /privacy delete marks when the log is to forget the member. The marks are Unix milliseconds, or NULL.
ALTER TABLE mod_log ADD COLUMN forget_actor_at  BIGINT;
ALTER TABLE mod_log ADD COLUMN forget_target_at BIGINT;
ALTER TABLE mod_log ADD COLUMN forget_reason_at BIGINT;
ALTER TABLE mod_log ADD COLUMN anonymous_reason TEXT; -- what the reason then becomes
ALTER TABLE mod_mutes ADD COLUMN forget_at BIGINT;    -- the mark for entries that are made during the mute

CREATE INDEX mod_log_by_forget_actor  ON mod_log (forget_actor_at)  WHERE forget_actor_at  IS NOT NULL;
CREATE INDEX mod_log_by_forget_target ON mod_log (forget_target_at) WHERE forget_target_at IS NOT NULL;
CREATE INDEX mod_log_by_forget_reason ON mod_log (forget_reason_at) WHERE forget_reason_at IS NOT NULL;
CREATE INDEX mod_log_with_mentions ON mod_log (logged_at) WHERE reason LIKE '%<@%';
CREATE INDEX mod_mutes_by_user ON mod_mutes (user_id);

-- One row: when anyone last used /privacy delete. It does not say who.
CREATE TABLE last_deletion (
    deleted_at BIGINT NOT NULL
);
INSERT INTO last_deletion VALUES (0);
