# Model-written, and not yet checked by a native speaker. Going on from an opening in Albanian. See docs/generate.md.
version: 1
example: Ana ka 18 mollë.
stop: .!
money: lek
prices: {small: 10..50 by 5, kilo: 60..150 by 10, large: 300..900 by 50}
phrase: "# ~@"
many: sa
agreement: they amount
alike: ëe çc ËE ÇC
tidy:
  '\b(klas\w+) (?:(?:e|s[ëe]|t[ëe]) )?(?:\d+-?\w*|[IVX]+\b)|\d+ (?:n[ëe]ntor|qershor|mars|maj(?!mun)|shtator)\w*|\b(?:t[ëe] dy\w*|dy(?= qytete))\b': '\1'
  ' (?:kokrra|cop[ëe]|kok[ëe]rr|krer[ëe])(?= \w)': ''
  'km/(?:h|or[ëe])': km në orë
  'popullsi\w* (.*?) ?(?:është|prej) ([\d,]+)(?: banorë\w*)?': '\1 ka \2 banorë'
breaks: '[.!;](?!\d)|(?:,|(?<!^\w+) dhe| por| kurse| nd[ëe]rsa)(?= \D)'
near: '#\s*(?P<noun>\w*)'
unknown: '# (?P<noun>(?!(?:prej|nga|të|me|në|dhe|janë|ishin|për|tjer\w+|më)\b)\w{3,})'
stem: '[aëe]$'
inflection: '|ëve|[aëeiu]|t[ëe]|[iuëe][nts]|at|[aëe]?ve|[aëe]?sh|j[ae]'
single: 'një \w+'
did: '\b(?P<did>(?:u )?(?:bleu|blenë|(?:shit|var|ndez|qep|thur|vendos|kap)(?:i|ën)|mblodh(?:i|ën)|mboll(?:i|ën)|bë(?:ri|në)|poq(?:i|ën)|korr(?:i|ën)|vol(?:i|ën)|hëngr(?:i|ën)|përgatit(?:i|ën)|përshkoi|eci|erdhën|(?:lex|shën|prodh|vrap|udhët|shpenz|fit|vizat|dhur|gat)(?:oi|uan|ua|uen)|shkr(?:oi|uan)|mor(?:i|ën)|soll(?:i|ën)|zuri|gjeti|kurseu|zgjidhi|këputi))(?: \w+){0,4} #'
does: '\b(?P<does>jep|japin|shet|shesin|ecën|ecin|bën|pjek|mbledh|merr|pi|ha|kursen|(?:prodh|lex|vrap|fit|shpenz|harxh|përshk|pun|udhët)(?:on|ojnë))\b.*#'
peer: '^(?:edhe (?P<peer>\w+(?: \w+){0,3}?) (?P<deed>\w+)|(?P<peer>\w+(?: \w+){0,3}?) (?P<deed>\w+) (?:gjithashtu|edhe(?= disa \w+$)(?! disa tjer)))(?: gjithashtu)? disa\b(?! të tjer)'
supposing: {and: " dhe", then: ","}
guesses: {person: '#_\w+(?:tarë|torë|istë|ues)'}
measures:
  age: '#_vjeç*'
  clock: '(?:orën|ora)_#'
  area: '#_dynym*'
  square_metre: '#_(?:m²|m2|metra_katror*)'
