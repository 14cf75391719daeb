-- Series and leagues, late entries, and the limit on vacations in a tournament.

-- The id of the series' first season. Null for a tournament that is held once.
ALTER TABLE tournaments ADD COLUMN series_id INTEGER;
ALTER TABLE tournaments ADD COLUMN season INTEGER NOT NULL DEFAULT 1;
ALTER TABLE tournaments ADD COLUMN every INTEGER;
ALTER TABLE tournaments ADD COLUMN postponements INTEGER NOT NULL DEFAULT 0;
ALTER TABLE tournaments ADD COLUMN is_last INTEGER NOT NULL DEFAULT 0;
-- Those that have begun already keep null, and so have no limit on vacations.
ALTER TABLE tournaments ADD COLUMN started_at INTEGER;

CREATE UNIQUE INDEX tournaments_by_season ON tournaments (series_id, season) WHERE series_id IS NOT NULL;

-- Until now nobody could come back, and those who were removed were not told apart.
UPDATE tournaments SET schedule = json_set(schedule, '$.sheet.removed', schedule -> '$.sheet.withdrawn')
WHERE status = 'running' AND json_valid(schedule) AND json_type(schedule, '$.sheet.withdrawn') = 'array';
