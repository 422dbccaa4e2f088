-- +goose Up

-- These let a server's rows, and the list of servers, be found without reading a whole table.
CREATE INDEX pet_owners_by_guild ON pet_owners (guild_id, user_id);
CREATE INDEX gardens_by_guild ON gardens (guild_id, user_id);
CREATE INDEX account_servers_by_guild ON account_servers (guild_id, user_id);
