## Play

lineup = **بازی { $game }**: { $terms }
    { $players }
to-move = نوبت { $player } در بازی { $game }.
to-move-by =
    نوبت { $player }
    مهلت حرکت در بازی { $game }: { $due }
played-step = { $player } به **{ $square }** رفت.
played-jump = { $player } به **{ $square }** پرید.
played-out = { $player } از مرز مشکی گذشت.
played-wall = { $player } دیوارهٔ **{ $wall }** را گذاشت.
played-pass = { $player } حرکتی نداشت و نوبتش رد شد.
played-on = حرکت‌های بعدی: **{ $moves }**.
last-move = آخرین حرکت: { $pawn } **{ $played }**.
left-resign = { $player } تسلیم شد و از بازی کنار رفت.
left-timeout = { $player } وقتش تمام شد و از بازی حذف شد.
has-left = شما دیگر در بازی { $game } نیستید. با `/challenge` بازی تازه‌ای شروع کنید.
not-for-four = این کار فقط در بازی دونفره ممکن است.
reminder = ⏰
away = 🌴 { $player } در مرخصی است. بازگشت: { $until }
stalled = { $waiting }، در بازی { $game } سی روز است کسی حرکت نکرده. می‌توانید بازی را بدون برنده ببندید.
not-stalled = فقط کسی که ۳۰ روز منتظر حرکت حریف مانده باشد می‌تواند بازی را ببندد. برای تسلیم شدن `/resign` را بزنید.
played-in = این بازی در { $channel } انجام می‌شود.
channel-lost = ⚠️ نمی‌توانم در { $channel } پیام بفرستم و شاید بقیه این پیام را نبینند. برای انتقال بازی، در کانال دیگری از همان سرور `/board` را بزنید.
dm-origin = کانال بازی: { $channel }
no-uploads = اینجا اجازهٔ ارسال فایل ندارم.
unconfirmed = شاید { $player } این کانال را نبیند؛ برای همین زمانش از وقتی حساب می‌شود که به بازی سر بزند.
done = انجام شد.
another-waits = یک بازی دیگر منتظر شماست.
none-waits = فعلاً هیچ بازی‌ای منتظر شما نیست.
confirm-move = به **{ $to }** می‌روید؟
stale-button = آن صفحه به‌روز نبود.
resign-question = در بازی { $game } تسلیم می‌شوید؟ این کار برگشت ندارد.
abort-question = بازی { $game } تازه شروع شده است؛ اگر تسلیم شوید، بدون برنده باطل می‌شود.

## The wall picker and autocomplete

picker-wall = دیوارهٔ **{ $wall }**.
picker-routes =
    قدم‌های مانده تا پیروزی:
    { $changes }
route-change = { $pawn } { $before } ← { $after }
no-wall-possible = الان نمی‌توانید دیواره بگذارید. مهره‌تان را حرکت دهید.
suggest-move =
    { $name } · { $arrow } { $stride ->
        [any] {""}
        [out] عبور از مرز و پیروزی
        [jump] پرش به { $to }
        [sidestep] حرکت اریب به { $to }
       *[step] حرکت به { $to }
    }
suggest-wall =
    { $wall } · { $upright ->
        [1] سمت راست
       *[0] بالای
    } { $first } و { $second }
suggest-time = { $name } · { $meaning }

## Offers

offer-draw = { $others }: { $player } در بازی { $game } پیشنهاد تساوی داد.
offer-takeback = { $others }: { $player } در بازی { $game } درخواست پس‌گرفتن **{ $moves }** را دارد.
offer-agreed = موافقان: { $players }.
no-takebacks = در بازی‌های مسابقه نمی‌شود حرکت را پس گرفت.
draw-too-early = در مسابقه، تساوی وقتی ممکن است که هر بازیکن { $moves } حرکت کرده باشد.
offer-refused =
    { $player }، { $kind ->
        [takeback] درخواست شما برای پس‌گرفتن حرکت
       *[draw] پیشنهاد تساوی شما
    } در بازی { $game } رد شد.
taken-back = حرکت پس گرفته شد.
offer-gone = این پیشنهاد دیگر اعتبار ندارد.
own-offer = موافقت شما ثبت شده است. منتظر پاسخ بمانید.
already-offered = در این نوبت یک بار درخواست داده‌اید. پس از حرکت بعدی می‌توانید دوباره درخواست بدهید.
offer-stands = اول باید تکلیف پیشنهاد قبلی روشن شود.
nothing-to-take-back = هنوز حرکتی نکرده‌اید که پس بگیرید.
takeback-past-leaver = پس از آخرین حرکت شما یکی از بازیکنان حذف شده است و دیگر نمی‌شود آن حرکت را پس گرفت.

## Plans

plan-none = در بازی { $game } حرکت شرطی ندارید. مثلاً `/plan line:e8 e3` یعنی «اگر حریف به `e8` رفت، من به `e3` می‌روم».
plan-list = حرکت‌های شرطی شما در بازی { $game } (حرکت‌های خودتان پررنگ است):
plan-line = { $moves }
plan-replaced = این حرکت شرطی جای { $count } مورد قبلی را گرفت که پاسخ دیگری داشت.
plan-move-first = نوبت شماست؛ حرکت اول را خودتان انجام دهید.
plan-unreadable = { $typed } را متوجه نشدم. در حرکت شرطی، جهت («بالا»)، خانه (`e3`) یا دیواره (`e3h`، `e3v`) بنویسید.
plan-illegal = حرکت شمارهٔ { $number } ({ $step }) مجاز نیست.
plan-incomplete = حرکت شرطی باید با پاسخ شما به حرکت حریف تمام شود.
plan-form = اول حرکت حریف را بنویسید، بعد پاسخ خودتان را، و همین‌طور ادامه دهید.
plan-form-own-turn = نوبت شماست؛ پس اول حرکت خودتان را بنویسید، بعد حرکت حریف و پاسخ خودتان را، و همین‌طور ادامه دهید.
plan-too-long = هر حرکت شرطی را حداکثر تا { $most } حرکت می‌شود ادامه داد.
plan-too-many = در هر بازی حداکثر { $most } حرکت شرطی می‌توانید ثبت کنید. با `/plan` آن‌ها را ببینید یا پاک کنید.
repeats-too-early = با این حرکت یک وضعیت برای سومین بار تکرار می‌شود که یعنی تساوی. در مسابقه، تساوی وقتی ممکن است که هر بازیکن { $moves } حرکت کرده باشد؛ حرکت دیگری انتخاب کنید.
