### The Persian messages are model-written, with the words of the publisher's rulebook.
### Direction marks are added by the code: write plain text here.
### Say a thing as a Persian game would, not as the English does. Buttons are nouns.
### Discord words a time in the language of the reader's app, so it ends its line, after a colon.
### A middle dot beside a number reads as the Persian zero, so keep the two apart.

## Commands. Discord has no Persian locale, so only `/help` shows these. Keep them short.

command-challenge = شروع بازی دالیز
command-move = حرکت دادن مهره
command-wall = گذاشتن دیواره
command-board = نمایش صفحهٔ بازی
command-games = بازی‌ها و دعوت‌های شما
command-draw = پیشنهاد تساوی
command-takeback = درخواست پس گرفتن حرکت
command-resign = تسلیم شدن
command-plan = حرکت‌های شرطی و پنهان
command-vacation = توقف چندروزهٔ زمان بازی‌ها
command-settings = تنظیمات شما
command-profile = امتیاز و کارنامهٔ بازیکن
command-leaderboard = جدول امتیازهای اینجا
command-replay = بازپخش بازی
command-hint = راهنمایی در بازی با رایانه
command-review = لحظه‌های سرنوشت‌ساز بازی
command-puzzle = معمای امروز
command-forget = پاک کردن اطلاعات شما
command-server = تنظیمات سرور
command-tournament-create = برگزاری مسابقه
command-tournament-show = جدول مسابقه
command-tournament-withdraw = انصراف از مسابقه
command-tournament-cancel = لغو مسابقه
command-tournament-remove = حذف بازیکن از مسابقه
command-help = قوانین و دستورها
option-game = شمارهٔ بازی، اگر بیش از یک بازی دارید
option-opponent = حریف شما؛ اگر خالی بماند، دعوت برای همه است
option-rules = daliz: دیوارهٔ افقی. daliz-cross: افقی و عمودی. classic: کوریدور
option-tournament = شماره یا نام مسابقه، اگر چند مسابقه هست
option-tournament-name = نام مسابقه
option-tournament-player = بازیکنی که حذف می‌شود
option-format = round-robin: دوره‌ای. swiss: سوئیسی. knockout: حذفی
option-rounds = تعداد دورهای مسابقهٔ سوئیسی
option-starts = شروع خودکار پس از این مدت، مثلاً ۳ روز
option-role = نقشی بدون دسترسی که به قهرمان داده می‌شود
option-size = تعداد خانه‌های هر ضلع (پیش‌فرض: ۹)
option-first = شروع‌کنندهٔ بازی (پیش‌فرض: قرعه‌کشی)
option-time = مهلت هر حرکت (۳ روز، ۱۲ ساعت) یا کل زمان و اضافهٔ هر حرکت (7d+1d)
option-line = به ترتیب: حرکت حریف، پاسخ شما، حرکت بعدی حریف و…
option-days = تعداد روزها، تا ۳۰ روز در سال. صفر یعنی پایان مرخصی
option-dm = اعلام نوبت با پیام خصوصی
option-thread = رشتهٔ جدا برای این بازی
option-rated = بازی امتیازی باشد (پیش‌فرض: بله)
option-seats = دونفره یا چهارنفره
option-level = بازی با رایانه، از سطح ۱ (آسان) تا ۵ (سخت‌ترین)
option-threads = رشتهٔ جدا برای هر بازی
option-challenges = پذیرش دعوت از دیگران
option-my-language = زبان پیام‌هایی که فقط شما می‌بینید
option-server-language = زبان پیام‌های عمومی
option-to = بالا، پایین، چپ، راست یا نام یک خانه
option-at = نام دیواره، مانند e3 یا e3v
option-player = بازیکنی دیگر به‌جای خودتان
option-game-language = زبان پیام‌های عمومی این بازی: English یا فارسی
option-confirm = تأیید پیش از حرکت مهره با دکمه
option-boards = one: فقط آخرین صفحهٔ هر بازی می‌ماند. all: همهٔ صفحه‌ها می‌مانند
option-channel = کانال بازی‌های تازه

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

## Invitations

invitation = { $opponent }، { $challenger } شما را به بازی { $game } دعوت کرده است: { $terms }.
invitation-open = { $challenger } برای بازی { $game } دنبال حریف است: { $terms }.
lobby = بازی { $game }، چهارنفره: { $terms }. بازیکنان: { $players }. جای خالی: { $free }.
lobby-options = بازی چهارنفره دوستانه است، همه می‌توانند واردش شوند و جای بازیکنان با قرعه‌کشی تعیین می‌شود. `opponent`، `level`، `rated` و `first` را خالی بگذارید.
already-joined = نامتان ثبت شده است. چهار نفر که شدید، بازی شروع می‌شود.
button-add-computer = افزودن رایانه
computer-of-four = رایانه
join-to-add-computer = فقط کسی که در این بازی است می‌تواند رایانه اضافه کند. اول «قبول» را بزنید.
lobby-changed = از زمان آن دکمه، بازیکنان عوض شده‌اند؛ پس کسی را اضافه نکردم.
opponent-erased = این حریف اطلاعاتش را حذف کرده است. با `/challenge` حریف دیگری پیدا کنید.
server-left = من دیگر عضو سرور این بازی نیستم. با `/challenge` در سرور دیگری بازی کنید.
not-in-server = { $player } عضو سرور این بازی نیست. با `/challenge` حریف دیگری پیدا کنید.
you-left-server = شما دیگر عضو سرور این بازی نیستید. با `/challenge` در سرور دیگری بازی کنید.
cannot-check-server = نتوانستم عضویت شما را در سرور این بازی بررسی کنم. دکمه را در همان سرور بزنید یا کمی بعد دوباره امتحان کنید.
invitation-first =
    { $first ->
        [me] حرکت اول با دعوت‌کننده است.
        [opponent] حرکت اول با شماست.
       *[lot] شروع‌کننده با قرعه‌کشی تعیین می‌شود.
    }
opening-thread = بازی { $game } شروع شد. صفحه تا چند لحظهٔ دیگر می‌آید.
thread-link = بازی { $game } ({ $players }) را در { $thread } دنبال کنید.
thread-title =
    دالیز { $game }{ $count ->
        [0] {""}
       *[other] : { $names }
    }
