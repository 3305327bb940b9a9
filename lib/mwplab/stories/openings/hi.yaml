# Model-written. How to read an opening in Hindi. See docs/generate.md.
version: 2
stop: ।
supposing: {if: यदि|अगर, and: और, then: तो, link: ", तो"}
numbers: {"आध[ाे] दर्जन": 6 word, "(दुगु?|दोगु)न[ाेी]": 2 times, "तिगुन[ाेी]": 3 times, "चौगुन[ाेी]": 4 times}
pretend: '(खिलौना|(कागज़?|मिट्टी|लकड़ी|प्लास्टिक) क[ाेी]( \S+)?) $'  # before a noun

macros:
  DET: Det | One
  OF: का|के|की
  LABEL: कक्षा (Num|One|Word) | Num (वीं|वी|वें) कक्षा
  NOUN: LABEL | (Word{1,2} (वाला|वाली|वाले))? ((?!Daily) Word){1,3}
  NP: (DET? NOUN (OF|और)){0,2} DET{0,2} NOUN
  HUMAN: ((DET? NOUN OF){0,2} (DET | n=(Num))? | (Word|मैं|मैंने) और DET?) (?!When|Adverb|Period|पिछले|पिछली|अगले|बाद|साथ|किनारे|बाहर|अंदर|नीचे|सामने|दौरान|समय) Word (Word|जी){0,2}
  SOMEONE: ((DET? NOUN OF)? (DET | n=(Few))? Word{0,2} (Person|Creature) | Word और DET Person | (Word और)? NAME | Word जी? OF Body | NAME और Word) जी? (?!OF|में|पर|से|Person|जी|और)
  NAME: (?!Known|Verb|When|Adverb|Daily|Site|Obliques|Plural) Word
  POST: से पहले|में|पर|से|को|तक|के ((पहले|आखिरी) दिन|लिए|लिये|दिन|साथ|बाद|अंदर|नीचे|किनारे|बाहर|सामने|पीछे|ऊपर|बीच|खिलाफ़|विरुद्ध|दौरान|समय|अवसर पर|मौके पर)
  QUIET: (?!Multiple|नहीं|Num|Stop|Clock|Percent|Odd) _ | LABEL
  SETTING: (QUIET+ Stop){0,2}
  WHEN: (पहले|दूसरे) Period | Adverb | आधी छुट्टी में | Word के One दिन | (पिछले|पिछली|इस|उस|अगले|One) (When|Period) | When (को|में|पर|के दिन)?
  PER: (हर|प्रत्येक|प्रति) per=(Period|Weekday|सुबह|शाम|रात) को? | per=(Daily) | (One|हर) per=(Period) में | b=(Num) per=(Period) में | (?=_* Habitual) per=(दिन|महीने|साल|हफ़्ते) भर? में
  PLACE: place=(NP) at=(में|पर|के (अंदर|नीचे|किनारे|बाहर|सामने|पीछे|ऊपर))
  TO: (उसे|उन्हें|मुझे | receiver=(NP) को)
  ADJUNCT: (PER | WHEN | PLACE | TO | NP POST | वहाँ | इसमें | (उसके|उनके|मेरे|अपने) लिए | Word किनारे | Word{0,2} (Habitual|करते) (समय|हुए)) Comma?
  LEAD: SETTING (यदि|अगर)? ADJUNCT{0,3}?
  MID: ADJUNCT{0,3}
  AUX: (होते|होती|होता)? (है|हैं|था|थे|थी|थीं|हूँ)
  PREDICATE: Word? Verb (Verb|रहा|रहे|रही|हुए|हुई|हुआ|गए|गया|गई|गयी|गये|गईं){0,2} AUX? | AUX
  INTRO: ADJUNCT{0,2}? agent=(SOMEONE | मैं|हम) ने? QUIET*? (?=Word? Verb) PREDICATE
  JOIN: (Stop | Comma? और | Comma) ADJUNCT{0,2}? फिर?
  DOER: SETTING INTRO (JOIN (उसने|उन्होंने) | और फिर?) | LEAD (agent=(HUMAN) ने | agent=(मैंने|हमने|उसने|उन्होंने|तुमने|आपने))
  OWNER: SETTING INTRO JOIN (उसके|उनके) पास | LEAD (agent=(HUMAN) के | agent=(मेरे|हमारे|उसके|उनके|तुम्हारे|आपके)) पास
  TAKER: LEAD (agent=(HUMAN) को | agent=(मुझे|हमें|उसे))
  ACTOR: LEAD agent=(DET? (Word OF)? Person जी? | DET? (Word OF)? ((?!When|Adverb|Period|Daily) Word){1,2} जी? | Word और DET? Word | मैं|वह|हम)
  THINGS: (unit=(Unit|Pack|कप|गिलास|चम्मच|प्लेट|बाल्टी|बोतल|जोड़ी|जोड़े) (?!OF|Vehicle) (लंबा|लंबी|लम्बा|लम्बी)?)? thing=((Word OF)? ((?!Perfective | (?=Known) (?!Single) Plural) Word){0,2}? (Known|(?!Verb) Word)) | unit=(Unit)
  KIND: kind=((?!Person) Word) जी? OF
  AMOUNT: (अपने|अपनी)? KIND?? कुल? (केवल|सिर्फ़|लगभग)? (a=(Num) THINGS | a=(One) (?=Dozen|Kilogram|Litre|Metre) THINGS | SOME)
  SOME: some=(कुछ|कई|(थोड़े|थोड़ी) (से|सी)?|ढेर (सारे|सारी)|बहुत (से|सी|सारे|सारी)) THINGS
  PRICE: a=(Num) unit=(Money)
  SIZE: लगभग? a=(Num|One) unit=(Unit)
  ITEM: KIND?? (One|हर|प्रत्येक)? (measure=(Unit|Pack))? KIND?? thing=(Word{1,2})
  ITEMS: b=(Num) (measure=(Unit|Pack))? thing=(Word{1,2})
  COST: OF (कीमत|क़ीमत|मूल्य|दाम|भाव)
  EACH: (प्रति|Slash)? measure=(Unit) | प्रति Word
  DONE: किए|किये|किया|की|कीं|करे|कर (दिए|दिये|दी|दीं|दिया|लिए|लिये|ली|लीं|लिया)
  DEED: deed=((उधार | (?=Word चलाई) Vehicle | OF (दूरी|दौड़|यात्रा|सफ़र|सैर|छलाँग|बचत|कमाई|बिक्री|खरीदारी|सामान))? (verb=(Conjunct) DONE | verb=(Stem) (दिए|दिये|दी|दीं|दिया|लिए|लिये|ली|लीं|लिया) | verb=(Perfective) | (?!Known|Verb) Done)) AUX?
  HABIT: (?!AUX) deed=((Vehicle|पैदल)? (Usual | verb=(Conjunct) (करता|करती|करते|कर (सकता|सकती)) | verb=(Habitual) | verb=(Stem) (सकता|सकती|सकते|लेता|लेती|जाता|जाती|जाते) | Perfective (जाता|जाती|जाते)) AUX)
  DOING: HABIT | (verb=(Conjunct) कर | verb=(Stem)) (रहा|रही|रहे) AUX
  STAY: busy=((?=Stay) Verb | Word? (?=Stay) Stem (रहे|रही) | Word कर (रहे|रही) | काम (करते|करती) | Word? Word (रहे|रही)) (हुए|हुई|हुआ|गए|गई)? | मौजूद | उपस्थित | सवार | भरा | भरे | भरी | नामांकित
  PART: b=(Num) Unit? second=(Adjective? (?!Person|Verb) (Known|Plural))? Word{0,2}?
  THEN: (Stop | Comma? (और|लेकिन|पर|जिनमें से|जिसमें से) | Comma | (?=उसने|फिर|उनमें)) (फिर|बाद में|अगले Word पर|(उनमें|उसमें|इनमें) से)? (उसने|मैंने|उन्होंने|doer=(DET? Word) जी? ने)? ((उनमें|उसमें|इनमें) से)?
  OWNING: OWNER a=(Num) THINGS AUX | DOER MID a=(Num) THINGS (?=Get) DEED
  HOLDING: LEAD PLACE कुल? a=(Num) THINGS STAY? AUX
  SOMEWHERE: LEAD PLACE Comma? WHEN?
  BUT: लेकिन|पर|परंतु|और
  WISH: (चाहता|चाहती|चाहते) AUX
  RIVAL: rival=((उसके|उसकी|अपने|अपनी)? Word) से
  NUMBERS: LEAD (दो|2) संख्याओं का (योग|जोड़|योगफल|अंतर|अन्तर|गुणनफल)
  UNKNOWN: (यदि|अगर)? (One|किसी) संख्या
  SHAPE: agent=(DET? (वर्ग|आयत|(वर्गाकार|आयताकार) Word))
  PORTION: LEAD (NP (OF|में) Stay?)? (n=(Num) Word? में से)? (a=(Fraction) | a=(Percent) Unit) thing=(Known)
  OUTOF: LEAD KIND? a=(Num) thing=(Known) में से
  PLAIN: (?!नहीं|न|हर|प्रत्येक|प्रति|Daily|अधिक|ज़्यादा|कम|गुना|कितने|कितनी|कितना|क्या|यदि|अगर|और|Comma) QUIET

# People who are bought, sold, eaten, owned or packed, anyone who is harmed, and pets that are eaten. A गोली may be a
# marble, a pill or a bullet.
misuse: >-
  _* ((Num|One|कुछ|कई) Word? (Person|Pet) को? (?!Habitual) (Eat|Cook) (?!रहे|रही|रहा|सकते) | Person को (Buy|Sell|Eat|Cook)
  | (Num|One|कुछ|कई) Word? Person को? (?!Habitual) (Buy|Sell) (?!रहे|रही|रहा|सकते) | ने _* Person (Buy|Sell) | Person COST
  | Person (बिक|बिके|बिकी|बिकीं|बिका|बिकते|बिकती|बिकाऊ) | (?!डिब्बे) Pack में (Num|कुछ) Person
  | (Person को | उसे) _* (मारा|मारे|मारी|मारीं|मारता|मारती|मारते)
  | Num (Person|Legged|Bird) को? (काटे|काटीं|काटी|काटा|मारे|मारीं|मारी|जलाए) | Shop में Num Child रखे | Num (Place|Vehicle) (जलाए|जलाईं|जला|फूँके)
  | (सैनिक|सिपाही|पुलिस|फ़ौजी|नींद) _* गोलियाँ | गोलियाँ (Eat|निगलीं|निगल)) _*

