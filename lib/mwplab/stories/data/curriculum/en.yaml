# Model-written. The stories in English. See docs/curriculum.md.
version: 1

grammar:
  inflector: english
  let: Let {}
  remainder: "{} ÷ {} = {}, remainder {}, so {}"
  expand:  # before the slots are filled: other ways to say the same
    '\bin all\b': '[in all|altogether|in total]'
    '\bat first\b': '[at first|at the start|to begin with]'
    '\b([Ww])hat is ((?:the|its) [^]?\n|]+)\?(?=\n)': '[\1hat is \2?|find \2.]'
    '\bare left(?=\?)': '[are left|remain]'
  mend:  # after
    '\b([Aa]) (?=[aeio]|umb|hour|8|1[18]\b)': '\1n '

# A word that isn't listed is written as its id, and a library makes its plural.
words:
  rupee: "₹#, [₹#|₹#|# rupees], tag=₹#, name=rupees"
  rs: "Rs #, Rs #, tag=Rs #, name=rupees"
  yuan: "# yuan, # yuan, tag=#-yuan, name=yuan"
  lek: "# lek, # lek, tag=#-lek, name=lek"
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
  toy_elephant: toy elephant
  team: group
  feather: peacock feather
  cricket_practice: cricket practice session
  farm_fair: farmers' fair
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
  spoiled: |
    a      {who} had {a}.
    b      {b:n} of them [went bad|were spoiled].
    sorted {who} sorted some {it:s}. {c:n} were good and {b:n} were spoiled.
    a?     How many {it:s} were there in all?
    c?     How many good {it:s} [were left|did {who:he/she} still have]?
    a=     All the {it:s}
    c=     Good {it:s}
  target: |
    c     {who} wants to {do} {c}.
    so_far So far {who:he/she} has managed to {do} {a:n}.
    a     So far {who} has managed to {do} {a}.
    b     {who:he/she} needs to {do} {b:n} more to reach {who:his/her} goal.
    b?    How many more {it:s} does {who:he/she} [need|have] to {do}?
    c?    How many {it:s} does {who:he/she} want to {do} in all?
    b=    {it:s} still needed
    c=    The goal
  two_people: |
    a      {who} {do:did} {a}.
    b      {pal} {do:did} {b}.
    c      {who} and {pal} {do:did} {c} in all.
    b?     How many {it:s} did {pal} {do}?
    c?     How many {it:s} did [they|the two of them] {do} in all?
    more?  How many more {it:s} did {who} {do} than {pal}?
    fewer? How many fewer {it:s} did {pal} {do} than {who}?
    b=     {pal}'s {it:s}
    c=     {it:s} in all
    d=     The difference
  three_days: |
    all    From Monday to Wednesday, {who} {do:did} {all} in all.
    a      {who} {do:did} {a} on Monday.
    b      {who:he/she} {do:did} {b} on Tuesday.
    c      On Wednesday {who:he/she} {do:did} {c}.
    ab     {who:he/she} {do:did} {a:n} on Monday and {b:n} on Tuesday.
    all?   How many {it:s} did {who:he/she} {do} [in all|in the three days]?
    two?   How many {it:s} did {who:he/she} {do} on Monday and Tuesday together?
    late?  How many {it:s} did {who:he/she} {do} on Tuesday and Wednesday together?
    more?  How many more {it:s} did {who:he/she} {do} on Monday than on Tuesday?
    fewer? How many fewer {it:s} did {who:he/she} {do} on Tuesday than on Monday?
    c?     How many {it:s} did {who:he/she} {do} on Wednesday?
    all=   All three days
    two=   Monday and Tuesday
    late=  Tuesday and Wednesday
    c=     Wednesday
    d=     The difference
  colours: |
    both   [There are {a:n} red {it:s} and {b:n} white {it:s} in a {at}.|A {at} has {b:n} white {it:s} and {a:n} red {it:s}.]
    c      There are {c} in a {at}.
    a      {a:n} of them are red and the rest are white.
    b?     How many {it:s} are white?
    c?     How many {it:s} are there in all?
    more?  How many more red {it:s} are there than white ones?
    fewer? How many fewer white {it:s} are there than red ones?
    b=     White {it:s}
    c=     {it:s} in all
    d=     The difference
  two_kinds: |
    both   There are [{a} and {b}|{b} and {a}] in a {at}.
    c?     How many {all:s} are there in all?
    more?  How many more {it:s} are there than {other:s}?
    fewer? How many fewer {other:s} are there than {it:s}?
    c=     {all:s} in all
    d=     The difference
    e=     The difference
  more_than: |
    a      {who} has {a}.
    b      {pal} has {b}.
    d      {pal} has [{d:n} more {it:s}|{d} more] than {who}.
    which  [That is {d:n} more than {who} has|{pal:he/she} has {d:n} more {it:s} than {who}].
    a?     How many {it:s} does {who} have?
    b?     How many {it:s} does {pal} have?
    c?     How many {it:s} do they have in all?
    d?     How many more {it:s} does {pal} have than {who}?
    level? How many more {it:s} does {who} need to have as many as {pal}?
    a=     {who}'s {it:s}
    b=     {pal}'s {it:s}
    c=     {it:s} in all
    d=     The difference
  fewer_than: |
    a      {who} has {a}.
    b      {pal} has {b}.
    d      {pal} has [{d:n} fewer {it:s}|{d} fewer] than {who}.
    which  [That is {d:n} fewer than {who} has|{pal:he/she} has {d:n} fewer {it:s} than {who}].
    a?     How many {it:s} does {who} have?
    b?     How many {it:s} does {pal} have?
    c?     How many {it:s} do they have in all?
    d?     How many fewer {it:s} does {pal} have than {who}?
    a=     {who}'s {it:s}
    b=     {pal}'s {it:s}
    c=     {it:s} in all
    d=     The difference
  two_things: |
    both  {who} had [{a} and {e}|{e} and {a}].
    b     {who:he/she} gave {b} to {pal}.
    f     {pal} gave {who:him/her} {f:n} more {other:s}.
    c?    How many {it:s} does {who} have [left|now]?
    g?    How many {other:s} does {who} have now?
    c=    {it:s} left
    g=    {other:s} now
  on_and_off: |
    a     There were {a} in a {at}.
    some  There were some {it:s} in a {at}.
    b     {b:n} of them [left|went away].
    c     Then {c:n} more {it:s} [came|arrived].
    e     Now there are {e} in the {at}.
    a?    How many {it:s} were there at first?
    e?    How many {it:s} are in the {at} now?
    m=    After {b:n} went away
    e=    After {c:n} came
    back= Before {c:n} came
    a=    {it:s} at first
  give_twice: |
    a     {who} had {a}.
    some  {who} had some {it:s}.
    gave  {who:he/she} gave {b:n} to {pal} and {c:n} to {third}.
    e     {who} has {e} left.
    a?    How many {it:s} did {who:he/she} have at first?
    g?    How many {it:s} did {who} give away?
    e?    How many {it:s} does {who} [have left|still have]?
    a=    {it:s} at first
    g=    {it:s} given away
    e=    {it:s} left
  bus_stop: |
    a     There were {a} on a bus.
    b     At a stop, {b} got off.
    c     Then {c} got on.
    m?    How many passengers are still on the bus?
    e?    How many passengers are on the bus now?
    m=    After {b:n} got off
    e=    After {c:n} got on
  class_roll: |
    both  There are [{g} and {b}|{b} and {g}] in a class.
    c     There are {c} in a class.
    g     {g:n} of them are girls.
    away  Today {away} are absent.
    b?    How many are boys?
    c?    How many children are in the class?
    d?    How many more girls are there than boys?
    here? How many children are present?
    b=    Boys
    c=    Children in the class
    d=    The difference
    here= Children present
  run_chase: |
    t     A cricket team has a target of {t}.
    a     The team has scored {a} so far.
    chasing A cricket team that is batting second has scored {a} so far.
    b     It needs {b:n} more runs to win the match.
    b?    How many more runs does it need to reach the target?
    t?    What is the team's target?
    b=    Runs still needed
    t=    The target
  boundaries: |
    hits   In a cricket match, {who} hit {f} fours and {s} sixes.
    o      {who:he/she} also scored {o} by running between the wickets.
    all    {who} scored {all} in a cricket match.
    among  {who:he/she} hit {f} fours and {s} sixes, and ran the rest.
    fours? How many runs did {who:he/she} get from the fours?
    hit?   How many runs did {who:he/she} get from the fours and sixes together?
    all?   How many runs did {who:he/she} score in all?
    o?     How many runs did {who:he/she} score by running?
    fours= Runs from fours
    sixes= Runs from sixes
    hit=   Runs from fours and sixes
    all=   Runs in all
    o=     Runs by running
  visitors: |
    a      On Sunday, {a} visited the {at}.
    b      On Saturday the {at} had {b:n} visitors.
    c      Over Saturday and Sunday, a {at} had {c:n} visitors in all.
    both   A {at} had {b:n} visitors on Saturday and {a:n} on Sunday.
    sunday {a:n} of them came on Sunday.
    d      On Sunday it had {d:n} more visitors than on Saturday.
    less   On Saturday it had {d:n} fewer visitors than on Sunday.
    a?     How many people came on Sunday?
    b?     How many people came on Saturday?
    c?     How many people came on the two days together?
    more?  How many more people came on Sunday than on Saturday?
    fewer? How many fewer people came on Saturday than on Sunday?
    a=     Sunday
    b=     Saturday
    c=     Both days
    d=     The difference
  crowd: |
    three  Last week {m}, {w} and {k} visited a {at}.
    all    Last week {all} visited a {at}.
    two    Of these, {m:n} were men, {w:n} were women and the rest were children.
    all?   How many people visited it in all?
    grown? How many adults visited it?
    k?     How many children visited it?
    all=   People in all
    grown= Men and women
    k=     Children
  stock: |
    a     A trader had {a}.
    some  A trader had a stock of {it:s}.
    b     He sold {b:n} of them.
    sold  He sold some of them.
    left  Now he has {left} left.
    c     Then he bought {c:n} more.
    a?    How many {it:s} did he have at first?
    b?    How many {it:s} did he sell?
    left? How many {it:s} are left?
    more? How many {it:s} does he have now?
    e?    How many {it:s} does he have now?
    a=    {it:s} at first
    b=    {it:s} sold
    left= After selling
    more= After buying
    e=    After buying
  harvest: |
    a     This year {who} harvested {a} of {it}.
    b     Last year {who} harvested {b} of {it}.
    last  Last year {who:he/she} harvested {b}.
    d     This year {who:he/she} harvested {d} more than that.
    a?    How much {it} did {who:he/she} harvest this year?
    c?    How much {it} did {who:he/she} harvest in the two years together?
    d?    How much more {it} did {who:he/she} harvest this year than last year?
    a=    This year
    c=    Both years
    d=    The difference
  election: |
    both  In a school election, {who} got {a} and {pal} got {b}.
    c?    How many votes did they get in all?
    d?    [By how many votes did {who} beat {pal}|How many more votes did {who} get than {pal}]?
    c=    Votes in all
    d=    The difference
  journey: |
    both  {who} travelled {a} by train and {b} by bus.
    c     {who} made a journey of {c}.
    a     {who:he/she} travelled {a} by train and the rest by bus.
    b?    How far did {who:he/she} travel by bus?
    c?    How far did {who:he/she} travel in all?
    d?    How much farther did {who:he/she} travel by train than by bus?
    b=    Distance by bus
    c=    The whole distance
    d=    The difference
  pocket_money: |
    a     {who} had {a}.
    b     On Diwali, {who:his/her} grandmother gave {who:him/her} {b}.
    some  On Diwali, {who:his/her} grandmother gave {who:him/her} some money.
    c     Now {who} has {c}.
    b?    How much money did {who:his/her} grandmother give {who:him/her}?
    c?    How much money does {who} have now?
    b=    The gift
    c=    Money now
  spend: |
    a      {who} had {a}.
    p      {who:he/she} [bought a {it} for {p}|spent {p} on a {it}].
    bought {who:he/she} bought a {it}.
    paid   {who} bought a {it} for {p}.
    c      Now {who:he/she} has {c} left.
    a?     How much money did {who:he/she} have at first?
    p?     How much did the {it} cost?
    c?     How much money does {who:he/she} have left?
    a=     Money at first
    p=     Cost of the {it}
    c=     Money left
  short_of: |
    p     A {it} costs {p}.
    a     {who} has only {a}.
    d     {who:he/she} needs {d} more to buy a {it}.
    d?    How much more money does {who:he/she} need to buy it?
    p?    How much does the {it} cost?
    d=    Money still needed
    p=    Cost of the {it}
  two_purses: |
    both  {who} and {pal} go to the market. {who} has {a} and {pal} has {b}.
    c?    How much money do they have in all?
    more? How much more money does {who} have than {pal}?
    less? How much less money does {pal} have than {who}?
    c=    Money in all
    d=    The difference
  two_prices: |
    both   A {it} costs {p} and a {other} costs {q}.
    bought {who} bought a {it} for {p} and a {other} for {q}.
    t      {who:he/she} [paid with a {t:tag} note|gave the shopkeeper {t}].
    c?     How much do they cost together?
    d?     How much more does the {it} cost than the {other}?
    back?  How much [change did {who:he/she} get|money did {who:he/she} get back]?
    c=     Total cost
    d=     The difference
    back=  Change
  costly: |
    both     A {it} costs {p} and a {other} costs {q}.
    t        {who} had {t}.
    bought   {who:he/she} bought a {it} for {p} and a {other} for {q}.
    c?       What is the total cost of the two?
    dearer?  How much more does the {it} cost than the {other}?
    cheaper? How much less does the {other} cost than the {it}?
    back?    How much money does {who:he/she} have left?
    c=       Total cost
    d=       The difference
    back=    Money left
  saving_up: |
    p     {who} wants to buy a {it} that costs {p}.
    a     {who:he/she} already has {a}.
    w     {who:he/she} saves {w} every week.
    rest? How much more money does {who:he/she} need?
    n?    In how many weeks will {who:he/she} have enough money?
    w?    How much must {who:he/she} save each week to buy it in {n}?
    rest= Money still needed
    n=    Weeks of saving
    w=    Saving each week
  notes: |
    m     {who} has {m} of {u:tag} each.
    a     {who} has {a}, all in {v:tag} notes.
    both  {who} has {n} of {v:tag} and {m} of {u:tag}.
    b?    How much money is that?
    n?    How many notes does {who:he/she} have?
    c?    How much money does {who:he/she} have in all?
    a=    Money in notes
    b=    Money in coins
    c=    Money in all
    n=    Number of notes
  unit_price: |
    p     [One {it} costs {p}|The price of a {it} is {p}].
    c     [{who} paid {c} for {n}|{n} cost {c}].
    spent {who} spent {c} on {it:s}.
    c?    [How much will {n} cost?|Find the cost of {n}.]
    p?    What is the cost of one {it}?
    n?    How many {it:s} did {who:he/she} buy?
    e?    At the same price, how much will {m} cost?
    m?    At the same price, how many {it:s} can be bought for {e}?
    c=    Cost of {n}
    p=    Cost of one {it}
    n=    {it:s} bought
    e=    Cost of {m}
    m=    {it:s} for {e}
  bill: |
    both  {who} bought {n} at {p} each and {m} at {q} each.
    t     {who:he/she} [paid with a {t:tag} note|gave the shopkeeper {t}].
    a?    How much did {who:he/she} pay for the {it:s}?
    c?    How much did {who:he/she} [pay|spend] in all?
    d?    How much more did {who:he/she} spend on {it:s} than on {other:s}?
    back? How much [change did {who:he/she} get|money did {who:he/she} get back]?
    a=    Cost of the {it:s}
    b=    Cost of the {other:s}
    c=    Total cost
    d=    The difference
    back= Change
  entry_tickets: |
    prices A ticket to a {at} costs {p} for an adult and {q} for a child.
    c      A group of {n} and some children paid {c} in all.
    b?     How much do tickets for {m} cost?
    c?     How much do tickets for {n} and {m} cost?
    m?     How many children were in the group?
    a=     Adults' tickets
    b=     Children's tickets
    c=     Total cost
    m=     Number of children
  by_weight: |
    p     {it} costs {p} [per kg|a kilogram].
    c     {who} bought {n} of {it} for {c}.
    c?    What is the cost of {n} of {it}?
    p?    What is the cost of 1 kg of {it}?
    e?    At the same rate, how much will {m} of {it} cost?
    c=    Cost of {n}
    p=    Cost of 1 kg
    e=    Cost of {m}
  instalments: |
    p      {who} bought a {it} for {p}.
    bought {who} bought a {it}.
    a      {who:he/she} paid {a} at once.
    n      {who:he/she} paid the rest in {n} equal instalments.
    w      {who:he/she} paid the rest in {n} instalments of {w} each.
    w?     How much was each instalment?
    p?     How much did the {it} cost in all?
    rest=  Paid in instalments
    w=     Each instalment
    p=     Total cost
  boxes: |
    n      {who} has {n} of {it:s}.
    k      [Each {box} has {k}|There are {k} in each {box}].
    packed {who} puts {c} equally into {n}.
    c      {who} has {c}.
    puts   {who:he/she} puts {k:n} in each {box}.
    loose  {who:he/she} also has {loose:n} loose {it:s}.
    gone   {who:he/she} [sells|gives away] {gone}.
    c?     How many {it:s} [are there|does {who:he/she} have] in all?
    k?     How many {it:s} are in each {box}?
    n?     How many {box:s} does {who:he/she} need?
    left?  How many {it:s} are left?
    c=     {it:s} in the {box:s}
    k=     {it:s} in each {box}
    n=     Number of {box:s}
    all=   {it:s} in all
    left=  {it:s} left
  share: |
    c     {who} [shared|divided] {c} equally among {n}.
    k     {who} gave {k} to each of {who:his/her} {n}.
    among {who} shared {c} equally among {who:his/her} friends. Each friend got {k}.
    all   {who} had {all}.
    kept  {who:he/she} kept {kept:n} and shared the rest equally among {n}.
    k?    How many {it:s} did each friend get?
    c?    How many {it:s} did {who:he/she} give in all?
    n?    How many friends got {it:s}?
    k=    Each friend's share
    c=    {it:s} given to the friends
    n=    Number of friends
  rows: |
    n     There are {n} of {it:s}.
    k     [Each row has {k}|There are {k} in each row].
    equal There are {c} in {n:n} equal rows.
    c     {c} are arranged in rows.
    c?    How many {it:s} are there in all?
    k?    How many {it:s} are in each row?
    n?    How many rows are there?
    c=    {it:s} in all
    k=    {it:s} in each row
    n=    Number of rows
  daily: |
    k     {who} can {do} {k} [in a day|each day].
    c     {who} {do:did} {c} in {n}, the same number each day.
    c?    How many {it:s} can {who:he/she} {do} in {n}?
    k?    How many {it:s} did {who:he/she} {do} each day?
    n?    How many days will {who:he/she} take to {do} {c}?
    week? How many {it:s} can {who:he/she} {do} in a week?
    e?    At this rate, how many {it:s} will {who:he/she} {do} in {m}?
    c=    In {n}
    k=    In one day
    n=    Number of days
    week= A week has 7 days
    e=    In {m}
  times_as_many: |
    a     {who} has {a}.
    b     {pal} has {b}.
    k     {pal} has {k} as many {it:s} as {who}.
    which That is {k} as many as {who} has.
    a?    How many {it:s} does {who} have?
    b?    How many {it:s} does {pal} have?
    k?    How many times as many {it:s} does {pal} have as {who}?
    c?    How many {it:s} do they have in all?
    d?    How many more {it:s} does {pal} have than {who}?
    a=    {who}'s {it:s}
    b=    {pal}'s {it:s}
    k=    How many times
    c=    {it:s} in all
    d=    The difference
  twice: |
    a      {who} has {a}.
    b      {pal} has {b}.
    twice! {pal} has twice as many {it:s} as {who}.
    half!  {who} has half as many {it:s} as {pal}.
    a?     How many {it:s} does {who} have?
    b?     How many {it:s} does {pal} have?
    c?     How many {it:s} do they have in all?
    a=     {who}'s {it:s}
    b=     {pal}'s {it:s}
    c=     {it:s} in all
  shopping: |
    both  {who} bought [{a} and {b}|{b} and {a}].
    e     The next day {who:he/she} bought {e:n} more {it:s}.
    c?    How many [things|items] did {who:he/she} buy in all?
    d?    How many more {it:s} than {other:s} did {who:he/she} buy?
    f?    How many {it:s} did {who:he/she} buy in all?
    c=    Things bought
    d=    The difference
    f=    {it:s} bought
  three_friends: |
    all    {who}, {pal} and {third} have {all} in all.
    a      {who} has {a}.
    b      {pal} has {b}.
    c      {third} has {c}.
    all?   How many {it:s} do the three friends have in all?
    two?   How many {it:s} do {who} and {pal} have together?
    more?  How many more {it:s} does {who} have than {third}?
    fewer? How many fewer {it:s} does {third} have than {who}?
    c?     How many {it:s} does {third} have?
    all=   {it:s} in all
    two=   {who} and {pal} together
    c=     {third}'s {it:s}
    d=     The difference
  legs: |
    n     There are {n} in a {at}.
    k     Each {it} has {k}.
    c     The {it:s} in a {at} have {c} in all.
    c?    How many legs do they have in all?
    n?    How many {it:s} are there?
    c=    Legs in all
    n=    Number of {it:s}
  wheels: |
    n     {n} are parked outside a station.
    k     Each {it} has {k}.
    c     The {it:s} parked outside a station have {c} in all.
    c?    How many wheels are there in all?
    n?    How many {it:s} are there?
    c=    Wheels in all
    n=    Number of {it:s}
  teams: |
    both  There are {n} with {k} in each group.
    c     {c} are to be divided into equal groups.
    c?    How many {it:s} are there in all?
    k?    If there are {n}, how many {it:s} will be in each group?
    n?    If each group has {k}, how many groups will there be?
    c=    {it:s} in all
    k=    {it:s} in each group
    n=    Number of groups
  cartons: |
    n      A truck carries {n} of {it:s}.
    k      Each carton holds {k}.
    packed {c} are packed equally in {n}.
    c      A trader has to pack {c} in cartons.
    c?     How many {it:s} are on the truck?
    k?     How many {it:s} are in each carton?
    n?     How many cartons are needed?
    c=     {it:s} in all
    k=     {it:s} in each carton
    n=     Number of cartons
  bulk_order: |
    p     One {it} costs {p}.
    c     A shopkeeper paid {c} for {n} of the same kind.
    spent A shopkeeper spent {c} on such {it:s}.
    c?    What is the cost of {n:n} such {it:s}?
    p?    What is the cost of one {it}?
    n?    How many {it:s} did he buy?
    c=    Cost of {n}
    p=    Cost of one {it}
    n=    {it:s} bought
  wages: |
    p      {who} earns {p} a day for working in an orchard.
    c      {who} earned {c} for {n} of work in an orchard.
    out    {who:he/she} worked for {n} and spent {out} of {who:his/her} earnings.
    c?     How much will {who:he/she} earn in {n}?
    p?     How much did {who:he/she} earn per day?
    saved? How much did {who:he/she} save?
    c=     Earnings in {n}
    p=     Earnings in one day
    saved= Savings
  pack_up: |
    c     {who} has {c}.
    k     [Each {box} holds {k}|{who:he/she} can put {k} in one {box}].
    n?    How many {box:s} can {who:he/she} fill completely?
    r?    If {who:he/she} fills as many {box:s} as possible, how many {it:s} will be left over?
    all?  How many {box:s} does {who:he/she} need to hold all the {it:s}?
    fill? {who:he/she} fills the {box:s} one by one. How many more {it:s} does {who:he/she} need to fill the last {box}?
    n=    Full {box:s}
    r=    {it:s} left over
    all=  One more {box} for the rest
    fill= Needed to fill the last {box}
  share_out: |
    c     {who} shares {c} equally among {n}, giving each as many as possible.
    k     {who} gave {k} to each of {who:his/her} {n}.
    r     {who:he/she} had {r} left over.
    k?    How many {it:s} does each friend get?
    r?    How many {it:s} are left over?
    c?    How many {it:s} did {who:he/she} have at first?
    k=    Each friend's share
    r=    {it:s} left over
    out=  {it:s} given
    c=    {it:s} at first
  seats: |
    c     {c} are going on a trip.
    k     One {by} can carry {k}.
    all?  [How many {by:s} are needed to take them all|What is the least number of {by:s} needed]?
    r?    If the {by:s} are filled one by one, how many {it:s} will be in the last {by}?
    n=    Full {by:s}
    all=  One more {by} for the rest
    r=    {it:s} in the last {by}
  most_bought: |
    c     {who} has {c}.
    p     One {it} costs {p}.
    n?    What is the greatest number of {it:s} that {who:he/she} can buy?
    r?    If {who:he/she} buys as many {it:s} as possible, how much money will be left?
    n=    {it:s} that can be bought
    r=    Money left
  cut_up: |
    c     {who} has {c} of {it}.
    k     {who:he/she} cuts it into as many pieces as possible, each {k} long.
    n?    How many such pieces does {who:he/she} get?
    r?    How much {it} is left over?
    n=    Whole pieces
    r=    {it} left over
  countdown: |
    c     There are {c} to go until Diwali.
    n?    How many full weeks is that?
    r?    If this is written in weeks and days, how many days are left after the full weeks?
    n=    A week has 7 days
    r=    A week has 7 days
  headcount: |
    a          Last month {a} visited a {at}.
    tens?      [Round this number to the nearest ten.|What is this number to the nearest ten?]
    hundreds?  [Round this number to the nearest hundred.|What is this number to the nearest hundred?]
    thousands? [Round this number to the nearest thousand.|What is this number to the nearest thousand?]
    tens=      To the nearest ten
    hundreds=  To the nearest hundred
    thousands= To the nearest thousand
  estimate: |
    both  A trader sold {a} in March and {b} in April.
    c?    Round each number to the nearest hundred, and estimate how many {it:s} he sold in all.
    d?    Round each number to the nearest hundred, and estimate how many more {it:s} he sold in March.
    ra=   March, to the nearest hundred
    rb=   April, to the nearest hundred
    c=    Estimated total
    d=    Estimated difference
  rough_product: |
    both  There are {n} of {it:s}, with {k} in each row.
    c?    Round each number to the nearest ten, and estimate the total number of {it:s}.
    rn=   Rows, to the nearest ten
    rk=   {it:s} in a row, to the nearest ten
    c=    Estimated total
  rough_bill: |
    both  {who} bought {n} of {it} at {p} per kg.
    tens? What is the cost to the nearest ten {money:name}?
    c=    Exact cost
    tens= To the nearest ten
  rough_distance: |
    a         The distance between two cities is {a}.
    tens?     Round this distance to the nearest ten kilometres.
    hundreds? Round this distance to the nearest hundred kilometres.
    tens=     To the nearest ten
    hundreds= To the nearest hundred
  rough_weight: |
    a     A sack of {it} weighs {a}.
    near? What is its weight to the nearest kilogram?
    near= To the nearest kilogram
  bells: |
    pair   One bell rings every {a} and another rings every {b}. They have just rung together.
    three  Three bells ring every {a:n}, {b:n} and {c}. They have just rung together.
    two?   After how many minutes will they next ring together?
    all?   After how many minutes will all three next ring together?
    two=   Two bells :: the LCM of {a:n} and {b:n} is {two:n}, so {two}
    all=   All three bells :: the LCM of {two:n} and {c:n} is {all:n}, so {all}
  laps: |
    both   {who} takes {a} to go once around a ground, and {pal} takes {b}. They start together from the same point and keep going.
    meet?  After how many minutes will they first be at the starting point together again?
    n?     How many rounds will {who} have made when they are next at the starting point together?
    meet=  Time until they meet :: the LCM of {a:n} and {b:n} is {meet:n}, so {meet}
    n=     {who}'s rounds
  regulars: |
    both   {who} goes to the market every {a}, and {pal} goes every {b}. They both went today.
    meet?  After how many days will they next go on the same day?
    meet=  Days until they meet :: the LCM of {a:n} and {b:n} is {meet:n}, so {meet}
  even_packs: |
    exact  {who} has some {it:s}. Whether {who:he/she} puts {a:n} or {b:n} in each {box}, none are left over.
    over   {who} has enough {it:s} to fill several {box:s}. Whether {who:he/she} puts {a:n} or {b:n} in each, {r:n} are left over.
    least? What is the smallest number of {it:s} that {who:he/she} could have?
    all?   What is the smallest number of {it:s} that {who:he/she} could have?
    least= {it:s} in the {box:s} :: the LCM of {a:n} and {b:n} is {least:n}, so {least}
    all=   With those left over
  equal_lengths: |
    both   {who} has two pieces of {it}, {a} and {b} long. {who:he/she} wants to cut both into pieces of the same length, with nothing left over.
    h?     What is the greatest possible length of each piece?
    n?     If the pieces are as long as possible, how many will there be?
    h=     The longest piece :: the HCF of {a:n} and {b:n} is {h:n}, so {h}
    n=     Number of pieces
  gift_bags: |
    both   {who} has {a} and {b}. {who:he/she} wants to put them all into gift bags, with the same things in every bag.
    h?     What is the greatest number of bags that {who:he/she} can fill?
    each?  If {who:he/she} fills as many bags as possible, how many {it:s} will be in each?
    h=     Number of bags :: the HCF of {a:n} and {b:n} is {h:n}, so {h}
    each=  {it:s} in each bag
  measuring_can: |
    both   One drum has {a} of {it} and another has {b}.
    h?     What is the capacity of the largest can that measures each amount exactly?
    h=     The largest can :: the HCF of {a:n} and {b:n} is {h:n}, so {h}
  equal_teams: |
    both   {a} and {b} are to form separate teams, all of the same size.
    h?     What is the greatest number of children that a team can have?
    h=     Children in a team :: the HCF of {a:n} and {b:n} is {h:n}, so {h}
  whole_hours: |
    s      A {it} [started|began] at {s}.
    h      It lasted {h}.
    lasted A {it} lasted {h}.
    e      It ended at {e}.
    s?     At what time did it [start|begin]?
    h?     How many hours did it last?
    e?     At what time did it end?
    s=     Starting time
    h=     Time taken
    e=     Ending time
  clock: |
    s      A {it} [started|began] at {s}.
    m      It lasted {m}.
    lasted A {it} lasted {m}.
    e      It ended at {e}.
    s?     At what time did it [start|begin]?
    m?     How many minutes did it last?
    e?     At what time did it end?
    s=     Starting time
    m=     Time taken
    e=     Ending time
  practice: |
    both  {who} [played|practised] cricket for {a} in the morning and {b} in the evening.
    c?    For how many minutes did {who:he/she} [play|practise] in all?
    d?    How many minutes longer did {who:he/she} [play|practise] in the morning than in the evening?
    c=    Time in all
    d=    The difference
  holiday: |
    c     {who} has gone to {who:his/her} grandparents' village for {c}.
    spent {who:he/she} has spent {a} there so far.
    a     {who} has spent {a} in {who:his/her} grandparents' village so far.
    b     {who:he/she} will stay for {b:n} more days.
    b?    How many more days will {who:he/she} stay?
    c?    How many days will {who:he/she} stay in all?
    b=    Days left
    c=    Days in all
  ages: |
    a       Today is {who}'s birthday, and {who:he/she} is {a} old.
    gap     {who:his/her} mother is {gap} older than {who:him/her}.
    mother  {who:his/her} mother is {mother} old.
    later?  How old will {who:he/she} be [in|after] {n}?
    before? How old was {who:he/she} {n} ago?
    mother? How old is {who:his/her} mother?
    gap?    How many years older than {who} is {who:his/her} mother?
    later=  Age after {n}
    before= Age {n} ago
    mother= Mother's age
    gap=    The difference
  hours_minutes: |
    h     A {it} lasted {h}.
    a     A {it} lasted {a}.
    both  A {it} lasted {h} and {m}.
    a?    How many minutes is that?
    h?    How many hours is that?
    c?    How many minutes did it last in all?
    a=    An hour has 60 minutes
    h=    An hour has 60 minutes
    c=    Minutes in all
  reading_time: |
    m     {who} reads for {m} every day.
    c     {who} read for {c} in {n}, for the same time each day.
    c?    For how many minutes does {who:he/she} read in {n}?
    h?    For how many hours does {who:he/she} read in {n}?
    m?    For how many minutes did {who:he/she} read each day?
    c=    Minutes in {n}
    h=    An hour has 60 minutes
    m=    Minutes each day
  growing: |
    w     A plant took {w} to flower.
    a     A plant took {a} to flower.
    both  A plant took {w} and {d} to flower.
    a?    How many days is that?
    w?    How many weeks is that?
    c?    How many days is that in all?
    a=    A week has 7 days
    w=    A week has 7 days
    c=    Days in all
  animal_age: |
    n     A {it} at the zoo is {n} old.
    both  A {it} at the zoo is {n} and {m} old.
    a?    What is its age in months?
    c?    What is its age in months?
    a=    A year has 12 months
    c=    Months in all
  race_time: |
    both  {who} finished a race in {m} and {s}.
    c?    How many seconds did {who:he/she} take in all?
    a=    A minute has 60 seconds
    c=    Seconds in all
  weights: |
    both  A shop has {a} of {it} and {b} of {other}.
    c?    What is the total weight of the two?
    d?    How much more {it} is there than {other}?
    c=    Total weight
    d=    The difference
  tank: |
    c     A tank can hold {c} of water.
    a     It has {a} in it now.
    full  A tank had {c} of water.
    has   A tank has {a} of water in it. It needs {b} more to be full.
    b?    How much more water is needed to fill it?
    used? {a} of it was used. How much water is left?
    c?    How much water can the tank hold?
    b=    The difference
    c=    The full tank
  lengths: |
    a     {who} had {a} of {it}.
    b     {who:he/she} [cut off|used] {b} of it.
    cut   {who} cut {b} from a length of {it}.
    c     Now {c} of it is left.
    a?    How long was the {it} at first?
    c?    How many metres of {it} are left?
    a=    Length at first
    c=    Length left
  plant_height: |
    a     Last month a plant was {a} tall.
    b     It has grown {b} since then.
    c     Now it is {c} tall.
    b?    How much has it grown?
    c?    How tall is it now?
    b=    Growth
    c=    Height now
  sacks: |
    both  There are {n} of {it}. Each sack holds {k}.
    equal {c} of {it} is packed equally in {n}.
    c     {c} of {it} is to be packed in sacks of {k} each.
    c?    How many kilograms of {it} are there in all?
    k?    How much {it} is in each sack?
    n?    How many sacks are needed?
    c=    Total weight
    k=    Weight of each sack
    n=    Number of sacks
  milking: |
    k     A cow gives {k} of milk every day.
    c     A cow gave {c} of milk in {n}, the same amount each day.
    c?    How much milk does she give in {n}?
    k?    How much milk did she give each day?
    c=    Milk in {n}
    k=    Milk in one day
  grams: |
    k     {who} bought {k} of {it}.
    a     {who} bought {a} of {it}.
    both  {who} bought {k} {g:n} g of {it}.
    g     {who:he/she} used {g} of it.
    size  {who:he/she} put it into packets of {size} each.
    a?    How many grams is that?
    k?    How many kilograms is that?
    c?    How many grams is that in all?
    left? How many grams of {it} are left?
    n?    How many packets did {who:he/she} fill?
    a=    1 kg is 1000 g
    k=    1 kg is 1000 g
    c=    Grams in all
    left= {it} left
    n=    Number of packets
  millilitres: |
    k     {who} has {k} of {it}.
    size  One glass holds {size}.
    m     {who:he/she} fills {m} with {size} each.
    n     {who} filled {n} with {size} of {it} each.
    a?    How many millilitres is that?
    n?    How many glasses can {who:he/she} fill?
    left? How many millilitres of {it} are left?
    k?    How many litres of {it} did {who:he/she} use?
    a=    All the {it}, in millilitres
    n=    Number of glasses
    out=  {it} in the glasses
    left= {it} left
    k=    1 litre is 1000 ml
  centimetres: |
    k     {who} has {k} of {it}.
    a     {who} has {a} of {it}.
    both  {who} has a piece of {it} that is {k:n} m {g} long.
    g     {who:he/she} cuts off {g}.
    size  {who:he/she} cuts it into pieces of {size} each.
    a?    How many centimetres is that?
    k?    How many metres is that?
    c?    What is its length in centimetres?
    left? How many centimetres of {it} are left?
    n?    How many pieces does {who:he/she} get?
    a=    1 m is 100 cm
    k=    1 m is 100 cm
    c=    The whole length
    left= Length left
    n=    Number of pieces
  way_to: |
    k     The {at} is {k} from {who}'s house.
    g     {who:he/she} walks {g} of the way and takes a bus for the rest.
    a?    What is this distance in metres?
    left? How many metres does {who:he/she} travel by bus?
    a=    1 km is 1000 m
    left= Distance by bus
  dozens: |
    k     {who} bought {k} {it:s}.
    a     {who} bought {a}.
    b     {b:n} of them were spoiled.
    p     Each {it} cost {p}.
    a?    How many {it:s} is that?
    k?    How many dozen is that?
    left? How many {it:s} were good?
    c?    How much did {who:he/she} pay?
    a=    A dozen is 12
    k=    A dozen is 12
    left= Good {it:s}
    c=    Total cost
  part_of_set: |
    a     {who} had {a}.
    f     {who:he/she} gave {f} of them to {pal}.
    b     {who:he/she} gave {b:n} of them to {pal}.
    gave  {who} gave {f} of {who:his/her} {it:s} to {pal}. {pal} got {b}.
    a?    How many {it:s} did {who} have at first?
    b?    How many {it:s} did {pal} get?
    c?    How many {it:s} does {who} have left?
    f?    What fraction of the {it:s} did {who} give away? Write it in its simplest form.
    a=    {it:s} at first
    b=    {it:s} given to {pal}
    c=    {it:s} left
    f=    Fraction given away
  part_of_crowd: |
    a     There were {a} in a {at}.
    f     After a while, {f} of them went away.
    b?    How many {it:s} went away?
    c?    How many {it:s} stayed?
    b=    {it:s} who went away
    c=    {it:s} who stayed
  cake: |
    both  {who} ate {a} of a cake and {pal} ate {b} of the same cake.
    c?    What fraction of the cake did they eat in all?
    d?    How much more of the cake did {who} eat than {pal}?
    left? What fraction of the cake is left?
    c=    Fraction eaten
    d=    The difference
    left= Fraction left
  sown: |
    both  A farmer sowed wheat in {a} of his field and mustard in {b} of it.
    c?    What fraction of the field did he sow in all?
    d?    How much more of the field has wheat than mustard? Give your answer as a fraction.
    left? What fraction of the field was not sown?
    c=    Fraction sown
    d=    The difference
    left= Fraction not sown
  book_read: |
    f     {who} has read {f} of a book.
    a     A book has {a}.
    of    {who} has read {f} of it.
    c     {who:he/she} still has {c} to read.
    left? What fraction of the book is left to read?
    c?    How many pages are left to read?
    a?    How many pages does the book have?
    left= Fraction left
    c=    Pages left
    a=    Pages in the book
  part_kilos: |
    a     {who} bought {a} of {it}.
    more  Later {who:he/she} bought {b} more.
    used  {who:he/she} used {b} of it.
    p     The price was {p} per kg.
    c?    How much {it} did {who:he/she} buy in all?
    d?    How much {it} is left?
    cost? How much did {who:he/she} pay?
    c=    {it} in all
    d=    {it} left
    cost= Cost
  part_litres: |
    both  {who} has {n} of {it}. Each bottle holds {f}.
    c     {who} has {c} of {it}.
    f     One bottle holds {f}.
    equal {who} pours {c} of {it} equally into {n}.
    c?    How many litres of {it} are there in all?
    n?    How many bottles can {who:he/she} fill?
    f?    How much {it} is in each bottle? Give your answer in litres, as a fraction.
    c=    {it} in all
    n=    Number of bottles
    f=    {it} in each bottle
  part_hours: |
    f     A {it} lasted {f}.
    m?    How many minutes is that?
    m=    An hour has 60 minutes
  part_money: |
    a     {who} had {a}.
    f     {who:he/she} spent {f} of the money on {it:s}.
    g     Then {who:he/she} spent {g} of the remaining money on snacks.
    b?    How much did {who:he/she} spend?
    e?    How much money does {who:he/she} have left?
    b=    Spent on {it:s}
    m=    Money remaining
    c=    Spent on snacks
    e=    Money left
  decimal_weights: |
    both  {who} bought {a} of {it} and {b} of {other}.
    c?    What is the total weight of the two?
    d?    How much more {it} did {who:he/she} buy than {other}?
    c=    Total weight
    d=    The difference
  decimal_lengths: |
    a     {who} has {a} of {it}.
    b     {who:he/she} cuts off {b}.
    need  {who} needs {n} of {it}, each {k} long.
    n     {who:he/she} cuts it into {n:n} equal pieces.
    k     {who:he/she} cuts it into pieces that are each {k} long.
    c?    How much {it} is left?
    a?    How many metres of {it} does {who:he/she} need in all?
    k?    How long is each piece?
    n?    How many pieces does {who:he/she} get?
    c=    Length left
    a=    Total length
    k=    Length of each piece
    n=    Number of pieces
  decimal_money: |
    p      One {it} costs {p}.
    c      {who} paid {c} for {n}.
    bought {who} bought {n} at {p} each.
    t      {who:he/she} paid with a {t:tag} note.
    c?     What is the cost of {n}?
    p?     What is the cost of one {it}?
    back?  How much change did {who:he/she} get?
    c=     Cost of {n}
    p=     Cost of one {it}
    back=  Change
  decimal_litres: |
    a     {who} bought {a} of {it}.
    p     The price was {p} per litre.
    c?    How much did {who:he/she} pay?
    ml?   How many millilitres is that?
    c=    Cost
    ml=   1 litre is 1000 ml
  long_jump: |
    a     In the long jump, {who} jumped {a}.
    b     {pal}'s jump measured {b}.
    d     {who} jumped {d} farther than {pal}.
    d?    How much farther did {who} jump than {pal}?
    a?    How far did {who} jump?
    d=    The difference
    a=    {who}'s jump
  walking: |
    a     {who} walks {a} every day.
    c     {who} walked {c} in {n}, the same distance each day.
    c?    How far does {who:he/she} walk in {n}?
    a?    How far did {who:he/she} walk each day?
    c=    Distance in {n}
    a=    Distance in one day
  percent_spoiled: |
    a     A shopkeeper bought {a}.
    p     Of these, {p} were spoiled.
    b     Of these, {b:n} were spoiled.
    both  A shopkeeper found that {p} of his {it:s} were spoiled. There were {b:n} spoiled {it:s}.
    a?    How many {it:s} did he have in all?
    b?    How many {it:s} were spoiled?
    c?    How many {it:s} were good?
    p?    What [percent|percentage] of the {it:s} were spoiled?
    a=    {it:s} in all
    b=    Spoiled {it:s}
    c=    Good {it:s}
    p=    Percentage spoiled
  percent_visitors: |
    a     One day {a} visited a {at}.
    p     Of these, {p} were children and the rest were adults.
    b     Of these, {b:n} were children.
    b?    How many children were there?
    c?    How many adults were there?
    p?    What [percent|percentage] of the visitors were children?
    b=    Children
    c=    Adults
    p=    Percentage of children
  percent_change: |
    a     On its first day, a {at} had {a:n} visitors.
    rose  On the second day the number [rose|increased] by {p}.
    fell  On the second day the number [fell|decreased] by {p}.
    up    On the second day it had {up:n} visitors.
    up?   How many people came on the second day?
    down? How many people came on the second day?
    p?    By what [percent|percentage] did the number of visitors increase?
    d=    Change in the number
    up=   Visitors on the second day
    down= Visitors on the second day
    p=    Percentage increase
  discount: |
    a     The marked price of a {it} is {a}.
    p     The shop gives a discount of {p} on it.
    c     In a sale it is sold for {c}.
    d?    What is the amount of the discount?
    c?    What is the price after the discount?
    p?    What is the discount percentage?
    d=    Discount
    c=    Price after the discount
    p=    Discount percentage
  trading: |
    a       A shopkeeper bought a {it} for {a}.
    up      He sold it for {up}.
    down    He had to sell it for {down}.
    gained  He sold it at a profit of {p}.
    lost    He sold it at a loss of {p}.
    gain?   How much profit did he make?
    loss?   How much was his loss?
    gained? What is the profit percentage?
    lost?   What is the loss percentage?
    up?     For how much did he sell it?
    down?   For how much did he sell it?
    gain=   Profit
    loss=   Loss
    p=      As a percentage of the cost price
    up=     Selling price
    down=   Selling price
  marks: |
    b     {who} scored {b} out of {a:n} in an exam.
    p     {who} scored {p} in an exam of {a}.
    p?    What [percent|percentage] did {who:he/she} score?
    b?    How many marks did {who:he/she} get?
    p=    Percentage scored
    b=    Marks scored
  matches_won: |
    a     A cricket team played {a} in a year.
    b     It won {b:n} of them.
    p     It won {p} of them.
    p?    What [percent|percentage] of its matches did it win?
    b?    How many matches did it win?
    p=    Percentage won
    b=    Matches won
  interest: |
    loan  {who} borrowed {a} from a bank for {n} at {p} simple interest per year.
    c?    How much interest will {who:he/she} pay in all?
    all?  What total amount will {who:he/she} have to pay back?
    one=  Interest for one year
    c=    Interest for {n}
    all=  Amount to pay back
  ratio_share: |
    c      {who} and {pal} share {c} in the ratio {i} : {j}.
    ratio  The ratio of {who}'s {it:s} to {pal}'s {it:s} is {i} : {j}.
    a      {who} has {a}.
    a?     How many {it:s} does {who} get?
    b?     How many {it:s} does {pal} get?
    has?   How many {it:s} does {pal} have?
    c?     How many {it:s} do they have in all?
    parts= Number of parts
    one=   One part
    a=     {who}'s {it:s}
    b=     {pal}'s {it:s}
    c=     {it:s} in all
  ratio_colours: |
    both   There are {a:n} red {it:s} and {b:n} white {it:s} in a {at}.
    r?     What is the ratio of red {it:s} to white {it:s}, in its simplest form?
    whole? What is the ratio of red {it:s} to all the {it:s}, in its simplest form?
    c=     {it:s} in all
    r=     The ratio in its simplest form :: {a:n} : {b:n} = {r}
    whole= The ratio in its simplest form :: {a:n} : {c:n} = {whole}
  ratio_money: |
    c      {who} and {pal} earned {c} by selling vegetables. They shared it in the ratio {i} : {j}.
    a?     How much did {who} get?
    d?     How much more did {who} get than {pal}?
    parts= Number of parts
    one=   One part
    a=     {who}'s share
    d=     The difference
  recipe: |
    ratio To make khichdi, rice and dal are mixed in the ratio {i} : {j}.
    b?    How much dal is needed for {a} of rice?
    a?    How much rice is needed for {b} of dal?
    one=  One part
    a=    Rice
    b=    Dal
  map: |
    k     On a map, 1 cm stands for {k}.
    n     Two towns are {n} apart on the map.
    c     Two towns are really {c} apart.
    c?    What is the actual distance between them?
    n?    How far apart are they on the map?
    c=    Actual distance
    n=    Distance on the map
  speed: |
    v     A {it} travels at [a speed of|] {v}.
    d     A {it} [covers|travels] {d} in {t}.
    d?    How far does it [go|travel] in {t}?
    v?    What is its average speed?
    t?    [How long|How many hours] will it take to cover {d}?
    e?    At the same speed, how far will it go in {u}?
    d=    Distance is speed × time
    v=    Speed is distance ÷ time
    t=    Time is distance ÷ speed
    e=    Distance in {u}
  mileage: |
    d     A car runs {d} on {n} of petrol.
    e?    How far will it run on {m} of petrol?
    m?    How much petrol will it need to run {e}?
    k=    Distance on one litre
    e=    Distance on {m}
    m=    Petrol needed
  pump: |
    k     A pump draws {k} of water every minute.
    c     A pump draws {c} of water in {n}.
    n?    How long will it take to fill an empty tank that holds {c}?
    k?    How much water does it draw per minute?
    n=    Time taken
    k=    Water per minute
  run_rate: |
    b     A cricket team scored {b} in {n}.
    t     A cricket team has a target of {t}.
    a     It has scored {a}, and {n} are left.
    k?    On average, how many runs did it score per over?
    left? How many runs per over does it need, on average, to reach the target?
    b=    Runs still needed
    k=    Runs per over
  workers: |
    both  {a} can harvest a field in {n}.
    m?    Working at the same rate, how many days will {b} take?
    b?    Working at the same rate, how many workers are needed to harvest it in {m}?
    work= Time that one worker would take
    m=    Time for {b}
    b=    Workers needed
  daily_average: |
    three On three days, {who} {do:did} {a:n}, {b:n} and {c}.
    mean  Over 3 days, {who} {do:did} an average of {mean} a day.
    two   {who:he/she} {do:did} {a:n} on the first day and {b:n} on the second.
    mean? On average, how many {it:s} did {who:he/she} {do} per day?
    all?  How many {it:s} did {who:he/she} {do} in all?
    c?    How many did {who:he/she} {do} on the third day?
    all=  Total for the 3 days
    mean= Average
    two=  The first two days
    c=    The third day
  visitor_average: |
    all   In {n}, {all} visited a {at}.
    mean  A {at} had an average of {mean:n} visitors a day for {n}.
    mean? What is the average number of visitors per day?
    all?  How many people visited it in all?
    mean= Average
    all=  Total
  innings: |
    four  In four cricket matches, {who} scored {a:n}, {b:n}, {c:n} and {d}.
    mean  In 4 cricket matches, {who} scored an average of {mean} per match.
    mean? What is the average of these scores?
    next? How many runs must {who:he/she} score in the fifth match to raise the average to {goal:n}?
    all=  Total for 4 matches
    mean= Average
    need= Total needed for 5 matches
    next= Runs in the fifth match
  heights: |
    three {who} is {a} tall, {pal} is {b} tall and {third} is {c} tall.
    mean? What is the average height of the three children?
    all=  Sum of the heights
    mean= Average
  sack_average: |
    four   Four sacks of {it} weigh {a}, {b}, {c} and {d}.
    mean   The average weight of 4 sacks of {it} is {mean}.
    three  Three of them weigh {a}, {b} and {c}.
    mean?  What is the average weight of a sack?
    d?     What is the weight of the fourth sack?
    all=   Total weight
    mean=  Average
    three= Weight of three sacks
    d=     The fourth sack
  takings: |
    five  On five days, a shopkeeper sold {it:s} worth {a}, {b}, {c}, {d} and {e}.
    mean? What is the average sale per day?
    all=  Total sales
    mean= Average
  test_average: |
    three {who} got {a} in Hindi, {b:n} in English and {c:n} in maths.
    mean? What is the average of {who:his/her} marks in the three subjects?
    all=  Total marks
    mean= Average
  rectangle: |
    both  [A rectangular {it} is {l} long and {w} wide|The length of a rectangular {it} is {l} and its width is {w}].
    p     The perimeter of a rectangular {it} is {p}, and its length is {l}.
    area  The area of a rectangular {it} is {area}, and its length is {l}.
    p?    What is its perimeter?
    area? What is its area?
    w?    What is its width?
    p=    Perimeter is 2 × (length + width)
    area= Area is length × width
    half= Length + width is half the perimeter
    w=    Width
  square: |
    s     [Each side of a square {it} is {s} long|A square {it} has a side of {s}].
    p     The perimeter of a square {it} is {p}.
    p?    What is its perimeter?
    area? What is its area?
    s?    How long is each side?
    p=    Perimeter is 4 × side
    area= Area is side × side
    s=    Side is perimeter ÷ 4
  fence: |
    both   A rectangular {it} is {l} long and {w} wide.
    n      {who} walks all the way around it {n:n} times.
    p?     How many metres of fencing are needed to go all around it?
    fence? What is the cost of fencing it all around at {rate} per metre?
    run?   How far does {who:he/she} walk?
    level? What is the cost of levelling it at {low} per square metre?
    p=     Perimeter
    area=  Area
    fence= Cost of fencing
    run=   Distance in {n}
    level= Cost of levelling
  sheet: |
    both    {who} has a rectangular {it} that is {l} long and {w} wide.
    area    A rectangular {it} has an area of {area}, and it is {w} wide.
    border? How much ribbon does {who:he/she} need to make a border all around it?
    p?      What is its perimeter?
    area?   What is its area?
    l?      What is its length?
    p=      Perimeter is 2 × (length + width)
    area=   Area is length × width
    l=      Length is area ÷ width
  triangle: |
    three The sides of a triangular {it} are {a}, {b} and {c} long.
    p     The perimeter of a triangular {it} is {p}. Two of its sides are {a} and {b} long.
    base  A triangular {it} has a base of {a} and a height of {b}.
    p?    What is its perimeter?
    c?    How long is the third side?
    area? What is its area?
    p=    Perimeter is the sum of the sides
    two=  The two sides
    c=    The third side
    area= Area is base × height ÷ 2
  paper_squares: |
    both  {who} has a sheet of coloured paper that is {l} long and {w} wide.
    s     {who:he/she} cuts all of it into square pieces of side {s}.
    one?  What is the area of one piece?
    n?    How many pieces does {who:he/she} get?
    area= Area of the sheet
    one=  Area of one piece
    n=    Number of pieces
  bent_wire: |
    p     {who} bends a wire that is {p} long into a square.
    both  A wire is in the shape of a rectangle, {l} long and {w} wide. {who} bends the same wire into a square.
    s?    How long is each side of the square?
    p=    Length of the wire
    s=    Side of the square
  flooring: |
    both  The floor of a {it} is {l} long and {w} wide.
    s     A square mat of side {s} is laid on it.
    area? What is the area of the floor?
    cost? What is the cost of tiling it at {rate} per square metre?
    bare? What is the area of the floor that is not covered?
    area= Area of the floor
    cost= Cost of tiling
    mat=  Area of the mat
    bare= Area not covered
  circle: |
    r     A circular park has a radius of {r}.
    p?    Taking π as 22/7, find its circumference.
    area? Taking π as 22/7, find its area.
    p=    Circumference is 2 × π × radius :: 2 × 22/7 × {r:n} = {p}
    area= Area is π × radius × radius :: 22/7 × {r:n} × {r:n} = {area}
  unknown_boxes: |
    n     {who} had {n}, with the same number of {it:s} in each.
    b     {who:he/she} also had {b:n} loose {it:s}.
    c     That made {c} in all.
    gone  {who:he/she} gave away {b}.
    left  Now {who:he/she} has {left}.
    x?    How many {it:s} were in each {box} at first?
    m=    {it:s} in all the {box:s}
    x=    {it:s} in each {box}
  unknown_multiple: |
    c     {pal} has {c}. That is {b:n} more than {k} the number that {who} has.
    e     {pal} has {e}. That is {b:n} less than {k} the number that {who} has.
    x?    How many {it:s} does {who} have?
    m=    {k} {who}'s {it:s}
    x=    {who}'s {it:s}
  unknown_price: |
    c     {who} bought {n}, and a cloth bag for {b}. {who:he/she} paid {c} in all.
    t     {who} bought {n}. {who:he/she} paid with a {t:tag} note and got {back} back.
    x?    What is the price of one {it}?
    m=    cost of {n}
    x=    the price of one {it}
  unknown_share: |
    told  {who} kept {b:n} of {who:his/her} {it:s} and shared the rest equally among {n}. Each friend got {k}.
    x?    How many {it:s} did {who} have at first?
    m=    {it:s} shared
    x=    {it:s} at first
  taxi: |
    fare  A taxi charges a fixed fare of {b}, plus {k} for every kilometre.
    c     {who} paid {c} for a ride.
    x?    How many kilometres did {who:he/she} travel?
    c?    What is the fare for a ride of {x}?
    m=    Charge for the distance
    x=    the distance
    c=    Total fare
  unknown_age: |
    c     {who}'s father is {c} old. His age is {b} more than {k} {who}'s age.
    x?    How old is {who}?
    m=    {k} {who}'s age
    x=    {who}'s age
  secret_number: |
    think In a game, {who} thinks of a number.
    c     {who:he/she} multiplies it by {k} and then adds {b}. The result is {c}.
    e     {who:he/she} multiplies it by {k} and then subtracts {b}. The result is {e}.
    x?    [What number did {who:he/she} think of?|Find the number.]
    m=    {k} times the number
    x=    the number
  facing_pages: |
    c     {who} opens a book. The numbers of the two facing pages add up to {c}.
    x?    What is the smaller page number?
    m=    Twice the smaller number
    x=    the smaller page number
  sum_and_gap: |
    s     {who} and {pal} {do:did} {s} in all.
    more  {who} {do:did} {d:n} more than {pal}.
    fewer {pal} {do:did} {d:n} fewer than {who}.
    x?    How many {it:s} did each of them {do}?
    m=    Adding the equations gives 2x
    x=    {who}'s {it:s}
    y=    {pal}'s {it:s}
  sum_and_times: |
    k     {who} has {k} as many {it:s} as {pal}.
    s     Together they have {s}.
    d     {who} has {d:n} more than {pal}.
    x?    How many {it:s} does each of them have?
    x=    {who}'s {it:s}
    y=    {pal}'s {it:s}
  two_tickets: |
    prices A ticket to a {at} costs {p} for an adult and {q} for a child.
    c      A group of {n} paid {c} for their tickets.
    x?     How many adults and how many children were in the group?
    low=   Cost if all were children
    extra= Extra paid for the adults
    x=     the number of adults
    y=     the number of children
  two_bills: |
    c     {who} paid {c} for {a} and {k}.
    e     At the same shop, {pal} paid {e} for {b} and {k}.
    x?    Find the price of one {it} and of one {other}.
    gap=  Cost of the extra {it:s}
    x=    the price of one {it}
    y=    the price of one {other}
  pair_of_prices: |
    s     A {it} and a {other} together cost {s}.
    d     The {it} costs {d} more than the {other}.
    x?    What is the price of each?
    m=    Adding the equations gives 2x
    x=    the price of the {it}
    y=    the price of the {other}
  heads_and_legs: |
    both   A farmer has some {it:s} and some {other:s}. Together they have {n} heads and {c}.
    x?     How many {it:s} and how many {other:s} does he have?
    low=   Legs if all were {other:s}
    extra= Extra legs, 2 for each {it}
    x=     the number of {it:s}
    y=     the number of {other:s}
  two_notes: |
    both   {who} has only {p:tag} notes and {q:tag} notes. {who:he/she} has {n}, worth {c} in all.
    x?     How many notes of each kind does {who:he/she} have?
    low=   Value if all were {q:tag} notes
    extra= Extra value from the {p:tag} notes
    x=     the number of {p:tag} notes
    y=     the number of {q:tag} notes
  two_ages: |
    k     {who}'s mother is {k} as old as {who}.
    s     The sum of their ages is {s}.
    x?    How old is each of them?
    x=    the mother's age
    y=    {who}'s age
  two_sides: |
    p     The perimeter of a rectangular {it} is {p}.
    d     Its length is {d} more than its width.
    x?    Find its length and its width.
    half= Length + width is half the perimeter
    x=    the length
    y=    the width