too-many-games = { $player } به سقف { $most } بازی هم‌زمان رسیده است. اول باید یکی از آن‌ها تمام شود.
too-many-invitations = به سقف { $most } دعوت بی‌پاسخ رسیده‌اید. برای دیدنشان در پیام خصوصی من `/games` را بزنید.
takes-no-challenges = { $player } فعلاً دعوتی نمی‌پذیرد.
already-invited = دعوت قبلی بین شما و { $player } هنوز بی‌پاسخ است. برای دیدنش در همان سرور یا در پیام خصوصی من `/games` را بزنید.
too-soon =
    دعوت قبلی شما از { $player } رد یا لغو شده است.
    امکان دعوت دوباره: { $when }
invitation-declined = { $opponent } دعوت { $challenger } را رد کرد.
invitation-cancelled = { $challenger } دعوتش را پس گرفت.
invitation-expired = دعوت { $challenger } یک هفته بی‌پاسخ ماند و باطل شد.
unreadable-time = { $typed } را متوجه نشدم. مهلت را این‌طور بنویسید: «۳ روز»، «۱۲ ساعت» یا «نامحدود».
time-out-of-range = { $typed } مجاز نیست. مهلت هر حرکت باید بین ۳۰ ثانیه و ۳۰ روز باشد، یا «نامحدود».
bad-increment = { $typed } درست نیست: زمان اضافهٔ هر حرکت نباید از کل زمان بیشتر باشد، مثل `7d+1d`.
permissions-lacking = ⚠️ بدون این دسترسی‌ها ممکن است یادآوری‌ها و رشته‌ها کار نکنند؛ از مدیر سرور بخواهید آن‌ها را در این کانال به من بدهد: { $permissions }.
permission-view = دیدن کانال (View Channel)
permission-send = ارسال پیام (Send Messages)
permission-send-in-threads = ارسال پیام در رشته‌ها (Send Messages in Threads)
permission-attach = پیوست فایل (Attach Files)
permission-manage-roles = مدیریت نقش‌ها (Manage Roles) برای نقش قهرمان
permission-create-threads = ساختن رشته (Create Public Threads)
challenge-in-dm = اینجا می‌توانید با `level` با من بازی کنید یا با `anywhere` با کسی از هر سروری. برای بازی با دوستتان، `/challenge` را جایی بزنید که هر دو هستید.
challenge-self = نمی‌توانید خودتان را دعوت کنید. حریف دیگری انتخاب کنید.
challenge-bot = این ربات دالیز بلد نیست. یکی از اعضا یا خود مرا دعوت کنید.
not-invited = این دعوت برای شما نیست. با `/challenge` می‌توانید خودتان بازی تازه‌ای شروع کنید.
own-invitation = این دعوت را خودتان فرستاده‌اید. منتظر پاسخ بمانید یا «لغو» را بزنید.
not-the-challenger = فقط دعوت‌کننده می‌تواند دعوت را لغو کند.
already-begun = بازی { $game } قبلاً شروع شده است. برای دیدنش `/board` را بزنید.
not-begun = بازی { $game } پس از قبول دعوت شروع می‌شود.
see-invitation = برای دیدن دعوت `/board` را بزنید.
bad-size = اندازهٔ صفحه (`size`) باید ۵، ۷ یا ۹ باشد.
bad-seats = تعداد بازیکنان (`seats`) باید ۲ یا ۴ باشد.
option-handicap = این تعداد دیواره کمتر می‌گیرید؛ اگر منفی باشد، حریف کمتر می‌گیرد. بازی دوستانه است
handicap-terms = { $terms }؛ { $first }، { $second }
handicap-stock = { $walls } دیواره برای { $player }
handicap-opponent = هر که بپذیرد
handicap-range = در صفحهٔ { $size }×{ $size } هر بازیکن { $walls } دیواره دارد، پس `handicap` باید از منفی { $walls } تا { $walls } باشد. عدد مثبت از دیواره‌های شما کم می‌کند و عدد منفی از دیواره‌های حریف.
handicap-is-unrated = بازی با آوانس امتیازی نیست. `rated` یا `handicap` را حذف کنید.
handicap-for-two = آوانس فقط برای بازی دونفره است. `seats` یا `handicap` را حذف کنید.
handicap-anywhere = در `anywhere` دو ناشناس با شرایط برابر بازی می‌کنند. `anywhere` یا `handicap` را حذف کنید.
four-need-vertical-walls = بازی چهارنفره بدون دیوارهٔ عمودی ممکن نیست. در `rules` گزینهٔ `daliz-cross` یا `classic` را انتخاب کنید.

## Moderation

command-admin-end = پایان دادن به بازی
command-admin-annul = ابطال نتیجهٔ بازی
command-admin-ban = محروم کردن بازیکن
command-admin-unban = لغو محرومیت بازیکن
command-admin-season = پایان فصل و شروع دوبارهٔ امتیازها
command-admin-export = فایل بازی‌های سرور
option-admin-game = شمارهٔ بازی
option-admin-player = بازیکن
option-winner = برندهٔ بازی؛ اگر خالی بماند، بازی برنده ندارد
option-season = شمارهٔ فصل (پیش‌فرض: فصل جاری)
button-season = فصل { $season }
admin-game-label = { $game } — { $names }
end-question = این بازی بدون برنده تمام شود؟ این کار برگشت ندارد.
award-question = این بازی با برد { $winner } تمام شود؟ امتیازها تغییر نمی‌کند و این کار برگشت ندارد.
only-running-games-end = فقط به بازیِ در جریان می‌توان پایان داد.
winner-not-playing = { $player } در بازی { $game } حضور ندارد. یکی از بازیکنانش را انتخاب کنید یا `winner` را خالی بگذارید.
admin-ended = 🛡️ { $admin } به بازی { $game } پایان داد.
annul-question = نتیجهٔ این بازی باطل شود؟ اگر امتیازهای این فصل را تغییر داده باشد، آن تغییر برمی‌گردد. این کار برگشت ندارد.
already-annulled = نتیجهٔ بازی { $game } قبلاً باطل شده است.
no-result-to-annul = بازی { $game } نتیجه‌ای ندارد که باطل شود. بازیِ در جریان را با `/admin end` تمام کنید.
admin-annulled = 🛡️ { $admin } نتیجهٔ بازی { $game } را باطل کرد.
refund =
    { $refund ->
        [given] تغییر امتیازهای این بازی برگردانده شد.
        [season_over] فصل این بازی تمام شده است، پس امتیازها تغییر نمی‌کند.
       *[no_change_stored] برای این بازی تغییر امتیازی ثبت نشده است، پس امتیازها تغییر نمی‌کند.
    }
annulled = مدیر سرور نتیجهٔ این بازی را باطل کرده است.
ban-question = { $player } از بازی در این سرور محروم شود؟ { $games ->
        [0] اینجا بازی ناتمامی ندارد.
       *[other] { $games } بازی یا دعوت ناتمامش پایان می‌یابد و دیگر برنمی‌گردد.
    }
