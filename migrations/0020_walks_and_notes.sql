-- A seat's walk along its shortest route, as JSON.
ALTER TABLE seats ADD COLUMN walk TEXT;
-- What its player has written down for themselves.
ALTER TABLE seats ADD COLUMN note TEXT;
-- Whether its player had finished no game when this one began.
ALTER TABLE seats ADD COLUMN newcomer INTEGER NOT NULL DEFAULT 0;
