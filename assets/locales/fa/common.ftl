### The Persian messages are model-written, with the words of the publisher's rulebook.
### Direction marks are added by the code: write plain text here.
### Say a thing as a Persian game would, not as the English does. Buttons are nouns.
### Discord words a time in the language of the reader's app, so it ends its line, after a colon.
### A middle dot beside a number reads as the Persian zero, so keep the two apart.

## Buttons

button-accept = قبول
button-decline = رد
button-cancel = لغو
button-resign = تسلیم
button-close = بستن بازی
button-clear = پاک کردن
button-wall = دیواره
button-turn = چرخش
button-confirm = تأیید
button-back = بازگشت
button-rematch = بازی دوباره
button-leave = خروج
button-step = مرور حرکت‌ها
button-erase = حذف اطلاعات
button-review = بررسی
button-play = انجام حرکت
button-answer = نمایش پاسخ
button-more = بیشتر
button-walk-on = حرکت خودکار
button-step-and-walk = { $step } و ادامه تا پایان
button-stop-walking = توقف حرکت خودکار
button-note = یادداشت
button-how-to-play = آموزش
button-hint = راهنمایی
button-draw = تساوی
button-takeback = پس‌گرفتن
button-next-game = بازی بعدی
button-any-channel = همهٔ کانال‌ها
button-accept-offer =
    { $kind ->
        [takeback] قبول پس‌گرفتن
       *[draw] قبول تساوی
    }
button-decline-offer =
    { $kind ->
        [takeback] رد پس‌گرفتن
       *[draw] رد تساوی
    }
in-game = { $label } ({ $game })
symbol = { $symbol }
page = { $page }

## Parts of sentences

seated = { $pawn } { $player }
heading = { $player } { $arrow }
terms = { $rules }، صفحهٔ { $size }×{ $size }، { $time }
timed = هر حرکت { $span }
banked = هر نفر { $bank }، با { $increment } اضافه در هر حرکت
banks = ⏳ { $times }
bank-left = { $pawn } { $time }
in-tournament = 🏟️ { $name }، دور { $round }
on-ladder = 🪜 بازی نردبان
untimed = بدون محدودیت زمان
unrated = { $terms }، دوستانه
erased-player = (بازیکن حذف‌شده)
computer = رایانه (سطح { $level })
span =
    { $count } { $unit ->
        [day] روز
        [hour] ساعت
        [minute] دقیقه
       *[second] ثانیه
    }
way = { $direction } ({ $to })
direction =
    { $name ->
        [up] بالا
        [down] پایین
        [left] چپ
        [right] راست
        [up-left] بالا چپ
        [up-right] بالا راست
        [down-left] پایین چپ
       *[down-right] پایین راست
    }
colour =
    { $seat ->
        [0] آبی
        [1] نارنجی
        [2] سفید
       *[3] قرمز
    }

## Refusals

