version: 2
name: Albanian
aliases: Shqip
script: Latin
decimal: ","
group: " "
common: të, në, dhe, sa, ka, një, është, për, më, nga, me, që, ai, ajo, kishte, janë, e, i, së, nëse, te, eshte, nje
letters: ë
abbreviations: z, znj, zj, dr
questions: sa, cili, cila, cilët, cilat, çfarë, gjeni, gjej, llogarit*, zgjidh*, përcakto*
tasks: shkruani
sums: bën, bëjnë, vlerën, vlera, ekuacionin
labels: pyetja, problema, problemi, ushtrimi, detyra, shembulli, nr
ordinals: "#-rë, #-të, #-ta, #-ti, #-ra, #-ri"
counting_ordinals: çdo
ratio: raport
fused: {"": "+", e: "+"}
fold: {e: ë, c: ç}
compound_tens: joined
articles: një
joiners: e
point: presje
negative: minus
weak: minus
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

# Classes of words that signal a quantity's part in a problem, for the solvers.
cues:
  ask: sa gjej gjeni cila cili
  more: shumë shume tepër madh madhe larg vjetër gjatë shtesë
  less: pak vogël vogel ri re shkurtër
  than: se sesa
  difference: diferenc* ndryshim*
  each: çdo cdo secil*
  share: njëjt* nda* barabart*
  times: herë here dyfish* trefish*
  total: gjithsej bashku shuma total* gjitha gjithë
  left: mbet*
  now: tani përfundon fund
  start: fillo* fillim*
  before: parë tashmë tashme
  after: pas pastaj vonë
  some: disa
  need: duhe* nevoj*
  gain: ble* gjet* gjen mblodh* mbledh* fitoi fiton shto* vendos* erdh* mbjell*
  loss: përdor* shpenz* hëngr* shit* hodh* humb* thye* hoq* heq* nxor* nxjerr* pagu*
  give: dha dhanë jep
  take: mori morën merr
  has: ka kanë kane kam ke janë jane është eshte
  had: kishte kishin ishte ishin
  price: dollar* para rupi* kushto* lek* cent*
  he: ai ajo tij saj
  they: ata ato tyre
  from: nga prej
  in: në ne te tek
  and: dhe por ndërsa , ;
  if: nëse nese kur
  stop: i e të më me një për do u që

# The checks' words, kept apart from `cues` so that a check doesn't share the solver's blind spots.
checks:
  cased: true
  ask: sa cili cila cilat cilet cfare
  orders: gjeni gjej llogarit*
  joins: dhe por nese ndersa pastaj kur kurse
  than: se sesa
  more: shume shum teper larg madh madhe vjeter gjate
  fewer: pak vogel ri re shkurter
  loss: dha jep humbi shiti shpenzoi hengri thyer* hodhi perdori demtuar prishur ngordh* vdiq* vyshkur* hoqi
  left: mbet* ngel*
  now: tani
  total: gjithsej total* bashku shuma gjitha
  each: cdo secil* here dyfish* gjysm* barabart*
  pronouns: ai ajo ata ato tij saj tyre atij asaj une mua im ime ju juaj
  general: njerez* femij* nxenes* student* kafshe* frut* cop* para parate lek* distanc* kohe mosh* vjec* numri pesh*
    kusht* cmim*
  divisible: mesatar* pjese* raport* perqind* para parate kusht* cmim* shpejtesi*
  dangling: dhe por nje se sesa ose nese
  other: ka kane kishte kishin te i e ne me nje per eshte jane ishte ishin prej nga do u edhe mund duhet duhen qe kete
    po disa tjera tjere zonja zoti kam jete
  endings: i> u> a> e> t> n> s> it> ut> in> un> et> at> en> es> ve> ave> eve> a>e ja> se>
  not_names: hene marte merkure enjte premte shtune diel
  fold: ë>e ç>c
  unsuitable: armë armët pushk* pistolet* plumb* bomb* thika vra vrau vrarë vrit* vdekur vdiq* birr* raki alkool*
    cigar* duhan* drog* bixhoz* skllav* skllev* shpata granat* kufom* vetëvras* vodh* vjedh* hajdut* grabit* rrëmbeu ryshfet* helm
    burgosur* rrahu

# Words that tell which problems suit a worksheet.
worksheets:
  fixed_counts: këmbë rrota goma brinjë gishta krahë veshë

# What a worksheet prints.
headings:
  title: Problema matematike
  grade: Klasa
  name: Emri
  date: Data
  answer: Përgjigjja
  key: Përgjigjet
  warning: "Për mësuesin: lexoni çdo problemë dhe përgjigjen e saj para se ta shpërndani fletën."
  source: Burimi
  solutions: Zgjidhjet
  version: Varianti
  add: Mblidh
  subtract: Zbrit
  multiply: Shumëzo
  divide: Pjesëto