rates:
  day: (?:në|çdo)_ditë përditë çdo_(?:mbrëmje|mëngjes|natë)
  hour: (?:në|çdo)_orë për_një_orë
  minute: (?:në|çdo)_minutë
  week: (?:në|çdo)_javë
  month: (?:në|çdo)_muaj
  kilogram: (?<![#¤]_)(?:kg|kilogram*|kile|kilja) kilogrami
  litre: (?<![#¤]_)(?:litër|litri)
  metre: (?<![#¤]_)(?:metër|metri)
  dozen: (?<![#¤]_)duzin*
cues:
  now: tani
  seller: shitës(?:i|ja)? tregtar(?:i)?
  trip: (?:shkoi|shkuan|vajti|doli|dolën) shkon shkojnë
  they: (?:shkuan|dolën|nxënësit|fëmijët) ^\w+_dhe_\w+
  has: ka kanë kam kemi kishte kishin janë ishin ndodhe* gjende* mban rrit
  got: ble(?:u|në|va) blerë mblodh* mbledh* bë(?:ri|në) poq* përgatit* korr* vol(?:i|ën) prodh* mori morën kurse(?:u|r|ve) kursyer soll* gjeti fitoi këput* zuri gatoi zbukur*
  buy: ble(?:u|në|va|n|jë) blerë ble(?:u|në)_.*# pagoi_#.*për
  sell: shit(?:i|ën|ur) shet shesë
  traded: (?:shiti|shet|bleu|blen|shitën|blenë)_#
  give: dha dhanë jep dhuro* fali pagoi dhuru*
  tome: (?:nëna|mami|babai|babi|gjyshja|gjyshi|xhaxhai|daja|tezja)_(?:\w+_){0,2}i_(?:dha|dhuroi|fali) i_(?:dha|dhuroi)_(?:atij|asaj)
  loss: hëngr* ngrënë shpenz* harxh* prish* kalb* thye* thy* plas* humb* përdor* pre(?:u|në|va) lexoi lexuar than* vyshk* përshk(?:oi|uar) mungo* derdh* vyshkur* (?:nxënësit|fëmijët)_morën hua
  went: fluturuan zbrit* larg(?:uan|ua) ikën iku dolën
  came: hip* erdh* shtu* shtoi mboll* hynë
  more: edhe (?:të_)?tjer[aë]
  some: disa ca një_pjesë pak
  ofthem: (?:prej|nga)_(?:tyre|këtyre|të_cil\w+|këta|këto|ata|ato)
  outof: nga_#.*¤
  remain: mbet* ngel*
  each: çdo secil* me_nga nga_#(?!.*¤) (?<!#_)copa$
  equally: barabart* njësoj nda(?:u|n|në|hen|jë) shpërnda*
  above: më_(?:shumë|tepër)
  below: më_pak
  times: '#_herë'
  price: kusht* çmim*
  need: duhe* nevoj*
  holds: nxë kapacitet* mund_të_(?:mbajë|marrë)
  length: gjatë(?!_\w{4}) gjatësi*
  width: gjerë* gjer[ëe]si*
  side: katror.*brinj*
  height: lartë lartësi* ^(?!një_)\w+(?<!ari)_është_#_cm_[ie]_gjatë
  weight: pesh(?:on|a|ë|ën|ojnë)
  distance: larg largësi* larges* distanc* rruga_(?:nga|mes|ndërmjet|Tiranë)
  not: nuk(?!_erdh)
  agent: ^(?=(?-i:[A-Z]))(?!(?:Në|Te|Tek|Për|Gjatë|Mbi|Sot|Dje|Të|Ditën|Natën|Mëngjesin|Çdo|Nga|Pas|Para|Pranë|Një_ditë)_)\w+ (?:nëna|mami|babai|gjyshja|gjyshi|fermeri|mësuesja) shitës(?:i|ja)? tregtar(?:i)?
  past: ishte ishin kishte kishin shkoi shkuan erdhi erdhën bleu blenë \w{2,}(?:oi|uan) solli mbërriti mori bëri dha
  one: për_(?:të_\w+_)?(?:një|çdo)
  fare: tarif* udhëtimi
  packet: palë pako kuti tufë
  leaves: nis*
  starts: fillo* hapet
  arrives: mbërri* arri(?:n|ti) ndaloi ndali
  yearly: këtë_vit sivjet vjet korr*
  filled: zëna zunë
  absent: mungo*
  if: ^(?:nëse|në_qoftë_se|po_të)_[^.]*$
  hung: ndez* var(?:i|ën|ur) zbukur* stolis*
  temple: kish[ëa]n? xhami*
scenes:
  reaping: korri$
  verb_cash: (?:kurseu|shpenzoi|pagoi|fitoi|kursyer)$
  verb_plant: (?:mbolli|mbollën|mbjellë)$
  verb_read: (?:lexoi|lexuar)$
  verb_keep: (?:rrit|mban)$
  commute: shkon.*(?:në_këmbë|me_biçikletë)
  making: po_(?:bën|bëjnë|përgatit\w*|pjek|gatuan)
  tank: depozit* fuçi* kov[ëa]n? bidon* pishin*
  parking: parkim*
  truck: kamion* rimorki*
  crowd: radhë_e_gjatë sall[ëa]n?
  kitchen: kuzhin* pjat[ëa]n?
  poultry: pulari* kotec*
  train: tren*
  ride: tren* autobus* furgon* traget* anij*
  station: stacion* peron*
  library: librit bibliotek* librari*
  shop: dyqan* treg* pazar* shitës* market* supermarket* furr* pastiçeri* \w+shitës*
  fair: panair* koncert* stadium* kinema* shesh*
  feast: fest* Vitin?_[ei]_Ri Vitit_të_Ri Bajram* Pashk* Krishtlindj* ditëlindj* dasm* Ditën_e_Verës kuzhin*
  zoo: zoologjik* pyll*
  pond: liqen* lum(?:ë|i|in) det(?:i|in)? peshkatar*
  fold: bari(?:u)? stan* stall* livadh* ferm(?:ë|ën|a|ës)
  farm: ferm* kopsht* ar(?:ë|ën|a) pemëtor* bujk* vresht* fshatar* bari(?:u)? vjel*
  tree: (?:në|mbi)_(?:një_)?(?:pemë|degë) kafaz*
  park: lojërave park* oborr*
  game: fush* futboll* ndeshj* luaj* luan(?:te|in)?
  school: shkoll* klas* mësues*
  town: fshat(?:i|in)? qytet*
  way: rrug* ur[ëea] pist* tunel*
  ground: kopsht* ar[ëa] fush* drejtkënd* dhom* oborr* park* klas*
  stroller: (?:rrugës|gjatë_rrugës|në_rrugën|duke_(?:u_kthyer|shkuar))_[^.\d]*,_\w+$
  morning: mëngjes* paradite
  wish: (?:do|dëshiron)_të_blejë
  fishing: peshkatar* rrjeta*
usual: {fair: njerëz, clause: njerëz, fishing: peshq,
  poultry: pula, kitchen: petulla, crowd: njerëz, truck: miell, tank: ujë, place: njerëz, parking: makina,
  reaping: grurë, station: udhëtarë, verb_cash: para, verb_plant: pemë, verb_read: libra, verb_keep: dele, ride: udhëtarë, library: libra, shop: mollë, feast: gurabie,
  zoo: majmunë, pond: peshq, fold: dele, farm: fidanë, tree: zogj, park: 'fëmijë, lule', game: 'fëmijë, topa', school: 'nxënës, lapsa', town: shtëpi,
  kilogram: miell, litre: qumësht, metre: litar, else: mollë}
ends:
  clause: ^(?:kur|pasi|sapo)_(?!.*#).*
  yields: lop\w+_jep$
  among: '#.*_(?:mes|midis|ndërmjet)$'
  number: (?:ka|kishte|bleu|janë|ishin|mblodhi|mbolli|shiti|kanë)_#$
  price: (?:kushton|kushtojnë|kushtoi)$ çmimi_.*është$
  length: (?:gjatësi|gjatësinë|[ie]_gjatë)$(?<!#.*) gjatësia_.*është$
  distance: (?:largësia|largesa|distanca)_.*është$
  weight: peshon$
  hourly: (?:me_shpejtësi(?:në)?)$
  ofthem: (?:prej_tyre|(?:nga|prej)_të_cil\w+)$
  verb: (?:ka|kanë|kishte|kishin|janë|ishin|ndodhen|bleu|blenë|blerë|shiti|mblodhi|mblodhën|mbledhur|mbolli|mbollën|mbjellë|bëri|përgatiti|poqi|kurseu|kursyer|shpenzoi|lexoi|solli|rrit|mban|dha|dhuroi|udhëtojnë|udhëtonin|hipën|erdhën|morën|mori|zbritën|përdori|hëngri|hëngrën|shitën|humbi|preu)$ çdo_\w+(?:_ka)?$(?<!ditë|javë|muaj|vit|mëngjes|mbrëmje) (?:bleu|mblodhi|shiti|mbolli)_në_\w+$
  when: ^(?:pasdite|të_nesërmen|në_mbrëmje|(?:sot_)?në_mëngjes|të_\w+ën|në_(?:stacion|ndales)\w*(?:_tjetër|_e_parë)?)$
  and: _dhe$(?<=#.*)
  else: _dhe$
  vehicle: ^(?:një_)?(?:tren|autobus)\w*_(?:që_.*|(?:nga|për|i|\w+-)(?!.*(?:is[ëe]t?|nis\w+|ec\w+|shkon|mbërri\w+)_).*)(?<!_(?:ka|me|në|nga|për))$(?<!#.*) ^(?:një_tren|treni)$
  none: (?:e|i|të|së|me|në|nga|për|një|disa|që|është|te|tek|çdo|u)$
  whole: \S*#\S* (?:ka|kanë|kishte|është|janë|ishte|ishin|po|do|u|bleu|vajti|doli|erdhi|bëri|shet|rrit|mbolli|mblodhi|përgatiti|poqi|mbjell|luan|blen|mbledh|bën|jep|merr|pret|preu|mori|solli|hipi|hipën|erdhën|dolën|\w{2,}(?:oi|uan|ojnë|on|onte|onin|het|hen))
  place: ^(?:në|te|tek|mbi)_.* _në_.*
  occasion: ^(?:për|gjatë|të|ditën|natën|sot|dje|një_ditë)(?!.*(?:nëna|gjyshja|babai|gjyshi|mami)).*
nouns: |
  fruit | | mollë dardha portokaj/portokall portokalle banane pjeshkë kumbulla qershi fiq shalqinj/shalqi limonë fruta mandarina shegë arra luleshtrydhe gështenja
  vegetable | | domate vezë kastraveca patate speca karota lakra
  sweet | | karamele biskota çokollata gurabie ballokume petulla byrekë ëmbëlsira pasta bukë kekë akullore simite sanduiçë torta bakllava/bakllavan
  goods small | | lapsa stilolapsa fletore tullumbace balona goma ngjitëse qirinj/qiri pulla
  goods | | lodra topa kukulla dhurata guaska flamuj/flamur kartolina çanta këmisha gota pjata zare fustane bluza gazeta vazo çadra buqeta
  book | | libra/libër
  ticket | | bileta
  flower | | lule trëndafila tulipanë karafila
  plant | | pemë fidanë ullinj/ulli rrënjë
  livestock | | dele lopë dhi pula rosa qengja viça lepuj pata
  bird | | zogj/zog pëllumba flutura harabela dallëndyshe
  fish | | peshq/peshk
  animal | | majmunë kafshë kuaj qen mace drerë
  pupil | | nxënës
  child anyone | | fëmijë
  boy | | djem
  girl | | vajza
  friend | | shokë miq
  friend girl | | shoqe
  passenger | | udhëtarë pasagjerë
  worker | | punëtorë lojtarë
  person anyone | | njerëz persona veta
  person | | banorë
  person gendered | | burra gra
  box | | kuti shporta arka thasë/thes qese pako shishe kosha
  coach | | vagonë
  row | | rreshta radhë
  room | | dhoma rafte klasa
  team | | grupe skuadra
  vehicle | | makina biçikleta kamionë
  building | | shtëpi
  seat | | vende ulëse ndenjëse
  chair | | karrige
  page | | faqe
  score | | pikë gola
  piece | | copa pjesë
  stuff | kg_ | miell sheqer grurë oriz misër rrush djathë mjaltë qepë fasule gjalpë mish perime
  stuff water | litra_ | ujë/uj
  line | m_ | litar fjongo shirit tel pëlhurë stof spango tub dërrasë kordele
  cash | | para kursime
  bench | | banka stola tavolina
  bus | | autobusë furgonë
  stuff liquid | litra_ | qumësht vaj lëng benzinë naftë
  guest | | mysafirë vizitorë turistë spektatorë tifozë
units: {bird: "# zogj", passenger: "# udhëtarë",
  lek: "# lekë", euro: "# euro", kilogram: "# kg", gram: "# gramë", quintal: "# kuintalë", tonne: "# tonë", litre: "# litra",
  millilitre: "# ml", metre: "# metra", centimetre: "# cm", kilometre: "# km", square_metre: "# m²", area: "# dynymë", second: "# sekonda",
  minute: "# minuta", hour: "# orë", day: "# ditë", week: "# javë", month: "# muaj", year: "# vjet", age: "# vjeç", clock: "ora #",
  dozen: "# duzina", percent: "#%", child: "# fëmijë", person: "# persona", animal: "# kafshë", fruit: "# fruta", flower: "# lule",
  plant: "# pemë", goods: "# sende", item: "# copë", box: "# kuti", bag: "# thasë", row: "# rreshta", seat: "# vende", team: "# grupe", piece: "# copa"}
mend: {'(?<=ble)u\^': në, '(?<=bë|zu)ri\^': në, 'oi\^': uan, 'eu\^': yen, 'i\^': ën, '\^': '', '(?<= )A(?=(?:i|jo)\?)': a,
  '(?<=\d)\.(?=\d)': ',', 'sa kg': sa kilogramë, 'sa km': sa kilometra, 'sa cm': sa centimetra}
labels: {left: Mbetja, now: Tani, all: Gjithsej, each: Një pjesë, number: Numri, cost: Çmimi, part: Pjesa, gap: Diferenca, time: Koha,
  around: Perimetri, area: Sipërfaqja, length: Gjatësia, speed: Në një orë}
lines:
  its_price: çmimi është {x}.
  its_length: gjatësia është {x}.
  in_all: gjithsej [janë|ishin] {x}.
  bought_there: aty <bleu/blenë> {x}.
  in_shop: për shitje [janë|ishin] {x}.
  aboard: brenda [janë|ishin] {x}.
  prepared: për këtë rast u blenë {x}.
  there: aty [ka|kishte] {x}.
  is: "{x}."
  runs: lëviz me shpejtësi {x} në orë.
  speed: "{x} në orë."
  were_sold: u shitën {x}.
  were_absent: mungojnë {x}.
  object: "{x}."
  were: ka {x}.
  were_bought: u blenë {x}.
  did_plant: <mbolli/mbollën> {x}.
  did_sell: shiti {x}.
  did_buy: <bleu/blenë> {x}.
  did_make: <përgatiti/përgatitën> {x}.
  did_reap: korri {x}.
  did_pick: <mblodhi/mblodhën> {x}.
  spoiled: prej tyre u prishën {k}.
  eaten: fëmijët hëngrën {k}.
  given: prej tyre u dhuruan {k}.
  lent: nxënësit morën hua {k}.
  sold: <prej tyre//nga kjo sasi> u shitën {k}.
  used: <prej tyre//nga kjo sasi> u përdorën {k}.
  brought: më vonë u shtuan edhe {k}.
  restocked: pastaj u shtuan {m}.
  added: më vonë u shtuan edhe {k}.
  shared: do të ndahen në mënyrë të barabartë mes {k_n} fëmijëve.
  evenly: të gjithë morën njësoj.
  packed: do të vendosen në kuti, nga {k} në secilën.
  bagged: kjo sasi do të ndahet në thasë me nga {k}.
  priced: një copë kushton {p}.
  per_kilo: një kilogram kushton {p}.
  planted: më vonë u mbollën edhe {k}.
  dried: prej tyre u thanë {k}.
  rows: janë vendosur në {k} të barabartë.
  read: Mira ka lexuar {k}.
  reads: Mira lexon {k} në ditë.
  empty: prej tyre {k_n} [janë|ishin] bosh.
  each_has: në secilin [ka|kishte] {k}.
  big: prej tyre {k_n} [kanë|kishin] ngjyrë të bardhë.
  sown: prej tyre {k} u mbollën me grurë.
  again: më vonë {did} edhe {k}.
  girls: prej tyre {k_n} [janë|ishin] vajza.
  women: prej tyre {k_n} [janë|ishin] gra dhe të tjerët burra.
  absent: sot mungojnë {k}.
  groups: ata u ndanë në {k} të barabarta.
  "off": në ndalesën tjetër zbritën {k}.
  "on": pastaj hipën {m}.
  came: më vonë erdhën edhe {k}.
  flew: prej tyre fluturuan {k}.
  spent: nga kjo shumë u shpenzuan {k}.
  received: kësaj shume iu shtuan edhe {k}.
  received_back: pastaj shumës iu shtuan {m}.
  paid: shitësit iu dhanë {t}.
  reduced: çmimi u ul me {k}.
  holders: gjithsej [janë|ishin] {k}.
  so_far: tani ka vetëm {k}.
  heavier: më vonë pesha u rrit me {k}.
  cut: u prenë {k}.
  pieces: kjo gjatësi u nda në {k} të barabarta.
  wide: forma është drejtkëndëshe dhe gjerësia është {k}.
  longer: një tjetër e ka gjatësinë {k} më të madhe.
  grew: brenda një viti u rrit edhe {k}.
  covered: një udhëtar ka përshkuar {k} të kësaj rruge.
  passed: prej tyre kanë kaluar {k}.
  remain: tani kanë mbetur {k}.
  became: tani janë gjithsej {k}.
  its_distance: largësia është {x}.
  made: gjithsej u përgatitën {x}.
  repeated: "{did} {x}."
  did_save: kurseu {x}.
  got_off: zbritën {x}.
  plucked: prej tyre u këputën {k}.
  each_seats: në secilën mund të ulen {k}.
  journey: udhëtimi zgjat {k}.
  lasts: zgjat {k}.
  harvest: këtë vit u mblodhën {x}.
  unloaded: gjatë rrugës u shkarkuan {k}.
  each_owns: secili [ka|kishte] me vete {p}.
  recess: pushimi i gjatë fillon {k} më vonë.
  gave: "{x}."
  total_bought: gjithsej u blenë {x}.
  afternoon: pasdite {did} edhe {k}.
  did_see: pa {x}.
  caught: gjithsej u kapën {x}.
  made_more: më vonë u përgatitën edhe {k}.
  sold_more: më vonë u shitën edhe {k}.
  wished: çmimi është {k}.
  buys_one: një klient bleu një copë dhe i dha shitësit {t}.
  both_have: së bashku [kanë|kishin] {k}.
  both_did: së bashku {deed}^ {k}.
  both_kinds: të dyja llojet bashkë [janë|ishin] {k_n}.
  next_match: në ndeshjen tjetër {did} {k}.
  milk: "{x} qumësht."
  among: "{k_n} fëmijëve në mënyrë të barabartë."
  left?: "{many} mbetën?"
  good?: "{many} mbetën pa u prishur?"
  now?: "{many} janë tani gjithsej?"
  total?: "{many} [janë|ishin] gjithsej?"
  within?: po kështu, {many} ka gjithsej në {k}?
  sum?: "{many} bëhen gjithsej?"
  did?: "{many} {did} gjithsej?"
  each?: "{many} merr secili?"
  apiece?: "{many} ka në çdo pjesë?"
  over?: "{many} teprojnë pas ndarjes?"
  become?: "{many} duhen?"
  cost?: sa kushtojnë gjithsej?
  such?: sa kushtojnë {k}?
  alike?: sa kushtojnë {k} të tilla?
  afford?: "{many} mund të blihen me {k}?"
  one?: sa kushton një copë?
  one_kilo?: sa kushton një kilogram?
  price?: sa është çmimi tani?
  change?: "{many} është kusuri?"
  if_bought?: "{many} mbeten pas blerjes?"
  short?: edhe {many} duhen?
  space?: edhe për {many} ka vend?
  row?: "{many} [ka|kishte] në çdo rresht?"
  group?: "{many} ka çdo grup?"
  unread?: "{many} kanë mbetur pa lexuar?"
  days?: për sa ditë do ta mbarojë?
  taken?: "{many} janë të zëna?"
  small?: "{many} [kanë|kishin] ngjyrë tjetër?"
  unsown?: "{many} nuk u mbollën me grurë?"
  boys?: sa [janë|ishin] djem?
  men?: sa [janë|ishin] burra?
  present?: "{many} janë të pranishëm?"
  rest?: sa është numri i pjesës tjetër?
  far?: me këtë shpejtësi, {many} përshkon për {k}?
  rate?: me këtë ritëm, {many} bëhen gjithsej për {k}?
  reach?: me këtë ritëm, {many} duhen për {k}?
  speed?: sa kilometra përshkon mesatarisht në një orë?
  daily?: "{many} i bie mesatarisht në ditë?"
  how_long?: "{many} duhen gjithsej?"
  weight?: sa është pesha tani?
  height?: sa është gjatësia tani?
  length?: sa është gjatësia e tjetrit?
  piece?: sa e gjatë është çdo copë?
  perimeter?: sa është perimetri?
  area?: sa është sipërfaqja?
  convert?: me {many} është e barabartë kjo?
  return?: "{many} është rruga vajtje-ardhje?"
  to_go?: "{many} kanë mbetur?"
  later?: sa vjeç do të jetë pas {k_n} vjetësh?
  ago?: sa vjeç ishte para {k_n} vjetësh?
  time?: sa do të jetë ora {k} më vonë?
  between?: "{many} kaluan ndërkohë?"
  ends?: sa është ora në fund të kësaj kohe?
  fewer?: "{many} më pak janë tani?"
  extra?: "{many} u shtuan?"
  outlay?: "{many} u shpenzuan gjithsej?"
  seated?: "{many} mund të ulen gjithsej?"
  fares?: sa paguajnë gjithsej {k}?
  needed?: "{many} duhen për {k}?"
  weigh?: sa peshojnë gjithsej {k} me të njëjtën peshë?
  arrive?: në ç'orë mbërrin?
  finish?: në ç'orë mbaron?
  each_day?: nëse çdo ditë zgjat po aq, {many} bëhen në {k}?
  together?: sa bëjnë të dyja sasitë së bashku?
  differ?: sa është ndryshimi mes tyre?
  profit?: sa është fitimi?
  recess?: në ç'orë fillon pushimi i gjatë?
  depart?: në ç'orë ishte nisur?
  at_first?: "{many} ishin në fillim?"
  both_cost?: sa kushtojnë të dyja së bashku?
  vacant?: "{many} janë bosh?"
  needed_alike?: "{many} duhen për {k_n} copë?"
  sold?: "{many} u shitën?"
  peer?: "{many} {deed} {peer}?"
  peer_did?: "{many} {deed} {peer}?"
  does?: "{many} {does} gjithsej për {k}?"
  all_sold?: "{many} u shitën gjithsej?"
  alighted?: "{many} zbritën?"
