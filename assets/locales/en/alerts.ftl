## To the application's owner

alert = ⚠️ **Your Daliz bot needs you.** On its server, `daliz status` and the log say more.
alert-backups = Backups are failing, and are tried again every hour. `daliz check` tests their folder. The error: { $why }
alert-damaged-database = The database is damaged, and no backups are being made. Games that can be read go on. Stop the bot and run `daliz restore FILE` with the newest backup.
alert-damaged-rows = A game, a tournament or a notice is damaged and has been set aside. Everything else goes on. The log names it.
alert-disk = The disk is nearly full: { $megabytes } MB are free in { $folder }. When it is full, no move can be saved. Free some space, or lower `BACKUP_KEEP`.
