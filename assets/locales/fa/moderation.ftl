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
