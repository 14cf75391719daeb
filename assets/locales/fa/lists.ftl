## Which game?

no-game = اینجا بازی‌ای ندارید. با `/challenge` بازی تازه‌ای شروع کنید.
no-game-of = { $player } اینجا بازی‌ای ندارد.
no-such-game = بازی { $game } را اینجا پیدا نکردم. شماره را بررسی کنید یا `game` را خالی بگذارید.
which-game = کدام بازی؟
which-game-number = اگر بازی‌تان در دکمه‌ها نیست، شماره‌اش را در `game` بنویسید.
games-prompt = انتخاب بازی
option-games-show = بازی‌های در جریان (پیش‌فرض) یا تمام‌شده
option-games-opponent = فقط بازی‌های شما با این بازیکن
button-open-games = بازی‌های جاری
button-finished-games = بازی‌های تمام‌شده
button-tournament = نمایش مسابقه
button-skip = بعداً
games-none-open-against = اینجا با { $opponent } بازی در جریانی ندارید.
games-finished =
    { $count ->
        [0] اینجا بازی تمام‌شده‌ای ندارید.
       *[other] **بازی‌های تمام‌شده:** { $count }
    }
games-finished-against =
    { $count ->
        [0] اینجا با { $opponent } بازی تمام‌شده‌ای ندارید.
       *[other] **بازی‌های تمام‌شده** با { $opponent }: { $count }
    }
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