# Situation :: the sentence that states it. The first that matches is taken.
statements: |
  Compound :: PLAIN* a=(Num|One) unit=(Kilogram|Kilometre|Litre|Metre|Hour) और? b=(Num) (Gram|Metre|Millilitre|Centimetre|Minute) PLAIN* PREDICATE
  Chasing :: TAKER MID a=(Num) और? thing=(रन) और? चाहिए AUX?
  NeedsMore :: TAKER MID a=(Num) (और THINGS | THINGS और) चाहिए AUX?
  Work :: a=(Num) thing=(Person) DET Word{1,2} को? b=(Num) per=(Period) में QUIET* PREDICATE
  OfWhole :: DOER DET? KIND? (?!Obliques|Cash) Word का a=(Fraction) (भाग|हिस्सा) (?=Lose|Make) DEED
  Coins :: PLAIN* a=(Num|One) (- Num)? unit=(Money)? (के|वाले) b=(Num) (सिक्के|नोट) PLAIN* PREDICATE
  OutOf :: (DOER|TAKER) MID b=(Num) Word? में से a=(Num) THINGS (DEED|मिले)
  Treats :: DOER MID (अपने|अपनी|NP OF)? a=(Num) second=(Word? Person) (को|में|के लिए) thing=(Known) DEED
  Has :: OWNER MID AMOUNT (बचे|बची|रखे)? AUX | LEAD agent=(HUMAN) MID AMOUNT (लेकर Word? (गया|गई|गयी|गए|आया|आई|आए) | (लाया|लाई|लाए|लाये|लायी|लाईं)) AUX?
  Got :: TAKER MID (AMOUNT | PRICE OF? Word{1,2}) (मिले|मिली|मिलीं|मिला) AUX? | LEAD agent=(HUMAN) OF Word जी? ने उसे MID AMOUNT (?=Give) Perfective | DOER MID agent=(HUMAN) को MID AMOUNT (दिए|दिये|दी|दीं|दिया) | TAKER (DET|उसके|उसकी)? Word जी? ने MID AMOUNT (?=Give) Perfective
  NeedsFor :: LEAD (Word को)? place=(One Word) (Infinitive? के लिए | Infinitive में) a=(Num) THINGS (चाहिए | (लगता|लगती|लगते) AUX | की (ज़रूरत|आवश्यकता) AUX)
  Needs :: TAKER MID a=(Num) THINGS (चाहिए | की (ज़रूरत|आवश्यकता) AUX)
  Doing :: (ACTOR|TAKER) MID a=(Num) THINGS MID (verb=(Infinitive) | verb=(Conjunct) (करना|करने|करनी)) (WISH|AUX | Word? (गया|गई|गए))
  Wants :: (ACTOR|TAKER) MID One? Adjective? thing=(Word) ((खरीदना|खरीदनी) (WISH|AUX) | (खरीदने)? के लिए (पैसे|रुपये) QUIET+)
  Aim :: (ACTOR|TAKER) MID PRICE (OF|वाली|वाला) One? thing=(Word{1,2}) (खरीदना|खरीदनी|लेना|लेनी) (WISH|AUX)
  Interest :: (?=_* ब्याज) PLAIN* (PRICE PLAIN* b=(Percent) Unit | b=(Percent) Unit QUIET* PRICE) QUIET* PREDICATE
  Average :: b=(Num) Word OF औसत Word? a=(Num) unit=(Unit)? AUX
  Holds Each :: LEAD place=(DET? (रेलगाड़ी|ट्रेन|रेल|मालगाड़ी)) at=(में) कुल? a=(Num) thing=(डिब्बे|बोगियाँ|कोच) AUX
  Shares :: LEAD (a=(Num) THINGS को? b=(Num) second=(Word) में | b=(Num) second=(Word) में a=(Num) THINGS | b=(Num) second=(Person) ने a=(Num) THINGS (आपस में)?) (बराबर|बराबर-बराबर)? (?=Share) Verb Verb? AUX?
  Above Has :: (OWNER|DOER) RIVAL a=(Num) (THINGS (अधिक|ज़्यादा) | (अधिक|ज़्यादा) THINGS) AUX
  Below Has :: (OWNER|DOER) RIVAL a=(Num) (THINGS कम | कम THINGS) AUX
  Times Has :: (OWNER|DOER) RIVAL (a=(Num) (गुना|गुने|गुनी) | a=(Multiple)) THINGS AUX
  Sum :: (?=_* (योग|जोड़|योगफल)) NUMBERS a=(Num) है
  Product :: (?=_* गुणनफल) NUMBERS a=(Num) है
  Difference :: NUMBERS a=(Num) है
  Multiplied :: UNKNOWN को a=(Num) से गुणा किया (गया|जाता है)
  Divided :: UNKNOWN को a=(Num) से भाग (दिया|किया) (गया|जाता है)
  Added :: UNKNOWN में a=(Num) जोड़ा (गया|जाता है)
  Subtracted :: UNKNOWN में? से a=(Num) घटाया (गया|जाता है)
  Thought :: DOER MID One संख्या सोची
  Around :: LEAD SHAPE का परिमाप SIZE AUX
  Temperature :: QUIET* तापमान QUIET* a=(Num) (डिग्री सेल्सियस? | ° c) AUX
  Sliced :: (DOER|LEAD) agent=(DET? Word) (के|को) a=(Num) बराबर? thing=(टुकड़े|हिस्से) (किए|किये) (गए|गये)?
  Portion :: PORTION state=(QUIET* PREDICATE)
  Rest :: (OUTOF | (HOLDING|OWNING) (Stop|Comma? BUT?) (उनमें|इनमें|जिनमें) से) b=(Num) ((?!Verb) Word{1,2} (AUX|निकले|निकलीं) | (?!_* (Lose|उड़|चले|उतर|बिक)) QUIET* PREDICATE)
  Takes :: QUIET+ में (?=Num Time) SIZE (लगते|लगता|लगे) AUX?
  Mileage :: ACTOR b=(Num) (?=Volume) measure=(Unit) Word? में SIZE (चलती|चलता|जाती|जाता) AUX
  OnOne :: ACTOR One (?=Volume) measure=(Unit) Word? में SIZE (चलती|चलता|जाती|जाता) AUX
  Discount :: LEAD ITEM COST PRICE AUX (Stop|और|Comma) QUIET* b=(Percent) Unit की? छूट QUIET+
  Off :: (?=_* छूट) PLAIN* a=(Percent) Unit PLAIN* PREDICATE
  Charge :: PLAIN* (One|प्रति) measure=(Unit|Period) OF (मज़दूरी|किराया|फ़ीस|कमाई) PRICE AUX | PLAIN* (किराया|मज़दूरी|Person) PLAIN* PRICE प्रति measure=(Unit|Period) QUIET+ | (?!_* (कमरे|घर|मकान|दुकान|मासिक|महीने)) SETTING PLAIN* (किराया | प्रवेश शुल्क) PRICE AUX
  Book :: LEAD (DET|Word की)? (किताब|पुस्तक|कहानी की किताब) में कुल? a=(Num) thing=(Page) AUX | ACTOR a=(Num) thing=(Page) की One? (किताब|पुस्तक) पढ़ (रहा|रही) AUX
  Price :: LEAD (ITEM COST PRICE EACH? | ITEM PRICE (OF | में) (आता|आती|मिलता|मिलती|बिकता|बिकती)? | PRICE (OF|में) ITEM (मिलता|मिलती|आता|आती) | thing=(Word) PRICE EACH (बिक रहे|बिकते|मिलते|मिलती|मिलता)?) AUX
  Price :: LEAD KIND? One? thing=(Goods) PRICE AUX
  Price Bought :: DOER MID ITEM PRICE (में|OF) (?=Buy) Perfective | DOER MID PRICE (में|OF) ITEM (?=Buy) Perfective
  Price :: DOER MID ITEM PRICE (में|OF) (?=Sell) Perfective
  Prices :: LEAD (ITEMS COST PRICE | (ITEMS PRICE (OF|में) | PRICE (OF|में) ITEMS) (आते|आती|आता|मिलते|मिलती|मिलता)?) AUX | DOER MID (ITEMS PRICE (में|OF) | PRICE (में|OF) ITEMS) (?=Buy) Perfective
  Bill :: DOER MID (PRICE (वाले|वाली) ITEMS | PRICE EACH OF (दर|भाव|हिसाब) से ITEMS | ITEMS PRICE EACH OF (दर|भाव|हिसाब) से) (?=Buy|Sell) Perfective
  Age :: LEAD ((agent=(HUMAN) की | agent=(मेरी)) वर्तमान? (उम्र|आयु) SIZE | agent=(HUMAN|मैं) SIZE OF) AUX
  Sides :: LEAD NP (की (लंबाई|लम्बाई) SIZE AUX? (और|तथा|व) चौड़ाई b=(Num) Unit | SIZE Word (और|तथा|व) b=(Num) Unit (चौड़ा|चौड़ी)) AUX
  Rectangle :: LEAD agent=(DET? (आयत | आयताकार Word | Land | Room)) की (लंबाई|लम्बाई) SIZE AUX
  Square :: LEAD agent=(DET? (वर्ग | वर्गाकार Word)) की (One|हर|प्रत्येक)? भुजा (की (लंबाई|लम्बाई))? SIZE AUX
  Tall :: LEAD (agent=(NP) की (ऊँचाई|उँचाई) SIZE | agent=(NP) SIZE (ऊँचा|ऊँची) | agent=(DET? (Person|Plant) | NAME) (की (लंबाई|लम्बाई) SIZE | SIZE (लंबा|लंबी))) AUX
  Long :: LEAD (NP तक की)? (agent=(NP) की (लंबाई|लम्बाई) SIZE | agent=(NP) SIZE (लंबा|लंबी|लम्बा|लम्बी)) AUX
  Heavy :: LEAD agent=(NP) (का (वज़न|भार) SIZE | (?=Num Weight) SIZE OF) AUX
  Journey :: LEAD QUIET+ (की दूरी SIZE | SIZE (दूर|की दूरी पर)) AUX
  Speed :: LEAD (agent=(NP) की (गति|चाल|रफ़्तार) a=(Num) unit=(Unit) (प्रति|Slash) Word? Unit? AUX | agent=(NP) a=(Num) unit=(Unit) (प्रति|Slash) (Word|Unit) की (गति|चाल|रफ़्तार) से PREDICATE)
  Income :: LEAD agent=(HUMAN) OF मासिक? (वेतन|आय|तनख्वाह|आमदनी) PRICE AUX
  Population :: LEAD place=(NP) की (जनसंख्या|आबादी) a=(Num) AUX
  Holds Each :: LEAD One place=(Time|Period) में a=(Num) thing=(Time) AUX
  Holds :: LEAD place=(One Word) at=(के|की) a=(Num) thing=(Fixed) AUX
  Holds :: LEAD PLACE thing=(Known) की कुल? संख्या a=(Num) AUX
  Has :: OWNER PRICE का One? नोट AUX
  Holds Capacity :: LEAD PLACE a=(Num) THINGS deed=((Stem|Perfective जा) (सकते|सकती|सकता) AUX | (आते|आती|आता|लगता|लगते|लगती) AUX)
  Holds :: LEAD PLACE MID AMOUNT STAY? AUX | LEAD AMOUNT PLACE STAY AUX | LEAD (?!Num (Page|Task)) AMOUNT STAY AUX | SETTING वहाँ AMOUNT AUX
  Took :: DOER (अपने|अपनी)? (thing=(Known) (OF|में से) (a=(Fraction) | a=(Percent) Unit) (भाग|हिस्सा)? | (a=(Fraction) | a=(Percent) Unit) thing=(Known)) (?!Unit) (?=Lose) DEED
  Did :: DOER MID AMOUNT MID DEED
  Did Usual :: ACTOR MID (?=Num Length) SIZE deed=(पैदल? (?=Travel) Perfective AUX?)
  Did Usual Receives :: TAKER MID a=(Num) (unit=(Money) Word{0,2} | THINGS) deed=((मिलता|मिलते|मिलती) AUX)
  Did Usual :: (ACTOR MID | LEAD PLACE MID | LEAD place=(NP) at=(से) MID) AMOUNT (की दूरी)? MID HABIT
  Did Usual Served :: ACTOR PER MID a=(Num) thing=(Obliques) deed=((में|से|को|पर) Word{1,2} Habitual AUX)
  Holds Each :: DOER MID (?!Num Unit) a=(Num) THINGS (की|का|से|वाली|वाला) place=(One? Single) (?=Make) DEED
  PairSome :: (LEAD PLACE | OWNER) a=(Num) (?!Unit) THINGS (और|तथा|व) कुछ second=(Word) STAY? AUX
  Ratio :: LEAD PLACE? thing=(Word) (और|तथा|व) second=(Word) (की संख्या)? का अनुपात a=(Num|One) : b=(Num|One) AUX
  SomeLost :: OWNER SOME AUX THEN TO? PART TO? (?=Lose) (Conjunct DONE | Stem Word | Perfective)
  Pair :: (LEAD PLACE | OWNER | DOER MID) a=(Num) (?!Unit) THINGS (और|तथा|व|Comma) b=(Num) second=(Word{1,2}) (STAY? AUX | DEED)
  Triple :: (LEAD PLACE | OWNER | DOER MID) a=(Num) THINGS Comma b=(Num) Word{1,2} (और|तथा|व) c=(Num) Word{1,2} (STAY? AUX | DEED)
  Measures :: (LEAD PLACE | OWNER | DOER MID) SIZE Word (और|तथा|व) b=(Num) Unit Word (AUX | DEED)
  GaveSome :: OWNING THEN TO? कुछ Word? TO? (?=Lose) (Conjunct DONE | Stem Word | Perfective) | HOLDING THEN कुछ Word? (उड़|चले|चली|उतर|भाग|बिक) Perfective
  Again :: DOER MID a=(Num) THINGS DEED? (और|तथा) ADJUNCT{1,2} b=(Num) (Unit Word? | second=(Word{1,2})) DEED
  TwoPrices :: LEAD ITEM COST PRICE AUX? (और|तथा) One? second=(Word{1,2}) (COST|OF) b=(Num) Money AUX
  Older :: LEAD agent=(HUMAN) (RIVAL | rival=(मुझसे)) SIZE (बड़ा|बड़ी) AUX
  Younger :: LEAD agent=(HUMAN) (RIVAL | rival=(मुझसे)) SIZE (छोटा|छोटी) AUX
  Joined :: HOLDING THEN वहाँ? b=(Num) (second=(Word) और | और second=(Word)?) वहाँ? (आ|चढ़) Perfective
  Rivals Has :: OWNER a=(Num) THINGS AUX? (और|तथा|Stop|Comma) rival=((उसके|उसकी)? Word) के पास PART AUX
  Rivals :: DOER MID a=(Num) THINGS DEED (और|तथा|Stop|Comma) rival=((उसके|उसकी)? Word) ने PART again=(Perfective)?
  Lost :: OWNING THEN TO? PART (TO|PLACE)? (?=Lose|पिरो|लगा) (Conjunct DONE | Stem Word | Perfective) | OWNING THEN (b=(Num) Money (OF|में) One? Word{1,2} | One? Word{1,2} b=(Num) Money (OF|में)) (?=Buy) Perfective
  Gained :: OWNING THEN PART और Word? (?=Get) Verb Word?
  Gained :: (?!_* (उसने|मैंने|उन्होंने)) OWNING THEN TO PART और? Word? (?=Give) (Stem Verb | Perfective)
  Lost :: HOLDING THEN PART (उड़|चले|चली|उतर|भाग|गिर|बिक) (गए|गये|गई|गईं|गयीं|गयी)
  Lost :: HOLDING (Stop|Comma|और) (उनमें से)? doer=(HUMAN) ने (उनमें से)? PART (?=Lose|पढ़|ले|तोड़|निकाल|पढ़े|तोड़े|निकाले) (Stem Verb | Perfective) AUX?
  Lost :: LEAD One? SIZE (लंबी|लंबे|लम्बी|लम्बे)? Cut में? से b=(Num) Unit Cut? काट Verb Verb?
  Lost :: OWNING THEN (उसके|उसकी|मेरे|मेरी)? PART (खो|टूट|फूट|गिर|सड़|बिक) (गए|गये|गई|गईं|गयीं|गयी)
  Groups :: (LEAD PLACE? | OWNER) b=(Num) second=(Word) AUX (Stop|और|Comma) (हर|प्रत्येक) Word (में|पर) a=(Num) THINGS AUX
  Shares :: DOER MID a=(Num) THINGS को? (अपने|अपनी)? b=(Num) second=(Word) में (बराबर|बराबर-बराबर)? (?=Share) Verb Word?
  Gathered Happened :: LEAD (NP OF)? (?!Few Word? (Person|Creature)) a=(Num) (?!Word ने) THINGS event=((?!रखे|रखी) (Conjunct? (?!Stay) Perfective | (Stem|Perfective) (गए|गईं|गई|गये|गया)) | (अनुपस्थित|उपस्थित) (थे|थीं))
  Buses :: (?=_* (Person|पिकनिक)) PLAIN* a=(Num) thing=(बसों|बसें) PLAIN* PREDICATE
  Gathered :: LEAD (NP OF)? (?!Few Word? (Person|Creature)) AMOUNT ने? MID (भाग (लिया|लेते हैं) | Word? PREDICATE | (Word OF)? Word कर (रहे|रही) AUX)
  Gathered :: LEAD (NP OF)? (?!Few) a=(Num) thing=(Word? Person) ने PLAIN+
  Uses :: QUIET+ (लिए|में) a=(Num) THINGS (चाहिए | (लगता|लगती|लगते) AUX | की (ज़रूरत|आवश्यकता) AUX)
  Mention :: SETTING PLAIN* (?!Few Word? (Person|Creature)) a=(Num) THINGS PLAIN* PREDICATE

