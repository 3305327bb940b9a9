# Model-written. How to go on from an opening, in no language. Each language's words are beside it. See docs/generate.md.
# A condition's terms must all hold: `a|b` is either, and `!a|b` is neither. A comma parts conditions of which one will do.
version: 1

# What follows from the tags of a noun, or from a unit's name.
kinds:
  child: girl|boy|pupil|friend
  person: guest|child|passenger|worker
  vehicle: bus
  liquid: water
  animal: bird|livestock|fish
  alive: person|animal
  food: fruit|sweet
  crowd: guest|pupil|passenger|child|anyone !friend
  holder: box|bench|coach|row|room|vehicle|team
  money: rupee|yuan|lek|euro|dollar|sterling
  mass: kilogram|gram|quintal|tonne|jin|maund
  volume: litre|millilitre
  short: metre|centimetre|foot
  time: minute|hour|day|week|month|year
  measure: money|mass|volume|short|kilometre|time|clock|age|area|dozen
  amount: measure|stuff
  uncounted: stuff|line|cash
  wares: goods|book|food|vegetable|flower
  topic: wares|animal|plant|stuff|line|cash

# What follows from the cues of an amount's clause.
amounts:
  count: "!measure !bare"
  rate: per.time
  unfit: bare, not, count part !half, person traded
  incidental: clock|age
  carried: money trip
  buy: money got other.wares !has !sell !give
  plus: more|got|tome|came !loss !give !sell !went, give more|tome !loss
  minus: loss|sell|went !outof, give !more !tome !outof, money buy !outof
  follows: minus|plus|ofthem|remain|above|below !each !equally
  tied: unknown|follows|each|equally|above|below|times
  price: money other.wares|other.ticket|other.livestock|per.measure !has !got !give !loss !buy !sell !did !trip !need !rate
  need: takes one
  described: each|rate|price|length|width|height|weight|holds|distance|need|above|below|times|remain|equally
  stock: has|got|give|carried !described !loss !sell, count !did !described !minus, measure !did !described !minus

traits:
  Began: one a.minus any.some !later.some !a.described
  Too: a.peer|a.mixed
  Wish: one a.money a.stock wish
  Packing: one a.wares later.box !later.some !later.equally !later.sell !later.give !later.buy !a.described
  Plain: one !Too !Wish !Packing !Began !a.described !later.minus !later.plus !later.equally,
    one !Too !Wish !Packing !Began !a.described !later.some !later.equally !later.sell !later.give !later.buy !later.loss !later.went
  Stock: Plain a.stock !a.money, Plain a.stock !a.buy, Plain a.money a.give|a.carried
  Coach: Plain a.coach !freight, Plain a.box train
  Wares: Stock a.wares|a.box|a.mass|a.volume !Coach
  Trade: shop|farm|fishing !a.buy, any.sell
  Spare: Stock a.wares !Trade !library !a.give !tree !truck !any.hung !making !invented,
    Stock a.wares !Trade !library !a.give !tree invented a.sweet|a.buy|any.equally|any.give, Stock a.food making !Trade !a.give
  People: Plain a.person
  Again: Plain a.did !any.yearly !a.measure !a.alive !a.bus !a.bench !Coach !a.row !a.team !a.piece !a.score, Plain a.did a.fish,
    Plain a.did !any.yearly a.mass|a.volume|a.short|a.kilometre|a.minute|a.money !a.give !a.buy !a.carried
  Village: town a.large a.has
  Rate: one a.rate
  Each: one a.each !a.rate !a.money, one a.holds a.other.holder !a.rate !a.money
  Price: one a.money a.price !a.rate, one a.money a.each|a.per.measure !a.rate
  Line: one a.short any.line !a.need !a.takes !a.rate !a.each !a.width
  Changed: two same b.now b.has !b.minus !b.plus !joint
  Seated: two ordered a.seat|a.chair b.person|b.filled !any.each
  Pair: two ordered !Seated !a.each !b.each !a.rate !b.rate !any.equally !b.above !b.below !b.times !b.remain !b.share !a.share !Changed !any.width !a.clock !a.age
  Less: Pair same joint a.got|a.has a.give|a.sell !a.more,
    Pair same a.area !b.plus|b.came !b.has, Pair same a.stock a.has|a.got !a.buy b.did !b.plus !b.got !b.has !b.more !joint,
    Pair same a.money a.give b.buy !joint, Pair same b.minus !a.minus !a.price !a.buy, Pair same b.minus a.count|a.mass|a.volume|a.short !a.minus
  More: Pair same b.plus !Less !b.minus !a.minus !a.price !a.need !b.need !b.price !b.ofthem
  Both: Pair !b.ofthem !a.outof !Less !a.need !b.need !a.holds !a.price !b.price a.minus b.minus, Pair !b.ofthem !a.outof !a.minus !b.minus !a.need !b.need !a.holds !a.price !b.price
  Times: >-
    two !same a.each !b.each !a.rate !any.equally b.count, two !same joint a.each !a.rate !any.equally b.holder|b.person !a.holder !a.person,
    two !same !a.rate !any.equally !b.each b.holder a.other.holder !a.holder !joint, two !same joint a.each !a.rate !any.equally b.holder a.person,
    two a.rate matched, two !same inside !ordered !a.rate !any.equally b.holder a.count !a.minus !a.ofthem
  Bought: Pair same a.money a.buy !b.give !b.sell !b.has !a.has !a.price, Pair same a.money joint b.buy !a.has
  Chain: three same !a.described !b.described !c.described

