## Moderation

command-admin-end = پایان دادن به بازی
command-admin-annul = ابطال نتیجهٔ بازی
command-admin-result = اصلاح نتیجهٔ بازی
command-admin-ban = محروم کردن بازیکن
command-admin-unban = لغو محرومیت بازیکن
command-admin-season = پایان فصل و شروع دوبارهٔ امتیازها
command-admin-export = فایل بازی‌های سرور
option-admin-game = شمارهٔ بازی
option-admin-player = بازیکن
option-winner = برندهٔ بازی؛ اگر خالی بماند، بازی برنده ندارد
option-result-winner = برندهٔ بازی؛ اگر خالی بماند، بازی مساوی می‌شود
option-season = شمارهٔ فصل (پیش‌فرض: فصل جاری)
button-season = فصل { $season }
admin-game-label = { $game } — { $names }
end-question = این بازی بدون برنده تمام شود؟ دیگر نمی‌توان ادامه‌اش داد.
award-question = این بازی با برد { $winner } تمام شود؟ امتیازها تغییر نمی‌کند و دیگر نمی‌توان ادامه‌اش داد.
only-running-games-end = فقط به بازیِ در جریان می‌توان پایان داد.
winner-not-playing = { $player } در بازی { $game } حضور ندارد. یکی از بازیکنانش را انتخاب کنید یا `winner` را خالی بگذارید.
admin-ended = 🛡️ { $admin } به بازی { $game } پایان داد.
annul-question = نتیجهٔ این بازی باطل شود؟ این بازی دیگر هرگز امتیازی نمی‌شود.
correct-to-win-question = نتیجه به برد { $winner } تغییر کند؟ نتیجهٔ تازه امتیازی نیست.
correct-to-draw-question = نتیجه به تساوی تغییر کند؟ نتیجهٔ تازه امتیازی نیست.
refund-question =
    { $refund ->
        [given] تغییر امتیازهای این بازی برمی‌گردد.
        [season_over] فصل این بازی تمام شده است، پس امتیازها تغییر نمی‌کند.
       *[no_change_stored] این بازی تغییر امتیازی ندارد که برگردد.
    }
question-outdated = از وقتی پرسیدم چیزی عوض شده است، پس هنوز کاری نکرده‌ام. وضعیت تازه این است:
no-result-to-correct = بازی { $game } نتیجه‌ای ندارد که اصلاح شود. بازیِ در جریان را با `/admin end` تمام کنید.
winner-did-not-play = { $player } تا پایان در بازی { $game } حضور نداشته است. یکی از بازیکنانش را انتخاب کنید یا برای تساوی `winner` را خالی بگذارید.
result-stands = نتیجهٔ بازی { $game } همین حالا هم همین است.
admin-corrected-to-win = 🛡️ { $admin } نتیجهٔ بازی { $game } را به برد { $winner } تغییر داد. نتیجهٔ تازه امتیازی نیست.
admin-corrected-to-draw = 🛡️ { $admin } نتیجهٔ بازی { $game } را به تساوی تغییر داد. نتیجهٔ تازه امتیازی نیست.
change-rating = امتیاز { $player }: از { $from } به { $to }
change-rating-gone = امتیاز { $player } ({ $from }) حذف می‌شود، چون این تنها بازی امتیازی‌اش بود.
change-place = نردبان: { $player } از پلهٔ { $from } به پلهٔ { $to }
change-place-back = نردبان: بازگشت { $player } به پلهٔ { $to }
change-standings = جدول مسابقهٔ **{ $name }** هم اصلاح می‌شود.
change-replay = این رویارویی بی‌برنده می‌ماند و با جای عوض‌شده تکرار می‌شود.
change-title = قهرمان: { $to } به جای { $from }
change-role = دارندهٔ نقش { $role }: { $holders }
change-nobody = هیچ‌کس
change-caveat =
    ⚠️ { $caveat ->
        [later_ratings] امتیازها پس از این بازی تغییر کرده‌اند. فقط امتیاز همین بازی برمی‌گردد و بازی‌های بعدی دوباره حساب نمی‌شوند.
        [deviation_estimated] انحراف امتیاز (±) تخمینی است، چون بازی‌های قدیمی همهٔ داده‌های لازم را ندارند.
        [ladder_moved] نردبان پس از این بازی تغییر کرده است و نتیجه‌های دیگرش می‌مانند، پس این‌ها نزدیک‌ترین پله‌های منصفانه‌اند.
        [climb_unknown] این بازی قدیمی است و پلهٔ قبلی چالشگر را نمی‌دانم، پس حداکثر تا یک پله زیر مدافع پایین می‌رود.
        [off_ladder] یکی از بازیکنان پس از این بازی از نردبان رفته است و پلهٔ قبلی‌اش را پس نمی‌گیرد.
        [forfeits_stay] اگر با تمام شدن وقت در این بازی، بازی‌های دیگری از نردبان باخت فنی شده باشند، همان‌طور می‌مانند.
        [pairings_stay] بازی‌هایی که پس از این نتیجه تعیین شده‌اند با نتیجه‌هایشان سر جای خود می‌مانند.
        [stays_withdrawn] یکی از بازیکنان این بازی از مسابقه خارج شده است و برنمی‌گردد.
       *[role_won_since] نقش قهرمان نزد قهرمان مسابقهٔ بعدی می‌ماند.
    }
already-annulled = نتیجهٔ بازی { $game } قبلاً باطل شده است.
no-result-to-annul = بازی { $game } نتیجه‌ای ندارد که باطل شود. بازیِ در جریان را با `/admin end` تمام کنید.
admin-annulled = 🛡️ { $admin } نتیجهٔ بازی { $game } را باطل کرد.
refund =
    { $refund ->
        [given] تغییر امتیازهای این بازی برگردانده شد.
        [season_over] فصل این بازی تمام شده است، پس امتیازها تغییر نمی‌کند.
       *[no_change_stored] این بازی تغییر امتیازی ندارد که برگردد.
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