# What is typed :: what must hold of it :: what to add. `[a|b]` is a choice, `2..9` a number and `4*5` a product.
endings: |
  Num संख्याओं का औसत :: else :: 12..60 है
  NUMBERS :: गुणनफल :: [24|36|48|60|72|96] है
  NUMBERS :: else :: 24..96 है
  NUMBERS Num :: else :: है
  LEAD दो संख्याओं का? :: else :: {का_unsaid} योग
  (One|किसी) संख्या को? :: else :: {को_unsaid} 3..9 से गुणा किया गया
  (One|किसी) संख्या में :: else :: 5..25 जोड़ा गया
  LEAD SHAPE का परिमाप :: else :: 24..96 by 4 सेमी है
  LEAD DET? (वर्ग|वर्गाकार Word) की (One|हर|प्रत्येक)? भुजा :: else :: 8..30 मीटर है
  LEAD DET? आयताकार Word :: else :: की लंबाई
  QUIET* (वर्गाकार place=(Word) | place=(Word) वर्गाकार) AUX Stop? :: else :: {full_stop}उस वर्गाकार {place:oblique} की भुजा
  OWNER One आयताकार place=(Word) AUX Stop? :: else :: {full_stop}उस आयताकार {place:oblique} की लंबाई
  QUIET* तापमान :: else :: 12..34 डिग्री सेल्सियस है
  LEAD NP की (जनसंख्या|आबादी) :: else :: 2000..9000 by 100 है
  LEAD Site से Site (तक)? की दूरी :: else :: 120..400 किलोमीटर है
  PORTION :: thing.Young :: पैदल स्कूल आत{ी} हैं
  PORTION :: thing.Person :: चश्मा पहनत{ी} हैं
  PORTION :: thing.Goods|thing.Creature|thing.Plant :: बड़{ी} हैं
  OUTOF :: thing.Person :: {a.part} अनुपस्थित {थे}
  OUTOF :: thing.Spoils :: {a.part} खराब {थे}
  OUTOF :: thing.Goods|thing.Creature|thing.Plant :: {a.part} बड़{ी} {थे}
  LEAD agent=(DET? Vehicle) b=(Num) Volume Word? में :: b.Whole :: {b.digits}*10..20 किलोमीटर {चलता} है
  LEAD PLACE Num THINGS और Num? :: thing.बेंच|thing.बेंचें|thing.मेज़ें|thing.मेज़ :: 4..20 कुर्सियाँ हैं
  DOER MID SIZE Word और :: unit.Weight !प्याज़ :: 2..5 {unit} प्याज़ खरीदे
  (LEAD PLACE | OWNER) Num THINGS और Num? :: thing.Livestock thing.Legged !thing.बकरियाँ :: 4..20 बकरियाँ हैं
  (LEAD PLACE | OWNER) Num THINGS और Num? :: thing.बत्तखें|thing.बतखें :: 4..20 हंस हैं
  (LEAD PLACE | OWNER) Num THINGS और Num? :: thing.Fruit !thing.अमरूद :: 4..20 अमरूद हैं
  DOER MID Num THINGS और Num? :: thing.Fruit !thing.अमरूद :: 4..20 अमरूद खरीदे
  DOER MID Num THINGS और Num? :: thing.Shelved|thing.Loses !thing.रबर :: 4..12 रबर खरीदे
  (OWNER MID | LEAD PLACE) Num unit=(Unit) :: unit.Weight :: [चावल|गेहूँ] है
  (OWNER MID | LEAD PLACE) Num unit=(Unit) :: unit.Volume :: {liquid} है
  DOER MID Num unit=(Unit) :: unit.Weight agent.किसान :: [गेहूँ|धान] उगाया
  DOER MID Num unit=(Unit) :: unit.Weight :: [चावल|आटा] खरीदा
  DOER MID Num unit=(Unit) :: unit.Volume :: दूध खरीदा
  DOER MID Num unit=(Unit) :: unit.Dozen :: केले खरीदे
  ACTOR MID a=(Num) THINGS :: per.Said !b.Said agent.Seller thing.Goods :: बेचता है
  OWNING Stop (उनमें|उसमें) से Num :: thing.Loses :: {thing} खो {गए}
  HOLDING Stop (उनमें|उसमें) से Num :: thing.Bird :: {thing} उड़ {गए}
  HOLDING Stop (उनमें|उसमें) से Num :: Lively :: {thing} {चले} {गए}
  HOLDING Stop अगले Word पर :: thing.Person :: {a.part} {thing} उतर {गए}
  OWNING Stop उसने Num :: Money :: रुपये खर्च किए
  OWNING Stop उसने Num :: Givable :: {things} एक दोस्त को दे {दिए}
  LEAD ITEMS COST :: Costed b.Whole :: {b.digits}*{cost} रुपये है
  LEAD agent=(NP) का (वज़न|भार) :: agent.Pack|agent.Person|agent.Big !agent.Vehicle :: {weight} किलो है
  LEAD agent=(NP) की (लंबाई|लम्बाई) :: agent.Cut :: 12..48 मीटर है
  LEAD DET? Vehicle की (गति|चाल) :: else :: 40..80 किलोमीटर प्रति घंटा है
  LEAD Word के घर :: else :: में
  SETTING (?=One) ITEM :: Costed !thing.Place !thing.Changes :: की कीमत
  (OWNER MID | LEAD PLACE) Num (Colour|Adjective) :: else :: [गुब्बारे|कंचे] हैं
  (DOER|TAKER) MID Num (Colour|Adjective) :: else :: [गुब्बारे|कंचे]
  TAKER MID Num :: else :: [रुपये|कंचे] मिले
  OWNER MID AMOUNT :: !thing.Verb|thing.Obliques :: {हैं}
  OWNER MID Num? :: else :: {owned}
  OWNING (Stop|और|Comma)? (उसने|उन्होंने|मैंने) :: Money :: {part_of} खर्च किए
  OWNING (Stop|और|Comma)? (उसने|उन्होंने|मैंने) :: Givable :: {part_of} एक दोस्त को दे {दिए}
  OWNING (Stop|Comma)? (जिनमें|उनमें|जिसमें|उसमें) से :: Givable :: {उसने} {part_of} एक दोस्त को दे {दिए}
  OWNER a=(Num) THINGS AUX? (और|Comma) :: !thing.Person :: [अमित|ज़ोया|कबीर] के पास {part_of} {हैं}
  OWNER a=(Num) THINGS AUX? (और|Stop) (उसके|उसकी)? Word के पास :: !thing.Person :: {part_of} {हैं}
  DOER MID a=(Num) THINGS DEED (और|Comma) :: Givable verb.Get :: {part_of} एक दोस्त को दे {दिए}
  HOLDING (Stop|Comma)? (जिनमें|उनमें) से :: thing.Bird :: {part_of} उड़ {गए}
  HOLDING (Stop|Comma)? (जिनमें|उनमें) से :: Lively :: {part_of} {चले} {गए}
  HOLDING THEN Num Word? और :: Lively :: आ {गए}
  HOLDING Comma? BUT :: thing.Person place.Room :: उनमें से {a.part} अनुपस्थित {हैं}
  HOLDING Comma? BUT :: Lively :: उनमें से {part_of} {go} {गए}
  (HOLDING|OWNING) Comma? BUT :: thing.Spoils :: उनमें से {a.part} खराब {हैं}
  (HOLDING|OWNING) Comma? BUT :: thing.Goods !thing.Food Count :: उनमें से {a.part} पुरान{ी} {हैं}
  HOLDING (Stop|Comma)? (जिनमें|उनमें) से :: thing.Spoils :: {a.part} खराब {हैं}
  HOLDING (Stop|Comma)? (जिनमें|उनमें) से :: thing.Goods !thing.Food Count :: {a.part} पुरान{ी} {हैं}
  _* Num लड़के और Num? :: else :: 10..25 लड़कियाँ हैं
  _* Num लड़कियाँ और Num? :: else :: 10..25 लड़के हैं
  LEAD PLACE Num THINGS (और|Comma) Num THINGS :: else :: हैं
  DOER MID TO AMOUNT :: Givable|thing.Known !thing.Person :: {दिए}
  DOER MID AMOUNT :: thing.Known|Money|unit.Length|thing.Fem thing.Known|Money|unit.Length|thing.Plural :: {did_it}
  TAKER MID AMOUNT :: thing.Known|Money !thing.Person :: {मिले}
  LEAD ITEM COST Num :: else :: रुपये है
  LEAD ITEM COST PRICE EACH? :: else :: है
  LEAD ITEMS COST PRICE :: else :: है
  LEAD ITEM COST :: Costed :: {cost} रुपये है
  LEAD (NP) की (उम्र|आयु) :: else :: 8..14 साल है
  LEAD DET? (आयत|आयताकार Word|Land) की (लंबाई|लम्बाई) :: else :: 12..60 मीटर है
  LEAD NP OF (लंबाई|लम्बाई|उम्र|आयु|वज़न|भार|ऊँचाई|दूरी) SIZE :: else :: है
  ACTOR MID a=(Num) unit=(Length) :: per.Said agent.Known !agent.Person :: {चलता} है
  LEAD agent=(DET? Vehicle) MID :: per.Said !b.Said :: 40..80 किलोमीटर {चलता} है
  LEAD agent=(One Vehicle) :: else :: एक घंटे में 40..80 किलोमीटर {चलता} है
  LEAD PLACE MID AMOUNT :: !thing.Verb|thing.Obliques|unit.Time :: {were_busy}
  LEAD AMOUNT :: Lively :: {haunt} {were_busy}
  LEAD AMOUNT PLACE :: Lively :: {were_busy}
  LEAD (NP OF)? (?!Few) AMOUNT ने :: thing.Young :: एक दौड़ में भाग लिया
  LEAD agent=(SOMEONE) को :: else :: [50..200 रुपये मिले|8..30 टॉफ़ियाँ मिलीं]
  PER ADJUNCT? agent=(SOMEONE) :: agent.Elder :: 2..5 किलोमीटर {टहलते} हैं
  PER ADJUNCT? agent=(NAME|Young) :: !agent.Changes :: को 10..50 by 5 रुपये मिलते हैं
  DOER MID TO MID Num? :: else :: [20..100 रुपये दिए|8..30 टॉफ़ियाँ दीं]
  DOER MID place=(NP) से Num? :: place.Land|place.Tree :: [12..40 आम तोड़े|12..40 अमरूद तोड़े]
  DOER MID NP से Num? :: scene.Does बाज़ार|दुकान|मेले|मंडी|हाट :: {scene.does}
  DOER MID Num? :: परीक्षा पहले :: {doing}
  DOER MID Num? :: !से scene.Does :: {doing}
  LEAD (agent=(HUMAN) ने | agent=(मैंने|हमने)) MID Num? :: !से :: {doing}
  SOMEWHERE कुल? Num? :: place.Holds :: {held}
  SOMEWHERE कुल? Num? :: place.Place !scene.Does :: 20..60 लोग हैं
  LEAD ADJUNCT :: scene.Does !को :: [मीना|रवि|सलीम|आशा] ने {scene.does}
  LEAD WHEN :: else :: [मीना|रवि|सलीम|आशा] ने {doing}
  LEAD (PLACE Word? thing=(Person|Creature) | Word? thing=(Person|Creature) PLACE) STAY AUX Stop? :: Lively :: {full_stop}वहाँ कुल {thing.count} {thing:plural} {हैं}
  (LEAD agent=(HUMAN) OF KIND? One? Shop AUX | ACTOR MID KIND? One? Shop (चलाता|चलाती|चलाते|लगाता|लगाती|लगाते) AUX | ACTOR QUIET+ (?=Sell) DOING) Stop? :: else :: {full_stop}एक दिन {उसने} 300..900 रुपये कमाए
  LEAD HUMAN OF KIND? One? Adjective? place=(Place) AUX Stop? :: place.Holds :: {full_stop}उस {place:oblique} {in} {held}
  OWNER KIND? One Word? place=(Place) AUX Stop? :: place.Holds :: {full_stop}उस {place:oblique} {in} {held}
  LEAD agent=(NAME) One? Word? job=(Person) AUX Stop? :: job.Does :: {full_stop}एक दिन उसने {job.does}
  ACTOR MID thing=(Known) verb=(Infinitive) (के लिए)? Word? (POST)? (गया|गई|गयी|गए|गये|गईं) AUX? Stop? :: Plenty verb.Get|verb.Sell !verb.Buy !thing.Stuff|thing.Person :: {full_stop}{उसने} {thing.count} {thing:plural} {verb_done}
  (?=_* (Daily|Vehicle|पैदल)) ACTOR QUIET+ (जाता|जाती|जाते) AUX Stop? :: any.Place !agent.Vehicle :: {full_stop}घर से वहाँ की दूरी 2..9 किलोमीटर है
  ACTOR MID Creature (पालता|पालती|पालते) AUX Stop? :: topic.Said :: {full_stop}{उसके} पास {topics}
  ACTOR MID thing=(Berry) HABIT Stop? :: verb.Sell :: {full_stop}एक दिन {उसने} 20..60 पैकेट बेचे
  (ACTOR|DOER) MID KIND? (?=Shelved) Word (?=पढ़|पढ़ी|पढ़ता|पढ़ती|पढ़ते) QUIET+ :: else :: {full_stop}{one_day} {उसने} 12..40 पन्ने पढ़े
  ACTOR MID KIND? thing=(Known) DOING Stop? :: Plenty !thing.Person !thing.Stuff !thing.Place verb.Get|verb.Make|verb.Sell !thing.Cash :: {full_stop}{one_day} {उसने} {thing.count} {thing:plural} {verb_done}
  (ACTOR MID thing=(Stuff) DOING | DOER MID thing=(Stuff) DEED) Stop? :: thing.Single verb.Get|verb.Sell !verb.Cook :: {full_stop}{one_day} {उसने} {thing.count} {bulk} {thing:one} {done}
  DOER MID KIND? Adjective? thing=(Known) DEED Stop? :: !thing.Person !thing.Stuff !thing.Place !thing.Cash Plenty|verb.Get verb.Said !thing.सब्ज़ी :: {full_stop}{उसने} कुल {thing.count} {thing:plural} {verb_done}
  QUIET+ PREDICATE Stop? :: कक्षा|स्कूल|विद्यालय|छात्र|बच्चे पिकनिक|भ्रमण|सैर :: {full_stop}बस का किराया 20..90 by 10 रुपये {है}
  SETTING INTRO Stop? :: यात्रा|सफ़र|घूमने|तीर्थ !any.Land|any.Shop|मेला|मेले|चिड़ियाघर :: {full_stop}पहले दिन {उसने} 60..240 किलोमीटर की दूरी तय की
  ACTOR MID PLACE (काम|नौकरी) (करता|करती|करते) AUX Stop? :: !agent.Young !any.School :: {full_stop}{उसे} रोज़ 300..800 रुपये मिलते हैं
  (ACTOR|DOER) MID पौधों (को|में) पानी QUIET+ :: else :: {full_stop}{one_day} {उसने} 20..60 पौधे सींचे
  (TAKER QUIET+ (शौक|पसंद) | OWNER QUIET+) AUX Stop? :: topic.Said !topic.Stuff :: {full_stop}{उसके} पास {topics}
  SETTING INTRO Stop? :: जा रहा|रही|रहे :: {full_stop}{उसके} पास 100..500 रुपये {थे_now}
  SETTING INTRO Stop? :: agent.Name|agent.Person scene.Does !scene.Person !agent.Creature !topic.Big :: {full_stop}{उसने} {doing_there}
  SETTING INTRO Stop? :: agent.Name|agent.Person topic.Said !topic.Stuff|topic.Creature|topic.Big|agent.Creature :: {full_stop}{उसके} पास {topics}
  SETTING INTRO Stop? :: गया|गई|गए|गयी|गये|जा|पहुँचा|पहुँची :: {full_stop}{उसके} पास 100..500 रुपये {थे_now}
  SETTING INTRO JOIN (उसने|उन्होंने)? :: scene.Does agent.Name|agent.Person|उसने|उन्होंने|last.और|गया|गई|गए|गयी|गये|पहुँचा|पहुँची :: {उसने_unsaid} {scene.does}
  LEAD agent=(HUMAN) का जन्मदिन AUX Stop? :: else :: {full_stop}उसने {scene.does}
  LEAD PLACE बहुत? भीड़ AUX Stop? :: else :: {full_stop}वहाँ 120..400 लोग {थे_now}
  QUIET+ (?=Goods|Creature) Plural AUX Stop? :: topic.Plural !topic.Stuff any.Place :: {full_stop}वहाँ {topics}
  QUIET* place=(Place) QUIET* AUX Stop? :: place.Holds !place.On !place.Obliques :: {full_stop}उस {place:oblique} {in} {held}
  QUIET+ AUX Stop? :: scene.Does !scene.Person !topic.Said :: {full_stop}[मीना|रवि|सलीम|आशा] ने {scene.does}
  LEAD agent=(DET? Word? (?=Single) Creature) :: agent.Does !agent.Fem :: खाना ढूँढ रहा था। उसने {agent.does}
  LEAD agent=(DET? Word? (?=Single) Creature) :: agent.Does :: खाना ढूँढ रही थी। उसने {agent.does}
  LEAD agent=(DET? Word? (?=Single) Creature) ने :: agent.Does :: {agent.does}
  LEAD place=(DET? Word? (?=Single) Place) :: place.Holds !place.On !place.Changes :: में {held}
  LEAD Word और (उसका|उसकी|उसके) Word :: else :: बाज़ार गए
  LEAD agent=(Word और DET? Word | DET? Word{0,2} Person जी?) :: !agent.Changes !agent.Crowd !agent.Place agent.Single|agent.और :: ने {doing}
  LEAD PLACE thing=(Known) :: Lively thing.Plural :: {were_busy}
  LEAD agent=(DET? Person) :: agent.Plural !agent.Single agent.Fem :: बाज़ार गईं
  LEAD agent=(DET? Person) :: agent.Plural !agent.Single !agent.Fem :: बाज़ार गए
  LEAD agent=(SOMEONE) :: agent.Person agent.Single agent.Changes agent.Does :: सुबह काम पर निकला। उसने {agent.does}
  LEAD agent=(SOMEONE) :: agent.Single agent.Changes agent.Seller topic.Goods !topic.Stuff :: सुबह बाज़ार गया
  LEAD agent=(SOMEONE) :: agent.Single agent.Changes agent.Seller :: सुबह काम पर निकला। उसने 300..900 रुपये कमाए
  LEAD agent=(SOMEONE) :: agent.Person agent.Changes :: बाज़ार गया
  LEAD agent=(Word) :: !agent.Known !agent.Verb !agent.Adverb :: ने {doing}
  LEAD agent=(HUMAN) के :: agent.Person|agent.Word !agent.Place :: पास {owned}

