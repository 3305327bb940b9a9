# Model-written, for training only. Ways to vary an English problem. See docs/curriculum.md.
version: 1

# Sentences with a number that isn't needed, under a pattern for the problems that they would confuse.
spare:
  'old|age|year': ["{who} is {n} years old.", "{who}'s uncle is {m} years old.", "The building nearby is {m} years old."]
  'time|hour|minute|clock|:': ["It was {n} o'clock.", "The walk home takes {m} minutes.", "The shop opens at {n} o'clock."]
  'class|student|number': ["{who} studies in Class {n}.", "{who} lives in house number {m}.", "There are {m} students in {who}'s class."]
  'km|far|distance|metre| m\b': ["The market is {n} km away.", "{who} lives {n} km from the school.", "The road outside is {n} m wide."]
  '₹|Rs|paise|rupee|cost|money|price|pay|spen': ["{who} has ₹{m} in a purse.", "A bus ticket costs ₹{m}.", "One {it} costs ₹{n}."]
  'kg|weigh|gram|heav': ["{who} weighs {m} kg.", "A table there weighs {m} kg."]
  'tree|window|plant|things|items': ["There are {n} trees nearby.", "The room has {n} windows.", "{who} also has {n} picture frames."]

# Questions that a problem can't answer, under a pattern for the problems that might.
unasked:
  'old|age|year': ["How old is {who}?", "What is the age of the [teacher|driver|shopkeeper|farmer]?", "Find {who}'s age."]
  '₹|Rs|rupee|paise|cost|money|price|pay|spen':
    ["What is the cost of one {it}?", "How much money [did {who} spend|is left|does {who} have]?", "Find the total cost.", "What is the profit?"]
  'kg|weigh|gram|heav| g\b|quintal': ["What is the total weight?", "How many kilograms does {who} weigh?", "Find the weight of each {it}."]
  'time|hour|minute|clock|:|day|second|week|month|year': ["How [long|many hours|many minutes] did it take?", "At what time did {who} reach home?", "How many days will it take?"]
  'km|far|distance|metre|m\b': ["How far did {who} walk?", "What is the [area|perimeter|length] of the [room|field]?", "Find the speed of the [bus|train].", "How tall is {who}?"]
  'red|blue|green|colour': ["How many of them are [red|blue|green]?"]
  'girl|boy|child|student|people|pupil': ["How many [girls|boys|students] are there in the class?"]
  'litre|ml\b| l\b|water|milk': ["How many litres of [water|milk] are left?"]

# The languages with no patterns of their own name these instead, and they are tried on the story told in English.
matters:
  age: 'old|age|year'
  time: 'time|hour|minute|clock|:|day|second|week|month|year'
  class: 'class|student|number|child|pupil'
  distance: 'km|far|distance|metre|m\b'
  money: '₹|Rs|rupee|paise|yuan|lek|cost|money|price|pay|spen'
  weight: 'kg|weigh|gram|heav| g\b|quintal'
  things: 'tree|window|plant|things|items|picture|key'
  colour: 'red|blue|green|colour'
  people: 'girl|boy|child|student|people|pupil|teacher|brother'

# What stands for a number that has been taken out, which is marked #.
vague:
  '(₹|Rs\.? ?)#(?! notes?)|# rupees': '[some money|a certain amount]'
  '#%': a certain percentage
  '(?<!the )(?<!\ba )#(?= (?:more|of)\b)': some
  '(?<!the )(?<!\ba )#(?= (?!and\b|in\b|on\b|to\b|is\b|by\b|from\b)[a-z])': '[some|some|a few|several|many]'

# ¦ stands before the question, and ↓ before a letter that is no longer a capital.
joins:
  '(^|(?<=\. ))(?!Then|Now|Later|If|Of|That)([^.¦]+)\. ¦(?=How|What|Find)([^.]+\.?)$': 'If ↓\2, ↓\3'
  '(^|(?<=\. ))(?!Then|Now|Later|If|Of|That)([^.¦]+)\. ¦(?=How|What|Find)([^.,]+?)([.?])$': '\3 if ↓\2\4'
  '^(?!If)([^.¦]+)\. (?!Then|Now|Later|If|That)([^.¦]+)\. ': '\1 and ↓\2. '
  '^(?!If)([^.¦]+)\. (?!Then|Now|Later|If|That)([^.¦]+)\. ¦(?=How|What|Find)': 'If ↓\1 and ↓\2, then ↓'

