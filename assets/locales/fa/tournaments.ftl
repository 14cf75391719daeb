## Tournaments

tournament-title =
    🏟️ **{ $name }**: { $format ->
        [round-robin] دوره‌ای
        [swiss] سوئیسی
        [league] لیگ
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
tournament-starts = زمان شروع: { $date } ({ $when })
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
tournament-playing = { $players }: حریف، صفحه و مهلتتان را با **بازی من** ببینید.
tournament-bye = { $players }: این دور استراحت دارید و برد حساب می‌شود.
tournament-champion =
    🏆 { $count ->
        [1] قهرمان
       *[other] قهرمانان مشترک
    } مسابقهٔ **{ $name }**: { $players }
tournament-no-champion =
    🏟️ مسابقهٔ **{ $name }** بدون قهرمان تمام شد: { $why ->
        [void-final] فینالش نتیجه ندارد. با `/admin result` می‌توان نتیجه‌اش را تعیین کرد
        [idle] کسی که می‌توانست قهرمان شود هیچ حرکتی نکرد
       *[withdrawn] همهٔ بازیکنان انصراف دادند
    }.
tournament-idle = { $players }: بدون حتی یک حرکت نمی‌توان قهرمان شد.
tournament-cut-short =
    مسابقه پس از دور { $round } از { $rounds } تمام شد: { $withdrawn ->
        [0] برای بازیکنان
       *[other] پس از { $withdrawn } انصراف، برای بازیکنان باقی‌مانده
    } حریف تازه‌ای نمانده است.
tournament-fewer-rounds = مسابقه به جای { $wanted } دور { $rounds } دور دارد، چون تا آن زمان همه با هم بازی کرده‌اند.
tournament-corrected = 🛡️ مدیر سرور یکی از نتیجه‌های مسابقهٔ **{ $name }** را تغییر داد.
tournament-deposed = عنوان قهرمانی از { $players } پس گرفته شد.
tournament-put-out =
    { $player }، از مسابقهٔ **{ $name }** حذف شدید: { $why ->
        [no-show] پیش از آنکه در هیچ‌یک از بازی‌هایش حرکتی کنید وقتتان تمام شد
        [lower-seed] رویارویی شما برابر تمام شد و بازیکنِ با رتبهٔ اولیهٔ بهتر برنده است
        [removed] برگزارکننده شما را خارج کرده است
       *[banned] از بازی در سرور محروم شده‌اید
    }.
tournament-role-taken = نقش { $role } دیگر به این مسابقه تعلق ندارد.
tournament-cancelled = مسابقهٔ **{ $name }** لغو شد.
tournament-called-off = مسابقهٔ **{ $name }** لغو شد. کمتر از { $fewest } بازیکن داشت.
tournament-role-given = نقش { $role } به قهرمان رسید.
tournament-role-kept =
    ⚠️ نتوانستم نقش { $role } را جابه‌جا کنم: { $why ->
        [deleted] این نقش حذف شده است
        [powerful] این نقش حالا دسترسی دارد
        [champion-left] قهرمان از سرور رفته است
       *[not-allowed] دسترسی مدیریت نقش‌ها (Manage Roles) و نقشی بالاتر از آن لازم دارم
    }.
tournament-withdrawn = از مسابقهٔ **{ $name }** انصراف دادید.
tournament-removed = { $by } بازیکن { $player } را از مسابقهٔ **{ $name }** حذف کرد.
tournament-ask-remove = { $player } از مسابقهٔ **{ $name }** (شمارهٔ { $number }) خارج شود؟ بازی‌های ناتمام باخت فنی می‌شوند.
tournament-ask-withdraw = از مسابقهٔ **{ $name }** (شمارهٔ { $number }) کنار می‌روید؟ بازی‌های ناتمامتان را می‌بازید و هر کدام که دو طرف در آن { $moves } حرکت کرده باشند در امتیازتان حساب می‌شود.
tournament-ask-cancel = مسابقهٔ **{ $name }** (شمارهٔ { $number }) لغو شود؟ بازی‌های ناتمام آن بدون نتیجه تمام می‌شوند.
tournament-held-in = مسابقهٔ **{ $name }** در { $channel } برگزار می‌شود.
tournament-begun = مسابقهٔ **{ $name }** قبلاً شروع شده است. جدولش را با `/tournament show` ببینید.
tournament-over = مسابقهٔ **{ $name }** تمام شده است.
tournament-full = ظرفیت { $most } نفرهٔ مسابقهٔ **{ $name }** پر شده است.
tournament-already-in = قبلاً در مسابقهٔ **{ $name }** ثبت‌نام کرده‌اید.
tournament-not-in = { $player } در مسابقهٔ **{ $name }** حضور ندارد.
tournament-too-few = مسابقهٔ **{ $name }** برای شروع دست‌کم { $fewest } بازیکن لازم دارد.
tournament-unknown = مسابقهٔ { $typed } در این سرور نیست. مسابقه‌ها را با `/tournament show` ببینید.
tournament-damaged = اطلاعات مسابقهٔ { $typed } آسیب دیده است و باید گردانندهٔ ربات آن را درست کند. بازی‌هایش ادامه دارند.
tournament-none = اینجا مسابقه‌ای در جریان نیست. برگزارکننده می‌تواند با `/tournament create` مسابقه بسازد.
tournament-which = کدام مسابقه؟
tournament-organisers-only = این کار دسترسی مدیریت سرور (Manage Server) یا مدیریت رویدادها (Manage Events) لازم دارد.
tournament-too-many = این سرور به سقف { $most } مسابقهٔ هم‌زمان رسیده است. اول باید یکی تمام یا لغو شود.
tournament-bad-name = نام مسابقه باید بین ۱ تا { $most } حرف باشد.
tournament-bad-start = { $typed } برای `starts` درست نیست. شروع باید از ۱ دقیقه تا ۹۰ روز دیگر باشد.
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
tournament-button-my-game = بازی من
tournament-button-games = بازی‌ها
tournament-button-ties = امتیازشکنی
tournament-has-begun = 🏟️ مسابقهٔ **{ $name }** شروع شد.
tournament-games-left = { $games } بازی در جریان است.
tournament-awaits = 🌴 در انتظار { $player }. شروع دوبارهٔ ساعتش: { $until }
tournament-awaits-more = 🌴 { $count } نفر دیگر هم در مرخصی‌اند.
vacation-in-tournament = ⚠️ مسابقهٔ **{ $name }** روی‌هم حداکثر { $days } روز صبر می‌کند. شروع دوبارهٔ ساعت‌هایتان در آن: { $from }
tournament-late-entries = هنوز می‌توانید از دور { $round } وارد شوید.
tournament-joined-late = از دور { $round } در مسابقهٔ **{ $name }** هستید و برای دورهای ازدست‌رفته امتیازی نمی‌گیرید. حریفتان که معلوم شد خبر می‌دهم.
tournament-way-back = تا وقتی نیمی از دورها قرعه‌کشی نشده می‌توانید برگردید.
tournament-final-exit = راه برگشتی نیست.
tournament-no-way-back = برگزارکننده شما را از مسابقهٔ **{ $name }** خارج کرده است و نمی‌توانید برگردید.
tournament-ties =
    { $count ->
        [0] در این صفحه از مسابقهٔ **{ $name }** هیچ رتبه‌ای با امتیازشکنی تعیین نشده است.
       *[other] معیار رتبه‌بندی هم‌امتیازها در مسابقهٔ **{ $name }**:
    }
tournament-tie-break-meaning =
    { $by ->
        [buchholz] بوخ‌هلتس مجموع امتیاز حریفان شماست.
       *[sonneborn-berger] سونبرن-برگر مجموع امتیاز کسانی است که برده‌اید، به‌اضافهٔ نصف امتیاز کسانی که با آن‌ها مساوی کرده‌اید.
    }
tournament-own-games = بازی‌های شما در مسابقهٔ **{ $name }**:
tournament-you-are-not-in = شما در مسابقهٔ **{ $name }** حضور ندارید.
tournament-no-game-yet = فعلاً در مسابقهٔ **{ $name }** بازی ندارید. اگر در دور بعد بازی داشته باشید خبر می‌دهم.
tournament-games-done = در مسابقهٔ **{ $name }** بازی دیگری ندارید.
tournament-games =
    { $count ->
        [0] این بازیکنان هنوز در مسابقهٔ **{ $name }** بازی ندارند.
       *[other] بازی‌های مسابقهٔ **{ $name }**:
    }
tournament-game = **{ $game }** { $first } با { $second }: { $state }
tournament-game-label = { $game } — { $first } با { $second }
tournament-game-waits = نوبت { $player }
tournament-game-void = بدون نتیجه

## Setting one up

tournament-offer = مسابقه‌ای در جریان نیست. هر دکمه مسابقه‌ای می‌سازد که ۷ روز دیگر شروع می‌شود و لیگ هر ۳۰ روز تکرار می‌شود. `/tournament create` گزینه‌های بیشتری دارد.
tournament-usual-name =
    { $format ->
        [league] لیگ
        [round-robin] دوره‌ای
        [swiss] سوئیسی
       *[knockout] حذفی
    }
tournament-bad-every = { $typed } برای `every` درست نیست. مدتی بین ۱ ساعت تا ۳۶۵ روز بنویسید، مثلاً «۳۰ روز».
tournament-which-date = کدام روز را می‌خواستید؟ تا انتخاب نکنید، مسابقه در روز دیرتر شروع می‌شود.
tournament-date-passed = آن زمان گذشته است. با **شروع** مسابقه همین حالا آغاز می‌شود.
day-of-month =
    { $day } { $month ->
        [1] ژانویه
        [2] فوریه
        [3] مارس
        [4] آوریل
        [5] مه
        [6] ژوئن
        [7] ژوئیه
        [8] اوت
        [9] سپتامبر
        [10] اکتبر
        [11] نوامبر
       *[12] دسامبر
    }

## Series and leagues

tournament-season = { $name }، فصل { $season }
tournament-every = هر { $every } برگزار می‌شود.
tournament-postponed = مسابقه عقب افتاد، چون { $fewest } بازیکن لازم دارد.
tournament-after-earlier = اگر فصل جاری بیشتر طول بکشد، پس از پایان آن شروع می‌شود.
tournament-earlier-runs = مسابقهٔ **{ $name }** پیش از پایان فصل جاری شروع نمی‌شود.
tournament-button-join-next = ثبت‌نام فصل بعد
tournament-button-leave-next = خروج از فصل بعد
series-ends = فصل دیگری برگزار نمی‌شود.
series-died-out = 🏟️ مسابقهٔ **{ $name }** پایان یافت، چون { $times } بار پیاپی نتوانست با { $fewest } بازیکن شروع شود. با `/tournament create` می‌توان مسابقهٔ تازه‌ای ساخت.
series-ask-cancel = فقط **{ $name }** لغو شود یا همهٔ فصل‌های بعدی هم؟ بازی‌های ناتمام بدون نتیجه تمام می‌شوند.
series-ask-running = با **پس از این فصل**، این فصل تا آخر بازی می‌شود.
series-button-this = همین فصل
series-button-all = همهٔ فصل‌ها
series-button-later = پس از این فصل
league-explained = هر { $every } یک فصل شروع می‌شود. با همهٔ دستهٔ خودتان (حداکثر ۷ نفر) بازی می‌کنید و بهترین‌ها صعود می‌کنند. تا خارج نشوید ثبت‌نامتان می‌ماند.
league-division = دستهٔ { $number }
league-heading = **{ $division }**
league-line = **{ $division }**: { $players }
league-entry = { $player } { $points }
league-menu = نمایش یک دسته
league-moves =
    { $line } { $way ->
        [up] ⬆️
       *[down] ⬇️
    }
league-joined-next = در **{ $name }** ثبت‌نام شدید و تا خارج نشوید ثبت‌نامتان می‌ماند.
league-left-next = در **{ $name }** و فصل‌های بعد ثبت‌نام نیستید. بازی‌های این فصل ادامه دارند.
league-entry-ends = ثبت‌نام فصل‌های بعد هم تا زدن دوبارهٔ **ثبت‌نام فصل بعد** لغو می‌شود.
league-lapsed = { $player }، وقتتان در **{ $name }** تمام شد و برای همین در فصل بعد ثبت‌نام نیستید. بازی‌های دیگرتان ادامه دارند.
in-league = 🏟️ { $name }، فصل { $season }
