## Commands, as Discord lists them. `/help` shows them all in one message, so keep them short.

command-challenge = Start a game of Daliz
command-move = Move your pawn
command-wall = Place a wall
command-board = Show the board
command-games = Your games and invitations
command-draw = Offer a draw
command-takeback = Ask to undo your move
command-resign = Give up a game
command-plan = Prepare secret replies
command-vacation = Stop your clocks for days
command-settings = Your own settings
command-profile = A player's ratings and games
command-leaderboard = The ratings here
command-replay = Watch a game again
command-hint = A tip against the computer
command-review = Where a game was decided
command-puzzle = Today's puzzle
command-forget = Erase your data
command-server = This server's settings
command-tournament-create = Set up a tournament
command-tournament-show = A tournament's standings
command-tournament-withdraw = Leave a tournament, and forfeit your unfinished games in it
command-tournament-cancel = Cancel a tournament, and end its games
command-tournament-remove = Take a player out of a tournament
command-help = The rules and the commands
option-game = The game's number, if you have several
option-opponent = Whom to play (anyone if not given)
option-rules = daliz: horizontal walls. daliz-cross: vertical ones too. classic: Quoridor
option-tournament = Its number or name, if there are several
option-tournament-name = What the tournament is called
option-tournament-player = Who is to leave
option-format = round-robin: all play all. swiss: equal scores meet. knockout: losers are out
option-rounds = How many rounds a Swiss has
option-starts = Start by itself after so long, such as 3d
option-role = A role without permissions, which passes to the champion
option-size = Squares along each side (9 if not given)
option-first = Who moves first (by lot if not given)
option-time = Time for each move (3d, 12h, none), or a bank and what each move adds (7d+1d)
option-line = Their move, your answer, and so on: e8 e3 e7 e4
option-days = How many days, up to 30 a year. 0 ends your vacation
option-dm = Also tell me by DM when it is my turn
option-thread = Give the game a thread of its own
option-rated = Whether the game counts for ratings (it does if not given)
option-seats = 2 players, or a lobby for 4
option-level = Play the computer, from 1 (easy) to 5 (full strength)
option-threads = Give each game a thread of its own
option-challenges = Let people challenge me
option-my-language = The language of my private messages: English or فارسی
option-server-language = The language of public messages: English or فارسی
option-to = up, down, left, right, a sidestep such as up-left, or a square such as e2
option-at = e3 lies above e3 and f3; e3v stands right of e3 and e4
option-player = Look at this person instead of yourself
option-game-language = The game's public language: English or فارسی
option-confirm = Ask me before a button moves my pawn
option-boards = one: a game keeps only its latest board. all: every board stays
option-channel = The channel that new games go to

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

## Invitations

invitation = { $opponent }, { $challenger } challenges you to game { $game }: { $terms }.
invitation-open = { $challenger } challenges anyone to game { $game }: { $terms }.
lobby = Four-player game { $game }: { $terms }. In: { $players }. Seats free: { $free }.
lobby-options = A four-player game is open to all, unrated, and seated by lot. Leave out `opponent`, `level`, `rated` and `first`.
already-joined = You are in. The game begins when there are four.
button-add-computer = Add computer
computer-of-four = Computer
join-to-add-computer = Only someone in the lobby can add a computer. Press Accept first.
lobby-changed = The lobby has changed since that button, so I added nobody.
opponent-erased = That opponent has left for good. `/challenge` finds another.
server-left = I am no longer in that game's server. `/challenge` starts a game in another.
not-in-server = { $player } is not in this game's server. `/challenge` finds someone who is.
you-left-server = You are no longer in that game's server. `/challenge` starts a game in another.
cannot-check-server = Discord has not told me whether you are still in that game's server. Press it there, or try again in a moment.
invitation-first =
    { $first ->
        [me] The challenger starts.
        [opponent] You start.
       *[lot] A coin toss decides who starts.
    }
opening-thread = Game { $game } is on. The board is coming.
thread-link = Game { $game } ({ $players }) is played in { $thread }.
thread-title =
    Daliz { $game }{ $count ->
        [0] {""}
       *[other] : { $names }
    }