bots-are-not-banned = ربات‌ها را نمی‌توان محروم کرد. یکی از اعضا را انتخاب کنید.
already-banned = { $player } قبلاً محروم شده است. با `/admin unban` محرومیتش را لغو کنید.
not-banned = { $player } در این سرور محروم نیست.
admin-banned = 🛡️ { $admin } بازیکن { $player } را از بازی در این سرور محروم کرد.
admin-unbanned = 🛡️ { $admin } محرومیت { $player } را لغو کرد.
you-are-banned = شما از بازی در این سرور محروم شده‌اید. مدیران سرور می‌توانند محرومیت را لغو کنند.
player-is-banned = { $player } از بازی در این سرور محروم است. با `/challenge` حریف دیگری پیدا کنید.
season-question = فصل { $season } تمام شود؟ جدولش بایگانی می‌شود و امتیاز همه از نو شروع می‌شود. این کار برگشت ندارد.
season-already-over = فصل { $season } قبلاً تمام شده است.
season-empty = جدول فصل { $season } خالی است.
no-such-season = چنین فصلی وجود ندارد. این سرور در فصل { $present } است.
admin-season = 🛡️ { $admin } به فصل { $season } پایان داد و امتیاز همه از نو شروع می‌شود. جدول نهایی را در `/leaderboard` ببینید.
season-winner = 🏆 { $player } قهرمان فصل در { $rules } شد!
leaderboard-of-season =
    { $state ->
        [over] **جدول نهایی فصل { $season }** ({ $rules })
       *[running] **جدول امتیازهای فصل { $season }** ({ $rules })
    }
export-empty = در این سرور هنوز بازی‌ای ثبت نشده است.
export-ready = { $games } بازیِ این سرور؛ هر بازی در یک خط JSON آمده است.
export-damaged = { $games } بازی آسیب دیده است و در فایل نیست.
export-too-large = حجم بازی‌های این سرور از { $most } مگابایتِ مجاز دیسکورد بیشتر است. گردانندهٔ ربات می‌تواند آن‌ها را با `daliz export` بگیرد.
unrated-too-short = بدون تغییر امتیاز: بازی پیش از آنکه هر بازیکن { $moves } حرکت کند تمام شد.
unrated-too-often = بدون تغییر امتیاز: این دو بازیکن در ۲۴ ساعت گذشته { $games } بازی امتیازی با هم داشته‌اند.
unrated-still-absent = بدون تغییر امتیاز: بازنده پیش‌تر هم با تمام شدن وقت باخته و از آن پس حرکتی نکرده است.
unrated-forfeit = بدون تغییر امتیاز: باخت فنی حساب نمی‌شود.
unrated-adjudicated = بدون تغییر امتیاز: نتیجه را مدیر سرور تعیین کرد.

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

## Ladder

command-ladder-show = نردبان سرور
command-ladder-join = ورود به نردبان از پایین‌ترین پله
command-ladder-leave = خروج از نردبان
command-ladder-challenge = بازی بر سر پله‌ای بالاتر
option-ladder-opponent = کسی که در نردبان بالاتر از شماست
ladder-button-join = ورود
ladder-button-show = نمایش نردبان
ladder-button-challenge = ⚔️ { $place } – { $name }
ladder-title = 🪜 **نردبان**
ladder-your-place = شما در پلهٔ { $place } از { $count } هستید.
ladder-line = { $place } – { $player }
ladder-mark-away = 🌴
ladder-mark-you = **(شما)**
ladder-empty = 🪜 هنوز کسی در نردبان این سرور نیست. نفر اول در صدر می‌ایستد.
ladder-pick = برای بازی بر سر یک پله، نام صاحبش را بزنید. بازی بی‌درنگ شروع می‌شود.
ladder-turn-page = حریفانی که می‌توانید به چالش بکشید در صفحهٔ دیگری هستند.
ladder-nobody-free = فعلاً هیچ حریفی در دسترس شما نیست.
ladder-joined = 🪜 { $player } از پلهٔ { $place } وارد نردبان شد.
ladder-already-on = شما در پلهٔ { $place } نردبان هستید. با `/ladder show` حریف انتخاب کنید.
ladder-leave-question = از نردبان خارج می‌شوید و پلهٔ { $place } را از دست می‌دهید؟
ladder-leave-loses = این بازی‌های نردبان را هم می‌بازید: { $games }.
ladder-left = از نردبان خارج شدید.
ladder-climbed = چالشگر پیروز شد. پله‌ها را با `/ladder show` ببینید.
ladder-held = کسی بالا نمی‌رود.
ladder-timed-out = { $player } از نردبان حذف شد و می‌تواند با `/ladder join` از نو شروع کند.
ladder-servers-only = هر سرور نردبان خودش را دارد. این دستور را در یکی از کانال‌های سرور بزنید.
ladder-not-on = شما در نردبان نیستید. با `/ladder join` از پایین‌ترین پله شروع کنید.
ladder-at-the-top = شما در صدر هستید و کسی بالاتر از شما نیست.
ladder-you-are-away = در مرخصی نمی‌توانید کسی را به چالش بکشید. با `/vacation 0` مرخصی را تمام کنید.
ladder-too-many = به سقف { $most } چالش هم‌زمان رسیده‌اید. اول باید یکی از آن‌ها تمام شود.
ladder-they-are-not-on = { $player } در نردبان نیست. با `/ladder show` حریف انتخاب کنید.
ladder-gone = { $player } از این سرور رفته است و از نردبان حذف شد.
ladder-below = { $player } پایین‌تر از شماست. فقط بالاتری‌ها را می‌توانید به چالش بکشید.
ladder-out-of-reach = { $player } خیلی بالاتر از شماست. حداکثر تا پلهٔ { $place } را می‌توانید به چالش بکشید.
ladder-already-playing = بازی { $game } نردبان میان شما و { $player } هنوز تمام نشده است.
ladder-too-soon =
    از پایان چالش قبلی شما با { $player } هنوز ۷ روز نگذشته است.
    امکان چالش دوباره: { $when }
ladder-busy = { $player } هم‌زمان در { $most } بازی از پله‌اش دفاع می‌کند. اول باید یکی از آن‌ها تمام شود.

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

## Results