traits:
  Some: some.Said
  Past: था|थे|थी|थीं !last.है|last.हैं, Did !Usual, Got, Gathered|Mention|Has|Sliced !है|हैं|हूँ
  Me: agent.मैं|agent.मैंने|agent.मुझे !agent.और, agent.मेरे|agent.मेरी !agent.Word
  We: agent.मैं|agent.मैंने agent.और, agent.हम|agent.हमने|agent.हमें, agent.हमारे !agent.Word
  You: agent.तुमने|agent.आपने, agent.तुम्हारे|agent.आपके !agent.Word
  Pronoun: agent.Said !agent.Word, agent.और !Got
  Several: We, You, n.Said, agent.हम, agent.Person agent.Plural !agent.Single !ने !पास, agent.और, agent.Obliques, agent.उन्होंने|agent.उनके
  Human: agent.Person, agent.Said !agent.Known !agent.Site !Usual, agent.Said !agent.Known !agent.Site !agent.एक
  Each: place.हर|place.प्रत्येक|agent.हर|agent.प्रत्येक
  Honoured: उन्होंने|उनके|Several|agent.Elder|agent.Body|agent.जी|agent.काका|agent.प्रधानाचार्य|agent.साहब|agent.अध्यापक|agent.अध्यापिका|agent.शिक्षक|agent.शिक्षिका|agent.टीचर
  Plenty: thing.Small|thing.Dish|thing.Breaks|thing.Plant|thing.Fish, thing.Plural !thing.Single, verb.Sell
  Busy: busy.Said !busy.करते|busy.पढ़ते|busy.रहते|busy.बैठे|busy.बैठी|busy.लगे|busy.रखे|busy.रखी
  Mass: thing.Stuff, unit.Said !unit.Money thing.Fem !unit.Dozen !thing.Plural, unit.Said !unit.Money है|था|थी thing.Said
  She: thing.Fem !thing.Cash, thing.Said !thing.Known थीं|थी|verb.Fp|verb.Fs|दीं|कीं|लीं

