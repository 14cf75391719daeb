-- Games against the computer, and reviews.

-- Set for the computer's seat, whose user_id is the bot's own.
ALTER TABLE seats ADD COLUMN level INTEGER;
ALTER TABLE games ADD COLUMN computer_to_move INTEGER NOT NULL DEFAULT 0;

CREATE INDEX games_to_think_about ON games (since) WHERE computer_to_move;

CREATE TABLE reviews (
    game_id INTEGER PRIMARY KEY REFERENCES games (id) ON DELETE CASCADE,
    -- JSON: for each ply the best move, then the mover's chance with it and with the move played.
    judgements TEXT NOT NULL
) STRICT;