won-forfeit = { $loser } بازندهٔ فنی شد. 🏆 { $winner } برندهٔ بازی { $game } است.
won-adjudicated = 🏆 { $winner } در بازی { $game } برابر { $loser } برنده اعلام شد.
adjudicated = بازی { $game } ({ $players }) بدون برنده پایان یافت.
won-goal = 🏆 { $winner } با شکست دادن { $loser } برندهٔ بازی { $game } شد!
won-resign = { $loser } تسلیم شد. 🏆 { $winner } برندهٔ بازی { $game } است!
won-timeout = وقت { $loser } تمام شد. 🏆 { $winner } برندهٔ بازی { $game } است!
aborted = بازی { $game } ({ $players }) باطل شد و برنده ندارد.
abandoned = در مهلت تعیین‌شده کسی حرکت نکرد.
drawn-agreement = بازی { $game } ({ $players }) با توافق بازیکنان مساوی شد.
drawn-repetition = بازی { $game } ({ $players }) با سه بار تکرار یک وضعیت مساوی شد.
drawn-limit = بازی { $game } ({ $players }) به سقف ۱۰۰۰ حرکت رسید و مساوی شد.
play-another = با `/challenge` بازی تازه‌ای شروع کنید.
left-earlier = حذف‌شده‌ها: { $players }
rating-changes = امتیازها: { $changes }
rating-change = { $pawn } { $rating }

## Ratings, replays and privacy

servers-only = این کار مخصوص سروری است که من در آن هستم. آن را در یکی از کانال‌های سرور بزنید.
no-ratings = در این سرور هنوز هیچ بازی امتیازی‌ای تمام نشده است. با `/challenge` اولین بازی را شروع کنید.
no-finished-game = { $player } هنوز اینجا بازی‌ای را تمام نکرده است.
bots-have-no-profile = ربات‌ها کارنامه ندارند. یکی از اعضا را انتخاب کنید.
rating = **{ $rating }** ({ $games } بازی)
provisional = علامت سؤال یعنی امتیاز هنوز موقت است. امتیازهای موقت پس از بقیه می‌آیند.
leaderboard = **جدول امتیازها** ({ $rules })
leaderboard-line = { $rank } – { $player } { $rating }
profile = { $player }: { $record }
profile-against = در برابر { $caller }: { $record }
profile-rating = { $rules }: { $rating }
profile-game =
    بازی { $game }: { $result ->
        [won] برد
        [lost] باخت
        [drew] تساوی
       *[aborted] بی‌نتیجه
    } در برابر { $opponents }، پایان: { $when }
tally = { $won } برد، { $lost } باخت، { $drawn } تساوی
record = `{ $moves }`
viewer = بازی { $game }، حرکت { $number } از { $total }.
forget-question = با این کار در همهٔ بازی‌هایتان تسلیم می‌شوید، دعوت‌هایتان لغو می‌شود و شناسه، امتیازها و تنظیماتتان از همهٔ سرورها پاک می‌شود. این کار برگشت ندارد.
forgotten = اطلاعات شما پاک شد.

## The computer

level-is-for-computer = `level` مخصوص بازی با من است. برای بازی با دیگران آن را خالی بگذارید.
computer-plays-on = رایانه تساوی را قبول نمی‌کند. ادامه دهید یا با `/resign` تسلیم شوید.
hints-need-computer = فقط در بازی با رایانه می‌شود راهنمایی گرفت. این بازی را پس از پایانش می‌توانید با `/review` بررسی کنید.
hint = پیشنهاد من: **{ $best }**.
reason-wins = با این حرکت برنده می‌شوید.
reason-unstoppable = بعد از این حرکت، بعید است حریف بتواند جلویتان را بگیرد.
reason-delays = راه حریف را { $steps } قدم طولانی‌تر می‌کند.
reason-prepares = پیش‌دستی می‌کنید و مسیرها را به سود خودتان شکل می‌دهید.
reason-advances = شما را به مقصد نزدیک‌تر می‌کند؛ { $steps } قدم دیگر می‌ماند.
reason-waits = الان مستقیم جلو رفتن به ضررتان است.
review-unfinished = بازی { $game } هنوز تمام نشده است. پس از پایانش می‌توانید آن را بررسی کنید.
review-no-moves = در بازی { $game } حرکتی انجام نشده که بررسی شود.
review-plot = نمودار برتری: هر جا رنگ شما بیشتر است، شانس بردتان بیشتر بوده ({ $first } پایین، { $second } بالا).
review-clean = هیچ‌کس اشتباه بزرگی نکرد.
review-move = حرکت { $number }:
review-fell = شانس برد از { $before }٪ به { $after }٪ افت کرد.
review-missing = این حرکت بررسی نشده است. پس از پایان بازی { $game }، آن را با `/review` بررسی کنید.
review-button = حرکت { $number }: { $played }
button-turning-points = لحظه‌های سرنوشت‌ساز
button-retry = تلاش دوباره
button-retry-next = تمرین بعدی
button-summary = خلاصه
button-chances = نمایش شانس برد
lesson-played = ❌ حرکت انجام‌شده: **{ $played }**.
lesson-better = ⭐ حرکت بهتر **{ $better }** بود.
lesson-counts = قدم تا برد: { $steps }. دیواره‌های مانده: { $walls }.
lesson-count = { $pawn } { $count }
lesson-missed-win = حرکت **{ $better }** همان‌جا بازی را می‌برد.
lesson-draws = حرکت **{ $played }** بازی را مساوی تمام می‌کند.
lesson-wasted-wall = حرکت **{ $played }** یک دیواره خرج می‌کند و حتی یک قدم به راه { $them } اضافه نمی‌کند.
lesson-longer-route = حرکت **{ $played }** راه خود { $us } را { $steps } قدم طولانی‌تر می‌کند.
lesson-last-wall = این آخرین دیوارهٔ { $us } است، در حالی که { $them } هنوز { $walls } دیواره دارد.
lesson-missed-wall = حرکت **{ $better }** راه { $them } را { $steps } قدم طولانی‌تر می‌کند.
lesson-missed-steps = با حرکت **{ $better }**، مهرهٔ { $us } به اندازهٔ { $steps } قدم به مقصد نزدیک‌تر می‌شود.
lesson-keeps-wall = حرکت **{ $better }** دیواره را برای بعد نگه می‌دارد.
lesson-reply-wins = پس از حرکت انجام‌شده، { $them } می‌تواند با **{ $reply }** بی‌درنگ ببرد.
lesson-reply-wall = پس از حرکت انجام‌شده، { $them } می‌تواند با **{ $reply }** راه { $us } را { $steps } قدم طولانی‌تر کند.
lesson-prevented = { $threat } حرکت **{ $better }** این تهدید را از بین می‌برد.
lesson-reply-jumps = پس از حرکت انجام‌شده، { $them } می‌تواند به **{ $reply }** بپرد و یک‌جا { $steps } قدم جلو بیفتد.
lesson-deeper = شمردن قدم‌ها تفاوت را نشان نمی‌دهد؛ اثرش بعدتر پیدا می‌شود. در **صفحهٔ تحلیل** می‌توانید هر دو حرکت را ادامه دهید.
retry = **تلاش دوباره** در حرکت { $number }، به جای { $player }. حرکتی بهتر از **{ $played }** پیدا کنید.
retry-best = 🏆 آفرین! **{ $tried }** همان حرکت بهتر است.
retry-good = 🏆 آفرین! **{ $tried }** تقریباً به خوبی حرکت من است و شانس برد را به { $chance }٪ می‌رساند.
retry-same = حرکت **{ $tried }** همان است که در بازی انجام شد. دوباره امتحان کنید.
retry-worse = با **{ $tried }** شانس برد { $chance }٪ است و حرکت بهتری هم هست. دوباره امتحان کنید.
puzzle = **معمای امروز.** نوبت { $pawn } است و فقط یک حرکت برنده است.
puzzle-wrong = **{ $tried }** حرکت برنده نیست. دوباره امتحان کنید.
puzzle-solved = 🏆 آفرین! **{ $best }** حرکت برنده است. معمای بعدی فردا می‌آید.
puzzle-answer = حرکت برنده **{ $best }** است.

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

