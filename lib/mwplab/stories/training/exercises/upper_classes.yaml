# Model-written, for training only. Topics of classes 4 to 7 in further wordings. See docs/curriculum.md.
version: 1

exercises:
  parts_in_words:
    numbers: a = 120..960 by 120; f = 2/3, 3/4, 2/5, 3/5, 5/6, 3/8, 7/10, 1/4, 1/3||fraction; g = 1/8, 1/10, 1/12||fraction; b = a * f; p = 10, 15, 20, 25, 30, 35, 40, 60, 75; q = 5, 10, 12; c = a * p / 100; d = 2..20
    en: |
      {f} of the {a} [plants|voters|bulbs|tickets|seats] are [roses|women|faulty|sold|booked].
        a * f: How many are [roses|women|faulty|sold|booked]?
        a - a * f: How many are not [roses|women|faulty|sold|booked]?
      A [reservoir|silo|tank] that holds {a} litres is {f} full.
        a * f: How much is in it?
        a - a * f: How much more can it take?
        a * f - d: How much is in it after {d} litres are used?
      {who} has [read|typed|coloured] {f} of a [novel|report|book] of {a} pages.
        a * f: How many pages is that?
        a - a * f: How many pages [are still to go|remain]?
      {who} [earns|gets] ₹{a} and spends {f} of it on [food|rent] and {g} on [travel|books].
        a - a * f - a * g: How much is saved?
        a * g: How much goes on [travel|books]?
        1 - f - g: What fraction is saved?
      -
        b / f: {f} of a [journey|track] is {b} km. How long is the whole of it?
        c / (p / 100): {p}% of the [trees|pupils] in a [grove|school], that is {c}, are new. How many are there in all?
        c / a * 100: {c} of the {a} [seeds|eggs|shots|days] [sprouted|hatched|hit the target|were sunny]. What [percent|percentage] is that?
      Of {a} [candidates|mangoes|homes], {p}% [passed|were ripe|have a well].
        a * (p / 100): How many [passed|were ripe|have a well]?
        a - a * (p / 100): How many [failed|were unripe|have no well]?
        100 - p: What per cent [failed|were unripe|have no well]?
      A [bag|dinner|toy] [is priced at|is marked|costs] ₹{a}.
        a - a * (p / 100): It is [offered at {p}% off|reduced by {p}% in a sale]. What does a buyer pay?
        a + a * (q / 100): [Tax|GST|A service charge] of {q}% is added. What is the final amount?
        a * (p / 100): How much is saved with a {p}% discount?
        a + a * (p / 100): The price [goes up|rises] by {p}%. Find the new price.
    hi: |
      {a} [पौधों|मतदाताओं|बल्बों] में से {f} [गुलाब के|युवा|खराब] हैं।
        a * f: कितने [गुलाब के|युवा|खराब] हैं?
        a - a * f: कितने [गुलाब के|युवा|खराब] नहीं हैं?
      {a} लीटर की एक टंकी {f} भरी है।
        a * f: उसमें कितना पानी है?
        a - a * f: उसमें कितना पानी और आ सकता है?
      {who} ने {a} पृष्ठों की किताब का {f} [भाग|हिस्सा] पढ़ लिया।
        a * f: उसने कितने पृष्ठ पढ़े?
        a - a * f: कितने पृष्ठ [शेष|बाकी] हैं?
      -
        b / f: एक [यात्रा|सड़क] का {f} भाग {b} किमी है। पूरी लंबाई कितनी है?
        c / a * 100: {a} [बीजों|छात्रों] में से {c} [उगे|उपस्थित थे]। कितने प्रतिशत [उगे|उपस्थित थे]?
      {a} [परीक्षार्थियों|आमों] में से {p}% [पास हुए|पके थे]।
        a * (p / 100): कितने [पास हुए|पके थे]?
        a - a * (p / 100): कितने [फ़ेल हुए|कच्चे थे]?
      एक [बैग|खिलौने|कंबल] की कीमत ₹{a} है।
        a - a * (p / 100): उस पर {p}% की छूट मिलती है। ग्राहक को कितने रुपये देने होंगे?
        a + a * (q / 100): उस पर {q}% [कर|जीएसटी] लगता है। कुल कितना देना होगा?
        a * (p / 100): {p}% छूट पर कितने रुपये की बचत होगी?
        a + a * (p / 100): कीमत {p}% बढ़ गई। नई कीमत क्या है?
  shares_and_means:
    numbers: i = 2..7; j = 2..9; n = 3..40; t = (i + j) * n; u = i * n; v = j * n; a = 10..90; b = 10..90; c = 10..90; d = 10..90; e = 10..90; k = 3..9; m = 4..30; w = k * m; h = 2..12; s = h * k
    where: ["gcd(i, j) = 1", "(a + b + c + d) % 4 = 0", i != j, h != k]
    en: |
      [Divide|Split|Share] {t} [toffees|rupees|acres] between {who} and {pal} in the ratio {i} : {j}.
        t / (i + j) * i: How many does {who} get?
        t / (i + j) * j: [How many does {pal} get|What is {pal}'s share]?
      A [mixture|drink|paint] has [sand|syrup|blue] and [cement|water|yellow] in the ratio {i} : {j}.
        u / i * j: How much [cement|water|yellow] goes with {u} cups of [sand|syrup|blue]?
        v / j * i: How much [sand|syrup|blue] goes with {v} cups of [cement|water|yellow]?
        t / (i + j) * j: How much [cement|water|yellow] is in {t} cups of it?
        t / (i + j) * i: How much [sand|syrup|blue] is in {t} cups of it?
      The ratio of [teachers|cats|men] to [helpers|dogs|women] is {i} : {j}.
        u / i * j: There are {u} [teachers|cats|men]. How many [helpers|dogs|women] are there?
        v / j * i: There are {v} [helpers|dogs|women]. How many [teachers|cats|men] are there?
      -
        (a + b + c + d) / 4: {who} [made|got|collected] {a}, {b}, {c} and {d} [points|marks|shells] in four [games|tests|days]. Find the [average|mean].
        (a + b + c + d + e) / 5: The [rainfall|sales|attendance] on five days was {a}, {b}, {c}, {d} and {e}. What was the daily average?
        m * k: The average weight of {k} [parcels|children] is {m} kg. What is their total weight?
        h * w / s: {h} [taps|painters|pumps] [fill a pool|finish a job] in {w} hours. How long would {s} of them take?
        s * w / h: [Food|Fodder] for {s} [soldiers|cows] lasts {w} days. How long will it last {h}?
    hi: |
      {t} [टॉफ़ियाँ|किताबें] {who} और {pal} में {i} : {j} के अनुपात में बाँटी गईं।
        t / (i + j) * i: {who} को कितनी मिलीं?
        t / (i + j) * j: {pal} के हिस्से में कितनी आईं?
      एक [गाँव|दफ़्तर] में पुरुषों और महिलाओं का अनुपात {i} : {j} है।
        u / i * j: पुरुष {u} हैं। महिलाओं की संख्या बताइए।
        v / j * i: महिलाएँ {v} हैं। पुरुषों की संख्या बताइए।
        t / (i + j) * j: कुल {t} लोग हैं। महिलाएँ कितनी हैं?
      -
        (a + b + c + d) / 4: {who} ने चार [मैचों|खेलों] में {a}, {b}, {c} और {d} [रन|अंक] बनाए। उसका औसत क्या है?
        h * w / s: {h} [नल|कारीगर] एक काम {w} घंटे में करते हैं। {s} [नल|कारीगर] कितना समय लेंगे?
        floor(t / k): एक [पतंग|पेंसिल] ₹{k} की है। ₹{t} में [ज़्यादा से ज़्यादा|अधिकतम] कितनी खरीद सकते हैं?
  round_and_inside:
    numbers: a = 6..60; b = 3..a-1; h = 2..12; n = 2..8; p = 4..50; s = a * b; r = 2 * (a + b); q = 4 * a; z = a * a
    where: [h != b, n != b, p != a]
    en: |
      A [playground|lawn|pool|mat|poster] is {a} m [by|long and] {b} m[| wide].
        2 * (a + b): [How long is its boundary|How much edging goes all round it|What is the distance round it]?
        a * b: [How much ground does it cover|How many square metres is that|Find its area]?
        2 * (a + b) * n: {who} [walks|runs|cycles] [round it {n} times|{n} laps around it]. What distance is covered?
        a * b * p: What does it cost to [turf|tile|paint] it at ₹{p} per square metre?
        2 * (a + b) * p: What does it cost to put a [border|fence|railing] round it at ₹{p} a metre?
      A square [tile|handkerchief|board|park] has [sides of|a side of|edges measuring] {a} cm.
        a * a: What is its area?
        4 * a: [What is its perimeter|How much lace goes round it]?
        a * a * n: What area do {n} of them cover?
      A [brick|carton|fish tank|trunk] is {a} cm long, {b} cm wide and {h} cm [high|deep|tall].
        a * b * h: [Find its volume.|How many cubic centimetres does it hold?]
        a * b: What is the area of its base?
      -
        s / a: A [rug|plot] covers {s} square metres and is {a} m long. How wide is it?
        r / 2 - a: A fence of {r} m goes round a rectangular [pen|plot] {a} m long. How wide is it?
        q / 4: A wire {q} cm long makes a square. How long is a side?
        q / 4 * (q / 4): The perimeter of a square is {q} m. Find its area.
        3 * a: Each side of an equilateral triangle is {a} cm. What is its perimeter?
    hi: |
      एक [पार्क|मैदान|कमरा|तालाब] {a} मीटर लंबा और {b} मीटर चौड़ा है।
        2 * (a + b): [उसके चारों ओर की लंबाई|उसका घेरा|उसका परिमाप] बताइए।
        a * b: [वह कितने वर्ग मीटर का है|उसका क्षेत्रफल कितना है]?
        2 * (a + b) * n: {who} उसके {n} चक्कर लगाए तो कितनी दूरी तय होगी?
        a * b * p: ₹{p} प्रति वर्ग मीटर की दर से [घास|टाइल] लगाने का खर्च क्या होगा?
        2 * (a + b) * p: ₹{p} प्रति मीटर की दर से चारों ओर बाड़ लगाने का खर्च क्या होगा?
      एक [संदूक|बक्सा|पत्थर] {a} सेमी लंबा, {b} सेमी चौड़ा और {h} सेमी [ऊँचा|गहरा] है।
        a * b * h: उसका आयतन [ज्ञात कीजिए|निकालिए]।
        a * b: उसके आधार का क्षेत्रफल बताइए।
      एक वर्गाकार [टाइल|रूमाल|चादर] की [भुजा|हर भुजा] {a} सेमी है।
        a * a: उसका क्षेत्रफल क्या है?
        4 * a: [उसका परिमाप क्या है|उसके किनारों पर कितनी लेस लगेगी]?