# The first way whose condition holds is taken. A later phrase may use an earlier one.
phrases:
  who: {n.Said: "{agent.noun:obliques}", agent.वाला: "{agent.bare:oblique}", agent.मेरा: "मेरे {agent.noun:oblique}", agent.Changes|agent.का|agent.उसका: "{agent.noun:oblique}", agent.One|agent.Any: "{agent.bare}", agent.एक|agent.किसी: "{agent.noun}", else: "{agent}"}
  उसने: {Me: मैंने, We: हमने, You: आपने, Got ने !उसे agent.Word: "{who} ने", Honoured: उन्होंने, else: उसने}
  उसके: {Me: मेरे, We: हमारे, You: आपके, Got ने !उसे agent.Word: "{who} के", Honoured: उनके, else: उसके}
  उसे: {Me: मुझे, We: हमें, You: आपको, Got ने !उसे agent.Word: "{who} को", Honoured: उन्हें, else: उसे}
  who_ने: {Pronoun: "{उसने}", else: "{who} ने"}
  who_के: {Pronoun: "{उसके}", else: "{who} के"}
  who_की: {Me: मेरी, else: "{who} की"}
  who_को: {Pronoun: "{उसे}", else: "{who} को"}
  who_से: {Me: मुझसे, We: हमसे, Pronoun: उससे, else: "{who} से"}
  वह: {Receives: "{who_को}", Did !Usual: "{who_ने}", Me: मैं, n.Said: वे, agent.Said: "{agent.bare}", place.Said: "{place.bare} {at}"}
  money: {₹: "₹#", unit.Money !unit.Rupee !unit.Paisa: "# {unit}", else: "# रुपये"}
  things: {Money: "{money}", thing.Obliques thing.Known !Served: "{thing:plural}", else: "{unit} {thing}"}
  things_one: {Money|unit.Said: "{things}", else: "{thing:one}"}
  things_of: {Money|unit.Said: "{things}", thing.Colour second.Said: "{thing} {second.noun:obliques}", else: "{thing:obliques}"}
  what: {Money: रुपये, thing.Said: "{thing}", else: "{unit}"}
  कितने: {She !unit.Said: कितनी, unit.Fem !unit.प्लेट: कितनी, else: कितने}
  many: {Money !unit.Rupee unit.Said !unit.Paisa: "कितने {unit}", Money: कितने रुपये, else: "{कितने} {things}"}
  size: {else: "{unit}"}
  item_one: {measure.Said: "{measure} {thing}", unit.Said !Money: "{things}", else: "{thing:oblique}"}
  item: {measure.Said: "{measure} {thing}", unit.Said !Money: "{things}", else: "{thing:obliques}"}
  items: {measure.Said thing.Obliques: "{measure} {thing:plural}", measure.Said: "{measure} {thing}", else: "{thing:plural}"}
  items_one: {measure.Said: "{items}", else: "{thing:one}"}
  items_of: {else: "{item}"}
  many_items: {measure.Said|Mass: "कितने {items}", She: "कितनी {items}", else: "कितने {items}"}
  count: {Took वेतन|आय: 12000..40000 by 1000, Took Money: 200..900 by 100, Took a.Percent: 20..100 by 20, thing.Count: "{thing.count}", else: 12..40}
  price: {Off topic.Price: "{topic.price}", Off: 200..900 by 100, unit.Said thing.Bulk: "{thing.bulk}", thing.Price: "{thing.price}", Wants: 200..900 by 50, else: "0"}
  cost: {measure.Said thing.Bulk: "{thing.bulk}", "!measure.Said": "{thing.price}"}
  # Verbs agree with what is counted.
  हैं: {Past She Mass: थी, Past She: थीं, Past Mass: था, Past: थे, Mass: है, else: हैं}
  now: {Mass: है, else: हैं}
  थे: {She Mass: थी, She: थीं, Mass: था, else: थे}
  है: {था|थी|थे: था, else: है}
  दिए: {She Mass: दी, She: दीं, Mass: दिया, else: दिए}
  लिए: {She Mass: ली, She: लीं, Mass: लिया, else: लिए}
  किए: {She Mass: की, She: कीं, Mass: किया, else: किए}
  गए: {She Mass: गई, She: गईं, Mass: गया, else: गए}
  े: {She Mass: ी, She: ीं, Mass: ा, else: े}
  ए: {She Mass: ई, She: ईं, Mass: या, else: ए}
  ी: {She: ी, Mass: ा, else: े}
  होंगे: {She Mass: होगी, She: होंगी, Mass: होगा, else: होंगे}
  मिले: {else: "मिल{े}"}
  चले: {else: "चल{ी}"}
  चलता: {agent.Fem: चलती, else: चलता}
  did: {Took verb.Conjunct: "{verb} {किए}", Took She: "{verb.fp}", Took: "{verb.mp}", Needs: चाहिए, Receives Money: मिलते हैं, Has: "{हैं}", Got: "{मिले}", deed.Said: "{deed}", else: "{हैं}"}
  has: {Has: "{who_के} पास", Got|Needs: "{who_को}", Did|deed.Said: "{who_ने}", agent.Said: "{who_के} पास", else: "{place.bare} {at}"}
  ने: {Has: के पास, Got|Needs: को, else: ने}
  next:
    सोमवार: मंगलवार को
    मंगलवार: बुधवार को
    बुधवार: गुरुवार को
    गुरुवार: शुक्रवार को
    शुक्रवार: शनिवार को
    शनिवार: रविवार को
    सुबह: शाम को
    कल: आज
    आज: कल
    शाम: एक दिन पहले
    पहले दिन: दूसरे दिन
    दिवाली|दीवाली|होली|ईद|जन्मदिन|दिवस|रक्षाबंधन|वार्षिक|पैदा|thing.Event|प्रतियोगिता|परेड|संक्रांति: बाद में
    इस हफ़्ते|सप्ताह: पिछले हफ़्ते
    इस महीने|माह: पिछले महीने
    साल|वर्ष पिछले: इस साल
    साल|वर्ष: पिछले साल
    छुट्टियों|गर्मियों|सर्दियों: बाद में
    महीने|माह|जनवरी|फ़रवरी|मार्च|अप्रैल|मई|जून|जुलाई|अगस्त|सितंबर|अक्टूबर|नवंबर|दिसंबर: उसके अगले महीने
    हफ़्ते|सप्ताह: उसके अगले हफ़्ते
    फाइनल: सेमीफ़ाइनल में
    पारी: अगली पारी में
    thing.Score|मैच: अगले मैच में
    सोमवार|मंगलवार|बुधवार|गुरुवार|शुक्रवार|शनिवार|रविवार: अगले दिन
    else: बाद में
  period: {per.Weekday: हफ़्तों, per.Daily|per.दिन|per.When: दिनों, per.घंटे|per.घंटा: घंटों, per.महीने|per.माह: महीनों, per.हफ़्ते: हफ़्तों, else: "{per}"}
  period_one: {per.Weekday: हफ़्ते, per.Daily|per.When: दिन, per.घंटा|per.घंटों: घंटे, per.दिनों: दिन, per.महीनों: महीने, else: "{per}"}
  there: {place.कक्षा: कक्षा में, place.Tree at.में: "{place.noun} पर", place.Said: "{place.noun} {at}", else: वहाँ}
  in: {at.पर: पर, place.Tree !at.के: पर, at.के|at.की: "{at}", "!at.Said place.On": पर, else: में}
  spot: {else: "{place.noun}"}
  holders: {second.Said: "{second:obliques}", else: "{place.noun:obliques}"}
  holders_one: {second.Said: "{second:oblique}", else: "{place.noun}"}
  ऐसे: {place.Fem|agent.Fem: ऐसी, else: ऐसे}
  दूसरे: {place.Fem !agent.Said: दूसरी, agent.Fem: दूसरी, else: दूसरे}
  पहले: {place.Fem !agent.Said: पहली, agent.Fem: पहली, else: पहले}
  hold: {Capacity: "{deed}", else: "{होंगे}"}
  one: {else: "{agent.noun:oblique}"}
  ones: {else: "{agent.noun:plural}"}
  ones_of: {else: "{agent.noun:obliques}"}
  done: {verb.Conjunct She: "{verb} की", verb.Conjunct: "{verb} {किए}", She: "{verb.fs}", Mass: "{verb.ms}", else: "{verb.mp}"}
  rival: {rival.अपने|rival.अपनी: "{rival.noun}", else: "{rival}"}
  event: {else: "{event}"}
  riders: {छात्र|विद्यार्थी|छात्रों: छात्र, बच्चे|बच्चों|पिकनिक: बच्चे, else: लोग}
  rival_की: {rival.मुझसे: मेरी, else: "{rival} की"}
  miss: {thing.Mark: "{उसके} कितने अंक कटे", else: "{many} बाकी रह {गए}"}
  small: {unit.Kilogram: ग्राम, unit.Kilometre: मीटर, unit.Litre: मिलीलीटर, unit.Metre: सेंटीमीटर, else: मिनट}
  factor: {unit.Metre: "100", unit.Hour: "60", else: "1000"}
  seconds: {second.Obliques: "{second:plural}", else: "{second}"}
  seconds_of: {else: "{second:obliques}"}
  go: {thing.Bird: उड़, else: "{चले}"}
  boxes: {thing.Flower: गुलदस्तों, thing.Fruit|thing.Spoils: थैलों, thing.Shelved: बंडलों, thing.Food: डिब्बों, else: पैकेटों}
  boxes_one: {thing.Flower: गुलदस्ते, thing.Fruit|thing.Spoils: थैले, thing.Shelved: बंडल, thing.Food: डिब्बे, else: पैकेट}
  friends: {agent.Elder|agent.अध्यापक|agent.शिक्षक|agent.अध्यापिका|agent.शिक्षिका: बच्चों, agent.Seller: ग्राहकों, else: दोस्तों}
  friends_one: {agent.Elder|agent.अध्यापक|agent.शिक्षक|agent.अध्यापिका|agent.शिक्षिका: बच्चे, agent.Seller: ग्राहक, else: दोस्त}
  दोनों: {Me: हम दोनों, else: दोनों}
  more: {else: "{things}"}
  fewer: {else: "{things}"}
  नए: {She: नई, else: नए}
  उनमें: {Mass: उसमें, else: उनमें}
  put: {thing.Liquid|Money: डाल, else: रख}
  fem_are: {Past: थीं, else: हैं}
  things_oblique: {else: "{thing:oblique}"}
  per_item: {unit.Said: "{unit}", else: "{thing:oblique}"}
  pieces: {else: "{thing}"}
  कितने_pieces: {She: कितनी, else: कितने}
  कितने_holders: {place.Fem|agent.Fem: कितनी, else: कितने}
  has_or_is: {Usual: "{वह}", else: "{उसने}"}
  reader: {agent.Said: "{उसने} उनमें से", else: मीना ने उनमें से}
  square: {else: "वर्ग {unit}"}
  periods: {else: "{period_one}"}
  मिलेंगे: {She Mass: मिलेगी, She: मिलेंगी, Mass: मिलेगा, else: मिलेंगे}
  inner: {thing.Row any.Person: "{riders}", topic.Said: "{topic:plural}", else: "{thing.inner}"}
  कितने_inner: {thing.Row any.Person: कितने, topic.Fem: कितनी, topic.Said: कितने, thing.Row|thing.शेल्फ़|thing.अलमारियाँ|thing.डिब्बे|thing.पैकेट: कितनी, else: कितने}
  thing_in: {thing.On: पर, else: में}
  state: {else: "{state}"}
  measures: {"!measure.Said": लोगों, measure.दिन: दिनों, measure.घंटे: घंटों, measure.महीने: महीनों, else: "{measure}"}
  # These finish an opening.
  full_stop: {"!।|.": "। "}
  part_of: {Money: "{a.part} रुपये", else: "{a.part} {unit} {thing}"}
  verb_done: {verb.Conjunct: "{verb} {किए}", She: "{verb.fp}", else: "{verb.mp}"}
  one_day: {verb.उगाता|verb.उगाती|verb.उगाते|verb.उगा: पिछले साल, ने|था|थी|थे|थीं: "", रहा|रही|रहे: आज, else: एक दिन}
  bulk: {किसान: क्विंटल, thing.Liquid: लीटर, thing.Cut: मीटर, else: किलो}
  टहलते: {agent.Fem: टहलती, else: टहलते}
  did_it:
    Money: "[बचाए|कमाए]"
    unit.Length !thing.Said: की दूरी तय की
    agent.Creature thing.Food: खा{ए}
    agent.Creature: देख{े}
    thing.Plant: लगा{ए}
    thing.Page: पढ़{े}
    thing.Mark: प्राप्त {किए}
    thing.Score: बना{ए}
    thing.Task: पूर{ी} {किए}
    thing.Fish: पकड़{े}
    thing.Fruit|thing.Flower बगीचे|पेड़|बाग: तोड़{े}
    thing.Dish: बना{ए}
    thing.Goods: खरीद{े}
    thing.Fem !thing.Known: खरीदीं
    thing.Creature|thing.Vehicle: देख{े}
  का_unsaid: {"!का": का}
  को_unsaid: {"!को": को}
  उसने_unsaid: {"!उसने|उन्होंने": "{उसने}"}
  थे_now: {है|हैं: हैं, else: थे}
  weight: {agent.Person: 30..60, agent.Pack: 10..50, else: 2..6}
  liquid: {place.Vessel: पानी, else: दूध}
  topic_are: {थे|थीं topic.Fem: थीं, थे|थीं: थे, else: हैं}
  topics: {else: "{topic.count} {topic:plural} {topic_are}"}
  held: {at.पीछे: 12..48 पेड़ हैं, at.बाहर|at.सामने: 20..60 लोग हैं, place.टीम क्रिकेट|फ़ुटबॉल|हॉकी: 11 खिलाड़ी हैं, at.किनारे place.Water: 12..48 पेड़ हैं, topic.Fruit place.Land: "{topic:oblique} के 24..90 पेड़ हैं", stock.Said place.Shop: "{stock.holds}", topic.Said !topic.Stuff !place.Ride|place.Event|place.Town|place.मंडी|place.बाज़ार: "{topics}", place.दुकान: 8..30 ग्राहक हैं, else: "{place.holds}"}
  how_many: {agent.Seller: "{topic.count}", else: 4..12}
  traded: {agent.Seller|वाले|वाला topic.Fem: बेचीं, agent.Seller|वाले|वाला: बेचे, topic.Fem: खरीदीं, else: खरीदे}
  owned: {topic.Said !topic.Stuff: "{topics}", agent.Owns: "{agent.owns}", else: "[12..48 कंचे हैं|8..36 पेंसिलें हैं|12..40 टॉफ़ियाँ हैं|12..36 आम हैं]"}
  doing_there: {topic.Stuff topic.Raw !topic.Fem agent.Seller: "40..200 किलो {topic:one} बेचा", topic.Goods !topic.Stuff agent.Seller|any.Shop|मेले|वाले|वाला|खरीदने: "{how_many} {topic:plural} {traded}", else: "{scene.does}"}
  doing: {सजाने: 12..40 झंडियाँ बनाईं, राखी: 4..12 राखियाँ खरीदीं, जाते|लौटते|आते|रास्ते: 8..30 पेड़ गिने, agent.किसान any.Shop: 40..200 किलो आलू बेचे, परीक्षा पहले: 8..24 सवाल हल किए, topic.Goods !topic.Stuff agent.Seller|any.Shop|मेले|वाले|वाला: "{doing_there}", scene.Does: "{scene.does}", else: "[6..24 पेंसिलें खरीदीं|12..48 कंचे खरीदे|12..40 आम तोड़े|8..24 पतंगें बनाईं]"}
  haunt: {thing.Young: मैदान में, thing.Person: बस में, thing.Insect: बगीचे में, thing.Bird: पेड़ पर, thing.Fish: तालाब में, else: खेत में}
  were_busy:
    thing.Young place.Land|place.मैदान: खेल रह{ी} {थे}
    thing.Young !place.Said: खेल रह{ी} {थे}
    thing.Livestock thing.Legged place.Land: चर रह{ी} {थे}
    thing.Livestock thing.Legged !place.Said: चर रह{ी} {थे}
    thing.Fish: तैर रह{ी} {थे}
    thing.Insect: उड़ रह{ी} {थे}
    thing.Bird !place.Water: बैठ{ी} {थे}
    Lively !place.Said: बैठ{ी} {थे}
    Some: "{थे}"
    else: "{now}"

