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
invitation-aim =
    Daliz is a race: { $goal ->
        [row] be first to reach the far row
       *[border] be first over the far border
    }, and slow others with walls.
invitation-rated = This game is rated.
invitation-unrated = This game is unrated.
invitation-clock = Whoever takes over { $span } for a move loses.
invitation-bank = Whoever uses up their time loses.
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
not-in-thread = { $player } is not in this private thread, and would not see the invitation. Mention them here to add them, or challenge them in a channel.
thread-closed-to-bot = I am not in this private thread, so I could not notify anyone here. Mention me here to add me, or use `/challenge` in a channel.
thread-unchecked = Discord did not tell me in time whether { $player } is in this private thread. Please try again.
