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
button-board = Show board
join-where-i-can-post = I cannot post in this channel, so I could not tell you of your games. Try again in a channel where I can.
seek-bot-flagged = Discord does not let me open DMs at present, so I cannot look for an opponent. Your settings are not the cause. My operator can see this in my log.
