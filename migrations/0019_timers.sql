-- One table for everything that is due at a set time.

CREATE TABLE timers (
    -- 0 for a game, 1 for a tournament.
    kind INTEGER NOT NULL,
    subject_id INTEGER NOT NULL,
    due_at INTEGER NOT NULL,
    PRIMARY KEY (kind, subject_id)
) STRICT, WITHOUT ROWID;
CREATE INDEX timers_by_due ON timers (due_at);

INSERT INTO timers SELECT 0, id, wake_at FROM games WHERE wake_at IS NOT NULL;
-- A running tournament is checked once for results that it missed while it was damaged.
INSERT INTO timers SELECT 1, id, iif(status = 'open', starts_at, 0) FROM tournaments
WHERE status = 'running' OR status = 'open' AND starts_at IS NOT NULL;

DROP INDEX games_by_wake;
DROP INDEX tournaments_by_start;
ALTER TABLE games DROP COLUMN wake_at;

-- A turn whose player may not see its channel is undeliverable, like any other that was not told.
UPDATE games SET turn = 'undeliverable' WHERE status != 'finished' AND turn = 'unconfirmed';

-- A round's notices can be in several channels, so each is kept with its own.
UPDATE tournaments SET posts = json_set(posts, '$.notices', json((
    SELECT json_group_array(json_array(channel_id, value)) FROM json_each(posts, '$.notices')
)))
WHERE json_valid(posts);
