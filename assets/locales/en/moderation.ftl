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