too-many-games = { $player } has { $most } games going, which is the limit. One must end first.
too-many-invitations = You have { $most } open invitations, which is the limit. `/games` in my DM lists them all.
takes-no-challenges = { $player } has turned challenges off.
already-invited = You and { $player } already have an open invitation. `/games` shows it, in its server or in my DM.
too-soon = Your last invitation to { $player } was declined or cancelled. You can ask again { $when }.
invitation-declined = { $opponent } declined the challenge from { $challenger }.
invitation-cancelled = { $challenger } withdrew the challenge.
invitation-expired = The challenge from { $challenger } expired after a week.
unreadable-time = { $typed } is not a time. Try `3d`, `12h`, `1d12h` or `none`.
time-out-of-range = { $typed } will not do: a move's time is from 30 seconds to 30 days, or `none`.
bad-increment = { $typed } will not do: what a move adds cannot be more than the bank, as in `7d+1d`.
permissions-lacking = ⚠️ Ask an admin to give me these permissions here, or reminders and threads may fail: { $permissions }.
permission-view = View Channel
permission-send = Send Messages
permission-send-in-threads = Send Messages in Threads
permission-attach = Attach Files
permission-manage-roles = Manage Roles (for the champion's role)
permission-create-threads = Create Public Threads
challenge-in-dm = Here you can play me with `level`, or someone from any server with `anywhere`. To play a friend, use `/challenge` where you both are.
challenge-self = You cannot play yourself. Pick someone else.
challenge-bot = That bot does not play Daliz. Pick a person, or me.
not-invited = This invitation is for someone else. Start your own game with `/challenge`.
own-invitation = This is your own challenge. Wait for an answer, or press Cancel.
not-the-challenger = Only the challenger can cancel an invitation.
already-begun = Game { $game } has already begun. `/board` shows it.
not-begun = Game { $game } begins when its invitation is accepted.
see-invitation = `/board` shows the invitation.
bad-size = The board's `size` is 5, 7 or 9.
bad-seats = A game has 2 or 4 `seats`.
option-handicap = You start with this many fewer walls; if negative, your opponent does. Unrated
handicap-terms = { $terms }; { $first }, { $second }
handicap-stock =
    { $walls ->
        [0] no walls
        [one] 1 wall
       *[other] { $walls } walls
    } for { $player }
handicap-opponent = whoever accepts
handicap-range = On { $size }×{ $size } each player has { $walls } walls, so `handicap` is from -{ $walls } to { $walls }. A positive number takes walls from you, and a negative one from your opponent.
handicap-is-unrated = A game with a `handicap` is never rated. Leave out `rated` or `handicap`.
handicap-for-two = A `handicap` is for games of two. Leave out `seats` or `handicap`.
handicap-anywhere = `anywhere` pairs strangers on equal terms. Leave out `anywhere` or `handicap`.
four-need-vertical-walls = Four players need vertical walls. Choose `daliz-cross` or `classic` as `rules`.

## Moderation

command-admin-end = End a stuck game
command-admin-annul = Make a result count for nothing
command-admin-ban = Stop someone from playing here
command-admin-unban = Let someone play here again
command-admin-season = End the season and start the ratings afresh
command-admin-export = This server's games as a file
option-admin-game = The game's number
option-admin-player = The person
option-winner = Who is awarded the game (nobody if not given)
option-season = A past season's number (the present one if not given)
button-season = Season { $season }
admin-game-label = { $game } · { $names }
end-question = End this game with no winner? This cannot be undone.
award-question = End this game and award it to { $winner }? It will not be rated. This cannot be undone.
only-running-games-end = Only a game that is being played can be ended.
winner-not-playing = { $player } is not playing in game { $game }. Name one of its players, or leave `winner` out.
admin-ended = 🛡️ { $admin } ended game { $game }.
annul-question = Annul this game? It will count for nothing, and any rating change of this season is given back. This cannot be undone.
already-annulled = Game { $game } is annulled already.
no-result-to-annul = Game { $game } has no result to annul. `/admin end` ends a game that is being played.
admin-annulled = 🛡️ { $admin } annulled game { $game }.
refund =
    { $refund ->
        [given] Its rating change was given back.
        [season_over] Its season is over, so the ratings stay as they are.
       *[no_change_stored] No rating change is stored for it, so the ratings stay as they are.
    }
annulled = An admin annulled this game, so it counts for nothing.
ban-question = Ban { $player } from playing here? { $games ->
        [0] They have no open game here.
        [one] Their 1 open game or invitation here ends, which cannot be undone.
       *[other] Their { $games } open games and invitations here end, which cannot be undone.
    }
bots-are-not-banned = A bot cannot be banned. Pick a person.
already-banned = { $player } is banned here already. `/admin unban` lifts the ban.
not-banned = { $player } is not banned here.
admin-banned = 🛡️ { $admin } banned { $player } from playing in this server.
admin-unbanned = 🛡️ { $admin } lifted the ban on { $player }.
you-are-banned = You are banned from playing in this server. One of its admins can lift the ban.
player-is-banned = { $player } is banned from playing in this server. `/challenge` finds someone else.
season-question = End season { $season }? Its leaderboard is archived, and everyone's rating starts afresh. This cannot be undone.
season-already-over = Season { $season } is over already.
season-empty = Nobody is on the leaderboard of season { $season }.
no-such-season = There is no such season. This server is in season { $present }.
admin-season = 🛡️ { $admin } ended season { $season }, and everyone's rating starts afresh. `/leaderboard` keeps the final standings.
season-winner = 🏆 { $player } wins the season in { $rules }!
leaderboard-of-season =
    { $state ->
        [over] **Final standings of season { $season }** ({ $rules })
       *[running] **Leaderboard of season { $season }** ({ $rules })
    }
export-empty = This server has no games to export yet.
export-ready = This server's { $games ->
        [one] 1 game
       *[other] { $games } games
    }, as a line of JSON each.
