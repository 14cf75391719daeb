## Tournaments

tournament-title =
    🏟️ **{ $name }**: { $format ->
        [round-robin] round robin
        [swiss] Swiss
        [league] league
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
tournament-starts = It starts { $date } ({ $when }).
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
tournament-playing = { $players }: **My game** has your opponent, board and deadline.
tournament-bye = { $players }: you have a bye, which counts as a win.
tournament-champion =
    🏆 { $players } { $count ->
        [one] wins
       *[other] share first place in
    } **{ $name }**!
tournament-no-champion =
    🏟️ **{ $name }** has ended with no champion, since { $why ->
        [void-final] its final has no result. `/admin result` can give it one
        [idle] nobody who could have won it made a move
       *[withdrawn] every player withdrew
    }.
tournament-idle = { $players } made no move, and so cannot be champion.
tournament-cut-short =
    It ended after round { $round } of { $rounds }: { $withdrawn ->
        [0] the players
        [one] after 1 withdrawal, those who are left
       *[other] after { $withdrawn } withdrawals, those who are left
    } cannot be paired again without a repeat.
tournament-fewer-rounds = It has { $rounds } rounds instead of { $wanted }, because by then everyone has met everyone.
tournament-corrected = 🛡️ An admin has changed a result of **{ $name }**.
tournament-deposed = The title is taken from { $players }.
tournament-put-out =
    { $player }, you are out of **{ $name }**: { $why ->
        [no-show] your time ran out before you had moved in any of its games
        [lower-seed] your match ended level, so the higher seed wins it
        [removed] an organiser has removed you
       *[banned] you were banned from playing in the server
    }.
tournament-role-taken = { $role } no longer goes with this tournament.
tournament-cancelled = **{ $name }** is cancelled.
tournament-called-off = **{ $name }** is cancelled. It had fewer than { $fewest } players.
tournament-role-given = { $role } has passed to the champion.
tournament-role-kept =
    ⚠️ I could not hand over { $role }: { $why ->
        [deleted] it has been deleted
        [powerful] it now carries permissions
        [champion-left] the champion has left the server
       *[not-allowed] I need Manage Roles, and a role of my own above it
    }.
tournament-withdrawn = You have left **{ $name }**.
tournament-removed = { $by } has removed { $player } from **{ $name }**.
tournament-ask-remove = Take { $player } out of **{ $name }** (number { $number })? Unfinished games are forfeited.
tournament-ask-withdraw = Leave **{ $name }** (number { $number })? You lose your unfinished games, and each counts for your rating once both players have made { $moves } moves.
tournament-ask-cancel = Cancel **{ $name }** (number { $number })? Its unfinished games end with no result.
tournament-held-in = **{ $name }** is set up in { $channel }.
tournament-begun = **{ $name }** has already begun. `/tournament show` has its standings.
tournament-over = **{ $name }** is over.
tournament-full = **{ $name }** is full: it takes { $most } players.
tournament-already-in = You have already joined **{ $name }**.
tournament-not-in = { $player } is not playing in **{ $name }**.
tournament-too-few = **{ $name }** needs at least { $fewest } players to start.
tournament-unknown = This server has no tournament { $typed }. `/tournament show` lists those it has.
tournament-damaged = Tournament { $typed } is damaged in my database, and waits for my operator to repair it. Its games go on.
tournament-none = No tournament is under way here. An organiser sets one up with `/tournament create`.
tournament-which = Which tournament do you mean?
tournament-organisers-only = This needs the Manage Server or the Manage Events permission.
tournament-too-many = This server already has { $most } tournaments under way. One must end or be cancelled first.
tournament-bad-name = A tournament's name has 1 to { $most } characters.
tournament-bad-start = { $typed } will not do for `starts`, which must be from 1 minute to 90 days ahead.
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
tournament-button-my-game = My game
tournament-button-games = Games
tournament-button-ties = Tie-breaks
tournament-has-begun = 🏟️ **{ $name }** has begun.
tournament-games-left =
    { $games } { $games ->
        [one] game
       *[other] games
    } to finish.
tournament-awaits = 🌴 Waiting for { $player }, whose clock runs again { $until }.
tournament-awaits-more = 🌴 Others on vacation: { $count }.
vacation-in-tournament = ⚠️ **{ $name }** waits at most { $days } days in all. Your clocks there run from { $from }.
tournament-late-entries = You can still join, from round { $round }.
tournament-joined-late = You are in **{ $name }** from round { $round }, with no points for the rounds that you missed. I will tell you when it is paired.
tournament-way-back = You can join again until half the rounds are paired.
tournament-final-exit = There is no way back in.
tournament-no-way-back = An organiser has removed you from **{ $name }**, so you cannot join it again.
tournament-ties =
    { $count ->
        [0] No tie-break decides a rank on this page of **{ $name }**.
       *[other] What decides between equal points in **{ $name }**:
    }
tournament-tie-break-meaning =
    { $by ->
        [buchholz] Buchholz adds up the points of your opponents.
       *[sonneborn-berger] Sonneborn–Berger adds up the points of those you beat, and half the points of those you drew with.
    }
tournament-own-games = Your games in **{ $name }**:
tournament-you-are-not-in = You are not playing in **{ $name }**.
tournament-no-game-yet = You have no game in **{ $name }** just now. If you have one in the next round, I will tell you.
tournament-games-done = You have no game left in **{ $name }**.
tournament-games =
    { $count ->
        [0] These players have no games in **{ $name }** yet.
       *[other] Games in **{ $name }**:
    }
tournament-game = **{ $game }** { $first } – { $second }: { $state }
tournament-game-label = { $game } · { $first } – { $second }
tournament-game-waits = { $player } to move
tournament-game-void = no result

## Setting one up

tournament-offer = No tournament is under way. Each button opens one that starts in 7 days, and the league then starts again every 30 days. `/tournament create` has more choices.
tournament-usual-name =
    { $format ->
        [league] League
        [round-robin] Round robin
        [swiss] Swiss
       *[knockout] Knockout
    }
tournament-bad-every = { $typed } will not do for `every`. Give a span of 1 hour to 365 days, such as `30d`.
tournament-which-date = Which day did you mean? Until you choose, it starts on the later one.
tournament-date-passed = That moment has passed. **Start** begins the tournament now.
day-of-month =
    { $day } { $month ->
        [1] January
        [2] February
        [3] March
        [4] April
        [5] May
        [6] June
        [7] July
        [8] August
        [9] September
        [10] October
        [11] November
       *[12] December
    }

## Series and leagues

tournament-season = { $name }, season { $season }
tournament-every = It is held every { $every }.
tournament-postponed = It was put off, because it needs { $fewest } players.
tournament-after-earlier = If the present season lasts longer, it starts when that ends.
tournament-earlier-runs = **{ $name }** cannot start before the present season has ended.
tournament-button-join-next = Join next season
tournament-button-leave-next = Leave next season
series-ends = No season follows.
series-died-out = 🏟️ **{ $name }** has ended, because { $times } times in a row it could not start with { $fewest } players. `/tournament create` sets up a new one.
series-ask-cancel = Cancel only **{ $name }**, or all the seasons after it too? Unfinished games end with no result.
series-ask-running = **After this one** lets it finish first.
series-button-this = This one
series-button-all = The series
series-button-later = After this one
league-explained = A season starts every { $every }. You play everyone in your division of up to 7, and the best move up. You stay entered until you leave.
league-division = Division { $number }
league-heading = **{ $division }**
league-line = **{ $division }**: { $players }
league-entry = { $player } { $points }
league-menu = Show a division
league-moves =
    { $line } { $way ->
        [up] ⬆️
       *[down] ⬇️
    }
league-joined-next = You are entered for **{ $name }**, and stay entered until you leave.
league-left-next = You are not entered for **{ $name }** or later seasons. Any games of this season go on.
league-entry-ends = The entry for later seasons ends too, until **Join next season** is pressed.
league-lapsed = { $player }, your time ran out in **{ $name }**, so you are not entered for the next season. Your other games go on.
in-league = 🏟️ { $name }, season { $season }
