# Model-written. Going on from an opening in English, where its grammar has no reading. See docs/generate.md.
version: 1
example: Asha has 18 mangoes.
stop: .!
money: rupee
prices: {small: 5..15, kilo: 30..60 by 5, large: 80..240 by 20}
phrase: "# ~@"
many: how many
tidy:
  '\b(class|grade|standard|std|platform|number) \d+\w?|\b(?:Mrs?|Ms|Dr)\.|\btwo(?= (?:cities|towns|stations|villages))': '\1'
  '\bRs\.': 'Rs '
  '\b([ap])\.m\.(?! [A-Z]|$)': '\1m'
  '\b([ap])\.m\.': '\1m.'
  'km/h\w*|kmph': km per hour
  'population of (.*) is ([\d,]+)': '\1 has \2 people'
breaks: '[.!;](?!\d)|(?:,| and| but| while)(?= (?![\d₹$]))'
near: '#\s*(?:more )?(?P<noun>(?:(?!(?:of|to|in|on|at|for|from|and|with|were|are|each|among)\b)[a-z-]+ ?){0,3})'
unknown: '# (?:(?!(?:of|to|in|on|at|for|from|and|with)\b)[a-z-]+ ){0,2}?(?P<noun>[a-z]{2,}s)\b(?<!\bwas|\bhas|\bhis|ss)'
stem: '(?:(?<=o|x|ch|ss)e)?s$'
inflection: '(?:e?s)?'
linker: ' '
single: '\b(?:an?|one) (?:\w+ ?){1,2}'
did: '(?P<who>\b(?:(?:the|an?|my|our) \w+|he|she|they|(?-i:[A-Z])\w+)) (?P<did>(?!needed|wanted|contained|weighed|shared)\w{3,}ed|bought|sold|made|ate|read|ran|spent|caught|wrote|won|grew|lit|hid|hung|found|drew|built) #'
does: '(?!)'
peer: '^(?P<peer>(?:his |her |their |my |the )?\w+(?: (?-i:[A-Z])\w+)?) (?:also )?(?:has )??(?P<deed>\w+) (?:some|a few|several)\b(?! of| more)(?:(?<=also.*)|(?=.* (?:too|as well)$))'
supposing: {and: " and", then: ","}
misread:
  clauses: ^(?:when|after|as_soon_as|by_the_time)_[^,.\d]*,?$ (?:on_(?:the|his|her|their)_way|while|walking)_[^.\d]*,_\w+$
  crowds: ^\D*(?:crowded|busy|packed|queue|lined?_up|lining_up)\D*$
  deeds: ^\D*(?:is|are)_(?:making|digging|loading|hanging|decorating)_\D*$ ^\D*took_\D*_market\D*$ ^(?:the_)?fisherm\D*$
  others: rows_of_\w+_trees cow_gives$ ^at_the_(?:\w+_)?fete,?$ library_has saving_up wants_to_buy.*has ^our_\w+_\w+_\d+ (?:some|a_few)(?:_\w+){0,2}_(?:too|as_well) also_\w+_some
guesses: {person: '#_\w+(?:ists|ians|men)'}
measures:
  age: '#_years?_old'
  clock: '#_?(?:am|pm|[ap]\.m|o.clock)'
  area: '#_acres'
rates:
  day: (?:a|per|each|every)_day daily in_one_day every_(?:morning|evening|night)
  hour: (?:an|per|each|every|one)_hour
  minute: (?:a|per|each|every|one)_minute
  week: (?:a|per|each|every)_week
  month: (?:a|per|each|every)_month monthly
  kilogram: (?:a|per|one|1)_(?:kg|kilo|kilogram)
  litre: (?:a|per|one|1)_lit(?:re|er)
  metre: (?:a|per|one|1)_met(?:re|er)
  dozen: (?:a|per|one|1)_dozen