# `condition :: numbers and steps :: lines`. `a`, `b` and `c` are the opening's numbers, and `r` is 1, or 10 or more after
# a round number. A number counts what `a` does, unless `in` names its unit. A frame that begins with !rather comes last.
frames: |
  # Things that someone has or gets
  Stock a.fruit|a.vegetable !tree !any.hung !any.sell :: k = 2..a/3 by r; left = a - k :: spoiled good?
  Stock a.food !Trade !tree !a.give :: k = 2..a/3 by r; left = a - k :: eaten left?
  Spare !school !feast !any.temple !a.did !any.equally :: k = 2..a/2 by r; left = a - k :: given left?
  !rather Spare !school feast|a.did :: k = 2..a/2 by r; left = a - k :: given left?
  Stock a.goods|a.flower feast !a.did !Trade :: k = a/4+2..a*2/3 by r; now = a + k :: brought now?
  Stock a.wares making !a.did !a.food !any.sell :: k = a/4+2..a*2/3 by r; now = a + k :: made_more now?
  Plain a.goods|a.flower any.hung|any.temple|feast|invented|tree !a.did !Trade !making !truck !Spare :: k = a/4+2..a*2/3 by r; left = a - k :: big small?
  one a.sell !a.did !a.described !a.money !Began !Too :: k = a/3+2..a-1 by r; all = a + k :: sold_more all_sold?
  Spare a.goods school !a.did :: k = 2..a/2 by r; left = a - k :: used left?
  Stock a.book library :: k = a/20+2..a/3 by r; left = a - k :: lent left?
  Wares Trade !any.water !a.give :: k = a/8+2..a*2/3 by r; left = a - k :: sold left?
  Stock a.livestock !pond !zoo :: k = 2..a/2 by r; left = a - k :: sold left?
  Stock a.fish shop|fishing|a.got :: k = 2..a/2 by r; left = a - k :: sold left?
  !rather Wares !a.give !tree :: k = a/8+2..a*2/3 by r; now = a + k :: brought now?
  !rather Stock a.livestock|a.fish :: k = 2..a/2 by r; now = a + k :: brought now?
  !rather Wares Trade !any.water !a.give !tree :: k = a/8+2..a/2 by r; m = a/8+2..a/2 by r; left = a - k; now = left + m :: sold restocked now?
  Wares !a.fruit !a.vegetable a.box !Trade !truck :: k = 2..a/2; left = a - k :: used left?
  Spare a.few !a.did !a.sweet !any.temple :: k = a/10+3..a/2 in child; each = a / k :: shared each?
  Spare a.sweet :: k = a/10+3..a/2 in child; each = a / k :: shared each?
  !rather Stock a.wares !any.hung !library !a.give !tree !a.other.box :: k = 4..12; number = a / k in box :: packed become?
  !rather Stock a.fruit|a.sweet|a.small a.buy|Trade !tree :: p = {small} in money; cost = a * p in money :: priced cost?
  !rather Stock a.wares|a.mass Trade !tree :: k = 10, 20, 25, 40, 50, 75 in percent; part = a * k / 100; left = a - part :: sold left?
  Stock a.mass|a.volume !Trade !a.give !truck !a.other.fruit :: k = a/8+2..a*2/3 by r; left = a - k :: used left?
  Stock a.volume any.water Trade :: k = a/8+2..a*2/3 by r; left = a - k :: used left?
  Stock a.kilogram a.buy :: p = {kilo} in money; cost = a * p in money :: per_kilo cost?
  !rather Stock a.kilogram Trade :: p = {kilo} in money; cost = a * p in money :: per_kilo cost?
  Stock a.mass a.other.fruit !Trade !a.buy !a.give !truck :: k = 2..a/2 by r; left = a - k :: given left?
  Wares truck :: k = a/8+2..a*2/3 by r; left = a - k :: unloaded left?
  !rather Stock a.kilogram !a.give :: k = 2, 5, 10, 25; number = a / k in bag :: bagged become?
  Stock a.fruit|a.flower tree !a.did :: k = 2..a/2 by r; left = a - k :: plucked left?
  Plain a.dozen a.other.wares :: number = a * 12 in a.other :: sum?
  Plain a.dozen !a.other.wares :: number = a * 12 in item :: sum?
  !rather Plain a.plant :: k = 2..a/2 by r; now = a + k :: planted now?
  Plain a.plant :: k = 2..a/4 by r; left = a - k :: dried left?
  Plain a.plant|a.chair !a.did :: k = a/40+3..a/20+9 in row; each = a / k :: rows row?
  Plain a.page !a.minus :: k = a/5+2..a*3/4 by r; left = a - k :: read unread?
  Plain a.page !a.minus :: k = 4..25; time = a / k in day :: reads days?
  Plain a.seat|a.chair :: k = 2..a/3 by r; left = a - k :: empty taken?
  Coach :: k = 40..80 by 4 in seat; all = a * k in seat :: each_has total?
  !rather Plain a.room|a.vehicle !a.did :: k = 2..a/2; left = a - k :: big small?
  Plain a.row a.other.wares|a.other.plant|a.other.chair|a.other.pupil :: k = 6..12 in a.other; all = a * k in a.other :: each_has total?
  one a.piece any.food !a.rate :: k = 2..a/2; left = a - k :: eaten left?
  !rather Plain a.row farm|park|any.plant :: k = 6..24 in plant; all = a * k in plant :: each_has total?
  !rather Plain a.row !farm !park !any.plant :: k = 6..24 in seat; all = a * k in seat :: each_has total?
  Plain a.bus :: k = 30..50 by 5 in person; all = a * k in person :: each_has total?
  Plain a.bench :: k = 3..5 in child; all = a * k in child :: each_seats seated?
  Plain a.team :: k = 5..11 in person; all = a * k in person :: each_has total?
  !rather Plain a.unknown|a.box|a.animal|a.building !a.person a.stock !Coach :: k = 2..a*2/3 by r; left = a - k :: big small?
  !rather Plain a.unknown|Coach|a.seat|a.building|a.room !a.alive !a.did :: k = 2..a/2 by r; now = a + k :: added now?
  Plain a.area :: k = 2..a*2/3 by r; left = a - k :: sown unsown?
  Plain a.did !any.yearly a.came a.person !a.friend !ride :: k = a/3+2..a-1 by r; all = a + k :: again did?
  Again !morning :: k = a/4+2..a*3/4 by r; all = a + k :: again did?
  Again morning :: k = a/3+2..a-1 by r; all = a + k :: afternoon did?
  Plain a.score a.did !school :: k = a/3+2..a-1; all = a + k :: next_match did?
  Plain a.score a.did school :: k = a/3+2..a-1; all = a + k :: again did?
  !rather Plain a.score !a.did :: k = 2..a/2; now = a + k :: added now?

  # People and animals
  People a.child|a.other.pupil !a.girl !a.boy !a.friend :: k = a/3..a*2/3 by r; left = a - k :: girls boys?
  !rather People a.passenger|ride !a.child !a.gendered :: k = a*2/5..a*3/5 by r; left = a - k :: women men?
  People !a.passenger !ride !a.other.pupil !a.child !a.gendered :: k = a*2/5..a*3/5 by r; left = a - k :: women men?
  People a.friend|a.trip a.few !ride :: p = {kilo} in money; all = a * p in money :: each_owns total?
  People a.child school !ride !a.did !any.past :: k = 2..a/5; left = a - k :: absent present?
  People a.child|a.worker !a.friend !ride :: k = 3..8 in team; each = a / k :: groups group?
  People a.passenger|ride !a.worker !station !shop :: k = 2..a/2 by r; left = a - k :: off left?
  !rather People a.passenger|ride !a.worker !station !shop :: k = 2..a/2 by r; m = 2..a/3 by r; left = a - k; now = left + m :: off on now?
  People !ride !Village !a.passenger !a.friend !a.minus !school :: k = 2..a/2 by r; now = a + k :: came now?
  People ride any.arrives station|shop :: k = a/8+2..a/2 by r; left = a - k :: off left?
  People station|shop !any.arrives :: k = 2..a/2 by r; now = a + k :: came now?
  Plain a.livestock|a.fish pond|zoo !fishing !a.got :: k = 2..a/2 by r; now = a + k :: came now?
  Plain a.animal !a.livestock !a.fish :: k = 2..a/2 by r; now = a + k :: came now?
  Plain a.bird !a.livestock !a.minus !zoo :: k = 2..a/2 by r; left = a - k :: flew left?

  # Money
  Stock a.money :: k = a/8+2..a*2/3 by r; left = a - k :: spent left?
  !rather Stock a.money :: k = a/8+2..a*2/3 by r; now = a + k :: received now?
  !rather Stock a.money :: k = a/8+2..a/2 by r; m = a/8+2..a/3 by r; left = a - k; now = left + m :: spent received_back now?
  !rather Stock a.money :: k = 10, 20, 25, 40, 50, 75 in percent; part = a * k / 100; left = a - part :: spent left?
  Wish :: k = a*5/4+2..a*2 by 10; left = k - a :: wished short?
  Plain a.money a.buy !a.give !a.carried :: t = a+2..a+51 by 50, a+2..a+101 by 100; left = t - a :: paid change?
  Price a.per.measure :: k = 3..9 in a.per; cost = a * k :: such?
  Price a.fare !a.other.ticket :: k = 3..9 in person; cost = a * k :: fares?
  Price !a.per.measure !a.packet a.other.wares|a.other.box|a.other.ticket|a.other.livestock :: k = 3..9 in a.other; cost = a * k :: such?
  !rather Price !a.fare !a.packet !a.per.measure !a.other.wares !a.other.box !a.other.ticket !a.other.person :: k = 3..9 in item; cost = a * k :: alike?
  !rather Price a.per.measure :: k = a*3..a*9 by a; number = k / a in a.per :: afford?
  !rather Price !a.packet !a.per.measure a.other.wares|a.other.ticket :: k = a*3..a*9 by a; number = k / a in a.other :: afford?
  !rather Price !a.fare !a.other.person !a.per.measure !any.buy a.large :: t = a+1..a+100 by 100; left = t - a :: buys_one change?
  !rather Price !a.fare !a.other.person !a.per.measure !any.buy a.few :: t = a+1..a+10 by 10; left = t - a :: buys_one change?
  Price !a.other.person !a.per.measure any.buy :: t = a+2..a+51 by 50, a+2..a+101 by 100; left = t - a :: paid change?
  Price !a.fare !a.per.measure !a.other.person !a.other.wares !a.other.box !a.other.ticket !any.buy :: k = 2..a/4 by r; cost = a - k :: reduced price?
  !rather Price !a.fare !a.other.person :: k = 2..a/4 by r; cost = a - k :: reduced price?
  !rather Price a.large !a.other.person :: k = 5, 10, 20, 25 in percent; part = a * k / 100; cost = a - part :: reduced price?
  one a.money a.each a.other.person :: k = 4..12 in a.other; all = a * k :: holders sum?
  one a.mass|a.volume|a.short|a.wares|a.unknown a.need a.one a.other.wares !a.rate :: k = 3..9 in a.other; all = a * k :: needed?
  one a.mass|a.volume|a.short|a.wares|a.unknown a.need a.one !a.other.wares !a.rate :: k = 3..9; all = a * k :: needed_alike?
  one a.need !a.one !a.rate !a.each a.money|a.wares|a.mass|a.short|a.unknown :: k = a/4+2..a*3/4 by r; left = a - k :: so_far short?

  # Rates and measures
  Rate a.kilometre a.per.hour :: k = 2..8 in a.per; all = a * k :: far?
  Rate a.does !a.per.hour|a.clock :: k = 3..7 in a.per; all = a * k :: does?
  Rate a.does a.per.hour !a.kilometre :: k = 3..7 in a.per; all = a * k :: does?
  Rate !a.does !a.clock !a.kilometre :: k = 3..9 in a.per; all = a * k :: rate?
  Rate !a.does !a.per.hour a.kilometre :: k = 2..8 in a.per; all = a * k :: rate?
  !rather Rate !a.clock :: k = a*3..a*9 by a; time = k / a in a.per :: reach?
  Each a.other.holder :: k = 3..9 in a.other; all = a * k :: within?
  Plain a.has a.other.box|a.other.row|a.other.coach !a.money :: k = 3..9 in a.other; all = a * k :: within?
  Each a.other.alive|a.other.plant :: k = 5..12 in a.other; all = a * k :: holders sum?
  one a.weight a.mass !a.other.stuff !a.other.wares !a.other.holder :: k = 2..a/5+2; now = a + k :: heavier weight?
  one a.weight a.mass a.other.wares|a.other.box :: k = 3..9 in a.other; all = a * k :: weigh?
  !rather one a.weight a.kilogram :: number = a * 1000 in gram :: convert?
  one a.weight a.mass a.other.stuff :: k = 2..a/2 by r; left = a - k :: used left?
  one a.holds a.volume :: k = a/5+2..a*4/5 by r; left = a - k :: so_far space?
  one a.holds a.person|a.seat :: k = a/3+2..a*4/5 by r; left = a - k :: so_far space?
  one a.holds a.wares|a.mass|a.unknown :: k = a/3+2..a*4/5 by r; left = a - k :: so_far space?
  Line !later.equally :: k = 2..a*2/3 by r; left = a - k :: cut left?
  Line later.equally :: k = 2..9 in piece; each = a / k :: holders piece?
  Line !later.loss !later.equally :: k = 2..9 in piece; each = a / k :: pieces piece?
  !rather Line a.metre !later.loss :: number = a * 100 in centimetre :: convert?
  one a.short a.length ground !Line !way :: k = a/3+2..a-1; around = 2 * (a + k) :: wide perimeter?
  one a.metre a.length ground !Line !way :: k = a/3+2..a-1; area = a * k in square_metre :: wide area?
  one a.short a.side :: around = 4 * a :: perimeter?
  one a.metre|a.kilometre way !a.distance !a.rate !a.did !a.need !a.width !Line :: k = a/5+2..a*3/4 by r; left = a - k :: covered to_go?
  one a.short|a.kilometre a.length !way !ground !Line !a.height !a.side !a.need :: k = 2..a/2+1 by r; length = a + k :: longer length?
  !rather Plain a.metre !Line !a.did :: number = a * 100 in centimetre :: convert?
  one a.centimetre a.height !any.line :: k = 3..12; now = a + k :: grew height?
  !rather one a.metre a.height|a.width|a.length !Line !ground :: number = a * 100 in centimetre :: convert?
  one a.kilometre|a.metre a.distance !a.rate :: all = a * 2 :: return?
  !rather one a.kilometre|a.metre a.distance !a.rate !a.did :: k = a/5+2..a*3/4 by r; left = a - k :: covered to_go?
  Plain a.kilometre !a.did !ride :: all = a * 2 :: return?
  Plain a.kilometre !a.did ride :: k = a/5+2..a*3/4 by r; left = a - k :: covered to_go?
  one a.age :: k = 3..9 in year; now = a + k :: later?
  !rather one a.age :: k = 2..a/3+1 in year; now = a - k :: ago?
  one a.clock ride any.leaves :: k = 2..12-a in hour; time = a + k :: journey arrive?
  !rather one a.clock :: k = 2..12-a in hour; time = a + k :: time?
  one a.clock ride any.arrives !any.leaves :: k = 2..a-1 in hour; time = a - k :: journey depart?
  one a.clock any.starts school :: k = 2..3 in hour; time = a + k :: recess recess?
  one a.clock any.starts !school !ride :: k = 2..3 in hour; time = a + k :: lasts finish?
  !rather one a.hour !a.rate :: number = a * 60 in minute :: convert?
  one a.minute !a.rate :: k = 3..6 in day; all = a * k :: each_day?
  !rather one a.minute !a.rate :: number = a * 60 in second :: convert?
  !rather one a.week !a.rate :: number = a * 7 in day :: convert?
  one a.day !a.rate :: k = 2..a*2/3; left = a - k :: passed left?

  # A number, and then a sentence with none
  one a.peer !a.did :: k = a*4/3+2..a*2-1 by r; gap = k - a :: both_have peer?
  one a.peer a.did :: k = a*4/3+2..a*2-1 by r; gap = k - a :: both_did peer_did?
  one a.mixed !a.did :: k = a*4/3+2..a*2-1 by r; gap = k - a in a.other :: both_kinds peer?
  one a.mixed a.did :: k = a*4/3+2..a*2-1 by r; gap = k - a in a.other :: both_kinds peer_did?
  Packing :: k = 4..12; number = a / k in box :: packed become?
  one a.person ride later.went :: k = a/2..a-2 by r; gap = a - k :: remain alighted?
  one !Too a.stock !a.passenger later.minus later.some|later.give|later.went|later.loss !later.equally !later.buy !later.sell !Line :: k = a/4+2..a-2 by r; gap = a - k :: remain fewer?
  one !Too a.stock later.sell later.some !a.money :: k = a/4+2..a-2 by r; gap = a - k :: remain sold?
  one !Too a.stock later.plus later.some !later.minus :: k = a+2..a*3/2+2 by r; gap = k - a :: became extra?
  one !Wish !Too a.stock a.money later.buy :: k = a/4+2..a*3/4 by r; left = a - k :: spent left?
  one a.stock a.fruit|a.sweet|a.small|a.flower later.sell !later.some :: p = {small} in money; cost = a * p in money :: priced cost?
  one a.stock a.kilogram later.sell !later.some :: p = {kilo} in money; cost = a * p in money :: per_kilo cost?
  one a.stock !a.alive !a.short later.equally !later.holder :: k = 2..9 in person; each = a / k :: holders each?
  one a.equally a.wares|a.money a.other.person :: k = 3..9 in a.other; each = a / k :: holders evenly each?
  one a.equally a.wares !a.other.person :: k = 4..12 in child; each = a / k :: holders evenly each?
  Began :: k = 3..a*2 by r; all = a + k :: remain at_first?
  one a.person later.equally :: k = 3..8 in team; each = a / k :: holders group?

  # Two numbers
  Less b.absent :: left = a - b :: present?
  Less !b.absent :: left = a - b :: left?
  !rather Less a.wares|a.mass|a.volume :: m = 2..a/2 by r; left = a - b; now = left + m :: restocked now?
  !rather Less a.money :: m = 2..a/2 by r; left = a - b; now = left + m :: received_back now?
  !rather Less a.passenger :: m = 2..a/3 by r; left = a - b; now = left + m :: on now?
  More !a.did !a.money :: now = a + b :: now?
  More a.money !a.buy !a.did :: now = a + b :: now?
  !rather More a.wares !a.did :: k = 2..a/2 by r; now = a + b; left = now - k :: given left?
  More a.did !a.money :: all = a + b :: sum?
  More a.money a.did !Bought :: all = a + b :: sum?
  two ordered same a.money a.buy b.sell !a.each !b.each :: gap = b - a :: profit?
  Both same !More a.did !b.did a.minus b.minus !a.money :: all = a + b :: sum?
  Bought :: all = a + b :: outlay?
  Both same !More a.did|joint b.did !a.has !a.measure :: all = a + b :: did?
  Both same !More a.did|joint b.did !a.has a.measure !a.money :: all = a + b :: sum?
  Both same !More a.did !b.did !a.money b.verbless|joint :: all = a + b :: sum?
  Both same !More !a.did !b.did !a.money !a.height !a.weight b.has|b.verbless|joint :: all = a + b :: total?
  Both same !More !Bought !a.buy a.money b.has|b.did|b.verbless|b.minus|joint :: all = a + b :: sum?
  Both same !More !a.money !a.did !a.has b.did !joint :: all = a + b :: sum?
  Both !same a.child b.child :: all = a + b in child :: total?
  Both !same a.person b.person !a.child :: all = a + b in person :: total?
  Both !same a.child b.person !b.child :: all = a + b in person :: total?
  Both !same a.animal b.animal :: all = a + b in animal :: total?
  Both !same a.fruit b.fruit :: all = a + b in fruit :: total?
  Both !same a.flower b.flower :: all = a + b in flower :: total?
  Both !same a.plant b.plant :: all = a + b in plant :: total?
  Both !same a.goods|a.sweet|a.book|a.unknown|a.vegetable|a.vehicle b.goods|b.sweet|b.book|b.unknown|b.vegetable|b.vehicle !a.alive !b.alive joint|b.has|b.got !b.minus :: all = a + b in goods :: total?
  Pair a.price b.price a.money same :: cost = a + b :: both_cost?
  Pair a.money same a.price|a.buy b.give|b.loss !b.buy !b.price :: left = b - a :: change?
  two a.money same a.has !a.price b.price|b.need !joint !b.minus :: left = b - a :: short?
  two a.money same a.has !a.price b.price !joint !b.minus :: left = a - b :: if_bought?
  two same a.need b.has|b.got !b.need :: left = a - b :: short?
  two same a.holds b.has|b.got !b.holds :: left = a - b :: space?
  Pair b.ofthem|a.outof !b.minus a.child b.girl :: left = a - b :: boys?
  Pair b.ofthem|a.outof !Less !b.girl same :: left = a - b :: rest?
  Pair b.ofthem|a.outof !b.girl !same !a.holder a.count b.count !b.holder :: left = a - b :: rest?
  Seated :: left = a - b :: vacant?
  Changed ordered :: gap = a - b :: fewer?
  Changed ordered :: gap = b - a :: extra?
  two ordered same b.remain !b.ofthem :: gap = a - b :: fewer?
  two ordered same b.above !b.times !a.age !any.height :: number = a + b; all = a + number :: together?
  two ordered !same a.child b.child b.below :: number = a - b in b; all = a + number in child :: total?
  two ordered same b.below !a.age !any.height :: number = a - b; all = a + number :: together?
  two ordered b.times !b.above !b.share !a.age !a.described :: number = a * b; all = a + number :: together?
  two ordered b.half b.minus !a.each !a.rate :: part = a / 2; left = a - part :: left?
  Pair same a.weight|a.height|a.length|a.distance b.weight|b.height|b.length|b.distance|b.has|b.verbless !b.minus !b.plus !b.now !b.did !any.equally :: gap = a - b :: differ?
  Pair same a.weight|a.height|a.length|a.distance b.weight|b.height|b.length|b.distance|b.has|b.verbless !b.minus !b.plus !b.now !b.did !any.equally :: gap = b - a :: differ?
  two ordered same a.age !b.above !b.below !b.times :: gap = a - b :: differ?
  two ordered same a.age !b.above !b.below !b.times :: gap = b - a :: differ?
  Times !a.money !a.rate :: all = a * b :: total?
  Times a.money|a.rate !a.price !a.per.hour :: all = a * b :: sum?
  Times a.per.hour :: all = a * b :: sum?
  two a.money a.price|a.each !joint !b.money b.count|matched !b.person !a.rate :: cost = a * b :: cost?
  two a.money a.each|matched joint !b.money !b.person !b.time !a.rate :: cost = a * b :: cost?
  two a.money !a.each !a.has !a.per.measure b.wares|b.unknown|b.ticket ordered !a.price !joint !a.rate :: each = a / b :: one?
  two a.money !a.each !a.rate !a.per.measure b.wares|b.unknown|b.ticket|b.box|b.livestock joint a.price|a.minus|a.buy :: each = a / b :: one?
  two a.money !a.each !a.has !a.per.measure b.wares|b.unknown|b.ticket !ordered !joint !a.price a.minus :: each = a / b :: one?
  two a.money !a.each !a.has !a.per.measure b.kilogram joint|a.minus :: each = a / b :: one_kilo?
  two ordered a.money a.stock !joint b.buy b.wares :: p = 2..a/b-1 by r; cost = b * p; left = a - cost :: priced left?
  two ordered same b.each !a.each b.other.holder|b.other.person !a.money :: number = a / b in b.other :: become?
  two any.equally !same !a.person b.person :: each = a / b :: each?
  two any.equally !same b.holder|b.piece|b.unknown !a.holder !a.piece !b.person !a.unknown :: each = a / b :: apiece?
  two any.equally !same a.unknown b.holder :: each = a / b :: apiece?
  two any.equally !same a.wares b.person|b.holder :: left = a % b :: over?
  two !same !any.equally !any.each a.wares|a.money b.person b.give|a.give :: each = a / b :: evenly each?
  two ordered same a.short any.width :: around = 2 * (a + b) :: perimeter?
  two ordered same a.metre any.width :: area = a * b in square_metre :: area?
  two a.kilometre b.hour !a.rate :: speed = a / b :: speed?
  two same a.kilometre !a.rate b.per.hour :: time = a / b in hour :: how_long?
  two !same !a.rate !b.rate b.day a.count|a.money|a.kilometre|a.volume joint :: each = a / b :: daily?
  two a.page|a.money same !a.rate b.per.day :: time = a / b in day :: how_long?
  two ordered a.clock b.clock :: time = b - a in hour :: between?
  two ordered a.clock b.hour :: time = a + b :: ends?

  # Three numbers
  Chain !a.minus b.minus c.minus :: part = b + c; left = a - part :: left?
  Chain !a.minus b.minus c.plus !c.give|c.tome !c.minus :: left = a - b; now = left + c :: now?
  Chain !a.minus b.plus !b.minus c.minus :: all = a + b; now = all - c :: now?
  Chain !a.minus !b.minus !c.minus !any.ofthem a.has b.has|b.plus|b.verbless c.has|c.plus|c.verbless :: all = a + b + c :: sum?
  Chain !a.minus !b.minus !c.minus !any.ofthem !a.has :: all = a + b + c :: sum?
  Chain a.minus b.minus c.minus :: all = a + b + c :: sum?
  three !same a.animal b.animal c.animal !any.each !b.minus !c.minus :: all = a + b + c in animal :: total?
  three !same a.plant b.plant c.plant !any.each !any.ofthem !b.minus !c.minus :: all = a + b + c in plant :: total?
  three !same a.fruit b.fruit c.fruit !any.each !any.ofthem joint :: all = a + b + c in fruit :: total?