## The analysis board

command-analyse = امتحان حرکت‌ها در صفحهٔ خصوصی
option-analysed-game = شمارهٔ یکی از بازی‌های اینجا، در جریان یا تمام‌شده
option-moves = حرکت‌هایی که اول انجام شود، از آغاز یا پس از آخرین حرکت بازی: e2 e8 e3h
button-analyse = صفحهٔ تحلیل
button-undo = لغو حرکت
button-clear-line = حذف شاخه
button-routes = مسیرها
button-save-plan = ذخیرهٔ حرکت شرطی
button-engine = نظر رایانه
button-delete-line = حذف شاخهٔ { $number }
analysis-of-game = **تحلیل** بازی { $game }.
analysis-of-setup = **تحلیل** ({ $rules }، صفحهٔ { $size }×{ $size }).
analysis-at-start = آغاز بازی.
analysis-after = پس از `{ $played }`.
analysis-line = شاخهٔ شما: `{ $moves }`
analysis-to-move = نوبت { $player } است.
analysis-won = { $player } برنده شد.
analysis-repetition = تساوی: یک وضعیت سه بار تکرار شد.
analysis-limit = تساوی: بازی به ۱۰۰۰ حرکت رسید.
analysis-steps = { $pawn } { $steps }
analysis-no-moves = در `moves` حرکتی نیست. حرکت‌ها را مانند `e2 e8 e3h` بنویسید یا آن را خالی بگذارید.
analysis-game-has-terms = قانون و اندازهٔ هر بازی معلوم است. یا `rules` و `size` را بردارید یا `game` را.
analysis-illegal = { $player } در حرکت { $round } نمی‌تواند `{ $step }` را بازی کند.
analysis-gone = این صفحه دیگر در دسترس نیست: فقط { $most } صفحهٔ آخر شما، هر کدام تا { $days } روز، می‌ماند. با `/analyse` صفحهٔ تازه‌ای باز کنید.
analysis-off-course = این شاخه از وضعیت کنونی بازی { $game } نمی‌گذرد. با `/analyse` از همان وضعیت شروع کنید.
analysis-plan-form = ادامه دهید یا به عقب برگردید تا آخرین حرکت، پاسخ { $player } باشد.
analysis-plan-saved = حرکت شرطی ذخیره شد. همه را با `/plan` ببینید.
engine-game-running = بازی { $game } میان بازیکنان در جریان است و رایانه تا پایانش نظر نمی‌دهد.
engine-too-close = این وضعیت به یکی از بازی‌های جاری شما با دیگران بسیار نزدیک است. وقتی آن بازی جلوتر رفت یا تمام شد، دوباره امتحان کنید.
engine-line = بهترین ادامه: `{ $moves }`
engine-chances = شانس برد: { $chances }
engine-chance = { $pawn } { $percent }٪
plan-entry = { $number } — { $line }
plan-pictured = صفحه، پایان شاخهٔ { $number } را نشان می‌دهد.
plan-deleted = شاخه حذف شد.
plan-gone = این شاخه دیگر میان حرکت‌های شرطی شما نبود؛ چیزی تغییر نکرد.

## Records

option-file = فایل حرکت‌های یک بازی، تا ۱ مگابایت
record-or-game = فقط یکی از `game` و `file` را بدهید.
record-not-attached = فایلی همراه دستور نرسید. آن را در دیسکورد با `file` پیوست کنید.
record-too-large = این فایل بیش از ۱ مگابایت است. فایل حرکت‌های یک بازی را بفرستید.
record-elsewhere = این فایل روی سرورهای دیسکورد نیست، پس آن را نگرفتم.
record-not-fetched = نتوانستم فایل را از دیسکورد بگیرم. دوباره امتحان کنید.
record-line = خط { $line }:
record-no-moves = حرکتی در آن نیست. حرکت‌ها را مانند `1. e2 e8 2. e3h` بنویسید.
record-too-long = هیچ بازی‌ای بیش از { $most } حرکت ندارد.
record-several-games = اینجا بیش از یک بازی هست. هر بار یکی را بدهید.
record-after-end = پس از نتیجهٔ بازی هنوز حرکت آمده است. هر بار یک بازی بدهید.
record-position = این یک وضعیت است. من فقط حرکت‌های بازی را از آغازش می‌خوانم.
record-start-position = { $key } وضعیت آغازین دیگری تعیین می‌کند. من فقط بازی‌هایی را می‌خوانم که از چیدمان معمول شروع شوند.
record-bad-tag = برچسب { $key } عدد می‌خواهد، نه { $value }.
record-bad-json = این JSON نزدیک ستون { $column } خراب است یا خروجی یک بازی نیست.
record-open-comment = اینجا توضیحی با آکولاد باز شده و بسته نشده است.
record-gap = شماره‌ها پشت سر هم نیستند: حرکت { $number } جا افتاده یا ناقص است.
record-surplus = حرکت { $number } تکراری است یا پیش از آن حرکت اضافه‌ای آمده است.
record-out-of-turn = اینجا نوبت `{ $colour }` است.
record-no-reply = پاسخ این `genmove` در فایل نیست.
record-stray-reply = این پاسخ با دستور پیش از خود نمی‌خواند.
record-unknown-rules = قانون این بازی هیچ‌کدام از `daliz`، `daliz-cross` و `classic` نیست.
record-too-many-walls = هر بازیکن حداکثر { $most } دیواره دارد.
record-stocks = برای تعداد دیواره‌ها یک عدد بنویسید، یا برای هر یک از { $players } بازیکن یک عدد.
record-handicap = فقط بازی دونفره می‌تواند با دیواره‌های نابرابر (`{ $walls }`) شروع شود.
record-add-rules = برای کوریدور `--rules classic` را اضافه کنید.
record-way = نگارش `{ $notation }` در صفحهٔ { $size }×{ $size }
record-read-as = با { $way } خواندم و با نگارش خودمان نشان می‌دهم.
record-guessed = با { $way } خواندم، چون حرکت‌ها با { $plain } مجاز نیستند.
record-ambiguous = حرکت‌ها را چند جور می‌شود خواند: { $ways }. با برچسبی مانند `[Notation "glendenning"]` یا `[Size "7"]` پیش از حرکت‌ها، یا در خط فرمان با `--notation` یا `--size`، یکی را مشخص کنید.
record-further = با { $way }، { $moves } حرکت اول مجاز است و پس از آن `{ $step }` مجاز نیست.
record-title = خط { $line } را عنوان گرفتم، پس { $named } در آن بازی نشد.
record-unknown-notation = نگارش { $name } را که در خط { $line } آمده نمی‌شناسم.
record-rejected = `{ $step }` حساب نشد، چون برنامه آن را در خط { $line } رد کرده است.
record-departure = بازیکن { $player } پس از { $moves } حرکت از بازی کنار رفت.
record-more-notes = خط‌های دیگری هم از این دست هست.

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
setting-dm-closed = (پیام خصوصی‌تان بسته بود. آن را باز کنید و `dm` را دوباره روشن کنید.)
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