rewordings:
  '₹([\d.]*\d)(?!.*(?:rupee|paise|Rs))': '[$\1|$\1|$ \1|\1 dollars]'
  '(?<=[a-z])\. (How|What)': '[.|.|,] \1'
  '₹(?=\d)': '[Rs |Rs. |₹ ]'
  'What is (the [^.?]+)\?$': '[Find|Calculate|Work out|Determine] \1.'
  'What is (?=the|its)': 'What [will be|would be] '
  'Find (the [^.?,]+)\.$': 'What is \1?'
  'How many (\w+) are there( in all| altogether| in total)\?$': '[Find|What is] the total number of \1?'
  'How many (\w+) are (there|left|needed)\?$': 'Find the number of \1 that are \2.'
  'How many ([^.?]+ (?:are|were) [^.?]+)\?$': '[Find|Find out|Can you tell] how many \1.'
  'How (many \w+|much \w+) does (\w+) have left': 'How \1 will \2 be left with'
  'How many (\w+) does (\w+) (?:have left|still have)': 'How many \1 are left with \2'
  '\bbought\b': '[purchased|buys]'
  '\bhad\b(?! to)': has
  '\bgave\b': gives
  '\bsold\b(?= \d| it| them)': sells
  '\bspent\b(?= ₹| Rs)': spends
  '\btravelled\b': '[covered|went|traveled]'
  '\bcovers\b': '[travels|goes|runs]'
  '\b(?:width)\b': breadth
  '\bwide\b': broad
  '\bprice of\b': cost of
  '\bcost of (?=\d|one|a )': 'price of '
  '\bfewer\b': less
  '\bEach\b(?! of| \w+s\b| had| cost)': '[Every|One]'
  '\b(?:every|each) day\b': '[daily|per day|in a day]'
  '\bone (?=[a-z]+[?.]$)': '[each|1|a single] '
  '\bOne (?=\w+ (?:costs|holds|can|weighs))': '[A|1|Each] '
  '\bneeded\b': required
  '\bleft\?': '[remaining|left over]?'
  '\bholds\b': '[contains|can hold]'
  '\bshared\b': '[distributed|divided]'
  '\bshares\b(?= \d)': '[distributes|divides]'
  '\bstudents\b': '[children|pupils]'
  '\bpeople\b': persons
  '\bshopkeeper\b': '[dealer|vendor|trader|merchant|seller]'
  '\b(spoiled|went bad)\b(?=[.?])': '[rotten|damaged|spoilt]'
  '\baverage\b(?= (?:of the|weight|height|age|marks|score))': mean
  '\bprofit\b': gain
  '\bpercentage\b': '[per cent|percent]'
  '(?<=\d)%': ' [per cent|percent]'
  '\bper (?:year|annum)\b': '[per annum|a year]'
  '\bper annum\.$': p.a.
  '\bkm per hour\b': '[km/h|km/hr|kmph|kilometres per hour]'
  '(?<=\d) km\b(?![/ ]?(?:h|per))': ' kilometres'
  '(?<=\d) kg\b': ' kilograms'
  '(?<=\d) cm\b': ' centimetres'
  '(?<=\d) litres\b': ' [L|l|liters]'
  '(?<=\d) ml\b': ' [mL|millilitres]'
  '\bmetres\b': meters
  '(?<=\d )square (m|cm)\b': '[sq \1|sq. \1|\1²]'
  '(?<=\d )square metres\b': '[sq m|m²]'
  '(?<=\d) : (?=\d)': ':'
  '\bHCF\b': '[highest common factor|H.C.F.|greatest common divisor|GCD]'
  '\bLCM\b': '[lowest common multiple|least common multiple|L.C.M.]'
  '\bgreatest\b(?! common)': '[largest|maximum|biggest]'
  '\bleast\b(?= n| d| l)': '[smallest|minimum]'
  '\btwice\b(?= the| as)': two times
  '\b3 times\b(?= the| as| a n| that| of)': '[thrice|three times]'
  '(?<![\d/] )\b1/2\b': '[half|one-half]'
  '(?<![\d/] )\b1/3\b': '[one-third|one third]'
  '(?<![\d/] )\b2/3\b': '[two-thirds|two thirds]'
  '(?<![\d/] )\b1/4\b': '[one-fourth|a quarter]'
  '(?<![\d/] )\b3/4\b': '[three-fourths|three quarters]'
  '(?<![\d/] )\b2/5\b': two-fifths
  '(?<![\d/] )\b3/5\b': three-fifths
  '\?$': '[?|?|.|]'
