version: 2
name: English
script: Latin
common: the, of, and, is, are, has, have, had, how, many, much, what, he, she, if, to, in, was, were, does, find, each
abbreviations: mr, mrs, ms, dr, st, rs, prof, sq, vs, mt
questions: how many, how much, how long, how far, how old, how tall, how high, how fast, how wide, how big, what, which, find, calculate, compute, determine, solve, work out, evaluate, simplify
tasks: write an equation, state the
orders: add, subtract, multiply, divide, round, convert, change, express, write, share, increase, decrease
sums: value, result, answer, for, when, equation, equations, equal, equals, given, this, following, please, do, you, get, s, out
signs: {"+": plus, "-": minus, "*": "times, multiplied by, of", "/": divided by}
labels: question, q, qn, ques, problem, exercise, ex, example, task, no, number
ordinals: "#st, #nd, #rd, #th"
counting_ordinals: every, floor, step, row of, term, power, january, february, march, april, may, june, july, august, september, october, november, december
negative: negative, minus
ratio: ratio
compound_tens: true
joiners: and
weak: lakhs, crores, lacs, cr, mn, bn, minus
point: point
of: of
not_numbers: no one, each one, every one, this one, that one, which one, one another, first half, second half,
  which of the two, which of the three, which one of the two, who of the two, either of the two, neither of the two,
  larger of the two, smaller of the two, greater of the two, older of the two, younger of the two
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
  100000: lakh, lakhs, lac, lacs
  1000000: million, mn
  10000000: crore, crores, cr
  1000000000: billion, bn
  1000000000000: trillion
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

# Classes of words that signal a quantity's part in a problem, for the solvers.
cues:
  ask: how what find calculate determine compute
  more: more longer taller higher older heavier farther further bigger larger greater faster extra additional deeper
    wider exceed*
  less: less fewer shorter younger lighter smaller lower cheaper slower
  than: than compared
  difference: difference
  each: each every per apiece daily weekly monthly hourly mph average
  share: equal* even evenly share* sharing split* divid* distribut* among amongst same
  group: group* row rows pack packs packet* box* bag* pile* stack* team* basket* shel* sets bunch* carton*
  times: times twice thrice double* triple*
  total: total altogether together all combined both overall sum
  left: left remain* still leftover rest
  now: now end ends ended finally currently
  start: initial* original* start* begin* began first
  before: before earlier already previously ago
  after: after then later afterward*
  some: some several few
  need: need* must should want* requir*
  gain: got get gets getting receiv* found find finds bought buy* purchas* pick* collect* gather* earn* won win wins
    add added adds join* came come comes arriv* grew grow* caught borrow* made make makes bake* plant planted saved
    put puts placed brought harvest* built
  loss: lost lose* losing ate eat* spent spend* sold sell* use used uses using broke* away off out threw throw* remov*
    delet* cut cuts drank drink* paid pay* died leave* leak* spill* popped burst donat* quit rotten melt* flew
    destroy* stole*
  give: gave give* giving lent lend* sent handed
  take: took take* taking
  has: has have are is contain* hold* own owns
  had: had was were
  price: cost* price* worth money dollar* cent cents rupee* rs $ ₹ change
  not: not n't didn don doesn weren aren isn wasn without except
  other: another other again also
  they: they their them we
  he: he she i you his her him my me
  to: to
  from: from
  of: of
  in: in into on at
  and: and but while , ;
  if: if when since because so given
  stop: a an the many much did do does will would can could be been there it its that this these those for with by as
    number amount s 's mr mrs ms up which who only just such

# The checks' words, kept apart from `cues` so that a check doesn't share the solver's blind spots.
checks:
  cased: true
  ask: how what which who
  orders: find calculate determine
  joins: and but if then while when so whereas
  than: than
  more: more older farther further longer taller heavier greater larger bigger higher elder
  fewer: fewer less younger shorter lighter smaller lower
  loss: gave gives lost loses sold sells spent spends ate eats eaten broken broke damaged died threw took takes
    removed removes used uses rotten spoiled cracked torn donated burst popped away
  left: left remain* still rest
  now: now
  total: total altogether together all both combined sum
  each: each per every equally evenly times twice half apiece
  pronouns: he she him her his they them their i me my we us our you your it its
  general: people person* children child* kid* student* pupil* animal* pet* fruit* item* thing* vehicle* vegetable*
    piece* member* player* passenger* money amount number distance time weight cost price change age old
  divisible: average mean fraction part ratio percent* money cost* price* speed rate
  dangling: a an the and but or than his their my if
  other: a an the of to in on at for from with by is are was were be been has have had do does did will would can
    could should there many much this that these those some as out up mr mrs ms miss dr 's s not no it or
  endings: s> es> ies>y 's> ’s> ves>f ed> ed>e ied>y ing> ing>e
  irregular: ran>run bought>buy wrote>write ate>eat swam>swim sold>sell found>find made>make took>take spent>spend
    got>get gave>give grew>grow caught>catch paid>pay drank>drink drove>drive flew>fly rode>ride children>child
    men>man women>woman people>person feet>foot
  not_names: monday tuesday wednesday thursday friday saturday sunday january february march july september october
    november december christmas halloween rs
  unsuitable: gun guns rifle* pistol* revolver* shotgun* firearm* weapon* bullet bullets ammunition grenade* bomb bombs
    bombed bomber* bombing missile* explosive* dynamite landmine* sword swords dagger* machete* knife knives ak-47*
    cannon* torpedo* war wars terror* militant* sniper* gang gangs gangster* kill kills killed killer* killing murder*
    stab stabs stabbed shoot shoots shooting shot_dead slaughter* behead* strangle* torture* massacre* hanged suicide*
    corpse* dead death* die dies died dying drown* poison* victim* injured wounded slap* punched beaten whipped bully
    bullied bullies hostage* kidnap* ransom slave* prisoner* captive* trafficker* smuggl* rob robs robbed robber* steal
    steals stole stolen thief thieves burglar* loot* bribe* dowry beer beers wine wines whisky whiskey vodka rum gin
    brandy tequila champagne liquor* alcohol* booze toddy cocktail* drunkard* drunken got_drunk pegs_of daru sharab
    cigar* bidi* beedi* tobacco gutka gutkha hookah vape* smoked smokes smoker* smoking drug drugs cocaine heroin opium
    ganja cannabis marijuana hashish bhang charas meth weed gambl* casino* poker bet bets betting wager* lottery satta
    roulette sex sexy sexual* porn* condom* nude* naked rape raped rapes rapist* prostitut* brothel* stripper* mistress*
    fuck* shit* bitch* bastard* asshole* idiot* retard* cripple* nigger* negro* untouchable* pill pills bleach
    pesticide* acid wives concubine* girlfriend* boyfriend* spank* caned lashes hurt accident* crashed bleeding
    wound wounds hunter* hunted poacher* butcher* punish* spanked scolded arrest* jail* prison* criminal* riot* attack*
    fought fights beggar* begged begging starv* fat_boy* fat_girl* fat_man fat_woman ugly stupid caste* dalit* brahmin*
    funeral* coffin* graves cremat* cheated cheats

# Words that tell which problems suit a worksheet.
worksheets:
  fixed_counts: legs wheels tires tyres sides corners fingers toes wings eyes ears paws arms teeth

# What a worksheet prints.
headings:
  title: Maths word problems
  name: Name
  date: Date
  answer: Answer
  key: Answer key
  warning: "For the tutor: read every problem and its answer before you hand this out."
  source: Source
  solutions: Worked solutions
  version: Version
  add: Add
  subtract: Subtract
  multiply: Multiply
  divide: Divide
  grade: Class