# The first row that suits finishes half a sentence, or adds a sentence to an opening that has no number.
# `thing` and `goods` are what the opening names, or else what is usual in its scene.
endings: |
  end.yields :: x = 6..15 in litre :: milk
  end.among thing.wares :: x = 3..12 in child; each = a / x :: among
  end.fetched she :: x = 12..36 by 6 in goods :: she_fetched
  end.fetched :: x = 12..36 by 6 in goods :: fetched
  stroller she !earlier :: x = 8..18 in bird :: she_saw
  stroller !earlier !agent !end.verb :: x = 8..18 in bird :: then_saw
  stroller !earlier !end.verb :: x = 8..18 in bird :: did_see
  end.clause|end.phrase !earlier train :: x = 120..360 by 20 in passenger :: aboard
  end.clause|end.phrase !earlier ride :: x = 24..48 by 4 in passenger :: aboard
  end.clause|end.phrase earlier thing.person ride :: x = 2..a/2 in thing :: got_off
  end.clause|end.phrase !earlier :: x = 12..48 by 6 in thing :: there
  end.and thing.money :: x = a/8+2..a/2 by r in thing :: spent
  end.and thing.person ride :: x = 2..a/2 by r in thing :: off
  end.and thing.child :: x = a/3..a*2/3 in thing :: girls
  end.and thing.bird :: x = 2..a/2 in thing :: flew
  end.and thing.plant :: x = 2..a/4 in thing :: dried
  end.and shop|farm|seller !thing.person :: x = a/8+2..a/2 by r in thing :: sold
  end.and thing.wares|thing.unknown !thing.person :: x = 2..a/2 by r in thing :: given
  end.and thing.mass|thing.volume|thing.short :: x = 2..a/2 by r in thing :: used
  end.whole fishing thing.fish|thing.person !shop :: x = 60..180 by 20 in goods :: caught
  end.whole station thing.person !named :: x = 120..360 by 20 in thing :: there
  end.whole station|fair thing.person :: x = 120..360 by 20 in thing :: in_all
  end.whole named sell|seller !buy !thing.person !single :: x = 24..96 by 12 in thing :: in_shop
  end.whole commute :: x = 300..900 by 50 in metre :: its_distance
  end.whole single thing.fruit|thing.flower farm !buy :: x = 24..96 by 12 in thing :: there
  end.whole single thing.small|thing.fruit|thing.sweet|thing.vegetable|thing.flower !seller :: x = {small} in money :: its_price
  end.whole single thing.wares !shop :: x = {large} in money :: its_price
  end.whole named thing.line :: x = 12..36 by 6 in metre :: its_length
  end.whole named thing.cash :: x = 100..600 by 50 in money :: in_all
  end.whole trip they shop|feast !goods.cash !goods.animal :: x = 12..36 by 6 in goods :: they_bought
  end.whole trip shop !goods.cash :: x = 12..36 by 6 in goods :: bought_there
  end.whole trip feast !goods.cash !goods.animal :: x = 12..36 by 6 in goods :: bought_there
  end.whole named !single got buy|shop !seller !thing.alive :: x = 12..36 by 6 in thing :: total_bought
  end.whole shop !named !seller !buy :: x = 12..36 by 6 in person :: there
  end.whole named thing.stuff|thing.vegetable|thing.fruit|thing.crop !thing.liquid farm !shop !buy :: x = 200..900 by 50 in thing :: harvest
  end.whole named thing.passenger !ride :: x = 120..360 by 20 in thing :: in_all
  end.whole named making !thing.stuff !thing.alive :: x = 24..96 by 12 in thing :: made
  end.whole named !single !shop :: x = 12..60 by 6 in thing :: in_all
  end.whole named thing.person|thing.plant :: x = 24..96 by 12 in thing :: there
  end.whole named !single shop :: x = 24..96 by 12 in thing :: in_shop
  end.whole single thing.wares shop :: x = 24..96 by 12 in thing :: in_shop
  end.whole train thing.person :: x = 120..360 by 20 in thing :: aboard
  end.whole ride thing.person :: x = 24..60 by 4 in thing :: aboard
  end.whole thing.guest :: x = 12..36 by 6 in thing :: in_all
  end.whole crowd :: x = 24..60 by 4 in person :: there
  end.whole fair !trip :: x = 120..360 by 20 in person :: there
  end.whole feast !shop :: x = 24..96 by 12 in goods :: prepared
  end.whole shop :: x = 24..96 by 12 in goods :: in_shop
  end.whole farm|park|school|library|zoo|tree|pond|game !single :: x = 12..60 by 6 in thing :: there
  end.whole trip !goods.cash !goods.animal :: x = 12..36 by 6 in goods :: bought_there
  end.counted price|length|distance|weight|thing.age :: x = 2..3 in thing :: is
  end.price !counted kilogram|litre|metre|dozen|jin :: x = {kilo} in money :: is
  end.price !counted named thing.small|thing.fruit|thing.sweet|thing.vegetable :: x = {small} in money :: is
  end.price !counted :: x = {large} in money :: is
  end.length !counted :: x = 24..96 by 12 in metre :: is
  end.distance !counted :: x = 60..360 by 20 in kilometre :: is
  end.weight !counted :: x = 20..50 by 5 in kilogram :: is
  end.hourly :: x = 40..80 by 5 in kilometre :: speed
  end.vehicle !counted :: x = 40..80 by 5 in kilometre :: runs
  end.above|end.below earlier :: x = 2..a/3 in thing :: is
  earlier each end.verb thing.coach|thing.box train :: x = 40..80 by 4 in seat :: object
  earlier each end.verb thing.bench|thing.team :: x = 3..6 in child :: object
  earlier each end.verb thing.box|thing.row|thing.room :: x = 6..24 in content :: object
  earlier end.place|end.eachof thing.coach|thing.box train :: x = 40..80 by 4 in seat :: were
  earlier end.place|end.eachof thing.bench|thing.team :: x = 3..6 in child :: were
  earlier end.place|end.eachof thing.box|thing.row|thing.room :: x = 6..24 in content :: were
  !earlier each end.receiver :: x = 2..6 in goods :: gave
  !earlier each end.verb :: x = 2..6 in goods :: object
  end.subject !earlier !goods.cash !ride :: x = 12..36 by 6 in goods :: then_bought
  end.when earlier did :: x = a/2+2..a*3/2 by r in thing :: repeated
  end.recipient !earlier feast :: x = 100..600 by 50 in money :: was_given
  agent goods.cash !end.whole !end.none !end.dangling !end.verb !earlier :: x = 100..600 by 50 in money :: did_save
  end.place|end.site tank !earlier :: x = 200..900 by 50 in thing :: were
  end.site !earlier :: x = 12..60 by 6 in thing :: were
  end.verb goods.cash !earlier :: x = 100..600 by 50 in money :: object
  end.place goods.cash !earlier !agent :: x = 100..600 by 50 in money :: were
  end.owner goods.cash !earlier :: x = 100..600 by 50 in money :: owns
  earlier end.ofthem thing.person ride :: x = 2..a/2 in thing :: got_off
  earlier end.ofthem thing.wares|thing.mass|thing.volume|thing.livestock|thing.box|thing.fish|thing.ticket :: x = a/8+2..a/2 in thing :: were_sold
  earlier end.ofthem thing.child :: x = 2..a/4 in thing :: were_absent
  earlier end.receiver :: x = 2..a/2 in thing :: gave
  earlier end.owner :: x = 2..a in thing :: owns
  earlier end.verb|end.taken !each :: x = 2..a/2 in thing :: object
  earlier end.place|end.occasion|end.open|end.when thing.person ride :: x = 2..a/2 in thing :: got_off
  earlier end.place !agent !each :: x = 2..a in thing :: were
  earlier end.else|end.when|seller agent !end.none thing.wares|thing.mass|thing.livestock :: x = 2..a/2 in thing :: did_sell
  end.verb|end.number ride !buy :: x = 24..60 by 4 in thing :: object
  end.verb|end.number has !agent :: x = 12..60 by 6 in thing :: object
  end.verb|end.number :: x = 12..60 by 6 in goods :: object
  end.owner|end.number|end.counted owner !earlier :: x = 12..60 by 6 in goods :: owns
  end.place train|station|fair !agent !earlier thing.person :: x = 120..360 by 20 in thing :: were
  end.place|end.number|end.counted !agent :: x = 12..60 by 6 in thing :: were
  end.counted thing.person :: x = 12..60 by 6 in thing :: were
  end.origin !earlier !shop feast|town :: x = 24..96 by 12 in person :: went
  end.occasion !agent !earlier feast :: x = 24..96 by 12 in goods :: were_bought
  end.receiver !earlier :: x = 12..36 by 6 in goods :: gave
  agent|end.else seller !end.whole !end.none !end.dangling !earlier goods.wares|goods.stuff :: x = 24..96 by 12 in goods :: did_sell
  agent|end.else !end.whole !end.none !end.dangling !earlier goods.stuff farm !shop :: x = 200..900 by 50 in goods :: did_reap
  agent|end.else !ride !end.whole !end.none !end.dangling !end.taken !earlier goods.plant :: x = 12..60 by 6 in goods :: did_plant
  agent|end.else !ride !end.whole !end.none !end.dangling !end.taken !earlier goods.livestock :: x = 12..60 by 6 in goods :: did_buy
  agent|end.else !ride !end.whole !end.none !end.dangling !end.taken !earlier goods.sweet feast !shop :: x = 24..96 by 12 in goods :: did_make
  agent|end.else !ride !end.whole !end.none !end.dangling !end.taken !earlier goods.fruit|goods.flower farm|park|tree !shop :: x = 12..60 by 6 in goods :: did_pick
  agent|end.else !ride !end.whole !end.none !end.dangling !end.taken !earlier !goods.cash !goods.animal :: x = 12..36 by 6 in goods :: did_buy
