-- Earlier reviews hold verdicts that the solver disproves. Each is made again when it is next asked for.
DELETE FROM reviews;

-- From here on, `judgements` is a JSON object. Its `outlooks` have, for each position, the chance of
-- the player to move or the result that is proved. Its `mistakes` have the ply, the better move and
-- the line that punishes the move played.