export-damaged = Left out as damaged: { $games }.
export-too-large = This server's games take more than the { $most } MiB that Discord allows a file. Whoever runs the bot can get them with `daliz export`.
unrated-too-short = Not rated: it ended before each player had made { $moves } moves.
unrated-too-often = Not rated: these two have had { $games } rated games in the last 24 hours.
unrated-still-absent = Not rated: the loser has already lost a game on time, and has not moved since.
unrated-forfeit = Not rated: it was forfeited.
unrated-adjudicated = Not rated: an admin decided it.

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

## Ladder

command-ladder-show = This server's ladder
command-ladder-join = Join the ladder at the bottom
command-ladder-leave = Leave the ladder
command-ladder-challenge = Play someone above you for their place
option-ladder-opponent = Someone above you on the ladder
ladder-button-join = Join
ladder-button-show = Show ladder
ladder-button-challenge = ⚔️ { $place } · { $name }
ladder-title = 🪜 **Ladder**
ladder-your-place = You are in place { $place } of { $count }.
ladder-line = { $place } · { $player }
ladder-mark-away = 🌴
ladder-mark-you = **(you)**
ladder-empty = 🪜 Nobody is on this server's ladder yet. Whoever joins first stands at the top.
ladder-pick = Press a name to play for that place. The game begins at once.
ladder-turn-page = Those whom you can challenge are on another page.
ladder-nobody-free = Nobody within your reach can be challenged now.
ladder-joined = 🪜 { $player } joins the ladder in place { $place }.
ladder-already-on = You are on the ladder already, in place { $place }. `/ladder show` offers opponents.
ladder-leave-question = Leave the ladder and give up place { $place }?
ladder-leave-loses = You would lose your open ladder games: { $games }.
ladder-left = You have left the ladder.
ladder-climbed = The challenge succeeded. `/ladder show` has the places.
ladder-held = Nobody moves up.
ladder-timed-out = { $player } is off the ladder, and can start again with `/ladder join`.
ladder-servers-only = A ladder belongs to a server. Use this in one of its channels.
ladder-not-on = You are not on the ladder. `/ladder join` puts you at the bottom.
ladder-at-the-top = You are at the top, so there is nobody to challenge.
ladder-you-are-away = You cannot challenge while on vacation. `/vacation 0` ends it.
ladder-too-many = You have { $most } challenges going, which is the limit. One must end first.
ladder-they-are-not-on = { $player } is not on the ladder. `/ladder show` offers those who are.
ladder-gone = { $player } has left this server, and is now off the ladder.
ladder-below = { $player } is below you. You can challenge only upwards.
ladder-out-of-reach = { $player } is too far above you. You can reach up to place { $place }.
ladder-already-playing = You are already playing { $player } on the ladder, in game { $game }.
ladder-too-soon = Your last challenge to { $player } ended less than 7 days ago. You can challenge them again { $when }.
ladder-busy = { $player } is defending { $most } games, which is the limit. One must end first.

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

