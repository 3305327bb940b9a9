# Model-written, for training only. Shapes, units, time, factors and equations, set in scenes. See docs/curriculum.md.
version: 1

exercises:
  shapes_in_scenes:
    numbers: l = 6..30, 20..200 by 5; w = l/3..l-1; p = 2 * (l + w); a = l * w; r = 3..60; n = 3..8; s = 3..40; q = 4 * s; u = s * s; c = 7..70 by 7; d = 2 * c; h = 2..12
    where: [n != w, r != l, r != w, r != s, n != s, h != w, h != l, s != 4, n < l, h < w]
    en: |
      [A <rect> is {l} <ru> long and {w} <ru> wide.|The length of a <rect> is {l} <ru> and its width is {w} <ru>.|A <rect> measures {l} <ru> by {w} <ru>.|<N>'s <rect> is {w} <ru> wide and {l} <ru> long.]
        2 * (l + w): <around>
        2 * (l + w): <around2>
        l * w: <inside>
        l * w: <inside2>
        2 * (l + w) * n: <N> [walks|runs|jogs|goes] [round|around] it {n} times. [What distance does <he> cover?|How far does <he> go?]
        2 * (l + w) * n: It is fenced with {n} [rounds|rows] of wire. How much wire is used?
        2 * (l + w) * r: Find the cost of [fencing|framing] it at ₹{r} per <ru>.
        l * w * r: Find the cost of [tiling|painting|carpeting|levelling] it at ₹{r} per square <ru>.
        l - w: How much longer is it than wide?
        ?: [How high is it|What does it cost|How much does it weigh]?
      A <rect> is {l} <ru> long.
        a / l: Its area is {a} square <ru>. [How wide is it?|Find its width.]
        p / 2 - l: Its perimeter is {p} <ru>. [How wide is it?|Find its width.]
        2 * (l + a / l): Its area is {a} square <ru>. <around>
        2 * (l + (l - n)): Its width is {n} <ru> less. <around>
        l * (l - n): Its width is {n} <ru> less than its length. <inside>
        !: <inside>
        !: <around>
      [Each side of a <sq> is {s} <su>.|A <sq> has a side of {s} <su>.|One side of a <sq> measures {s} <su>.|A <sq> is {s} <su> on each side.]
        4 * s: <around>
        s * s: <inside>
        4 * s * n: <N> goes around it {n} times. How far does <he> go?
        4 * s * r: What does it cost to fence it at ₹{r} per <su>?
        s * s * r: What does it cost to [pave|cover|polish] it at ₹{r} per square <su>?
      -
        q / 4: The perimeter of a <sq> is {q} <su>. [Find its side.|What is the length of one side?]
        q / 4 * (q / 4): The perimeter of a <sq> is {q} <su>. <inside>
        u ^ (1 / 2): The area of a <sq> is {u} square <su>. How long is a side?
        2 * (l + w) / 4: A wire bent into a rectangle {l} cm by {w} cm is bent again into a square. Find the side of the square.
        l + w + r: The sides of a [triangle|triangular park|triangular flag] are {l} m, {w} m and {r} m. <around>
        3 * s: An equilateral triangle has sides of {s} cm. <around>
        l * w / 2: A [triangle|triangular sail|triangular plot] has a base of {l} m and a height of {w} m. <inside>
        l * w: A parallelogram has base {l} cm and height {w} cm. <inside>
        l * w * h: A [tank|box|cuboid|carton|room] is {l} m long, {w} m wide and {h} m [deep|high]. [What is its volume?|How much can it hold?]
        s * s * s: Find the volume of a cube whose [side|edge] is {s} cm.
        l * w / (h * h): How many square tiles of side {h} cm will cover a floor {l} cm long and {w} cm wide?
        l * w - h * h: A square bed of side {h} m is dug in a lawn {l} m by {w} m. What area of lawn is left?
        2 * (22 / 7) * c: The radius of a <disc> is {c} m. [Find its circumference.|<around>] [|(Take π = 22/7)]
        22 / 7 * c * c: The radius of a <disc> is {c} m. <inside> [|(Use π = 22/7)]
        22 / 7 * d: A <disc> has a diameter of {d} cm. [What is its circumference?|<around>]
        d / 2: A <disc> has a diameter of {d} cm. What is its radius?
        2 * s: A <disc> has a radius of {s} cm. What is its diameter?
        2 * 3.14 * s: Using π = 3.14, find the circumference of a <disc> of radius {s} cm.
        3.14 * s * s: Using π = 3.14, find the area of a <disc> of radius {s} cm.
    hi: |
      [एक <rect> की लंबाई {l} <ru> और चौड़ाई {w} <ru> है।|एक <rect> की लंबाई और चौड़ाई क्रमशः {l} <ru> और {w} <ru> हैं।|{l} <ru> लंबे और {w} <ru> चौड़े एक <rect> को देखिए।]
        2 * (l + w): <around>
        2 * (l + w): <around2>
        l * w: <inside>
        l * w: <inside2>
        2 * (l + w) * n: <N> उसके {n} चक्कर लगा<N:ता/ती> है। वह कितनी दूरी तय कर<N:ता/ती> है?
        2 * (l + w) * r: ₹{r} प्रति <ru> की दर से चारों ओर बाड़ लगाने का खर्च ज्ञात कीजिए।
        l * w * r: ₹{r} प्रति वर्ग <ru> की दर से [टाइल लगाने|घास लगाने|रंगने] में कितना खर्च आएगा?
        ?: [उसकी ऊँचाई|उसकी कीमत] क्या है?
      एक <rect> की लंबाई {l} <ru> है।
        a / l: उसका क्षेत्रफल {a} वर्ग <ru> है। चौड़ाई ज्ञात कीजिए।
        p / 2 - l: उसका परिमाप {p} <ru> है। चौड़ाई कितनी है?
        2 * (l + (l - n)): चौड़ाई लंबाई से {n} <ru> कम है। <around>
        l * (l - n): चौड़ाई लंबाई से {n} <ru> कम है। <inside>
        !: <inside>
        !: <around>
      एक <sq> की [भुजा|प्रत्येक भुजा|एक भुजा की लंबाई] {s} <su> है।
        4 * s: <around>
        s * s: <inside>
        4 * s * n: <N> ने उसके {n} चक्कर लगाए। उसने कितनी दूरी तय की?
        4 * s * r: ₹{r} प्रति <su> की दर से बाड़ लगाने का खर्च क्या होगा?
        s * s * r: ₹{r} प्रति वर्ग <su> की दर से उसे ढकने का खर्च क्या होगा?
      -
        q / 4: एक <sq> का परिमाप {q} <su> है। उसकी भुजा कितनी है?
        q / 4 * (q / 4): एक <sq> का परिमाप {q} <su> है। <inside>
        u ^ (1 / 2): एक <sq> का क्षेत्रफल {u} वर्ग <su> है। भुजा ज्ञात कीजिए।
        l + w + r: एक [त्रिभुज|त्रिभुजाकार पार्क] की भुजाएँ {l} मीटर, {w} मीटर और {r} मीटर हैं। <around>
        3 * s: एक समबाहु त्रिभुज की भुजा {s} सेमी है। <around>
        l * w / 2: एक [त्रिभुज|त्रिभुजाकार खेत] का आधार {l} मीटर और ऊँचाई {w} मीटर है। <inside>
        l * w: एक समांतर चतुर्भुज का आधार {l} सेमी और ऊँचाई {w} सेमी है। <inside>
        l * w * h: एक [टंकी|घनाभ|कमरे|संदूक] की लंबाई {l} मीटर, चौड़ाई {w} मीटर और [ऊँचाई|गहराई] {h} मीटर है। आयतन ज्ञात कीजिए।
        s * s * s: {s} सेमी भुजा वाले घन का आयतन क्या होगा?
        l * w / (h * h): {l} सेमी लंबे और {w} सेमी चौड़े फ़र्श पर {h} सेमी भुजा की कितनी वर्गाकार टाइलें लगेंगी?
        2 * (22 / 7) * c: एक <disc> की त्रिज्या {c} मीटर है। उसकी परिधि ज्ञात कीजिए। [|(π = 22/7 लीजिए)]
        22 / 7 * c * c: एक <disc> की त्रिज्या {c} मीटर है। <inside> [|(π = 22/7)]
        22 / 7 * d: एक <disc> का व्यास {d} सेमी है। उसकी परिधि कितनी है?
        d / 2: एक <disc> का व्यास {d} सेमी है। त्रिज्या क्या है?
  units_in_scenes:
    numbers: a = 3..12; b = 1..a-1; g = 50..950 by 25; h = 50..950 by 50; s = 50, 100, 125, 200, 250, 500; c = 10..95 by 5; k = 20, 25, 50; n = 3..12; t = a * 1000; v = 20..90 by 5, 30..72 by 6; d = v * n; w = 20..80 by 5; m = 10..55 by 5; o = 7..9 by 1/12||clock; e = o + m / 60||clock; f = o+1..o+2 by 1/12||clock; i = 6..11; j = 1..i-1; r = 2..5; l = r * 60
    where: [a != n, g != h, v != w, r < n, b != n]
    en: |
      <N> has {a} <U> of <load>.
        a * 1000: How many <V> is that?
        a * 1000 - g: <he> uses {g} <V>. How many <V> are left?
        a * 1000 + g: <he> gets {g} <V> more. How many <V> is that <all>?
        a * 1000 / s: <he> divides it into [portions|packets|parts|bottles] of {s} <V> each. How many [portions|packets|parts|bottles] does <he> get?
        a * 1000 / n: It is <split> <equally> among {n} <folk>. How many <V> does each get?
        a * 1000 - n * s: <he> takes out {s} <V> {n} times. How much is left, in <V>?
        a - b: <he> uses {b} <U>. How much is left?
      -
        (a * 1000 + g) + (b * 1000 + h): <N> bought {a} <U> {g} <V> of <load> <wa> and {b} <U> {h} <V> <wb>. How many <V> is that <all>?
        (a * 1000 + g) - (b * 1000 + h): Out of {a} <U> {g} <V> of <load>, {b} <U> {h} <V> was used. How much is left, in <V>?
        a * 1000 + g: [Express|Convert|Write] {a} <U> {g} <V> [in|into] <V>.
        t / 1000: There are {t} <V> of <load>. How many <U> is that?
        n * s / 1000: One <box> holds {s} <V> of <load>. How many <U> do {n} <boxes> hold?
        n * s: One <box> holds {s} <V> of <load>. How many <V> do {n} <boxes> hold?
        g / 1000 * v: <load> costs ₹{v} per kg. What do {g} g cost?
      A <line> is {a} [m|metres] long.
        a * 100: What is its length in centimetres?
        a * 100 - c: <N> cuts off {c} cm. How many centimetres are left?
        a * 100 / k: It is cut into pieces {k} cm long. How many pieces are there?
        a * 100 / n: It is cut into {n} equal pieces. How many centimetres long is each?
        a * 100 - (b * 100 + c): A piece of {b} m {c} cm is cut from it. How many cm remain?
        a * 100 + c: Another is {c} cm long. What is their total length in cm?
      [A <ride> travels at|The speed of a <ride> is|A <ride> moves at a steady|A <ride> goes] {v} [km per hour|miles per hour|km per hour].
        v * n: [How far does it go|What distance will it cover] in {n} hours?
        d / v: [How long|How many hours] will it take to cover {d} [km|miles|km]?
        d - v * r: It has {d} [km|miles|km] to go. How much is left after {r} hours?
        v * m / 60: How far does it go in {m} minutes?
        (v + w) * n: A <ride2> leaves the same place in the opposite direction at {w} [km per hour|miles per hour|km per hour]. How far apart are they after {n} hours?
        v * n + w * r: After {n} hours it changes to {w} [km per hour|miles per hour|km per hour] for {r} hours. What is the total distance?
        !: How far does it go?
        !: It carries {n} people. How long does the journey take?
      A <ride> [covers|travelled|goes] {d} km in {n} hours.
        d / n: [What is its speed?|Find its average speed.|How far does it go in one hour?]
        d / n * r: How far will it go in {r} hours at the same speed?
        ?: [How much fuel does it use|How many passengers are on it|What is the fare]?
      [A|The] <event> [starts|began|started] at {o}[| a.m.| p.m.] and
        (e - o) * 60: [ends|finished|was over] at {e}[| a.m.| p.m.]. How many minutes [does|did] it last?
        (f - o) * 60: [ends|finished|went on until] {f}[| a.m.| p.m.]. How long was it, in minutes?
        o + m / 60: lasts {m} minutes. At what time does it end?
        o + r: goes on for {r} hours. When does it finish?
        !: is very long. At what time does it end?
      -
        12 - i + j: <N> [works|is at school|is out] from {i} [a.m.|in the morning] to {j} [p.m.|in the afternoon]. How many hours is that?
        i - j: A <event> started at {j} o'clock and ended at {i} o'clock. How many hours did it last?
        j + r: A <event> begins at {j} o'clock and takes {r} hours. At what time does it end?
        e - m / 60: A <event> of {m} minutes ended at {e}. When did it start?
        r * 60 + m: A <event> lasts {r} hours [and|] {m} minutes. How many minutes is that?
        l / 60: A <event> takes {l} minutes. How many hours is that?
        m * n: <N> practises for {m} minutes a day. How many minutes is that in {n} days?
        m * n / 60: <N> reads for {m} minutes a day. How many hours is that in {n} days?
        r * 60 / m: Each <event> takes {m} minutes. How many fit into {r} hours?
        r * 60 - m: <N> has {r} hours and spends {m} minutes on <his> homework. How many minutes are left?
        n * 7 + r: A trip lasts {n} weeks and {r} days. How many days is that?
        n * 12 + r: <N> is {n} years and {r} months old. How many months is that?
        v * 12 * r: <N> pays ₹{v} a month. How much is that in {r} years?
        n * 60: <N> ran for {n} minutes. How many seconds is that?
        n * 24: A voyage took {n} days. How many hours is that?
        v * 4 + w * 2: A farm has {v} [cows|goats|horses] and {w} [hens|ducks|geese]. How many legs are there?
        (v + w) * 4: There are {v} [dogs|sheep] and {w} [cats|deer]. How many legs do they have?
        n * 4 + r * 2: {n} cars and {r} bicycles are parked. How many wheels are there?
        n * 2: <N> has {n} pairs of [socks|shoes|gloves]. How many [socks|shoes|gloves] is that?
    hi: |
      <N> के पास {a} <U> <load> है।
        a * 1000: यह कितने <V> हुआ?
        a * 1000 - g: उसमें से {g} <V> खर्च हो गया। कितने <V> बचा?
        a * 1000 + g: उसने {g} <V> और खरीदा। अब कितने <V> है?
        a * 1000 / s: इससे {s} <V> के कितने [पैकेट|गिलास|हिस्से] [बनेंगे|भरेंगे]?
        a * 1000 / n: इसे {n} <folko> में <equally> बाँटा गया। हर एक को कितने <V> मिला?
        a - b: {b} <U> खर्च हो गया। कितना बचा?
      -
        (a * 1000 + g) + (b * 1000 + h): <N> ने <wa> {a} <U> {g} <V> और <wb> {b} <U> {h} <V> <load> खरीदा। <all> कितने <V> हुआ?
        (a * 1000 + g) - (b * 1000 + h): {a} <U> {g} <V> <load> में से {b} <U> {h} <V> बिक गया। कितने <V> बचा?
        a * 1000 + g: {a} <U> {g} <V> को <V> में बदलिए।
        t / 1000: {t} <V> <load> कितने <U> के बराबर है?
        n * s / 1000: एक <boxo> में {s} <V> <load> है। {n} <boxos> में कितने <U> होगा?
        n * s: एक <boxo> में {s} <V> <load> है। {n} <boxos> में कितने <V> होगा?
        g / 1000 * v: <load> ₹{v} प्रति किलो है। {g} ग्राम कितने का होगा?
      एक <line> {a} मीटर लंबा है।
        a * 100: उसकी लंबाई सेंटीमीटर में कितनी है?
        a * 100 - c: उसमें से {c} सेंटीमीटर काट लिया गया। कितने सेंटीमीटर बचा?
        a * 100 / k: उससे {k} सेंटीमीटर के कितने टुकड़े [बनेंगे|काटे जा सकते हैं]?
        a * 100 / n: उसके {n} बराबर टुकड़े किए गए। हर टुकड़ा कितने सेंटीमीटर का है?
        a * 100 - (b * 100 + c): {b} मीटर {c} सेंटीमीटर काटने पर कितने सेंटीमीटर बचेगा?
      एक <ride> [की चाल {v} किलोमीटर प्रति घंटा है|{v} किलोमीटर प्रति घंटे की रफ़्तार से चल<ride:ता/ती> है|एक घंटे में {v} किलोमीटर जा<ride:ता/ती> है]।
        v * n: {n} घंटे में वह कितनी [दूर जाए|दूरी तय करे]<ride:गा/गी>?
        d / v: {d} किलोमीटर [जाने|की दूरी तय करने] में [कितना समय लगेगा|कितने घंटे लगेंगे]?
        d - v * r: {d} किलोमीटर की यात्रा में {r} घंटे बाद कितनी दूरी बाकी रहेगी?
        v * m / 60: {m} मिनट में कितनी दूरी तय होगी?
        !: उसने कितनी दूरी तय की?
        !: उसमें {n} लोग बैठे हैं। यात्रा में कितना समय लगेगा?
      एक <ride> {n} घंटे में {d} किलोमीटर [चल<ride:ता/ती>|की दूरी तय कर<ride:ता/ती>] है।
        d / n: [उसकी चाल क्या है?|उसकी औसत गति ज्ञात कीजिए।|एक घंटे में कितनी दूरी तय होती है?]
        d / n * r: इसी चाल से {r} घंटे में कितनी दूरी तय होगी?
        ?: [उसमें कितने यात्री हैं|किराया कितना है|कितना पेट्रोल लगा]?
      [एक|] <event> [सुबह|शाम|] {o} [बजे|पर] शुरू हु<event:आ/ई> और
        (e - o) * 60: {e} [बजे|पर] [खत्म|समाप्त] हु<event:आ/ई>। वह कितने मिनट चल<event:ा/ी>?
        (f - o) * 60: {f} बजे तक चल<event:ा/ी>। उसकी अवधि मिनटों में बताइए।
        o + m / 60: {m} मिनट चल<event:ा/ी>। वह कितने बजे खत्म हु<event:आ/ई>?
        o + r: {r} घंटे चल<event:ा/ी>। वह किस समय समाप्त हु<event:आ/ई>?
      -
        12 - i + j: <N> सुबह {i} बजे से [दोपहर|शाम] {j} बजे तक काम कर<N:ता/ती> है। वह कितने घंटे काम कर<N:ता/ती> है?
        i - j: <event> {j} बजे से {i} बजे तक चल<event:ा/ी>। कितने घंटे हुए?
        j + r: <event> {j} बजे शुरू होकर {r} घंटे चल<event:ा/ी>। वह कितने बजे खत्म हु<event:आ/ई>?
        r * 60 + m: <event> में {r} घंटे {m} मिनट लगे। <all> कितने मिनट लगे?
        l / 60: <event> में {l} मिनट लगे। ये कितने घंटे हुए?
        m * n: <N> रोज़ {m} मिनट अभ्यास कर<N:ता/ती> है। {n} दिन में कितने मिनट होंगे?
        m * n / 60: <N> रोज़ {m} मिनट पढ़<N:ता/ती> है। {n} दिन में कितने घंटे होंगे?
        n * 7 + r: {n} सप्ताह और {r} दिन में कुल कितने दिन होते हैं?
        n * 12 + r: <N> की उम्र {n} साल {r} महीने है। यह कितने महीने हुए?
        v * 12 * r: <N> हर महीने ₹{v} दे<N:ता/ती> है। {r} साल में कितने रुपये होंगे?
        v * 4 + w * 2: एक खेत में {v} [गायें|बकरियाँ] और {w} [मुर्गियाँ|बत्तखें] हैं। उनके कुल कितने पैर हैं?
        n * 4 + r * 2: {n} कारों और {r} साइकिलों में कुल कितने पहिए हैं?
        n * 2: <N> के पास {n} जोड़ी [जूते|मोज़े] हैं। कुल कितने [जूते|मोज़े] हुए?
  factors_in_scenes:
    numbers: g = 1..12; i = 2..7; j = i+1..11; k = 2..10; a = g * i; b = g * j; c = g * k; h = 2..15; d = h * i; e = h * j; f = h * k; s = 2..20; t = s + h; u = t + h
    where: [k != i, k != j]
    en: |
      <N> has {d} <ka> and {e} <kb>. <he> wants to make [identical <boxes>|<boxes> that are all alike|<boxes> with the same number of each kind], with [none|nothing] left over.
        hcf(d, e): What is the [greatest|largest] number of <boxes> <he> can make?
        d / hcf(d, e): If <he> makes as many <boxes> as possible, how many <ka> are in each?
        d + e: How many <k> does <he> have?
      -
        hcf(d, e): Two pieces of <line> are {d} cm and {e} cm long. They are cut into equal pieces with no waste. What is the greatest possible length of a piece?
        hcf(d, e, f): Three <vessel>s hold {d}, {e} and {f} <u> of <stuff>. Find the largest measure that can measure each exactly.
        hcf(d, e): {d} boys and {e} girls stand in separate rows of the same size. What is the greatest number in a row?
        hcf(d, e): {d} <t> and {e} <t2> are shared equally with none left. What is the greatest number of <folk> that can share them?
        lcm(a, b): <t> come in <boxes> of {a}, and <t2> come in <boxes> of {b}. <N> wants the same number of each. What is the least number of <t> <he> can buy?
        lcm(a, b): <N> goes to the [pool|library|gym] every {a} days and <N2> every {b} days. Both went today. In how many days will they go together again?
        lcm(a, b): <N> takes {a} minutes for a lap and <N2> takes {b} minutes. They start together. When will they next meet at the start?
        lcm(a, b, c): Three [lights flash|alarms ring|buses leave] every {a}, {b} and {c} minutes. After how long will that happen at the same time again?
        lcm(a, b): What is the smallest number of <t> that can be put in <boxes> of {a} or of {b} with none left over?
        lcm(a, b): <N> counts <t> in groups of {a} and <N2> in groups of {b}. They reach the same total. What is the smallest that it can be?
        u + (t - s): <N> <did> {s} <work> on the first day, {t} on the second and {u} on the third. If the pattern continues, how many will <he> <do> the next day?
    hi: |
      <N> के पास {d} <ka> और {e} <kb> हैं। उसे एक जैसे <boxes> बनाने हैं ताकि कुछ न बचे।
        hcf(d, e): अधिक से अधिक कितने <boxes> बन सकते हैं?
        d + e: उसके पास <all> कितने <k> हैं?
      -
        hcf(d, e): {d} मीटर और {e} मीटर लंबे दो <line> बराबर टुकड़ों में काटने हैं। टुकड़े की अधिकतम लंबाई क्या होगी?
        hcf(d, e, f): तीन बर्तनों में {d}, {e} और {f} <u> <stuff> है। सबसे बड़ा माप कौन-सा है जो तीनों को पूरा-पूरा माप सके?
        hcf(d, e): {d} <t> और {e} <t2> अधिक से अधिक कितने <folko> में बराबर बाँटे जा सकते हैं?
        lcm(a, b): <N> हर {a} दिन और <N2> हर {b} दिन बाद [पुस्तकालय|मंदिर|बाज़ार] जाते हैं। आज दोनों मिले। कितने दिन बाद वे फिर मिलेंगे?
        lcm(a, b): <N> एक चक्कर {a} मिनट में और <N2> {b} मिनट में लगाते हैं। वे कितने मिनट बाद शुरुआती बिंदु पर फिर मिलेंगे?
        lcm(a, b, c): तीन [घंटियाँ|बत्तियाँ] {a}, {b} और {c} मिनट के अंतराल पर [बजती|जलती] हैं। कितनी देर बाद वे फिर एक साथ [बजेंगी|जलेंगी]?
        lcm(a, b): कम से कम <hm> हों कि उन्हें {a} या {b} के समूहों में पूरा-पूरा बाँटा जा सके?
  equations_in_scenes:
    numbers: n = 4..40; k = 3..7; b = 2..25; m = k * n; c = m + b; e = m - b; s = 2 * n + b; v = n + m; g = m - n; t = 3 * n; w = v + b; u = t + b; o = 4 * n + 2 * b; p = 6 * n; a = n + b; d = k * a; h = 2..12; f = v + 2 * h; q = 3..15; r = q+2..40; i = n * r + b * q; l = 4 * n + 2 * b
    where: [k != b, h != k, h != b, b != 2]
    en: |
      <N> has {b} more <t> than <N2>. & [Together they have|They have a total of|Between them they have] {s} <t>.
        x + (x + b) = s: How many does <N2> have?
        x + (x - b) = s: How many does <N> have?
      <N> <did> {b} fewer <work> than <N2>. & They <did> {s} <all>.
        x + (x + b) = s: How many did <N> <do>?
        x + (x - b) = s: How many did <N2> <do>?
      <N> has {k} times as many <t> as <N2>. & [Together they have|They have a total of] {v} <t>.
        x + k * x = v: How many does <N2> have?
        x + x / k = v: How many does <N> have?
      There are {t} <k>. & There are twice as many <ka> as <kb>.
        x + 2 * x = t: How many <kb> are there?
        x + x / 2 = t: How many <ka> are there?
      There are {s} <ka> and <kb> <all>. & There are {b} more <ka> than <kb>.
        x + (x + b) = s: Find the number of <kb>.
        x + (x - b) = s: Find the number of <ka>.
      A <g> and a <g2> cost ₹{s} together. & The <g> costs ₹{b} more than the <g2>.
        x + (x + b) = s: What does the <g2> cost?
        x + (x - b) = s: What does the <g> cost?
      A <g> costs {k} times as much as a <g2>. & Together they cost ₹{v}.
        x + k * x = v: Find the price of the <g2>.
        x + x / k = v: Find the price of the <g>.
      [A <old> is {k} times as old as the <young>.|The age of a <old> is {k} times that of the <young>.]
        x + k * x = v: [The sum of their ages is|Their ages add up to] {v} years. How old is the <young>?
        x + x / k = v: [The sum of their ages is|Their ages add up to] {v} years. How old is the <old>?
        k * x - x = g: The <old> is {g} years older. How old is the <young>?
        (x + h) + (k * x + h) = f: In {h} years the sum of their ages will be {f}. Find the present age of the <young>.
        n * k: The <young> is {n}. How old is the <old>?
        m / k: The <old> is {m} years old. How old is the <young>?
        n * k + h: The <young> is {n} now. How old will the <old> be in {h} years?
        !: How old is the <young>?
      [The sum of two numbers is {s}.|Two numbers add up to {s}.] & [One is {b} more than the other.|Their difference is {b}.|One of the two exceeds the other by {b}.]
        x + (x + b) = s: Find the smaller number.
        x + (x - b) = s: Find the [larger|greater|bigger] number.
        x + y = s, x - y = b: [Find the numbers.|What are the two numbers?]
      A <line> {s} cm long is cut in two. One piece is {b} cm longer than the other.
        x + (x + b) = s: How long is the shorter piece?
        x + (x - b) = s: How long is the longer piece?
        x + y = s, x - y = b: How long are the pieces?
      The perimeter of a <rect> is {o} <ru>. & Its length is {b} <ru> more than its width.
        2 * (x + (x + b)) = o: Find its width.
        2 * (x + (x - b)) = o: Find its length.
      The perimeter of a <rect> is {p} <ru>. & Its length is twice its width.
        2 * (x + 2 * x) = p: Find its width.
        2 * (x + x / 2) = p: Find its length.
      -
        k * x + b = c: [When|If] {b} is added to {k} times <num>, <gives> {c}. <find>
        k * x - b = e: [When|If] {b} is [subtracted|taken away] from {k} times <num>, <gives> {e}. <find>
        k * x + b = c: [When|If] <num> is multiplied by {k} and {b} is added, <gives> {c}. <find>
        (x + b) * k = d: [When|If] {b} is added to <num> and the sum is multiplied by {k}, <gives> {d}. <find>
        x / k + b = a: [When|If] <num> is divided by {k} and then increased by {b}, <gives> {a}. <find>
        2 * x + b = s: <N> doubles <num> and adds {b}, and <gives> {s}. <find>
        3 * x + b = u: {b} more than thrice <num> is {u}. <find>
        x / 2 + b = a: Half of <num>, plus {b}, is {a}. <find>
        x + k * x = v: The sum of <num> and {k} times the number is {v}. <find>
        k * x + b = c: <N> has {b} <t> more than {k} times as many as <N2>. <N> has {c}. How many has <N2>?
        k * x - b = e: <N>'s score is {b} less than {k} times <N2>'s. <N> scored {e}. What did <N2> score?
        k * x + b = c: <N>'s <kin> is {c} years old, which is {b} years more than {k} times <N>'s age. How old is <N>?
        x + (k * x + b) = w: One number is {b} more than {k} times another, and their sum is {w}. Find the smaller.
        x + y = a, r * x + q * y = i: {a} tickets were sold, for ₹{i} in all. An adult's costs ₹{r} and a child's ₹{q}. How many adult tickets were sold?
        x + y = a, q * x + r * y = i: <N> bought {a} things for ₹{i}: <gs> at ₹{r} each and <gs2> at ₹{q} each. How many <gs2> did <he> buy?
        x + y = a, 4 * x + 2 * y = l: A yard has [cows|rabbits|goats] and [hens|ducks]. There are {a} heads and {l} legs. How many [cows|rabbits|goats] are there?
        x + y = a, 2 * x + 4 * y = l: A yard has [cows|rabbits|goats] and [hens|ducks]. There are {a} heads and {l} legs. How many [hens|ducks] are there?
    hi: |
      <N> के पास <N2> से {b} <t> <more> हैं। & दोनों के पास <all> {s} <t> हैं।
        x + (x + b) = s: <N2> के पास <hm> हैं?
        x + (x - b) = s: <N> के पास <hm> हैं?
      <N> ने <N2> से {b} <work> कम <did>। & दोनों ने <all> {s} <work> <did>।
        x + (x + b) = s: <N> ने कितने <work> <did>?
        x + (x - b) = s: <N2> ने कितने <work> <did>?
      <N> के पास <N2> से {k} गुना <t> हैं। & दोनों के पास <all> {v} <t> हैं।
        x + k * x = v: <N2> के पास <hm> हैं?
        x + x / k = v: <N> के पास <hm> हैं?
      <all> {t} <k> हैं। & <ka> की संख्या <kb> की [दुगुनी|दोगुनी] है।
        x + 2 * x = t: <kb> कितने हैं?
        x + x / 2 = t: <ka> कितने हैं?
      <ka> और <kb> <all> {s} हैं। & <ka> की संख्या <kb> से {b} <more> है।
        x + (x + b) = s: <kb> की संख्या ज्ञात कीजिए।
        x + (x - b) = s: <ka> की संख्या ज्ञात कीजिए।
      एक <g> और एक <g2> की कुल कीमत ₹{s} है। & <g> की कीमत <g2> से ₹{b} <more> है।
        x + (x + b) = s: <g2> की कीमत क्या है?
        x + (x - b) = s: <g> की कीमत क्या है?
      एक <g> की कीमत एक <g2> की कीमत की {k} गुनी है। & दोनों मिलाकर ₹{v} के हैं।
        x + k * x = v: <g2> की कीमत क्या है?
        x + x / k = v: <g> की कीमत क्या है?
      <old> की उम्र <young> की उम्र [की {k} गुनी|से {k} गुना|का {k} गुना] है।
        x + k * x = v: दोनों की उम्र का योग {v} वर्ष है। <young> की उम्र [क्या है?|ज्ञात कीजिए।]
        x + x / k = v: दोनों की उम्र का योग {v} वर्ष है। <old> की उम्र [क्या है?|ज्ञात कीजिए।]
        k * x - x = g: दोनों की उम्र में {g} वर्ष का अंतर है। <young> की उम्र बताइए।
        (x + h) + (k * x + h) = f: {h} वर्ष बाद उनकी उम्र का योग {f} होगा। <young> की वर्तमान उम्र क्या है?
        n * k: <young> की उम्र {n} साल है। <old> की उम्र कितनी है?
        m / k: <old> की उम्र {m} साल है। <young> की उम्र कितनी है?
        n * k + h: <young> की उम्र अभी {n} वर्ष है। {h} वर्ष बाद <old> की उम्र क्या होगी?
        !: <young> की उम्र क्या है?
      दो संख्याओं का योग {s} है। & [एक संख्या दूसरी से {b} <more> है।|उनका अंतर {b} है।|एक संख्या दूसरी से {b} कम है।]
        x + (x + b) = s: छोटी संख्या ज्ञात कीजिए।
        x + (x - b) = s: बड़ी संख्या ज्ञात कीजिए।
        x + y = s, x - y = b: [दोनों|] संख्याएँ ज्ञात कीजिए।
      एक <rect> का परिमाप {o} <ru> है। & उसकी लंबाई चौड़ाई से {b} <ru> <more> है।
        2 * (x + (x + b)) = o: चौड़ाई ज्ञात कीजिए।
        2 * (x + (x - b)) = o: लंबाई ज्ञात कीजिए।
      एक <rect> का परिमाप {p} <ru> है। & उसकी लंबाई चौड़ाई की [दुगुनी|दोगुनी] है।
        2 * (x + 2 * x) = p: चौड़ाई कितनी है?
        2 * (x + x / 2) = p: लंबाई कितनी है?
      -
        k * x + b = c: <num> के {k} गुने में {b} जोड़ने पर {c} <gives>। <find>
        k * x - b = e: <num> के {k} गुने में से {b} घटाने पर {e} <gives>। <find>
        k * x + b = c: यदि <num> को {k} से गुणा करके {b} जोड़ा जाए, तो {c} <gives>। <find>
        (x + b) * k = d: <num> में {b} जोड़कर {k} से गुणा करने पर {d} <gives>। <find>
        x / k + b = a: <num> को {k} से भाग देकर {b} जोड़ने पर {a} <gives>। <find>
        2 * x + b = s: <num> के [दुगुने|दोगुने] में {b} जोड़ने पर {s} <gives>। <find>
        3 * x + b = u: <num> के तिगुने से {b} <more> {u} है। <find>
        x / 2 + b = a: <num> के आधे में {b} जोड़ने पर {a} <gives>। <find>
        x + k * x = v: <num> और उसके {k} गुने का योग {v} है। <find>
        k * x + b = c: <N> के पास <N2> <of> <to> के {k} गुने से {b} <more> हैं। <N> के पास {c} हैं। <N2> के पास <hm> हैं?
        k * x + b = c: <N> के <kin> की उम्र {c} वर्ष है, जो <N> की उम्र के {k} गुने से {b} वर्ष <more> है। <N> की उम्र क्या है?
        x + y = a, r * x + q * y = i: कुल {a} टिकट ₹{i} में बिके। बड़ों का टिकट ₹{r} का और बच्चों का ₹{q} का है। बड़ों के कितने टिकट बिके?
        x + y = a, q * x + r * y = i: <N> के पास ₹{r} और ₹{q} के कुल {a} कूपन हैं, जिनका मूल्य ₹{i} है। ₹{q} के कितने कूपन हैं?
        x + y = a, 2 * x + 4 * y = l: एक खेत में गायें और मुर्गियाँ हैं। उनके {a} सिर और {l} पैर हैं। मुर्गियाँ कितनी हैं?
