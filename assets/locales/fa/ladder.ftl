## Ladder

command-ladder-show = نردبان سرور
command-ladder-join = ورود به نردبان از پایین‌ترین پله
command-ladder-leave = خروج از نردبان
command-ladder-challenge = بازی بر سر پله‌ای بالاتر
option-ladder-opponent = کسی که در نردبان بالاتر از شماست
ladder-button-join = ورود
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
button-ladder = نمایش نردبان