## Results

won-goal = 🏆 { $winner } wins game { $game } against { $loser }!
won-resign = { $loser } resigned. 🏆 { $winner } wins game { $game }!
won-timeout = { $loser } ran out of time. 🏆 { $winner } wins game { $game }!
won-forfeit = { $loser } forfeits. 🏆 { $winner } wins game { $game }.
won-adjudicated = 🏆 { $winner } is awarded game { $game } against { $loser }.
adjudicated = Game { $game } ({ $players }) was ended with no winner.
aborted = Game { $game } was aborted, with no winner: { $players }.
abandoned = Nobody moved in time.
drawn-agreement = Game { $game } ({ $players }) is a draw by agreement.
drawn-repetition = Game { $game } ({ $players }) is a draw: the same position stood three times.
drawn-limit = Game { $game } ({ $players }) is a draw: it reached 1,000 moves.
play-another = `/challenge` starts another game.
left-earlier = Left earlier: { $players }
rating-changes = Ratings: { $changes }
rating-change = { $pawn } { $rating }

## Ratings, replays and privacy

servers-only = This belongs to a server that has me. Use it in one of its channels.
no-ratings = No rated game has ended here yet. `/challenge` starts one.
no-finished-game = { $player } has finished no game here.
bots-have-no-profile = Bots have no profile. Pick a person.
rating = **{ $rating }** ({ $games ->
        [one] 1 game
       *[other] { $games } games
    })
provisional = ? marks a provisional rating, which is listed after the settled ones.
leaderboard = **Leaderboard** ({ $rules })
leaderboard-line = { $rank } · { $player } { $rating }
profile = { $player }: { $record }
profile-against = Against { $caller }: { $record }
profile-rating = { $rules }: { $rating }
profile-game =
    Game { $game }: { $result ->
        [won] won
        [lost] lost
        [drew] drew
       *[aborted] no result
    } against { $opponents } { $when }
tally = { $won } won, { $lost } lost, { $drawn } drawn
record = `{ $moves }`
viewer = Game { $game }, move { $number } of { $total }.
forget-question = This resigns your games, withdraws your invitations, and erases your id, ratings and settings in every server. It cannot be undone.
forgotten = You are erased.

## The computer

level-is-for-computer = `level` is for games against me. Leave it out to play a person.
computer-plays-on = The computer takes no draws. Play on, or `/resign`.
hints-need-computer = Hints are only for games against the computer. `/review` helps once this one is over.
hint = Try **{ $best }**.
reason-wins = It wins the game.
reason-unstoppable = After that I see no way to stop you.
reason-delays = It adds { $steps } to your opponent's steps.
reason-prepares = It shapes the routes before your opponent can.
reason-advances = It brings you nearer. Steps left: { $steps }.
reason-waits = Going straight on would turn out worse.
review-unfinished = Game { $game } can be reviewed once it is over.
review-no-moves = Game { $game } has no moves to review.
review-plot = Who was winning, move by move: the more of your colour, the better your chances ({ $first } at the bottom, { $second } at the top).
review-clean = Nobody made a big mistake.
review-move = Move { $number }:
review-fell = Chances fell from { $before }% to { $after }%.
review-missing = I have no review of that move. `/review` makes one once game { $game } is over.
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
lesson-deeper = Counting steps does not show the difference, which comes later. **Analyse** lets you play both moves out.
retry = **Retry** move { $number }, for { $player }. Find a better move than **{ $played }**.
retry-best = 🏆 **{ $tried }** is the move.
retry-good = 🏆 **{ $tried }** is about as good as my move, with chances of { $chance }%.
retry-same = **{ $tried }** is the move that was played. Try again.
retry-worse = **{ $tried }** leaves chances of { $chance }%, and there is better. Try again.
puzzle = **Today's puzzle.** { $pawn } to move. Exactly one move wins.
puzzle-wrong = **{ $tried }** does not win. Try again.
puzzle-solved = 🏆 **{ $best }** wins. There is a new puzzle tomorrow.
puzzle-answer = The winning move is **{ $best }**.

## Puzzles

