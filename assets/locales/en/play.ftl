## Play

lineup = **Game { $game }** ({ $terms }): { $players }
to-move = { $player } to move in game { $game }.
to-move-by = { $player } to move in game { $game }, due { $due }.
played-step = { $player } moved to **{ $square }**.
played-jump = { $player } jumped to **{ $square }**.
played-out = { $player } crossed the border.
played-wall = { $player } placed wall **{ $wall }**.
played-pass = { $player } had no move and passed.
played-on = Then came **{ $moves }**.
last-move = Last move: { $pawn } **{ $played }**.
left-resign = { $player } resigned and left the board.
left-timeout = { $player } ran out of time and left the board.
has-left = You have left game { $game }. `/challenge` starts another.
not-for-four = That works only in games of two.
reminder = ⏰
away = 🌴 { $player } is on vacation until { $until }.
stalled = { $waiting }, nobody has moved in game { $game } for 30 days. You may close it, with no winner.
not-stalled = Only a player who has waited 30 days for a move can close a game. `/resign` also ends it.
played-in = This game is in { $channel }.
channel-lost = ⚠️ I cannot post in { $channel }, so the others may not see this. Use `/board` in another channel of that server to move the game there.
dm-origin = From { $channel }.
no-uploads = I may not upload files here.
unconfirmed = { $player } may not see this channel, so their clock starts only once they use the game.
done = Done.
another-waits = A game is waiting for you.
none-waits = No game is waiting for you.
confirm-move = Move to **{ $to }**?
stale-button = That board was out of date.
resign-question = Resign game { $game }? This cannot be undone.
abort-question = Game { $game } has barely begun, so resigning aborts it, with no winner.

## The wall picker and autocomplete

picker-wall = Wall **{ $wall }**.
picker-routes = Steps to win: { $changes }
route-change = { $pawn } { $before } → { $after }
no-wall-possible = You cannot place a wall now. Move your pawn.
suggest-move =
    { $name } · { $arrow } { $stride ->
        [any] {""}
        [out] cross the border and win
        [jump] jump to { $to }
        [sidestep] sidestep to { $to }
       *[step] step to { $to }
    }
suggest-wall =
    { $wall } · { $upright ->
        [1] right of
       *[0] above
    } { $first } and { $second }
suggest-time = { $name } · { $meaning }

## Offers

offer-draw = { $others }: { $player } offers a draw in game { $game }.
offer-takeback = { $others }: { $player } asks to take back **{ $moves }** in game { $game }.
offer-agreed = Agreed so far: { $players }.
offer-refused =
    { $player }, your { $kind ->
        [takeback] takeback
       *[draw] draw offer
    } in game { $game } was declined.
taken-back = Taken back.
offer-gone = That offer no longer stands.
own-offer = You are for it already. Wait for the answer.
already-offered = You have asked once in this turn. You can ask again after the next move.
offer-stands = An offer of that kind is still waiting for its answer. That comes first.
nothing-to-take-back = You have no move to take back.
takeback-past-leaver = A player has left since your last move, so it cannot be taken back.
no-takebacks = Tournament games have no takebacks.
draw-too-early = A tournament game can be drawn once each player has made { $moves } moves.

## Plans

plan-none = You have no plans in game { $game }. `/plan line:e8 e3` means: if they play e8, I play e3. `*` is any pawn move of theirs.
plan-list = Your plans in game { $game }, with your moves in bold:
plan-line = { $moves }
plan-replaced =
    { $count ->
        [one] It replaces a line that answered differently.
       *[other] It replaces { $count } lines that answered differently.
    }
plan-move-first = It is your turn: make the first move yourself.
plan-unreadable = { $typed } is not a move. Write directions (`up`), squares (`e3`) and walls (`e3h`, `e3v`).
plan-illegal = Move { $number } of the line, { $step }, cannot be played.
plan-incomplete = A line ends with your answer to their move.
plan-form = Write their move, your answer, and so on.
plan-form-own-turn = It is your turn, so write your move, theirs, your answer, and so on.
plan-too-long = A line has at most { $most } moves.
plan-own-star = Move { $number } of the line is yours, so name it. `*` stands for any pawn move of theirs.
plan-ambiguous = After `*`, move { $number } of the line, { $step }, could mean several squares. Name the square, or write `*` there too.
plan-star-pictured = It has them take the shortest way for `*`.
plan-too-many = You can keep { $most } lines in a game. `/plan` lists them and can clear them.
repeats-too-early = That would bring the same position about for the third time, which is a draw. A tournament game can be drawn once each player has made { $moves } moves, so choose another move.

## Walking on, and notes

walk-question = Walk on in game { $game }? Your pawn will go **{ $moves }**.
walk-route = You are walking on in game { $game }: **{ $moves }**.
walk-terms = It stops, and you are notified, when a wall is placed or the pawns come close enough to jump.
walking = 👣 You are walking on.
walk-ended = You have stopped walking.
walk-stopped =
    👣 { $pawn } has stopped walking: { $why ->
        [wall] a wall was placed
        [jump] the pawns are close enough to jump
        [repetition] the next step would draw by repetition
        [takeback] a move was taken back
       *[line] a planned move could not be played
    }.
note = 📝 { $text }
note-title = Note on game { $game }
note-label = Only you see it. Empty it to delete it.
note-too-long = A note has at most { $most } characters, so yours is unchanged.
