## Vacations and settings

vacation-too-long = این‌قدر مرخصی ندارید. از مرخصی‌تان { $left } روز کامل مانده است.
vacation-none = الان در مرخصی نیستید. از مرخصی‌تان { $left } روز مانده است.
vacation-begun =
    🌴 زمان بازی‌هایتان متوقف شد. برای بازگشت زودتر `/vacation 0` را بزنید.
    پایان مرخصی: { $until }
vacation-ended = خوش آمدید. زمان بازی‌هایتان دوباره حساب می‌شود.
vacation-left = ماندهٔ مرخصی: { $left } روز
on = روشن
off = خاموش
setting-language =
    زبان: **{ $code ->
        [en] English
        [fa] فارسی
       *[server] زبان سرور
    }**
setting-challenges = پذیرش دعوت: **{ $state }**
setting-dm = اعلام نوبت با پیام خصوصی: **{ $state }**
setting-dm-closed = (پیام خصوصی‌تان بسته بود. آن را باز کنید و این گزینه را دوباره روشن کنید.)
setting-games = بازی‌های تازه: **{ $rules }، { $time }**
setting-threads = رشتهٔ جدا برای هر بازی: **{ $state }**
setting-confirm = تأیید حرکت مهره: **{ $state }**
setting-boards =
    صفحه‌هایی که می‌مانند: **{ $boards ->
        [all] همه
       *[one] آخرین صفحهٔ هر بازی
    }**
setting-channel = کانال بازی‌های تازه: { $channel }
managers-only = این دستور مخصوص مدیران سرور (دسترسی Manage Server) است و فقط در سرور کار می‌کند. تنظیمات شخصی شما در `/settings` است.
channel-not-usable = نمی‌توانم در { $channel } پیام بگذارم، پس چیزی تغییر نکرد. آنجا دسترسی‌های View Channel و Send Messages و Attach Files را به من بدهید.
channel-trial = بازی‌های تازه اینجا انجام می‌شوند.
setting-timezone = منطقهٔ زمانی: **{ $zone }**، ساعت { $time }
hours-range = { $from } تا { $until }
setting-quiet = ساعت‌های سکوت: **{ $hours }**
setting-quiet-waits = مهلت‌ها هفته‌ای یک بار با این ساعت‌ها هماهنگ می‌شوند. نوبت بعد: { $from }
setting-digest = خلاصهٔ روزانه: **{ $time }**
setting-digest-refused = (پیام خصوصی به شما نرسید. تا وقتی برسد، هر نوبت جداگانه اعلام می‌شود.)
option-my-timezone = منطقهٔ زمانی شما: نام یک شهر را بنویسید
option-server-timezone = منطقهٔ زمانی برنامه‌ها و تاریخ‌های سرور: نام یک شهر را بنویسید
option-quiet = ساعت‌های بدون اعلان، مثل 23-8، یا off
option-digest = ساعت پیام روزانه با فهرست بازی‌های منتظر، مثل 08:30، یا off
suggest-zone = { $zone } — { $time }
language-name =
    { $code ->
        [fa] فارسی
       *[en] English
    }
button-challenges = پذیرش دعوت
button-ask-first = تأیید حرکت
button-dm = پیام خصوصی
button-timezone = منطقهٔ زمانی
button-quiet = ساعت‌های سکوت
button-digest = خلاصهٔ روزانه
button-threads = رشتهٔ جدا
button-all-boards = ماندن همهٔ صفحه‌ها
button-this-channel = بازی در این کانال
button-turn-off = خاموش
prompt-rules = قوانین بازی‌های تازه
prompt-clock = زمان بازی‌های تازه
prompt-range = { $first } تا { $last }
prompt-from = از ساعت
prompt-until = تا ساعت
prompt-hour = ساعت
choice-rules = قوانین: { $rules }
choice-local-time = { $time } ({ $offset })
hours-need-zone = برای تنظیم این ساعت‌ها منطقهٔ زمانی‌تان لازم است.
pick-local-time = الان ساعت چند است؟
pick-city = شهری در همان کشور انتخاب کنید. ساعت تابستانی‌اش هم حساب می‌شود.
pick-quiet = در ساعت‌های سکوت هیچ اعلانی نمی‌گیرید. اگر زمان بازی یک روز یا بیشتر باشد، مهلتی که در این ساعت‌ها بیفتد به یک ساعت پس از پایانشان می‌رود و روی صفحهٔ بازی دیده می‌شود.
pick-quiet-end = سکوت از ساعت { $from } تا چه ساعتی؟
pick-digest = روزی یک پیام خصوصی، بازی‌های منتظر شما را فهرست می‌کند. نوبتی که تا آن موقع وقت دارد دیگر اعلان ندارد، ولی یادآوری دارد.
unreadable-hour = { $typed } ساعت درستی نیست. مثل `08:30` بنویسید، یا `off`.
unreadable-quiet = { $typed } بازهٔ درستی نیست. مثل `23-8` یا `23:30-07:00` بنویسید، یا `off`.
quiet-too-long = سکوت حداکثر { $most } ساعت است و { $hours } بیشتر از آن است. ساعت را ۲۴ساعته بنویسید، مثل `23-8`.
unknown-zone = منطقهٔ زمانی { $typed } را نمی‌شناسم. نام یک شهر بزرگ کشورتان را بنویسید و از فهرست انتخاب کنید، یا دستور را بدون گزینه بزنید و **منطقهٔ زمانی** را فشار دهید.
digest-in-quiet-hours = خلاصهٔ ساعت { $time } در ساعت‌های سکوت شما ({ $hours }) می‌افتد و اعلان نخواهد داشت. چیزی تغییر نکرد. یکی از این دو را جابه‌جا کنید.
words-off = خاموش هیچ
words-until = تا الی
words-am = صبح بامداد
words-pm = عصر ظهر بعدازظهر
words-night = شب
words-tehran = تهران ایران
words-kabul = کابل افغانستان
words-dushanbe = دوشنبه تاجیکستان
words-utc = گرینویچ

## The digest, and giving time

digest = { $count } بازی منتظر شماست.
digest-more = و { $count } بازی دیگر.
button-give-time = دادن وقت
time-given = ⏳ به وقت { $player } { $span } اضافه شد.
no-clock-to-give = الان حریفی نیست که بشود به وقتش اضافه کرد.
gifts-used-up = در هر بازی مسابقه فقط { $most } بار می‌شود وقت داد و همه‌اش استفاده شده است.
clock-full = وقت هر بازیکن حداکثر { $days } روز است.