button-another = Another
button-try-again = Try again
puzzle-daily = **Today's puzzle**
puzzle-numbered = **Puzzle { $number }**
puzzle-kind = ({ $rules }, grade { $grade } of { $most })
puzzle-task = You are { $pawn }, heading { $arrow }. Exactly one move wins.
puzzle-goes-on = ✅ **{ $found }** is right. Your opponent answers **{ $defence }**. Again, exactly one move wins.
puzzle-practice = You have tried this one before, so now it is only practice.
puzzle-all-seen = You have tried all { $count } puzzles. Those that you missed come round again first.
puzzle-won = 🏆 **{ $best }** wins, whatever your opponent does. Steps left: { $ours } for you, { $theirs } for them.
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
button-delete-line = Delete line { $number }
analysis-of-game = **Analysis** of game { $game }.
analysis-of-setup = **Analysis** ({ $rules } { $size }×{ $size }).
analysis-at-start = At the start.
analysis-after = After `{ $played }`.
analysis-line = Your line: `{ $moves }`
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
engine-chance = { $pawn } { $percent }%
plan-entry = { $number } · { $line }
plan-pictured = The board shows the end of line { $number }.
plan-deleted = The line is deleted.
plan-gone = That line was no longer among your plans, so nothing has changed.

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
record-add-rules = For Quoridor, add `--rules classic`.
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

## Plans

plan-none = You have no plans in game { $game }. `/plan line:e8 e3` means: if they play e8, I play e3.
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
plan-too-many = You can keep { $most } lines in a game. `/plan` lists them and can clear them.

## Vacations and settings

vacation-too-long = That is too long. Whole vacation days that you have left: { $left }.
vacation-none = You are not on vacation. Days that you have left: { $left }.
vacation-begun = 🌴 Your clocks are stopped until { $until }. `/vacation 0` ends it early.
vacation-ended = Welcome back. Your clocks are running.
vacation-left = Vacation days left: { $left }.
on = on
off = off
setting-language =
    Language: **{ $code ->
        [en] English
        [fa] فارسی
       *[server] the server's
    }**
setting-challenges = Challenges: **{ $state }**
setting-dm = Turn notices by DM: **{ $state }**
setting-dm-closed = (Your DMs were closed. Open them, then set `dm` again.)
setting-games = New games: **{ $rules }, { $time }**
setting-threads = A thread for each game: **{ $state }**
setting-confirm = Confirm pawn moves: **{ $state }**
setting-boards =
    Boards kept: **{ $boards ->
        [all] all
       *[one] each game's latest
    }**
setting-channel = New games go to { $channel }.
managers-only = Only someone with Manage Server can use this, in their server. `/settings` has your own.

## Which game?

no-game = You have no game here. `/challenge` starts one.
no-game-of = { $player } has no game here.
no-such-game = There is no game { $game } here. Check the number, or leave `game` out.
which-game = Which game?
which-game-number = For one without a button, add its number as `game`.
games-prompt = Show a game
anyone = anyone
game-line = **{ $game }** against { $opponents } in { $channel }: { $state }
game-label =
    { $game } · { $count ->
        [0] { $state }
       *[other] { $names } · { $state }
    }
game-due = { $state }, due { $due }
game-away = { $state }, 🌴 until { $until }
game-offer = { $state }, { $kind } offered
game-contest = { $line } ({ $contest })
game-state =
    { $state ->
        [move] your move
        [answer] your answer
        [invited] awaiting an answer
        [over] finished
        [to-move] to move
        [waiting] waiting
       *[wait] their move
    }

## The lobby

command-lobby = Challenges to accept, games to watch
lobby-challenges = **Open challenges**
lobby-games = **Games to watch**
lobby-empty = No open challenge waits in this channel. `/challenge` with no `opponent` opens one.
lobby-line = **{ $game }** { $players } in { $channel }: { $terms }
lobby-challenge = { $line }. { $detail }
lobby-free = Seats free: { $free } of 4.
lobby-label =
    { $count ->
        [0] { $game }
       *[other] { $game } · { $names }
    }
lobby-button-accept = Accept { $game }
lobby-prompt = Watch a game
lobby-elsewhere = New games go to { $channel }. Use `/lobby` there to see them.
lobby-private-thread = The lobby lists nothing from a private thread. Use `/lobby` in a channel.
lobby-not-here = Game { $game } is in another channel. `/lobby` lists what is here now.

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
unknown-button = I do not know that button. `/board` shows fresh ones.
internal-error = Something went wrong on my side. Check `/board`, then try again.
game-damaged = Game { $game } is damaged in my database, and is set aside until my operator repairs it. Other games go on.
cannot-save = My database is busy or full, so nothing was changed. Try again in a moment.
database-lost = My database file was deleted or replaced, so that was not saved. I am shutting down; check `/board` when I am back.
share-used = I am still working on { $most } of your requests. Ask again when one of them is answered.
busy = I am too busy for that right now. Try again in a minute.

