## Results

won-goal = 🏆 { $winner } wins game { $game } against { $loser }!
won-resign = { $loser } resigned. 🏆 { $winner } wins game { $game }!
won-timeout = { $loser } ran out of time. 🏆 { $winner } wins game { $game }!
won-forfeit = { $loser } forfeits. 🏆 { $winner } wins game { $game }.
won-adjudicated = 🏆 { $winner } is awarded game { $game } against { $loser }.
adjudicated = Game { $game } ({ $players }) was ended with no winner.
aborted = Game { $game } was aborted, with no winner: { $players }.
abandoned = Nobody moved in time.
drawn-adjudicated = Game { $game } ({ $players }) is ruled a draw.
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
button-trophies = All { $count } titles
trophies = **Titles of { $player }:** { $count }
trophy = 🏆 { $name } · { $date }
trophy-season = 🏆 Rating season { $season } ({ $rules }) · { $date }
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

## The next game against the computer

step-harder = Harder
step-easier = Easier
button-step-level = { $way }: level { $level }
button-step-its-walls =
    { $way }: level { $level } with { $walls ->
        [one] 1 wall
       *[other] { $walls } walls
    }
button-step-your-walls =
    { $way }: level { $level }, you have { $walls ->
        [one] 1 wall
       *[other] { $walls } walls
    }
