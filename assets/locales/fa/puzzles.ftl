## Puzzles

button-another = معمای بعدی
button-try-again = تلاش دوباره
puzzle-daily = **معمای امروز**
puzzle-numbered = **معمای { $number }**
puzzle-kind = ({ $rules }، سختی { $grade } از { $most })
puzzle-task = مهرهٔ شما { $pawn } است و به سمت { $arrow } می‌رود. فقط یک حرکت برنده است.
puzzle-goes-on = ✅ **{ $found }** درست است. حریف با **{ $defence }** جواب می‌دهد. باز هم فقط یک حرکت برنده است.
puzzle-practice = این معما را قبلاً امتحان کرده‌اید و این بار فقط تمرین است.
puzzle-all-seen = هر { $count } معما را امتحان کرده‌اید. اول آن‌هایی تکرار می‌شوند که حل نکرده‌اید.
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
