# Classes of everyday words that signal a quantity's part in a problem, model-written, with a row a language.
# `linear` learns weights for the classes as well as for the words, so they carry from one corpus to another.
# A language with no row is solved from its words and structure alone.
# A word ending in * stands for all that begin so. Hindi is written without the nukta, and with ं for ँ.
version: 1
languages:
  en:
    ask: how what find calculate determine compute
    more: more longer taller higher older heavier farther further bigger larger greater faster extra additional
      deeper wider exceed*
    less: less fewer shorter younger lighter smaller lower cheaper slower
    than: than compared
    difference: difference
    each: each every per apiece daily weekly monthly hourly mph average
    share: equal* even evenly share* sharing split* divid* distribut* among amongst same
    group: group* row rows pack packs packet* box* bag* pile* stack* team* basket* shel* sets bunch* carton*
    times: times twice thrice double* triple*
    total: total altogether together all combined both overall sum
    left: left remain* still leftover rest
    now: now end ends ended finally currently
    start: initial* original* start* begin* began first
    before: before earlier already previously ago
    after: after then later afterward*
    some: some several few
    need: need* must should want* requir*
    gain: got get gets getting receiv* found find finds bought buy* purchas* pick* collect* gather* earn* won win
      wins add added adds join* came come comes arriv* grew grow* caught borrow* made make makes bake* plant planted
      saved put puts placed brought harvest* built
    loss: lost lose* losing ate eat* spent spend* sold sell* use used uses using broke* away off out threw throw*
      remov* delet* cut cuts drank drink* paid pay* died leave* leak* spill* popped burst donat* quit rotten melt*
      flew destroy* stole*
    give: gave give* giving lent lend* sent handed
    take: took take* taking
    has: has have are is contain* hold* own owns
    had: had was were
    price: cost* price* worth money dollar* cent cents rupee* rs $ ₹ change
    not: not n't didn don doesn weren aren isn wasn without except
    other: another other again also
    they: they their them we
    he: he she i you his her him my me
    to: to
    from: from
    of: of
    in: in into on at
    and: and but while , ;
    if: if when since because so given
    stop: a an the many much did do does will would can could be been there it its that this these those for with by
      as number amount s 's mr mrs ms up which who only just such
  hi:
    ask: कितन* क्या ज्ञात बताइ* बताओ बताएं निकालिए निकालो
    more: अधिक ज्यादा जयादा बडा बडी बडे लंबा लंबी लम्बा ऊंचा भारी महंगा महंगी अतिरिक्त
    less: कम छोटा छोटी सस्ता सस्ती हल्का
    than: तुलना अपेक्षा मुकाबले
    difference: अंतर अन्तर फर्क
    each: प्रत्येक हर प्रति* हरेक रोज रोजाना दर औसत* रफ्तार गति चाल
    share: बराबर* समान बांट* बंट* बाट* विभाजित वितरित साझा
    group: समूह* पंक्ति* कतार* पैकेट* पैक डिब्ब* डब्ब* थैल* बैग* ढेर* टीम* टोकर* बक्स* बॉक्स पेटी पेटि* बोर* गुच्छ*
    times: गुना गुनी गुने दुगुन* दोगुन* दुगन* तिगुन*
    total: कुल मिलाकर सभी सब दोनों तीनों योग
    left: बचा बचे* बची* बच शेष बाकी रह
    now: अब अभी अंत वर्तमान
    start: शुरू शुरु* आरंभ प्रारंभ* आरम्भ मूल
    before: पहले पूर्व
    after: बाद फिर
    some: कुछ कई थोड*
    need: चाहिए चाहिये चाहत* जरूरत आवश्यक* होंगी
    gain: मिले मिला मिली* मिल मिलत* मिलने मिलें* पाए पाया पाई* प्राप्त खरीद* तोड* इकट्ठ* एकत्र* जमा कमा* जीत* जोड*
      शामिल आ आए आये आई* आया उगा* पकड* बनाए बनाई* बनाया बनाये लगाए लगाये डाल* रख* लाया लाई लाए चढ* बढ* मंगा* मंगवा*
    loss: खो खोए खोया खा खाए खाई* खाया खाये खात* खाने खर्च* बेच* बिक* इस्तेमाल उपयोग प्रयोग टूट* फूट* फट* फेंक* हटा*
      निकाल निकाले निकाली निकाला निकल* काट* पी पिया चले चला चली उड* उतर* मर खराब सड गिर* चुका* भुगतान दान गंवा* नष्ट
      डिलीट गुम घट* बाहर चोरी
    give: दिए दिये दिया दी दीं दे देत* देने देना देनी भेज* उधार
    take: ले लिए लिये लिया ली लीं लेत* लेने
    has: है हैं हों हो पास
    had: था थे थी थीं
    price: कीमत* मूल्य दाम लागत रुपय* रुपए रूपय* रूपए रु पैसे पैसा डॉलर राशि धन ₹ $
    not: नहीं न बिना
    other: अन्य दूसर* भी वापस
    they: वे उन्होंने उनके उनकी उन्हें हम हमारे
    he: वह उसने उसके उसकी उसका उसे उसको मैं मैंने मेरे मुझे आप आपके
    agent: ने
    to: को
    from: से उससे उनमें उसमें इनमें जिनमें
    of: का की के
    in: में मे पर
    and: और तथा व एवं लेकिन जबकि , ;
    if: यदि अगर तो जब ताकि कि
    stop: एक यह ये इस उस उन इन जो ही तक कर करने करता करती करते किया किए किये गए गये गया गई गईं गयी होगा होगी होंगे
      होता होती होते हुए हुआ हुई रहा रही रहे सकता सकती सकते अपने अपनी अपना संख्या ऐसे ऐसी वाले वाली जी श्री श्रीमती
      कीजिए करो वहां
  ur:
    ask: کتن* کیا معلوم
    more: زیادہ بڑا بڑی بڑے زائد مزید
    less: کم چھوٹا چھوٹی
    than: مقابلے نسبت
    each: ہر فی روزانہ
    share: برابر یکساں تقسیم بانٹ*
    times: گنا دوگنا
    total: کل مجموعی سب دونوں
    left: باقی بچ* رہ
    now: اب
    start: شروع ابتدا*
    before: پہلے
    after: بعد پھر
    some: کچھ
    gain: ملے ملا ملی* خرید* جمع
    loss: کھو کھا* خرچ بیچ* فروخت استعمال ٹوٹ*
    give: دیے دیئے دیا دی دیں دے
    has: ہے ہیں پاس
    had: تھا تھے تھی تھیں
    agent: نے
    to: کو
    from: سے
    of: کا کی کے
    in: میں پر
    and: اور لیکن ، ,
    if: اگر تو جب
    stop: اس وہ ان یہ
  zh:
    ask: 多少* 几* 多大 多远 多长* 多久
    more: 多 大
    less: 少 小
    than: 比
    each: 每* 平均*
    times: 倍
    total: 一共* 总共* 共 共有 总*
    left: 剩* 还剩* 还有
    now: 现在
    start: 原来 原有 最初 开始
    has: 有
    and: 和 ， , 、
    if: 如果 那么
    stop: 的 了 是
  sq:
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
  si:
    ask: කීය* කොපමණ* කීද* සොයන්න
    more: වැඩි* තවත් තව
    less: අඩු* බාල*
    than: වඩා
    difference: වෙනස*
    each: සෑම බැගින් පැයට දිනකට එකක
    share: බෙද* සමාන* එකම
    times: මෙන් ගුණය* දෙගුණ*
    total: මුළු මුලු එකතුව එකට සියලු*
    left: ඉතිරි* ඉතුරු*
    now: දැන් අවසාන*
    start: ආරම්භ* මුලින් මුලදී
    before: පෙර දැනටමත් කලින්
    after: පසු පසුව එවිට ඉන්පසු පස්සේ
    some: කිහිප*
    need: අවශ්*
    gain: මිලදී සොයා එකතු ලැබ* දිනා* උපය*
    loss: භාවිතා පිටතට කැඩ* වියදම් විකු* විකි* ඉවත් නැති අහිමි කෑව* විසි
    give: දුන්* දෙයි දෙනවා
    take: ගත්* ගන්න* ගනී
    has: ඇත ඇති තිබේ* තිබෙන* සතුව ළඟ සිටී*
    had: තිබු* තිබූ සිටියේ* සිටි
    price: ඩොලර්* මුදල* රුපියල්* මිල
    he: ඔහු* ඇය*
    they: ඔවුන්*
    and: සහ හා අතර නමුත් , ;
    if: නම්
    stop: ක් ක ද වන ලබා ගණන ප්‍රමාණය* දෙනෙක් දෙනෙකු
  ta:
    ask: எத்தனை எவ்வளவு என்ன
    more: அதிக* கூடுதல* இன்னும் மூத்த* பெரிய*
    less: குறை* இளைய* சிறிய*
    than: விட
    difference: வித்தியாச* வேறுபா*
    each: ஒவ்வொ* தலா மணிக்கு
    share: சமமா* பகிர்* பிரி* அதே
    times: மடங்கு* முறை
    total: மொத்த* ஒன்றாக சேர்ந்து
    left: மீத* மிச்ச* எஞ்சி*
    now: இப்போது தற்போது
    start: தொடங்* தொடக்க* முதலில் ஆரம்ப*
    before: முன்பு முன் ஏற்கனவே
    after: பின்னர் பிறகு
    some: சில
    need: தேவை* வேண்டும்
    gain: வாங்க* கண்டுபிடி* பெற்ற* பெறு* சேகரி* சேர்த்* சேர்க்* பறி* சம்பாதி* வென்ற*
    loss: பயன்படுத்* உடை* சாப்பி* விற்* செலவ* இழந்* இழக்* வெளியே நீக்* எறிந்* வீசி*
    give: கொடு*
    take: எடு*
    has: உள்ள* இருக்க* வைத்திருக்*
    had: இருந்த* வைத்திருந்*
    price: பணம்* டாலர்* விலை* ரூபா*
    he: அவர் அவள் அவன் அவரிடம் அவளிடம் அவனிடம் அவரது அவளது அவருக்கு அவளுக்கு தனது
    they: அவர்கள*
    and: மற்றும் மேலும் ஆனால் , ;
    if: என்றால் எனில்
    stop: ஒரு அந்த இந்த எண்ணிக்கை
  "as":
    ask: কিমান* কেইটা
    more: বেছি অধিক ডাঙৰ অতিৰিক্ত
    less: কম সৰু
    than: তুলনাত তকৈ
    difference: পাৰ্থক্য
    each: প্ৰতি* প্ৰত্যেক*
    share: বিভক্ত সমান* ভাগ ভগা*
    times: গুণ দুগুণ
    total: মুঠ* একেলগে সকলো যোগফল
    left: বাকী* অৱশিষ্ট
    now: এতিয়া বৰ্তমান শেষত
    start: আৰম্ভ* মূলতঃ প্ৰথমে
    before: আগতে ইতিমধ্যে
    after: পিছত পাছত তেতিয়া
    some: কিছু*
    need: প্ৰয়োজন লাগ*
    gain: কিনি* কিনে পাইছ* পালে পায় ক্ৰয় সংগ্ৰহ যোগ উপাৰ্জন
    loss: ব্যৱহাৰ বিক্ৰী খাই* খালে খায় খৰচ ভঙা ভাঙ* উলিয়া* হেৰু* পেলা*
    give: দিছ* দিলে দিয়ে
    take: লয় লৈ লৈছ* ললে
    has: আছে ওচৰত
    had: আছিল
    price: টকা* ডলাৰ* মূল্য দাম
    he: তেওঁ তেওঁৰ তেওঁক তাই তাইৰ তাইক সি
    they: তেওঁলোক*
    from: পৰা
    and: আৰু কিন্তু , ;
    if: যদি তেন্তে যেতিয়া
    stop: টা খন জন ডাল এটা কৰিছিল কৰে হৈছিল হয় সংখ্যা
  "or":
    ask: କେତ*
    more: ଅଧିକ ବଡ ବଡ଼ ଅତିରିକ୍ତ
    less: କମ୍ କମ ସାନ ଛୋଟ
    than: ତୁଳନାରେ ଅପେକ୍ଷା ଠାରୁ
    difference: ପାର୍ଥକ୍ୟ
    each: ପ୍ରତ୍ୟେକ* ଲେଖାଏଁ ପ୍ରତି* ପିଛା
    share: ସମାନ ଭାଗ ବିଭକ୍ତ ବଣ୍ଟନ ବାଣ୍ଟ*
    times: ଗୁଣ ଦୁଇଗୁଣ
    total: ମୋଟ* ସମୁଦାୟ ଏକାଠି ସମସ୍ତ
    left: ବାକି ବଳକା ଅବଶିଷ୍ଟ
    now: ବର୍ତ୍ତମାନ ଏବେ ଶେଷ*
    start: ଆରମ୍ଭ* ମୂଳତଃ ପ୍ରଥମେ
    before: ପୂର୍ବ*
    after: ପରେ
    some: କିଛି
    need: ଆବଶ୍ୟକ* ଦରକାର
    gain: କିଣ* ପାଇଲ* ପାଇଥିଲ* ପାଆନ୍ତି ସଂଗ୍ରହ ଯୋଗ ରୋଜଗାର ତୋଳ*
    loss: ବ୍ୟବହାର ବିକ୍ରି ବାହାର ଖର୍ଚ୍ଚ ଖାଇ* ହଜ* ହରା* ଭାଙ୍ଗ* ଫିଙ୍ଗ*
    give: ଦେଲ* ଦେଇ* ଦିଅନ୍ତି ଦିଏ
    take: ନେଇ* ନେଲ* ନିଏ
    has: ଅଛି ଅଛନ୍ତି ପାଖରେ
    had: ଥିଲା ଥିଲେ
    price: ଡଲାର* ଟଙ୍କା* ମୂଲ୍ୟ
    he: ସେ ତାଙ୍କ ତାଙ୍କୁ ତାଙ୍କର
    they: ସେମାନ*
    and: ଏବଂ ଓ ଆଉ କିନ୍ତୁ , ;
    if: ଯଦି ତେବେ
    stop: ଟି ଏକ ଜଣ କରିଥିଲେ ସଂଖ୍ୟା