not-a-player = شما بازیکن بازی { $game } نیستید. با `/challenge` می‌توانید خودتان بازی تازه‌ای شروع کنید.
not-your-turn = نوبت شما نیست.
bad-option = { $typed } برای `{ $option }` معتبر نیست. یکی از گزینه‌های فهرست را انتخاب کنید.
missing-option = گزینهٔ `{ $option }` را هم پر کنید.
unreadable-move = { $typed } را متوجه نشدم. «بالا»، «پایین»، «چپ»، «راست» یا نام خانه‌ای مثل `e2` را بنویسید.
ambiguous-move = از { $typed } معلوم نیست کدام حرکت را می‌خواهید. فقط یک جهت یا یک خانه بنویسید.
wall-as-move = این نام یک دیواره است. برای گذاشتنش `/wall { $wall }` را بزنید.
unreadable-wall = { $typed } را متوجه نشدم. دیواره را با نام خانه مشخص کنید: `e3` بالای `e3` و `f3` قرار می‌گیرد و `e3v` سمت راست `e3` و `e4`.
ambiguous-wall = از { $typed } معلوم نیست کدام دیواره را می‌خواهید. فقط یک خانه و یک جهت بنویسید، مثل `e3h`.
illegal-over = بازی پیش از این حرکت تمام می‌شود.
illegal-no-square = این صفحه خانهٔ { $square } ندارد؛ آخرین خانه‌اش { $last } است.
illegal-occupied = خانهٔ { $square } پر است.
illegal-far = با یک حرکت نمی‌شود به { $square } رسید.
illegal-wall-in-way = دیوارهٔ { $wall } سر راه است.
illegal-jump-wall = دیوارهٔ { $wall } جلوی پرش را گرفته است.
illegal-jump-border = مرز مشکی جلوی پرش را گرفته است.
illegal-jump-pawn = مهرهٔ دیگری جلوی پرش را گرفته است.
illegal-sidestep = حرکت اریب فقط وقتی مجاز است که نتوانید از روی مهرهٔ مجاور بپرید.
illegal-border = عبور از مرز مشکی فقط از ردیف آخر و با حرکت پیروزی ممکن است.
illegal-border-classic = در `classic` لازم نیست از مرز بگذرید؛ به ردیف آخر که برسید برنده‌اید.
illegal-no-walls = دیواره‌هایتان تمام شده است. مهره‌تان را حرکت دهید.
illegal-vertical = در این بازی دیواره‌ها فقط افقی‌اند. دیوارهٔ عمودی مخصوص `daliz-cross` و `classic` است.
illegal-outside = دیوارهٔ { $wall } از صفحه بیرون می‌زند. جای دیواره‌ها از `a1` تا { $last } است.
illegal-overlaps = این دیواره روی دیوارهٔ { $wall } می‌افتد. یک شیار خالی انتخاب کنید.
illegal-crosses = این دیواره دیوارهٔ { $wall } را قطع می‌کند. یک شیار خالی انتخاب کنید.
illegal-seals = این دیواره راه { $player } را کاملاً می‌بندد. برای هر مهره باید راهی به مقصد باز بماند.
illegal-pass = تا وقتی حرکتی دارید، نمی‌توانید نوبتتان را رد کنید.
you-are-heading = شما باید به سمت **{ $goal }** بروید.
you-can-sidestep = می‌توانید به خانهٔ کنار آن مهره بروید: { $ways }.
you-can-go = حرکت‌های ممکن: { $ways }.
you-can-only-build = مهره‌تان راه حرکت ندارد؛ دیواره بگذارید.

## Trouble

already-done = این کار قبلاً انجام شده است.
still-working = این دستور در حال انجام است.
unknown-command = این دستور را نمی‌شناسم. فهرست دستورها را در `/help` ببینید.
unknown-button = این دکمه دیگر کار نمی‌کند. دستورش را دوباره بزنید، یا برای دیدن بازی `/board` را بزنید.
internal-error = خطایی پیش آمد. وضعیت بازی را با `/board` ببینید و دوباره امتحان کنید.
game-damaged = اطلاعات بازی { $game } آسیب دیده است و تا گردانندهٔ ربات آن را درست نکند، بازی متوقف می‌ماند. بقیهٔ بازی‌ها ادامه دارند.
cannot-save = پایگاه داده مشغول یا پر است و چیزی ذخیره نشد. کمی بعد دوباره امتحان کنید.
database-lost = فایل پایگاه داده پاک یا جایگزین شده است و این کار ذخیره نشد. ربات خاموش می‌شود؛ وقتی دوباره روشن شد، وضعیت بازی را با `/board` ببینید.
share-used = هنوز مشغول { $most } درخواست قبلی شما هستم. پاسخ یکی از آن‌ها که آمد، دوباره امتحان کنید.
busy = الان سرم خیلی شلوغ است. یک دقیقهٔ دیگر امتحان کنید.

## Words that people may type, separated by spaces. Those of every language are always read.

words-up = بالا
words-down = پایین پاین
words-left = چپ
words-right = راست
words-forward = جلو
words-back = عقب
words-out = بیرون خروج
words-to = به
words-horizontal = افقی
words-vertical = عمودی
words-week = هفته
words-day = روز
words-hour = ساعت
words-minute = دقیقه
words-second = ثانیه
words-and = و
words-untimed = هیچ نامحدود
