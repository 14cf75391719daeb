## Buttons

button-accept = Accept
button-decline = Decline
button-cancel = Cancel
button-resign = Resign
button-close = Close game
button-clear = Clear
button-wall = Wall
button-turn = Rotate
button-confirm = Confirm
button-back = Back
button-rematch = Rematch
button-leave = Leave
button-step = Step through
button-erase = Erase
button-review = Review
button-play = Play it
button-answer = Show answer
button-more = More
button-walk-on = Walk on
button-step-and-walk = { $step }, then walk to the end
button-stop-walking = Stop walking
button-note = Note
button-how-to-play = How to play
button-hint = Hint
button-draw = Draw
button-takeback = Takeback
button-next-game = Next game
button-any-channel = Any channel
button-accept-offer = Accept { $kind }
button-decline-offer = Decline { $kind }
in-game = { $game } · { $label }
symbol = { $symbol }
page = { $page }

## Parts of sentences

seated = { $pawn } { $player }
heading = { $player } { $arrow }
terms = { $rules } { $size }×{ $size }, { $time }
timed = { $span } a move
banked = { $bank } each, plus { $increment } a move
banks = ⏳ { $times }
bank-left = { $pawn } { $time }
in-tournament = 🏟️ { $name }, round { $round }
on-ladder = 🪜 Ladder game
untimed = no clock
unrated = { $terms }, unrated
erased-player = (erased player)
computer = Computer (level { $level })
span =
    { $count } { $unit }{ $count ->
        [one] {""}
       *[other] s
    }
way = `{ $direction }` ({ $to })
direction = { $name }
colour =
    { $seat ->
        [0] Blue
        [1] Orange
        [2] White
       *[3] Red
    }

## Refusals

not-a-player = You are not playing in game { $game }. `/challenge` starts one of your own.
not-your-turn = It is not your turn.
bad-option = { $typed } is not a value for `{ $option }`. Pick one from the list.
missing-option = This command needs a value for `{ $option }`.
unreadable-move = { $typed } is not a move. Try `up`, `down`, `left`, `right`, or a square such as `e2`.
ambiguous-move = { $typed } could mean more than one move. Give one direction or one square.
wall-as-move = That is a wall. Place it with `/wall { $wall }`.
unreadable-wall = { $typed } is not a wall. Name a square: `e3` lies above e3 and f3, `e3v` stands right of e3 and e4.
ambiguous-wall = { $typed } could mean more than one wall. Give one square and one orientation, such as `e3h`.
illegal-over = The game is over by then.
illegal-no-square = { $square } is not on this board, which ends at { $last }.
illegal-occupied = A pawn stands on { $square }.
illegal-far = { $square } is out of reach.
illegal-wall-in-way = Wall { $wall } is in the way.
illegal-jump-wall = Wall { $wall } blocks the jump.
illegal-jump-border = The border blocks the jump.
illegal-jump-pawn = A second pawn blocks the jump.
illegal-sidestep = A diagonal step is allowed only around a pawn that you cannot jump.
illegal-border = The border can be crossed only from your far row, to win.
illegal-border-classic = Nobody crosses the border in classic: reach the far row to win.
illegal-no-walls = You have no walls left. Move your pawn.
illegal-vertical = This game has horizontal walls only. `daliz-cross` and `classic` games have vertical ones.
illegal-outside = Wall { $wall } would not lie inside the board. Walls run from a1 to { $last }.
illegal-overlaps = That overlaps wall { $wall }. Pick a free groove.
illegal-crosses = That crosses wall { $wall }. Pick a free groove.
illegal-seals = That would seal { $player } in. Every pawn must keep a route to its goal.
illegal-pass = Nobody passes while they can move.
you-are-heading = You are heading **{ $goal }**.
you-can-sidestep = You can sidestep: { $ways }.
you-can-go = You can go { $ways }.
you-can-only-build = Your pawn cannot move, so place a wall.

## Trouble

already-done = That has already been done.
still-working = That command is already being carried out.
unknown-command = I do not know that command. `/help` lists the ones I do.
unknown-button = That button no longer works. Use its command again, or `/board` for a game.
internal-error = Something went wrong on my side. Check `/board`, then try again.
game-damaged = Game { $game } is damaged in my database, and is set aside until my operator repairs it. Other games go on.
cannot-save = My database is busy or full, so nothing was changed. Try again in a moment.
database-lost = My database file was deleted or replaced, so that was not saved. I am shutting down; check `/board` when I am back.
share-used = I am still working on { $most } of your requests. Ask again when one of them is answered.
busy = I am too busy for that right now. Try again in a minute.

## Words that people may type, separated by spaces. Those of every language are always read.

words-up = up north
words-down = down south
words-left = left west
words-right = right east
words-forward = forward forwards ahead
words-back = back backward backwards
words-out = out
words-to = to
words-horizontal = horizontal horizontally horiz hor
words-vertical = vertical vertically vert ver
words-week = w wk week weeks
words-day = d day days
words-hour = h hr hrs hour hours
words-minute = m min mins minute minutes
words-second = s sec secs second seconds
words-and = and
words-untimed = none off unlimited untimed
