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
record-needs-rules = همهٔ حرکت‌ها با قوانین `{ $rules }` مجازند. آن را در `rules` انتخاب کنید، یا در خط فرمان `--rules { $rules }` را اضافه کنید.
record-legal-as = همهٔ حرکت‌ها با { $way } مجازند. این را با برچسب‌هایی مانند `[Notation "glendenning"]`، `[Size "7"]` یا `[Players "4"]` پیش از حرکت‌ها مشخص کنید.
record-way-rules = { $way } و قوانین `{ $rules }`
record-way-four = { $way } و چهار بازیکن
record-won = بازی در حرکت { $round } تمام شد: { $player } با `{ $last }` برد.
record-repeated = بازی در حرکت { $round } مساوی شد، چون با `{ $last }` یک وضعیت برای بار سوم تکرار شد.
record-at-limit = بازی در حرکت { $round } مساوی شد، چون مجموع حرکت‌ها به سقف { $most } رسید.
record-only-skipped = { $named } در توضیح یا عنوان آمده است و بیرون از آن‌ها حرکتی نیست.
record-json-no-moves = در سطح اول این JSON نه `moves` هست و نه `historyCsv`.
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

## A wall named by its two squares

words-between-squares = و تا
squares-as-move = این دو خانه نام یک دیواره است. برای گذاشتنش `/wall { $wall }` را بزنید؛ برای حرکت مهره فقط خانهٔ مقصد را بنویسید.
squares-apart = دیواره‌ای در امتداد { $typed } جا نمی‌گیرد. دو خانهٔ کنار هم مثل `e3 f3` یا نامی مثل `e3h` بنویسید.
