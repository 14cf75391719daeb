## Which game?

no-game = You have no game here. `/challenge` starts one.
no-game-of = { $player } has no game here.
no-such-game = There is no game { $game } here. Check the number, or leave `game` out.
which-game = Which game?
which-game-number = For one without a button, add its number as `game`.
games-prompt = Show a game
option-games-show = Your open games (the default), or your finished ones
option-games-opponent = Only your games against this player
button-open-games = Open games
button-finished-games = Finished games
button-tournament = Show tournament
button-skip = Skip
games-none-open-against = You have no open game against { $opponent } here.
games-finished =
    { $count ->
        [0] You have finished no game here.
       *[other] **Finished games:** { $count }
    }
games-finished-against =
    { $count ->
        [0] You have finished no game against { $opponent } here.
       *[other] **Finished games** against { $opponent }: { $count }
    }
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
