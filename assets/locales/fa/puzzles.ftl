## Puzzles

button-another = معمای بعدی
button-try-again = تلاش دوباره
puzzle-daily = **معمای امروز**
puzzle-numbered = **معمای { $number }**
puzzle-kind = ({ $rules }، سختی { $grade } از { $most })
puzzle-task = مهرهٔ شما { $pawn } است و به سمت { $arrow } می‌رود. فقط یک حرکت برنده است.
puzzle-goes-on = ✅ **{ $found }** درست است. حریف با **{ $defence }** جواب می‌دهد. باز هم فقط یک حرکت برنده است.
puzzle-practice = این معما را قبلاً امتحان کرده‌اید و این بار فقط تمرین است.
puzzle-all-seen = هر { $count } معمای { $rules } را امتحان کرده‌اید. اول آن‌هایی تکرار می‌شوند که حل نکرده‌اید.
puzzle-won = 🏆 آفرین! با **{ $best }** حریف هر کاری بکند برنده‌اید. شما { $ours } قدم تا پیروزی دارید و حریف { $theirs } قدم.
puzzle-answer = حرکت برنده **{ $best }** است.
puzzle-line = همهٔ حرکت‌ها با جواب‌های حریف: { $line }
puzzle-refuted = ❌ با **{ $tried }** برد از دست می‌رود. حریف با **{ $answer }** جواب می‌دهد.
puzzle-lost-at-once = با همین حرکت بازی را می‌برد.
puzzle-route-longer = راه شما از { $before } قدم به { $after } قدم می‌رسد.
puzzle-race = شما { $ours } قدم تا پیروزی دارید و حریف { $theirs } قدم.
puzzle-behind = عقب هستید و دیواره‌ای هم ندارید.
puzzle-behind-despite-walls = عقب هستید و { $walls } دیوارهٔ باقی‌مانده‌تان برای بردن کافی نیست.
puzzle-walls-to-come = عقب نیستید، اما حریف هنوز { $walls } دیواره دارد و می‌تواند جلویتان را بگیرد.
puzzle-pawns-meet = عقب نیستید، اما مهره‌ها به هم می‌رسند و حریف با پرش یا بستن راه جلویتان را می‌گیرد.
puzzle-progress = امتیاز معما: **{ $rating }**، روزهای پیاپی: { $days }
puzzle-rated =
    امتیاز معما: **{ $rating }** ({ $points } امتیاز { $way ->
        [down] کمتر
       *[up] بیشتر
    })، روزهای پیاپی: { $days }

## Giving up, and puzzles that rest on a search

puzzle-give-up = پاسخ را نشان بدهم؟ معما حل‌نشده حساب می‌شود و { $points } امتیاز از امتیاز معمایتان کم می‌شود.
puzzle-tempting-fails = **{ $tried }** وسوسه‌انگیز است، اما با جواب **{ $answer }** برد از دست می‌رود.
puzzle-tempting-is-met = **{ $tried }** وسوسه‌انگیز است، اما حریف با **{ $answer }** جواب می‌دهد.
puzzle-task-best = مهرهٔ شما { $pawn } است و به سمت { $arrow } می‌رود. یک حرکت از بقیه خیلی بهتر است.
puzzle-found = 🏆 آفرین! **{ $best }** همان حرکت است.
puzzle-best = بهترین حرکت **{ $best }** است.
puzzle-estimate = شانس بردتان را بعد از آن { $chance }٪ تخمین می‌زنم و بعد از بهترین حرکت بعدی، یعنی **{ $other }**، { $worse }٪.
puzzle-sequel = ادامهٔ احتمالی بازی: { $line }
puzzle-far-worse = ❌ حرکتی خیلی بهتر از **{ $tried }** هست. حریف با **{ $answer }** جواب می‌دهد.

## Themes

theme-jump = 💡 **پرش:** با **{ $key }** در یک حرکت از مهرهٔ حریف رد می‌شوید.
theme-denies-jump = 💡 **پرش:** اگر جلو بروید، حریف از رویتان می‌پرد و یک قدم جلو می‌افتد. **{ $key }** این فرصت را به او نمی‌دهد.
theme-invites-jump = 💡 **پرش:** اگر حریف بعد از **{ $key }** جلو بیاید، می‌توانید از رویش بپرید و یک قدم جلو بیفتید.
theme-open-route =
    💡 **باز نگه داشتن راه:** اگر جلو بروید، یک دیواره می‌تواند راهتان را { $otherwise } قدم طولانی‌تر کند. بعد از **{ $key }** { $steps ->
        [0] دیوارهٔ بعدی حریف چیزی به راهتان اضافه نمی‌کند
       *[other] حداکثر { $steps } قدم اضافه می‌شود
    }.
theme-long-way = 💡 **فرستادن حریف به راه دور:** با **{ $key }** راه حریف از { $before } قدم به { $after } قدم می‌رسد.
theme-trap = 💡 **تله گذاشتن:** بعد از **{ $key }** دیوارهٔ بعدی‌تان می‌تواند راه حریف را { $steps } قدم طولانی‌تر کند.
theme-last-wall = 💡 **آخرین دیواره:** فقط یکی برایتان مانده و **{ $key }** درست جا و وقت آن است.
theme-keeps-last-wall = 💡 **آخرین دیواره:** همین حالا می‌تواند حریف را عقب بیندازد، اما با **{ $key }** نگهش می‌دارید.
theme-fork = 💡 **انتخاب راه:** قدم دیگری هم به اندازهٔ **{ $key }** سریع است؛ ببینید در هر راه چه ممکن است پیش بیاید.
theme-patience = 💡 **حرکت آرام:** جلو رفتن فعلاً بیشتر از **{ $key }** سود دارد، اما سریع‌ترین حرکت همیشه بهترین نیست.

## A server's daily puzzle

button-solve = حل کردن
button-daily-puzzle = معمای روزانه
daily-title = 🧩 **معمای روزانه**
daily-over = 🧩 معمای { $number }:
daily-solved-by = ✅ حل‌کننده‌ها: { $players }
daily-solved-by-many = ✅ حل‌کننده‌ها: { $players } و { $more } نفر دیگر
daily-nobody-named = بدون حل‌کننده
daily-streak = 🔥 روزهای پیاپی سرور: { $days }
option-puzzle = ساعت ارسال معمای روزانه در این کانال، مثل 09:00، یا off
pick-puzzle = هر روز در ساعتی که انتخاب کنید یک معما در این کانال گذاشته می‌شود. برای کسی اعلان نمی‌رود.
setting-puzzle = معمای روزانه: **{ $time }** در { $channel }. معمای بعدی: { $next }
setting-puzzle-off = معمای روزانه: **خاموش**
setting-puzzle-idle = معمای روزانه: **متوقف**، چون { $days } روز کسی سراغش نرفت. برای شروع دوباره یک ساعت انتخاب کنید.
setting-puzzle-closed = معمای روزانه: **متوقف**، چون { $channel } حذف شده است یا نمی‌توانم آنجا پیام بگذارم. برای شروع در این کانال یک ساعت انتخاب کنید.
