-- Where each player is told, real absences, and the day's count of rated games after an erasure.

-- For a player who is not known to see the game's channel: where they joined or last played.
ALTER TABLE seats ADD COLUMN own_channel_id INTEGER;
ALTER TABLE seats ADD COLUMN plays_by_dm INTEGER NOT NULL DEFAULT 0;
-- Null is the tournament's channel.
ALTER TABLE entrants ADD COLUMN own_channel_id INTEGER;

UPDATE seats SET own_channel_id = (
    SELECT channel_id FROM ladder_players
    WHERE server_id = seats.server_id AND user_id = seats.user_id
)
WHERE NOT sees_channel AND game_id IN (SELECT id FROM games WHERE status != 'finished' AND ladder);

-- Those who are to move are told there now.  The two seats of a ladder game alternate.
INSERT INTO outbox (channel_id, game_id, subject, due_at, owed_since)
SELECT own_channel_id, games.id, json_object(
        'kind', 'pointer', 'game', games.id, 'seat', seat,
        'news', json_object('event', json_object('kind', 'turn_repeated'), 'revision', revision)
    ), 0, unixepoch() * 1000
FROM games JOIN seats ON game_id = games.id
WHERE status != 'finished' AND turn = 'unconfirmed' AND own_channel_id IS NOT NULL
    AND seat = (length(moves) - length(replace(moves, ' ', '')) + (moves != '')) % 2;

-- The games whose clocks were running when their player lost a rated game on time.
ALTER TABLE absences RENAME TO absences_by_server;
CREATE TABLE absences (
    user_id INTEGER NOT NULL,
    game_id INTEGER NOT NULL REFERENCES games (id) ON DELETE CASCADE,
    PRIMARY KEY (user_id, game_id)
) STRICT, WITHOUT ROWID;
CREATE INDEX absences_by_game ON absences (game_id);
INSERT INTO absences
SELECT user_id, game_id FROM absences_by_server JOIN seats USING (user_id, server_id)
JOIN games ON games.id = game_id
WHERE status = 'active' AND move_time >= 86400000;
DROP TABLE absences_by_server;

-- The last day's rated games of users who were erased. The pair is a hash of the server's id and
-- the two players'.
CREATE TABLE erased_pairs (
    pair INTEGER NOT NULL,
    at INTEGER NOT NULL
) STRICT;
CREATE INDEX erased_pairs_by_pair ON erased_pairs (pair, at);
