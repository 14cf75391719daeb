## Records

option-file = A game's record, up to 1 MB: moves as text, a QTP log or JSON
record-or-game = Give a `game` or a `file`, but not both.
record-not-attached = No file came with the command. Attach one as `file` in Discord.
record-too-large = That file is over 1 MB, too large for a game record.
record-elsewhere = That file is not on Discord's servers, so I did not fetch it.
record-not-fetched = I could not fetch that file from Discord. Try again.
record-line = Line { $line }:
record-no-moves = There are no moves in it. Write them like `1. e2 e8 2. e3h`.
record-too-long = No game has more than { $most } moves.
record-several-games = There is more than one game here. Give one at a time.
record-after-end = Moves go on after the game's result. Give one game at a time.
record-position = This is a position, and I read only the moves of a game from its start.
record-start-position = { $key } sets a start position, and I read only games from the usual start.
record-bad-tag = The tag { $key } needs numbers, and has { $value }.
record-bad-json = The JSON is damaged near column { $column }, or is not a game's export.
record-open-comment = A comment opens with a brace here and is never closed.
record-gap = There is a gap in the move numbers: move { $number } is missing or incomplete.
record-surplus = Move { $number } comes twice, or there are too many moves before it.
record-out-of-turn = It is the turn of `{ $colour }` here.
record-no-reply = The log lacks the reply to this `genmove`.
record-stray-reply = This reply does not fit the command before it.
record-unknown-rules = The record's rule set is none of `daliz`, `daliz-cross` and `classic`.
record-too-many-walls = A player has at most { $most } walls.
record-stocks = The starting walls need one number, or one for each of the { $players } players.
record-handicap = Only a game of two can start with unequal walls (`{ $walls }`).
record-needs-rules = Every move is legal under `{ $rules }`. Set `rules` to that, or add `--rules { $rules }` on the command line.
record-legal-as = Every move is legal as { $way }. Say so with tags before the moves, such as `[Notation "glendenning"]`, `[Size "7"]` or `[Players "4"]`.
record-way-rules = { $way } under `{ $rules }`
record-way-four = { $way } with four players
record-won = The game ended at move { $round }, when { $player } won with `{ $last }`.
record-repeated = The game ended in a draw at move { $round }, when `{ $last }` brought the same position about for the third time.
record-at-limit = The game ended in a draw at move { $round }, at the limit of { $most } moves by all players.
record-only-skipped = { $named } is in a comment or a title, and there are no moves outside those.
record-json-no-moves = The JSON has neither `moves` nor `historyCsv` at its top level.
record-way = `{ $notation }` notation on { $size }×{ $size }
record-read-as = Read as { $way }, and shown in ours.
record-guessed = Read as { $way }, because the moves are illegal as { $plain }.
record-ambiguous = The moves are legal in several ways: { $ways }. Say which with a tag before them, such as `[Notation "glendenning"]` or `[Size "7"]`, or with `--notation` or `--size` on the command line.
record-further = As { $way }, the first { $moves } moves are legal, and then `{ $step }` is not.
record-title = Line { $line } is taken as a title, so its { $named } is not played.
record-unknown-notation = Line { $line } names the notation { $name }, which I do not know.
record-rejected = `{ $step }` is left out, because the engine rejected it on line { $line }.
record-departure = Player { $player } left the game after { $moves } of its moves.
record-more-notes = There are more lines like these.

## A wall named by its two squares

# What may stand between the two squares.
words-between-squares = and to &
squares-as-move = Those two squares name a wall. Place it with `/wall { $wall }`, or give only the square that your pawn goes to.
squares-apart = No wall lies along { $typed }. Give two squares side by side, such as `e3 f3`, or a name such as `e3h`.
