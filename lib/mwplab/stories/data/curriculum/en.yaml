# Model-written. The stories in English. See docs/curriculum.md.
version: 1

grammar:
  inflector: english
  let: Let {}
  remainder: "{} ÷ {} = {}, remainder {}, so {}"
  expand:  # before the slots are filled: other ways to say the same
    '\bin all\b': '[in all|altogether|in total]'
    '\bat first\b': '[at first|at the start|to begin with]'
    '\b([Ww])hat is (the [^?\n|]+)\?(?=\n)': '[\1hat is \2?|find \2.]'
    '\bare left\b': '[are left|remain]'
    '\bcheaper\b': '[cheaper|less costly]'
  mend:  # after
    '\b([Aa]) (?=[aeio]|umb|hour|8|1[18]\b)': '\1n '

# A word that isn't listed is written as its id, and a library makes its plural.
words:
  rupee: "₹#, [₹#|₹#|# rupees]"
  paisa: paisa, paise
  kg: kg, kg
  gram: "[g|gram], [g|grams]"
  ml: ml, ml
  metre: "[m|metre], [m|metres]"
  cm: cm, cm
  km: km, km
  square_cm: square cm, square cm
  kmph: km per hour, km per hour
  percent: "#%, #%"
  oclock: o'clock, o'clock
  dozen: dozen, dozen
  pick: pick, picked
  sell: sell, sold
  make: make, made
  score: score, scored
  read: read, read
  solve: solve, solved
  light: light, lit
  plant: plant, planted
  collect: collect, collected
  photograph: take, took
  count: count, counted
  wash: wash, washed
  win: win, won
  mango: mango, mangoes
  fruit: fruit, fruits
  meadow: field
  market_place: market
  holiday_photo: photo
  garden_cleanup: garden clean-up
  farmers_meeting: farmers' meeting
  auction: vegetable auction

frames:
  gain: |
    a     {who} had {a}.
    some  {who} had some {it:s}.
    b     [{pal} gave {who:him/her} {b:n} more.|{who:he/she} got {b:n} more {it:s} from {pal}.|Then {pal} gave {who:him/her} {b}.]
    more  {pal} gave {who:him/her} some more.
    c     Now {who} has {c}.
    a?    How many {it:s} did {who:he/she} have at first?
    b?    How many {it:s} did [{pal} give {who:him/her}|{who:he/she} get from {pal}]?
    c?    How many {it:s} does {who} have [now|in all]?
    a=    {it:s} at first
    b=    {it:s} from {pal}
    c=    {it:s} now
  loss: |
    a     {who} had {a}.
    some  {who} had some {it:s}.
    b     {who:he/she} gave [{b:n} of them to {pal}|{pal} {b}|{b} to {pal}].
    gave  {who:he/she} gave some of them to {pal}.
    c     [Now {who} has {c}.|{who} has {c} left.]
    a?    How many {it:s} did {who:he/she} have at first?
    b?    How many {it:s} did [{who:he/she} give to {pal}|{pal} get]?
    c?    How many {it:s} does {who} [have left|have now|still have]?
    a=    {it:s} at first
    b=    {it:s} given to {pal}
    c=    {it:s} left
  arrive: |
    a     There were {a} in a {at}.
    some  There were some {it:s} in a {at}.
    b     [Then|Later,] {b:n} more {it:s} [came|arrived].
    more  Then some more {it:s} [came|arrived].
    c     Now there are {c} in the {at}.
    a?    How many {it:s} were there at first?
    b?    How many {it:s} [came|arrived]?
    c?    How many {it:s} are [in the {at}|there] now?
    a=    {it:s} at first
    b=    {it:s} that came
    c=    {it:s} now
  leave: |
    a     There were {a} in a {at}.
    some  There were some {it:s} in a {at}.
    b     [Then|After a while,] {b:n} of them [left|went away].
    went  Some of them [left|went away].
    c     Now there are {c} in the {at}.
    a?    How many {it:s} were there at first?
    b?    How many {it:s} [left|went away]?
    c?    How many {it:s} are [still in the {at}|in the {at} now]?
    a=    {it:s} at first
    b=    {it:s} that went away
    c=    {it:s} still there
