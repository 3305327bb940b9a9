# Model-written, for training only. Perimeter, area, volume and angles. See docs/curriculum.md.
version: 1

exercises:
  rectangles:
    numbers: l = 6..30, 20..250 by 5; w = l/3..l-1; p = 2 * (l + w); a = l * w; r = 3..60; n = 2..6; k = 1..3; s = 2..w-1; t = 2 * w
    en: |
      Find the
        2 * (l + w): perimeter of a rectangle [of length {l} cm and width {w} cm|whose sides are {l} cm and {w} cm].
        l * w: area of a rectangle [of length {l} cm and width {w} cm|whose sides are {l} cm and {w} cm].
      The length and width of a [rectangle|rectangular plot|table top|room] are {l} m and {w} m [respectively|].
        2 * (l + w): What is its perimeter?
        l * w: What is its area?
      A [field|park|plot] measures {l} m by {w} m.
        2 * (l + w): [What length of wire is needed to fence it|How long is its boundary]?
        2 * (l + w) * n: It is to be fenced with {n} [rows|rounds] of wire. What length of wire is needed?
        2 * (l + w) * r: Find the cost of fencing it at ₹{r} per metre.
        l * w * r: Find the cost of [ploughing|turfing|levelling] it at ₹{r} per square metre.
        2 * (l + w) * n: {who} [runs|jogs] {n} rounds of it. What distance does {who:he/she} cover?
      A room is {l} m long and {w} m wide.
        l * w: How many square metres of carpet are needed to cover the floor?
        l * w * r: What will it cost to [carpet|tile|polish] the floor at ₹{r} per square metre?
        l * w - s * s: A square carpet of side {s} m is laid in it. What area is not carpeted?
      A [photo|tablecloth|picture] is {l} cm long and {w} cm wide.
        2 * (l + w): What length of [frame|lace|tape] is needed to go around it?
        l * w: How much surface does it cover?
      The area of a [rectangle|rectangular sheet] is {a} square cm.
        a / l: If its length is {l} cm, find its width.
        a / w: If its width is {w} cm, find its length.
        2 * (l + a / l): If its length is {l} cm, find its perimeter.
      The perimeter of a [rectangle|rectangular sheet] is {p} cm.
        p / 2 - l: If its length is {l} cm, find its width.
        p / 2 - w: If its width is {w} cm, find its length.
        l * (p / 2 - l): If its length is {l} cm, find its area.
      The width of a rectangle is {w} cm, and its length is twice its width.
        2 * (w * 2 + w): Find its perimeter.
        w * 2 * w: Find its area.
      A garden is {l} m long and {w} m wide. A path {k} m wide runs around it on the outside.
        (l + 2 * k) * (w + 2 * k) - l * w: Find the area of the path.
    hi: |
      उस आयत का
        2 * (l + w): परिमाप ज्ञात कीजिए जिसकी लंबाई {l} सेंटीमीटर और चौड़ाई {w} सेंटीमीटर है।
        l * w: क्षेत्रफल ज्ञात कीजिए जिसकी लंबाई {l} सेंटीमीटर और चौड़ाई {w} सेंटीमीटर है।
      एक [आयत|आयताकार भूखंड|मेज़|कमरे] की लंबाई और चौड़ाई क्रमशः {l} मीटर और {w} मीटर है।
        2 * (l + w): इसका परिमाप [क्या होगा?|ज्ञात कीजिए।]
        l * w: इसका क्षेत्रफल [क्या होगा?|ज्ञात कीजिए।]
      एक [खेत|पार्क|मैदान] {l} मीटर लंबा और {w} मीटर चौड़ा है।
        2 * (l + w): इसके चारों ओर [बाड़ लगाने|तारबंदी] के लिए कितना तार चाहिए?
        2 * (l + w) * n: इसके चारों ओर तार के {n} [फेरे|घेरे] लगाने हैं। कितना तार लगेगा?
        2 * (l + w) * r: ₹{r} प्रति मीटर की दर से [बाड़ लगाने|चारदीवारी बनाने] का [व्यय|खर्च] ज्ञात कीजिए।
        l * w * r: ₹{r} प्रति वर्ग मीटर की दर से [जुताई|घास लगाने] का [व्यय|खर्च] ज्ञात कीजिए।
        2 * (l + w) * n: इसके {n} चक्कर लगाने में कितनी दूरी तय होगी?
      एक कमरा {l} मीटर लंबा और {w} मीटर चौड़ा है।
        l * w: उसके फ़र्श को ढकने के लिए कितने वर्ग मीटर कालीन चाहिए?
        l * w * r: ₹{r} प्रति वर्ग मीटर की दर से फ़र्श बनवाने की लागत क्या होगी?
        l * w - s * s: उसमें {s} मीटर भुजा का वर्गाकार कालीन बिछा है। बिना कालीन का क्षेत्रफल कितना है?
      एक [तस्वीर|चादर] {l} सेंटीमीटर लंबी और {w} सेंटीमीटर चौड़ी है।
        2 * (l + w): उसके किनारों पर लगाने के लिए कितनी [गोट|पट्टी] चाहिए?
        l * w: वह कितनी जगह घेरती है?
      एक आयत का क्षेत्रफल {a} वर्ग सेंटीमीटर है।
        a / l: यदि लंबाई {l} सेंटीमीटर है, तो चौड़ाई ज्ञात कीजिए।
        a / w: यदि चौड़ाई {w} सेंटीमीटर है, तो लंबाई ज्ञात कीजिए।
        2 * (l + a / l): यदि लंबाई {l} सेंटीमीटर है, तो परिमाप ज्ञात कीजिए।
      एक आयत का परिमाप {p} सेंटीमीटर है।
        p / 2 - l: यदि लंबाई {l} सेंटीमीटर है, तो चौड़ाई ज्ञात कीजिए।
        p / 2 - w: यदि चौड़ाई {w} सेंटीमीटर है, तो लंबाई ज्ञात कीजिए।
        l * (p / 2 - l): यदि लंबाई {l} सेंटीमीटर है, तो क्षेत्रफल ज्ञात कीजिए।
      एक आयत की चौड़ाई {w} सेंटीमीटर है और लंबाई चौड़ाई की दुगुनी है।
        2 * (w * 2 + w): परिमाप ज्ञात कीजिए।
        w * 2 * w: क्षेत्रफल ज्ञात कीजिए।
      {l} मीटर लंबे और {w} मीटर चौड़े बगीचे के बाहर चारों ओर {k} मीटर चौड़ा रास्ता है।
        (l + 2 * k) * (w + 2 * k) - l * w: रास्ते का क्षेत्रफल ज्ञात कीजिए।
  regular_shapes:
    numbers: s = 3..25, 20..200 by 5; p = 4 * s; t = 3 * s; f = 5 * s; h = 6 * s; r = 5..40; n = 2..6; b = s/2+1..s+4; c = s/2+2..s+3; e = s + b + c; k = 10, 20, 25, 50; l = 3..9; w = 2..l
    en: |
      Find the
        4 * s: perimeter of a square [of side|whose side is] {s} cm.
        s * s: area of a square [of side|whose side is] {s} cm.
        p / 4: side of a square whose perimeter is {p} cm.
      The side of a square [park|field|courtyard] is {s} m.
        4 * s * r: Find the cost of fencing it at ₹{r} per metre.
        s * s * r: Find the cost of [paving|planting grass on] it at ₹{r} per square metre.
        4 * s * n: How far does {who} run in {n} rounds of it?
        s * s: What is its area?
      Find the perimeter of
        3 * s: an equilateral triangle of side {s} cm.
        5 * s: a regular pentagon of side {s} cm.
        6 * s: a regular hexagon of side {s} cm.
        s + b + c: a triangle with sides {s} cm, {b} cm and {c} cm.
        2 * s + b: an isosceles triangle with equal sides of {s} cm and a third side of {b} cm.
      A [string|wire] of length
        t / 3: {t} cm is bent into an equilateral triangle. How long is each side?
        p / 4: {p} cm is bent into a square. How long is each side?
        f / 5: {f} cm is bent into a regular pentagon. How long is each side?
        h / 6: {h} cm is bent into a regular hexagon. How long is each side?
        p / 4 * (p / 4): {p} cm is bent into a square. What is the area of the square?
      Two sides of a triangle are {s} cm and {b} cm. Its perimeter is {e} cm.
        e - s - b: What is the third side?
      A floor is {l} m long and {w} m wide.
        l * 100 * (w * 100) / (k * k): How many square tiles of side {k} cm will cover it?
    hi: |
      {s} सेंटीमीटर भुजा वाले वर्ग का
        4 * s: परिमाप ज्ञात कीजिए।
        s * s: क्षेत्रफल ज्ञात कीजिए।
      एक वर्ग की भुजा {s} सेंटीमीटर है।
        4 * s: उसका परिमाप क्या होगा?
        s * s: उसका क्षेत्रफल क्या होगा?
      एक वर्ग का परिमाप {p} सेंटीमीटर है।
        p / 4: उसकी भुजा ज्ञात कीजिए।
        p / 4 * (p / 4): उसका क्षेत्रफल ज्ञात कीजिए।
      एक वर्गाकार [पार्क|खेत|आँगन] की भुजा {s} मीटर है।
        4 * s * r: ₹{r} प्रति मीटर की दर से बाड़ लगाने का खर्च ज्ञात कीजिए।
        s * s * r: ₹{r} प्रति वर्ग मीटर की दर से घास लगाने का खर्च ज्ञात कीजिए।
        4 * s * n: उसके {n} चक्कर लगाने में {who} कितनी दूरी तय {who:करेगा/करेगी}?
      -
        3 * s: {s} सेंटीमीटर भुजा वाले समबाहु त्रिभुज का परिमाप ज्ञात कीजिए।
        5 * s: {s} सेंटीमीटर भुजा वाले सम पंचभुज का परिमाप ज्ञात कीजिए।
        6 * s: {s} सेंटीमीटर भुजा वाले सम षट्भुज का परिमाप ज्ञात कीजिए।
        s + b + c: एक त्रिभुज की भुजाएँ {s} सेंटीमीटर, {b} सेंटीमीटर और {c} सेंटीमीटर हैं। उसका परिमाप ज्ञात कीजिए।
        2 * s + b: एक समद्विबाहु त्रिभुज की हर बराबर भुजा {s} सेंटीमीटर और तीसरी भुजा {b} सेंटीमीटर है। परिमाप ज्ञात कीजिए।
      -
        t / 3: {t} सेंटीमीटर लंबे धागे से एक समबाहु त्रिभुज बनाया गया। हर भुजा कितनी लंबी है?
        p / 4: {p} सेंटीमीटर लंबे धागे से एक वर्ग बनाया गया। हर भुजा कितनी लंबी है?
        f / 5: एक सम पंचभुज का परिमाप {f} सेंटीमीटर है। हर भुजा कितनी लंबी है?
        h / 6: एक सम षट्भुज का परिमाप {h} सेंटीमीटर है। हर भुजा कितनी लंबी है?
      एक त्रिभुज की दो भुजाएँ {s} सेंटीमीटर और {b} सेंटीमीटर हैं। उसका परिमाप {e} सेंटीमीटर है।
        e - s - b: तीसरी भुजा ज्ञात कीजिए।
      एक फ़र्श {l} मीटर लंबा और {w} मीटर चौड़ा है।
        l * 100 * (w * 100) / (k * k): उस पर {k} सेंटीमीटर भुजा वाली कितनी वर्गाकार टाइलें लगेंगी?
  areas_and_volumes:
    numbers: b = 4..30 by 2; h = 3..20; t = b * h / 2; a = b * h; r = 7..70 by 7; d = 2 * r; c = 44 * r / 7; l = 4..20; w = 2..l; v = l * w * h; s = 2..12; n = 5..100 by 5; q = 3..20
    en: |
      Find the area of a
        b * h / 2: triangle with base {b} cm and height {h} cm.
        b * h: parallelogram with base {b} cm and height {h} cm.
      The area of a
        t * 2 / b: triangle is {t} square cm and its base is {b} cm. Find its height.
        t * 2 / h: triangle is {t} square cm and its height is {h} cm. Find its base.
        a / b: parallelogram is {a} square cm and its base is {b} cm. Find its height.
      The radius of a [circle|circular plate|wheel] is {r} cm.
        2 * 22 / 7 * r: Find its circumference. [(Take π = 22/7)|]
        22 / 7 * r * r: Find its area. [(Take π = 22/7)|]
        2 * r: What is its diameter?
      The diameter of a [circle|circular garden|round table] is {d} m.
        22 / 7 * d: Find its circumference. [(Use π = 22/7)|]
        22 / 7 * (d / 2) * (d / 2): Find its area. [(Use π = 22/7)|]
        d / 2: What is its radius?
      Taking π as 3.14, find the
        2 * 3.14 * q: circumference of a circle of radius {q} cm.
        3.14 * q * q: area of a circle of radius {q} cm.
      The circumference of a circle is {c} cm.
        c / (2 * 22 / 7): Taking π as 22/7, find its radius.
      A wheel has a radius of {r} cm.
        2 * 22 / 7 * r * n: Taking π as 22/7, how far does it go in {n} turns?
      A [box|cuboid|tank|brick] is {l} cm long, {w} cm wide and {h} cm [high|deep].
        l * w * h: What is its volume?
        l * w: What is the area of its base?
      The edge of a cube is {s} cm.
        s * s * s: Find its volume.
        6 * s * s: Find its surface area.
      The volume of a cuboid is {v} cubic cm. It is {l} cm long and {w} cm wide.
        v / (l * w): Find its height.
    hi: |
      एक
        b * h / 2: त्रिभुज का आधार {b} सेंटीमीटर और ऊँचाई {h} सेंटीमीटर है। उसका क्षेत्रफल ज्ञात कीजिए।
        b * h: समांतर चतुर्भुज का आधार {b} सेंटीमीटर और ऊँचाई {h} सेंटीमीटर है। उसका क्षेत्रफल ज्ञात कीजिए।
      एक
        t * 2 / b: त्रिभुज का क्षेत्रफल {t} वर्ग सेंटीमीटर और आधार {b} सेंटीमीटर है। ऊँचाई ज्ञात कीजिए।
        t * 2 / h: त्रिभुज का क्षेत्रफल {t} वर्ग सेंटीमीटर और ऊँचाई {h} सेंटीमीटर है। आधार ज्ञात कीजिए।
        a / b: समांतर चतुर्भुज का क्षेत्रफल {a} वर्ग सेंटीमीटर और आधार {b} सेंटीमीटर है। ऊँचाई ज्ञात कीजिए।
      एक [वृत्त|पहिए|वृत्ताकार थाली] की त्रिज्या {r} सेंटीमीटर है।
        2 * 22 / 7 * r: उसकी परिधि ज्ञात कीजिए। [(π = 22/7 लीजिए)|]
        22 / 7 * r * r: उसका क्षेत्रफल ज्ञात कीजिए। [(π = 22/7 लीजिए)|]
        2 * r: उसका व्यास कितना है?
      एक [वृत्त|वृत्ताकार बगीचे] का व्यास {d} मीटर है।
        22 / 7 * d: उसकी परिधि ज्ञात कीजिए। [(π = 22/7)|]
        22 / 7 * (d / 2) * (d / 2): उसका क्षेत्रफल ज्ञात कीजिए। [(π = 22/7)|]
        d / 2: उसकी त्रिज्या कितनी है?
      π = 3.14 लेकर {q} सेंटीमीटर त्रिज्या वाले वृत्त
        2 * 3.14 * q: की परिधि ज्ञात कीजिए।
        3.14 * q * q: का क्षेत्रफल ज्ञात कीजिए।
      एक वृत्त की परिधि {c} सेंटीमीटर है।
        c / (2 * 22 / 7): π = 22/7 लेकर उसकी त्रिज्या ज्ञात कीजिए।
      एक [डिब्बे|घनाभ|हौज़] की लंबाई {l} सेंटीमीटर, चौड़ाई {w} सेंटीमीटर और [ऊँचाई|गहराई] {h} सेंटीमीटर है।
        l * w * h: उसका आयतन ज्ञात कीजिए।
        l * w: उसके आधार का क्षेत्रफल ज्ञात कीजिए।
      एक घन की भुजा {s} सेंटीमीटर है।
        s * s * s: उसका आयतन ज्ञात कीजिए।
        6 * s * s: उसका पृष्ठीय क्षेत्रफल ज्ञात कीजिए।
      एक घनाभ का आयतन {v} घन सेंटीमीटर, लंबाई {l} सेंटीमीटर और चौड़ाई {w} सेंटीमीटर है।
        v / (l * w): उसकी ऊँचाई ज्ञात कीजिए।
  angles:
    numbers: a = 20..85; b = 25..85; c = 80..130; v = 20..120 by 2; e = a + b; i = 1..3; j = i+1..4; k = j+1..6; o = 180 / (i + j + k)
    en: |
      Find the
        90 - a: complement of [an angle of|] {a}°.
        180 - a: supplement of [an angle of|] {a}°.
      Two angles are
        90 - a: complementary. One of them is {a}°. Find the other.
        180 - c: supplementary. One of them is {c}°. Find the other.
        180 - c: a linear pair. One of them is {c}°. Find the other.
      Two angles of a triangle are {a}° and {b}°.
        180 - a - b: Find the third angle.
        a + b: Find the exterior angle opposite to them.
      One acute angle of a right-angled triangle is {a} degrees.
        90 - a: Find the other acute angle.
      In an isosceles triangle,
        (180 - v) / 2: the vertex angle is {v}°. Find each base angle.
        180 - 2 * a: each base angle is {a}°. Find the vertex angle.
      Three angles of a quadrilateral are {a}°, {b}° and {c}°.
        360 - a - b - c: Find the fourth angle.
      An exterior angle of a triangle is {e}°, and one interior opposite angle is {a}°.
        e - a: Find the other interior opposite angle.
      The angles of a triangle are in the ratio {i} : {j} : {k}.
        180 * k / (i + j + k): Find the largest angle.
        180 * i / (i + j + k): Find the smallest angle.
    hi: |
      {a}° के कोण का
        90 - a: पूरक कोण ज्ञात कीजिए।
        180 - a: संपूरक कोण ज्ञात कीजिए।
      -
        90 - a: दो पूरक कोणों में से एक {a}° है। दूसरा कोण ज्ञात कीजिए।
        180 - c: दो संपूरक कोणों में से एक {c}° है। दूसरा कोण ज्ञात कीजिए।
        180 - c: रैखिक युग्म का एक कोण {c}° है। दूसरा कोण ज्ञात कीजिए।
      एक त्रिभुज के दो कोण {a}° और {b}° हैं।
        180 - a - b: तीसरा कोण ज्ञात कीजिए।
        a + b: इनके सम्मुख बाह्य कोण का मान ज्ञात कीजिए।
      एक समकोण त्रिभुज का एक न्यून कोण {a} [डिग्री|अंश] है।
        90 - a: दूसरा न्यून कोण कितना है?
      एक समद्विबाहु त्रिभुज का
        (180 - v) / 2: शीर्ष कोण {v}° है। हर आधार कोण ज्ञात कीजिए।
        180 - 2 * a: हर आधार कोण {a}° है। शीर्ष कोण ज्ञात कीजिए।
      एक चतुर्भुज के तीन कोण {a}°, {b}° और {c}° हैं।
        360 - a - b - c: चौथा कोण ज्ञात कीजिए।
      एक त्रिभुज के कोणों का अनुपात {i} : {j} : {k} है।
        180 * k / (i + j + k): सबसे बड़ा कोण ज्ञात कीजिए।
        180 * i / (i + j + k): सबसे छोटा कोण ज्ञात कीजिए।