inflection:
  plural: {"^(पिता|दादा|नाना|चाचा|मामा|पापा|राजा|नेता|विक्रेता|पिज़्ज़ा)$": '\1', "आ$": ए, "ा$": े}
  plural_f: {"(?<=आइसक्रीम|चॉक)$": "", "ी$": ियाँ, "ि$": ियाँ, "ई$": इयाँ, "िया$": ियाँ, "(?<=[ाु])$": एँ, "(?<=[क-ह़])$": ें}
  also_plural: {}
  also_plural_f: {"(?<=ा)$": यें, "(?<=ी)$": याँ}
  oblique: {"^(पिता|दादा|नाना|चाचा|मामा|पापा|राजा|नेता|विक्रेता)$": '\1', "आ$": ए, "ा$": े}
  obliques: {"(?<=ों|ओं|टीवी|पिज़्ज़ा|ऑटो|रेडियो|फ़ोटो|आइसक्रीम)$": "", "(ी|ि|िया[ँं]?)$": ियों, "(ई|इया[ँं])$": इयों, "ू$": ुओं, "(ए[ँं]?|यें|आ)$": ओं, "(?<=ु)$": ओं, "(ें|े|ा|ो)?$": ों}
  obliques_f: {"(?<=[ेो])$": "", "(ी|ि|िया)$": ियों, "ई$": इयों, "(?<=[ाु])$": ओं, "$": ों}
  one: {"िया[ँं]$": ी, "इया[ँं]$": ई, "(ें|ए[ँं])$": "", "े$": ा}
  ms: {"(?<=[ाो])$": या, "$": ा}
  mp: {"(?<=[ाो])$": ए, "$": े}
  fs: {"(?<=[ाो])$": ई, "$": ी}
  fp: {"(?<=[ाो])$": ईं, "$": ीं}
  mp_old: {"(?<=[ाो])$": ये, "$": े}
  fs_old: {"(?<=[ाो])$": यी, "$": ी}
  fp_old: {"(?<=[ाो])$": यीं, "$": ीं}
  infinitive: {"$": ना}
  infinitive_p: {"$": ने}
  infinitive_f: {"$": नी}
  habitual: {"$": ता}
  habitual_p: {"$": ते}
  habitual_f: {"$": ती}
verb_forms: stem ms mp fs fp mp_old fs_old fp_old habitual habitual_p habitual_f infinitive infinitive_p infinitive_f
verb_tags: {ms: Perfective, mp: Perfective, fs: Perfective Fs, fp: Perfective Fp, mp_old: Perfective, fs_old: Perfective Fs,
  fp_old: Perfective Fp, habitual_p: Habitual, habitual_f: Habitual, infinitive_p: Infinitive, infinitive_f: Infinitive}

# For words that no list holds.
guesses: {"(िया[ँं]|इया[ँं]|ें|ाए[ँं])$": Plural Fem, "े$": Plural, "ों$": Obliques, "कार$": Person,
  "वाला$": Person Seller Single Changes, "(वाले|वाली)$": Person Seller, "(ाए|ाये|ाईं)$": Verb Perfective,
  "ी$": Fem, "(े|ीं)$": Done, "(ता|ती|ते)$": Usual}

words:
  Grammar Det: मेरे मेरी मेरा हमारे हमारी हमारा उसके उसकी उसका उनके उनकी अपने अपनी अपना इस उस आपके आपकी तुम्हारे
    तुम्हारी
  Grammar Det Any: किसी हर प्रत्येक
  Grammar: ने को से में पर तक का के की और तथा व या पास है हैं था थे थी थीं हूँ कुल कुछ कई बहुत नहीं न तो यदि अगर फिर लिए
    लिये मैं हम वह वे मैंने हमने उसने उन्होंने तुमने आपने मुझे हमें उसे उन्हें उनमें उसमें इनमें जिनमें जिसमें प्रति
    अधिक ज़्यादा कम गुना बराबर जी वहाँ रहा रहे रही हुआ हुए हुई कर भी ही केवल सिर्फ़ लगभग लेकर कितने कितनी कितना क्या
    सकता सकते सकती उधार मुझसे आपको इसमें लेकिन परंतु
  # Careless spellings, tagged with the word that they stand for.
  Grammar में: मे मेँ
  Grammar ने: नें
  Grammar थे: थें
  Grammar की: कि
  Grammar है: हे
  Adverb: आज कल परसों अब पहले अभी मिलकर सुबह-सुबह
  When: सुबह शाम रात दोपहर दिवाली दीवाली दीपावली होली ईद क्रिसमस दशहरे रक्षाबंधन जन्मदिन जनवरी फ़रवरी मार्च अप्रैल मई
    जून जुलाई अगस्त सितंबर अक्टूबर नवंबर दिसंबर छुट्टियों बार संक्रांति नवरात्रि लोहड़ी बैसाखी दशहरा पोंगल ओणम दिवस
    सर्दियों गर्मियों छठ तीज
  When Weekday: सोमवार मंगलवार बुधवार गुरुवार शुक्रवार शनिवार रविवार
  Period: दिन दिनों हफ़्ते सप्ताह महीने महीनों माह साल वर्ष घंटे घंटा घंटों मिनट रोज़ ओवर
  Daily: रोज़ रोज़ाना प्रतिदिन
  Colour: लाल नीले नीली हरे हरी पीले पीली सफ़ेद काले काली गुलाबी
  Adjective: बड़े छोटे नए पुराने सुंदर रंगीन रंग-बिरंगे बड़ा बड़ी छोटा छोटी नया नई नयी पुराना पुरानी ताज़े ताज़ी मीठे
  Site: भारत दिल्ली मुंबई जयपुर आगरा लखनऊ पटना भोपाल कोलकाता चेन्नई पुणे कानपुर इंदौर शिमला वाराणसी मेरठ नासिक अमृतसर
    हरिद्वार उदयपुर रांची पाकिस्तान ऑस्ट्रेलिया इंग्लैंड
  Verb Conjunct Get: इकट्ठा इकट्ठे इकट्ठी एकत्र एकत्रित जमा प्राप्त तैयार हासिल
  Verb Conjunct Make: हल पूरे पूरी पूरा पैक तय साफ़ उत्पादन याद डाउनलोड
  Verb Conjunct Lose: खर्च ख़र्च इस्तेमाल दान उपयोग
  Verb Conjunct Pastime: अभ्यास मदद पढ़ाई सफ़ाई होमवर्क गृहकार्य योग व्यायाम काम
  Verb Conjunct Once: पैदा शामिल
  Verb Conjunct Meet: आमंत्रित

