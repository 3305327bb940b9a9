# Model-written, and not yet checked by native speakers. What a question asks for, as regular expressions. Case is ignored.
version: 1

# A question with a `choice` and no `amount` has no number for its answer. ^ is the start of a clause.
choice:
  en: '\b(who|whom|whose|which|why|where|whether|true or false)\b|^(so |then |but )?(is|are|was|were|does|do|did|can|could|will|would|has|have|should)\b.*\?'
  hi: '\b(कौन\w*|किसके|किसने|किसका|किसकी|किसे|किसको|किसमें|किस|कहाँ|कहां|क्यों)\b|^(तो |बताओ |बताइए )?क्या .*\?'
  ur: '\b(کون\w*|کس|کسے|کہاں|کیوں)\b|^(تو )?کیا .*[؟?]'
  or: 'କିଏ|କାହା|କେଉଁ|କାହିଁକି|\b(କି|ନା ନାହିଁ) ?\?'
  as: '\b(কোন\w*|কাৰ|কাক|কিয়|ক[''’ʼ]ত)\b|(নে|নেকি|নে নাই) ?\?'
  bn: '\b(কে|কার|কাকে|কোন\w*|কেন|কোথায়)\b'
  si: 'කවු|කවරෙ|කාට|කාගේ|\bකා\b|කුමන|කොයි|\bඇයි\b|කොහේ|ද ?\?'
  ta: '\b(யார\w*|எது|எந்த|எதில்|எவர\w*|ஏன்|எங்கே)\b|ா ?\?'
  zh: '谁|哪|为什么|吗|是否|(.)不\1'
  sq: '\b(kush|kujt|kë|cil\w+|pse)\b|^(a|ku) '
amount:
  en: '\bhow\b|\b(what(?! (is the |is \w+ |was the )?(colou?r|name|shape|day of the week)\b)|find|calculate|compute|determine|work out|solve|number|numbers|fraction|percent\w*|integer|value|year|time)\b'
  hi: 'कितन|ज्ञात|निकाल|संख्या|भाग|हिस्सा|भिन्न|प्रतिशत|अनुपात|\bदर\b|समय|बजे|वर्ष में|(?<=\w )(?<!तो |बताओ |बताइए )क्या'
  ur: 'کتن|معلوم|عدد|اعداد|نمبر|حصہ|کسر|فیصد|نسبت|شرح|وقت|بجے|(?<=\w )(?<!تو )کیا (ہے|ہیں|ہو|تھ)'
  or: "କେତ|ନିର୍ଣ୍ଣୟ|ଖୋଜ|ସଂଖ୍ୟା|ଅଂଶ|ପ୍ରତିଶତ|ସମୟ|କ['’]?ଣ ?\\?"
  as: 'কিমান|কেই|নিৰ্ণয়|উলিয়া|উলিওৱা|বিচাৰ|সংখ্যা|অংশ|শতাংশ|সময়|বজাত|\bকি ?\?'
  bn: 'কত|কয়|\bক(টি|টা|জন)|নির্ণয়|সংখ্যা|অংশ|সময়'
  si: 'කී|කොපමණ|කොච්චර|සොයන්න|ගණනය|සංඛ්‍යා|අංක|භාග|කොටස|ප්‍රතිශත|අනුපාත|වේලාව|වෙලාව|කවර|කුමක්|මොකක්|මොනවා|කෙතරම්|කෙතෙක්|කොතරම්|කොතෙක්'
  ta: 'எத்தன|எவ்வள|என்ன|யாது|காண்க|கண்டுபிடி|கண்டறி|கணக்கிடு|\bஎண்(?!ணெ)|பின்ன(ம|த்)|பங்கு|சதவீத|விகித|நேர'
  zh: '多少|几(?!乎)|多[大长远高重久宽深]|求|数是|哪个数|什么时'
  sq: '\b(sa|gje\w*|llogarit\w*|çfarë|num\w*r\w*|pjes\w*|thyes\w*|përqind\w*|or[aëe]\w*)\b|\bcil\w+ (është|ishte|janë|ishin|do të jetë) (?!më\b)'