## Which game?

no-game = اینجا بازی‌ای ندارید. با `/challenge` بازی تازه‌ای شروع کنید.
no-game-of = { $player } اینجا بازی‌ای ندارد.
no-such-game = بازی { $game } را اینجا پیدا نکردم. شماره را بررسی کنید یا `game` را خالی بگذارید.
which-game = کدام بازی؟
which-game-number = اگر بازی‌تان در دکمه‌ها نیست، شماره‌اش را در `game` بنویسید.
games-prompt = انتخاب بازی
anyone = هر داوطلبی
game-contest = { $line } ({ $contest })
game-line = **{ $game }** با { $opponents } در { $channel }: { $state }
game-label =
    { $game } — { $count ->
        [0] { $state }
       *[other] با { $names }: { $state }
    }
game-due = { $state }، مهلت: { $due }
game-away = { $state }، 🌴 بازگشت: { $until }
game-offer =
    { $state }، { $kind ->
        [takeback] درخواست پس‌گرفتن
       *[draw] پیشنهاد تساوی
    }
game-state =
    { $state ->
        [move] نوبت شما
        [answer] منتظر پاسخ شما
        [invited] منتظر پاسخ حریف
        [over] تمام‌شده
        [to-move] نوبت اوست
        [waiting] منتظر حریف
       *[wait] نوبت حریف
    }

## The lobby

command-lobby = دعوت‌های باز و بازی‌های در جریان
lobby-challenges = **دعوت‌های باز**
lobby-games = **بازی‌های در جریان**
lobby-empty = در این کانال کسی منتظر حریف نیست. با `/challenge` و بدون `opponent` خودتان دعوت کنید.
lobby-line = **{ $game }** { $players } در { $channel }: { $terms }
lobby-challenge = { $line }. { $detail }
lobby-free = جای خالی: { $free } از ۴.
lobby-label =
    { $count ->
        [0] { $game }
       *[other] { $game } — { $names }
    }
lobby-button-accept = قبول { $game }
lobby-prompt = تماشای بازی
lobby-elsewhere = بازی‌های تازه در { $channel } برگزار می‌شوند. برای دیدنشان `/lobby` را همان‌جا بزنید.
lobby-private-thread = بازی‌های رشتهٔ خصوصی فهرست نمی‌شوند. `/lobby` را در یک کانال بزنید.
lobby-not-here = بازی { $game } در کانال دیگری است. بازی‌های اینجا را با `/lobby` ببینید.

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
unknown-button = این دکمه دیگر کار نمی‌کند. برای دکمه‌های تازه `/board` را بزنید.
internal-error = خطایی پیش آمد. وضعیت بازی را با `/board` ببینید و دوباره امتحان کنید.
game-damaged = اطلاعات بازی { $game } آسیب دیده است و تا گردانندهٔ ربات آن را درست نکند، بازی متوقف می‌ماند. بقیهٔ بازی‌ها ادامه دارند.
cannot-save = پایگاه داده مشغول یا پر است و چیزی ذخیره نشد. کمی بعد دوباره امتحان کنید.
database-lost = فایل پایگاه داده پاک یا جایگزین شده است و این کار ذخیره نشد. ربات خاموش می‌شود؛ وقتی دوباره روشن شد، وضعیت بازی را با `/board` ببینید.
share-used = هنوز مشغول { $most } درخواست قبلی شما هستم. پاسخ یکی از آن‌ها که آمد، دوباره امتحان کنید.
busy = الان سرم خیلی شلوغ است. یک دقیقهٔ دیگر امتحان کنید.

## Help

help-welcome = سلام! در **دالیز** باید زودتر از حریف به آن سوی صفحه برسید و با دیواره راهش را دور کنید. با `/challenge` دوستتان را دعوت کنید و با `/help` قوانین را در یک دقیقه یاد بگیرید.
help-goal = در **دالیز** برنده کسی است که زودتر به آن سوی صفحه برسد. در هر نوبت یا یک خانه حرکت می‌کنید یا یک دیواره می‌گذارید.
    { "" }**۱. هدف.** زودتر از حریف از مرز مشکیِ روبه‌رو بگذرید.
