version: 1
name: English
script: Latin
common: the, of, and, is, are, has, have, had, how, many, much, what, he, she, if, to, in, was, were, does, find, each
abbreviations: mr, mrs, ms, dr, st, rs, prof, sq, vs, mt
questions: how many, how much, how long, how far, how old, how tall, how high, how fast, how wide, how big, what, which, find, calculate, compute, determine, solve, work out, evaluate, simplify
compound_tens: true
joiners: and
weak: lakhs, crores
point: point
of: of
not_numbers: no one, each one, every one, this one, that one, which one, one another, first half, second half
numbers:
  0: zero
  1: one
  2: two
  3: three
  4: four
  5: five
  6: six
  7: seven
  8: eight
  9: nine
  10: ten
  11: eleven
  12: twelve
  13: thirteen
  14: fourteen
  15: fifteen
  16: sixteen
  17: seventeen
  18: eighteen
  19: nineteen
  20: twenty
  30: thirty
  40: forty
  50: fifty
  60: sixty
  70: seventy
  80: eighty
  90: ninety
  1/2: half, one half, one-half
  1/3: a third
scales:
  100: hundred
  1000: thousand
  100000: lakh, lakhs
  1000000: million
  10000000: crore, crores
  1000000000: billion
parts:
  3: third, thirds
  4: quarter, quarters, fourth, fourths
  5: fifth, fifths
  6: sixth, sixths
  7: sevenths
  8: eighth, eighths
  9: ninths
  10: tenth, tenths
endings:
  1/2: and a half, and one half
  1/4: and a quarter
constants:
  2: twice, double*, half, halves, halved, pair, pairs, couple, both, eyes, ears, legs, bicycle*
  3: thrice, triple*, triangle*, triangular, tricycle*
  4: quadruple*, legs, square, a quarter of
  5: pentagon*
  6: hexagon*
  10: decade*
  14: fortnight*
  100: century, centuries
months:
  28: february
  30: april, june, september, november
  31: january, march, july, august, october, december
local_units: rupee, paisa, dollar, quarter, dime, nickel, cent, euro, sterling, mile, yard, foot, inch, pound, ounce, gallon, quart, pint
units:
  rupee: rupee, rupees
  paisa: paisa, paise
  dollar: dollar, dollars
  quarter: quarter, quarters
  dime: dime, dimes
  nickel: nickel, nickels
  cent: cent, cents, penny, pennies
  euro: euro, euros
  yuan: yuan
  kilometre: kilomet*, kms
  metre: metre, metres, meter, meters
  centimetre: centimet*
  millimetre: millimet*
  mile: mile, miles, mph
  yard: yard, yards, yd
  foot: foot, feet, ft
  inch: inch, inches
  tonne: tonne, tonnes
  quintal: quintal, quintals
  kilogram: kilo, kilos, kilogram*, kgs
  gram: gram, grams, gramme, grammes
  milligram: milligram*
  pound: pound, pounds, lb, lbs
  ounce: ounce, ounces, oz
  litre: litre, litres, liter, liters
  millilitre: millilit*
  gallon: gallon, gallons
  quart: quart, quarts
  pint: pint, pints
  year: year, years, yearly, annual, annually
  month: month, months, monthly
  week: week, weeks, weekly
  day: day, days, daily, everyday
  hour: hour, hours, hourly, hr, hrs
  minute: minute, minutes, min, mins
  second: second, seconds, sec, secs
  dozen: dozen, dozens
  percent: percent, per cent, percentage
  none: the second, his second, her second, their second, second number, quarter of, quarters of, yard sale, the yard, his yard, her yard
