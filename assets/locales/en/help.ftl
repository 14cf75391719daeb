## Help

help-welcome = Hello! **Daliz** is a race across a board, with walls to slow each other down. `/challenge` invites a friend, and `/help` teaches the rules in a minute.
help-goal = **Daliz** is a race. On your turn, step one square or place a wall.
    { "" }**1. Goal.** Cross the far border before your opponent crosses yours.
help-wall = **2. Wall.** It is two squares long and named after the square below its left end, here b2. It may lengthen a route, never close it. You have only so many.
help-jump = **3. Jump.** Face to face, you may jump over the other pawn.
help-sidestep = **4. Sidestep.** If a wall is behind that pawn, you may step beside it instead.
help-rule-sets = **5. Other rules.** In `daliz-cross` and `classic` games, walls can also stand vertically. In `classic`, reaching the far row wins. Choose them with `/challenge`.
help-opponents = **6. Find a game.** `/lobby` lists the open challenges here. `/challenge` invites a friend, or with `anywhere` finds someone in any server. **Challenge to Daliz** is also in each member's Apps menu. `/puzzle` needs no opponent.
help-commands = **Commands**
help-command = `/{ $name }` { $about }
help-family = { $first } (also { $others })
help-game-waits = Game { $game } against me still waits for your first move. `/games` shows it.
help-button-previous = Previous
help-button-next = Next
help-button-commands = Commands
help-button-computer = Play the computer
how-to-step = On your turn, press an **arrow** to step. Face to face you jump the other pawn, or step beside it if that is blocked.
how-to-wall =
    Or press **Wall**, pick its place{ $walls ->
        [both] , **Rotate** it if you like,
       *[horizontal] {""}
    } and **Confirm**. A wall may lengthen a route, never close it. You have only so many.
how-to-more = **More** has the rest.

## The picture, for those who cannot see it

alt-board = Daliz board, { $size } by { $size }.
alt-pawn =
    { $colour } is on { $square }, heading { $goal }, with { $walls ->
        [one] 1 wall
       *[other] { $walls } walls
    } left.
alt-walls =
    { $count ->
        [0] No walls are placed.
       *[other] Walls: { $walls }.
    }
alt-turn = It is { $colour }'s turn.
alt-won = { $colour } has won.
alt-rating = A plot of the { $rules } rating, from { $first } to { $last }.
alt-replay = An animation of game { $game }.
alt-review = A plot of who was winning game { $game }, move by move.
alt-record = The moves of game { $game }.

## The terminal game

terminal-player = Player { $number }
terminal-place = this terminal
terminal-welcome = Type `/move up` or just `up`, `/wall e3` or just `e3h`, `/board`, `/resign`, `/help`, or a label shown in [brackets]. `/challenge level:2` plays the computer. `quit` leaves; the game is saved.
terminal-bad-option = { $typed } is not an option of `/{ $command }`.
terminal-over = `/challenge` starts a new game, and `quit` leaves.
terminal-terms = Games in the terminal have two players and no clock.