## Help

help-welcome = Hello! **Daliz** is a race across a board, with walls to slow each other down. `/challenge` invites a friend, and `/help` teaches the rules in a minute.
help-goal = **Daliz** is a race. On your turn, step one square or place a wall.
    { "" }**1. Goal.** Cross the far border before your opponent crosses yours.
help-wall = **2. Wall.** It is two squares long and named after the square below its left end, here b2. It may lengthen a route, never close it. You have only so many.
help-jump = **3. Jump.** Face to face, you may jump over the other pawn.
help-sidestep = **4. Sidestep.** If a wall is behind that pawn, you may step beside it instead.
help-rule-sets = **5. Other rules.** In `daliz-cross` and `classic` games, walls can also stand vertically. In `classic`, reaching the far row wins. Choose them with `/challenge`.
help-opponents = **6. Find a game.** `/lobby` lists the open challenges here. `/challenge` invites a friend, or with `anywhere` finds someone in any server. `/puzzle` needs no opponent.
help-commands = **Commands**
help-command = `/{ $name }` { $about }
help-family = { $first } (also { $others })
help-game-waits = Game { $game } against me still waits for your first move. `/games` shows it.
help-button-previous = Previous
help-button-next = Next
help-button-commands = Commands
help-button-computer = Play the computer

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

## Tournaments

tournament-title =
    🏟️ **{ $name }**: { $format ->
        [round-robin] round robin
        [swiss] Swiss
       *[knockout] knockout
    }
tournament-label =
    { $number } · { $name } ({ $status ->
        [open] open
        [running] running
        [finished] finished
       *[cancelled] cancelled
    })
tournament-prize = The champion gets { $role }.
tournament-starts = It starts { $when }.
tournament-awaits-start = It begins when an organiser presses Start.
tournament-open = { $count } of at most { $most } places taken.
tournament-entrants = Players: { $players }
tournament-running =
    Round { $round } of { $rounds }: { $games } { $games ->
        [one] game
       *[other] games
    } to finish.
tournament-final = Final standings:
tournament-was-cancelled = It was cancelled.
tournament-rank = **{ $rank }.** { $player }
tournament-keyed = { $player } { $key }
alt-cross-table = The cross table: each player's result against every other.
alt-rounds = Each player's opponent and result in each round.
alt-bracket = The bracket: who met whom, and who went on.
tournament-line = **{ $rank }.** { $player }: **{ $points }**
tournament-line-withdrawn = { $line } (withdrawn)
tournament-line-tied =
    { $line } ({ $by ->
        [sonneborn-berger] Sonneborn–Berger
        [buchholz] Buchholz
        [head-to-head] their own game
       *[wins] wins
    })
tournament-round = 🏟️ Round { $round } of **{ $name }** has begun.
tournament-replay = 🏟️ Your game in **{ $name }** had no winner, so it is replayed with seats swapped.
tournament-playing = { $players }: your games are in `/games`.
tournament-bye = { $players }: you have a bye, which counts as a win.
tournament-champion =
    🏆 { $players } { $count ->
        [one] wins
       *[other] share first place in
    } **{ $name }**!
tournament-no-champion = **{ $name }** has ended with no champion, since every player withdrew.
tournament-cancelled = **{ $name }** is cancelled.
tournament-called-off = **{ $name }** is cancelled. It had fewer than { $fewest } players.
tournament-role-given = { $role } has passed to the champion.
tournament-role-kept =
    ⚠️ I could not give { $role }: { $why ->
        [deleted] it has been deleted
        [powerful] it now carries permissions
        [champion-left] the champion has left the server
       *[not-allowed] I need Manage Roles, and a role of my own above it
    }.