verbs:
  Get Buy: खरीद ख़रीद मँगा मँगवा
  Get: तोड़ चुन बीन पकड़ जीत कमा बचा पा जुटा बटोर ला खोज ढूँढ मँगा
  Get Make Cook: पका तल सेंक
  Get Make: बना उगा बुन सिल गूँथ
  Make: पढ़ लिख छाप रंग सजा जला फुला उड़ा धो सींच बो रोप खोद जाँच काट निकाल चिपका पिरो छील ढो लाद बाँध खींच जोड़ डाल सीख
    चला फेंक मार फोड़ उठा सुना गा बिछा लपेट कूट पीस बेल उबाल सुखा उतार पहुँचा रँग गढ़ लटका टाँग
  Make Stay: लगा रख भर
  Lose Sell: बेच
  Lose Eat: खा
  Lose Drink: पी/पिया/पिए/पी/पीं
  Lose Give: दे/दिया/दिए/दी/दीं/दिये भेज चुका लौटा खिला
  Lose Give Share: बाँट
  Lose Mishap: खो गिरा
  Travel: चल दौड़ टहल तैर
  Pastime: खेल नाच तैर
  Meet: जाँच बुला गिन देख पढ़ा
  Score: ले/लिया/लिए/ली/लीं/लिये सो
  Stay: बैठ खेल चर तैर रह लग खिल खड़ पढ़ उड़ नाच घूम लटक पड़ टँग उग बँध झूल कूद नहा चुग सज चहक मँडरा सो लद
  Once: जा/गया/गए/गई/गईं/गये/गयी/गयीं आ/आया/आए/आई/आईं/आये/आयी/आयीं पहुँच चढ़ उतर निकल मना बन बिक मिल हो/हुआ/हुए/हुई/हुईं
    उठ लौट टूट गिर सोच

# Masculine | feminine.
nouns:
  child: बच्चा बालक
  pupil: छात्र विद्यार्थी शिष्य
  boy: लड़का भाई बेटा पोता
  girl: "| लड़की बहन बेटी छात्रा बालिका बच्ची सहेली पोती"
  crowd: लोग यात्री व्यक्ति दर्शक मेहमान ग्राहक पर्यटक बाराती श्रद्धालु निवासी मुसाफ़िर ग्रामीण भक्त
  mate: दोस्त मित्र सहपाठी
  person: खिलाड़ी मज़दूर अध्यापक शिक्षक डॉक्टर मरीज़ सदस्य माली ड्राइवर पड़ोसी नौकर सैनिक कर्मचारी कारीगर धोबी डाकिया
    बल्लेबाज़ गेंदबाज़ चित्रकार रसोइया शिशु अनाथ इंसान मनुष्य ठेकेदार मिस्त्री धावक प्रधानाचार्य चरवाहा कुली चौकीदार
    सिपाही पुजारी गायक कलाकार वैज्ञानिक इंजीनियर चालक कंडक्टर टीचर मास्टर प्रतिभागी उम्मीदवार युवक बुज़ुर्ग भिखारी
    श्रमिक मोची नाई लेखक पेंटर जादूगर बंदा मूर्तिकार पायलट कप्तान सरपंच प्रधान पहलवान तैराक पंडित वकील मैकेनिक
    राजमिस्त्री रंगरेज़ लोहार सफ़ाईकर्मी स्वयंसेवक गड़रिया | सवारी
  man: आदमी पुरुष राजा
  woman: "| महिला औरत स्त्री अध्यापिका शिक्षिका नौकरानी दुल्हन मालिन युवती रानी पत्नी बहू नर्स"
  elder_man: पिता पिताजी पापा दादा दादाजी नाना नानाजी चाचा चाचाजी मामा मामाजी गुरुजी मास्टरजी भैया ताऊ बाबा अंकल अब्बू
  elder_woman: "| माँ माता माताजी मम्मी दादी नानी चाची मौसी बुआ मामी दीदी अम्मा मैडम आंटी ताई अम्मी"
  seller: किसान दुकानदार व्यापारी विक्रेता कुम्हार दर्ज़ी हलवाई दूधवाला ग्वाला मछुआरा फलवाला सब्ज़ीवाला बढ़ई बुनकर
    गुब्बारेवाला फेरीवाला फूलवाला खिलौनेवाला चायवाला सुनार पंसारी दुकानवाला रिक्शावाला अखबारवाला सेठ | फूलवाली
    सब्ज़ीवाली फलवाली दूधवाली
  team: दल समूह परिवार | टीम टोली सरकार पंचायत समिति संस्था
  bird: पक्षी तोता कबूतर कौआ कौवा मोर बगुला हंस उल्लू बाज़ सारस | चिड़िया गौरैया मैना कोयल बुलबुल
  insect: भौंरा | तितली मधुमक्खी
  poultry: चूज़ा मुर्गा | मुर्गी बत्तख बतख
  livestock: बैल घोड़ा ऊँट गधा बछड़ा बकरा मवेशी पशु | गाय भैंस बकरी भेड़
  pet: कुत्ता पिल्ला खरगोश | बिल्ली
  wild: हाथी शेर बाघ हिरण हिरन भालू कछुआ चूहा जानवर चीता ज़ेबरा जिराफ़ | गिलहरी लोमड़ी
  creature: साँप कीड़ा बंदर लंगूर मेंढक मगरमच्छ केकड़ा | चींटी मकड़ी
  fish: "| मछली"
  fruit: आम सेब केला संतरा अमरूद अनार चीकू नींबू आड़ू फल आँवला किन्नू शरीफ़ा अंजीर आलूबुखारा | नाशपाती मौसमी
  big_fruit: नारियल तरबूज़ खरबूज़ा पपीता अनानास कद्दू कटहल | गोभी लौकी
  berry: अंगूर बेर जामुन खजूर बादाम अखरोट काजू | लीची मूँगफली
  vegetable: आलू टमाटर प्याज़ बैंगन खीरा मटर करेला भुट्टा शलजम लहसुन | गाजर मूली भिंडी सब्ज़ी मिर्च तोरी ककड़ी
  egg: अंडा अण्डा
  sweet: लड्डू पेड़ा रसगुल्ला समोसा गुलाबजामुन मोदक गोलगप्पा पकौड़ा मोमो लड्डु ढोकला वड़ा मालपुआ गुलगुला बताशा ठेकुआ |
    जलेबी बर्फ़ी मिठाई गुझिया कचौड़ी चॉकलेट पेस्ट्री मठरी इमरती चिक्की रेवड़ी बालूशाही नानखटाई
  toffee: बिस्कुट बिस्किट लॉलीपॉप | टॉफ़ी टाफ़ी कैंडी कुकी
  bread: पराठा डोसा पापड़ बर्गर सैंडविच भटूरा पाव बन | रोटी पूरी पूड़ी इडली चपाती ब्रेड
  ice: "| आइसक्रीम कुल्फ़ी"
  cake: केक पिज़्ज़ा
  stationery: पेन रबर रबड़ लिफ़ाफ़ा क्रेयॉन शार्पनर स्केल ब्रश मार्कर स्केचपेन पैमाना रंग | पेंसिल पेन्सिल कलम चॉक स्लेट
    रिफ़िल
  notebook: रजिस्टर | कॉपी कापी डायरी नोटबुक
  book: "| किताब पुस्तक पत्रिका कॉमिक्स"
  trinket: स्टिकर कार्ड बैज डाक-टिकट | बिंदी क्लिप पिन
  collected: पत्थर कंकड़ सिक्का पत्ता पंख बीज शंख ढक्कन दाना तिनका ब्लॉक फ़ोटो | सीपी पत्ती तीली कौड़ी गोटी
    डंडी
  coloured: कंचा मोती बटन | गोली
  plaything: गुब्बारा लट्टू झंडा रिबन पटाखा | पतंग गेंद झंडी फुलझड़ी फिरकी चकरी
  toy: खिलौना बल्ला छाता उपहार तौलिया फ़ुटबॉल मुखौटा तोहफ़ा गिफ़्ट डमरू बैट | गुड़िया टोपी छतरी पिचकारी बाँसुरी सीटी बॉल
  fragile: कप गिलास घड़ा मटका दीया दीपक गमला बल्ब बर्तन कुल्हड़ गुलदान कलश | चूड़ी प्लेट कटोरी सुराही मटकी
  cheap: साबुन रुमाल चम्मच ब्रेसलेट कंगन | मोमबत्ती राखी माला अगरबत्ती कंघी
  wares: अखबार जूता जोड़ा टुकड़ा बंडल पदक कपड़ा पोस्टर गुलदस्ता हार इनाम पुरस्कार तकिया पर्दा ताला मोज़ा दस्ताना गजरा
    सिलेंडर गट्ठर पार्सल मॉडल चित्र | चटाई जोड़ी मूर्ति ट्रॉफ़ी रंगोली चप्पल दरी झाड़ू चाबी घंटी पेंटिंग झालर लड़ी पायल
    तस्वीर
  clothes: कुरता कुर्ता स्वेटर कंबल कोट दुपट्टा सूट मफ़लर पाजामा लहँगा | कमीज़ साड़ी फ़्रॉक शॉल चादर स्कर्ट धोती पैंट
    जैकेट रज़ाई वर्दी शर्ट टी-शर्ट
  furniture: पंखा स्टूल सोफ़ा पलंग कूलर डेस्क | कुर्सी बेंच चारपाई
  machine: कंप्यूटर मोबाइल फ़ोन टीवी फ़्रिज लैपटॉप कैमरा | मशीन
  gadget: रेडियो कैलकुलेटर हेलमेट रैकेट | घड़ी टॉर्च
  bicycle: "| साइकिल"
  ticket: टिकट
  material: "| ईंट टाइल कील"
  vehicle: स्कूटर ट्रैक्टर रिक्शा वाहन | कार मोटरसाइकिल गाड़ी
  transport: ट्रक जहाज़ ऑटो विमान टेम्पो | बस रेलगाड़ी ट्रेन रेल नाव जीप वैन मेट्रो टैक्सी
  flower: फूल गुलाब कमल गेंदा | कली चमेली
  tree: पेड़ वृक्ष | डाल डाली
  plant: पौधा
  bag: बैग बस्ता टिफ़िन | बोतल
  pack: डिब्बा डब्बा बक्सा थैला पैकेट बोरा गुच्छा जार बॉक्स टोकरा कार्टन | टोकरी पेटी थैली बोरी
  vessel: ड्रम टैंक जग बटुआ पर्स पिंजरा घोंसला टब एलबम मर्तबान कुकर पतीला भगोना कनस्तर संदूक | टंकी बाल्टी अलमारी गुल्लक
    दराज़ जेब लिफ़्ट कड़ाही
  row: "| पंक्ति कतार लाइन क्यारी"
  surface: तार रैक झूला | मेज़ थाली छत दीवार शेल्फ़ ट्रे मुंडेर
  room: कमरा हॉल सभागार सिनेमाघर कक्ष | कक्षा क्लास इमारत लैब प्रयोगशाला
  school: स्कूल विद्यालय पुस्तकालय छात्रावास कॉलेज मदरसा | पाठशाला लाइब्रेरी आँगनवाड़ी
  shop: बाज़ार कारखाना गोदाम ठेला हाट | दुकान मंडी डेयरी फ़ैक्टरी फ़ैक्ट्री बेकरी कंपनी नर्सरी
  land: बगीचा बाग खेत मैदान पार्क जंगल आँगन उद्यान फ़ार्म बाग़ीचा बागीचा बागान | बगिया वाटिका
  water: तालाब कुआँ | नदी झील
  town: गाँव शहर मोहल्ला कस्बा नगर | गली कॉलोनी
  place: चिड़ियाघर स्टेशन स्टेडियम मंदिर अस्पताल दफ़्तर घर मकान बाड़ा होटल सर्कस तबेला गुरुद्वारा संग्रहालय रेस्टोरेंट
    ढाबा प्लेटफ़ॉर्म अड्डा कार्यालय स्टॉप डाकघर बैंक घाट किला महल पुल अस्तबल चौराहा आश्रम क्लिनिक खलिहान | रसोई गौशाला
    सड़क पार्किंग मस्जिद कैंटीन चौपाल छावनी
  event: मेला मैच समारोह कार्यक्रम शिविर उत्सव त्योहार जुलूस टूर्नामेंट भंडारा लंगर | शादी पार्टी पिकनिक परीक्षा दौड़
    प्रतियोगिता सभा बारात यात्रा प्रदर्शनी परेड रैली दावत रामलीला
  page: पन्ना पृष्ठ पेज
  post: पत्र | चिट्ठी
  task: सवाल प्रश्न शब्द पाठ चक्कर | कविता कहानी
  run: रन
  goal: गोल विकेट छक्का चौका
  mark: अंक नंबर
  fixture: दरवाज़ा तारा खंभा | सीट खिड़की सीढ़ी
  fixed: पैर पहिया हाथ कान दाँत | टाँग आँख उँगली पंखुड़ी भुजा मंज़िल बोगी
  grain: चावल गेहूँ आटा अनाज धान गुड़ नमक मक्का बाजरा चना बेसन सोयाबीन मैदा मसाला गन्ना | चीनी दाल शक्कर सरसों सूजी मूँग
    अरहर ज्वार
  dear_stuff: घी मक्खन पनीर शहद खोया अचार हलवा | चाय हल्दी खीर
  milk: दूध जूस रस दही शरबत | लस्सी छाछ शिकंजी
  fuel: तेल पेट्रोल डीज़ल
  plain_water: पानी जल
  cloth: कपड़ा
  cord: रिबन फ़ीता तार धागा पाइप बाँस डंडा तख्ता | रस्सी डोरी डोर छड़ छड़ी लेस
  stuff: सीमेंट कोयला चारा | ज़मीन रेत मिट्टी कपास ऊन खाद घास लकड़ी
  cash: पैसा रुपया वेतन जेबखर्च | आय बचत कमाई

