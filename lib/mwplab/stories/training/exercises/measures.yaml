# Model-written, for training only. Time, length, weight, capacity and speed. See docs/curriculum.md.
version: 1

exercises:
  conversions:
    numbers: n = 2..15; s = 5..55 by 5; g = 50..950 by 25; t = n * 1000; h = n * 100; m = n * 60; w = n * 7; d = n * 24; o = n * 12; e = 1.25..9.75 by 0.25||decimal; j = 1..6; v = t + g
    en: |
      -
        n * 1000: [Convert|Change] {n} [km into metres|kg into grams|litres into millilitres].
        t / 1000: [Convert|Change] {t} [m into kilometres|g into kilograms|ml into litres].
        e * 1000: Express {e} [km in metres|kg in grams|litres in millilitres].
        v / 1000: Express {v} [m in km|g in kg|ml in litres], using decimals.
      -
        n * 100: How many centimetres are there in {n} metres?
        h / 100: How many metres [are there in|make] {h} cm?
        n * 10: How many millimetres are there in {n} cm?
        n * 100: How many kilograms are there in {n} quintals?
      -
        n * 1000 + g: Convert {n} [km {g} m into metres|kg {g} g into grams|litres {g} ml into millilitres].
        n * 100 + s: Convert {n} m {s} cm into centimetres.
        n * 60 + s: Convert {n} [hours {s} minutes into minutes|minutes {s} seconds into seconds].
      How many
        n * 60: [minutes are there in {n} hours|seconds are there in {n} minutes]?
        m / 60: [hours are there in {m} minutes|minutes are there in {m} seconds]?
        n * 24: hours are there in {n} days?
        d / 24: days are there in {d} hours?
      How many
        n * 7: days are there in {n} weeks?
        w / 7: weeks are there in {w} days?
        n * 12: months are there in {n} years?
        o / 12: years are there in {o} months?
        n * 7 + j: days are there in {n} weeks and {j} days?
    hi: |
      -
        n * 1000: {n} [किलोमीटर को मीटर|किलोग्राम को ग्राम|लीटर को मिलीलीटर] में [बदलिए|बदलो]।
        t / 1000: {t} [मीटर को किलोमीटर|ग्राम को किलोग्राम|मिलीलीटर को लीटर] में [बदलिए|बदलो]।
        e * 1000: {e} [किलोमीटर को मीटर|किलोग्राम को ग्राम|लीटर को मिलीलीटर] में व्यक्त कीजिए।
        v / 1000: {v} [मीटर को किलोमीटर|ग्राम को किलोग्राम] में दशमलव में लिखिए।
      -
        n * 100: {n} मीटर में कितने सेंटीमीटर होते हैं?
        h / 100: {h} सेंटीमीटर में कितने मीटर होते हैं?
        n * 10: {n} सेंटीमीटर में कितने मिलीमीटर होते हैं?
        n * 100: {n} क्विंटल में कितने किलोग्राम होते हैं?
      -
        n * 1000 + g: {n} [किलोमीटर {g} मीटर को मीटर|किलोग्राम {g} ग्राम को ग्राम|लीटर {g} मिलीलीटर को मिलीलीटर] में बदलिए।
        n * 100 + s: {n} मीटर {s} सेंटीमीटर को सेंटीमीटर में बदलिए।
        n * 60 + s: {n} [घंटे {s} मिनट में कुल कितने मिनट|मिनट {s} सेकंड में कुल कितने सेकंड] होते हैं?
      -
        n * 60: {n} [घंटे में कितने मिनट|मिनट में कितने सेकंड] होते हैं?
        m / 60: {m} [मिनट में कितने घंटे|सेकंड में कितने मिनट] होते हैं?
        n * 24: {n} दिनों में कितने घंटे होते हैं?
        d / 24: {d} घंटों में कितने दिन होते हैं?
      -
        n * 7: {n} सप्ताह में कितने दिन होते हैं?
        w / 7: {w} दिनों में कितने सप्ताह होते हैं?
        n * 12: {n} वर्ष में कितने महीने होते हैं?
        o / 12: {o} महीनों में कितने वर्ष होते हैं?
        n * 7 + j: {n} सप्ताह और {j} दिन में कुल कितने दिन हुए?
  mixed_units:
    numbers: a = 4..20; b = 1..a-2; g = 100..900 by 50; h = 100..900 by 50; c = 10..90 by 5; d = 10..90 by 5; n = 3..12; s = 100, 125, 200, 250, 500; p = 40..400 by 20; k = 20, 25, 50
    en: |
      {who} bought {a} kg {g} g of [potatoes|apples] and {b} kg {h} g of [onions|grapes].
        a * 1000 + g + (b * 1000 + h): What is the total weight in grams?
        a + g / 1000 + (b + h / 1000): What is the total weight in kg?
        a * 1000 + g - (b * 1000 + h): How many grams heavier is the first?
      A [can|drum] had {a} litres {g} ml of [oil|milk]. {b} litres {h} ml was used.
        a * 1000 + g - (b * 1000 + h): How many millilitres are left?
        a + g / 1000 - (b + h / 1000): How many litres are left?
      A [rope|roll of cloth] is {a} m {c} cm long. A piece of {b} m {d} cm is cut off.
        a * 100 + c - (b * 100 + d): How many centimetres are left?
        a + c / 100 - (b + d / 100): How many metres are left?
      {who} travelled {a} km {g} m by bus and {b} km {h} m on foot.
        a + g / 1000 + (b + h / 1000): How many kilometres did {who:he/she} travel in all?
      A [jug|vessel] has {b} litres of [milk|juice]. A [glass|cup] holds {s} ml.
        b * 1000 / s: How many can be filled?
      -
        a * 1000 / s: How many packets of {s} g can be made from {a} kg of [tea|spice|sugar]?
        a * 100 / k: How many pieces of {k} cm can be cut from {a} m of [ribbon|wire]?
        a * 1000 / s: How many {s} ml bottles can be filled from {a} litres of oil?
      A packet of [biscuits|butter] weighs {s} g.
        s * n: What is the weight of {n} packets in grams?
        s * n / 1000: What is the weight of {n} packets in kilograms?
      {who} drinks {s} ml of milk every day.
        s * 7: How many millilitres does {who:he/she} drink in a week?
        s * n / 1000: How many litres does {who:he/she} drink in {n} days?
      One kilogram of [sweets|paneer|tea] costs ₹{p}.
        p * s / 1000: What is the cost of {s} g?
        p / 2: What is the cost of half a kilogram?
        p * n: What is the cost of {n} kg?
      {who}'s school is {g} m from home. {who:he/she} walks there and back every day.
        g * 2: How far does {who:he/she} walk in a day?
        g * 2 * n: How many metres does {who:he/she} walk in {n} days?
      A [shirt|frock] needs 2 m {c} cm of cloth.
        (2 + c / 100) * n: How many metres are needed for {n} of them?
    hi: |
      {who} ने {a} किलोग्राम {g} ग्राम [आलू|सेब] और {b} किलोग्राम {h} ग्राम [प्याज़|अंगूर] खरीदे।
        a * 1000 + g + (b * 1000 + h): कुल वज़न ग्राम में कितना है?
        a + g / 1000 + (b + h / 1000): कुल वज़न कितने किलोग्राम है?
        a * 1000 + g - (b * 1000 + h): दोनों के वज़न में कितने ग्राम का अंतर है?
      एक [डिब्बे|ड्रम] में {a} लीटर {g} मिलीलीटर [तेल|दूध] था। उसमें से {b} लीटर {h} मिलीलीटर निकाल लिया गया।
        a * 1000 + g - (b * 1000 + h): कितने मिलीलीटर बचा?
        a + g / 1000 - (b + h / 1000): कितने लीटर बचा?
      {a} मीटर {c} सेंटीमीटर लंबी रस्सी में से {b} मीटर {d} सेंटीमीटर काट ली गई।
        a * 100 + c - (b * 100 + d): कितने सेंटीमीटर रस्सी बची?
        a + c / 100 - (b + d / 100): कितने मीटर रस्सी बची?
      एक [जग|बर्तन] में {b} लीटर [दूध|शरबत] है।
        b * 1000 / s: इससे {s} मिलीलीटर के कितने गिलास भरे जा सकते हैं?
      -
        a * 1000 / s: {a} किलोग्राम [चाय|हल्दी|चीनी] से {s} ग्राम के कितने पैकेट बनेंगे?
        a * 100 / k: {a} मीटर [रिबन|तार] से {k} सेंटीमीटर के कितने टुकड़े काटे जा सकते हैं?
        a * 1000 / s: {a} लीटर तेल से {s} मिलीलीटर की कितनी शीशियाँ भरेंगी?
      [बिस्कुट|मक्खन] के एक पैकेट का वज़न {s} ग्राम है।
        s * n: {n} पैकेटों का वज़न कितने ग्राम होगा?
        s * n / 1000: {n} पैकेटों का वज़न कितने किलोग्राम होगा?
      {who} हर दिन {s} मिलीलीटर दूध {who:पीता/पीती} है।
        s * 7: एक सप्ताह में कितने मिलीलीटर दूध लगेगा?
        s * n / 1000: {n} दिनों में कितने लीटर दूध लगेगा?
      एक किलो [मिठाई|पनीर|चाय] का मूल्य ₹{p} है।
        p * s / 1000: {s} ग्राम का मूल्य क्या होगा?
        p / 2: आधा किलो का मूल्य क्या होगा?
        p * n: {n} किलो का मूल्य क्या होगा?
      {who} का स्कूल घर से {g} मीटर दूर है। वह रोज़ पैदल {who:आता-जाता/आती-जाती} है।
        g * 2: वह एक दिन में कितनी दूरी तय {who:करता/करती} है?
        g * 2 * n: वह {n} दिनों में कितने मीटर {who:चलता/चलती} है?
  plain_measures:
    numbers: a = 25..160; b = 12..a-3; d = 2..11; n = 3..12; k = 2..25; c = n * k
    en: |
      {who} is {a} cm tall.
        a + d: {pal} is {d} cm taller. How tall is {pal}?
        a - d: {pal} is {d} cm shorter. How tall is {pal}?
        a - d: {who:he/she} is {d} cm taller than {pal}. What is the height of {pal}?
        a - b: {pal} is {b} cm tall. How much taller is {who}?
      A [calf|sack|box] weighs {a} kg.
        a + d: Another is {d} kg heavier. What does that one weigh?
        a - d: Another is {d} kg lighter. What does that one weigh?
        a * n: What is the weight of {n} of them?
      A box full of [apples|books] weighs {a} kg. The empty box weighs {d} kg.
        a - d: What is the weight of its contents?
      A bucket holds {k} litres of water.
        c / k: How many buckets will fill a drum of {c} litres?
        n * k: {n} buckets fill a drum. What is the capacity of the drum?
      A [rope|pipe|wire] {c} m long is cut into
        c / n: {n} equal pieces. What is the length of each piece?
        c / k: pieces of {k} m each. How many pieces are there?
      Two [ropes|pipes] of {a} m and {b} m are joined.
        a + b: What is the total length?
      A road is {a} km long. {b} km of it has been [repaired|built].
        a - b: How much remains?
      {n} [poles|trees] stand in a line, {k} m apart.
        (n - 1) * k: What is the distance from the first to the last?
    hi: |
      {who} की लंबाई {a} सेंटीमीटर है।
        a + d: {pal} उससे {d} सेंटीमीटर {pal:लंबा/लंबी} है। {pal} की लंबाई कितनी है?
        a - d: {pal} उससे {d} सेंटीमीटर {pal:छोटा/छोटी} है। {pal} की लंबाई कितनी है?
        a - d: वह {pal} से {d} सेंटीमीटर {who:लंबा/लंबी} है। {pal} की लंबाई कितनी है?
        a - b: {pal} की लंबाई {b} सेंटीमीटर है। {who} उससे {who:कितना लंबा/कितनी लंबी} है?
      एक [बोरे|संदूक] का वज़न {a} किलोग्राम है।
        a + d: दूसरा उससे {d} किलोग्राम भारी है। दूसरे का वज़न कितना है?
        a - d: दूसरा उससे {d} किलोग्राम हल्का है। दूसरे का वज़न कितना है?
        a * n: ऐसे {n} का वज़न कितना होगा?
      सेबों से भरी पेटी का वज़न {a} किलो है। खाली पेटी का वज़न {d} किलो है।
        a - d: सेबों का वज़न कितना है?
      एक बाल्टी में {k} लीटर पानी आता है।
        c / k: {c} लीटर का ड्रम कितनी बाल्टियों से भरेगा?
        n * k: एक ड्रम {n} बाल्टियों से भरता है। ड्रम की [धारिता|क्षमता] कितनी है?
      {c} मीटर लंबे [तार|पाइप] को
        c / n: {n} बराबर भागों में काटा गया। हर भाग की लंबाई कितनी है?
        c / k: {k} मीटर के टुकड़ों में काटा गया। कितने टुकड़े बने?
      {a} मीटर और {b} मीटर की दो रस्सियाँ जोड़ी गईं।
        a + b: कुल लंबाई कितनी हुई?
      {a} किलोमीटर लंबी सड़क में से {b} किलोमीटर बन चुकी है।
        a - b: कितनी सड़क बननी बाकी है?
      एक सीध में {n} खंभे हैं। पास-पास के खंभों के बीच {k} मीटर की दूरी है।
        (n - 1) * k: पहले और आखिरी खंभे के बीच कितनी दूरी है?
  clocks:
    numbers: s = 6..9 by 1/12, 7..9 by 1/4||clock; m = 15..55 by 5; h = 2..3; e = s + m / 60||clock; f = s + h||clock; g = s + h + m / 60||clock; a = 6..11; b = 1..8; k = 3..8; p = s%1+1..5 by 1/2||clock
    where: [g < 12]
    en: |
      {who} [left home|set out] at {s} [a.m.|am|in the morning] and [reached school|got to the station] at {e} [a.m.|am|in the morning].
        (e - s) * 60: [How many minutes did it take|How long did it take, in minutes]?
      A [train|bus] [leaves|departs|starts] at {s} a.m. The journey takes
        s + h: {h} hours. At what time does it arrive?
        s + m / 60: {m} minutes. [At what time|When] does it arrive?
        s + h + m / 60: {h} hours {m} minutes. At what time does it arrive?
      A [film|match|programme] began at {s} and ended at
        f - s: {f}. How many hours did it last?
        (g - s) * 60: {g}. What was its duration in minutes?
      It is {e} now.
        e + m / 60: What time will it be [after|in] {m} minutes?
        e - m / 60: What was the time {m} minutes ago?
        e + h: What time will it be after {h} hours?
      A train was due at {s}. It was {m} minutes
        s + m / 60: late. When did it arrive?
        s - m / 60: early. When did it arrive?
      {who} must reach school by {e}. The walk takes {m} minutes.
        e - m / 60: At what time should {who:he/she} leave home?
      A [shop|school|bank] opens at {a} [a.m.|am|in the morning] and closes at {b} [p.m.|pm|in the evening].
        b + 12 - a: For how many hours is it open?
      A bus left at {s} a.m. and arrived at {p} p.m.
        p + 12 - s: How many hours did the journey take?
      {who} goes to bed at {a} at night and wakes up at {k} in the morning.
        k + 12 - a: For how many hours does {who:he/she} sleep?
      A school day has {k} periods of {m} minutes each.
        k * m: How many minutes is that in all?
      {who} studies for {h} hours {m} minutes every day.
        h * 60 + m: How many minutes is that?
        (h * 60 + m) * k: For how many minutes does {who:he/she} study in {k} days?
      {who} [practises|works] for {h} hours a day.
        h * 7: How many hours is that in a week?
    hi: |
      {who} सुबह {s} बजे घर से {who:निकला/निकली} और {e} बजे स्कूल {who:पहुँचा/पहुँची}।
        (e - s) * 60: उसे [कितने मिनट लगे|कितने मिनट का समय लगा]?
      एक [रेलगाड़ी|बस] सुबह {s} बजे [चलती|छूटती|रवाना होती] है। यात्रा में
        s + h: {h} घंटे लगते हैं। वह कितने बजे पहुँचेगी?
        s + m / 60: {m} मिनट लगते हैं। वह [कितने बजे|किस समय|कब] पहुँचेगी?
        s + h + m / 60: {h} घंटे {m} मिनट लगते हैं। वह कितने बजे पहुँचेगी?
      एक [मैच|कार्यक्रम] {s} बजे शुरू होकर
        f - s: {f} बजे समाप्त हुआ। वह कितने घंटे चला?
        (g - s) * 60: {g} बजे समाप्त हुआ। उसकी अवधि कितने मिनट थी?
      अभी {e} बजे हैं।
        e + m / 60: {m} मिनट बाद क्या समय होगा?
        e - m / 60: {m} मिनट पहले क्या समय था?
        e + h: {h} घंटे बाद कितने बजेंगे?
      एक रेलगाड़ी के आने का समय {s} था। वह {m} मिनट
        s + m / 60: देर से आई। वह कितने बजे आई?
        s - m / 60: पहले आ गई। वह कितने बजे आई?
      {who} को {e} बजे स्कूल पहुँचना है। रास्ते में {m} मिनट लगते हैं।
        e - m / 60: उसे घर से कितने बजे निकलना चाहिए?
      एक दुकान सुबह {a} बजे खुलती है और [शाम|दोपहर बाद] {b} बजे बंद होती है।
        b + 12 - a: वह कितने घंटे खुली रहती है?
      एक बस सुबह {s} बजे चली और दोपहर बाद {p} बजे पहुँची।
        p + 12 - s: यात्रा में कितने घंटे लगे?
      {who} रात {a} बजे {who:सोता/सोती} है और सुबह {k} बजे {who:उठता/उठती} है।
        k + 12 - a: वह कितने घंटे {who:सोता/सोती} है?
      एक स्कूल में {m} मिनट के {k} [पीरियड|कालांश] होते हैं।
        k * m: कुल कितने मिनट पढ़ाई होती है?
      {who} रोज़ {h} घंटे {m} मिनट {who:पढ़ता/पढ़ती} है।
        h * 60 + m: यह कितने मिनट हुए?
        (h * 60 + m) * k: {k} दिनों में कुल कितने मिनट हुए?
      {who} रोज़ {h} घंटे अभ्यास {who:करता/करती} है।
        h * 7: एक सप्ताह में कितने घंटे हुए?
  years_and_ages:
    numbers: a = 5..16; d = 2..a-2; n = 2..12; k = 3..6; m = a * k; b = 1950..2018; c = b + a; o = a + d; i = 2..12; j = i+3..28
    en: |
      {who} is {a} years old.
        a + d: {who:his/her} [brother|sister] is {d} years [older|elder]. How old is the [brother|sister]?
        a - d: {who:his/her} [brother|sister] is {d} years younger. How old is the [brother|sister]?
        a + d: {who:he/she} is {d} years younger than {pal}. How old is {pal}?
        a - d: {who:he/she} is {d} years older than {pal}. How old is {pal}?
      {who} is {a} years old. {who:his/her} [father|aunt] is {k} times as old.
        a * k: How old is the [father|aunt]?
        a * k + n: How old will the [father|aunt] be after {n} years?
        a + a * k: What is the sum of their ages?
        a * k - a: What is the difference between their ages?
      {who}'s uncle is {m} years old, which is {k} times {who}'s age.
        m / k: How old is {who}?
        m / k + n: How old will {who} be in {n} years?
      {d} years ago, {who} was {a} years old.
        a + d: What is {who:his/her} present age?
        a + d + n: How old will {who:he/she} be {n} years from now?
      After {d} years, {who} will be {o} years old.
        o - d: What is {who:his/her} present age?
      {who} was born in {b}.
        c - b: How old was {who:he/she} in {c}?
        b + a: In which year did {who:he/she} turn {a}?
      The holidays begin on {i} May and end on {j} May, both days included.
        j - i + 1: How many days of holiday are there?
    hi: |
      {who} की उम्र {a} वर्ष है।
        a + d: उसका भाई उससे {d} वर्ष बड़ा है। भाई की उम्र कितनी है?
        a - d: उसकी बहन उससे {d} वर्ष छोटी है। बहन की उम्र कितनी है?
        a + d: वह {pal} से {d} वर्ष {who:छोटा/छोटी} है। {pal} की उम्र कितनी है?
        a - d: वह {pal} से {d} वर्ष {who:बड़ा/बड़ी} है। {pal} की उम्र कितनी है?
      {who} {a} साल {who:का/की} है। उसके पिता की उम्र उसकी उम्र की {k} गुनी है।
        a * k: पिता की उम्र कितनी है?
        a * k + n: {n} साल बाद पिता की उम्र कितनी होगी?
        a + a * k: दोनों की उम्र का योग कितना है?
        a * k - a: दोनों की उम्र में कितना अंतर है?
      {who} के चाचा की उम्र {m} वर्ष है, जो {who} की उम्र की {k} गुनी है।
        m / k: {who} की उम्र कितनी है?
        m / k + n: {n} वर्ष बाद {who} की उम्र कितनी होगी?
      {d} वर्ष [पहले|पूर्व] {who} की उम्र {a} वर्ष थी।
        a + d: उसकी वर्तमान उम्र क्या है?
        a + d + n: आज से {n} वर्ष बाद उसकी उम्र क्या होगी?
      {d} वर्ष [बाद|पश्चात] {who} की उम्र {o} वर्ष होगी।
        o - d: उसकी वर्तमान उम्र क्या है?
      {who} का जन्म सन् {b} में हुआ।
        c - b: सन् {c} में उसकी उम्र कितनी थी?
        b + a: वह किस सन् में {a} वर्ष {who:का हुआ/की हुई}?
  speeds:
    numbers: v = 20..90 by 5, 30..72 by 6; t = 2..9; d = v * t; u = 2..9; e = v * u; w = 20..80 by 5; m = 15, 20, 30, 45; s = 3..25; n = 8..40; l = s * n; k = 18, 36, 54, 72, 90; g = (v + w) * t; f = 3/2, 5/2, 7/2||fraction; o = d / u
    where: [u != t, w != v]
    en: |
      A [car|train|bus|truck] [covers|travels] {d} km in {t} hours.
        d / t: [What is its speed|How far does it go in one hour]?
        d / t * u: How far will it go in {u} hours at the same speed?
        e / (d / t): How long will it take to cover {e} km at the same speed?
      A [car|train|scooter] is [moving|running] at [a speed of|a uniform speed of|] {v} km per hour.
        v * t: What distance will it cover in {t} hours?
        d / v: How much time will it take to cover {d} km?
        v * m / 60: How far will it go in {m} minutes?
        v * f: How far will it go in {f} hours?
      The speed of a train is {v} km per hour, and two stations are {d} km apart.
        d / v: Find the time taken between them.
      {who} [runs|cycles] {l} m in {n} seconds.
        l / n: Find {who:his/her} speed in metres per second.
      A [deer|cyclist] moves at {s} m per second.
        s * n: How far does it go in {n} seconds?
        l / s: How long does it take to go {l} m?
      -
        k * 1000 / 3600: Convert {k} km per hour into metres per second.
      A car goes at {v} km per hour for {t} hours and then at {w} km per hour for {u} hours.
        v * t + w * u: What is the total distance?
      Two [trains|cars] start from the same place at {v} km per hour and {w} km per hour, in opposite directions.
        (v + w) * t: How far apart are they after {t} hours?
      Two buses {g} km apart move towards each other at {v} km per hour and {w} km per hour.
        g / (v + w): After how many hours do they meet?
      A bus takes {t} hours for a journey at {v} km per hour.
        v * t / u: At what speed must it go to take {u} hours?
      A [car|motorcycle] goes {v} km on one litre of petrol.
        v * t: How far will it go on {t} litres?
        d / v: How much petrol does it need for {d} km?
    hi: |
      एक [कार|रेलगाड़ी|बस] {t} घंटे में {d} किलोमीटर [चलती है|जाती है|की दूरी तय करती है]।
        d / t: [उसकी चाल ज्ञात कीजिए।|वह एक घंटे में कितनी दूर जाती है?|उसकी रफ़्तार क्या है?]
        d / t * u: उसी चाल से वह {u} घंटे में कितनी दूर जाएगी?
        e / (d / t): उसी चाल से {e} किलोमीटर जाने में कितना समय लगेगा?
      एक [कार|रेलगाड़ी] {v} किलोमीटर प्रति घंटा की [चाल|गति|रफ़्तार] से चल रही है।
        v * t: वह {t} घंटे में कितनी दूरी तय करेगी?
        d / v: वह {d} किलोमीटर की दूरी कितने समय में तय करेगी?
        v * m / 60: वह {m} मिनट में कितनी दूर जाएगी?
        v * f: वह {f} घंटे में कितनी दूर जाएगी?
      दो स्टेशनों के बीच की दूरी {d} किलोमीटर है और रेलगाड़ी की चाल {v} किलोमीटर प्रति घंटा है।
        d / v: यात्रा में लगा समय ज्ञात कीजिए।
      {who} {n} सेकंड में {l} मीटर {who:दौड़ता/दौड़ती} है।
        l / n: उसकी चाल मीटर प्रति सेकंड में ज्ञात कीजिए।
      एक हिरण {s} मीटर प्रति सेकंड की चाल से दौड़ता है।
        s * n: वह {n} सेकंड में कितनी दूर जाएगा?
        l / s: {l} मीटर जाने में उसे कितना समय लगेगा?
      -
        k * 1000 / 3600: {k} किलोमीटर प्रति घंटा को मीटर प्रति सेकंड में बदलिए।
      एक कार {t} घंटे {v} किलोमीटर प्रति घंटा से और फिर {u} घंटे {w} किलोमीटर प्रति घंटा से चलती है।
        v * t + w * u: उसने कुल कितनी दूरी तय की?
      दो कारें एक ही स्थान से {v} और {w} किलोमीटर प्रति घंटा की चाल से विपरीत दिशाओं में चलती हैं।
        (v + w) * t: {t} घंटे बाद उनके बीच कितनी दूरी होगी?
      {v} किलोमीटर प्रति घंटा की चाल से एक यात्रा में {t} घंटे लगते हैं।
        v * t / u: उसे {u} घंटे में पूरा करने के लिए चाल कितनी होनी चाहिए?
      एक [कार|मोटरसाइकिल] एक लीटर पेट्रोल में {v} किलोमीटर चलती है।
        v * t: वह {t} लीटर में कितनी दूर जाएगी?
        d / v: {d} किलोमीटर के लिए कितना पेट्रोल लगेगा?
