# Model-written, and not yet checked by a native speaker. The stories in Albanian. See docs/curriculum.md.
version: 1

grammar:
  let: Shënojmë {}
  remainder: "{} ÷ {} = {}, mbetja {}, pra {}"
  forms:  # `o` and `os` are the definite singular and plural. A ~ joins an ending to a name, by the rules under `mend`
    gs: "{s}ve"  # the genitive plural
    in: në {0}
    lined: në një oborr  # where they are in rows
    nom: "{0}~i/{0}"
    gen: "{0}~it/{0}~s"  # and the dative
  expand:
    '\{(who|pal|third)\}': '{\1:nom}'
    '\{(\w+):ai\}': '{\1:ai/ajo}'
    '\{money\}': '{money:s}'
    '\bnë fillim\b': '[në fillim|fillimisht]'
  mend:
    '(?<=[aeiou])~i': ''
    '(?<=[kg])~i': u
    'a~': ë
    '(?<![aeiouy])~(?=s)': ë
    '~': ''
    '(?<=\d)\.(?=\d)': ','

home:
  money: lek
  rare_topics: cricket
  own_words: guava mango laddoo peda samosa roti diya rakhi sari kurta carrom_board sherbet jaggery marigold autorickshaw note
  own_frames: ages pocket_money countdown notes two_notes practice recipe test_average sown

people:
  f: {Ana: Ana, Era: Era, Mira: Mira, Drita: Drita, Sara: Sara, Elira: Elira, Vesa: Vesa, Teuta: Teuta, Bora: Bora, Arta: Arta,
    Klea: Klea, Rina: Rina}
  m: {Beni: Beni, Genti: Genti, Arbëri: Arbëri, Iliri: Iliri, Dritani: Dritani, Andi: Andi, Erioni: Erioni, Blerimi: Blerimi,
    Agimi: Agimi, Luani: Luani, Noeli: Noeli, Artani: Artani}

# Prices in lekë.
values: {
  banana.price: 12..30, orange.price: 10..25, guava.price: 10..25, lemon.price: 8..25, coconut.price: 120..200 by 10,
  egg.price: 15..25, laddoo.price: 40..90 by 10, peda.price: 15..40 by 5, toffee.price: 5..10, samosa.price: 50..80 by 10,
  plate.price: 80..250 by 10, cup.price: 60..200 by 10, pencil.price: 10..30, pen.price: 15..50 by 5, notebook.price: 30..90 by 5,
  storybook.price: 200..450 by 50, marble.price: 4..10, toy_car.price: 90..300 by 10, sticker.price: 5..12, balloon.price: 5..20,
  kite.price: 90..250 by 10, diya.price: 10..40, candle.price: 8..25, rose.price: 50..150 by 10, sapling.price: 90..300 by 10,
  postcard.price: 10..50, animal_mask.price: 15..60, toy_elephant.price: 150..400 by 50, spinning_top.price: 15..60 by 5,
  bicycle.cost: 7000..16000 by 500, fan.cost: 2000..4500 by 100, sari.cost: 1500..4000 by 100, kurta.cost: 900..2500 by 100,
  school_bag.cost: 900..3000 by 100, dictionary.cost: 600..1800 by 100, spade.cost: 500..1200 by 100, football.cost: 600..2000 by 100,
  rice.perkg: 120..180 by 2, wheat.perkg: 40..60 by 2, sugar.perkg: 90..130 by 2, flour.perkg: 60..96 by 2, jaggery.perkg: 200..300 by 4,
  milk.perlitre: 100..160 by 4, cooking_oil.perlitre: 180..280 by 20, juice.perlitre: 100..180 by 20, lemonade.perlitre: 80..140 by 20,
  fair.entry: 40..200 by 20, zoo.entry: 100..300 by 100, museum.entry: 100..400 by 100, water_park.entry: 400..1000 by 100,
  cricket_cap.price: 200..450 by 50, flowerpot.price: 120..400 by 20, key_ring.price: 80..200 by 10, rakhi.price: 20..60 by 5,
  cricket_ball.price: 200..450 by 50, cricket_stadium.entry: 200..600 by 100, book_fair.entry: 60..200 by 20,
  flower_show.entry: 60..200 by 20, farm_fair.entry: 60..200 by 20, food_fair.entry: 100..300 by 20,
  craft_market.entry: 60..200 by 20, birdseed.perkg: 120..240 by 4, clay.perkg: 80..160 by 4, part_money.a: 600..2400 by 60,
  notes.u: 5, wages.p: 1500..2500 by 100, taxi.b: 200..300 by 50, taxi.k: 80..120 by 10, fence.rate: 200..900 by 50,
  fence.low: 10..40 by 5, flooring.rate: 600..1500 by 100}

# A noun: the gender that its plural takes, singular, plural, and both with the article.
# A verb: the subjunctive and the past, then the past plural, the present and the participle.
words:
  lek: m, lek, lekë
  rupee: f, rupi, rupi
  rs: f, rupi, rupi
  yuan: m, juan, juanë
  paisa: f, paisë, paisa
  kg: m, kg
  gram: m, g
  litre: m, litër, litra
  ml: m, ml
  metre: m, m
  cm: m, cm
  km: m, km
  square_metre: m, m²
  square_cm: m, cm²
  kmph: m, km në orë
  percent: "m, #%"
  second: f, sekondë, sekonda
  minute: f, minutë, minuta
  hour: f, orë
  day: f, ditë
  week: f, javë
  month: m, muaj
  year: "m, vit, vjet, answer=# vjeç"  # every result in years is an age
  oclock: "f, ora #"
  time: f, herë
  dozen: f, duzinë, duzina
  mark: f, pikë
  pick: mbledhë, mblodhi, they=mblodhën, does=mbledh, done=mbledhur
  sell: shesë, shiti, they=shitën, does=shet, done=shitur
  make: bëjë, bëri, they=bënë, does=bën, done=bërë
  score: shënojë, shënoi, they=shënuan, does=shënon, done=shënuar
  read: lexojë, lexoi, they=lexuan, does=lexon, done=lexuar
  solve: zgjidhë, zgjidhi, they=zgjidhën, does=zgjidh, done=zgjidhur
  light: ndezë, ndezi, they=ndezën, does=ndez, done=ndezur
  plant: mbjellë, mbolli, they=mbollën, does=mbjell, done=mbjellë
  collect: mbledhë, mblodhi, they=mblodhën, does=mbledh, done=mbledhur
  photograph: bëjë, bëri, they=bënë, does=bën, done=bërë
  count: numërojë, numëroi, they=numëruan, does=numëron, done=numëruar
  wash: lajë, lau, they=lanë, does=lan, done=larë
  win: fitojë, fitoi, they=fituan, does=fiton, done=fituar
  basket: f, shportë, shporta, shporta, shportat
  box: f, kuti, kuti, kutia, kutitë
  packet: f, pako, pako, pakoja, pakot
  bag: f, qese, qese, qesja, qeset
  tray: f, arkë, arka, arka, arkat
  bundle: f, pako, pako, pakoja, pakot
  crate: f, arkë, arka, arka, arkat
  carton: f, kuti, kuti, kutia, kutitë
  sack: m, thes, thasë, thesi, thasët
  glass: f, gotë, gota, gota, gotat
  bottle: f, shishe, shishe, shishja, shishet
  shop: m, dyqan
  meadow: m, livadh
  shed: f, stallë
  pond: m, liqen
  forest: m, pyll
  courtyard: m, oborr
  classroom: f, klasë
  library: f, bibliotekë
  cupboard: m, dollap
  nursery: f, fidanishte
  waiting_room: f, sallë pritjeje, in=në sallën e pritjes
  market_place: m, treg
  pavilion: f, tribunë
  fruit: f, frut, fruta, fruti, frutat
  sweet: f, ëmbëlsirë, ëmbëlsira, ëmbëlsira, ëmbëlsirat
  flower: f, lule, lule, lulja, lulet
  toy: f, lodër, lodra, lodra, lodrat
  animal: f, kafshë, kafshë, kafsha, kafshët
  bird: m, shpend, shpendë, shpendi, shpendët
  person: m, person, persona, personi, personat
  vehicle: f, automjet, automjete, automjeti, automjetet
  thing: f, send, sende, sendi, sendet
  utensil: f, enë, enë, ena, enët
  friend: m, shok, shokë, shoku, shokët
  row: m, rresht, rreshta, rreshti, rreshtat
  team: f, grup, grupe, grupi, grupet
  coin: f, monedhë, monedha
  note: f, monedhë, monedha
  leg: f, këmbë
  wheel: f, rrotë, rrota
  piece: f, copë, copa
  round: f, xhiro
  tile: f, pllakë, pllaka
  seat: f, vend, vende
  adult: m, i rritur, të rritur
  man: m, burrë, burra
  woman: f, grua, gra
  boy: m, djalë, djem
  girl: f, vajzë, vajza
  worker: m, punëtor, punëtorë
  vote: f, votë, vota
  tree: f, pemë
  match: f, ndeshje
  over: f, seri
  word: f, fjalë
  question: f, pyetje
  mango: f, pjeshkë, pjeshkë, pjeshka, pjeshkët
  banana: f, banane, banane, banania, bananet
  orange: m, portokall, portokaj, portokalli, portokajtë
  apple: f, mollë, mollë, molla, mollët
  guava: f, dardhë, dardha, dardha, dardhat
  lemon: m, limon, limonë, limoni, limonët
  coconut: f, arrë kokosi, arra kokosi, arra e kokosit, arrat e kokosit, gs=arrave të kokosit
  tomato: f, domate, domate, domatja, domatet
  egg: f, vezë, vezë, veza, vezët
  laddoo: f, pastë, pasta, pasta, pastat
  peda: f, gurabie, gurabie, gurabia, gurabiet
  toffee: f, karamele, karamele, karamelja, karamelet
  samosa: m, byrek, byrekë, byreku, byrekët
  biscuit: f, biskotë, biskota, biskota, biskotat
  roti: f, petull, petulla, petulla, petullat
  plate: f, pjatë, pjata, pjata, pjatat
  cup: m, filxhan, filxhanë, filxhani, filxhanët
  pencil: m, laps, lapsa, lapsi, lapsat
  pen: m, stilolaps, stilolapsa, stilolapsi, stilolapsat
  notebook: f, fletore, fletore, fletorja, fletoret
  storybook: m, libër, libra, libri, librat
  page: f, faqe, faqe, faqja, faqet
  sum: f, ushtrim, ushtrime, ushtrimi, ushtrimet
  chair: f, karrige, karrige, karrigia, karriget, lined=në një sallë
  marble: f, sferë qelqi, sfera qelqi, sfera e qelqit, sferat e qelqit, gs=sferave të qelqit
  toy_car: f, makinë lodër, makina lodër, makina lodër, makinat lodër, gs=makinave lodër
  spinning_top: f, fugë, fuga, fuga, fugat
  sticker: f, ngjitëse, ngjitëse, ngjitësja, ngjitëset
  point: f, pikë, pikë, pika, pikët
  balloon: f, tullumbace, tullumbace, tullumbacja, tullumbacet
  kite: f, balonë, balona, balona, balonat
  diya: m, fener, fenerë, feneri, fenerët
  candle: m, qiri, qirinj, qiriri, qirinjtë
  rakhi: f, verore, verore, verorja, veroret
  run: f, pikë, pikë, pika, pikët
  cricket_ball: m, top kriketi, topa kriketi, topi i kriketit, topat e kriketit, gs=topave të kriketit
  cricket_card: f, kartë lojtarësh, karta lojtarësh, karta, kartat, gs=kartave
  cricket_cap: f, kapelë, kapela, kapela, kapelat
  postcard: f, kartolinë, kartolina, kartolina, kartolinat
  seashell: f, guaskë, guaska, guaska, guaskat
  holiday_photo: f, fotografi, fotografi, fotografia, fotografitë
  bus_ticket: f, biletë, bileta, bileta, biletat
  key_ring: f, varëse çelësash, varëse çelësash, varësja e çelësave, varëset e çelësave, gs=varëseve
  rose: m, trëndafil, trëndafila, trëndafili, trëndafilat
  marigold: m, karafil, karafila, karafili, karafilat
  sapling: m, fidan, fidanë, fidani, fidanët, lined=në një kopsht
  flowerpot: f, vazo, vazo, vazoja, vazot, lined=në një kopsht
  feather: f, pendë palloi, pendë palloi, penda e palloit, pendët e palloit, gs=pendëve
  animal_mask: f, maskë, maska, maska, maskat
  toy_elephant: m, elefant lodër, elefantë lodër, elefanti lodër, elefantët lodër, gs=elefantëve lodër
  cow: f, lopë, lopë, lopa, lopët
  goat: f, dhi, dhi, dhia, dhitë
  hen: f, pulë, pula, pula, pulat
  duck: f, rosë, rosa, rosa, rosat
  swan: f, mjellmë, mjellma, mjellma, mjellmat
  parrot: m, papagall, papagaj, papagalli, papagajtë
  pigeon: m, pëllumb, pëllumba, pëllumbi, pëllumbat
  monkey: m, majmun, majmunë, majmuni, majmunët
  deer: m, dre, drerë, dreri, drerët
  elephant: m, elefant, elefantë, elefanti, elefantët
  butterfly: f, flutur, flutura, flutura, fluturat
  student: m, nxënës, nxënës, nxënësi, nxënësit
  child: m, fëmijë, fëmijë, fëmija, fëmijët
  player: m, lojtar, lojtarë, lojtari, lojtarët
  spectator: m, spektator, spektatorë, spektatori, spektatorët
  guest: m, mysafir, mysafirë, mysafiri, mysafirët
  passenger: m, udhëtar, udhëtarë, udhëtari, udhëtarët
  tourist: m, turist, turistë, turisti, turistët
  customer: m, klient, klientë, klienti, klientët
  farmer: m, fermer, fermerë, fermeri, fermerët
  bus: m, autobus, autobusë, autobusi, autobusët
  van: m, furgon, furgonë, furgoni, furgonët
  jeep: m, xhip, xhipa, xhipi, xhipat
  train: m, tren, trena, treni, trenat
  truck: m, kamion, kamionë, kamioni, kamionët
  car: f, makinë, makina, makina, makinat, lined=në një parking
  scooter: f, motoçikletë, motoçikleta, motoçikleta, motoçikletat, lined=në një parking
  autorickshaw: f, triçikël, triçikla, triçikli, triçiklat
  bicycle: f, biçikletë, biçikleta, biçikleta, biçikletat
  fan: m, ventilator, ventilatorë, ventilatori, ventilatorët
  sari: f, fustan, fustane, fustani, fustanet
  kurta: f, këmishë, këmisha, këmisha, këmishat
  cricket_bat: m, shkop kriketi, shkopinj kriketi, shkopi i kriketit, shkopinjtë e kriketit
  helmet: f, kaskë, kaska, kaska, kaskat
  suitcase: f, valixhe, valixhe, valixhja, valixhet
  school_bag: f, çantë shkolle, çanta shkolle, çanta e shkollës, çantat e shkollës
  dictionary: m, fjalor, fjalorë, fjalori, fjalorët
  pressure_cooker: f, tenxhere me presion, tenxhere me presion, tenxherja me presion, tenxheret me presion
  gas_stove: f, furnelë, furnela, furnela, furnelat
  water_pump: f, pompë uji, pompa uji, pompa e ujit, pompat e ujit
  spade: f, lopatë, lopata, lopata, lopatat
  carrom_board: f, kuti shahu, kuti shahu, kutia e shahut, kutitë e shahut
  football: m, top futbolli, topa futbolli, topi i futbollit, topat e futbollit
  fish_tank: f, akuarium, akuariume, akuariumi, akuariumet
  rice: m, oriz
  wheat: m, grurë
  sugar: m, sheqer
  flour: m, miell
  jaggery: f, fasule
  compost: m, pleh organik
  birdseed: m, ushqim për zogj
  clay: f, argjilë
  milk: m, qumësht
  cooking_oil: m, vaj
  juice: m, lëng frutash
  lemonade: f, limonadë
  sherbet: f, dhallë
  ribbon: f, fjongo, fjongo, fjongoja
  rope: m, litar, litarë, litari
  cloth: f, pëlhurë, pëlhura, pëlhura
  wire: m, tel, tela, teli
  field: f, arë
  playground: m, shesh lojërash, in=në sheshin e lojërave
  garden: m, kopsht
  park: m, park
  enclosure: f, vathë
  car_park: m, parking
  hall: f, sallë
  storeroom: f, magazinë
  greeting_card: f, kartolinë
  poster: m, poster
  photo: f, fotografi
  table_mat: f, mbulesë tavoline
  handkerchief: f, shami
  cricket_practice: f, stërvitje kriketi, stërvitje, stërvitja
  puppet_show: f, shfaqje me kukulla, shfaqje, shfaqja
  exam: m, provim, provime, provimi
  bus_journey: m, udhëtim me autobus, udhëtime, udhëtimi
  cooking_class: m, mësim gatimi, mësime, mësimi
  garden_cleanup: m, aksion për pastrimin e kopshtit, aksione, aksioni
  jungle_safari: f, vizitë në parkun natyror, vizita, vizita
  chess_contest: f, garë shahu, gara, gara
  farmers_meeting: f, mbledhje fermerësh, mbledhje, mbledhja
  auction: m, ankand perimesh, ankande, ankandi
  fair: m, panair, panaire, panairi
  zoo: m, kopsht zoologjik, kopshte, kopshti zoologjik, in=në kopshtin zoologjik
  cricket_stadium: m, stadium, stadiume, stadiumi
  museum: m, muze, muze, muzeu
  book_fair: m, panair libri, panaire, panairi i librit, in=në panairin e librit
  flower_show: f, ekspozitë lulesh, ekspozita, ekspozita e luleve, in=në ekspozitën e luleve
  farm_fair: m, panair bujqësor, panaire, panairi bujqësor, in=në panairin bujqësor
  food_fair: m, panair ushqimesh, panaire, panairi i ushqimit, in=në panairin e ushqimit
  water_park: m, park ujor, parqe, parku ujor, in=në parkun ujor
  craft_market: m, panair artizanati, panaire, panairi i artizanatit, in=në panairin e artizanatit

