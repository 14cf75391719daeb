## Moderation

command-admin-end = End a stuck game
command-admin-annul = Make a result count for nothing
command-admin-result = Correct the result of a finished game
command-admin-ban = Stop someone from playing here
command-admin-unban = Let someone play here again
command-admin-season = End the season and start the ratings afresh
command-admin-export = This server's games as a file
option-admin-game = The game's number
option-admin-player = The person
option-winner = Who is awarded the game (nobody if not given)
option-result-winner = Who won (a draw if not given)
option-season = A past season's number (the present one if not given)
button-season = Season { $season }
admin-game-label = { $game } · { $names }
end-question = End this game with no winner? It cannot be resumed.
award-question = End this game and award it to { $winner }? It will not be rated, and cannot be resumed.
only-running-games-end = Only a game that is being played can be ended.
winner-not-playing = { $player } is not playing in game { $game }. Name one of its players, or leave `winner` out.
admin-ended = 🛡️ { $admin } ended game { $game }.
annul-question = Annul this game? It will count for nothing, and can never be rated again.
correct-to-win-question = Change the result to a win for { $winner }? The new result is not rated.
correct-to-draw-question = Change the result to a draw? The new result is not rated.
refund-question =
    { $refund ->
        [given] Its rating change will be given back.
        [season_over] Its season is over, so the ratings stay as they are.
       *[no_change_stored] It has no rating change to give back.
    }
question-outdated = Something has changed since I asked, so nothing was done yet. This is how it stands now:
no-result-to-correct = Game { $game } has no result to correct. `/admin end` ends a game that is being played.
winner-did-not-play = { $player } did not play game { $game } to its end. Name a player who did, or leave `winner` out for a draw.
result-stands = Game { $game } has that result already.
admin-corrected-to-win = 🛡️ { $admin } changed the result of game { $game } to a win for { $winner }, which is not rated.
admin-corrected-to-draw = 🛡️ { $admin } changed the result of game { $game } to a draw, which is not rated.
change-rating = Rating of { $player }: from { $from } to { $to }.
change-rating-gone = Rating of { $player }: from { $from } to none, as this was their only rated game.
change-place = Ladder: { $player } from place { $from } to { $to }.
change-place-back = Ladder: { $player } back on it, in place { $to }.
change-standings = The standings of **{ $name }** follow.
change-replay = The match has no winner then, so it is replayed with seats swapped.
change-title = Champion: { $to }, instead of { $from }.
change-role = Holder of { $role }: { $holders }.
change-nobody = nobody
change-caveat =
    ⚠️ { $caveat ->
        [later_ratings] Ratings have changed since. Only this game's points are given back, and later games are not rated again.
        [deviation_estimated] The deviation (±) is an estimate, because older games did not record all that it depends on.
        [ladder_moved] The ladder has moved since, and its other results stand, so these are the nearest fair places.
        [climb_unknown] This game is too old for me to know the challenger's earlier place, so they go no lower than just below the defender.
        [off_ladder] A player has left the ladder since, and does not get their old place back.
        [forfeits_stay] Any other ladder game that was forfeited with this timeout stays forfeited.
        [pairings_stay] Games that were paired after this result stay as they are, and so do their results.
        [stays_withdrawn] A player of this game is out of the tournament, and stays out.
       *[role_won_since] The role stays with the champion of a later tournament.
    }
already-annulled = Game { $game } is annulled already.
no-result-to-annul = Game { $game } has no result to annul. `/admin end` ends a game that is being played.
admin-annulled = 🛡️ { $admin } annulled game { $game }.
refund =
    { $refund ->
        [given] Its rating change was given back.
        [season_over] Its season is over, so the ratings stay as they are.
       *[no_change_stored] It has no rating change to give back.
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