# Questions that ask for a time of day, and for what a digit is worth.
clock:
  en: '\b(what|which) time\b|\bwhen (does|did|do|will|should|must|was|is)\b|\bwhat (is|was|will be) the (\w+ )?time\b(?! taken)|\btime will it be\b'
  hi: 'कितने बजे|किस समय|\bकब\b|क्या समय|समय क्या|क्या बज'
  ur: 'کتنے بجے|کس وقت|\bکب\b|کیا وقت'
  or: 'କେତେଟା(ରେ| ବେଳ| ସମୟ| ବାଜ)|କେତେ ?ବେଳେ|କେଉଁ ସମୟ|କେତେ ବଜେ'
  as: '(কেই|কিমান)(টা)? ?বজাত|কেতিয়া|কি সময়ত'
  bn: 'কয়টায়|কটায়|কখন'
  si: 'කීයට|වේලාව (කීය|කුමක්)|වෙලාව (කීය|කුමක්)|කුමන (වේ|වෙ)ලාව'
  ta: 'எத்தனை மணிக்கு|எப்போது|எப்பொழுது|(எந்த|என்ன) நேர'
  zh: '几点|几时|什么时[候间刻]'
  sq: "në (çfarë|cilën|ç') ?or[ëe]|sa (është|ishte|do të jetë) ora|^kur .*\\?"
place:
  en: 'place value|value of the digit'
  hi: स्थानीय मान
  ur: 'مقامی (قیمت|قدر)'
  or: ସ୍ଥାନୀୟ ?ମାନ
  as: স্থানীয় ?মান
  bn: স্থানীয় ?মান
  si: 'නිරූපණය වන අගය|ස්ථානීය අගය'
  ta: 'இட ?மதிப்'
  zh: '位值|表示(的是)?多少'
  sq: 'vler\w+ (e vendit|vendore|e shifrës)'

# What may rightly be below zero.
signed:
  en: 'temperature|degree|°|integer|number|negative|minus|below|level|elevation|depth|change|balance|score|point|value|result|net\b'
  hi: 'तापमान|डिग्री|°|पूर्णांक|संख्या|ऋण|नीचे|अंक|मान|परिवर्तन'
  ur: 'حرارت|ڈگری|درجے|°|عدد|منفی|نیچے|نمبر'
  or: 'ତାପମାତ୍ରା|ଡିଗ୍ରୀ|°|ସଂଖ୍ୟା|ତଳେ'
  as: 'উষ্ণতা|তাপমাত্ৰা|ডিগ্ৰী|°|সংখ্যা|তলত'
  bn: 'তাপমাত্রা|ডিগ্রি|°|সংখ্যা|নিচে'
  si: 'උෂ්ණත්ව|අංශක|°|සංඛ්‍යා|සෘණ|පහළ'
  ta: 'வெப்ப|டிகிரி|°|\bஎண்(?!ணி)|கீழே'
  zh: '温|℃|°|[个整甲乙负]数|零下|海拔|得分'
  sq: 'temperatur|grad|°|num\w*r|negativ|nën\b|pikë'

