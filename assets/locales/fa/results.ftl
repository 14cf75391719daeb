## Results

won-forfeit = { $loser } بازندهٔ فنی شد. 🏆 { $winner } برندهٔ بازی { $game } است.
won-adjudicated = 🏆 { $winner } در بازی { $game } برابر { $loser } برنده اعلام شد.
adjudicated = بازی { $game } ({ $players }) بدون برنده پایان یافت.
won-goal = 🏆 { $winner } با شکست دادن { $loser } برندهٔ بازی { $game } شد!
won-resign = { $loser } تسلیم شد. 🏆 { $winner } برندهٔ بازی { $game } است!
won-timeout = وقت { $loser } تمام شد. 🏆 { $winner } برندهٔ بازی { $game } است!
aborted = بازی { $game } ({ $players }) باطل شد و برنده ندارد.
abandoned = در مهلت تعیین‌شده کسی حرکت نکرد.
drawn-adjudicated = بازی { $game } ({ $players }) مساوی اعلام شد.
drawn-agreement = بازی { $game } ({ $players }) با توافق بازیکنان مساوی شد.
drawn-repetition = بازی { $game } ({ $players }) با سه بار تکرار یک وضعیت مساوی شد.
drawn-limit = بازی { $game } ({ $players }) به سقف ۱۰۰۰ حرکت رسید و مساوی شد.
play-another = با `/challenge` بازی تازه‌ای شروع کنید.
left-earlier = حذف‌شده‌ها: { $players }
rating-changes = امتیازها: { $changes }
rating-change = { $pawn } { $rating }

## Ratings, replays and privacy

servers-only = این کار مخصوص سروری است که من در آن هستم. آن را در یکی از کانال‌های سرور بزنید.
no-ratings = در این سرور هنوز هیچ بازی امتیازی‌ای تمام نشده است. با `/challenge` اولین بازی را شروع کنید.
no-finished-game = { $player } هنوز اینجا بازی‌ای را تمام نکرده است.
bots-have-no-profile = ربات‌ها کارنامه ندارند. یکی از اعضا را انتخاب کنید.
rating = **{ $rating }** ({ $games } بازی)
provisional = علامت سؤال یعنی امتیاز هنوز موقت است. امتیازهای موقت پس از بقیه می‌آیند.
leaderboard = **جدول امتیازها** ({ $rules })
leaderboard-line = { $rank } – { $player } { $rating }
profile = { $player }: { $record }
profile-against = در برابر { $caller }: { $record }
profile-rating = { $rules }: { $rating }
button-trophies = هر { $count } قهرمانی
trophies = **قهرمانی‌های { $player }:** { $count }
trophy = 🏆 { $name } – { $date }
trophy-season = 🏆 فصل { $season } جدول امتیازها ({ $rules }) – { $date }
profile-game =
    بازی { $game }: { $result ->
        [won] برد
        [lost] باخت
        [drew] تساوی
       *[aborted] بی‌نتیجه
    } در برابر { $opponents }، پایان: { $when }
tally = { $won } برد، { $lost } باخت، { $drawn } تساوی
record = `{ $moves }`
viewer = بازی { $game }، حرکت { $number } از { $total }.
forget-question = با این کار در همهٔ بازی‌هایتان تسلیم می‌شوید، دعوت‌هایتان لغو می‌شود و شناسه، امتیازها و تنظیماتتان از همهٔ سرورها پاک می‌شود. این کار برگشت ندارد.
forgotten = اطلاعات شما پاک شد.

## The next game against the computer

step-harder = سخت‌تر
step-easier = آسان‌تر
button-step-level = { $way }: سطح { $level }
button-step-its-walls = { $way }: سطح { $level } با { $walls } دیواره
button-step-your-walls = { $way }: سطح { $level }، شما با { $walls } دیواره
