# Model-written. What follows an opening in Hindi. The fields are the phrases in ../../openings/hi.yaml.
version: 1

frames:
  then_gives: |
    b       {उसने} {b} {other} को दे {दिए}।
    bc      {उसने} {other} को {b} और {third} को {c} {दिए}।
    left?   अब {who_के} पास {many} बच{े}?
    rest?   {who_के} पास {many} बच{े}?
    left=   {other} को देने के बाद शेष
    rest=   {third} को देने के बाद शेष
  then_gets: |
    b       फिर {other} ने {उसे} {b} और {दिए}।
    all?    अब {who_के} पास कुल {many} {now}?
    all=    कुल
  then_buys_more: |
    b       {उसने} {b} और खरीद{े}।
    c       फिर {उसने} {c} {other} को दे {दिए}।
    all?    अब {उसके} पास कुल {many} {now}?
    rest?   अब {who_के} पास {many} {now}?
    all=    खरीदने के बाद कुल
    rest=   {other} को देने के बाद शेष
  then_eats: |
    b       {उसने} उनमें से {b} खा {लिए}।
    left?   अब {many} बच{े}?
    left=   शेष
  then_spoil: |
    b       उनमें से {b} खराब निकल{े}।
    left?   {many} ठीक {थे}?
    left=   ठीक {things:s}
  then_break: |
    b       उनमें से {b} टूट {गए}।
    left?   {many} साबुत बच{े}?
    left=   साबुत {things:s}
  then_loses: |
    b       उनमें से {b} खो {गए}।
    left?   अब {उसके} पास {many} बच{े}?
    left=   शेष
  then_uses: |
    b       {उसने} उसमें से {b} इस्तेमाल कर {लिए}।
    left?   अब {many} बच{े}?
    left=   शेष
  then_shares: |
    k       {उसने} उन्हें {k} में बराबर-बराबर बाँट दिया।
    each?   हर {friends} को {many} {मिले}?
    each=   हर {friends} का हिस्सा
  then_remainder: |
    k       {उसने} उन्हें {k} में बराबर-बराबर बाँटा।
    left?   हर {friends} को अधिक से अधिक {things:s} देने के बाद {many} बच{े}?
    left=   बच{ी} हु{ए} {things:s}
  then_packs: |
    k       {उसने} उन्हें {k} में बराबर-बराबर रखा।
    each?   हर {boxes} में {many} रख{ी} {गए}?
    each=   हर {boxes} में
  then_sells: |
    b       {उसने} {b} बेच {दिए}।
    bc      {उसने} सुबह {b} और शाम को {c} बेच{े}।
    left?   अब {उसके} पास {many} बच{े}?
    rest?   {उसके} पास {many} बच{े}?
    left=   बेचने के बाद शेष
    rest=   दूसरी बार बेचने के बाद शेष
  then_earns: |
    p       {उसने} {p} प्रति {per_item} के भाव से सार{ी} {what} बेच {दिए}।
    all?    {उसे} कुल कितने रुपये मिले?
    all=    बिक्री से मिले रुपये
  then_pays: |
    p       एक {item} की कीमत {p} थी।
    all?    {उसने} कुल कितने रुपये खर्च किए?
    all=    कुल कीमत
  then_change: |
    p       एक {item} की कीमत {p} थी।
    note    {उसने} दुकानदार को {note} दिए।
    back?   {उसे} कितने रुपये वापस मिलने चाहिए?
    all=    कुल कीमत
    back=   वापस मिलने वाले रुपये
  then_dozens: |
    b       {उसने} {b} {other} को दे {दिए}।
    all?    {उसके} पास गिनती में कुल {कितने_pieces} {pieces:s} हैं?
    left?   अब {who_के} पास {कितने_pieces} {pieces:s} बच{े}?
    all=    एक दर्जन में 12, इसलिए कुल
    left=   शेष
  then_spends: |
    b       {उसने} बाज़ार में {b} खर्च किए।
    bc      {उसने} {b} खाने पर और {c} आने-जाने पर खर्च किए।
    left?   {उसके} पास {many} बचे?
    rest?   अब {उसके} पास {many} बचे?
    left=   पहले खर्च के बाद शेष
    rest=   अंत में शेष
  then_shops: |
    k       {उसने} {p} प्रति पेन के हिसाब से {k} पेन खरीदे।
    left?   {उसके} पास {many} बचे?
    cost=   पेनों की कीमत
    left=   शेष
  then_saves_up: |
    price   {उसे} {price} का एक बस्ता खरीदना है।
    short?  {उसे} और कितने रुपये चाहिए?
    short=  और चाहिए
  then_more: |
    b       {other} {ने} {who_से} {b} अधिक {did}।
    theirs? {other} {ने} {many} {did}?
    all?    {दोनों} {ने} कुल {many} {did}?
    theirs= {other} {ने}
    all=    दोनों का कुल
  then_fewer: |
    b       {other} {ने} {who_से} {b} कम {did}।
    theirs? {other} {ने} {many} {did}?
    all?    {दोनों} {ने} कुल {many} {did}?
    theirs= {other} {ने}
    all=    दोनों का कुल
  then_beside: |
    b       {other} {ने} {b} {did}।
    all?    {दोनों} {ने} कुल {many} {did}?
    gap?    {has} {other} से {many} अधिक {did}?
    all=    कुल
    gap=    अंतर
  then_times: |
    k       {other} {ने} {who_से} {k} गुन{ी} {what} {did}।
    theirs? {other} {ने} {many} {did}?
    theirs= {other} {ने}
  then_again: |
    b       {next} {उसने} और {b} {did}।
    all?    {उसने} कुल {many} {did}?
    all=    कुल
  then_again_fewer: |
    b       {next} {उसने} पहले से {b} कम {did}।
    then?   {next} {उसने} {many} {did}?
    all?    {उसने} कुल {many} {did}?
    then=   {next}
    all=    कुल
  then_marks: |
    full    परीक्षा {full:n} अंकों की थी।
    lost?   {who_को} पूरे अंकों से कितने अंक कम मिले?
    lost=   कम मिले अंक
  then_some_given: |
    b       {उसने} {b} {other} को दे {दिए}।
    left    अब {who_के} पास {left} बच{ी} {now}।
    a?      शुरू में {who_के} पास {many} {थे}?
    a=      शुरू में
  then_some_got: |
    b       {other} ने {उसे} {b} और {दिए}।
    all     अब {who_के} पास कुल {all} {now}।
    a?      पहले {who_के} पास {many} {थे}?
    a=      पहले
  then_some_shared: |
    k       {उसने} उन्हें {k} में बराबर-बराबर बाँट दिया।
    each    हर {friends} को {each} {मिले}।
    a?      शुरू में {who_के} पास {many} {थे}?
    a=      शुरू में
  then_some_compared: |
    theirs  {other} {ने} {theirs} {did}, जो {who_से} {b:n} अधिक {हैं}।
    a?      {has} {many} {did}?
    a=      {has}
  then_some_came: |
    b       फिर वहाँ {b} और आ {गए}।
    all     अब {there} कुल {all} हैं।
    a?      शुरू में वहाँ {many} {थे}?
    a=      शुरू में
  then_some_went: |
    b       उनमें से {b} {go} {गए}।
    left    अब {there} {left} हैं।
    a?      शुरू में वहाँ {many} {थे}?
    a=      शुरू में
  then_some_groups: |
    k       उन्होंने {k} समूह बनाए। हर समूह में {each} {हैं}।
    a?      कुल {many} {हैं}?
    a=      कुल
  then_some_taken: |
    b       {other} ने उनमें से {b} ले {लिए}।
    left    अब {there} {left} हैं।
    a?      शुरू में {there} {many} {थे}?
    a=      शुरू में
  then_come: |
    b       फिर वहाँ {b} और आ {गए}।
    all?    अब {there} कुल {many} हैं?
    all=    कुल
  then_leave: |
    b       उनमें से {b} {go} {गए}।
    c       थोड़ी देर बाद {c} और आ {गए}।
    left?   अब {there} {many} बच{े}?
    end?    अब {there} {many} हैं?
    left=   शेष
    end=    अब कुल
  then_stop: |
    b       अगले पड़ाव पर {b} उतर {गए}।
    bc      अगले पड़ाव पर {b} उतर {गए} और {c} चढ़ {गए}।
    left?   अब {there} {many} बच{े}?
    end?    अब {there} {many} हैं?
    left=   उतरने के बाद शेष
    end=    अब कुल
  then_girls: |
    b       उनमें से {b:n} लड़कियाँ {fem_are}।
    boys?   उनमें कितने लड़के {हैं}?
    boys=   लड़कों की संख्या
  then_adults: |
    b       उनमें से {b:n} बच्चे {हैं} और बाकी बड़े {हैं}।
    adults? उनमें कितने बड़े लोग {हैं}?
    adults= बड़ों की संख्या
  then_absent: |
    b       एक दिन उनमें से {b} अनुपस्थित {थे}।
    left?   उस दिन {many} उपस्थित {थे}?
    left=   उपस्थित
  then_admitted: |
    b       फिर {b:n} {नए} {things:s} और आ {गए}।
    all?    अब {there} कुल {many} हैं?
    all=    कुल
  then_teams: |
    k       उन्हें {k} बराबर समूहों में बाँटा गया।
    each    उनके {each:n}-{each:n} के समूह बनाए गए।
    each?   हर समूह में {many} {हैं}?
    k?      कुल कितने समूह बने?
    each=   हर समूह में
    k=      समूहों की संख्या
  then_treat: |
    k       उनमें से हर एक को {k} टॉफ़ियाँ दी गईं।
    all?    कुल कितनी टॉफ़ियाँ दी गईं?
    all=    कुल टॉफ़ियाँ
  then_legs: |
    k       हर {things_oblique} के {k} पैर हैं।
    all?    उनके कुल कितने पैर हैं?
    all=    कुल पैर
  then_taken: |
    b       {other} ने {उनमें} से {b} ले {लिए}।
    left?   अब {there} {many} बच{े}?
    left=   शेष
  then_added: |
    b       {other} ने {there} {b} और {put} {दिए}।
    all?    अब {there} कुल {many} {now}?
    all=    कुल
  then_sold: |
    b       {उनमें} से {b} बिक {गए}।
    bc      सुबह {b} और शाम को {c} बिक{े}।
    left?   अब {there} {many} बच{े}?
    rest?   {there} {many} बच{े}?
    left=   बिकने के बाद शेष
    rest=   शाम के बाद शेष
  then_picked: |
    b       {other} ने उनमें से {b} तोड़ {लिए}।
    left?   अब {there} {many} बच{े}?
    left=   शेष
  then_planted: |
    b       माली ने {b} और लगा{ए}।
    all?    अब {there} कुल {many} हैं?
    all=    कुल
  then_rows: |
    k       वे {k} बराबर कतारों में {हैं}।
    each?   हर कतार में {many} {हैं}?
    each=   हर कतार में
  then_colours: |
    b       उनमें से {b} लाल {हैं} और बाकी सफ़ेद {हैं}।
    rest?   {many} सफ़ेद {हैं}?
    rest=   सफ़ेद {things:s}
  then_poured: |
    b       उसमें से {b} इस्तेमाल हो {गए}।
    c       फिर उसमें {c} और डाल{ी} {गए}।
    left?   अब {there} {many} बच{े}?
    end?    अब {there} {many} {now}?
    left=   शेष
    end=    अब कुल
  then_elsewhere_more: |
    b       {दूसरे} {spot} {in} इससे {b} अधिक {हैं}।
    theirs? {दूसरे} {spot} {in} {many} {हैं}?
    all?    दोनों {holders:s} {in} कुल {many} {हैं}?
    theirs= {दूसरे} {spot} {in}
    all=    कुल
  then_elsewhere: |
    b       {दूसरे} {spot} {in} {b} {हैं}।
    all?    दोनों {holders:s} {in} कुल {many} {हैं}?
    gap?    {पहले} {spot} {in} {दूसरे} से {many} अधिक {हैं}?
    all=    कुल
    gap=    अंतर
  then_such: |
    all?    {ऐसे} {k} {in} कुल {many} {hold}?
    all=    {k} {in}
  then_how_many_such: |
    k?      {ऐसे} {कितने_holders} {holders:s} {in} कुल {all} {hold}?
    k=      {holders:s} की संख्या
  then_pages: |
    b       {reader} {b} पढ़ लिए हैं।
    left?   अभी {many} पढ़ने बाकी हैं?
    left=   पढ़ने बाकी
  then_daily_pages: |
    each    रोज़ {each} पढ़े जाते हैं।
    days?   पूरी किताब कितने दिनों में पढ़ ली जाएगी?
    days=   दिनों की संख्या
  then_people: |
    b       इनमें से {b} बच्चे हैं।
    rest?   वहाँ कितने वयस्क हैं?
    c       एक साल में जनसंख्या {c} बढ़ गई।
    all?    अब वहाँ की जनसंख्या कितनी है?
    rest=   वयस्कों की संख्या
    all=    नई जनसंख्या
  then_needs: |
    b       {उसके} पास पहले से {b} {now}।
    short?  {उसे} और {many} चाहिए?
    short=  और चाहिए
  then_so_far: |
    b       अब तक {b} {done} जा चुक{ी} {now}।
    short?  अभी {many} बाकी {now}?
    short=  बाकी
  then_rate: |
    all?    इसी हिसाब से {वह} {k} में कुल {many} {did}?
    all=    {k} में
  then_rate_time: |
    k?      इसी हिसाब से {वह} कितने {period:s} में {all} {did}?
    k=      लगने वाला समय
  then_week: |
    all?    इसी हिसाब से {वह} {k} हफ़्तों में कुल {many} {did}?
    days=   {k} हफ़्तों में दिन
    all=    कुल
  then_span: |
    each?   इसी हिसाब से {has_or_is} एक {period} में {many} {did}?
    all?    इसी हिसाब से {has_or_is} {k} में {many} {did}?
    each=   एक {period} में
    all=    {k} में
  then_speed: |
    all?    इसी चाल से {k} घंटों में कितनी दूरी तय होगी?
    k?      इसी चाल से {all} की दूरी कितने घंटों में तय होगी?
    all=    दूरी
    k=      घंटे
  then_income: |
    b       इसमें से हर महीने {b} खर्च हो जाते हैं।
    left?   हर महीने कितने रुपये बचते हैं?
    all?    {k} महीनों में कुल कितने रुपये बचेंगे?
    left=   एक महीने की बचत
    all=    कुल बचत
  then_price: |
    all?    {k:o} की कीमत कितनी होगी?
    all=    {k:o} की कीमत
  then_price_count: |
    k?      {all} में {many_items} खरीद{ी} जा सकत{ी} {now}?
    k=      खरीद
  then_price_change: |
    k       {other} ने {k} खरीद{े} और दुकानदार को {note} दिए।
    back?   {other} को {many} वापस मिलेंगे?
    all=    {k:o} की कीमत
    back=   वापस मिलने वाले रुपये
  then_price_short: |
    b       {other} के पास केवल {b} हैं।
    short?  एक {item} के लिए {other} को और {many} चाहिए?
    short=  और चाहिए
  then_prices: |
    each?   एक {item} की कीमत कितनी है?
    all?    इसी भाव से {k:o} की कीमत कितनी होगी?
    each=   एक {item} की कीमत
    all=    {k:o} की कीमत
  then_bill: |
    all?    कुल कीमत कितनी हुई?
    all=    कुल कीमत
  then_older: |
    b       {other} की उम्र {who_से} {b} अधिक है।
    theirs? {other} की उम्र कितनी है?
    all?    दोनों की उम्र का योग कितना है?
    theirs= {other} की उम्र
    all=    उम्र का योग
  then_later: |
    then?   {b} बाद {who_की} उम्र कितनी होगी?
    then=   {b} बाद उम्र
  then_ago: |
    then?   {b} पहले {who_की} उम्र कितनी थी?
    then=   {b} पहले उम्र
  then_cut: |
    b       उसमें से {b} का एक टुकड़ा काट लिया गया।
    left?   बचे हुए भाग की लंबाई कितनी है?
    left=   बची हुई लंबाई
  then_pieces: |
    k       उसके {k} बराबर टुकड़े किए गए।
    each?   हर टुकड़े की लंबाई कितनी है?
    each=   हर टुकड़े की लंबाई
  then_longer: |
    b       {दूसरे} {one} की लंबाई इससे {b} अधिक है।
    theirs? {दूसरे} {one} की लंबाई कितनी है?
    all?    दोनों की कुल लंबाई कितनी है?
    theirs= {दूसरे} {one} की लंबाई
    all=    कुल लंबाई
  then_taller: |
    b       {दूसरे} {one} की ऊँचाई इससे {b} अधिक है।
    theirs? {दूसरे} {one} की ऊँचाई कितनी है?
    theirs= {दूसरे} {one} की ऊँचाई
  then_shorter: |
    b       {other} की लंबाई {who_से} {b} कम है।
    theirs? {other} की लंबाई कितनी है?
    theirs= {other} की लंबाई
  then_weights: |
    all?    {ऐसे} {k:o} का कुल वज़न कितना होगा?
    k?      {ऐसे} {कितने_holders} {ones:os} का कुल वज़न {all} होगा?
    all=    कुल वज़न
    k=      {ones:os} की संख्या
  then_heavier: |
    b       {other} का वज़न {who_से} {b} अधिक है।
    theirs? {other} का वज़न कितना है?
    all?    दोनों का कुल वज़न कितना है?
    theirs= {other} का वज़न
    all=    कुल वज़न
  then_rectangle: |
    b       उसकी चौड़ाई {b} है।
    round?  उसका परिमाप कितना है?
    area?   उसका क्षेत्रफल कितना है?
    sum=    लंबाई और चौड़ाई का योग
    round=  परिमाप
    area=   क्षेत्रफल
  then_sides: |
    round?  उसका परिमाप कितना है?
    area?   उसका क्षेत्रफल कितना है?
    sum=    लंबाई और चौड़ाई का योग
    round=  परिमाप
    area=   क्षेत्रफल
  then_square: |
    round?  उसका परिमाप कितना है?
    area?   उसका क्षेत्रफल कितना है?
    round=  परिमाप
    area=   क्षेत्रफल
  then_journey: |
    b       {other} ने इसमें से {b} की दूरी तय कर ली है।
    left?   अभी कितनी दूरी बाकी है?
    left=   बाकी दूरी
  then_return: |
    all?    एक बार जाने और लौटने में कुल कितनी दूरी तय होगी?
    all=    आने-जाने की दूरी
  then_pair: |
    all?    {things:os} और {seconds:os} की कुल संख्या कितनी है?
    all=    कुल
  then_pair_first: |
    gap?    {things:os} की संख्या {seconds:os} की संख्या से कितनी अधिक है?
    gap=    अंतर
  then_pair_second: |
    gap?    {seconds:os} की संख्या {things:os} की संख्या से कितनी अधिक है?
    gap=    अंतर
  then_rivals: |
    all?    {दोनों} {ने} कुल {many} {did}?
    all=    कुल
  then_rivals_first: |
    gap?    {has} {rival} से {many} अधिक {did}?
    gap=    अंतर
  then_rivals_second: |
    gap?    {rival} {ने} {who_से} {many} अधिक {did}?
    gap=    अंतर
  then_lost: |
    left?   अब {many} बच{े}?
    left=   शेष
  then_lost_got: |
    c       बाद में {other} ने {who_को} {c} और {दिए}।
    end?    अब {who_के} पास {many} {now}?
    left=   शेष
    end=    अब कुल
  then_gained: |
    all?    अब {who_के} पास कुल {many} {now}?
    all=    कुल
  then_groups: |
    all?    सभी {holders:s} में कुल {many} {हैं}?
    all=    कुल
  then_shared: |
    same    सबको बराबर हिस्सा मिला।
    each?   हर {holders} को {many} {मिले}?
    each=   हर {holders} का हिस्सा
  then_another: |
    b       {दूसरे} {one} ने {b} {did}।
    all?    दोनों ने कुल {many} {did}?
    all=    कुल
  then_apiece: |
    all?    {k:o} {ने} कुल {many} {did}?
    all=    कुल
  then_split: |
    same    सबका हिस्सा बराबर था।
    each?   हर एक {ने} {many} {did}?
    each=   हर एक का हिस्सा
  then_usual: |
    b       फिर {वह} {b} और {did}।
    all?    {वह} कुल {many} {did}?
    all=    कुल
  then_usual_fewer: |
    b       {next} {वह} पहले से {b} कम {did}।
    then?   {next} {वह} {many} {did}?
    all?    दोनों बार मिलाकर {वह} {many} {did}?
    then=   {next}
    all=    कुल
  then_to_share: |
    each?   {k} में बराबर-बराबर बाँटने पर हर एक को {many} {मिलेंगे}?
    each=   हर {friends} का हिस्सा
  then_to_pay: |
    p       एक {item} की कीमत {p} है।
    all?    {उसे} कुल कितने रुपये चाहिए?
    all=    कुल कीमत
  then_gave_some: |
    b       अब {b} बच{ी} {now}।
    gone?   {many} कम हो {गए}?
    gone=   अंतर
  then_gave_from: |
    b       अब {उसके} पास {b} बच{ी} {now}।
    start?  शुरू में {उसके} पास {many} {थे}?
    start=  शुरू में
  then_women: |
    b       उनमें से {b:n} महिलाएँ {fem_are} और बाकी पुरुष {हैं}।
    men?    उनमें कितने पुरुष {हैं}?
    men=    पुरुषों की संख्या
  then_went_home: |
    b       बाद में उनमें से {b} {go} {गए}।
    left?   अब वहाँ {many} बच{े}?
    left=   शेष
  then_sizes: |
    b       उनमें से {b} बड़{ी} {हैं} और बाकी छोट{ी}।
    rest?   {many} छोट{ी} {हैं}?
    rest=   छोट{ी} {things:s}
  then_filled: |
    k       हर {things_oblique} {thing_in} {k} {inner} हैं।
    all     उनमें कुल {all} {inner} हैं, और सबमें बराबर-बराबर हैं।
    all?    कुल {कितने_inner} {inner} हैं?
    k?      हर {things_oblique} {thing_in} {कितने_inner} {inner} हैं?
    all=    कुल {inner}
    k=      हर {things_oblique} {thing_in}
  then_such_dozens: |
    all?    {ऐसे} {k} {in} गिनती में कुल {कितने_pieces} {pieces:s} {hold}?
    each=   एक दर्जन में 12, इसलिए एक में
    all=    {k} {in}
  then_slices: |
    all?    इसी तरह {k} {ones:os} के कुल {many} होंगे?
    all=    कुल
  then_slices_eaten: |
    b       {other} ने उनमें से {b} खा {लिए}।
    left?   अब {many} बच{े}?
    left=   शेष
  then_share_of: |
    n       कुल {n} {हैं}।
    part?   उनमें से {कितने} {state}?
    part=   भाग
  then_percent_of: |
    n       कुल {n} {हैं}।
    part?   उनमें से {कितने} {state}?
    part=   भाग
  then_takes: |
    all?    ऐसा {k} बार करने में कुल कितने {size:s} लगेंगे?
    all=    कुल समय
  then_charge: |
    all?    इसी हिसाब से {k} के कुल कितने रुपये होंगे?
    k?      इसी हिसाब से कितने {measures:s} के {all} होंगे?
    all=    {k} के रुपये
    k=      {measures:s} की संख्या
  then_mileage: |
    all?    इसी हिसाब से {k} में कितनी दूरी तय होगी?
    each=   एक {measures} में
    all=    {k} में
  then_wants: |
    a       एक {item} की कीमत {a} है।
    b       {उसके} पास केवल {b} हैं।
    short?  {उसे} और कितने रुपये चाहिए?
    short=  और चाहिए
  then_wants_weekly: |
    a       एक {item} की कीमत {a} है।
    b       हर हफ़्ते {b} की बचत होती है।
    k?      इतने रुपये कितने हफ़्तों में जमा हो जाएँगे?
    k=      हफ़्तों की संख्या
  then_discount: |
    b       उस पर {b}% की छूट मिलती है।
    pay?    छूट के बाद कीमत कितनी होगी?
    off=    छूट
    pay=    छूट के बाद कीमत
  then_discounted: |
    pay?    छूट के बाद कीमत कितनी होगी?
    off?    कितने रुपये की छूट मिली?
    off=    छूट
    pay=    छूट के बाद कीमत
  then_profit: |
    b       बाद में {उसने} उसे {b} में बेच दिया।
    gain?   {उसे} कितने रुपये का लाभ हुआ?
    gain=   लाभ
  then_younger: |
    b       {other} की उम्र {who_से} {b} कम है।
    theirs? {other} की उम्र कितनी है?
    theirs= {other} की उम्र
  then_side: |
    side?   उसकी एक भुजा कितनी लंबी है?
    area?   उसका क्षेत्रफल कितना है?
    side=   भुजा
    area=   क्षेत्रफल
  then_breadth: |
    b       उसकी लंबाई {b} है।
    wide?   उसकी चौड़ाई कितनी है?
    half=   लंबाई और चौड़ाई का योग
    wide=   चौड़ाई
  then_warmer: |
    b       कुछ घंटों बाद तापमान {b} डिग्री बढ़ गया।
    up?     अब तापमान कितने डिग्री है?
    up=     नया तापमान
  then_cooler: |
    b       कुछ घंटों बाद तापमान {b} डिग्री गिर गया।
    down?   अब तापमान कितने डिग्री है?
    down=   नया तापमान
  then_rest: |
    rest?   बाकी {things:os} की संख्या कितनी है?
    rest=   बाकी
  then_triple: |
    all?    तीनों की कुल संख्या कितनी है?
    all=    कुल
  then_pair_measured: |
    all?    दोनों मिलाकर कुल कितने {size:s} हुए?
    all=    कुल
  then_more_than: |
    b       {rival} {ने} {b} {did}।
    theirs? {has} {many} {did}?
    all?    {दोनों} {ने} कुल {many} {did}?
    theirs= {has}
    all=    दोनों का कुल
  then_fewer_than: |
    b       {rival} {ने} {b} {did}।
    theirs? {has} {many} {did}?
    all?    {दोनों} {ने} कुल {many} {did}?
    theirs= {has}
    all=    दोनों का कुल
  then_times_as: |
    b       {rival} {ने} {b} {did}।
    theirs? {has} {many} {did}?
    all?    {दोनों} {ने} कुल {many} {did}?
    theirs= {has}
    all=    दोनों का कुल
  then_sum: |
    b       उनमें से एक संख्या {b} है।
    other?  दूसरी संख्या क्या है?
    other=  दूसरी संख्या
  then_sum_gap: |
    b       एक संख्या दूसरी से {b} अधिक है।
    large?  बड़ी संख्या क्या है?
    twice=  बड़ी संख्या का दुगुना
    large=  बड़ी संख्या
  then_gap: |
    b       छोटी संख्या {b} है।
    large?  बड़ी संख्या क्या है?
    large=  बड़ी संख्या
  then_product: |
    b       उनमें से एक संख्या {b} है।
    other?  दूसरी संख्या क्या है?
    other=  दूसरी संख्या
  then_multiplied: |
    all     परिणाम {all} आता है।
    start?  वह संख्या क्या है?
    start=  संख्या
  then_added: |
    all     परिणाम {all} आता है।
    start?  वह संख्या क्या है?
    start=  संख्या
  then_subtracted: |
    all     परिणाम {all} आता है।
    start?  वह संख्या क्या है?
    start=  संख्या
  then_divided: |
    all     परिणाम {all} आता है।
    start?  वह संख्या क्या है?
    start=  संख्या
  then_thought: |
    k       उसे {k} से गुणा करके {b} जोड़ने पर {all} मिलता है।
    start?  वह संख्या क्या है?
    times=  जोड़ने से पहले
    start=  संख्या
  then_takings: |
    b       उनमें से {b} खर्च हो गए।
    more    फिर उसमें {b} और डाले गए।
    left?   अब {there} {many} बचे?
    all?    अब {there} कुल {many} हैं?
    left=   शेष
    all=    कुल
  then_eaten: |
    b       बच्चों ने उनमें से {b} खा {लिए}।
    left?   अब {many} बच{े}?
    left=   शेष
  then_packed: |
    k       उन्हें {k} में बराबर-बराबर रखा गया।
    each?   हर {boxes} में {many} रख{ी} {गए}?
    each=   हर {boxes} में
  then_both_times: |
    all?    {उसने} कुल {many} {did}?
    all=    कुल
  then_first_time: |
    gap?    {उसने} पहली बार दूसरी बार से {many} अधिक {did}?
    gap=    अंतर
  then_second_time: |
    gap?    {उसने} दूसरी बार पहली बार से {many} अधिक {did}?
    gap=    अंतर
  then_two_prices: |
    all?    दोनों की कुल कीमत कितनी है?
    more?   दोनों चीज़ें {k}-{k} खरीदने में कुल कितने रुपये लगेंगे?
    all=    दोनों की कीमत
    more=   कुल कीमत
  then_lost_gained: |
    end?    अब कुल {many} {now}?
    left=   शेष
    end=    अब कुल
  then_joined: |
    all?    अब वहाँ कुल {many} हैं?
    all=    कुल
  then_older_than: |
    b       {rival_की} उम्र {b} है।
    theirs? {who_की} उम्र कितनी है?
    theirs= उम्र
  then_younger_than: |
    b       {rival_की} उम्र {b} है।
    theirs? {who_की} उम्र कितनी है?
    theirs= उम्र
  then_needs_for: |
    all?    {k:o} के लिए {many} चाहिए?
    all=    {k:o} के लिए
  then_acted_again: |
    b       {next} {उसने} {b} {did}।
    all?    ये कुल {many} हुए?
    all=    कुल
  then_acted_more: |
    b       {other} ने {who_से} {b} अधिक {did}।
    all?    दोनों के मिलाकर {many} हुए?
    theirs= {other} ने
    all=    कुल
  then_on_one: |
    all?    {k} में कितनी दूरी तय होगी?
    k?      {all} की दूरी के लिए कितने {measures:s} चाहिए?
    all=    दूरी
    k=      {measures:s}
  then_converted: |
    all?    इसे {small} में बदलने पर कितने {small} होंगे?
    all=    एक {size} में {k} {small}, इसलिए कुल
  then_compound: |
    all?    यह कुल मिलाकर कितने {small} हुआ?
    big=    एक {size} में {k} {small}, इसलिए
    all=    कुल
  then_out_of: |
    rest?   {miss}?
    rest=   बाकी
  then_out_of_percent: |
    share?  यह कितने प्रतिशत हुआ?
    share=  प्रतिशत
  then_out_of_rival: |
    c       {other} को {who_से} {c} कम मिले।
    theirs? {other} को {many} मिले?
    theirs= {other} के {what}
  then_handed_out: |
    k       हर {holders} को {k} {मिले}।
    all     कुल {all} {थे}, और सबको बराबर हिस्सा मिला।
    all?    सबको मिलाकर {many} {मिले}?
    k?      हर {holders} को {many} {मिले}?
    all=    कुल
    k=      हर {holders} का हिस्सा
  then_other_team: |
    b       दूसरी टीम ने {b} {did}।
    gap?    दूसरी टीम ने {many} कम {did}?
    all?    दोनों टीमों ने कुल {many} {did}?
    gap=    अंतर
    all=    कुल
  then_happened: |
    b       {next} और {b} {event}।
    all?    कुल {many} {event}?
    all=    कुल
  then_happened_fewer: |
    b       {next} पहले से {b} कम {event}।
    then?   {next} {many} {event}?
    all?    कुल {many} {event}?
    then=   {next}
    all=    कुल
  then_aim: |
    b       {उसके} पास केवल {b} हैं।
    short?  {उसे} और कितने रुपये चाहिए?
    short=  और चाहिए
  then_aim_weekly: |
    b       हर हफ़्ते {b} की बचत होती है।
    k?      इतने रुपये कितने हफ़्तों में जमा हो जाएँगे?
    k=      हफ़्तों की संख्या
  then_off: |
    b       अंकित मूल्य {b} है।
    pay?    छूट के बाद कीमत कितनी होगी?
    off?    कितने रुपये की छूट मिलेगी?
    off=    छूट
    pay=    छूट के बाद कीमत
  then_interest: |
    all?    {k} साल का साधारण ब्याज कितना होगा?
    due?    साधारण ब्याज से {k} साल बाद मिश्रधन कितना होगा?
    year=   एक साल का ब्याज
    all=    {k} साल का ब्याज
    due=    मिश्रधन
  then_average: |
    all?    उनका कुल योग कितना है?
    all=    योग
  then_buses: |
    k       हर बस में {k} {riders} {थे_now}।
    all     कुल {all} {riders} सभी बसों में बराबर-बराबर बैठे।
    all?    कुल कितने {riders} {थे_now}?
    k?      हर बस में कितने {riders} {थे_now}?
    all=    कुल
    k=      हर बस में
  then_some_lost: |
    left    अब {who_के} पास {left} बच{ी} {now}।
    a?      शुरू में {who_के} पास {many} {थे}?
    a=      शुरू में
  then_pair_some: |
    all     दोनों की कुल संख्या {all} है।
    b?      {seconds:os} की संख्या कितनी है?
    b=      {seconds:os} की संख्या
  then_ratio: |
    first   {things:os} की संख्या {first:n} है।
    second? {seconds:os} की संख्या कितनी है?
    k=      एक भाग
    second= {seconds:os} की संख्या
  then_ratio_total: |
    all     दोनों की कुल संख्या {all} है।
    first?  {things:os} की संख्या कितनी है?
    parts=  कुल भाग
    k=      एक भाग
    first=  {things:os} की संख्या
  then_fraction_of_known: |
    part?   उनकी संख्या कितनी है?
    part=   भाग
  then_fraction_taken: |
    n       शुरू में {उसके} पास {n} {थे}।
    part?   {उसने} {many} {did}?
    left?   अब {many} बच{े}?
    part=   भाग
    left=   शेष
  then_percent_of_known: |
    part?   उनकी संख्या कितनी है?
    part=   भाग
  then_percent_taken: |
    n       शुरू में {उसके} पास {n} {थे}।
    part?   {उसने} {many} {did}?
    left?   अब {many} बच{े}?
    part=   भाग
    left=   शेष
  then_needs_again: |
    all?    ऐसा {k} बार करने के लिए {many} चाहिए?
    all=    कुल
  then_coins: |
    all?    ये कुल कितने रुपये हुए?
    all=    कुल
  then_to_each: |
    all?    {k} को कुल {many} {मिले}?
    all=    कुल
  then_chasing: |
    k       अभी {k} ओवर बाकी हैं।
    each?   हर ओवर में औसतन कितने रन चाहिए?
    each=   हर ओवर में
  then_chased: |
    b       अगले ओवर में {b} बने।
    left?   अब और कितने रन चाहिए?
    left=   और चाहिए
  then_needs_more: |
    b       {उसके} पास पहले से {b} {now}।
    all?    {उसे} कुल {many} चाहिए?
    all=    कुल
  then_answered: |
    b       {other} ने उनमें से {b} हल किए।
    left?   {many} बाकी रह गए?
    left=   बाकी
  then_marks_each: |
    k       हर {things} {k} अंक का {है}।
    all?    कुल कितने अंक {हैं}?
    all=    कुल अंक
  then_rest_of_whole: |
    left?   उसका कितना भाग बाकी है?
    left=   बाकी भाग
  then_workers: |
    time?   इसी गति से {k} यह काम कितने {period:s} में पूरा करेंगे?
    work=   अकेले लगने वाला समय
    time=   {k:o} का समय