help-wall = **۲. دیواره.** هر دیواره دو خانه طول دارد و نامش، نام خانهٔ زیر انتهای چپ آن است؛ اینجا `b2`. با دیواره می‌توانید راه را دور کنید، اما نمی‌توانید آن را ببندید. تعداد دیواره‌ها محدود است.
help-jump = **۳. پرش.** وقتی رودرروی مهرهٔ حریف هستید، می‌توانید از رویش بپرید.
help-sidestep = **۴. حرکت به کنار.** اگر پشت مهرهٔ حریف دیواره باشد، می‌توانید به خانهٔ کنارش بروید.
help-rule-sets = **۵. قوانین دیگر.** در `daliz-cross` و `classic` دیوارهٔ عمودی هم هست. در `classic` رسیدن به ردیف آخر برای بردن کافی است. قوانین را در `/challenge` انتخاب کنید.
help-opponents = **۶. یافتن حریف.** دعوت‌های باز را در `/lobby` ببینید. با `/challenge` دوستتان را دعوت کنید، یا با گزینهٔ `anywhere` از هر سروری حریف بیابید. معمای `/puzzle` حریف نمی‌خواهد.
help-commands = **دستورها**
help-command = `/{ $name }` { $about }
help-family = { $first } (همچنین { $others })
help-game-waits = بازی { $game } با رایانه هنوز منتظر اولین حرکت شماست. آن را در `/games` ببینید.
help-button-previous = قبلی
help-button-next = بعدی
help-button-commands = دستورها
help-button-computer = بازی با رایانه

## The picture, for those who cannot see it

alt-board = صفحهٔ دالیز، { $size } در { $size }.
alt-pawn = مهرهٔ { $colour } در { $square } است، به سمت { $goal } می‌رود و { $walls } دیواره دارد.
alt-walls =
    { $count ->
        [0] دیواره‌ای گذاشته نشده.
       *[other] دیواره‌ها: { $walls }.
    }
alt-turn = نوبت { $colour } است.
alt-won = { $colour } برنده شده است.
alt-rating = نمودار امتیاز { $rules }، از { $first } تا { $last }.
alt-replay = تصویر متحرک بازی { $game }.
alt-review = نمودار برتری در بازی { $game }، حرکت به حرکت.
alt-record = حرکت‌های بازی { $game }.

## The terminal game

terminal-player = بازیکن { $number }
terminal-place = همین ترمینال
terminal-welcome = `/move up`، `/wall e3`، `/board`، `/resign`، `/help` یا نام یکی از دکمه‌ها را بنویسید. برای بازی با رایانه `/challenge level:2` و برای خروج `quit` را بنویسید؛ بازی ذخیره می‌شود.
terminal-bad-option = دستور `/{ $command }` گزینه‌ای به نام { $typed } ندارد.
terminal-over = برای بازی تازه `/challenge` و برای خروج `quit` را بنویسید.
terminal-terms = بازی در ترمینال دونفره و بدون محدودیت زمان است.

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

## Tournaments

tournament-title =
    🏟️ **{ $name }**: { $format ->
        [round-robin] دوره‌ای
        [swiss] سوئیسی
       *[knockout] حذفی
    }
tournament-label =
    { $number } — { $name } ({ $status ->
        [open] در حال ثبت‌نام
        [running] در جریان
        [finished] پایان‌یافته
       *[cancelled] لغوشده
    })
tournament-prize = جایزهٔ قهرمان: { $role }
tournament-starts = زمان شروع: { $when }
tournament-awaits-start = مسابقه با زدن «شروع» به دست برگزارکننده آغاز می‌شود.
tournament-open = { $count } نفر ثبت‌نام کرده‌اند (ظرفیت: { $most } نفر).
tournament-entrants = بازیکنان: { $players }
tournament-running = دور { $round } از { $rounds }: { $games } بازی در جریان است.
tournament-final = جدول نهایی:
tournament-was-cancelled = این مسابقه لغو شد.
tournament-rank = **{ $rank }.** { $player }
tournament-keyed = { $player } { $key }
alt-cross-table = جدول متقاطع: نتیجهٔ هر بازیکن برابر بقیه.
alt-rounds = حریف و نتیجهٔ هر بازیکن در هر دور.
alt-bracket = نمودار حذفی: چه کسی با چه کسی بازی کرد و چه کسی بالا رفت.
tournament-line = **{ $rank }.** { $player }: **{ $points }**
tournament-line-withdrawn = { $line } (انصراف)
tournament-line-tied =
    { $line } ({ $by ->
        [sonneborn-berger] سونبرن-برگر
        [buchholz] بوخ‌هلتس
        [head-to-head] بازی رودررو
       *[wins] تعداد برد
    })
tournament-round = 🏟️ دور { $round } مسابقهٔ **{ $name }** شروع شد.
tournament-replay = 🏟️ بازی شما در مسابقهٔ **{ $name }** برنده نداشت و با جای عوض‌شده تکرار می‌شود.
tournament-playing = { $players }: بازی‌هایتان را در `/games` ببینید.
tournament-bye = { $players }: این دور استراحت دارید و برد حساب می‌شود.
tournament-champion =
    🏆 { $count ->
        [1] قهرمان
       *[other] قهرمانان مشترک
    } مسابقهٔ **{ $name }**: { $players }
tournament-no-champion = همهٔ بازیکنان انصراف دادند و مسابقهٔ **{ $name }** بدون قهرمان تمام شد.
tournament-cancelled = مسابقهٔ **{ $name }** لغو شد.
tournament-called-off = مسابقهٔ **{ $name }** لغو شد. کمتر از { $fewest } بازیکن داشت.
tournament-role-given = نقش { $role } به قهرمان رسید.
tournament-role-kept =
    ⚠️ نتوانستم نقش { $role } را بدهم: { $why ->
        [deleted] این نقش حذف شده است
        [powerful] این نقش حالا دسترسی دارد
        [champion-left] قهرمان از سرور رفته است
       *[not-allowed] دسترسی مدیریت نقش‌ها (Manage Roles) و نقشی بالاتر از آن لازم دارم
    }.
