## The web board, in Discord

button-open-board = Open board
button-sign-out = Sign out everywhere
web-link = This link signs you in to the web board, so keep it to yourself. It works once, for { $minutes } minutes.
web-watch = You can watch game { $game } on the web board.
web-players-only = Only its players can open this game on the web board.
web-off = This bot no longer serves the web board. The game goes on here.
web-signed-out = You are signed out of the web board in every browser.

## The page

web-game = Game
web-moves = Moves
web-puzzle = Puzzle
web-new-game = New game
web-two-players = Two players
web-step = Move { $way }: { $to }
web-nameless = a player
web-discord = Discord
web-offline = No connection. Trying again…
web-sign-in = To play here, press **More** under your board in Discord, and then **Open board**.
web-sign-in-local = To play here, press Enter in the terminal that runs daliz, and open the link that it prints.
web-link-spent = That link has been used, or is too old. { $how }
web-no-game = There is no game of yours at this address.
web-no-game-signed-out = This game is private, or does not exist. { $how }
web-answer-in-discord = Answer this invitation in Discord.
web-local-link = Open this link in a browser on this machine. Enter prints another, and Ctrl+C stops.
web-resume = Resume game { $game }
