-- Games between strangers, and games in the chats of people.
--
-- The pool of strangers is server 0 wherever games, seats and ratings name a server. Its games have
-- channel 0, since each player has them in their own DM. An open invitation there is a seek.

-- A game that was begun through a user install, in a channel where the bot cannot post.
ALTER TABLE games ADD COLUMN chat INTEGER NOT NULL DEFAULT 0;
-- In such a game, whether the bot's DMs reach the player. Null until one has been tried.
ALTER TABLE seats ADD COLUMN dm_works INTEGER;
-- The language of the server from which the user last sought a stranger.
ALTER TABLE users ADD COLUMN home_language TEXT;

CREATE INDEX games_sought ON games (rules, size, move_time)
WHERE server_id = 0 AND status = 'invited' AND open;

CREATE TABLE blocks (
    -- A hash of the blocker's id and the other's, because being blocked outlives an erasure.
    pair INTEGER PRIMARY KEY,
    user_id INTEGER NOT NULL
) STRICT;

CREATE INDEX blocks_by_user ON blocks (user_id);
