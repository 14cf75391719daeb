-- Unequal stocks of walls.

-- How many fewer walls seat 0 starts with, or if negative seat 1. In an invitation the challenger
-- has seat 0, so the sign may change when the game begins.
ALTER TABLE games ADD COLUMN handicap INTEGER NOT NULL DEFAULT 0;
ALTER TABLE analyses ADD COLUMN handicap INTEGER NOT NULL DEFAULT 0;
