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
