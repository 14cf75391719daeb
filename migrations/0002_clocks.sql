-- Clocks, plans, vacations and notices by DM.

-- Milliseconds per move; null for an untimed game.
ALTER TABLE games ADD COLUMN move_time INTEGER;
-- When the invitation or the turn began, moved forward by time given back; or when the game ended.
ALTER TABLE games ADD COLUMN since INTEGER NOT NULL DEFAULT 0;
-- Whether the player to move has had their notice, their reminder, and the others a way out.
ALTER TABLE games ADD COLUMN told INTEGER NOT NULL DEFAULT 1;
ALTER TABLE games ADD COLUMN reminded INTEGER NOT NULL DEFAULT 0;
ALTER TABLE games ADD COLUMN stall_offered INTEGER NOT NULL DEFAULT 0;
-- When something next happens by itself.
ALTER TABLE games ADD COLUMN wake_at INTEGER;
ALTER TABLE games ADD COLUMN channel_lost INTEGER NOT NULL DEFAULT 0;

UPDATE games SET since = unixepoch() * 1000, wake_at = iif(status = 'finished', NULL, 0);

CREATE INDEX games_by_wake ON games (wake_at) WHERE wake_at IS NOT NULL;

-- Lines of moves from the present position, one a line.
ALTER TABLE seats ADD COLUMN plans TEXT NOT NULL DEFAULT '';

-- Set if the notice goes to this player's DM instead of the game's channel.
ALTER TABLE notices ADD COLUMN dm_user_id INTEGER;
-- Where its cause was typed. The game moves there if its own channel turns out to be lost.
ALTER TABLE notices ADD COLUMN fallback_channel_id INTEGER;

CREATE TABLE users (
    id INTEGER PRIMARY KEY,
    dm TEXT NOT NULL DEFAULT 'off' CHECK (dm IN ('off', 'on', 'closed')),
    dm_channel_id INTEGER
) STRICT;

CREATE TABLE vacations (
    user_id INTEGER NOT NULL,
    starts_at INTEGER NOT NULL,
    ends_at INTEGER NOT NULL,
    PRIMARY KEY (user_id, starts_at)
) STRICT, WITHOUT ROWID;

-- The last moment at which players are known to have been able to move.
CREATE TABLE attendance (
    id INTEGER PRIMARY KEY CHECK (id = 1),
    present_at INTEGER NOT NULL
) STRICT;

CREATE INDEX interactions_by_time ON interactions (at);