tournament-withdrawn = You have left **{ $name }**.
tournament-removed = { $by } has removed { $player } from **{ $name }**.
tournament-ask-remove = Take { $player } out of **{ $name }**? Unfinished games are forfeited, and after the start there is no way back in.
tournament-ask-cancel = Cancel **{ $name }**? Its unfinished games end with no result.
tournament-begun = **{ $name }** has already begun. `/tournament show` has its standings.
tournament-over = **{ $name }** is over.
tournament-full = **{ $name }** is full: it takes { $most } players.
tournament-already-in = You have already joined **{ $name }**.
tournament-not-in = { $player } is not playing in **{ $name }**.
tournament-too-few = **{ $name }** needs at least { $fewest } players to start.
tournament-unknown = This server has no tournament { $typed }. `/tournament show` lists those it has.
tournament-damaged = Tournament { $typed } is damaged in my database, and waits for my operator to repair it. Its games go on.
tournament-none = No tournament is under way here. An organiser sets one up with `/tournament create`.
tournament-which = Which one do you mean? Name it in `tournament`: { $names }.
tournament-organisers-only = This needs the Manage Server or the Manage Events permission.
tournament-too-many = This server already has { $most } tournaments under way. One must end or be cancelled first.
tournament-bad-name = A tournament's name has 1 to { $most } characters.
tournament-bad-start = { $typed } will not do for `starts`. Give a wait of 1 minute to 90 days, such as `3d`.
tournament-rounds-swiss = Only a Swiss takes `rounds`. In the other formats they follow from the number of players.
tournament-needs-clock = A tournament needs a clock, or one absent player could hold it up for ever. Try `3d+1d`.
tournament-role-not-plain = The champion's role must carry no permissions, and cannot be the role of everyone, a bot or a subscription. Make a new role and clear its permissions.
tournament-role-not-yours = You can name only a role that you could give yourself. For { $role } you need Manage Roles, and a role above it.
tournament-role-unchecked = Discord did not tell me in time whether you may give that role. Please try again.
tournament-button-join = Join
tournament-button-start = Start
tournament-button-standings = Standings
tournament-button-withdraw = Withdraw
tournament-button-cancel = Cancel tournament
tournament-menu-remove = Remove a player
tournament-menu-others = Other tournaments

## Strangers, and the chats of people

option-anywhere = Find an opponent in any server that has this bot. The game is played in my DM
button-withdraw = Withdraw
button-block = Block
button-unblock = Unblock
stranger = a stranger
place-dm = my DM
place-chat = your chat
seek = 🌍 I am looking for an opponent in every server: { $terms }. Your board will come by DM.
seek-ends = I stop looking { $when }.
seek-greeting = Your games against people from other servers are played here.
seek-paired = 🌍 I have found you an opponent. Game { $game } is in my DM.
seek-needs-dms = That game would be played in my DM, and I cannot write to you. Allow direct messages in the Privacy Settings of a server that has me, then try again.
seek-dms-unchecked = Discord did not tell me whether my DM reached you, so I am not looking yet. Try again in a moment.
seek-option = `anywhere` finds one stranger, seated by lot, and each of you plays in your own DM and language. Leave out `{ $option }`.
stranger-unavailable = That opponent is not available now. `/challenge anywhere:true` finds another.
blocked = I will never pair you with this player again. They are not told.
block-is-for-strangers = Block is for an opponent whom `anywhere` has found. `/settings challenges:false` stops other challenges.
blocked-game-goes-on = This game goes on until it ends or you resign.
unblocked = You have taken your block back.
leaderboard-of-pool = 🌍 **Leaderboard of games across servers** ({ $rules })
no-pool-ratings = Outside a server I show the games across servers, and there is none to show yet. `/challenge anywhere:true` starts one.
pool-profile-is-own = Outside a server you can see only your own profile. Leave out `player`.
chat-clock-needs-dms = I cannot post here by myself, so this game has no clock unless my DMs reach every player.
chat-no-clock = No clock: my DMs do not reach { $players }.
chat-dm-tried = If your time runs short in game { $game }, I will warn you here.
chat-not-shown = ⚠️ I cannot post in this game's chat, so the others may not see this. `/board` or any of its buttons there shows it.
chat-rematch-there = I cannot post an invitation in that chat by myself. Use `/challenge` there.
chat-no-computer = I cannot post my moves here. Play me in my DM, or in a server that has me.
chat-is-unrated = A game here is never rated. Leave out `rated`, or use `anywhere`.
## User installs

forced-private = Only you can see this message, because this server does not let you use external apps here. What you did stands, and the other player sees it with their next press.
