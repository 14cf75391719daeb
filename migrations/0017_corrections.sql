-- What it takes to undo a result.

-- The deviation with which the game was rated. Null for a game that was rated before this was kept.
ALTER TABLE seats ADD COLUMN deviation_before REAL;

-- The standing wins of challengers who are still on their ladder, in the order in which they counted.
CREATE TABLE ladder_climbs (
    id INTEGER PRIMARY KEY,
    game_id INTEGER NOT NULL UNIQUE REFERENCES games (id) ON DELETE CASCADE,
    server_id INTEGER NOT NULL,
    user_id INTEGER NOT NULL,
    -- False for a win from before this was kept, of which only the defender is known to have been passed.
    complete INTEGER NOT NULL,
    FOREIGN KEY (server_id, user_id) REFERENCES ladder_players ON DELETE CASCADE
) STRICT;

CREATE INDEX ladder_climbs_by_player ON ladder_climbs (server_id, user_id);

-- Whom each climb passed.
CREATE TABLE ladder_passes (
    game_id INTEGER NOT NULL REFERENCES ladder_climbs (game_id) ON DELETE CASCADE,
    server_id INTEGER NOT NULL,
    user_id INTEGER NOT NULL,
    PRIMARY KEY (game_id, user_id),
    FOREIGN KEY (server_id, user_id) REFERENCES ladder_players ON DELETE CASCADE
) STRICT, WITHOUT ROWID;

CREATE INDEX ladder_passes_by_player ON ladder_passes (server_id, user_id);

-- Where a player stood when running out of time took them off the ladder.
CREATE TABLE ladder_removals (
    game_id INTEGER PRIMARY KEY REFERENCES games (id) ON DELETE CASCADE,
    seat INTEGER NOT NULL,
    -- How many players stood above them.
    place INTEGER NOT NULL,
    channel_id INTEGER NOT NULL
) STRICT;

INSERT INTO ladder_climbs (game_id, server_id, user_id, complete)
SELECT games.id, games.server_id, seats.user_id, 0
FROM ladder_players
CROSS JOIN seats ON seats.user_id = ladder_players.user_id AND seats.server_id = ladder_players.server_id
CROSS JOIN games ON games.id = seats.game_id
WHERE ladder AND seat = 1 AND winner_seat = 1 AND NOT annulled
ORDER BY games.since, games.id;

INSERT INTO ladder_passes
SELECT ladder_climbs.game_id, ladder_players.server_id, ladder_players.user_id
FROM ladder_climbs
CROSS JOIN seats ON seats.game_id = ladder_climbs.game_id AND seat = 0
CROSS JOIN ladder_players
    ON ladder_players.server_id = ladder_climbs.server_id AND ladder_players.user_id = seats.user_id;
