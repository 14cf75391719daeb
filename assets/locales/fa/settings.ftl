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
channel-not-usable = نمی‌توانم در { $channel } پیام بگذارم، پس چیزی تغییر نکرد. آنجا دسترسی‌های View Channel و Send Messages و Attach Files را به من بدهید.
channel-trial = بازی‌های تازه اینجا انجام می‌شوند.