cues:
  now: now
  seller: shopkeeper seller vendor
  has: has have had r is are was were owns keeps carries carrying contains with_#
  got: bought buys picked plucked made baked harvested collected saved got received brought grew produced caught found prepared gets earned won
  buy: bought buys? buying (?:paid|spent)_.*(?:for|on)
  sell: sold sells?
  traded: (?:sold|sells|bought|buys)_#
  give: gave gives donated paid
  tome: (?:gave|gives)_(?:him|her|me|them)_(?:another_)?\S*#
  loss: ate eaten spent spends rotten spoil* broke* burst lost used cut read wilted covered absent cuts uses eats loses breaks pours poured
  went: 'flew got_(?:off|down) #.*left_the went_(?:away|home) ran_away swam_away get_off'
  came: boarded got_(?:on|in) came joined arrived added planted
  more: more(?!.*than) another
  some: some a_few several
  ofthem: of_(?:them|these|which|whom)
  outof: of_(?:the_)?#.*¤
  remain: (?:#|are|were)(?:_\w+)?_left$ remain*
  each: each every per apiece rows_of_[#¤]
  equally: equal* evenly shared? divided distributed
  above: more.*than taller longer older heavier
  below: fewer less.*than shorter younger lighter cheaper
  times: '#_times'
  price: costs? price* fare fee
  need: needs? needed requires?
  holds: holds? capacity can_(?:seat|carry)
  length: long length
  width: wide width breadth
  side: square.*side*
  height: tall high height
  weight: weigh*
  distance: distance away apart
  not: not never no (?-i:[A-Z])\w+(?<!he|they)_gave_\S*#.*_to
  agent: ^(?!(?:in|on|at|during|for|last|one_day|there)_)(?:(?:an?|the|my|our)_\w+(?:_\w+)?|\w+(?:_(?:and_\w+|(?-i:\p{Lu})\w+)){0,2})$ mother father grand* farmer teacher shopkeeper seller vendor
  past: was were had went came (?<!been_|is_|are_)\w{3,}ed bought took
  one: (?:for|make|makes|stitch|sew)_(?:one|an?|each|1)
  takes: uses takes
  fare: fare
  packet: (?:pair|set|packet|box|dozen|bunch)_of
  leaves: leaves left departs starts sets_off departed
  starts: starts begins opens started began opened
  arrives: reaches arrives reached arrived stopped pulled on_board
  yearly: this_year last_year
  filled: occupied taken filled
  absent: absent
  if: ^if_[^.!]*$
  hung: lit hung hanging decorat* hid
  temple: temple church
scenes:
  freight: goods_train
  reaping: harvested$
  verb_cash: (?:saved|spent|paid|earned)$
  verb_plant: planted$
  verb_read: read$
  commute: (?:walks|cycles)_to
  making: making baking preparing
  tank: tank drum bucket well
  truck: truck lorry tempo tractor
  crowd: queue hall cinema
  kitchen: kitchen plate
  poultry: poultry henhouse coop
  verb_keep: keeps$
  train: trains? express
  ride: trains? bus express boat ferry metro
  station: station platform bus_stop bus_stand
  library: library
  shop: shop* market store seller vendor bakery stall florist baker greengrocer
  fair: fair mela fete
  feast: diwali holi eid christmas pongal onam festival birthday party wedding fair celebrat*
  zoo: zoo forest
  pond: pond lake river fisherm*
  farm: farm* orchard garden* field
  tree: on_(?:a|the)_(?:tree|branch) cage
  park: park beach
  game: playground cricket match playing sports
  school: school class* teacher
  town: village town city
  way: road bridge track path tunnel
  ground: garden field playground rectang* room park plot
  stroller: (?:on_(?:the|his|her|their)_way|while|walking)_[^.\d]*,_\w+$
  morning: morning
  wish: saving_(?:up_)?for wants_to_buy
  fishing: fisherm* fishing nets
usual: {fair: people, clause: people, fishing: fish,
  verb_keep: goats, poultry: hens, kitchen: rotis, crowd: people, truck: rice, tank: water, place: people,
  reaping: wheat, station: passengers, verb_cash: money, verb_plant: trees, verb_read: books, ride: passengers, library: books, shop: apples, feast: laddoos, zoo: monkeys,
  pond: fish, farm: saplings, tree: birds, park: 'children, flowers', game: 'children, balls', school: 'students, pencils', town: houses,
  kilogram: rice, litre: milk, metre: rope, else: mangoes}
ends:
  clause: ^(?:when|as_soon_as|by_the_time|after_the)_(?!.*#).*
  yields: (?:cow|buffalo)_gives$
  number: (?:has|had|bought|are|were|picked|planted|sold)_#$
  price: costs?$ price_.*is$
  length: length_.*is$
  distance: distance_.*is$
  weight: weighs$
  hourly: speed_of$
  ofthem: of_(?:which|whom|these|them)$
  verb: (?:pours?_out|poured_out|used|ate|lost|gave_away|has|have|had|there_(?:are|were)|bought|buys|sold|sells|picked|planted|made|baked|collected|saved|spent|read|brought|harvested|carries|carrying|contains)$
  when: ^(?:in_the_(?:evening|afternoon)|on_\w+day|the_next_day|at_the_next_(?:stop|station))$
  and: _and$(?<=#.*)
  none: (?:a|an|and|the|of|to|in|on|at|for|from|with|his|her|their|some|is|are|was|were|every|gave)$ (?<!on_|in_|#_|rupees_)each$
  whole: \S*#\S* (?:has|have|had|is|are|was|were|went|goes|came|bought|made|took|\w{3,}ed|sells|grows|runs|loves|wants|cut|brought|sold|got|saw|ate|caught|kept|put|likes|helps|makes|plays|visits|keeps|brings|picks|buys|owns|needs|works|sat|ran|drew)
  vehicle: ^(?:an?|the)_(?:\w+_)?(?:train|bus|car)
  place: ^(?:in|on|at)_(?!.*,).*
  occasion: ^(?:during|for|last|one_day)(?!.*,).*
nouns: |
  fruit | | mangoes apples bananas oranges guavas lemons pears peaches watermelons fruits papayas pineapples jackfruits plums melons grapes
  vegetable | | tomatoes eggs coconuts potatoes carrots pumpkins cabbages cauliflowers cucumbers brinjals
  sweet | | laddoos sweets toffees chocolates biscuits cookies samosas cupcakes cakes candies/candy rotis sandwiches muffins buns rolls pies pancakes scones doughnuts loaves/loaf
  goods small | | pencils pens notebooks balloons marbles stickers stamps erasers crayons diyas lamps candles kites bangles beads sticks_of_chalk/chalk
  goods | | toys balls dolls shells gifts cards shirts saris flags plates cups bricks crackers garlands dresses/dress kurtas frocks uniforms blouses umbrellas newspapers magazines towels pots soaps bars paper_chains lanterns sparklers conkers badges bracelets
  book | | books storybooks
  ticket | | tickets
  flower | | flowers roses marigolds tulips daffodils sunflowers
  plant | | trees plants saplings seedlings seeds bulbs
  livestock | | cows goats hens chickens ducks sheep buffaloes lambs pigs geese/goose calves/calf
  bird | | birds parrots pigeons sparrows crows butterflies/butterfly
  fish | | fish
  animal | | monkeys elephants deer rabbits animals horses dogs cats
  pupil | | students pupils
  child anyone | | children/child kids
  boy | | boys
  girl | | girls
  friend | | friends
  passenger | | passengers
  worker | | workers players
  person anyone | | people/person
  person | | teachers
  person gendered | | men women
  box | | boxes baskets bags sacks packets crates bottles cartons trays jars packs
  coach | | coaches carriages compartments wagons bogies
  row | | rows
  room | | rooms classrooms shelves/shelf
  team | | teams groups
  vehicle | | cars bicycles trucks
  building | | houses
  seat | | seats
  chair | | chairs
  page | | pages
  score | | runs marks points goals
  piece | | pieces parts slices
  stuff | kg_of_ | rice wheat sugar flour onions dal jaggery paddy maize cotton tea salt vegetables ghee
  stuff water | litres_of_ | water
  line | metres_of_ | rope ribbon cloth wire string plank pipe thread log
  cash | | money
  bench | | benches
  bus | | buses/bus vans
  stuff liquid | litres_of_ | milk oil juice petrol diesel paint lemonade
  goods crop | | sugarcanes
  guest | | guests visitors tourists spectators
units: {bird: "# birds", passenger: "# passengers",
  rupee: "# rupees", dollar: "$#", euro: "€#", sterling: "£#", kilogram: "# kg", gram: "# grams", quintal: "# quintals",
  tonne: "# tonnes", litre: "# litres", millilitre: "# ml", metre: "# metres", centimetre: "# cm", foot: "# feet", kilometre: "# km",
  square_metre: "# square metres", area: "# acres", second: "# seconds", minute: "# minutes", hour: "# hours", day: "# days", week: "# weeks",
  month: "# months", year: "# years", age: "# years", clock: "# o'clock", dozen: "# dozen", percent: "#%", child: "# children",
  person: "# people", animal: "# animals", fruit: "# fruits", flower: "# flowers", plant: "# trees", goods: "# things", item: "# items", box: "# boxes",
  bag: "# bags", row: "# rows", seat: "# seats", team: "# groups", piece: "# pieces"}
mend: {'[£$€]how many': how much money, '(?<=how much money )are': is, '(?<=[£$€]\d+\.\d)(?!\d)': '0',
  'ate by': eaten by, 'grew by': grown by, 'wrote by': written by, 'drew by': drawn by, 'took by': taken by, 'saw by': seen by,
  'does (?=(?:they|I|we) )': 'do ', '(?<=(?:does|by|later,|afternoon,) )(?:The|An?) ': 'the ', '(?<=(?:does|by|later,|afternoon,) )H(?=(?:is|er|e) )': h,
  '(?<=(?:does|by|later,|afternoon,) )Th(?=ey|eir)': th, '(?<=(?:does|by|later,|afternoon,) )My ': 'my ', '(?<=(?:does|later,|afternoon,) )She ': 'she ',
  '(?<=(?:later,|afternoon,) )Our ': 'our ',
  '(?<=:\d\d) o.clock': '', many kg: many kilograms, many km: many kilometres, many cm: many centimetres}
labels: {left: Left, now: Now, all: In all, each: Each, number: The number, cost: Cost, part: The part, gap: The difference, time: Time,
  around: Perimeter, area: Area, length: Length, speed: In one hour}
lines:
  its_price: it costs {x}.
  its_length: it is {x} long.
  in_all: there [are|were] {x} in all.
  in_shop: there [are|were] {x} for sale.
  aboard: there [are|were] {x} on board.
  prepared: "{x} are bought for the occasion."
  there: there [are|were] {x} there.
  is: "{x}."
  runs: travels at {x} per hour.
  speed: "{x} per hour."
  object: "{x}."
  were: there [are|were] {x}.
  were_bought: "{x} were bought."
  did_plant: planted {x}.
  did_sell: sold {x}.
  did_buy: bought {x}.
  did_make: made {x}.
  did_reap: harvested {x}.
  did_pick: picked {x}.
  spoiled: of these, {k_n} went bad.
  eaten: the children ate {k_n} of them.
  given: of these, {k_n} were given away.
  lent: of these, {k_n} were borrowed.
  sold: then {k} were sold.
  used: then {k} were used.
  brought: later, another {k} were brought.
  restocked: later, another {m} were added.
  added: later, another {k} were added.
  shared: they are shared equally among {k}.
  evenly: everyone got the same.
  packed: they are packed in boxes of {k_n}.
  bagged: it is all packed in bags of {k} each.
  priced: each one costs {p}.
  per_kilo: the price is {p} per kg.
  planted: later, another {k} were planted.
  dried: of these, {k_n} dried up.
  rows: they stand in {k_n} equal rows.
  read: Tara has read {k_n} of them.
  reads: Tara reads {k} of it every day.
  empty: of these, {k_n} [are|were] empty.
  each_has: each [has|had] {k}.
  big: of these, {k_n} [are|were] big and the rest [are|were] small.
  sown: wheat is sown on {k} of it.
  again: later, {who} {did} another {k}.
  girls: of these, {k_n} [are|were] girls.
  women: of these, {k_n} [are|were] women and the rest [are|were] men.
  absent: today {k_n} of them are absent.
  groups: they are put into {k_n} equal groups.
  "off": at the next stop, {k} got off.
  "on": then {m} got on.
  came: later, another {k} came.
  flew: then {k_n} of them flew away.
  spent: then {k} of it [is|was] spent.
  received: later, {k} more was added to it.
  received_back: later, {m} was added to what remained.
  paid: the shopkeeper is given {t}.
  reduced: the price is reduced by {k}.
  holders: there [are|were] {k} in all.
  so_far: at the moment there are only {k}.
  heavier: later the weight goes up by {k}.
  cut: a piece {k} long is cut off.
  pieces: it is cut into {k_n} equal pieces.
  wide: it is a rectangle, {k} wide.
  longer: another one is {k} longer.
  grew: in a year, the height goes up by {k}.
  covered: a traveller has covered {k} of the way.
  passed: of these, {k} have gone by.
  remain: now {k} are left.
  became: now there are {k} in all.
  its_distance: the distance is {x}.
  made: so far, {x} have been made.
  plucked: then {k} were picked.
  each_seats: each one seats {k}.
  journey: the journey takes {k}.
  lasts: it goes on for {k}.
  harvest: this year the harvest is {x}.
  unloaded: at the first stop, {k} were unloaded.
  each_owns: each of them [has|had] {p}.
  recess: the break begins {k} later.
  total_bought: "{x} were bought in all."
  got_off: "{x} got off."
  repeated: "{who} {did} {x}."
  afternoon: in the afternoon, {who} {did} another {k}.
  did_see: saw {x}.
  caught: the catch [is|was] {x}.
  were_sold: "{x} were sold."
  made_more: then another {k} [are|were] made.
  sold_more: later, another {k} were sold.
  wished: the price is {k}.
  buys_one: a customer buys one and pays with {t}.
  both_have: together they [have|had] {k}.
  both_did: together they {deed} {k}.
  both_kinds: counting both kinds, there [are|were] {k_n} in all.
  next_match: in the next match, {who} {did} {k}.
  milk: "{x} of milk."
  left?: "{many} are left?"
  good?: "{many} are still good?"
  now?: "{many} are there now?"
  total?: "{many} [are|were] there in all?"
  within?: "{many} are there in {k} like this?"
  sum?: "{many} is that in all?"
  did?: "{many} is that in all?"
  each?: "{many} does each one get?"
  apiece?: "{many} are there in each?"
  over?: "{many} are left over?"
  become?: "{many} will there be?"
  cost?: what is the total cost?
  such?: how much do {k} cost?
  alike?: how much do {k_n} of them cost?
  afford?: "{many} can be bought for {k}?"
  one?: how much does one cost?
  one_kilo?: what is the price per kilogram?
  price?: what is the price now?
  change?: how much change is given back?
  if_bought?: how much money is left after buying it?
  short?: "{many} are still needed?"
  space?: "{many} can still fit in?"
  row?: "{many} [are|were] in each row?"
  group?: "{many} are in each group?"
  unread?: "{many} are left to read?"
  days?: how many days will she take to finish it?
  taken?: "{many} are taken?"
  small?: "{many} [are|were] small?"
  unsown?: "{many} have no wheat?"
  boys?: how many [are|were] boys?
  men?: how many [are|were] men?
  present?: "{many} are present?"
  rest?: how many [are|were] the rest?
  far?: at this speed, what distance is covered in {k}?
  rate?: at this rate, {many} is that in {k}?
  reach?: at this rate, {many} will it take to reach {k}?
  speed?: what distance is covered in one hour, on average?
  daily?: "{many} is that per day, on average?"
  how_long?: "{many} will it take?"
  weight?: what is the weight now?
  height?: what is the height now?
  length?: how long is the other one?
  piece?: how long is each piece?
  perimeter?: what is its perimeter?
  area?: what is its area?
  convert?: "{many} is that?"
  return?: how long is the journey there and back?
  to_go?: how far is there still to go?
  later?: what will that age be in {k}?
  ago?: what was that age {k} ago?
  time?: what is the time {k} later?
  between?: "{many} does that take?"
  ends?: what is the time at the end?
  fewer?: "{many} are gone?"
  extra?: "{many} were added?"
  outlay?: how much is spent in all?
  seated?: "{many} can sit in all?"
  fares?: what is the fare for {k}?
  needed?: "{many} are needed for {k}?"
  weigh?: how much do {k} of this weight weigh in all?
  arrive?: at what time does it arrive?
  finish?: at what time does it end?
  each_day?: if it is the same every day, {many} is that in {k}?
  together?: how many is that for the two together?
  differ?: what is the difference between the two?
  profit?: what is the profit?
  recess?: at what time does the break begin?
  depart?: at what time did it set off?
  at_first?: "{many} were there at first?"
  both_cost?: how much do the two cost together?
  vacant?: "{many} are empty?"
  needed_alike?: "{many} are needed for {k_n} of them?"
  sold?: "{many} were sold?"
  peer?: "{many} [does|did] {peer} have?"
  peer_did?: "{many} were {deed} by {peer}?"
  does?: at this rate, {many} is that in {k}?
  all_sold?: "{many} were sold in all?"
  alighted?: "{many} got off?"