tournament-withdrawn = از مسابقهٔ **{ $name }** انصراف دادید.
tournament-removed = { $by } بازیکن { $player } را از مسابقهٔ **{ $name }** حذف کرد.
tournament-ask-remove = { $player } از مسابقهٔ **{ $name }** خارج شود؟ بازی‌های ناتمام باخت فنی می‌شوند و پس از شروع مسابقه راه برگشتی نیست.
tournament-ask-cancel = مسابقهٔ **{ $name }** لغو شود؟ بازی‌های ناتمام آن بدون نتیجه تمام می‌شوند.
tournament-begun = مسابقهٔ **{ $name }** قبلاً شروع شده است. جدولش را با `/tournament show` ببینید.
tournament-over = مسابقهٔ **{ $name }** تمام شده است.
tournament-full = ظرفیت { $most } نفرهٔ مسابقهٔ **{ $name }** پر شده است.
tournament-already-in = قبلاً در مسابقهٔ **{ $name }** ثبت‌نام کرده‌اید.
tournament-not-in = { $player } در مسابقهٔ **{ $name }** حضور ندارد.
tournament-too-few = مسابقهٔ **{ $name }** برای شروع دست‌کم { $fewest } بازیکن لازم دارد.
tournament-unknown = مسابقهٔ { $typed } در این سرور نیست. مسابقه‌ها را با `/tournament show` ببینید.
tournament-damaged = اطلاعات مسابقهٔ { $typed } آسیب دیده است و باید گردانندهٔ ربات آن را درست کند. بازی‌هایش ادامه دارند.
tournament-none = اینجا مسابقه‌ای در جریان نیست. برگزارکننده می‌تواند با `/tournament create` مسابقه بسازد.
tournament-which = کدام مسابقه؟ نامش را در `tournament` بنویسید: { $names }.
tournament-organisers-only = این کار دسترسی مدیریت سرور (Manage Server) یا مدیریت رویدادها (Manage Events) لازم دارد.
tournament-too-many = این سرور به سقف { $most } مسابقهٔ هم‌زمان رسیده است. اول باید یکی تمام یا لغو شود.
tournament-bad-name = نام مسابقه باید بین ۱ تا { $most } حرف باشد.
tournament-bad-start = { $typed } برای `starts` درست نیست. مدتی بین ۱ دقیقه تا ۹۰ روز بنویسید، مثلاً «۳ روز».
tournament-rounds-swiss = گزینهٔ `rounds` فقط برای مسابقهٔ سوئیسی است. در بقیه، تعداد بازیکنان آن را تعیین می‌کند.
tournament-needs-clock = مسابقه باید زمان داشته باشد، وگرنه یک بازیکن غایب همه را معطل می‌کند. مثلاً `3d+1d` بنویسید.
tournament-role-not-plain = نقش قهرمان نباید هیچ دسترسی‌ای داشته باشد و نمی‌تواند نقش همگانی، ربات یا اشتراک باشد. نقش تازه‌ای بسازید و دسترسی‌هایش را بردارید.
tournament-role-not-yours = فقط نقشی را می‌توانید انتخاب کنید که خودتان بتوانید بدهید. برای { $role } دسترسی مدیریت نقش‌ها (Manage Roles) و نقشی بالاتر از آن لازم دارید.
tournament-role-unchecked = دیسکورد به‌موقع پاسخ نداد که اجازهٔ دادن این نقش را دارید یا نه. دوباره امتحان کنید.
tournament-button-join = ثبت‌نام
tournament-button-start = شروع
tournament-button-standings = جدول
tournament-button-withdraw = انصراف
tournament-button-cancel = لغو مسابقه
tournament-menu-remove = حذف بازیکن
tournament-menu-others = مسابقه‌های دیگر

## Strangers, and the chats of people

option-anywhere = یافتن حریف در همهٔ سرورهای این ربات. بازی در پیام خصوصی من انجام می‌شود
button-withdraw = پس گرفتن
button-block = مسدود کردن
button-unblock = رفع مسدودی
stranger = یک ناشناس
place-dm = پیام خصوصی من
place-chat = گفت‌وگوی شما
seek = 🌍 در همهٔ سرورها دنبال حریف می‌گردم: { $terms }. صفحهٔ بازی با پیام خصوصی برایتان می‌آید.
seek-ends = پایان جست‌وجو: { $when }
seek-greeting = بازی‌های شما با افراد سرورهای دیگر همین‌جا انجام می‌شود.
seek-paired = 🌍 برایتان حریف پیدا کردم. بازی { $game } در پیام خصوصی من است.
seek-needs-dms = این بازی در پیام خصوصی من انجام می‌شود، ولی نمی‌توانم به شما پیام بدهم. در تنظیمات حریم خصوصیِ سروری که من در آن هستم پیام خصوصی را باز کنید و دوباره امتحان کنید.
seek-dms-unchecked = دیسکورد نگفت که پیام خصوصی من به شما رسید یا نه، پس هنوز دنبال حریف نمی‌گردم. کمی بعد دوباره امتحان کنید.
seek-option = `anywhere` یک حریف ناشناس پیدا می‌کند، نوبت با قرعه است و هر کس در پیام خصوصی و به زبان خودش بازی می‌کند. `{ $option }` را حذف کنید.
stranger-unavailable = این حریف اکنون در دسترس نیست. `/challenge anywhere:true` حریف دیگری پیدا می‌کند.
blocked = دیگر هرگز شما را با این بازیکن جفت نمی‌کنم. به او خبر داده نمی‌شود.
block-is-for-strangers = مسدود کردن برای حریفی است که `anywhere` پیدا کرده. `/settings challenges:false` جلوی بقیهٔ دعوت‌ها را می‌گیرد.
blocked-game-goes-on = این بازی تا پایانش یا تسلیم شما ادامه دارد.
unblocked = مسدودی را برداشتید.
leaderboard-of-pool = 🌍 **جدول بازی‌های میان سرورها** ({ $rules })
no-pool-ratings = بیرون از سرور، بازی‌های میان سرورها را نشان می‌دهم و هنوز چیزی برای نمایش نیست. `/challenge anywhere:true` یکی شروع می‌کند.
pool-profile-is-own = بیرون از سرور فقط نمایهٔ خودتان را می‌بینید. `player` را حذف کنید.
chat-clock-needs-dms = من نمی‌توانم خودم اینجا پیام بگذارم، پس این بازی ساعت ندارد مگر پیام خصوصی‌ام به همهٔ بازیکنان برسد.
chat-no-clock = بدون ساعت: پیام خصوصی من به { $players } نمی‌رسد.
chat-dm-tried = اگر وقتتان در بازی { $game } رو به پایان باشد، همین‌جا خبرتان می‌کنم.
chat-not-shown = ⚠️ نمی‌توانم در گفت‌وگوی این بازی پیام بگذارم، پس شاید دیگران این را نبینند. `/board` یا هر دکمهٔ بازی در آنجا آن را نشان می‌دهد.
chat-rematch-there = نمی‌توانم خودم در آن گفت‌وگو دعوت‌نامه بگذارم. آنجا `/challenge` را بزنید.
chat-no-computer = نمی‌توانم حرکت‌هایم را اینجا بگذارم. در پیام خصوصی من یا در سروری که من در آن هستم با من بازی کنید.
chat-is-unrated = بازی در اینجا هرگز امتیازی نیست. `rated` را حذف کنید یا `anywhere` را بزنید.
## User installs

forced-private = این پیام را فقط شما می‌بینید، چون این سرور اجازه نمی‌دهد اینجا از برنامه‌های خارجی استفاده کنید. کارتان ثبت شده است و حریف با زدن دکمهٔ بعدی آن را می‌بیند.