# What a word's place holds, and what its person owns or does.
scenes:
  कक्षा क्लास: {holds: "[24..48 छात्र हैं|24..48 बच्चे हैं]", does: "[8..24 सवाल हल किए|10..30 झंडे बनाए]"}
  स्कूल विद्यालय पाठशाला छात्रावास कॉलेज: {holds: "[200..600 विद्यार्थी हैं|120..400 बच्चे हैं]", does: "[8..24 सवाल हल किए|10..30 पौधे लगाए]"}
  पुस्तकालय लाइब्रेरी अलमारी शेल्फ़: {holds: "[40..200 किताबें हैं|30..90 पुस्तकें हैं]", does: 12..40 पन्ने पढ़े}
  मेज़ बस्ता बैग: {holds: "[6..15 किताबें हैं|6..15 कॉपियाँ हैं]"}
  बगीचा बाग पार्क उद्यान आँगन बगिया नर्सरी: {holds: "[12..60 पौधे हैं|12..48 पेड़ हैं]", does: "[12..40 फूल तोड़े|8..30 पौधे लगाए]"}
  खेत फ़ार्म: {holds: "[12..48 पेड़ हैं|8..30 गायें चर रही हैं]", does: "[20..60 पौधे लगाए|20..60 टमाटर तोड़े]"}
  गौशाला डेयरी तबेला बाड़ा: {holds: 12..48 गायें हैं}
  मैदान: {holds: "[12..40 बच्चे खेल रहे हैं|20..48 छात्र हैं]", does: 3..9 चक्कर लगाए}
  पिकनिक शिविर प्रतियोगिता: {holds: 20..60 बच्चे हैं}
  मैच बल्लेबाज़: {holds: 200..900 दर्शक हैं, does: 24..96 रन बनाए}
  परीक्षा: {holds: 40..200 छात्र बैठे हैं, does: 50..90 अंक प्राप्त किए}
  जंगल चिड़ियाघर सर्कस: {holds: "[12..40 बंदर हैं|12..40 हिरण हैं]", does: "[8..24 बंदर देखे|8..30 तोते गिने]"}
  पेड़ वृक्ष डाल डाली छत तार दीवार पिंजरा: {holds: "[8..30 चिड़ियाँ बैठी हैं|8..24 तोते बैठे हैं]"}
  तालाब नदी झील: {holds: "[12..60 मछलियाँ हैं|8..30 बत्तखें तैर रही हैं]", does: 8..30 बत्तखें गिनीं}
  बस नाव वैन: {holds: "[16..48 यात्री हैं|16..40 लोग बैठे हैं]"}
  रेलगाड़ी ट्रेन रेल स्टेशन जहाज़ स्टेडियम: {holds: "[120..400 यात्री हैं|120..400 लोग हैं]"}
  हॉल सभागार सिनेमाघर शादी समारोह सभा मंदिर बारात कार्यक्रम: {holds: "[80..300 लोग हैं|60..200 कुर्सियाँ हैं]"}
  गाँव मोहल्ला कस्बा कॉलोनी: {holds: "[400..900 लोग रहते हैं|60..200 घर हैं]", does: 12..40 पौधे लगाए}
  बाज़ार मंडी हाट: {holds: 20..60 दुकानें हैं, does: "[6..24 आम खरीदे|2..8 किलो आलू खरीदे|6..24 केले खरीदे]"}
  दुकान: {holds: "[40..120 कॉपियाँ हैं|30..90 पेन हैं]", does: "[4..12 कॉपियाँ खरीदीं|6..24 पेंसिलें खरीदीं]"}
  राशन किराने किराना परचून: {holds: "[40..200 किलो चावल है|30..90 किलो चीनी है]"}
  सब्ज़ी: {example: टमाटर}
  फल: {example: सेब}
  स्टेशनरी: {holds: "[40..120 कॉपियाँ हैं|30..90 पेन हैं]"}
  गोदाम: {holds: 40..200 बोरियाँ हैं}
  मेला: {holds: "[20..60 दुकानें हैं|120..400 लोग हैं]", does: "[4..12 गुब्बारे खरीदे|6..24 चूड़ियाँ खरीदीं]"}
  पार्टी जन्मदिन: {holds: "[12..40 बच्चे हैं|20..60 मेहमान हैं]", does: "[12..48 गुब्बारे खरीदे|24..60 टॉफ़ियाँ खरीदीं]"}
  दिवाली दीवाली दीपावली: {does: "[12..60 दीये खरीदे|20..60 लड्डू बनाए]"}
  होली: {does: "[20..60 गुझियाँ बनाईं|12..48 गुब्बारे खरीदे]"}
  रक्षाबंधन: {does: 4..12 राखियाँ खरीदीं}
  ईद क्रिसमस त्योहार दशहरे दशहरा लोहड़ी बैसाखी नवरात्रि पोंगल ओणम छठ तीज: {does: "[12..48 लड्डू खरीदे|12..40 कार्ड बनाए]"}
  रसोई माँ मम्मी दादी नानी रसोइया: {does: "[12..40 लड्डू बनाए|12..30 रोटियाँ बनाईं]"}
  टोकरी पेटी ठेला थैला: {holds: "[12..60 आम हैं|12..48 सेब हैं]"}
  डिब्बा डब्बा बक्सा पैकेट जार थैली बॉक्स: {holds: "[12..48 पेंसिलें हैं|12..60 कंचे हैं|12..48 टॉफ़ियाँ हैं]"}
  थाली: {holds: 8..24 लड्डू हैं}
  गुल्लक बटुआ पर्स जेब: {holds: 50..500 रुपये हैं}
  टंकी ड्रम टैंक: {holds: 100..500 लीटर पानी है}
  बाल्टी: {holds: 8..20 लीटर पानी है}
  पार्किंग: {holds: 20..80 कारें हैं}
  कारखाना फ़ैक्टरी फ़ैक्ट्री कंपनी: {holds: 40..200 मज़दूर हैं}
  टीम: {holds: 8..15 खिलाड़ी हैं, inner: खिलाड़ी, does: 90..240 रन बनाए}
  डिब्बा पैकेट: {inner: पेंसिलें}
  टोकरी पेटी थैला: {inner: आम}
  थैली जार बैग: {inner: कंचे}
  शेल्फ़ अलमारी: {inner: किताबें}
  पंक्ति कतार: {holds: 8..20 कुर्सियाँ हैं, inner: कुर्सियाँ}
  कक्षा नाव वैन: {inner: बच्चे}
  थाली ट्रे: {inner: लड्डू}
  गुच्छा: {holds: 6..24 केले हैं, inner: केले}
  क्यारी: {holds: 8..30 पौधे हैं}
  एलबम: {holds: 24..90 तस्वीरें हैं}
  झूला: {holds: 6..16 बच्चे बैठे हैं}
  आँगनवाड़ी मदरसा: {holds: 20..60 बच्चे हैं}
  घर परिवार: {holds: 5..9 सदस्य हैं}
  कमरा: {holds: 8..30 कुर्सियाँ हैं}
  बेकरी: {holds: 24..96 बिस्कुट हैं}
  होटल ढाबा रेस्टोरेंट कैंटीन: {holds: 20..60 लोग बैठे हैं, does: 6..18 समोसे खरीदे}
  पिकनिक यात्रा: {does: 10..30 तस्वीरें खींचीं}
  प्रतियोगिता खेल कैरम कबड्डी: {does: 20..60 अंक बनाए}
  पौधारोपण वृक्षारोपण: {does: 10..40 पौधे लगाए}
  क्रिकेट: {does: 24..96 रन बनाए}
  फ़ुटबॉल हॉकी: {does: 4..9 गोल किए}
  गणित गृहकार्य होमवर्क: {does: 8..24 सवाल हल किए}
  संक्रांति: {does: 8..30 पतंगें खरीदीं}
  दिवस उत्सव समारोह: {does: "[20..60 झंडे बनाए|24..60 गुब्बारे खरीदे]"}
  बंदर हाथी: {does: 6..18 केले खाए}
  खरगोश: {does: 6..18 गाजरें खाईं}
  गिलहरी चूहा: {does: 12..48 मूँगफलियाँ इकट्ठी कीं}
  मुर्गी बत्तख: {does: 6..20 अंडे दिए}
  चींटी: {does: 12..40 दाने जमा किए}
  तोता चिड़िया कबूतर कौआ: {does: 12..40 दाने चुगे}
  किसान: {owns: "[12..48 बकरियाँ हैं|40..200 किलो गेहूँ है|8..30 गायें हैं]", does: "[40..200 किलो गेहूँ बेचा|40..120 आम तोड़े]"}
  दुकानदार व्यापारी सेठ: {owns: "[40..120 कॉपियाँ हैं|30..90 किलो चावल है]", does: "[20..90 पेन बेचे|30..90 किलो चीनी खरीदी]"}
  विक्रेता फलवाला फलवाली: {owns: "[40..120 आम हैं|36..96 केले हैं]", does: "[24..96 केले बेचे|40..120 संतरे खरीदे]"}
  सब्ज़ीवाला सब्ज़ीवाली: {owns: 20..80 किलो आलू हैं, does: 20..60 किलो टमाटर बेचे}
  हलवाई: {owns: 40..200 लड्डू हैं, does: "[40..200 लड्डू बनाए|40..120 समोसे बनाए]"}
  कुम्हार: {owns: 20..80 घड़े हैं, does: "[20..80 घड़े बनाए|40..200 दीये बनाए]"}
  दर्ज़ी बुनकर: {owns: 12..60 मीटर कपड़ा है, does: 6..24 कमीज़ें सिलीं}
  दूधवाला दूधवाली ग्वाला: {owns: 20..60 लीटर दूध है, does: 20..60 लीटर दूध बेचा}
  मछुआरा: {owns: 20..80 मछलियाँ हैं, does: 20..80 मछलियाँ पकड़ीं}
  माली मालिन फूलवाला फूलवाली: {owns: 24..96 फूल हैं, does: "[24..96 फूल तोड़े|12..48 पौधे लगाए]"}
  बढ़ई: {owns: 8..30 कुर्सियाँ हैं, does: 8..30 कुर्सियाँ बनाईं}
  राजा रानी: {owns: 24..90 घोड़े हैं, does: "[24..90 घोड़े खरीदे|40..200 सिक्के बाँटे]"}
  चरवाहा: {owns: 20..80 भेड़ें हैं}
  गुब्बारेवाला: {owns: 20..80 गुब्बारे हैं, does: 20..60 गुब्बारे बेचे}
  अध्यापक शिक्षक अध्यापिका शिक्षिका: {owns: 24..60 पेंसिलें हैं, does: "[24..60 पेंसिलें खरीदीं|20..48 कॉपियाँ जाँचीं]"}
  डाकिया: {owns: 24..90 चिट्ठियाँ हैं, does: 24..90 चिट्ठियाँ बाँटीं}
