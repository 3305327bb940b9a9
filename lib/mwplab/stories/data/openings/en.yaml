# Model-written. What follows an opening in English. The fields are the phrases in ../../openings/en.yaml.
version: 1

frames:
  then_gives: |
    b       {he} {gives} {b} to {other}.
    bc      {he} {gives} {b} to {other} and {c} to {third}.
    left?   {many} {does} {who} have left?
    rest?   {many} {does} {who} have now?
    left=   left after giving to {other}
    rest=   left after giving to {third}
  then_gets: |
    b       {other} {gave} {him} {b}.
    all?    {many} {does} {who} have now?
    all=    in all
  then_buys_more: |
    b       {he} {buys} {b}.
    c       Then {he} {gives} {c} to {other}.
    all?    {many} {does} {he} have now?
    rest?   {many} {does} {who} have in the end?
    all=    after buying
    rest=   left after giving to {other}
  then_eats: |
    b       {he} {eats} {b:n} of them.
    left?   {many} are left?
    left=   left
  then_spoil: |
    b       Of these, {b:n} {are} rotten.
    left?   {many} {are} good?
    left=   good {things:s}
  then_break: |
    b       Of these, {b:n} {get} broken.
    left?   {many} {are} not broken?
    left=   not broken
  then_loses: |
    b       {he} {loses} {b:n} of them.
    left?   {many} {does} {he} have left?
    left=   left
  then_uses: |
    b       {he} {uses} {b}.
    left?   {many} are left?
    left=   left
  then_shares: |
    k       {he} {shares} them equally among {k}.
    each?   {many} {other_aux} each {friends} get?
    each=   for each {friends}
  then_remainder: |
    k       {he} {shares} them equally among {k}, giving each as many as possible.
    left?   {many} {are} left over?
    left=   left over
  then_packs: |
    k       {he} {puts} them into {k}, with the same number in each.
    each?   {many} {are} in each {boxes}?
    each=   in each {boxes}
  then_sells: |
    b       {he} {sells} {b}.
    bc      {he} {sells} {b} in the morning and {c} in the evening.
    left?   {many} {does} {he} have left?
    rest?   {many} are still unsold?
    left=   left after the sale
    rest=   left after the second sale
  then_earns: |
    p       {he} {sells} all of the {what} at {p} per {per_item}.
    all?    How much money {aux} {he} get?
    all=    money from the sale
  then_pays: |
    p       One {item} {costs} {p}.
    all?    How much {aux} {he} pay in all?
    all=    cost of {a}
  then_change: |
    p       One {item} {costs} {p}.
    note    {he} {gives} the seller {note}.
    back?   How much money should {he} get back?
    all=    cost of {a}
    back=   money to get back
  then_dozens: |
    b       {he} {gives} {b} to {other}.
    all?    How many {pieces:s} is that?
    left?   How many {pieces:s} {does} {who} have left?
    all=    a dozen is 12, so in all
    left=   left
  then_spends: |
    b       {he} {spends} {b} at the market.
    bc      {he} {spends} {b} on food and {c} on travel.
    left?   How much money {does} {he} have left?
    rest?   How much money is left?
    left=   left after the first payment
    rest=   left in the end
  then_shops: |
    k       {he} {buys} {k} pens at {p} each.
    left?   How much money {does} {he} have left?
    cost=   cost of the pens
    left=   left
  then_saves_up: |
    price   {he} would like to buy a bag that costs {price}.
    short?  How much more money {does} {he} need?
    short=  still needed
  then_more: |
    b       {other} {other_did} {b} than {whom}.
    theirs? {many} {other_aux} {other} {do}?
    all?    {many} {both_aux} {both} {do} in all?
    theirs= {other}'s {what}
    all=    in all
  then_fewer: |
    b       {other} {other_did} {b} than {whom}.
    theirs? {many} {other_aux} {other} {do}?
    all?    {many} {both_aux} {both} {do} in all?
    theirs= {other}'s {what}
    all=    in all
  then_beside: |
    b       {other} {other_did} {b}.
    all?    {many} {both_aux} {both} {do} in all?
    gap?    {many_more} {aux} {who} {do} than {other}?
    all=    in all
    gap=    the difference
  then_times: |
    k       {other} {other_did} {k} times {as_many} as {whom}.
    theirs? {many} {other_aux} {other} {do}?
    theirs= {other}'s {what}
  then_again: |
    b       {next}, {he} {did} another {b}.
    all?    {many} {aux} {he} {do} in all?
    all=    in all
  then_again_fewer: |
    b       {next}, {he} {did} {b} than before.
    then?   {many} {aux} {he} {do} {next}?
    all?    {many} {aux} {he} {do} in all?
    then=   {next}
    all=    in all
  then_marks: |
    full    The test was out of {full}.
    lost?   By how many marks did {who} miss the full marks?
    lost=   marks missed
  then_some_given: |
    b       {he} {gives} {b} to {other}.
    left    Now {who} {have} {left} left.
    a?      {many} did {who} have at first?
    a=      at first
  then_some_got: |
    b       {other} {gave} {him} {b}.
    all     Now {who} {have} {all}.
    a?      {many} did {who} have before that?
    a=      before
  then_some_shared: |
    k       {he} {shares} them equally among {k}.
    each    Each {friends} {gets} {each}.
    a?      {many} did {who} have at first?
    a=      at first
  then_some_compared: |
    theirs  {other} {other_did} {theirs}, which is {b:n} more than {whom}.
    a?      {many} {aux} {who} {do}?
    a=      {what}
  then_some_came: |
    b       Then {b} {come}.
    all     Now there are {all} {where}.
    a?      {many} were there at first?
    a=      at first
  then_some_went: |
    b       Then {b:n} of them {go}.
    left    Now there are {left} {where}.
    a?      {many} were there at first?
    a=      at first
  then_some_groups: |
    k       They {formed} {k} groups, with {each} in each group.
    a?      {many} {are} there in all?
    a=      in all
  then_some_taken: |
    b       {other} {takes} {b:n} of them.
    left    Now there are {left} {where}.
    a?      {many} were there at first?
    a=      at first
  then_come: |
    b       Then {b} {come}.
    all?    {many} are {there} now?
    all=    in all
  then_leave: |
    b       Then {b:n} of them {go}.
    c       Later, {c} {come}.
    left?   {many} are left?
    end?    {many} are {there} now?
    left=   left
    end=    now
  then_stop: |
    b       At the next stop, {b} {get} off.
    bc      At the next stop, {b} {get} off and {c:n} {get} on.
    left?   {many} are left {where}?
    end?    {many} are {there} now?
    left=   left after some get off
    end=    now
  then_girls: |
    b       Of these, {b:n} {are} girls.
    boys?   How many {are} boys?
    boys=   boys
  then_adults: |
    b       Of these, {b:n} {are} children and the rest {are} adults.
    adults? How many {are} adults?
    adults= adults
  then_absent: |
    b       One day, {b:n} of them were absent.
    left?   {many} were present that day?
    left=   present
  then_admitted: |
    b       Then {b:n} new {things:s} {join}.
    all?    {many} are {there} now?
    all=    in all
  then_teams: |
    k       They {formed} {k} equal groups.
    each    They {formed} groups of {each:n}.
    each?   {many} {are} in each group?
    k?      How many groups {are} there?
    each=   in each group
    k=      groups
  then_treat: |
    k       Each of them {gets} {k} toffees.
    all?    How many toffees {both_aux} they get in all?
    all=    toffees in all
  then_legs: |
    k       Each of them has {k} legs.
    all?    How many legs do they have in all?
    all=    legs in all
  then_taken: |
    b       {other} {takes} {b} from {spot_or_it}.
    left?   {many} {remain} left {where}?
    left=   left
  then_added: |
    b       {other} {other_puts} {b} {there}.
    all?    {many} {remain} {there} now?
    all=    in all
  then_sold: |
    b       Of these, {b:n} {unit_only} {are} sold.
    bc      In the morning {b} {are} sold, and in the evening {c:n} {unit_only} {are} sold.
    left?   {many} are left?
    rest?   {many} are still unsold?
    left=   left after the sale
    rest=   left after the second sale
  then_picked: |
    b       {other} {picks} {b:n} of them.
    left?   {many} are left {where}?
    left=   left
  then_planted: |
    b       A gardener {plants} {b}.
    all?    {many} are {there} now?
    all=    in all
  then_rows: |
    k       They {are} in {k} equal rows.
    each?   {many} {are} in each row?
    each=   in each row
  then_colours: |
    b       Of these, {b:n} {are} red and the rest {are} white.
    rest?   {many} {are} white?
    rest=   white {things:s}
  then_poured: |
    b       Of this, {b:n} {unit_only} {are} used.
    c       Then {c} {are} poured in.
    left?   {many} are left {where}?
    end?    {many} are {there} now?
    left=   left
    end=    now
  then_elsewhere_more: |
    b       Another {holders} {had} {b} than this one.
    theirs? {many} {other_aux} the second {holders} have?
    all?    {many} {both_aux} the two {holders:s} have in all?
    theirs= the second {holders}
    all=    in all
  then_elsewhere: |
    b       Another {holders} {had} {b}.
    all?    {many} {both_aux} the two {holders:s} have in all?
    gap?    {many_more} {other_aux} the first {holders} have than the second?
    all=    in all
    gap=    the difference
  then_such: |
    all?    {many} {will} {k:n} {such} {holders:s} {holds}?
    all=    in {k}
  then_how_many_such: |
    k?      How many {such} {holders:s} {will} {holds} {all} in all?
    k=      number of {holders:s}
  then_pages: |
    b       {reader} read {b:n} of them.
    left?   {many} are still to be read?
    left=   still to read
  then_daily_pages: |
    each    It is read at the rate of {each} a day.
    days?   In how many days will it be finished?
    days=   days needed
  then_people: |
    b       Of these people, {b} are children.
    rest?   How many are adults?
    c       In a year, the population grows by {c}.
    all?    What is the new population?
    rest=   adults
    all=    new population
  then_needs: |
    b       {he} already {has} {b}.
    short?  {many_more} {aux} {he} need?
    short=  still needed
  then_so_far: |
    b       So far, {he} {has} {done} {b}.
    short?  {many_more} {aux} {he} have to {do}?
    short=  still to {do}
  then_rate: |
    all?    At this rate, {many} will {he} {do} in {k}?
    all=    in {k}
  then_rate_time: |
    k?      At this rate, in how many {period:s} will {he} {do} {for} {all}?
    k=      time taken
  then_week: |
    all?    At this rate, {many} will {he} {do} in {k} weeks?
    days=   days in {k} weeks
    all=    in all
  then_span: |
    each?   At this rate, {many} {aux} {he} {do} in one {period}?
    all?    At the same rate, {many} will {he} {do} in {k}?
    each=   in one {period}
    all=    in {k}
  then_speed: |
    all?    At this speed, how far will {he} go in {k} hours?
    k?      At this speed, how many hours will {he} take to go {all}?
    all=    distance
    k=      hours
  then_income: |
    b       {he} {spends} {b} of it and the rest is saved.
    left?   How much {aux} {he} save?
    all?    If this happens {k} times, how much will {he} save in all?
    left=   saved each time
    all=    saved in all
  then_price: |
    all?    What is the cost of {k}?
    all=    cost of {k}
  then_price_count: |
    k?      How many {items:s} can be bought for {all}?
    k=      {items:s} that can be bought
  then_price_change: |
    k       {other} buys {k} and gives the seller {note}.
    back?   How much money should {other:he/she} get back?
    all=    cost of {k}
    back=   money to get back
  then_price_short: |
    b       {other} wants to buy one, but has only {b}.
    short?  How much more money does {other:he/she} need?
    short=  still needed
  then_prices: |
    each?   What is the cost of one {items}?
    all?    What is the cost of {k}?
    each=   cost of one {items}
    all=    cost of {k}
  then_bill: |
    all?    What is the total cost?
    all=    total cost
  then_older: |
    b       {other} is {b} older than {whom}.
    theirs? How old is {other}?
    all?    What is the sum of the two ages?
    theirs= {other}'s age
    all=    sum of the ages
  then_later: |
    then?   How old will {who} be in {b}?
    then=   age after {b}
  then_ago: |
    then?   How old was {who} {b} ago?
    then=   age {b} ago
  then_cut: |
    b       A length of {b} {is} cut off.
    left?   What length is left?
    left=   length left
  then_pieces: |
    k       It {is} cut into {k} equal pieces.
    each?   How long is each piece?
    each=   length of each piece
  then_longer: |
    b       Another {one} {is} {b} longer.
    theirs? How long {is} the second {one}?
    all?    What {is} the total length of the two?
    theirs= length of the second {one}
    all=    total length
  then_taller: |
    b       Another {one} {is} {b} taller.
    theirs? How tall {is} the second {one}?
    theirs= height of the second {one}
  then_shorter: |
    b       {other} {is} {b} shorter than {whom}.
    theirs? How tall {is} {other}?
    theirs= {other}'s height
  then_weights: |
    all?    How much do {k:n} such {ones} weigh?
    k?      How many such {ones} weigh {all} in all?
    all=    total weight
    k=      number of {ones}
  then_heavier: |
    b       {other} weighs {b} more than {whom}.
    theirs? How much does {other} weigh?
    all?    What is the total weight of the two?
    theirs= {other}'s weight
    all=    total weight
  then_rectangle: |
    b       Its breadth is {b}.
    round?  What is its perimeter?
    area?   What is its area?
    sum=    length and breadth together
    round=  perimeter
    area=   area
  then_sides: |
    round?  What is its perimeter?
    area?   What is its area?
    sum=    length and breadth together
    round=  perimeter
    area=   area
  then_square: |
    round?  What is its perimeter?
    area?   What is its area?
    round=  perimeter
    area=   area
  then_journey: |
    b       {other} has covered {b} of the way.
    left?   How much of the way is left?
    left=   distance left
  then_return: |
    all?    How long is the journey there and back?
    all=    there and back
  then_pair: |
    all?    How many {both_kinds} {is_there} in all?
    all=    in all
  then_pair_first: |
    gap?    How many more {firsts} than {seconds} {is_there}?
    gap=    the difference
  then_pair_second: |
    gap?    How many more {seconds} than {firsts} {is_there}?
    gap=    the difference
  then_rivals: |
    all?    {many} {both_aux} {both} {do} in all?
    all=    in all
  then_rivals_first: |
    gap?    {many_more} {aux} {who} {do} than {rival}?
    gap=    the difference
  then_rivals_second: |
    gap?    {many_more} {other_aux} {rival} {do} than {whom}?
    gap=    the difference
  then_lost: |
    left?   {many} {remain} left?
    left=   left
  then_lost_got: |
    c       Later, {other} {gave} {whom} {c}.
    end?    {many} {does} {who} have now?
    left=   left
    end=    now
  then_gained: |
    all?    {many} {does} {who} have now?
    all=    in all
  then_groups: |
    all?    {many} {are} there in all?
    all=    in all
  then_shared: |
    same    Each {holders} {gets} the same share.
    each?   {many} {other_aux} each {holders} get?
    each=   for each {holders}
  then_another: |
    b       Another {one} {other_did} {b}.
    all?    {many} {both_aux} the two {ones} {do} in all?
    all=    in all
  then_apiece: |
    all?    {many} {both_aux} {k:n} {ones} {do} in all?
    all=    in all
  then_split: |
    same    Each of them {other_did} the same {number}.
    each?   {many} {other_aux} each of them {do}?
    each=   for each
  then_usual: |
    b       Then {he} {did} {b}.
    all?    {many} {aux} {he} {do} in all?
    all=    in all
  then_usual_fewer: |
    b       {next}, {he} {did} {b} than before.
    then?   {many} {aux} {he} {do} {next}?
    all?    {many} {aux} {he} {do} in all?
    then=   {next}
    all=    in all
  then_to_share: |
    each?   If {k} get equal shares, {many} will each get?
    each=   for each {friends}
  then_to_pay: |
    p       One {item} {costs} {p}.
    all?    How much money {aux} {he} need?
    all=    cost of {a}
  then_gave_some: |
    b       Now there {remain} {b} left.
    gone?   {many} {went}?
    gone=   the difference
  then_gave_from: |
    b       {he} still {has} {b} left.
    start?  {many} did {he} have at first?
    start=  at first
  then_women: |
    b       Of these, {b:n} {are} women and the rest {are} men.
    men?    How many {are} men?
    men=    men
  then_went_home: |
    b       Later, {b:n} of them {go}.
    left?   {many} {are} still there?
    left=   left
  then_sizes: |
    b       Of these, {b:n} {are} big and the rest {are} small.
    rest?   {many} {are} small?
    rest=   small {things:s}
  then_filled: |
    k       Each {things} {had} {k} {inner}.
    all     There {are} {all} {inner} in them in all, with the same number in each.
    all?    How many {inner} {are} there in all?
    k?      How many {inner} {other_aux} each {things} have?
    all=    {inner} in all
    k=      for each {things}
  then_such_dozens: |
    all?    How many {pieces:s} {will} {k:n} such {holders:s} {holds}?
    each=   a dozen is 12, so in one
    all=    in {k}
  then_slices: |
    all?    {many} will {k} such {ones} give?
    all=    in all
  then_slices_eaten: |
    b       {other} {other_eats} {b}.
    left?   {many} are left?
    left=   left
  then_share_of: |
    n       There {are} {n} in all.
    part?   How many of them {state}?
    part=   the part
  then_percent_of: |
    n       There {are} {n} in all.
    part?   How many of them {state}?
    part=   the part
  then_takes: |
    all?    How many {size:s} will it take to do this {k} times?
    all=    time taken
  then_charge: |
    all?    At this rate, how much is paid for {k}?
    k?      At this rate, how many {measures:s} does {all} pay for?
    all=    amount for {k}
    k=      {measures:s}
  then_mileage: |
    all?    At this rate, how far will it go on {k}?
    each=   on one {measures}
    all=    on {k}
  then_wants: |
    a       It {costs} {a}.
    b       {he} {has} only {b}.
    short?  How much more money {aux} {he} need?
    short=  still needed
  then_wants_weekly: |
    a       It {costs} {a}.
    b       {he} can save {b} every week.
    k?      How many weeks will it take to save enough?
    k=      weeks
  then_discount: |
    b       In a sale, there is a discount of {b}%.
    pay?    What is the price after the discount?
    off=    discount
    pay=    price after the discount
  then_discounted: |
    pay?    What is the price after the discount?
    off?    How much money is saved?
    off=    discount
    pay=    price after the discount
  then_profit: |
    b       Later, {he} {sells} it for {b}.
    gain?   What {is} the profit?
    gain=   profit
  then_younger: |
    b       {other} is {b} younger than {whom}.
    theirs? How old is {other}?
    theirs= {other}'s age
  then_side: |
    side?   How long is each side?
    area?   What is its area?
    side=   side
    area=   area
  then_breadth: |
    b       Its length is {b}.
    wide?   What is its breadth?
    half=   length and breadth together
    wide=   breadth
  then_warmer: |
    b       A few hours later, it {is} {b}°C higher.
    up?     What {is} the temperature then, in °C?
    up=     new temperature
  then_cooler: |
    b       A few hours later, it {is} {b}°C lower.
    down?   What {is} the temperature then, in °C?
    down=   new temperature
  then_rest: |
    rest?   {many} {state_not}?
    rest=   the rest
  then_triple: |
    all?    How many {three_kinds} {is_there} in all?
    all=    in all
  then_pair_measured: |
    all?    How many {units} {is_there} in all?
    all=    in all
  then_more_than: |
    b       {rival} {other_did} {b}.
    theirs? {many} {aux} {who} {do}?
    all?    {many} {both_aux} {both} {do} in all?
    theirs= {what} for {whom}
    all=    in all
  then_fewer_than: |
    b       {rival} {other_did} {b}.
    theirs? {many} {aux} {who} {do}?
    all?    {many} {both_aux} {both} {do} in all?
    theirs= {what} for {whom}
    all=    in all
  then_times_as: |
    b       {rival} {other_did} {b}.
    theirs? {many} {aux} {who} {do}?
    all?    {many} {both_aux} {both} {do} in all?
    theirs= {what} for {whom}
    all=    in all
  then_sum: |
    b       One of them is {b}.
    other?  What is the other number?
    other=  the other number
  then_sum_gap: |
    b       One of them is {b} more than the other.
    large?  What is the larger number?
    twice=  twice the larger number
    large=  the larger number
  then_gap: |
    b       The smaller number is {b}.
    large?  What is the larger number?
    large=  the larger number
  then_product: |
    b       One of them is {b}.
    other?  What is the other number?
    other=  the other number
  then_multiplied: |
    all     The result is {all}.
    start?  What is the number?
    start=  the number
  then_added: |
    all     The result is {all}.
    start?  What is the number?
    start=  the number
  then_subtracted: |
    all     The result is {all}.
    start?  What is the number?
    start=  the number
  then_divided: |
    all     The result is {all}.
    start?  What is the number?
    start=  the number
  then_thought: |
    k       When it is multiplied by {k} and {b} is added, the result is {all}.
    start?  What is the number?
    times=  before adding
    start=  the number
  then_takings: |
    b       Then {b} {is} taken out and spent.
    more    Then {b} more {is} put in.
    left?   How much money is left?
    all?    How much money is there now?
    left=   left
    all=    in all
  then_eaten: |
    b       Some children {eat} {b:n} of them.
    left?   {many} are left?
    left=   left
  then_packed: |
    k       They {are} put into {k}, with the same number in each.
    each?   {many} {are} in each {boxes}?
    each=   in each {boxes}
  then_both_times: |
    all?    {many} {aux} {he} {do} in all?
    all=    in all
  then_first_time: |
    gap?    {many_more} {aux} {he} {do} the first time than the second?
    gap=    the difference
  then_second_time: |
    gap?    {many_more} {aux} {he} {do} the second time than the first?
    gap=    the difference
  then_two_prices: |
    all?    What is the cost of one of each?
    more?   What is the cost of {k} of each?
    all=    one of each
    more=   {k} of each
  then_lost_gained: |
    end?    {many} {remain} there now?
    left=   after the loss
    end=    now
  then_joined: |
    all?    {many} are there now?
    all=    in all
  then_older_than: |
    b       {rival_is} {b} old.
    theirs? How old {am} {who}?
    theirs= the age
  then_younger_than: |
    b       {rival_is} {b} old.
    theirs? How old {am} {who}?
    theirs= the age
  then_needs_for: |
    all?    {many} {are} needed for {k}?
    all=    for {k}
  then_acted_again: |
    b       {next}, {he} {deed} {b}.
    all?    {many} is that in all?
    all=    in all
  then_acted_more: |
    b       {other} {deed} {b} than {whom}.
    all?    {many} is that for the two of them together?
    theirs= {other}'s {what}
    all=    in all
  then_on_one: |
    all?    How far will it go on {k}?
    k?      How many {measures:s} does it need to go {all}?
    all=    distance
    k=      {measures:s} needed
  then_converted: |
    all?    How many {small:s} is that?
    all=    each {unit_one} is {k} {small:s}, so in all
  then_compound: |
    all?    How many {small:s} is that in all?
    big=    each {unit_one} is {k} {small:s}, so
    all=    in all
  then_out_of: |
    rest?   {many} {aux} {he} {miss}?
    rest=   the rest
  then_out_of_percent: |
    share?  What percentage is that?
    share=  percentage
  then_out_of_rival: |
    c       {other} {other_did} {c} than {whom}.
    theirs? {many} {other_aux} {other} {do}?
    theirs= {other}'s {what}
  then_handed_out: |
    k       There {are} {k} for each {holders}.
    all     There {are} {all} in all, and each {holders} {gets} the same number.
    all?    {many} {are} there in all?
    k?      {many} {other_aux} each {holders} get?
    all=    in all
    k=      for each {holders}
  then_other_team: |
    b       The other team {other_did} {b}.
    gap?    How many fewer {things:s} {other_aux} the other team {do}?
    all?    {many} {both_aux} the two teams {do} in all?
    gap=    the difference
    all=    in all
  then_happened: |
    b       {next}, another {b} {event}.
    all?    {many} {event} in all?
    all=    in all
  then_happened_fewer: |
    b       {next}, {b} {event}.
    then?   {many} {event} {next}?
    all?    {many} {event} in all?
    then=   {next}
    all=    in all
  then_aim: |
    b       {he} {has} only {b}.
    short?  How much more money {aux} {he} need?
    short=  still needed
  then_aim_weekly: |
    b       {he} can save {b} every week.
    k?      How many weeks will it take to save enough?
    k=      weeks
  then_off: |
    b       The marked price {is} {b}.
    pay?    What is the price after the discount?
    off?    How much is the discount?
    off=    discount
    pay=    price after the discount
  then_interest: |
    all?    What is the simple interest for {k} years?
    due?    With simple interest, what is the amount after {k} years?
    year=   interest for a year
    all=    interest for {k} years
    due=    amount
  then_average: |
    all?    What is their total?
    all=    total
  then_buses: |
    k       Each bus {had} {k} {riders} in it.
    all     There {are} {all} {riders} in all, with the same number in each bus.
    all?    How many {riders} {are} there in all?
    k?      How many {riders} {are} in each bus?
    all=    in all
    k=      in each bus
  then_some_lost: |
    left    Now {who} {have} {left} left.
    a?      {many} did {who} have at first?
    a=      at first
  then_pair_some: |
    all     Together they number {all}.
    b?      How many {seconds} {is_there}?
    b=      {seconds}
  then_ratio: |
    first   There {are} {first}.
    second? How many {seconds} {are} there?
    k=      one part
    second= {seconds}
  then_ratio_total: |
    all     Together they number {all}.
    first?  {many} {are} there?
    parts=  parts in all
    k=      one part
    first=  {things:s}
  then_fraction_of_known: |
    part?   {many} is that?
    part=   the part
  then_fraction_taken: |
    n       {he} {has} {n} at first.
    part?   {many} {aux} {he} {do}?
    left?   {many} {remain} left?
    part=   the part
    left=   left
  then_percent_of_known: |
    part?   {many} is that?
    part=   the part
  then_percent_taken: |
    n       {he} {has} {n} at first.
    part?   {many} {aux} {he} {do}?
    left?   {many} {remain} left?
    part=   the part
    left=   left
  then_needs_again: |
    all?    {many} are needed to do this {k} times?
    all=    in all
  then_coins: |
    all?    How much money is that?
    all=    in all
  then_to_each: |
    all?    {many} {aux} {he} {do} to {k}?
    all=    for {k}
  then_chasing: |
    k       There {are} {k} overs left.
    each?   How many runs {are} needed in each over, on average?
    each=   in each over
  then_chased: |
    b       In the next over, {b} {are} scored.
    left?   How many more runs {are} needed after that?
    left=   still needed
  then_needs_more: |
    b       {he} already {has} {b}.
    all?    {many} will {he} have after getting the rest?
    all=    in all
  then_answered: |
    b       {other} answered {b:n} of them.
    left?   {many} did {other:he/she} leave unanswered?
    left=   unanswered
  then_marks_each: |
    k       Each of them {is} worth {k} marks.
    all?    How many marks {are} there in all?
    all=    marks in all
  then_rest_of_whole: |
    left?   What fraction of it is left?
    left=   the part left
  then_workers: |
    time?   Working at the same rate, how many {period:s} will {k} take?
    work=   {period:s} for one alone
    time=   for {k}