# What a story must speak of before a question can ask for it. A unit of the `dimension` speaks of it, and so does a
# word of `told`. A question asks for it by a word of `asked`.
matters:
  age:
    dimension: time
    asked:
      en: 'how old|\bages?\b'
      hi: 'उम्र|आयु|कितने (साल|वर्ष) (का|की|के) ह'
      ur: '\bعمر (کتن|کیا|معلوم|بتا)|کی عمر|کتنے سال (کا|کی|کے) ہ'
      or: ବୟସ
      as: বয়স
      bn: বয়স
      si: වයස
      ta: வயத
      zh: '几岁|多少岁|年龄|年纪|今年多大'
      sq: 'sa vje[çc]|mosh'
    told:
      en: '\b(old|older|elder|young|born|birthday|turn)|\b(is|am|was|be) (\d+|\w+)( ?[.,]| and| now)'
      hi: 'बड़|छोट|जन्म'
      ur: 'بڑ|چھوٹ|پیدا|برس'
      or: 'ବଡ଼|ସାନ|ଜନ୍ମ'
      as: 'ডাঙৰ|সৰু|জন্ম'
      bn: 'বড়|ছোট|জন্ম'
      si: 'වැඩිම|බාල|උප[න්ත]'
      ta: 'மூத்த|இளைய|பிறந்'
      zh: '岁|出生'
      sq: 'vje[çct]|lind|madh|vog'
  money:
    dimension: money
    asked:
      en: '\b(cost|costs|price|money|pay|paid|earn|rupees|dollars|cents|profit)\b|how much (did|does|will) \w+ spend ?\?'
      hi: 'कीमत|क़ीमत|मूल्य|\bदाम\b|रुप[यए]|पैस[ेा]|राशि|खर्च|ख़र्च'
      ur: 'قیمت|روپ[ےی]|پیس[ےہ]|رقم|خرچ'
      or: 'ଦାମ|ମୂଲ୍ୟ|ଟଙ୍କା|ଖର୍ଚ୍ଚ'
      as: 'দাম|মূল্য|টকা|খৰচ|\bধন\b'
      bn: 'দাম|মূল্য|টাকা|খরচ'
      si: 'මිල(?! ?දී|ට)|මුදල|රුපියල්|වියදම'
      ta: 'விலை|பணம்|ரூபா|செலவ'
      zh: '多少钱|多少元|几元|[单总售]价'
      sq: 'kushto|çmim|lekë|\bsa para\b|shpenzo|pag[ou]'
    told:
      en: 'cost|charg|spen|sav|worth|buck|coin|bill|note|penn|salar|wage|fee|fare|rent|income|sell|sold|\bfor \d|\bat \d|pound|peso|taka|\d\.\d|pay|earn'
      hi: 'सिक्क|नोट|वेतन|किराय|बच[तात]|कमा|आय|\bरु\b'
      ur: 'سک[ےہو]|نوٹ|تنخواہ|کرای|کما|ادا'
      or: 'ମୁଦ୍ରା|ନୋଟ|ଦରମା|ଭଡ଼ା|ପଇସା|ରୋଜଗାର|ଦେୟ'
      as: 'মুদ্ৰা|নোট|দৰমহা|ভাড়া|পইচা|উপাৰ্জন'
      bn: 'মুদ্রা|নোট|বেতন|ভাড়া|পয়সা|আয়'
      si: 'කාසි|නෝට්ටු|වැටුප|ගාස්තු|ගෙව|උපය|\bරු\b'
      ta: 'நாணய|நோட்டு|சம்ப[ளா]|கட்டண|வாடகை|செலுத்'
      zh: '[元角分钱价费币]|\d块|工资|花了'
      sq: 'monedh|rrog|qira|fito|kurse|\bpara'
  weight:
    dimension: weight
    asked:
      en: 'weigh|how heavy|\b(kilograms|grams|kg|mass)\b'
      hi: 'वज़न|वजन|\bभार\b|किलोग्राम|\bकिलो\b'
      ur: 'وزن|کلو ?گرام|\bکلو\b(?! میٹر)'
      or: 'ଓଜନ|କିଲୋଗ୍ରାମ'
      as: 'ওজন|কিলোগ্ৰাম'
      bn: 'ওজন|কিলোগ্রাম'
      si: '\bබර\b|ස්කන්ධ|ග්‍රෑම්'
      ta: 'எடை|கிலோ ?கிராம'
      zh: '多重|[体总共]重|重量|重(多少|几)|多少(千克|公斤|克)'
      sq: 'pesh[oaëe]\b|peshon|peshojn|kilogram'
    told:
      en: 'heav|light|\bton|\blbs?\b|\boz\b'
      hi: 'भारी|हल्क|\bटन\b'
      ur: 'بھاری|ہلک|\bمن\b'
      or: 'ଭାରୀ|କେଜି|କିଲୋ'
      as: 'গধুৰ|কেজি|কিলো'
      bn: 'ভারী|কেজি|কিলো|মণ'
      si: 'කිලෝ|රාත්තල්'
      ta: 'கன|டன்'
      zh: '[重轻克斤吨磅]'
      sq: 'rënd|leht|\bton'
  length:
    dimension: length
    asked:
      en: 'how (far|tall|high|wide|deep|fast)|\b(length|height|width|distance|speed|(kilo|centi)?met(re|er)s|miles)\b'
      hi: 'लंबाई|लम्बाई|ऊँचाई|ऊंचाई|चौड़ाई|दूरी|कितनी दूर|कितन\w (लंब|ऊँच|ऊंच)|मीटर|\b(चाल|गति|कद)\b'
      ur: 'لمبائی|اونچائی|چوڑائی|فاصل|کتنی دور|کتن\w (لمب|اونچ)|میٹر|رفتار|\bقد\b'
      or: 'ଲମ୍ବ|ଉଚ୍ଚତା|ଦୈର୍ଘ୍ୟ|ଦୂର|ମିଟର|ବେଗ'
      as: 'দৈৰ্ঘ্য|উচ্চতা|দীঘল|\bওখ\b|দূৰ|মিটাৰ'
      bn: 'দৈর্ঘ্য|উচ্চতা|লম্বা|দূর|মিটার'
      si: '\b(දිග|උස|දුර|පළල|වේගය)\b|මීටර'
      ta: 'நீளம்|உயரம்|அகலம்|தூரம்|தொலைவு|மீட்டர்|வேகம்'
      zh: '多[远高宽深]|多长(?!时)|身高|长度|距离|速度|(多少|几)(千|厘)?米'
      sq: 'gjatësi|lartësi|gjerësi|larg|sa [ie] (gjatë|lartë)|metra|shpejtësi'
    told:
      en: 'long|tall|short|high|wide|deep|far\b|area|perimeter|side|radius|diameter|volume|square|cub|rectang|triang|walk|\br[au]n|travel|dr[io]ve|block|step|lap|mph|kmph|acre|stor(ey|ie)'
      hi: 'लंब|ऊँच|ऊंच|चौड़|क्षेत्रफल|परिमाप|भुजा|त्रिज्या|आयत|वर्ग|कदम|चल|दौड़'
      ur: 'لمب|اونچ|چوڑ|رقبہ|احاطہ|ضلع|مستطیل|مربع|قدم|چل|دوڑ'
      or: 'କ୍ଷେତ୍ର|ପରିସୀମା|ବାହୁ|ପ୍ରସ୍ଥ|ଚାଲି|ଦୌଡ଼'
      as: 'কালি|পৰিসীমা|বাহু|প্ৰস্থ|আয়ত|বৰ্গ|খোজ|দৌৰ'
      bn: 'ক্ষেত্র|পরিসীমা|বাহু|প্রস্থ|আয়ত|বর্গ|হাঁট|দৌড়'
      si: 'වර්ග|පරිමිති|පැත්ත|පාද|කෝණාස්|ඇවිද|දිව|ගමන්'
      ta: 'பரப்ப|சுற்றள|பக்க|செவ்வக|சதுர|நடந்|ஓடி|பயண'
      zh: '[米里长宽高深远步尺寸走跑行]|面积|半径|直径|体积'
      sq: 'gjat|lart|gjer|sipërfaq|perimet|brinj|drejtkënd|katror|\bec|vrap|udhët'
  time:
    dimension: time
    asked:
      en: 'how much time|how long (did|does|will|would) .*take'
      hi: 'कितना समय|कितनी देर'
      ur: 'کتنا وقت|کتنی دیر'
      or: କେତେ ସମୟ
      as: কিমান সময়
      bn: কত সময়
      si: 'කොපමණ (කාල|වේලා)|කාලය කොපමණ'
      ta: எவ்வளவு நேரம்
      zh: '多久|多长时间|多少时间'
      sq: sa kohë
    told:
      en: 'time|clock|daily|night|speed|mph|km/h|kmph|\b(h|hr|min|sec)s?\b|[ap]\.?m\b'
      hi: 'बजे|समय|रोज|प्रति|चाल|गति'
      ur: 'بجے|وقت|روز|رفتار'
      or: 'ସମୟ|ବେଳ|ବେଗ|ଦୈନିକ'
      as: 'সময়|বজাত|বেগ|দৈনিক'
      bn: 'সময়|বেগ|দৈনিক'
      si: 'වේලා|කාල|වේග|[පෙ]+\.ව'
      ta: 'நேர|வேக|தினம'
      zh: '[时分秒天点年月周]|速'
      sq: 'kohë|\bor[aëe]|shpejt|\bmin\b'
