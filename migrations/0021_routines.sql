-- Quiet hours, digests, time zones and gifts of time. Timers of kind 2 are users' digests.

-- JSON: the user's time zone, quiet hours and digest.
ALTER TABLE users ADD COLUMN routine TEXT;
ALTER TABLE servers ADD COLUMN timezone TEXT NOT NULL DEFAULT 'UTC';

-- JSON: the night that the present turn's deadline keeps out of.
ALTER TABLE games ADD COLUMN night TEXT;
-- The milliseconds that this night had added to the turn when its clock was stopped or moved.
ALTER TABLE games ADD COLUMN extension INTEGER NOT NULL DEFAULT 0;
ALTER TABLE games ADD COLUMN gifts_of_time INTEGER NOT NULL DEFAULT 0;
