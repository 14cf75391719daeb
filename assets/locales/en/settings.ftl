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
channel-not-usable = I cannot post in { $channel }, so nothing was changed. Give me View Channel, Send Messages and Attach Files there.
channel-trial = New games are played here.
