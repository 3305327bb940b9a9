# Model-written, for training only. The last exercises of a chapter, set in scenes. See docs/curriculum.md.
version: 1

exercises:
  harder_integers:
    numbers: a = 2..15; b = a+1..a+20; c = 2..6; n = 3..9; h = 100..900 by 50; d = 50..400 by 25
    en: |
      [The temperature|The temperature in a hill town|A freezer's reading] was {a}°C <wa>.
        a - b: It [fell|dropped|went down] by {b}°C. What is it now?
        a + b: It [rose|went up] by {b}°C. What is it now?
        a - c * n: It [falls|drops] by {c}°C every hour. What is it after {n} hours?
      [The temperature|The temperature in a hill town] was -{a}°C <wa>.
        (-a) + b: It [rose|went up] by {b}°C. What is it now?
        (-a) - b: It [fell|dropped] by {b}°C. What is it now?
        b - (-a): <wb> it was {b}°C. By how much did it rise?
      -
        h + d: A diver is {h} m below sea level and goes down another {d} m. How deep is the diver?
        a * c - b * n: A team scores {c} points for each of {a} wins and loses {n} points for each of {b} defeats. What is its total?
    hi: |
      <wa> [शिमला|लेह|एक शहर] का तापमान {a}°C था।
        a - b: फिर वह {b}°C [गिर|घट|कम हो] गया। अब तापमान क्या है?
        a + b: फिर वह {b}°C [बढ़|चढ़] गया। अब तापमान क्या है?
        a - c * n: वह हर घंटे {c}°C गिरता है। {n} घंटे बाद तापमान क्या होगा?
      <wa> [शिमला|लेह|एक शहर] का तापमान -{a}°C था।
        (-a) + b: फिर वह {b}°C बढ़ गया। अब तापमान क्या है?
        (-a) - b: फिर वह {b}°C गिर गया। अब तापमान क्या है?
        b - (-a): <wb> वह {b}°C था। तापमान कितना बढ़ा?
  harder_amounts:
    numbers: n = 3..9; m = 2..8; p = 20..200 by 10; q = 10..150 by 5; c = n * p; e = m * q; k = 2..6; j = 2..7; s = c + e; t = k * p + j * q; r = 10, 20, 25, 30, 40; a = 200..1000 by 100; d = 5..20 by 5; b = a * r / 100 - d; f = 1/2, 1/3, 2/5, 3/5, 1/4, 3/8||fraction; g = 1/4, 1/5, 1/6, 1/10||fraction; l = 120..960 by 120; u = l * (1 - f); v = l * (1 - f - g); w = l * (1 - f) * (1 - g); i = 5, 10, 20
    where: [n != m, p != q, n * j != m * k, f != g, r != d, r != i]
    en: |
      <N> bought {n} <gs> for ₹{c} and {m} <gs2> for ₹{e}.
        c + e: How much did <he> spend <all>?
        c / n: What did one <g> cost?
        e / m: What did one <g2> cost?
        c / n + e / m: What do one <g> and one <g2> cost together?
      [{n} <gs> and {m} <gs2> cost ₹{s}, while {k} <gs> and {j} <gs2> cost ₹{t}.|The cost of {n} <gs> and {m} <gs2> is ₹{s}. The cost of {k} <gs> and {j} <gs2> is ₹{t}.]
        n * x + m * y = s, k * x + j * y = t: Find the cost of one <g>.
        n * y + m * x = s, k * y + j * x = t: Find the cost of one <g2>.
        n * x + m * y = s, k * x + j * y = t: Find the cost of each.
      {n} <gs> and {m} <gs2> cost ₹{s}.
        (s - n * p) / m: A <g> costs ₹{p}. What does a <g2> cost?
        (s - m * q) / n: A <g2> costs ₹{q}. What does a <g> cost?
      -
        (n * p + m * q) / (n + m): A <job> mixes {n} kg of <stuff> at ₹{p} per kg with {m} kg at ₹{q} per kg. What is the cost per kg of the mixture?
        (n * p + m * q) / (n + m): {n} <folk> scored {p} each and {m} others scored {q} each. Find the average score.
        (b + d) / (r / 100): A student needs {r}% to pass. <N> got {b} marks and failed by {d} marks. Find the maximum marks.
        u / (1 - f): A <vessel> is {f} full. It takes {u} <u> more to fill it. What is its capacity?
        v / (1 - f - g): <N> spent {f} of <his> money on a <g> and {g} on a <g2>. ₹{v} was left. How much had <he> <first>?
        v / (1 - f - g): <N> <did> {f} of the <work> <wa> and {g} <wb>. {v} are left. How many were there <all>?
        w / (1 - g) / (1 - f): <N> <lost> {f} of <his> <t>, and then <lost2> {g} of the rest. {w} remain. How many had <he> <first>?
        (a - a * r / 100) - (a - a * r / 100) * i / 100: A <g> marked ₹{a} has a discount of {r}%, and then a further {i}%. What is the final price?
        (a - a * r / 100) * n: A <g> costs ₹{a}, and there is {r}% off. What do {n} <gs> cost?
        c + c * r / 100: <N> buys {n} <gs> for ₹{c} and sells them at a profit of {r}%. How much does <he> get?
        n * p + n * p * i / 100: <N> buys {n} <gs> at ₹{p} each, and pays {i}% tax. What is the total?
        c / p - 1: A <line> {c} cm long is cut into pieces of {p} cm. How many cuts are needed?
        c / p + 1: Trees are planted every {p} m along a road {c} m long, with one at each end. How many trees are there?
        (a - q) / 2: <N> had ₹{a}. <he> spent ₹{q} and gave half of the rest to <his> <kin>. How much has <he> left?
        (p + q) * 2: <N> spent half of <his> money on a <g>, then ₹{q} on a snack, and had ₹{p} left. How much did <he> start with?
    hi: |
      <N> ने ₹{c} में {n} <gs> और ₹{e} में {m} <gs2> खरीदे।
        c + e: उसने <all> कितने रुपये खर्च किए?
        c / n: एक <g> की कीमत क्या है?
        e / m: एक <g2> की कीमत क्या है?
      {n} <gos> और {m} <gos2> की कीमत ₹{s} है।
        n * x + m * y = s, k * x + j * y = t: {k} <gos> और {j} <gos2> की कीमत ₹{t} है। एक <g> की कीमत ज्ञात कीजिए।
        n * y + m * x = s, k * y + j * x = t: {k} <gos> और {j} <gos2> की कीमत ₹{t} है। एक <g2> की कीमत ज्ञात कीजिए।
        (s - n * p) / m: एक <g> ₹{p} <g:का/की> है। एक <g2> की कीमत क्या है?
        (s - m * q) / n: एक <g2> ₹{q} <g2:का/की> है। एक <g> की कीमत क्या है?
      -
        (n * p + m * q) / (n + m): ₹{p} प्रति किलो वाले {n} किलो <stuff> में ₹{q} प्रति किलो वाला {m} किलो मिलाया गया। मिश्रण का प्रति किलो मूल्य क्या है?
        (b + d) / (r / 100): पास होने के लिए {r}% अंक चाहिए। <N> को {b} अंक मिले और वह {d} अंकों से फेल हो ग<N:या/ई>। पूर्णांक ज्ञात कीजिए।
        u / (1 - f): एक <vessel> का {f} भाग भरा है। उसे पूरा भरने में {u} <u> और लगता है। उसकी क्षमता कितनी है?
        v / (1 - f - g): <N> ने अपने पैसों का {f} भाग <g> पर और {g} भाग <g2> पर खर्च किया। ₹{v} बचे। <first> कितने रुपये थे?
        (a - a * r / 100) * n: एक <g> का मूल्य ₹{a} है और उस पर {r}% छूट है। {n} <gs> कितने में मिलेंगे?
        n * p + n * p * i / 100: <N> ने ₹{p} वाल<g:े/ी> {n} <gs> खरीद<g:े/ी> और {i}% कर दिया। कुल कितना चुकाया?
        c / p - 1: {c} सेमी लंबे <line> के {p} सेमी के टुकड़े करने हैं। कितनी बार काटना होगा?
        (a - q) / 2: <N> के पास ₹{a} थे। उसने ₹{q} खर्च किए और बाकी का आधा अपने <kin> को दिया। उसके पास कितने रुपये बचे?
  harder_ages_angles_and_times:
    numbers: n = 4..20; k = 3..5; h = 2..10; a = 2 * n + h; b = k * n + h; d = 10..60 by 10; e = 4..30; s = 2 * n + e + 2 * h; c = 3 * n + 3; o = 7..9 by 1/4||clock; m = 30..45 by 5; j = 2..5; f = 1..5 by 1/4||clock; l = 10..23/2 by 1/4||clock; r = 10..30 by 5
    where: [h != k, h != e]
    en: |
      -
        (a - h) / 2: <N> is twice as old as <his> <kin>. In {h} years <he> will be {a}. How old is <his> <kin> now?
        (b - h) / k: <N> is {k} times as old as <N2>. In {h} years <N> will be {b}. How old is <N2> now?
        (n + h) * k: {h} years ago <N> was {n}. <his> <kin> is now {k} times as old as <he> is. How old is the <kin>?
        n + e + h: <N> is {n} years old. <N2> is {e} years older. How old will <N2> be in {h} years?
        n + e - 2: <N> is {n} years old. <N2> is {e} years older. How old was <N2> 2 years ago?
        (x + h) + (x + e + h) = s: <N> is {e} years older than <N2>. After {h} years their ages will add up to {s}. How old is <N2>?
        x + (x + d) = 180: Two angles are supplementary, and one is {d}° more than the other. Find the smaller angle.
        x + (x - d) = 180: Two supplementary angles differ by {d}°. Find the larger angle.
        x + (x + d) = 90: Two complementary angles differ by {d}°. Find the smaller angle.
        x + k * x = 180: An angle is {k} times its supplement. Find the smaller angle.
        x + 2 * x = 90: One of two complementary angles is twice the other. Find the smaller one.
        (180 - d) / 2: The vertex angle of an isosceles triangle is {d}°. Find each base angle.
        x + (x + 1) + (x + 2) = c: Three consecutive whole numbers add up to {c}. Find the [smallest|first] of them.
        x + (x - 1) + (x - 2) = c: Three consecutive whole numbers add up to {c}. Find the [largest|greatest] of them.
        o + j * m / 60: Classes start at {o}. There are {j} periods of {m} minutes each. At what time do they end?
        o + (m + r) / 60: <N> left at {o}, walked for {r} minutes and rode a bus for {m} minutes. When did <he> arrive?
        f + 12 - l: A <ride> sets off at {l} a.m. and arrives at {f} p.m. How many hours does the journey take?
        (f + 12 - l) * 60: A <event> runs from {l} a.m. to {f} p.m. How many minutes long is it?
    hi: |
      -
        (a - h) / 2: <N> की उम्र अपने <kin> से दोगुनी है। {h} साल बाद <N> {a} साल <N:का/की> होगा। <kin> की उम्र अभी क्या है?
        (b - h) / k: <N> की उम्र <N2> की उम्र की {k} गुनी है। {h} वर्ष बाद <N> की उम्र {b} वर्ष होगी। <N2> की वर्तमान उम्र बताइए।
        n + e + h: <N> {n} साल <N:का/की> है। <N2> उससे {e} साल बड़<N2:ा/ी> है। {h} साल बाद <N2> की उम्र क्या होगी?
        (x + h) + (x + e + h) = s: <N>, <N2> से {e} वर्ष बड़<N:ा/ी> है। {h} वर्ष बाद दोनों की उम्र का योग {s} होगा। <N2> की उम्र क्या है?
        x + (x + d) = 180: दो संपूरक कोणों का अंतर {d}° है। छोटा कोण ज्ञात कीजिए।
        x + (x - d) = 90: दो पूरक कोणों का अंतर {d}° है। बड़ा कोण ज्ञात कीजिए।
        (180 - d) / 2: एक समद्विबाहु त्रिभुज का शीर्ष कोण {d}° है। आधार का प्रत्येक कोण कितना है?
        x + (x + 1) + (x + 2) = c: तीन [क्रमागत|लगातार] संख्याओं का योग {c} है। सबसे छोटी संख्या क्या है?
        x + (x - 1) + (x - 2) = c: तीन [क्रमागत|लगातार] संख्याओं का योग {c} है। सबसे बड़ी संख्या क्या है?
        o + j * m / 60: कक्षाएँ {o} बजे शुरू होती हैं। {m} मिनट के {j} पीरियड हैं। छुट्टी कितने बजे होगी?
        f + 12 - l: एक <ride> सुबह {l} बजे चली और दोपहर {f} बजे पहुँची। यात्रा में कितने घंटे लगे?
  orders:
    numbers: a = 111..999, 1001..99999; b = 12..a/2; n = 2..15; k = 2..12; c = n * k; t = n * 1000; h = n * 100; p = 5, 10, 20, 25; m = 40..800 by 20
    en: |
      -
        a ~ 10: Round [off|] {a} to the nearest [ten|10].
        a ~ 100: Round [off|] {a} to the nearest [hundred|100].
        a + b: Add {a} and {b}.
        a - b: Subtract {b} from {a}.
        c / k: Divide {c} by {k}.
        m + m * p / 100: Increase {m} by {p}%.
        m - m * p / 100: Decrease {m} by {p}%.
        n * 1000: [Convert|Change] {n} [km into metres|kg to grams|litres into millilitres].
        t / 1000: [Convert|Change] {t} [metres into km|grams to kg|ml into litres].
        n * 100: [Convert|Express] {n} [metres in centimetres|rupees in paise].
        h / 100: [Convert|Express] {h} cm in metres.
        n * 60: [Convert|Change] {n} [hours into minutes|minutes to seconds].
    hi: |
      -
        a + b: {a} और {b} को [जोड़िए|जोड़ो]।
        a - b: {a} में से {b} [घटाइए|घटाओ]।
        n * 1000: {n} [किलोमीटर को मीटर|किलोग्राम को ग्राम|लीटर को मिलीलीटर] में [बदलिए|बदलो]।
        t / 1000: {t} [मीटर को किलोमीटर|ग्राम को किलोग्राम] में [बदलिए|बदलो]।
        n * 100: {n} [मीटर को सेंटीमीटर|रुपये को पैसे] में बदलिए।
        n * 60: {n} [घंटे को मिनट|मिनट को सेकंड] में बदलिए।
  other_measures:
    numbers: a = 4..60; b = 2..a-1; p = 10..90; n = 2..12
    en: |
      [A <box> has|<N> bought|A shop sold|A <ride> carries] {a} kg of [rice|flour|onions|sand] and {b} kg of [sugar|dal|salt|coal].
        a + b: [What is the total weight?|How many kilograms is that <all>?]
        ?: [What is it all worth?|How many rupees does it cost?|Find the total price.|How much money is that?]
        ?: [How many metres long is it?|How many hours did it take?|How many litres is that?]
      [A can holds|<N> bought|A dairy sold] {a} litres of milk and {b} litres of [oil|juice].
        a + b: How many litres is that <all>?
        ?: [What is the bill?|How many rupees were paid?|How many days will it last?]
      <N> has a <line> {a} m long and a <line2> {b} m long.
        a - b: How much longer is the <line>?
        ?: [What do they cost?|How many kilograms do they weigh?|How much did <he> pay?]
      <N> paid ₹{p} for a <g> and ₹{a} for a <g2>.
        p + a: How many rupees is that <all>?
        ?: [How many kilograms do they weigh?|How many minutes did it take?|How far is the shop?]
      -
        ?: What is the [place value|face value|position] of {n} in {a}{n}{p}?
        ?: <N> is {a} cm tall and <N2> is {p} cm tall. Who is [taller|shorter]?
        ?: <N> has {a} <t> and <N2> has {p}. Who has [more|fewer]?
    hi: |
      [एक <boxo> में|<N> के पास|एक दुकान में|एक <ride> में] {a} किलो [गेहूँ|आटा|प्याज़|आलू] और {b} किलो [दाल|नमक|गुड़|घी] है।
        a + b: [कुल वज़न कितना है?|<all> कितने किलो सामान है?]
        ?: [यह सब कितने रुपये का है?|सामान की कीमत क्या है?|कुल मूल्य ज्ञात कीजिए।|इसके कितने रुपये देने होंगे?]
        ?: [उसकी लंबाई कितने मीटर है?|कितने घंटे लगे?|यह कितने दिन चलेगा?]
      <N> ने {a} लीटर दूध और {b} लीटर [तेल|रस] खरीदा।
        a + b: यह <all> कितने लीटर हुआ?
        ?: [बिल कितना बना?|उसने कितने रुपये दिए?|यह कितने का आया?]
      <N> के पास {a} मीटर <line> और {b} मीटर <line2> है।
        a - b: <line> कितना <more> लंबा है?
        ?: [दोनों कितने रुपये के हैं?|उनका वज़न कितने किलो है?]
      <N> ने ₹{p} <g:का/की> <g> और ₹{a} <g2:का/की> <g2> खरीदी।
        p + a: सामान <all> कितने रुपये का है?
        ?: [सामान का वज़न कितना है?|उसे कितने मिनट लगे?|दुकान कितनी दूर है?]
      -
        ?: संख्या {a}{n}{p} में {n} का स्थानीय मान क्या है?
        ?: <N> के पास {a} और <N2> के पास {p} <t> हैं। किसके पास <more> हैं?
