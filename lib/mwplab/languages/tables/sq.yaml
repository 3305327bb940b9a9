version: 1
name: Albanian
aliases: Shqip
script: Latin
decimal: ","
group: " "
common: të, në, dhe, sa, ka, një, është, për, më, nga, me, që, ai, ajo, kishte, janë, e, i, së, nëse, te, eshte, nje
abbreviations: z, znj, zj, dr
questions: sa, cili, cila, cilët, cilat, çfarë, gjeni, gjej, llogarit*, zgjidh*, përcakto*
fold: {e: ë, c: ç}
compound_tens: joined
articles: një
joiners: e
point: presje
numbers:
  0: zero
  2: dy
  3: tre, tri
  4: katër
  5: pesë
  6: gjashtë
  7: shtatë
  8: tetë
  9: nëntë
  10: dhjetë
  11: njëmbëdhjetë
  12: dymbëdhjetë
  13: trembëdhjetë
  14: katërmbëdhjetë
  15: pesëmbëdhjetë
  16: gjashtëmbëdhjetë
  17: shtatëmbëdhjetë
  18: tetëmbëdhjetë
  19: nëntëmbëdhjetë
  20: njëzet
  30: tridhjetë
  40: dyzet
  50: pesëdhjetë
  60: gjashtëdhjetë
  70: shtatëdhjetë
  80: tetëdhjetë
  90: nëntëdhjetë
  100: njëqind
  200: dyqind
  300: treqind
  400: katërqind
  500: pesëqind
  600: gjashtëqind
  700: shtatëqind
  800: tetëqind
  900: nëntëqind
  1000: njëmijë
  2000: dymijë
  1/2: gjysmë, gjysma, gjysmën, gjysmës
scales:
  100: qind
  1000: mijë
  1000000: milion, milionë
  1000000000: miliard, miliardë
parts:
  3: e treta, të tretat, të tretën
  4: e katërta, të katërtat, të katërtën
  5: e pesta, të pestat
endings:
  1/2: e gjysmë
not_numbers: për qind
constants:
  2: dyfish*, gjysm*, palë, çift*
  3: trefish*, trekëndësh*
  4: katërfish*
local_units: lek, euro
units:
  lek: lek, lekë, lekësh
  euro: euro
  dollar: dollar*
  cent: cent, centë
  rupee: rupi, rupia
  kilometre: kilomet*
  metre: metër, metra, metrash
  centimetre: centimet*
  millimetre: milimet*
  mile: milje*
  yard: jard*
  inch: inç, inçë
  tonne: tonë
  quintal: kuintal*
  kilogram: kilogram*, kile
  gram: gram, gramë
  pound: paund*
  ounce: ons, onsë
  litre: litër, litra, litrash
  millilitre: mililit*
  gallon: gallon*, galon*
  year: vit, viti, vitin, vite, vitesh, vjet, vjeç*
  month: muaj*
  week: javë*, java
  day: ditë*, dita
  hour: orë, orës, orën, orësh, ora
  minute: minut*
  second: sekond*
  dozen: duzin*
  percent: përqind*, për qind
