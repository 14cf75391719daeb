## Dates that cannot be read

unreadable-date = I cannot read { $typed } as a date or a time. Write it like `3d`, `friday 20:00` or `5 jan 20:00`.
unknown-date-word = I do not understand { $word } in a date. Write it like `3d`, `friday 20:00` or `5 jan 20:00`. For another time zone, add a city or `UTC`.
no-such-date = The calendar has no { $typed }. Check the day and the month.
wrong-weekday = The weekday in { $typed } does not match its date. Give only one of them.

## Words that people may type, separated by spaces. A name of several words is written as one.

words-month = { $number ->
    [1] jan january
    [2] feb february
    [3] mar march
    [4] apr april
    [5] may
    [6] jun june
    [7] jul july
    [8] aug august
    [9] sep sept september
    [10] oct october
    [11] nov november
   *[12] dec december
}
words-jalali-month = { $number ->
    [1] farvardin
    [2] ordibehesht
    [3] khordad
    [4] tir
    [5] mordad
    [6] shahrivar
    [7] mehr
    [8] aban
    [9] azar
    [10] dey
    [11] bahman
   *[12] esfand
}
words-weekday = { $number ->
    [1] mon monday
    [2] tue tues tuesday
    [3] wed weds wednesday
    [4] thu thur thurs thursday
    [5] fri friday
    [6] sat saturday
   *[7] sun sunday
}
words-today = today
words-tonight = tonight
words-tomorrow = tomorrow tmrw
words-after-tomorrow = dayaftertomorrow
words-next = next
words-ordinal = st nd rd th
# These add nothing to a date. The t is the one in 2027-01-05T20:00.
words-date-filler = at on in the of this time t @
# These may stand beside a span.
words-from-now = in
