## Puzzles

button-another = Another
button-try-again = Try again
puzzle-daily = **Today's puzzle**
puzzle-numbered = **Puzzle { $number }**
puzzle-kind = ({ $rules }, grade { $grade } of { $most })
puzzle-task = You are { $pawn }, heading { $arrow }. Exactly one move wins.
puzzle-goes-on = ✅ **{ $found }** is right. Your opponent answers **{ $defence }**. Again, exactly one move wins.
puzzle-practice = You have tried this one before, so now it is only practice.
puzzle-all-seen = You have tried all { $count } puzzles of { $rules }. Those that you missed come round again first.
puzzle-won = 🏆 **{ $best }** wins, whatever your opponent does. Steps left: { $ours } for you, { $theirs } for them.
puzzle-answer = The winning move is **{ $best }**.
puzzle-line = With your opponent's answers, the line is { $line }.
puzzle-refuted = ❌ **{ $tried }** lets the win go. Your opponent answers **{ $answer }**.
puzzle-lost-at-once = That wins the game.
puzzle-route-longer = That lengthens your route from { $before } to { $after } steps.
puzzle-race = Steps left: { $ours } for you, { $theirs } for them.
puzzle-behind = You are behind, with no wall left.
puzzle-behind-despite-walls =
    You are behind, and { $walls ->
        [one] your last wall
       *[other] your { $walls } walls
    } cannot turn that into a win.
puzzle-walls-to-come =
    That would do in a plain race, but they still have { $walls ->
        [one] a wall
       *[other] { $walls } walls
    } and can stop you.
puzzle-pawns-meet = That would do in a plain race, but the pawns will meet, and a jump or a block stops you.
puzzle-progress =
    Puzzle rating: **{ $rating }**. Streak: { $days ->
        [one] 1 day
       *[other] { $days } days
    }.
puzzle-rated =
    Puzzle rating: **{ $rating }** ({ $way ->
        [down] −
       *[up] +
    }{ $points }). Streak: { $days ->
        [one] 1 day
       *[other] { $days } days
    }.

## Giving up, and puzzles that rest on a search

puzzle-give-up =
    Show the answer? That counts as a miss, and costs { $points ->
        [one] 1 point
       *[other] { $points } points
    } of your puzzle rating.
puzzle-tempting-fails = The tempting **{ $tried }** fails to **{ $answer }**.
puzzle-tempting-is-met = The tempting **{ $tried }** is met by **{ $answer }**.
puzzle-task-best = You are { $pawn }, heading { $arrow }. One move is far better than any other.
puzzle-found = 🏆 **{ $best }** is the move.
puzzle-best = The best move is **{ $best }**.
puzzle-estimate = I put your chances at { $chance }% after it, and at { $worse }% after the next best, **{ $other }**.
puzzle-sequel = Play might go on { $line }.
puzzle-far-worse = ❌ There is a far better move than **{ $tried }**. Your opponent answers **{ $answer }**.

## Themes

theme-jump = 💡 **The jump.** With **{ $key }** you get past their pawn in one move.
theme-denies-jump = 💡 **The jump.** Walking on would let them jump you and gain a step. **{ $key }** does not.
theme-invites-jump = 💡 **The jump.** If they walk on after **{ $key }**, you can jump them and gain a step.
theme-open-route =
    💡 **Keeping your route open.** If you walked on, one wall could add { $otherwise } steps to your route. After **{ $key }**, { $steps ->
        [0] their next wall can add none
       *[other] it can add at most { $steps }
    }.
theme-long-way = 💡 **Forcing the long way.** With **{ $key }** their route grows from { $before } to { $after } steps.
theme-trap = 💡 **Setting a trap.** After **{ $key }**, your next wall threatens to add { $steps } steps to their route.
theme-last-wall = 💡 **The last wall.** You have only one left, and **{ $key }** is the place and the moment for it.
theme-keeps-last-wall = 💡 **The last wall.** It could slow them at once, but **{ $key }** keeps it in hand.
theme-fork = 💡 **Choosing a route.** Another step is just as quick as **{ $key }**, so look at what can still happen on each route.
theme-patience = 💡 **The quiet move.** Walking on gains more at once than **{ $key }**, but the quickest move is not always the best.

## A server's daily puzzle

button-solve = Solve
button-daily-puzzle = Daily puzzle
daily-title = 🧩 **Daily puzzle**
daily-over = 🧩 Puzzle { $number }:
daily-solved-by = ✅ Solved by { $players }.
daily-solved-by-many = ✅ Solved by { $players } and { $more } more.
daily-nobody-named = no solvers.
daily-streak =
    🔥 The server's streak: { $days ->
        [one] 1 day
       *[other] { $days } days
    }.
option-puzzle = When to post a puzzle in this channel each day, such as 09:00, or off
pick-puzzle = A puzzle is posted in this channel every day at the hour that you choose. It notifies nobody.
setting-puzzle = Daily puzzle: **{ $time }** in { $channel }. The next comes { $next }.
setting-puzzle-off = Daily puzzle: **off**
setting-puzzle-idle = Daily puzzle: **stopped**, because nobody tried it for { $days } days. Choose an hour to start it again.
setting-puzzle-closed = Daily puzzle: **stopped**, because { $channel } is gone or I cannot post there. Choose an hour to start it in this channel.
