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
invitation-aim =
    در دالیز برنده کسی است که { $goal ->
        [row] زودتر به ردیف آخر برسد
       *[border] زودتر از مرز مشکیِ روبه‌رو بگذرد
    }؛ با دیواره می‌توانید راه حریف را دور کنید.
invitation-rated = این بازی امتیازی است.
invitation-unrated = این بازی دوستانه است.
invitation-clock = هر کس بیش از { $span } حرکت نکند، می‌بازد.
invitation-bank = هر کس وقتش تمام شود، می‌بازد.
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
not-in-thread = { $player } در این رشتهٔ خصوصی نیست و دعوت‌نامه را نمی‌بیند. همین‌جا منشنش کنید تا اضافه شود، یا در یک کانال دعوتش کنید.
thread-closed-to-bot = من در این رشتهٔ خصوصی نیستم و نمی‌توانم اینجا کسی را خبر کنم. همین‌جا منشنم کنید تا اضافه شوم، یا `/challenge` را در یک کانال بزنید.
thread-unchecked = دیسکورد به‌موقع نگفت که { $player } در این رشتهٔ خصوصی هست یا نه. دوباره امتحان کنید.
