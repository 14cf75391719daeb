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
setting-dm-closed = (Your DMs were closed. Open them, then turn this on again.)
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
setting-timezone = Time zone: **{ $zone }**, where it is { $time }
hours-range = { $from }-{ $until }
setting-quiet = Quiet hours: **{ $hours }**
setting-quiet-waits = Deadlines follow one change a week, and these hours from { $from }.
setting-digest = Daily digest: **{ $time }**
setting-digest-refused = (I could not send you a DM, so each turn notifies you until I can.)
option-my-timezone = My time zone: type a city
option-server-timezone = The time zone of schedules and typed dates: type a city
option-quiet = Hours without notifications, such as 23-8, or off
option-digest = When to get one DM a day with my waiting games, such as 08:30, or off
suggest-zone = { $zone } · { $time }
language-name =
    { $code ->
        [fa] فارسی
       *[en] English
    }
button-challenges = Challenges
button-ask-first = Confirm moves
button-dm = DMs
button-timezone = Time zone
button-quiet = Quiet hours
button-digest = Daily digest
button-threads = Threads
button-all-boards = Keep all boards
button-this-channel = Play in this channel
button-turn-off = Turn off
prompt-rules = Rules for new games
prompt-clock = Clock for new games
prompt-range = { $first } to { $last }
prompt-from = From
prompt-until = Until
prompt-hour = Hour
choice-rules = Rules: { $rules }
choice-local-time = { $time } ({ $offset })
hours-need-zone = To set those hours, I need your time zone.
pick-local-time = What time is it now?
pick-city = Choose a city in that country. Its summer time applies too.
pick-quiet = In quiet hours nothing notifies you. On a clock of a day or more, a deadline in them moves to an hour after their end, and the board shows it.
pick-quiet-end = Quiet from { $from } until when?
pick-digest = One DM a day lists the games that wait for you. A turn that can wait for it no longer notifies you, but a reminder does.
unreadable-hour = I cannot read { $typed } as a time of day. Write it like `08:30`, or `off`.
unreadable-quiet = I cannot read { $typed } as quiet hours. Write them like `23-8` or `23:30-07:00`, or `off`.
quiet-too-long = Quiet hours can last up to { $most } hours, and { $hours } is longer. Use the 24-hour clock, as in `23-8`.
unknown-zone = I know no time zone { $typed }. Type a large city in your country and choose from the list, or leave the option out and press **Time zone**.
digest-in-quiet-hours = A digest at { $time } could not notify you, since your quiet hours are { $hours }. Nothing was changed. Move one of the two.
words-off = off none no never
words-until = to until till
words-am = am
words-pm = pm
words-night = tonight
words-tehran = iran
words-kabul = afghanistan
words-dushanbe = tajikistan
words-utc = gmt

## The digest, and giving time

digest =
    { $count ->
        [one] One game waits for you.
       *[other] { $count } games wait for you.
    }
digest-more = And { $count } more.
button-give-time = Give time
time-given = ⏳ { $player } was given { $span }.
no-clock-to-give = No opponent has a clock to add to just now.
gifts-used-up = Time can be given { $most } times in a tournament game, and it has been.
clock-full = A clock holds at most { $days } days.