frames:
  gain: |
    a     {who} kishte {a}.
    some  {who} kishte disa {it:s}.
    b     {pal} i [dha|dhuroi] edhe {b:n} {it:të tjerë/të tjera}.
    more  {pal} i dha edhe disa {it:të tjerë/të tjera}.
    c     Tani {who} ka {c}.
    a?    Sa {it:s} kishte {who:ai} në fillim?
    b?    Sa {it:s} i dha {pal}?
    c?    Sa {it:s} ka {who} tani?
    a=    {it:os} në fillim
    b=    {it:os} nga {pal}
    c=    {it:os} tani
  loss: |
    a     {who} kishte {a}.
    some  {who} kishte disa {it:s}.
    b     {who:ai} i [dha|dhuroi] {pal:gen} {b}.
    gave  Disa prej tyre ia dha {pal:gen}.
    c     Tani {who} ka {c}.
    a?    Sa {it:s} kishte {who:ai} në fillim?
    b?    Sa {it:s} mori {pal}?
    c?    Sa {it:s} i mbetën {who:gen}?
    a=    {it:os} në fillim
    b=    {it:os} që mori {pal}
    c=    {it:os} që mbetën
  arrive: |
    a     {at:in} ishin {a}.
    some  {at:in} ishin disa {it:s}.
    b     [Pastaj|Më vonë] erdhën edhe {b:n} {it:të tjerë/të tjera}.
    more  Pastaj erdhën edhe disa {it:të tjerë/të tjera}.
    c     Tani aty janë {c}.
    a?    Sa {it:s} ishin në fillim?
    b?    Sa {it:s} erdhën?
    c?    Sa {it:s} janë tani {at:in}?
    a=    {it:os} në fillim
    b=    {it:os} që erdhën
    c=    {it:os} tani
  leave: |
    a     {at:in} ishin {a}.
    some  {at:in} ishin disa {it:s}.
    b     [Pastaj|Pas pak] {b:n} prej tyre u larguan.
    went  Një pjesë e tyre u largua.
    c     Tani aty janë {c}.
    a?    Sa {it:s} ishin në fillim?
    b?    Sa {it:s} u larguan?
    c?    Sa {it:s} mbetën {at:in}?
    a=    {it:os} në fillim
    b=    {it:os} që u larguan
    c=    {it:os} që mbetën
  spoiled: |
    a      {who} kishte {a}.
    b      Prej tyre u prishën {b:n}.
    sorted {who} kontrolloi disa {it:s}. Prej tyre {c:n} ishin {it:të mirë/të mira} dhe {b:n} ishin {it:të prishur/të prishura}.
    a?     Sa {it:s} ishin gjithsej?
    c?     Sa {it:s} {it:të mirë/të mira} mbetën?
    a=     Gjithsej
    c=     {it:os} që nuk u prishën
  target: |
    c     {who} dëshiron të {do} {c}.
    so_far Deri tani ka {do:done} {a:n}.
    a     Deri tani {who} ka {do:done} {a}.
    b     Për të arritur synimin, duhet të {do} edhe {b:n}.
    b?    Edhe sa {it:s} duhet të {do}?
    c?    Sa {it:s} synon të {do} gjithsej?
    b=    Sa duhen ende
    c=    Synimi
  two_people: |
    a      {who} {do:did} {a}.
    b      {pal} {do:did} {b}.
    c      {who} dhe {pal} {do:they} gjithsej {c}.
    b?     Sa {it:s} {do:did} {pal}?
    c?     Sa {it:s} {do:they} gjithsej?
    more?  Sa {it:s} më shumë {do:did} {who} se {pal}?
    fewer? Sa {it:s} më pak {do:did} {pal} se {who}?
    b=     {pal}
    c=     Gjithsej
    d=     Diferenca
  three_days: |
    all    Nga e hëna deri të mërkurën, {who} {do:did} gjithsej {all}.
    a      Të hënën {who} {do:did} {a}.
    b      Të martën {do:did} {b}.
    c      Të mërkurën {do:did} {c}.
    ab     Të hënën {do:did} {a:n}, kurse të martën {b:n}.
    all?   Sa {it:s} {do:did} {who:ai} gjatë tri ditëve?
    two?   Sa {it:s} {do:did} gjithsej të hënën dhe të martën?
    late?  Sa {it:s} {do:did} gjithsej të martën dhe të mërkurën?
    more?  Sa {it:s} më shumë {do:did} të hënën se të martën?
    fewer? Sa {it:s} më pak {do:did} të martën se të hënën?
    c?     Sa {it:s} {do:did} të mërkurën?
    all=   Të tria ditët
    two=   E hëna dhe e marta
    late=  E marta dhe e mërkura
    c=     E mërkura
    d=     Diferenca
  colours: |
    both   {at:in} ka {a} {it:të kuq/të kuqe} dhe {b} {it:të bardhë/të bardha}.
    c      {at:in} ka {c}.
    a      Prej tyre {a:n} janë {it:të kuq/të kuqe}, kurse {it:të tjerët/të tjerat} janë {it:të bardhë/të bardha}.
    b?     Sa {it:s} janë {it:të bardhë/të bardha}?
    c?     Sa {it:s} ka gjithsej?
    more?  Sa {it:s} {it:të kuq/të kuqe} ka më shumë se {it:të bardhë/të bardha}?
    fewer? Sa {it:s} {it:të bardhë/të bardha} ka më pak se {it:të kuq/të kuqe}?
    b=     {it:s} {it:të bardhë/të bardha}
    c=     Gjithsej
    d=     Diferenca
  two_kinds: |
    both   {at:in} ka [{a} dhe {b}|{b} dhe {a}].
    c?     Sa {all:s} ka gjithsej?
    more?  Sa {it:s} ka më shumë se {other:s}?
    fewer? Sa {other:s} ka më pak se {it:s}?
    c=     Gjithsej
    d=     Diferenca
    e=     Diferenca
  more_than: |
    a      {who} ka {a}.
    b      {pal} ka {b}.
    d      {pal} ka {d} më shumë se {who}.
    which  {pal:ai} ka {d} më shumë se {who}.
    a?     Sa {it:s} ka {who}?
    b?     Sa {it:s} ka {pal}?
    c?     Sa {it:s} kanë së bashku?
    d?     Sa {it:s} më shumë ka {pal} se {who}?
    level? Edhe sa {it:s} i duhen {who:gen} që të ketë aq sa {pal}?
    a=     {who}
    b=     {pal}
    c=     Gjithsej
    d=     Diferenca
  fewer_than: |
    a      {who} ka {a}.
    b      {pal} ka {b}.
    d      {pal} ka {d} më pak se {who}.
    which  {pal:ai} ka {d} më pak se {who}.
    a?     Sa {it:s} ka {who}?
    b?     Sa {it:s} ka {pal}?
    c?     Sa {it:s} kanë së bashku?
    d?     Sa {it:s} më pak ka {pal} se {who}?
    a=     {who}
    b=     {pal}
    c=     Gjithsej
    d=     Diferenca
  two_things: |
    both  {who} kishte [{a} dhe {e}|{e} dhe {a}].
    b     {who:ai} i dha {pal:gen} {b}.
    f     {pal} i dhuroi {who:gen} {f}.
    c?    Sa {it:s} i mbetën {who:gen}?
    g?    Sa {other:s} ka tani {who}?
    c=    {it:os} që mbetën
    g=    {other:os} tani
  on_and_off: |
    a     {at:in} ishin {a}.
    some  {at:in} ishin disa {it:s}.
    b     Prej tyre u larguan {b:n}.
    c     Pastaj erdhën {c:n} {it:të tjerë/të tjera}.
    e     Tani aty janë {e}.
    a?    Sa {it:s} ishin në fillim?
    e?    Sa {it:s} janë tani {at:in}?
    m=    Pasi u larguan {b:n}
    e=    Pasi erdhën {c:n}
    back= Para se të vinin {c:n}
    a=    {it:os} në fillim
  give_twice: |
    a     {who} kishte {a}.
    some  {who} kishte disa {it:s}.
    gave  Prej tyre, {b:n} ia dha {pal:gen} dhe {c:n} {third:gen}.
    e     {who:gen} i mbetën {e}.
    a?    Sa {it:s} kishte {who:ai} në fillim?
    g?    Sa {it:s} dha {who} gjithsej?
    e?    Sa {it:s} i mbetën {who:gen}?
    a=    {it:os} në fillim
    g=    {it:os} që dha
    e=    {it:os} që mbetën
  bus_stop: |
    a     Në një autobus ishin {a}.
    b     Në stacion zbritën {b}.
    c     Pastaj hipën {c}.
    m?    Sa udhëtarë mbetën në autobus?
    e?    Sa udhëtarë janë tani në autobus?
    m=    Pasi zbritën {b:n}
    e=    Pasi hipën {c:n}
  class_roll: |
    both  Një klasë ka [{g} dhe {b}|{b} dhe {g}].
    c     Një klasë ka {c:n} nxënës.
    g     Prej tyre {g:n} janë vajza.
    away  Sot mungojnë {away}.
    b?    Sa djem ka klasa?
    c?    Sa fëmijë ka klasa gjithsej?
    d?    Sa vajza ka më shumë se djem?
    here? Sa fëmijë janë sot në klasë?
    b=    Djemtë
    c=    Fëmijët e klasës
    d=    Diferenca
    here= Të pranishmit
  run_chase: |
    t     Një skuadër kriketi duhet të shënojë {t} për të fituar.
    a     Deri tani ka shënuar {a}.
    chasing Një skuadër kriketi ka shënuar deri tani {a}.
    b     Për të fituar i duhen edhe {b}.
    b?    Edhe sa pikë i duhen?
    t?    Sa pikë duhet të ketë gjithsej për të fituar?
    b=    Pikët që duhen ende
    t=    Pikët për fitore
  boundaries: |
    hits   Në një ndeshje kriketi, {who} bëri {f} goditje me nga katër pikë dhe {s} goditje me nga gjashtë pikë.
    o      {who:ai} shënoi edhe {o} duke vrapuar.
    all    Në një ndeshje kriketi, {who} shënoi {all}.
    among  {who:ai} bëri {f} goditje me nga katër pikë dhe {s} me nga gjashtë pikë. Pikët e tjera i shënoi duke vrapuar.
    fours? Sa pikë mori nga goditjet me katër pikë?
    hit?   Sa pikë mori nga të gjitha këto goditje?
    all?   Sa pikë shënoi gjithsej?
    o?     Sa pikë shënoi duke vrapuar?
    fours= Nga goditjet me katër pikë
    sixes= Nga goditjet me gjashtë pikë
    hit=   Nga të gjitha goditjet
    all=   Gjithsej
    o=     Nga vrapimi
  visitors: |
    a      Të dielën {at:in} erdhën {a}.
    b      Të shtunën {at:in} erdhën {b}.
    c      Të shtunën dhe të dielën {at:in} erdhën gjithsej {c}.
    both   {at:in} erdhën {b} të shtunën dhe {a:n} të dielën.
    sunday Prej tyre {a:n} erdhën të dielën.
    d      Të dielën erdhën {d} më shumë se të shtunën.
    less   Të shtunën kishin ardhur {d} më pak se të dielën.
    a?     Sa persona erdhën të dielën?
    b?     Sa persona erdhën të shtunën?
    c?     Sa persona erdhën gjatë dy ditëve?
    more?  Sa persona më shumë erdhën të dielën se të shtunën?
    fewer? Sa persona më pak erdhën të shtunën se të dielën?
    a=     E diela
    b=     E shtuna
    c=     Të dyja ditët
    d=     Diferenca
  crowd: |
    three  Javën e kaluar {at:in} erdhën {m}, {w} dhe {k}.
    all    Javën e kaluar {at:in} erdhën {all}.
    two    Prej tyre {m:n} ishin burra, {w:n} ishin gra dhe të tjerët fëmijë.
    all?   Sa persona erdhën gjithsej?
    grown? Sa të rritur erdhën?
    k?     Sa fëmijë erdhën?
    all=   Gjithsej
    grown= Burrat dhe gratë
    k=     Fëmijët
  stock: |
    a     Një tregtar kishte {a}.
    some  Një tregtar kishte disa {it:s}.
    b     Ai shiti {b:n} prej tyre.
    sold  Ai shiti një pjesë të tyre.
    left  I mbetën {left}.
    c     Pastaj bleu edhe {c:n} {it:të tjerë/të tjera}.
    a?    Sa {it:s} kishte në fillim?
    b?    Sa {it:s} shiti?
    left? Sa {it:s} i mbetën?
    more? Sa {it:s} ka tani?
    e?    Sa {it:s} ka tani?
    a=    {it:os} në fillim
    b=    {it:os} që shiti
    left= Pas shitjes
    more= Pas blerjes
    e=    Pas blerjes
  harvest: |
    a     Sivjet familja e {who:gen} prodhoi {a} {it}.
    b     Vjet familja e {who:gen} prodhoi {b} {it}.
    last  Vjet kishte prodhuar {b}.
    d     Sivjet prodhoi {d} më shumë.
    a?    Sa kilogramë {it} prodhoi sivjet?
    c?    Sa kilogramë {it} prodhoi gjatë dy viteve?
    d?    Sa kilogramë më shumë prodhoi sivjet se vjet?
    a=    Sivjet
    c=    Të dy vitet
    d=    Diferenca
  election: |
    both  Në zgjedhjet për qeverinë e nxënësve, {who} mori {a} dhe {pal} mori {b}.
    c?    Sa vota morën së bashku?
    d?    Sa vota më shumë mori {who} se {pal}?
    c=    Gjithsej
    d=    Diferenca
  journey: |
    both  {who} udhëtoi {a} me tren dhe {b} me autobus.
    c     {who} bëri një udhëtim prej {c}.
    a     {who:ai} bëri {a} me tren dhe pjesën tjetër me autobus.
    b?    Sa kilometra bëri me autobus?
    c?    Sa kilometra udhëtoi gjithsej?
    d?    Sa kilometra më shumë bëri me tren se me autobus?
    b=    Rruga me autobus
    c=    E gjithë rruga
    d=    Diferenca
  pocket_money: |
    a     {who} kishte {a}.
    b     Për Vitin e Ri, gjyshja i dha {b}.
    some  Për Vitin e Ri, gjyshja i dha edhe ca para.
    c     Tani {who} ka {c}.
    b?    Sa {money} i dha gjyshja?
    c?    Sa {money} ka tani {who}?
    b=    Dhurata
    c=    Paratë tani
  spend: |
    a      {who} kishte {a}.
    p      {who:ai} bleu një {it} për {p}.
    bought {who:ai} bleu një {it}.
    paid   {who} bleu një {it} për {p}.
    c      I mbetën {c}.
    a?     Sa {money} kishte në fillim?
    p?     Sa kushtoi {it:o}?
    c?     Sa {money} i mbetën?
    a=     Paratë në fillim
    p=     Çmimi
    c=     Paratë që mbetën
  short_of: |
    p     Një {it} kushton {p}.
    a     {who} ka vetëm {a}.
    d     Për të blerë një {it} i duhen edhe {d}.
    d?    Edhe sa {money} i duhen për ta blerë?
    p?    Sa kushton {it:o}?
    d=    Paratë që duhen ende
    p=    Çmimi
  two_purses: |
    both  {who} dhe {pal} shkojnë në treg. {who} ka {a}, kurse {pal} ka {b}.
    c?    Sa {money} kanë së bashku?
    more? Sa {money} më shumë ka {who} se {pal}?
    less? Sa {money} më pak ka {pal} se {who}?
    c=    Gjithsej
    d=    Diferenca
  two_prices: |
    both   Një {it} kushton {p}, kurse një {other} kushton {q}.
    bought {who} bleu një {it} për {p} dhe një {other} për {q}.
    t      {who:ai} i dha shitësit {t}.
    c?     Sa kushtojnë së bashku?
    d?     Sa {money} më shumë kushton {it:o} se {other:o}?
    back?  Sa {money} kusur mori?
    c=     Shuma
    d=     Diferenca
    back=  Kusuri
  costly: |
    both     Një {it} kushton {p}, kurse një {other} kushton {q}.
    t        {who} kishte {t}.
    bought   {who:ai} bleu një {it} për {p} dhe një {other} për {q}.
    c?       Sa kushtojnë së bashku?
    dearer?  Sa {money} më shumë kushton {it:o} se {other:o}?
    cheaper? Sa {money} më pak kushton {other:o} se {it:o}?
    back?    Sa {money} i mbetën?
    c=       Shuma
    d=       Diferenca
    back=    Paratë që mbetën
  saving_up: |
    p     {who} dëshiron të blejë një {it} që kushton {p}.
    a     Deri tani ka mbledhur {a}.
    w     Çdo javë kursen {w}.
    rest? Edhe sa {money} i duhen?
    n?    Pas sa javësh do t'i ketë paratë që i duhen?
    w?    Sa {money} duhet të kursejë çdo javë, që t'i plotësojë paratë për {n}?
    rest= Paratë që duhen ende
    n=    Numri i javëve
    w=    Kursimi në javë
  notes: |
    m     {who} ka {m} {u:n}-lekëshe.
    a     {who} ka {a}, të gjitha në monedha {v:n}-lekëshe.
    both  {who} ka {n} {v:n}-lekëshe dhe {m} {u:n}-lekëshe.
    b?    Sa {money} ka {who:ai}?
    n?    Sa monedha ka {who:ai}?
    c?    Sa {money} ka gjithsej?
    a=    Monedhat {v:n}-lekëshe
    b=    Monedhat {u:n}-lekëshe
    c=    Gjithsej
    n=    Numri i monedhave
  unit_price: |
    p     Një {it} kushton {p}.
    c     {who} pagoi {c} për {n}.
    spent {who} shpenzoi {c} për të blerë {it:s}.
    c?    Sa kushtojnë {n}?
    p?    Sa kushton një {it}?
    n?    Sa {it:s} bleu?
    e?    Sa kushtojnë {m} me të njëjtin çmim?
    m?    Sa {it:s} mund të blihen me {e}, po me këtë çmim?
    c=    Pagesa për {n}
    p=    Çmimi për një {it}
    n=    Numri i {it:gs}
    e=    Pagesa për {m}
    m=    {it:s} me {e}
  bill: |
    both  {who} bleu {n} me nga {p} dhe {m} me nga {q}.
    t     {who:ai} i dha shitësit {t}.
    a?    Sa {money} pagoi për {it:os}?
    c?    Sa {money} [pagoi|shpenzoi] gjithsej?
    d?    Sa {money} më shumë pagoi për {it:os} se për {other:os}?
    back? Sa {money} kusur mori?
    a=    Pagesa për {it:os}
    b=    Pagesa për {other:os}
    c=    Gjithsej
    d=    Diferenca
    back= Kusuri
  entry_tickets: |
    prices Bileta e hyrjes {at:in} kushton {p} për të rriturit dhe {q} për fëmijët.
    c      Një grup me {n} dhe disa fëmijë pagoi gjithsej {c}.
    b?     Sa kushtojnë biletat për {m}?
    c?     Sa kushtojnë biletat për {n} dhe {m}?
    m?     Sa fëmijë kishte në grup?
    a=     Biletat e të rriturve
    b=     Biletat e fëmijëve
    c=     Gjithsej
    m=     Numri i fëmijëve
  by_weight: |
    p     Një kilogram {it} kushton {p}.
    c     {who} bleu {n} {it} dhe pagoi {c}.
    c?    Sa kushtojnë {n} {it}?
    p?    Sa kushton 1 kg {it}?
    e?    Sa kushtojnë {m} {it} me të njëjtin çmim?
    c=    Pagesa për {n}
    p=    Çmimi për 1 kg
    e=    Pagesa për {m}
  instalments: |
    p      {who} bleu një {it} për {p}.
    bought {who} bleu një {it}.
    a      Në çastin e blerjes pagoi {a}.
    n      Pjesën tjetër e pagoi me {n} këste të barabarta.
    w      Pjesën tjetër e pagoi me {n} këste nga {w}.
    w?     Sa {money} ishte çdo këst?
    p?     Sa kushtoi gjithsej {it:o}?
    rest=  Pjesa me këste
    w=     Një këst
    p=     Çmimi i plotë
  boxes: |
    n      {who} ka {n} me {it:s}.
    k      Në çdo {box} ka {k}.
    packed {who} ndan {c} në mënyrë të barabartë në {n}.
    c      {who} ka {c}.
    puts   {who:ai} vendos nga {k:n} në çdo {box}.
    loose  {who:ai} ka edhe {loose} jashtë {box:gs}.
    gone   {who:ai} dhuron {gone}.
    c?     Sa {it:s} ka gjithsej?
    k?     Sa {it:s} ka në çdo {box}?
    n?     Sa {box:s} i duhen?
    left?  Sa {it:s} i mbeten?
    c=     {it:os} në {box:s}
    k=     {it:os} në një {box}
    n=     Numri i {box:gs}
    all=   Gjithsej
    left=  {it:os} që mbeten
  share: |
    c     {who} ndau {c} në mënyrë të barabartë mes {n:n} shokëve.
    k     {who} u dha {n:n} shokëve nga {k}.
    among {who} u ndau shokëve {c} në mënyrë të barabartë. Secili mori {k}.
    all   {who} kishte {all}.
    kept  Mbajti {kept:n} për vete dhe pjesën tjetër ua ndau në mënyrë të barabartë {n:n} shokëve.
    k?    Sa {it:s} mori secili shok?
    c?    Sa {it:s} dha gjithsej?
    n?    Sa shokë morën {it:s}?
    k=    Pjesa e secilit
    c=    {it:os} për shokët
    n=    Numri i shokëve
  rows: |
    n     {it:lined} ka {n} me {it:s}.
    k     Në çdo rresht ka {k}.
    equal {it:lined} ka {c} në {n} të barabartë.
    c     {it:lined} ka {c} në disa rreshta.
    c?    Sa {it:s} janë gjithsej?
    k?    Sa {it:s} ka në çdo rresht?
    n?    Sa rreshta janë?
    c=    Gjithsej
    k=    {it:os} në një rresht
    n=    Numri i rreshtave
  daily: |
    k     {who} {do:does} {k} [çdo ditë|në ditë].
    c     Për {n}, {who} {do:did} gjithsej {c}. Çdo ditë {do:did} të njëjtin numër.
    c?    Sa {it:s} {do:does} për {n}?
    k?    Sa {it:s} {do:did} çdo ditë?
    n?    Sa ditë i duhen që të {do} {c}?
    week? Sa {it:s} {do:does} për një javë?
    e?    Me këtë ritëm, sa {it:s} do të {do} për {m}?
    c=    Për {n}
    k=    Për një ditë
    n=    Numri i ditëve
    week= Java ka 7 ditë
    e=    Për {m}
  times_as_many: |
    a     {who} ka {a}.
    b     {pal} ka {b}.
    k     {pal} ka {k} më shumë {it:s} se {who}.
    which {pal:ai} ka {k} më shumë se {who}.
    a?    Sa {it:s} ka {who}?
    b?    Sa {it:s} ka {pal}?
    k?    Sa herë më shumë {it:s} ka {pal} se {who}?
    c?    Sa {it:s} kanë së bashku?
    d?    Sa {it:s} më shumë ka {pal} se {who}?
    a=    {who}
    b=    {pal}
    k=    Sa herë
    c=    Gjithsej
    d=    Diferenca
  twice: |
    a      {who} ka {a}.
    b      {pal} ka {b}.
    twice! {pal} ka dy herë më shumë {it:s} se {who}.
    half!  {who} ka sa gjysma e {it:gs} që ka {pal}.
    a?     Sa {it:s} ka {who}?
    b?     Sa {it:s} ka {pal}?
    c?     Sa {it:s} kanë së bashku?
    a=     {who}
    b=     {pal}
    c=     Gjithsej
  shopping: |
    both  {who} bleu [{a} dhe {b}|{b} dhe {a}].
    e     Të nesërmen bleu edhe {e}.
    c?    Sa sende bleu gjithsej?
    d?    Sa {it:s} bleu më shumë se {other:s}?
    f?    Sa {it:s} bleu gjithsej?
    c=    Gjithsej
    d=    Diferenca
    f=    {it:os} që bleu
  three_friends: |
    all    {who}, {pal} dhe {third} kanë gjithsej {all}.
    a      {who} ka {a}.
    b      {pal} ka {b}.
    c      {third} ka {c}.
    all?   Sa {it:s} kanë së bashku?
    two?   Sa {it:s} kanë së bashku {who} dhe {pal}?
    more?  Sa {it:s} më shumë ka {who} se {third}?
    fewer? Sa {it:s} më pak ka {third} se {who}?
    c?     Sa {it:s} ka {third}?
    all=   Gjithsej
    two=   {who} dhe {pal}
    c=     {third}
    d=     Diferenca
  legs: |
    n     {at:in} janë {n}.
    k     Çdo {it} ka {k}.
    c     {it:os} {at:in} kanë gjithsej {c}.
    c?    Sa këmbë kanë gjithsej?
    n?    Sa {it:s} janë?
    c=    Këmbët gjithsej
    n=    Numri i {it:gs}
  wheels: |
    n     Para stacionit janë parkuar {n}.
    k     Çdo {it} ka {k}.
    c     {it:os} para stacionit kanë gjithsej {c}.
    c?    Sa rrota kanë gjithsej?
    n?    Sa {it:s} janë?
    c=    Rrotat gjithsej
    n=    Numri i {it:gs}
  teams: |
    both  U formuan {n} me nga {k}.
    c     Në grupe të barabarta do të ndahen {c}.
    c?    Sa {it:s} janë gjithsej?
    k?    Nëse formohen {n}, sa {it:s} do të ketë çdo grup?
    n?    Nëse çdo grup ka {k}, sa grupe do të formohen?
    c=    Gjithsej
    k=    {it:os} në një grup
    n=    Numri i grupeve
  cartons: |
    n      Një kamion mban {n} me {it:s}.
    k      Në çdo kuti ka {k}.
    packed Në {n} janë paketuar në mënyrë të barabartë {c}.
    c      Një tregtar paketoi në kuti {c}.
    c?     Sa {it:s} ka në kamion?
    k?     Sa {it:s} ka në çdo kuti?
    n?     Sa kuti përdori?
    c=     Gjithsej
    k=     {it:os} në një kuti
    n=     Numri i kutive
  bulk_order: |
    p     Një {it} kushton {p}.
    c     Një tregtar pagoi {c} për {n} të të njëjtit lloj.
    spent Një tregtar shpenzoi {c} për të blerë {it:s} {it:të tillë/të tilla}.
    c?    Sa kushtojnë {n} {it:të tillë/të tilla}?
    p?    Sa kushton një {it}?
    n?    Sa {it:s} bleu?
    c=    Pagesa për {n}
    p=    Çmimi për një {it}
    n=    Sasia e blerë
  wages: |
    p      {who} punon në një pemëtore dhe fiton {p} në ditë.
    c      {who} fitoi {c} për {n} pune në një pemëtore.
    out    {who:ai} punoi {n} dhe shpenzoi {out} nga paratë që fitoi.
    c?     Sa {money} fiton për {n}?
    p?     Sa {money} fitoi në ditë?
    saved? Sa {money} kurseu?
    c=     Paga për {n}
    p=     Paga për një ditë
    saved= Kursimet
  pack_up: |
    c     {who} ka {c}.
    k     Çdo {box} nxë {k}.
    n?    Sa {box:s} mund të mbushë plotësisht?
    r?    Nëse mbush sa më shumë {box:s}, sa {it:s} i teprojnë?
    all?  Sa {box:s} i duhen për të futur {it:të gjithë/të gjitha} {it:os}?
    fill? {who:ai} i mbush {box:os} me radhë. Edhe sa {it:s} i duhen që të mbushet edhe {box:o} {box:i/e} fundit?
    n=    {box:s} plot
    r=    {it:os} që teprojnë
    all=  Edhe një {box} për tepricën
    fill= Sa duhen ende
  share_out: |
    c     {who} do të ndajë {c} në mënyrë të barabartë mes {n:n} shokëve.
    k     {who} u dha {n:n} shokëve nga {k}.
    r     I tepruan {r}.
    k?    Sa {it:s} mund të marrë të shumtën secili shok?
    r?    Sa {it:s} do të teprojnë pas ndarjes?
    c?    Sa {it:s} kishte në fillim?
    k=    Pjesa e secilit
    r=    {it:os} që teprojnë
    out=  {it:os} që dha
    c=    {it:os} në fillim
  seats: |
    c     Në një ekskursion do të shkojnë {c}.
    k     Një {by} merr {k}.
    all?  Sa {by:s} duhen të paktën për t'i çuar të gjithë?
    r?    Nëse {by:os} mbushen njëri pas tjetrit, sa {it:s} do të jenë në të fundit?
    n=    {by:s} plot
    all=  Edhe një {by} për të tjerët
    r=    {it:os} në të fundit
  most_bought: |
    c     {who} ka {c}.
    p     Një {it} kushton {p}.
    n?    Sa {it:s} mund të blejë {who:ai} të shumtën?
    r?    Nëse blen sa më shumë {it:s}, sa {money} i mbeten?
    n=    Sa mund të blejë
    r=    Paratë që mbeten
  cut_up: |
    c     {who} ka {c} {it}.
    k     {who:ai} pret sa më shumë copa me gjatësi {k}.
    n?    Sa copa të tilla pret?
    r?    Sa metra {it} teprojnë?
    n=    Copat e plota
    r=    Pjesa që tepron
  countdown: |
    c     Deri në Ditën e Verës kanë mbetur {c}.
    n?    Sa javë të plota janë?
    r?    Po t'i shprehim në javë dhe ditë, sa ditë teprojnë pas javëve të plota?
    n=    Java ka 7 ditë
    r=    Java ka 7 ditë
  headcount: |
    a          Muajin e kaluar {at:in} erdhën {a}.
    tens?      Rrumbullakose këtë numër në dhjetëshen më të afërt.
    hundreds?  Rrumbullakose këtë numër në qindëshen më të afërt.
    thousands? Rrumbullakose këtë numër në mijëshen më të afërt.
    tens=      Në dhjetëshen më të afërt
    hundreds=  Në qindëshen më të afërt
    thousands= Në mijëshen më të afërt
  estimate: |
    both  Një tregtar shiti {a} në mars dhe {b:n} në prill.
    c?    Rrumbullakos secilin numër në qindëshen më të afërt dhe gjej afërsisht sa {it:s} shiti gjithsej.
    d?    Rrumbullakos secilin numër në qindëshen më të afërt dhe gjej afërsisht sa {it:s} më shumë shiti në mars.
    ra=   Marsi, i rrumbullakosur
    rb=   Prilli, i rrumbullakosur
    c=    Shuma e përafërt
    d=    Diferenca e përafërt
  rough_product: |
    both  {it:lined} ka {n} me nga {k}.
    c?    Rrumbullakos secilin numër në dhjetëshen më të afërt dhe gjej afërsisht sa {it:s} janë gjithsej.
    rn=   Rreshtat, afërsisht
    rk=   {it:os} në një rresht, afërsisht
    c=    Prodhimi i përafërt
  rough_bill: |
    both  {who} bleu {n} {it} me {p} kilogramin.
    tens? Sa pagoi? Rrumbullakose shumën në dhjetëshen më të afërt.
    c=    Shuma e saktë
    tens= Në dhjetëshen më të afërt
  rough_distance: |
    a         Largesa ndërmjet dy qyteteve është {a}.
    tens?     Rrumbullakose këtë largesë në dhjetëshen më të afërt.
    hundreds? Rrumbullakose këtë largesë në qindëshen më të afërt.
    tens=     Në dhjetëshen më të afërt
    hundreds= Në qindëshen më të afërt
  rough_weight: |
    a     Një thes me {it} peshon {a}.
    near? Rrumbullakose peshën e tij në kilogramin më të afërt.
    near= Në kilogramin më të afërt
  bells: |
    pair   Një zile bie çdo {a}, kurse një tjetër çdo {b}. Ato sapo ranë njëkohësisht.
    three  Tri zile bien përkatësisht çdo {a:n}, {b:n} dhe {c}. Ato sapo ranë njëkohësisht.
    two?   Pas sa minutash do të bien përsëri njëkohësisht?
    all?   Pas sa minutash do të bien përsëri të tria njëkohësisht?
    two=   Dy zilet :: SHVP e {a:n} dhe {b:n} është {two:n}, pra {two}
    all=   Të tria zilet :: SHVP e {two:n} dhe {c:n} është {all:n}, pra {all}
  laps: |
    both   {who} e bën një xhiro rreth fushës për {a}, kurse {pal} për {b}. Nisen njëkohësisht nga e njëjta pikë dhe nuk ndalen.
    meet?  Pas sa minutash do të takohen për herë të parë në pikën e nisjes?
    n?     Sa xhiro do të ketë bërë {who} kur të takohen për herë të parë në pikën e nisjes?
    meet=  Koha deri në takim :: SHVP e {a:n} dhe {b:n} është {meet:n}, pra {meet}
    n=     Xhirot e {who:gen}
  regulars: |
    both   {who} shkon në treg një herë në {a}, kurse {pal} një herë në {b}. Sot u takuan në treg.
    meet?  Pas sa ditësh do të shkojnë përsëri në të njëjtën ditë?
    meet=  Ditët deri në takim :: SHVP e {a:n} dhe {b:n} është {meet:n}, pra {meet}
  even_packs: |
    exact  {who} ka disa {it:s}. Po të vendosë nga {a:n} ose nga {b:n} në çdo {box}, nuk i tepron asgjë.
    over   {who} ka {it:s} sa për të mbushur disa {box:s}. Po të vendosë nga {a:n} ose nga {b:n} në çdo {box}, i teprojnë {r:n}.
    least? Cili është numri më i vogël i {it:gs} që mund të ketë?
    all?   Cili është numri më i vogël i {it:gs} që mund të ketë?
    least= {it:os} në {box:s} :: SHVP e {a:n} dhe {b:n} është {least:n}, pra {least}
    all=   Bashkë me tepricën
  equal_lengths: |
    both   {who} ka dy {it:s} me gjatësi {a} dhe {b}. Do t'i presë në copa me gjatësi të njëjtë, pa tepruar asgjë.
    h?     Sa është gjatësia më e madhe që mund të ketë çdo copë?
    n?     Nëse copat janë sa më të gjata, sa copa do të dalin?
    h=     Copa më e gjatë :: PMP e {a:n} dhe {b:n} është {h:n}, pra {h}
    n=     Numri i copave
  gift_bags: |
    both   {who} ka {a} dhe {b}. Do t'i ndajë në qese dhuratash pa tepruar asgjë, në mënyrë që të gjitha qeset të kenë të njëjtën përmbajtje.
    h?     Sa qese mund të mbushë të shumtën?
    each?  Nëse mbush sa më shumë qese, sa {it:s} do të ketë në secilën?
    h=     Numri i qeseve :: PMP e {a:n} dhe {b:n} është {h:n}, pra {h}
    each=  {it:os} në një qese
  measuring_can: |
    both   Një fuçi ka {a} {it}, kurse një tjetër ka {b}.
    h?     Sa litra nxë ena më e madhe me të cilën maten saktësisht të dyja sasitë?
    h=     Ena më e madhe :: PMP e {a:n} dhe {b:n} është {h:n}, pra {h}
  equal_teams: |
    both   Me {a} dhe {b} do të formohen skuadra vajzash dhe skuadra djemsh, të gjitha me të njëjtin numër fëmijësh.
    h?     Sa fëmijë mund të ketë të shumtën një skuadër?
    h=     Fëmijët në një skuadër :: PMP e {a:n} dhe {b:n} është {h:n}, pra {h}
  whole_hours: |
    s      Një {it} filloi në orën {s:n}.
    h      {it:ai} zgjati {h}.
    lasted Një {it} zgjati {h}.
    e      {it:ai} mbaroi në orën {e:n}.
    s?     Në ç'orë filloi?
    h?     Sa orë zgjati?
    e?     Në ç'orë mbaroi?
    s=     Ora e fillimit
    h=     Kohëzgjatja
    e=     Ora e mbarimit
  clock: |
    s      Një {it} filloi në orën {s}.
    m      {it:ai} zgjati {m}.
    lasted Një {it} zgjati {m}.
    e      {it:ai} mbaroi në orën {e}.
    s?     Në ç'orë filloi?
    m?     Sa minuta zgjati?
    e?     Në ç'orë mbaroi?
    s=     Ora e fillimit
    m=     Kohëzgjatja
    e=     Ora e mbarimit
  practice: |
    both  {who} luajti futboll {a} paradite dhe {b} pasdite.
    c?    Sa minuta luajti gjithsej?
    d?    Sa minuta më shumë luajti paradite se pasdite?
    c=    Koha gjithsej
    d=    Diferenca
  holiday: |
    c     {who} ka shkuar për {c} te gjyshërit në fshat.
    spent Deri tani ka kaluar aty {a}.
    a     {who} ka kaluar deri tani {a} te gjyshërit në fshat.
    b     {who:ai} do të qëndrojë edhe {b}.
    b?    Edhe sa ditë do të qëndrojë?
    c?    Sa ditë do të qëndrojë gjithsej?
    b=    Ditët që mbeten
    c=    Ditët gjithsej
  ages: |
    a       Sot {who} ka ditëlindjen dhe mbush {a:n} vjeç.
    gap     Nëna e {who:tij/saj} është {gap} më e madhe.
    mother  Nëna e {who:tij/saj} është {mother:n} vjeçe.
    later?  Sa {who:vjeç/vjeçe} do të jetë pas {n:n} vjetësh?
    before? Sa {who:vjeç/vjeçe} ishte para {n:n} vjetësh?
    mother? Sa vjeçe është nëna?
    gap?    Sa vjeçe ishte nëna kur lindi {who}?
    later=  Mosha pas {n:n} vjetësh
    before= Mosha para {n:n} vjetësh
    mother= Mosha e nënës
    gap=    Mosha e nënës atëherë
  hours_minutes: |
    h     Një {it} zgjati {h}.
    a     Një {it} zgjati {a}.
    both  Një {it} zgjati {h} e {m}.
    a?    Sa minuta zgjati?
    h?    Sa orë zgjati?
    c?    Sa minuta zgjati gjithsej?
    a=    Ora ka 60 minuta
    h=    Ora ka 60 minuta
    c=    Minutat gjithsej
  reading_time: |
    m     {who} lexon {m} çdo ditë.
    c     Gjatë {n:n} ditëve, {who} lexoi gjithsej {c}. Çdo ditë lexoi po aq kohë.
    c?    Sa minuta lexon për {n}?
    h?    Sa orë lexon për {n}?
    m?    Sa minuta lexoi çdo ditë?
    c=    Minutat për {n}
    h=    Ora ka 60 minuta
    m=    Minutat në ditë
  growing: |
    w     Një bime iu deshën {w} për të lulëzuar.
    a     Një bime iu deshën {a} për të lulëzuar.
    both  Një bime iu deshën {w} e {d} për të lulëzuar.
    a?    Sa ditë iu deshën?
    w?    Sa javë iu deshën?
    c?    Sa ditë iu deshën gjithsej?
    a=    Java ka 7 ditë
    w=    Java ka 7 ditë
    c=    Ditët gjithsej
  animal_age: |
    n     Një {it} në kopshtin zoologjik është {n:n} vjeç.
    both  Një {it} në kopshtin zoologjik është {n:n} vjeç e {m}.
    a?    Sa është mosha e tij në muaj?
    c?    Sa është mosha e tij në muaj?
    a=    Viti ka 12 muaj
    c=    Muajt gjithsej
  race_time: |
    both  {who} e përfundoi një garë vrapimi për {m} e {s}.
    c?    Sa sekonda iu deshën gjithsej?
    a=    Minuta ka 60 sekonda
    c=    Sekondat gjithsej
  weights: |
    both  Një dyqan ka {a} {it} dhe {b} {other}.
    c?    Sa kilogramë janë gjithsej?
    d?    Sa kilogramë {it} ka më shumë se {other}?
    c=    Pesha gjithsej
    d=    Diferenca
  tank: |
    c     Një depozitë nxë {c} ujë.
    a     Tani në të ka {a}.
    full  Një depozitë kishte {c} ujë.
    has   Një depozitë ka {a} ujë. Që të mbushet, duhen edhe {b}.
    b?    Edhe sa litra duhen që të mbushet?
    used? U përdorën {a}. Sa litra ujë mbetën?
    c?    Sa litra nxë depozita?
    b=    Diferenca
    c=    Depozita plot
  lengths: |
    a     {who} kishte {a} {it}.
    b     {who:ai} [preu|përdori] {b}.
    cut   {who} preu {b} nga një {it}.
    c     Mbetën {c}.
    a?    Sa metra ishte {it:o} në fillim?
    c?    Sa metra {it} i mbetën?
    a=    Gjatësia në fillim
    c=    Gjatësia që mbeti
  plant_height: |
    a     Muajin e kaluar një bimë ishte {a} e lartë.
    b     Që atëherë është rritur {b}.
    c     Tani është {c} e lartë.
    b?    Sa centimetra është rritur?
    c?    Sa e lartë është tani?
    b=    Rritja
    c=    Lartësia tani
  sacks: |
    both  Në një magazinë ka {n} me {it}. Çdo thes peshon {k}.
    equal Në {n} ndahen në mënyrë të barabartë {c} {it}.
    c     Një tregtar do të fusë {c} {it} në thasë me nga {k}.
    c?    Sa kilogramë {it} janë gjithsej?
    k?    Sa kilogramë ka çdo thes?
    n?    Sa thasë duhen?
    c=    Pesha gjithsej
    k=    Pesha e një thesi
    n=    Numri i thasëve
  milking: |
    k     Një lopë jep {k} qumësht çdo ditë.
    c     Një lopë jep të njëjtën sasi qumështi çdo ditë. Për {n} dha {c}.
    c?    Sa litra qumësht jep për {n}?
    k?    Sa litra qumësht dha çdo ditë?
    c=    Qumështi për {n}
    k=    Qumështi për një ditë
  grams: |
    k     {who} bleu {k} {it}.
    a     {who} bleu {a} {it}.
    both  {who} bleu {k} e {g} {it}.
    g     {who:ai} përdori {g}.
    size  {who:ai} e ndau këtë sasi në pako me nga {size}.
    a?    Sa gramë bleu?
    k?    Sa kilogramë bleu?
    c?    Sa gramë bleu gjithsej?
    left? Sa gramë {it} i mbetën?
    n?    Sa pako mbushi?
    a=    1 kg ka 1000 g
    k=    1 kg ka 1000 g
    c=    Gramët gjithsej
    left= Sasia që mbeti
    n=    Numri i pakove
  millilitres: |
    k     {who} ka {k} {it}.
    size  Një gotë nxë {size}.
    m     {who:ai} mbush {m} me nga {size}.
    n     {who} mbushi {n} me nga {size} {it}.
    a?    Sa mililitra {it} ka?
    n?    Sa gota mund të mbushë?
    left? Sa mililitra {it} i mbeten?
    k?    Sa litra {it} përdori?
    a=    E gjithë sasia në mililitra
    n=    Numri i gotave
    out=  Sasia në gota
    left= Sasia që mbetet
    k=    1 litër ka 1000 ml
  centimetres: |
    k     {who} ka {k} {it}.
    a     {who} ka {a} {it}.
    both  {who} ka një {it} me gjatësi {k} e {g}.
    g     {who:ai} pret {g}.
    size  {who:ai} e pret në copa me nga {size}.
    a?    Sa centimetra {it} ka?
    k?    Sa metra {it} ka?
    c?    Sa është kjo gjatësi në centimetra?
    left? Sa centimetra {it} i mbeten?
    n?    Sa copa dalin?
    a=    1 m ka 100 cm
    k=    1 m ka 100 cm
    c=    E gjithë gjatësia
    left= Gjatësia që mbetet
    n=    Numri i copave
  way_to: |
    k     {at:o} është {k} larg shtëpisë së {who:gen}.
    g     {who:ai} bën {g} në këmbë dhe pjesën tjetër të rrugës me autobus.
    a?    Sa është kjo largesë në metra?
    left? Sa metra bën me autobus?
    a=    1 km ka 1000 m
    left= Rruga me autobus
  dozens: |
    k     {who} bleu {k} {it:s}. Një duzinë ka dymbëdhjetë copë.
    a     {who} bleu {a}. Një duzinë ka dymbëdhjetë copë.
    b     Prej tyre, {b:n} dolën {it:të prishur/të prishura}.
    p     Çdo {it} kushtoi {p}.
    a?    Sa {it:s} bleu {who}?
    k?    Sa duzina bleu {who}?
    left? Sa {it:s} ishin {it:të mirë/të mira}?
    c?    Sa {money} pagoi {who}?
    a=    Një duzinë ka 12
    k=    Një duzinë ka 12
    left= {it:s} {it:të mirë/të mira}
    c=    Pagesa
  part_of_set: |
    a     {who} kishte {a}.
    f     {who:ai} i dha {pal:gen} {f} e tyre.
    b     {who:ai} i dha {pal:gen} {b:n} prej tyre.
    gave  {who} i dha {pal:gen} {f} e {it:gs} që kishte. {pal} mori {b}.
    a?    Sa {it:s} kishte {who} në fillim?
    b?    Sa {it:s} mori {pal}?
    c?    Sa {it:s} i mbetën {who:gen}?
    f?    Ç'pjesë të {it:gs} dha {who}? Shkruaje si thyesë të pathjeshtueshme.
    a=    {it:os} në fillim
    b=    {it:os} që mori {pal}
    c=    {it:os} që mbetën
    f=    Pjesa që dha
  part_of_crowd: |
    a     {at:in} ishin {a}.
    f     Pas pak u larguan {f} e tyre.
    b?    Sa {it:s} u larguan?
    c?    Sa {it:s} mbetën?
    b=    {it:os} që u larguan
    c=    {it:os} që mbetën
  cake: |
    both  {who} hëngri {a} e një torte, kurse {pal} hëngri {b} e së njëjtës tortë.
    c?    Ç'pjesë të tortës hëngrën gjithsej?
    d?    Ç'pjesë të tortës hëngri {who} më shumë se {pal}?
    left? Ç'pjesë e tortës mbeti?
    c=    Pjesa e ngrënë
    d=    Diferenca
    left= Pjesa që mbeti
  sown: |
    both  Një fermer mbolli {a} e arës me grurë dhe {b} e saj me misër.
    c?    Ç'pjesë të arës mbolli gjithsej?
    d?    Ç'pjesë të arës zë gruri më shumë se misri?
    left? Ç'pjesë e arës mbeti pa mbjellë?
    c=    Pjesa e mbjellë
    d=    Diferenca
    left= Pjesa e pambjellë
  book_read: |
    f     {who} ka lexuar {f} e një libri.
    a     Një libër ka {a}.
    of    {who} ka lexuar {f} e tij.
    c     I kanë mbetur pa lexuar {c}.
    left? Ç'pjesë e librit i ka mbetur pa lexuar?
    c?    Sa faqe i kanë mbetur pa lexuar?
    a?    Sa faqe ka libri?
    left= Pjesa që mbetet
    c=    Faqet që mbeten
    a=    Faqet e librit
  part_kilos: |
    a     {who} bleu {a} {it}.
    more  Më vonë bleu edhe {b}.
    used  {who:ai} përdori {b}.
    p     Një kilogram kushtonte {p}.
    c?    Sa kilogramë {it} bleu gjithsej?
    d?    Sa kilogramë {it} i mbetën?
    cost? Sa {money} pagoi?
    c=    Gjithsej
    d=    Sasia që mbeti
    cost= Pagesa
  part_litres: |
    both  {who} ka {n} me {it}. Në çdo shishe ka {f}.
    c     {who} ka {c} {it}.
    f     Një shishe nxë {f}.
    equal {who} ndan {c} {it} në mënyrë të barabartë në {n}.
    c?    Sa litra {it} ka gjithsej?
    n?    Sa shishe mund të mbushë?
    f?    Sa litra ka në çdo shishe? Jepe përgjigjen si thyesë.
    c=    Gjithsej
    n=    Numri i shisheve
    f=    Sasia në një shishe
  part_hours: |
    f     Një {it} zgjati {f}.
    m?    Sa minuta zgjati?
    m=    Ora ka 60 minuta
  part_money: |
    a     {who} kishte {a}.
    f     {who:ai} shpenzoi {f} e parave për {it:s}.
    g     Pastaj shpenzoi {g} e parave të mbetura për ushqim.
    b?    Sa {money} shpenzoi?
    e?    Sa {money} i mbetën në fund?
    b=    Shpenzimi për {it:s}
    m=    Paratë e mbetura
    c=    Shpenzimi për ushqim
    e=    Paratë në fund
  decimal_weights: |
    both  {who} bleu {a} {it} dhe {b} {other}.
    c?    Sa kilogramë bleu gjithsej?
    d?    Sa kilogramë {it} bleu më shumë se {other}?
    c=    Pesha gjithsej
    d=    Diferenca
  decimal_lengths: |
    a     {who} ka {a} {it}.
    b     {who:ai} pret {b}.
    need  {who:gen} i duhen {n} {it}, secila me gjatësi {k}.
    n     {who:ai} e pret në {n} të barabarta.
    k     {who:ai} e pret në copa me gjatësi {k}.
    c?    Sa metra {it} i mbeten?
    a?    Sa metra {it} i duhen gjithsej?
    k?    Sa e gjatë është çdo copë?
    n?    Sa copa dalin?
    c=    Gjatësia që mbetet
    a=    Gjatësia gjithsej
    k=    Gjatësia e një cope
    n=    Numri i copave
  decimal_money: |
    p      Një {it} kushton {p}.
    c      {who} pagoi {c} për {n}.
    bought {who} bleu {n} me nga {p}.
    t      {who:ai} i dha shitësit {t}.
    c?     Sa kushtojnë {n}?
    p?     Sa kushton një {it}?
    back?  Sa {money} kusur mori?
    c=     Pagesa për {n}
    p=     Çmimi për një {it}
    back=  Kusuri
  decimal_litres: |
    a     {who} bleu {a} {it}.
    p     Një litër kushtonte {p}.
    c?    Sa {money} pagoi?
    ml?   Sa mililitra bleu?
    c=    Pagesa
    ml=   1 litër ka 1000 ml
  long_jump: |
    a     Në kërcimin së gjati, {who} kërceu {a}.
    b     {pal} kërceu {b}.
    d     {who} kërceu {d} më larg se {pal}.
    d?    Sa metra më larg kërceu {who} se {pal}?
    a?    Sa metra kërceu {who}?
    d=    Diferenca
    a=    Kërcimi i {who:gen}
  walking: |
    a     {who} ecën {a} çdo ditë.
    c     {who} eci {c} për {n}, duke përshkuar të njëjtën largesë çdo ditë.
    c?    Sa kilometra ecën për {n}?
    a?    Sa kilometra eci çdo ditë?
    c=    Rruga për {n}
    a=    Rruga për një ditë
  percent_spoiled: |
    a     Një shitës bleu {a}.
    p     Prej tyre u prishën {p}.
    b     Prej tyre u prishën {b:n}.
    both  Një shitësi iu prishën {b}, që ishin {p} e të gjithë sasisë.
    a?    Sa {it:s} kishte gjithsej?
    b?    Sa {it:s} u prishën?
    c?    Sa {it:s} mbetën pa u prishur?
    p?    Sa për qind e {it:gs} u prishën?
    a=    Gjithsej
    b=    {it:os} që u prishën
    c=    {it:os} që nuk u prishën
    p=    Përqindja e prishur
  percent_visitors: |
    a     Një ditë {at:in} erdhën {a}.
    p     Prej tyre {p} ishin fëmijë dhe të tjerët të rritur.
    b     Prej tyre {b:n} ishin fëmijë.
    b?    Sa fëmijë erdhën?
    c?    Sa të rritur erdhën?
    p?    Sa për qind e vizitorëve ishin fëmijë?
    b=    Fëmijët
    c=    Të rriturit
    p=    Përqindja e fëmijëve
  percent_change: |
    a     Ditën e parë {at:in} erdhën {a}.
    rose  Ditën e dytë numri i vizitorëve u rrit me {p}.
    fell  Ditën e dytë numri i vizitorëve u ul me {p}.
    up    Ditën e dytë erdhën {up}.
    up?   Sa persona erdhën ditën e dytë?
    down? Sa persona erdhën ditën e dytë?
    p?    Me sa për qind u rrit numri i vizitorëve?
    d=    Ndryshimi
    up=   Vizitorët e ditës së dytë
    down= Vizitorët e ditës së dytë
    p=    Rritja në përqindje
  discount: |
    a     Një {it} kushton {a}.
    p     Dyqani bën një ulje prej {p}.
    c     Gjatë uljeve shitet për {c}.
    d?    Sa {money} është ulja?
    c?    Sa është çmimi pas uljes?
    p?    Sa për qind është ulja?
    d=    Ulja
    c=    Çmimi pas uljes
    p=    Ulja në përqindje
  trading: |
    a       Një tregtar bleu një {it} për {a}.
    up      Pastaj e shiti për {up}.
    down    Iu desh ta shiste për {down}.
    gained  Pastaj e shiti me {p} fitim.
    lost    Pastaj e shiti me {p} humbje.
    gain?   Sa {money} fitoi?
    loss?   Sa {money} humbi?
    gained? Sa për qind ishte fitimi?
    lost?   Sa për qind ishte humbja?
    up?     Për sa {money} e shiti?
    down?   Për sa {money} e shiti?
    gain=   Fitimi
    loss=   Humbja
    p=      Në përqindje të çmimit të blerjes
    up=     Çmimi i shitjes
    down=   Çmimi i shitjes
  marks: |
    b     Në një test, {who} mori {b} nga {a:n} të mundshme.
    p     Në një test me {a}, {who} mori {p} të pikëve.
    p?    Sa për qind të pikëve mori?
    b?    Sa pikë mori?
    p=    Përqindja e pikëve
    b=    Pikët e marra
  matches_won: |
    a     Një skuadër kriketi luajti {a} gjatë një viti.
    b     Ajo fitoi {b:n} prej tyre.
    p     Ajo fitoi {p} të tyre.
    p?    Sa për qind të ndeshjeve fitoi?
    b?    Sa ndeshje fitoi?
    p=    Përqindja e fitoreve
    b=    Ndeshjet e fituara
  interest: |
    loan  {who} mori në bankë një kredi prej {a} për {n}, me interes të thjeshtë {p} në vit.
    c?    Sa {money} interes do të paguajë gjithsej?
    all?  Sa {money} duhet t'i kthejë bankës gjithsej?
    one=  Interesi për një vit
    c=    Interesi për {n}
    all=  Shuma që kthehet
  ratio_share: |
    c      {who} dhe {pal} ndajnë {c} në raportin {i} : {j}.
    ratio  {who} dhe {pal} kanë {it:s} në raportin {i} : {j}.
    a      {who} ka {a}.
    a?     Sa {it:s} merr {who}?
    b?     Sa {it:s} merr {pal}?
    has?   Sa {it:s} ka {pal}?
    c?     Sa {it:s} kanë së bashku?
    parts= Numri i pjesëve
    one=   Një pjesë
    a=     {who}
    b=     {pal}
    c=     Gjithsej
  ratio_colours: |
    both   {at:in} ka {a} {it:të kuq/të kuqe} dhe {b} {it:të bardhë/të bardha}.
    r?     Gjej raportin e {it:gs} {it:të kuq/të kuqe} me {it:ata të bardhë/ato të bardha}, në formën më të thjeshtë.
    whole? Gjej raportin e {it:gs} {it:të kuq/të kuqe} me {it:të gjithë/të gjitha} {it:os}, në formën më të thjeshtë.
    c=     Gjithsej
    r=     Raporti i thjeshtuar :: {a:n} : {b:n} = {r}
    whole= Raporti i thjeshtuar :: {a:n} : {c:n} = {whole}
  ratio_money: |
    c      {who} dhe {pal} fituan {c} duke shitur perime. Paratë i ndanë në raportin {i} : {j}.
    a?     Sa {money} mori {who}?
    d?     Sa {money} më shumë mori {who} se {pal}?
    parts= Numri i pjesëve
    one=   Një pjesë
    a=     Pjesa e {who:gen}
    d=     Diferenca
  recipe: |
    ratio Për një ëmbëlsirë, mielli dhe sheqeri përzihen në raportin {i} : {j}.
    b?    Sa gramë sheqer duhen për {a} miell?
    a?    Sa gramë miell duhen për {b} sheqer?
    one=  Një pjesë
    a=    Mielli
    b=    Sheqeri
  map: |
    k     Në një hartë, 1 cm paraqet {k}.
    n     Largesa ndërmjet dy qyteteve në hartë është {n}.
    c     Largesa e vërtetë ndërmjet dy qyteteve është {c}.
    c?    Sa është largesa e vërtetë ndërmjet tyre?
    n?    Sa është largesa ndërmjet tyre në hartë?
    c=    Largesa e vërtetë
    n=    Largesa në hartë
  speed: |
    v     Një {it} lëviz me shpejtësi {v}.
    d     Një {it} përshkon {d} për {t}.
    d?    Sa kilometra përshkon për {t}?
    v?    Sa është shpejtësia e {it:tij/saj} mesatare?
    t?    Për sa orë i përshkon {d}?
    e?    Me të njëjtën shpejtësi, sa kilometra përshkon për {u}?
    d=    Rruga = shpejtësia × koha
    v=    Shpejtësia = rruga ÷ koha
    t=    Koha = rruga ÷ shpejtësia
    e=    Rruga për {u}
  mileage: |
    d     Një makinë bën {d} me {n} benzinë.
    e?    Sa kilometra bën me {m} benzinë?
    m?    Sa litra benzinë i duhen për të bërë {e}?
    k=    Rruga me një litër
    e=    Rruga me {m}
    m=    Benzina që duhet
  pump: |
    k     Një pompë nxjerr {k} ujë në minutë.
    c     Një pompë nxjerr {c} ujë për {n}.
    n?    Për sa minuta e mbush një depozitë bosh që nxë {c}?
    k?    Sa litra ujë nxjerr në minutë?
    n=    Koha
    k=    Uji në minutë
  run_rate: |
    b     Një skuadër kriketi shënoi {b} në {n} gjuajtjesh.
    t     Një skuadër kriketi duhet të shënojë {t} për të fituar.
    a     Ajo ka shënuar {a} dhe i kanë mbetur {n} gjuajtjesh.
    k?    Sa pikë shënoi mesatarisht në një seri?
    left? Sa pikë duhet të shënojë mesatarisht në çdo seri për të fituar?
    b=    Pikët që duhen ende
    k=    Pikët për një seri
  workers: |
    both  Një arë korret nga {a} për {n}.
    m?    Për sa ditë e korrin {b}, duke punuar me të njëjtin ritëm?
    b?    Sa punëtorë duhen për ta korrur për {m}, duke punuar me të njëjtin ritëm?
    work= Koha për një punëtor të vetëm
    m=    Koha për {b}
    b=    Punëtorët që duhen
  daily_average: |
    three Në tri ditë, {who} {do:did} përkatësisht {a:n}, {b:n} dhe {c}.
    mean  Gjatë 3 ditëve, {who} {do:did} mesatarisht {mean} në ditë.
    two   Ditën e parë {do:did} {a:n}, kurse ditën e dytë {b:n}.
    mean? Sa {it:s} {do:did} mesatarisht në ditë?
    all?  Sa {it:s} {do:did} gjithsej?
    c?    Sa {it:s} {do:did} ditën e tretë?
    all=  Shuma për 3 ditët
    mean= Mesatarja
    two=  Dy ditët e para
    c=    Dita e tretë
  visitor_average: |
    all   Gjatë {n:n} ditëve {at:in} erdhën {all}.
    mean  Gjatë {n:n} ditëve {at:in} erdhën mesatarisht {mean} në ditë.
    mean? Sa persona erdhën mesatarisht në ditë?
    all?  Sa persona erdhën gjithsej?
    mean= Mesatarja
    all=  Gjithsej
  innings: |
    four  Në katër ndeshje kriketi, {who} shënoi {a:n}, {b:n}, {c:n} dhe {d}.
    mean  Në 4 ndeshje kriketi, {who} shënoi mesatarisht {mean} për ndeshje.
    mean? Sa është mesatarja e pikëve?
    next? Sa pikë duhet të shënojë në ndeshjen e pestë, që mesatarja të bëhet {goal:n}?
    all=  Shuma për 4 ndeshje
    mean= Mesatarja
    need= Shuma që duhet për 5 ndeshje
    next= Pikët në ndeshjen e pestë
  heights: |
    three {who} është {a} {who:i/e} gjatë, {pal} {b} dhe {third} {c}.
    mean? Sa është gjatësia mesatare e tre fëmijëve?
    all=  Shuma e gjatësive
    mean= Mesatarja
  sack_average: |
    four   Katër thasë me {it} peshojnë {a}, {b}, {c} dhe {d}.
    mean   Pesha mesatare e 4 thasëve me {it} është {mean}.
    three  Tre prej tyre peshojnë {a}, {b} dhe {c}.
    mean?  Sa peshon mesatarisht një thes?
    d?     Sa peshon thesi i katërt?
    all=   Pesha gjithsej
    mean=  Mesatarja
    three= Pesha e tre thasëve
    d=     Thesi i katërt
  takings: |
    five  Në pesë ditë, një shitës shiti {it:s} me vlerë përkatësisht {a:n}, {b:n}, {c:n}, {d:n} dhe {e}.
    mean? Sa është vlera mesatare e shitjeve në ditë?
    all=  Shitjet gjithsej
    mean= Mesatarja
  test_average: |
    three {who} mori {a} në gjuhë shqipe, {b:n} në anglisht dhe {c:n} në matematikë.
    mean? Sa është mesatarja e pikëve në të tria lëndët?
    all=  Shuma e pikëve
    mean= Mesatarja
  rectangle: |
    both  Një {it} në formë drejtkëndëshi ka gjatësi {l} dhe gjerësi {w}.
    p     Një {it} në formë drejtkëndëshi ka perimetër {p} dhe gjatësi {l}.
    area  Një {it} në formë drejtkëndëshi ka sipërfaqe {area} dhe gjatësi {l}.
    p?    Sa është perimetri i {it:tij/saj}?
    area? Sa është sipërfaqja e {it:tij/saj}?
    w?    Sa është gjerësia e {it:tij/saj}?
    p=    Perimetri = 2 × (gjatësia + gjerësia)
    area= Sipërfaqja = gjatësia × gjerësia
    half= Gjatësia + gjerësia është gjysma e perimetrit
    w=    Gjerësia
  square: |
    s     Një {it} në formë katrori e ka brinjën {s}.
    p     Një {it} në formë katrori e ka perimetrin {p}.
    p?    Sa është perimetri i {it:tij/saj}?
    area? Sa është sipërfaqja e {it:tij/saj}?
    s?    Sa e gjatë është brinja e {it:tij/saj}?
    p=    Perimetri = 4 × brinja
    area= Sipërfaqja = brinja × brinja
    s=    Brinja = perimetri ÷ 4
  fence: |
    both   Një {it} në formë drejtkëndëshi ka gjatësi {l} dhe gjerësi {w}.
    n      {who} i bie rrotull {n:n} herë.
    p?     Sa metra gardh duhen për ta rrethuar?
    fence? Sa kushton rrethimi i {it:tij/saj}, nëse një metër gardh kushton {rate}?
    run?   Sa metra ecën {who:ai}?
    level? Sa kushton nivelimi i {it:tij/saj}, nëse për një metër katror paguhen {low}?
    p=     Perimetri
    area=  Sipërfaqja
    fence= Kostoja e rrethimit
    run=   Rruga në {n}
    level= Kostoja e nivelimit
  sheet: |
    both    {who} ka një {it} në formë drejtkëndëshi, me gjatësi {l} dhe gjerësi {w}.
    area    Një {it} në formë drejtkëndëshi ka sipërfaqe {area} dhe gjerësi {w}.
    border? Sa centimetra shirit i duhen për ta zbukuruar rreth e qark?
    p?      Sa është perimetri i {it:tij/saj}?
    area?   Sa është sipërfaqja e {it:tij/saj}?
    l?      Sa është gjatësia e {it:tij/saj}?
    p=      Perimetri = 2 × (gjatësia + gjerësia)
    area=   Sipërfaqja = gjatësia × gjerësia
    l=      Gjatësia = sipërfaqja ÷ gjerësia
  triangle: |
    three Një {it} në formë trekëndëshi i ka brinjët {a}, {b} dhe {c}.
    p     Një {it} në formë trekëndëshi e ka perimetrin {p}. Dy nga brinjët janë {a} dhe {b}.
    base  Një {it} në formë trekëndëshi e ka bazën {a} dhe lartësinë {b}.
    p?    Sa është perimetri i {it:tij/saj}?
    c?    Sa e gjatë është brinja e tretë?
    area? Sa është sipërfaqja e {it:tij/saj}?
    p=    Perimetri është shuma e brinjëve
    two=  Dy brinjët
    c=    Brinja e tretë
    area= Sipërfaqja = baza × lartësia ÷ 2
  paper_squares: |
    both  {who} ka një fletë me ngjyrë, me gjatësi {l} dhe gjerësi {w}.
    s     {who:ai} e pret të gjithën në copa katrore me brinjë {s}.
    one?  Sa është sipërfaqja e një cope?
    n?    Sa copa dalin?
    area= Sipërfaqja e fletës
    one=  Sipërfaqja e një cope
    n=    Numri i copave
  bent_wire: |
    p     {who} formon një katror me një tel {p} të gjatë.
    both  Një tel ka formën e një drejtkëndëshi me gjatësi {l} dhe gjerësi {w}. {who} formon me të njëjtin tel një katror.
    s?    Sa e gjatë është brinja e katrorit?
    p=    Gjatësia e telit
    s=    Brinja e katrorit
  flooring: |
    both  Një {it} e ka dyshemenë {l} të gjatë dhe {w} të gjerë.
    s     Në të shtrohet një qilim katror me brinjë {s}.
    area? Sa është sipërfaqja e dyshemesë?
    cost? Sa kushton shtrimi i saj me pllaka, nëse një metër katror kushton {rate}?
    bare? Sa është sipërfaqja e dyshemesë që mbetet e pambuluar?
    area= Sipërfaqja e dyshemesë
    cost= Kostoja e pllakave
    mat=  Sipërfaqja e qilimit
    bare= Sipërfaqja e pambuluar
  circle: |
    r     Një park në formë rrethi e ka rrezen {r}.
    p?    Gjej perimetrin e tij, duke marrë π = 22/7.
    area? Gjej sipërfaqen e tij, duke marrë π = 22/7.
    p=    Perimetri = 2 × π × rrezja :: 2 × 22/7 × {r:n} = {p}
    area= Sipërfaqja = π × rrezja × rrezja :: 22/7 × {r:n} × {r:n} = {area}
  unknown_boxes: |
    n     {who} kishte {n} me {it:s}. Të gjitha kishin të njëjtën sasi.
    b     Kishte edhe {b} jashtë {box:gs}.
    c     Gjithsej ishin {c}.
    gone  {who:ai} dhuroi {b}.
    left  Tani ka {left}.
    x?    Sa {it:s} kishte në çdo {box} në fillim?
    m=    {it:os} në {box:s}
    x=    numri i {it:gs} në një {box}
  unknown_multiple: |
    c     {pal} ka {c}. Ky numër është {b:n} më i madh se {k:n}-fishi i numrit të {it:gs} që ka {who}.
    e     {pal} ka {e}. Ky numër është {b:n} më i vogël se {k:n}-fishi i numrit të {it:gs} që ka {who}.
    x?    Sa {it:s} ka {who}?
    m=    {k} sa ka {who}
    x=    {it:os} që ka {who}
  unknown_price: |
    c     {who} bleu {n} dhe një qese që kushtonte {b}. Gjithsej pagoi {c}.
    t     {who} bleu {n}. I dha shitësit {t} dhe mori {back} kusur.
    x?    Sa kushton një {it}?
    m=    Pagesa për {n}
    x=    çmimi për një {it}
  unknown_share: |
    told  {who} mbajti për vete {b} dhe {it:të tjerët/të tjerat} ua ndau në mënyrë të barabartë {n:n} shokëve. Secili mori {k}.
    x?    Sa {it:s} kishte {who} në fillim?
    m=    {it:os} që ndau
    x=    {it:os} në fillim
  taxi: |
    fare  Një taksi ka tarifë fikse {b}, së cilës i shtohen {k} për çdo kilometër.
    c     {who} pagoi {c} për një udhëtim.
    x?    Sa kilometra udhëtoi?
    c?    Sa kushton një udhëtim prej {x}?
    m=    Pagesa për kilometrat
    x=    largesa
    c=    Pagesa gjithsej
  unknown_age: |
    c     Babai i {who:gen} është {c:n} vjeç. Mosha e tij është {b} më e madhe se {k:n}-fishi i moshës së {who:gen}.
    x?    Sa {who:vjeç/vjeçe} është {who}?
    m=    {k:n}-fishi i moshës së {who:gen}
    x=    mosha e {who:gen}
  secret_number: |
    think Në një lojë, {who} mendon një numër.
    c     E shumëzon me {k} dhe pastaj i shton {b}. Rezultati është {c}.
    e     E shumëzon me {k} dhe pastaj i zbret {b}. Rezultati është {e}.
    x?    Cilin numër mendoi {who:ai}?
    m=    {k} herë numri
    x=    numri
  facing_pages: |
    c     {who} hap një libër. Shuma e numrave të dy faqeve që ka përpara është {c}.
    x?    Cili është numri më i vogël?
    m=    Dyfishi i numrit më të vogël
    x=    numri më i vogël
  sum_and_gap: |
    s     {who} dhe {pal} {do:they} gjithsej {s}.
    more  {who} {do:did} {d:n} më shumë se {pal}.
    fewer {pal} {do:did} {d:n} më pak se {who}.
    x?    Sa {it:s} {do:did} {who} dhe sa {pal}?
    m=    Shuma e ekuacioneve jep 2x
    x=    {it:os} që {do:did} {who}
    y=    {it:os} që {do:did} {pal}
  sum_and_times: |
    k     {who} ka {k} më shumë {it:s} se {pal}.
    s     Së bashku kanë {s}.
    d     {who} ka {d} më shumë se {pal}.
    x?    Sa {it:s} ka {who} dhe sa {pal}?
    x=    {it:os} që ka {who}
    y=    {it:os} që ka {pal}
  two_tickets: |
    prices Bileta e hyrjes {at:in} kushton {p} për të rriturit dhe {q} për fëmijët.
    c      Një grup me {n} pagoi {c} për biletat.
    x?     Sa të rritur dhe sa fëmijë kishte në grup?
    low=   Po të ishin të gjithë fëmijë
    extra= Shtesa për të rriturit
    x=     numri i të rriturve
    y=     numri i fëmijëve
  two_bills: |
    c     {who} pagoi {c} për {a} dhe {k}.
    e     Në të njëjtin dyqan, {pal} pagoi {e} për {b} dhe {k}.
    x?    Sa kushton një {it} dhe sa një {other}?
    gap=  Diferenca e pagesave
    x=    çmimi për një {it}
    y=    çmimi për një {other}
  pair_of_prices: |
    s     Një {it} dhe një {other} kushtojnë së bashku {s}.
    d     {it:o} kushton {d} më shumë se {other:o}.
    x?    Sa kushton {it:o} dhe sa {other:o}?
    m=    Shuma e ekuacioneve jep 2x
    x=    çmimi për një {it}
    y=    çmimi për një {other}
  heads_and_legs: |
    both   Një fermer ka disa {it:s} dhe disa {other:s}. Ato kanë gjithsej {n} koka dhe {c}.
    x?     Sa {it:s} dhe sa {other:s} ka fermeri?
    low=   Këmbët, po të ishin të gjitha {other:s}
    extra= Këmbët e tepërta, 2 për çdo {it}
    x=     numri i {it:gs}
    y=     numri i {other:gs}
  two_notes: |
    both   {who} ka vetëm monedha {p:n}-lekëshe dhe {q:n}-lekëshe. Janë {n}, me vlerë gjithsej {c}.
    x?     Sa monedha ka nga secili lloj?
    low=   Vlera, po të ishin të gjitha {q:n}-lekëshe
    extra= Shtesa nga monedhat {p:n}-lekëshe
    x=     numri i monedhave {p:n}-lekëshe
    y=     numri i monedhave {q:n}-lekëshe
  two_ages: |
    k     Mosha e nënës është sa {k:n}-fishi i moshës së {who:gen}.
    s     Shuma e moshave të tyre është {s}.
    x?    Gjej moshën e nënës dhe moshën e {who:gen}.
    x=    mosha e nënës
    y=    mosha e {who:gen}
  two_sides: |
    p     Një {it} në formë drejtkëndëshi e ka perimetrin {p}.
    d     Gjatësia është {d} më e madhe se gjerësia.
    x?    Gjej gjatësinë dhe gjerësinë.
    half= Gjatësia + gjerësia është gjysma e perimetrit
    x=    gjatësia
    y=    gjerësia
