## The computer

level-is-for-computer = `level` is for games against me. Leave it out to play a person.
computer-plays-on = The computer takes no draws. Play on, or `/resign`.
computer-held = The computer waits, because you have this very position, or its mirror image, in a game against a person. It moves once that game has moved on or ended. `/takeback` lets you play something else.
hints-need-computer = Hints are only for games against the computer. `/review` helps once this one is over.
hint = Try **{ $best }**.
reason-wins = It wins the game.
reason-unstoppable = Proved: it wins against any defence, if you go on correctly.
reason-holds = Proved: it holds the draw, and no move does better.
reason-resists = Proved: every move loses against best play, so hope for a mistake.
reason-delays = It adds { $steps } to your opponent's steps.
reason-prepares = It shapes the routes before your opponent can.
reason-advances = It brings you nearer. Steps left: { $steps }.
reason-waits = Going straight on would turn out worse.
review-unfinished = Game { $game } can be reviewed once it is over.
review-no-moves = Game { $game } has no moves to review.
review-plot = Who was winning, move by move: the more of your colour, the better your chances ({ $first } at the bottom, { $second } at the top).
review-clean = I found no big mistake.
review-held = Some moves are left out, because they are too close to a game that you are playing against a person. Ask again when that game has moved on or ended.
review-move = Move { $number }:
review-fell = Chances fell from { $before } to { $after }.
review-win-to-loss = Proved: this turned a win into a loss.
review-win-to-draw = Proved: this turned a win into a draw.
review-draw-to-loss = Proved: this turned a draw into a loss.
worth-win = a proved win
worth-loss = a proved loss
worth-draw = a proved draw
worth-chance = { $percent }%
review-missing = That move is not a turning point in my present review, which looks deeper than earlier ones did.
review-renewed = I have reviewed this game again, more deeply. Please make your move once more.
review-button = Move { $number }: { $played }
button-turning-points = Turning points
button-retry = Retry
button-retry-next = Retry the next
button-summary = Summary
button-chances = Show chances
lesson-played = ❌ Played: **{ $played }**.
lesson-better = ⭐ Better was **{ $better }**.
lesson-counts = Steps to win: { $steps }. Walls left: { $walls }.
lesson-count = { $pawn } { $count }
lesson-missed-win = **{ $better }** wins on the spot.
lesson-draws = **{ $played }** ends the game in a draw.
lesson-wasted-wall = **{ $played }** spends a wall and adds no step to { $them }'s route.
lesson-longer-route = **{ $played }** makes { $us }'s own route { $steps ->
        [one] 1 step
       *[other] { $steps } steps
    } longer.
lesson-last-wall = It is { $us }'s last wall, while { $them } still has { $walls }.
lesson-missed-wall = **{ $better }** makes { $them }'s route { $steps ->
        [one] 1 step
       *[other] { $steps } steps
    } longer.
lesson-missed-steps = **{ $better }** brings { $us } { $steps ->
        [one] 1 step
       *[other] { $steps } steps
    } nearer to the goal.
lesson-keeps-wall = **{ $better }** keeps the wall for later.
lesson-reply-wins = After the move played, { $them } can win at once with **{ $reply }**.
lesson-reply-wall =
    After the move played, { $them } can answer **{ $reply }**, which costs { $us } { $steps ->
        [one] 1 step
       *[other] { $steps } steps
    }.
lesson-prevented = { $threat } **{ $better }** takes that threat away.
lesson-reply-jumps = After the move played, { $them } can jump to **{ $reply }** and gain { $steps } steps at once.
lesson-deeper = Counting steps does not show the difference, which comes later.
lesson-line = How it is punished: `{ $moves }`
lesson-line-so-far = The board is after `{ $moves }`.
button-show-line = Show the line
retry = **Retry** move { $number }, for { $player }. Find a better move than **{ $played }**.
retry-best = 🏆 **{ $tried }** is the move.
retry-good = 🏆 **{ $tried }** is about as good as my move: it gives you { $worth }.
retry-same = **{ $tried }** is the move that was played. Try again.
retry-worse = **{ $tried }** leaves you with { $worth }, and there is better. Try again.

## The analysis board

command-analyse = Try moves on a private board
option-analysed-game = The number of any game here, running or finished
option-moves = Moves to play first, from the start or after the game's last: e2 e8 e3h
button-analyse = Analyse
button-undo = Undo
button-clear-line = Clear line
button-routes = Routes
button-save-plan = Save plan
button-engine = Engine
button-lines = Lines
button-play-in-game = Play this move
button-to-game = Back to game
button-delete-line = Delete line { $number }
analysis-of-game = **Analysis** of game { $game }.
analysis-of-setup = **Analysis** ({ $rules } { $size }×{ $size }).
analysis-at-start = At the start.
analysis-after = After `{ $played }`.
analysis-line = Your line: `{ $moves }`
analysis-line-entry = Line { $number }: `{ $moves }`
analysis-play-question = Play **{ $first }** in game { $game }?
analysis-game-moved-on = Game { $game } has moved on, so nothing was played. This board has now caught up with it.
analysis-to-move = { $player } to move.
analysis-won = { $player } has won.
analysis-repetition = A draw: the same position stood three times.
analysis-limit = A draw: that makes 1,000 moves.
analysis-steps = { $pawn } { $steps }
analysis-no-moves = There is no move in `moves`. Write them like `e2 e8 e3h`, or leave it out.
analysis-game-has-terms = A game has its own `rules` and `size`. Leave those out, or leave out `game`.
analysis-illegal = { $player } cannot play `{ $step }` at move { $round }.
analysis-gone = That board is gone: I keep your latest { $most }, each for { $days } days. `/analyse` opens another.
analysis-off-course = This line does not pass through the present position of game { $game }. `/analyse` opens a board there.
analysis-plan-form = Move on or undo until { $player } has answered last.
analysis-plan-saved = Saved as a plan. `/plan` lists yours.
engine-game-running = The engine stays silent until game { $game } is over, because people are playing it.
engine-too-close = This position is too close to a game that you are playing against a person. Ask again when that game has moved on or ended.
engine-line = Best line: `{ $moves }`
engine-chances = Chances: { $chances }
engine-proved-win = Proved: { $pawn } wins with best play.
engine-proved-draw = Proved: best play ends in a draw.
engine-chance = { $pawn } { $percent }%
plan-entry = { $number } · { $line }
plan-pictured = The board shows the end of line { $number }.
plan-deleted = The line is deleted.
plan-gone = That line was no longer among your plans, so nothing has changed.
