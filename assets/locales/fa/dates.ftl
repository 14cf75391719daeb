## Dates that cannot be read

unreadable-date = { $typed } را به‌عنوان تاریخ یا ساعت نمی‌فهمم. مثل «۳ روز»، «جمعه ۲۰:۰۰» یا «۱۵ دی ساعت ۲۰» بنویسید.
unknown-date-word = { $word } را در تاریخ نمی‌فهمم. مثل «۳ روز»، «جمعه ۲۰:۰۰» یا «۱۵ دی ساعت ۲۰» بنویسید. برای منطقهٔ زمانی دیگر، نام یک شهر یا `UTC` را در پایان بیاورید.
no-such-date = { $typed } در تقویم نیست. روز و ماه را بررسی کنید.
wrong-weekday = روز هفته در { $typed } با تاریخش نمی‌خواند. فقط یکی از آن دو را بنویسید.

## Words that people may type, separated by spaces. A name of several words is written as one.

words-month = { $number ->
    [1] ژانویه
    [2] فوریه
    [3] مارس
    [4] آوریل اوریل
    [5] مه می
    [6] ژوئن
    [7] ژوئیه جولای
    [8] اوت آگوست
    [9] سپتامبر
    [10] اکتبر
    [11] نوامبر
   *[12] دسامبر
}
words-jalali-month = { $number ->
    [1] فروردین حمل
    [2] اردیبهشت ثور
    [3] خرداد جوزا
    [4] تیر سرطان
    [5] مرداد امرداد اسد
    [6] شهریور سنبله
    [7] مهر میزان
    [8] آبان ابان عقرب
    [9] آذر اذر قوس
    [10] دی جدی
    [11] بهمن دلو
   *[12] اسفند حوت
}
words-weekday = { $number ->
    [1] دوشنبه
    [2] سهشنبه
    [3] چهارشنبه
    [4] پنجشنبه
    [5] جمعه آدینه
    [6] شنبه
   *[7] یکشنبه
}
words-today = امروز
words-tonight = امشب
words-tomorrow = فردا
words-after-tomorrow = پسفردا
words-next = آینده اینده بعد بعدی
words-ordinal = ام م
# These add nothing to a date.
words-date-filler = ساعت روز ماه در این همین بهوقت
# These may stand beside a span.
words-from-now = دیگر دیگه بعد
