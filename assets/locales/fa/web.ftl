## The web board, in Discord

button-open-board = صفحهٔ وب
button-sign-out = خروج از همهٔ مرورگرها
web-link = این پیوند شما را وارد صفحهٔ وب می‌کند، پس آن را به کسی ندهید. فقط یک بار و تا { $minutes } دقیقه کار می‌کند.
web-watch = بازی { $game } را می‌توانید در صفحهٔ وب تماشا کنید.
web-players-only = فقط بازیکنان این بازی می‌توانند آن را در صفحهٔ وب باز کنند.
web-off = این ربات دیگر صفحهٔ وب ندارد. بازی همین‌جا ادامه دارد.
web-signed-out = در همهٔ مرورگرها از صفحهٔ وب خارج شدید.

## The page

web-game = بازی
web-moves = حرکت‌ها
web-puzzle = معما
web-new-game = بازی تازه
web-two-players = دونفره
web-step = حرکت به { $way }: { $to }
web-nameless = یک بازیکن
web-discord = دیسکورد
web-offline = اتصال قطع است. دوباره تلاش می‌کنم…
web-sign-in = برای بازی در اینجا، در دیسکورد زیر صفحهٔ بازی‌تان **بیشتر** و بعد **صفحهٔ وب** را بزنید.
web-sign-in-local = برای بازی در اینجا، در ترمینالی که دالیز در آن اجرا می‌شود Enter بزنید و پیوند را باز کنید.
web-link-spent = این پیوند استفاده شده یا منقضی شده است. { $how }
web-no-game = در این نشانی بازی‌ای از شما نیست.
web-no-game-signed-out = این بازی خصوصی است یا وجود ندارد. { $how }
web-answer-in-discord = به این دعوت در دیسکورد پاسخ دهید.
web-local-link = این پیوند را در مرورگر همین دستگاه باز کنید. Enter پیوند تازه می‌دهد و Ctrl+C برنامه را می‌بندد.
web-resume = ادامهٔ بازی { $game }
