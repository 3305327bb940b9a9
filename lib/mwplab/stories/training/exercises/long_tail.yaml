# Model-written, for training only. Single problems, each in its own setting and words. See docs/curriculum.md.
version: 1

exercises:
  single_sums:
    numbers: a = 30..99, 100..999, 1000..90000; b = a/4..a/2; c = 3..b/2; d = 2..c+5; g = 1900..2000; e = 5..80; f = g + e
    where: [c != d, b + c + d < a]
    en: |
      -
        a + b: A [town|district] has {a} [grown-ups|adults|residents over eighteen] and {b} children. [How many people live there?|What is its population?]
        a - b: The odometer of <N>'s car showed {b} km before a trip and {a} km after it. How long was the trip?
        a + b: A meter read {a} units last month. {b} units have been used since. What is the reading now?
        a - b: <N>'s best score was {b}. Today <he> scored {a}. By how much did <he> beat <his> record?
        a - b: A team must make {a} runs to win. It has made {b}. How many more runs does it need?
        a - b: One candidate [polled|secured|received] {a} votes and the rival {b}. What was the margin of victory?
        a - b - c: Of {a} votes cast, {c} were invalid and {b} went to the loser. How many did the winner get?
        a + b + c: The attendance at a fair on three days was {a}, {b} and {c}. Find the total attendance.
        a - b: A [godown|warehouse] can store {a} sacks. It has {b} in it. How many more can be stored?
        a - b: By how much does {a} exceed {b}?
        a - b: <N> [memorised|learnt] {a} words, but can recall only {b}. How many has <he> forgotten?
        a - b: <N> [invited|expected] {a} guests, but {b} [did not turn up|could not come|cancelled]. How many [came|attended]?
        a + b: {b} guests have left a wedding and {a} are still dancing. How many had come?
        a - b: A ticket counter had {a} tickets in the morning and {b} at closing time. How many were sold during the day?
        a - b: <N>'s hair was {a} mm long. After a trim it is {b} mm. How much was cut off?
        a - b: A sapling was {b} cm tall when planted and is {a} cm now. How much has it grown?
        a - b: An empty truck weighs {b} kg. Loaded, it weighs {a} kg. What does the load weigh?
        a + b: An empty crate weighs {b} g and the fruit in it weighs {a} g. What is the weight of the full crate?
        a - b: <N> is on page {b} of a book with {a} pages. How many pages are still unread?
        a - b: A charity hopes to raise ₹{a}. It has collected ₹{b}. How far is it from its goal?
        a + c: <N> needs ₹{c} more to buy a <g>. <he> has ₹{a}. What is the price of the <g>?
        a - c: A <g> costs ₹{a}. <N> is ₹{c} short. How much does <he> have?
        a - b + c: <N>'s account had ₹{a}. <he> withdrew ₹{b} and later deposited ₹{c}. What is the balance?
        a - b - c - d: From a salary of ₹{a}, <N> pays ₹{b} for rent, ₹{c} for food and ₹{d} for travel. What does <he> save?
        a + b - c: A bakery baked {a} loaves in the morning and {b} in the afternoon. {c} were unsold. How many were sold?
        a - b + c: A shop had {a} bulbs, sold {b}, and had {c} of those returned. How many has it in stock?
        a - (b + c): A train has {a} seats. {b} are booked online and {c} at the counter. How many are [vacant|available]?
        a - b - c: A journey is {a} km. <N> goes {b} km by train, {c} km by bus and the rest by taxi. How far does <he> go by taxi?
        b + c - d: <N> had {b} lives in a game, earned {c} more and then lost {d}. How many lives has <he>?
        b - d + c: A teacher had {b} copies to check. She checked {d}, and then {c} more were handed in. How many has she to check?
        a - b: There are {a} [legs of the race|levels|stages] in all. <N> has [cleared|completed] {b}. How many are ahead of <him>?
        b + c: <N> deleted {b} photos and {c} videos from a phone that had {a} files. How many files did <he> delete?
        a - b - c: <N> deleted {b} photos and {c} videos from a phone that had {a} files. How many files are on it now?
        a + b: <N> has travelled {a} miles and has {b} miles to go. How long is the whole trip?
        a - b: A mountain is {a} m high. Climbers have reached {b} m. How much higher must they climb?
        a + b: A plane flies {a} m above the sea, directly over a submarine {b} m below it. How far apart are they?
        f - g: A bridge was built in {g} and rebuilt in {f}. How many years later was that?
        g + e: A poet was born in {g} and lived for {e} years. In which year did she die?
        f - e: A school celebrated {e} years in {f}. When was it founded?
        a + (a - c): One reel has {a} m of thread, and another has {c} m less. How much thread is on both?
        (a + b) - (c + d): Class A collected {a} and {b} cans in two drives. Class B collected {c} and {d}. How many more did Class A collect?
        a + b + c + d: A zoo has {a} birds, {b} reptiles, {c} mammals and {d} amphibians. How many creatures live there?
        a - b: Together a cow and a calf weigh {a} kg. The calf weighs {b} kg. How heavy is the cow?
        b + c: <N> spent ₹{b} on a gift and lost ₹{c}. How much less money has <he> than before?
        a - c: <N> picked {a} berries and {b} flowers. {c} berries were squashed. How many berries were fine?
        b + c: {b} children and {c} parents watched a play in a hall with {a} chairs. How many watched the play?
    hi: |
      -
        a + b: एक कस्बे में {a} वयस्क और {b} बच्चे रहते हैं। कस्बे की [आबादी|जनसंख्या] कितनी है?
        a - b: यात्रा से पहले कार का मीटर {b} किमी दिखा रहा था और बाद में {a} किमी। कार कितनी चली?
        a - b: एक टीम को जीतने के लिए {a} रन चाहिए। वह {b} रन बना चुकी है। अभी कितने रन और बनाने हैं?
        a - b: एक उम्मीदवार को {a} मत और उसके प्रतिद्वंद्वी को {b} मत मिले। वह कितने मतों से जीता?
        a - b - c: कुल {a} वोट पड़े। {c} रद्द हुए और {b} हारने वाले को मिले। विजेता को कितने वोट मिले?
        a + b + c: एक मेले में तीन दिनों में क्रमशः {a}, {b} और {c} लोग आए। कुल कितने लोगों ने मेला देखा?
        a - b: एक गोदाम की क्षमता {a} बोरी है। उसमें {b} बोरियाँ रखी हैं। और कितनी रखी जा सकती हैं?
        a - b: <N> ने {a} लोगों को न्योता दिया, पर {b} नहीं आए। कितने लोग आए?
        a + b: शादी से {b} मेहमान जा चुके हैं और {a} अभी मौजूद हैं। कुल कितने मेहमान आए थे?
        a - b: सुबह दुकान में {a} अखबार थे और शाम को {b} रह गए। दिन भर में कितने बिके?
        a - b: एक पौधा {b} सेमी का था और अब {a} सेमी का है। वह कितना बढ़ा?
        a - b: खाली ट्रक का वज़न {b} किलो है और माल के साथ {a} किलो। माल का वज़न बताइए।
        a - b: {a} पन्नों की किताब में से <N> {b} पन्ने पढ़ चुक<N:ा/ी> है। किताब खत्म करने के लिए कितने पन्ने और पढ़ने होंगे?
        a + c: <N> के पास ₹{a} हैं। <g> खरीदने में ₹{c} कम पड़ रहे हैं। <g> की कीमत क्या है?
        a - b + c: <N> के खाते में ₹{a} थे। उसने ₹{b} निकाले और बाद में ₹{c} जमा किए। खाते में कितनी रकम है?
        a - b - c - d: ₹{a} के वेतन में से <N> ₹{b} किराए, ₹{c} राशन और ₹{d} बिजली पर खर्च कर<N:ता/ती> है। उसकी बचत कितनी है?
        a + b - c: हलवाई ने सुबह {a} और शाम को {b} समोसे तले। {c} बच गए। कितने बिके?
        a - (b + c): एक रेलगाड़ी में {a} सीटें हैं। {b} पर पुरुष और {c} पर महिलाएँ बैठी हैं। कितनी सीटें खाली हैं?
        a - b - c: {a} किमी की यात्रा में <N> {b} किमी रेल से, {c} किमी बस से और बाकी पैदल ग<N:या/ई>। पैदल दूरी कितनी थी?
        a + b: <N> {a} किलोमीटर चल चुक<N:ा/ी> है और {b} किलोमीटर बाकी है। पूरा रास्ता कितना लंबा है?
        a + b: एक जहाज़ समुद्र तल से {a} मीटर ऊपर और एक पनडुब्बी {b} मीटर नीचे है। उनके बीच कितनी दूरी है?
        f - g: एक पुल {g} में बना और {f} में उसकी मरम्मत हुई। मरम्मत कितने साल बाद हुई?
        g + e: दादाजी का जन्म {g} में हुआ। वे किस सन् में {e} वर्ष के हुए?
        a - b: गाय और बछड़े का कुल वज़न {a} किलो है। बछड़ा {b} किलो का है। गाय का वज़न कितना है?
        a - b: <N> पर ₹{a} का कर्ज़ था। उसने ₹{b} चुका दिए। कितना कर्ज़ बाकी है?
        a - b: पिछले साल {b} क्विंटल और इस साल {a} क्विंटल धान पैदा हुआ। पैदावार कितनी बढ़ी?
        a + c: पिछले साल स्कूल में {a} बच्चे थे। इस साल {c} नए बच्चों ने प्रवेश लिया। अब कितने बच्चे हैं?
        a + b + c + d: एक चिड़ियाघर में {a} पक्षी, {b} हिरन, {c} बंदर और {d} शेर हैं। वहाँ कुल कितने जीव हैं?
        b + c: {a} कुर्सियों वाले हॉल में {b} बच्चों और {c} अभिभावकों ने नाटक देखा। कुल कितने दर्शक थे?
        a - c: <N> ने {a} बेर और {b} फूल तोड़े। {c} बेर खट्टे निकले। कितने बेर मीठे थे?
        a - b: एक सड़क {a} मीटर लंबी है। {b} मीटर पक्की हो चुकी है। कितनी सड़क कच्ची है?
        a - b: {a} में से {b} परिवारों के पास टीवी है। कितने परिवारों के पास टीवी नहीं है?
  single_products:
    numbers: n = 3..12, 6..40; k = 3..12, 10..90; c = n * k; m = 2..9; j = 2..15; b = 2..c/2; a = c + b; w = c * m; p = 5..95; r = 1..k-1; d = c + r; s = c + m * j; t = 2 * c
    where: [n != k, m != n, m != k, j != m, j != k, j != n, b != k, b != n]
    en: |
      -
        n * k: A necklace takes {k} beads. <N> strings {n} necklaces. How many beads does <he> thread?
        n * k: A parade has {n} [ranks|columns|lines] with {k} soldiers in each. How many soldiers are marching?
        n * k: A heart beats {k} times a minute. How many times does it beat in {n} minutes?
        n * k: <N> goes to the tap {n} times, and each trip is {k} feet. How far does <he> walk?
        n * k: A frog covers {k} cm in one jump. How far does it get in {n} jumps?
        c / k: A rabbit covers {k} cm in one hop. How many hops will take it {c} cm?
        n * k: <N> squeezed {k} oranges per jug and made {n} jugs of juice. How many oranges did <he> use?
        c / k: <N> has {c} photos. An album page takes {k}. How many pages will <he> fill?
        c / n: A {c}-page book has {n} chapters of equal length. How long is a chapter?
        c / k: <N> read {k} pages a day of a {c}-page novel. How many days did it take <him>?
        c / n: A prize of ₹{c} goes to {n} winners in equal parts. What does each winner take home?
        c / n: A staircase of {n} equal steps rises {c} cm. How high is one step?
        c / k: How many {k}-minute songs fit on a disc that plays for {c} minutes?
        c / k: {c} players form teams of {k}. How many teams are there?
        c / k: <N> counted {c} [legs|petals|wheels]. Each [creature|flower|truck] has {k}. How many [creature|flower|truck]s were there?
        n * k * m: A hostel has {m} floors, with {n} rooms on each floor and {k} hooks in each room. How many hooks are there?
        n * k * p: A hall has {n} rows of {k} seats. A ticket costs ₹{p}. How much is collected when the hall is full?
        n * k - b: An orchard had {n} rows of {k} trees. A storm uprooted {b}. How many are standing?
        a - n * k: A printer had {a} sheets. It printed {n} booklets of {k} sheets each. How many sheets are unused?
        n * k + m * j: A bus makes {n} trips with {k} passengers and {m} trips with {j}. How many passengers does it carry?
        n * k + m * j: <N> hit {n} targets worth {k} points each and {m} worth {j} points each. What did <he> score?
        n * k + m * j: A cafe uses {k} ounces of syrup on each shake and {j} on each cone. It sold {n} shakes and {m} cones. How much syrup did it use?
        (s - n * k) / m: {n} large tins and {m} small tins hold {s} litres. A large tin holds {k} litres. What does a small one hold?
        (s - m * j) / k: <N> has {s} seats to set out. {m} tables take {j} each, and the other tables take {k} each. How many other tables are there?
        (a - b) / n: {a} students went on a trip. {n} buses were filled and {b} students went by car. How many were in each bus?
        w / n / m: {m} machines made {w} bolts in {n} hours. How many does one machine make in an hour?
        w / (n * k): A carton holds {n} trays of {k} eggs. How many cartons are needed for {w} eggs?
        c / n * (n + m): {n} cows eat {c} kg of fodder. How much is needed if {m} more cows are bought?
        t / 2 / k: Half of the {t} pupils of a school sit in rows of {k}. How many rows do they make?
        k * 2 * n: <N>'s school is {k} km from home. <he> goes there and back every day. How far is that in {n} days?
        (k + j) * n: A cow gives {k} litres in the morning and {j} in the evening. How much milk does it give in {n} days?
        (k + j) * 7: <N> does {k} push-ups each morning and {j} each night. How many is that in a week?
        k * m * j: <N> practises {k} minutes a day, {m} days a week. How many minutes is that in {j} weeks?
        (n - 1) * k: {n} lamp posts stand in a line, {k} m apart. How far is the first from the last?
        a - k * n: A tank has {a} litres and loses {k} litres every hour. How much is in it after {n} hours?
        b + k * n: A plant is {b} mm tall and grows {k} mm a week. How tall will it be in {n} weeks?
        (a - b) / k: A candle {a} mm long burns {k} mm an hour. After how many hours is it {b} mm long?
        d // k + 1: A ferry takes {k} cars at a time. {d} cars are waiting. How many crossings must it make?
        d // k + 1: One memory stick stores {k} files. How many sticks are needed to store {d} files?
        d // k + 1: <N> scores {k} points a round. How many rounds must <he> play to beat a record of {d}?
        d // k: A shirt needs {k} buttons. With {d} buttons, how many shirts can be finished?
        d % k: A roll of {d} m is cut into lengths of {k} m. How long is the piece that is left?
        d % k: <N> has {d} songs and puts {k} on each disc. How many songs are on the last disc, which is not full?
        k - d % k: {d} chairs are set in rows of {k}. How many more chairs would complete the last row?
        c / k: <N> has ₹{c} and spends ₹{k} a week. How long will the money last?
        n * m: <N> has {n} shirts and {m} pairs of trousers. How many different outfits can <he> make?
        c / n: The product of two numbers is {c}. One is {n}. What is the other?
    hi: |
      -
        n * k: एक हार में {k} मोती पिरोए जाते हैं। {n} हार बनाने में कितने मोती लगेंगे?
        n * k: परेड में {n} टुकड़ियाँ हैं और हर टुकड़ी में {k} जवान हैं। परेड में कितने जवान हैं?
        n * k: एक मेंढक एक छलाँग में {k} सेमी जाता है। {n} छलाँगों में वह कितनी दूर जाएगा?
        c / k: एक खरगोश एक छलाँग में {k} सेमी जाता है। {c} सेमी जाने में कितनी छलाँगें लगेंगी?
        c / k: एलबम के एक पन्ने पर {k} फोटो लगती हैं। {c} फोटो कितने पन्नों पर लगेंगी?
        c / n: ₹{c} का इनाम {n} विजेताओं में बराबर बँटा। प्रत्येक का हिस्सा कितना है?
        c / k: {c} खिलाड़ियों से {k}-{k} की कितनी टीमें बनेंगी?
        c / k: एक माला में {k} फूल लगते हैं। {c} फूलों से कितनी मालाएँ गूँथी जा सकती हैं?
        c / n: {n} ट्रकों में {c} बोरियाँ लादी गईं। हर ट्रक में बराबर बोरियाँ हैं। एक ट्रक में कितनी हैं?
        n * k: एक कारखाने में प्रतिदिन {k} पंखे बनते हैं। {n} दिनों का उत्पादन कितना होगा?
        n * k * m: एक इमारत में {m} मंज़िलें हैं। हर मंज़िल पर {n} कमरे और हर कमरे में {k} बल्ब हैं। कुल कितने बल्ब हैं?
        n * k * p: एक हॉल में {k} सीटों की {n} कतारें हैं। एक टिकट ₹{p} का है। हॉल भरने पर कितनी कमाई होगी?
        n * k - b: बाग में {n} कतारों में {k}-{k} पेड़ थे। आँधी में {b} गिर गए। कितने पेड़ खड़े हैं?
        a - n * k: दर्ज़ी के पास {a} बटन थे। उसने {n} कोटों में {k}-{k} बटन टाँके। कितने बटन बचे?
        n * k + m * j: {n} बसों में {k}-{k} और {m} जीपों में {j}-{j} लोग बैठे हैं। कुल कितने लोग हैं?
        n * 4 + m * 6: एक बल्लेबाज़ ने {n} चौके और {m} छक्के मारे। उसने कितने रन बनाए?
        (s - n * k) / m: {n} बड़े और {m} छोटे डिब्बों में कुल {s} लीटर तेल है। बड़े डिब्बे में {k} लीटर आता है। छोटे में कितना आता है?
        (a - b) / n: {a} बच्चे भ्रमण पर गए। {n} बसें पूरी भर गईं और {b} बच्चे कार से गए। एक बस में कितने बच्चे थे?
        w / n / m: {m} मशीनें {n} घंटे में {w} पेच बनाती हैं। एक मशीन एक घंटे में कितने पेच बनाती है?
        w / (n * k): एक पेटी में {k} अंडों की {n} ट्रे आती हैं। {w} अंडों के लिए कितनी पेटियाँ चाहिए?
        k * 2 * n: <N> का स्कूल घर से {k} किमी दूर है। {n} दिन आने-जाने में वह कितनी दूरी तय करेगा?
        (k + j) * n: एक गाय सुबह {k} लीटर और शाम को {j} लीटर दूध देती है। {n} दिन में वह कितना दूध देगी?
        (k + j) * 7: <N> रोज़ सुबह {k} और शाम को {j} मिनट टहल<N:ता/ती> है। एक सप्ताह में कितने मिनट हुए?
        (n - 1) * k: एक सीध में {n} खंभे {k}-{k} मीटर की दूरी पर हैं। पहले और आखिरी खंभे के बीच कितनी दूरी है?
        a - k * n: टंकी में {a} लीटर पानी है और हर घंटे {k} लीटर रिस जाता है। {n} घंटे बाद कितना पानी रहेगा?
        b + k * n: <N> की गुल्लक में ₹{b} हैं। वह रोज़ ₹{k} डाल<N:ता/ती> है। {n} दिन बाद गुल्लक में कितने रुपये होंगे?
        d // k + 1: एक लिफ़्ट में एक बार में {k} लोग जा सकते हैं। {d} लोगों को ले जाने में कितने फेरे लगेंगे?
        d // k + 1: एक मेज़ पर {k} मेहमान बैठते हैं। {d} मेहमानों को बिठाने के लिए कितनी मेज़ें लगानी होंगी?
        d // k: एक कमीज़ में {k} बटन लगते हैं। {d} बटनों से कितनी कमीज़ें पूरी होंगी?
        d % k: {d} मीटर के थान से {k}-{k} मीटर के टुकड़े काटे गए। कितना कपड़ा बच गया?
        c / k: <N> के पास ₹{c} हैं और वह रोज़ ₹{k} खर्च कर<N:ता/ती> है। पैसे कितने दिन चलेंगे?
        c / n * (n + m): {n} गायें {c} किलो चारा खाती हैं। {m} गायें और आ जाएँ तो कितना चारा लगेगा?
        c / n * j: एक कार {n} लीटर पेट्रोल में {c} किमी चलती है। {j} लीटर में कितनी चलेगी?
        w / (c / n): {n} किलो दाल ₹{c} की है। ₹{w} में कितने किलो दाल आएगी?
        n * k: कक्षा के {n} बच्चों में से हर एक ने {k} पौधे रोपे। कक्षा ने कितने पौधे रोपे?
  single_parts:
    numbers: f = 1/2, 1/3, 2/3, 1/4, 3/4, 2/5, 3/5, 3/8, 5/6||fraction; g = 1/4, 1/5, 1/6, 1/8||fraction; a = 24..480 by 24, 120..2400 by 120; b = a * f; p = 10, 20, 25, 30, 40, 60, 75; u = 0.2..0.9 by 0.1, 1.25..9.75 by 0.25||decimal; v = 0.1..u-0.05 by 0.05||decimal; w = 10..60 by 0.5||decimal; n = 3..12; e = n * u||decimal; k = 2..20; j = 2..15
    where: [f != g, f + g < 1, k != j, u + v < w]
    en: |
      -
        a - a * f: {f} of the {a} [members of a choir|people in a hall|staff] are [women|adults|seniors]. How many are [men|children|juniors]?
        a - a * p / 100: {p}% of the {a} [members of a club|passengers|applicants] are [women|seated|selected]. How many are [men|standing|rejected]?
        a * f * g: {f} of {a} students play a sport, and {g} of those play hockey. How many play hockey?
        a - a * f - a * g: A farmer sows wheat on {f} of {a} acres and maize on {g}. How many acres are left?
        a * f - a * g: <N> ate {f} of {a} grapes and <N2> ate {g} of them. How many more did <N> eat?
        b / f: <N> has walked {b} m, which is {f} of the way to school. How far is the school?
        a / 2 + k: <N> is {k} years older than half the age of a tree that is {a} years old. How old is <he>?
        u + v: <N> [jogged|walked|biked] {u} of a mile <wa> and {v} of a mile <wb>. How far was that <all>?
        u - v: <N> [finished|ate|used] {u} of a [pie|can|bag] and <N2> just {v}. How much more did <N> [finish|eat|use]?
        u - v: It [rained|snowed] {u} inches <wa> and {v} inches <wb>. How much more was it <wa>?
        u - v: A [bucket|jar] had {u} gallons. {v} gallons [leaked out|was poured away]. How much is left?
        u + v + w: A [mixer|order|trail mix] has {u} pounds of nuts, {v} pounds of raisins and {w} pounds of oats. What does it weigh?
        w - u - v: <N> had ₹{w} and spent ₹{u} on a snack and ₹{v} on a stamp. What is left?
        w - u: <N> ran a race in {w} seconds. <N2> was {u} seconds faster. What was <N2>'s time?
        w + u: <N> ran a race in {w} seconds. <N2> was {u} seconds slower. What was <N2>'s time?
        n * u: One [tile|coin|book] is {u} cm thick. How high is a stack of {n}?
        e / n: {n} [laps|bottles|parcels] come to {e} [km|litres|kg]. How much is one?
        e / u: How many {u} kg bags can be filled from {e} kg?
        w * u: A car goes {w} km on a litre. How far does it go on {u} litres?
        k + j: The temperature was {k}°C at dawn and rose by {j}°C. What is it now?
        k + j: It was {j} degrees below zero at night and {k} degrees above zero at noon. By how much did it rise?
    hi: |
      -
        a - a * f: एक [सभा|दफ़्तर] के {a} लोगों में {f} [महिलाएँ|वयस्क] हैं। [पुरुष|बच्चे] कितने हैं?
        a - a * p / 100: एक स्कूल के {a} विद्यार्थियों में {p}% लड़के हैं। लड़कियों की संख्या बताइए।
        a * f * g: {a} छात्रों में से {f} खेलते हैं और उनमें से {g} हॉकी खेलते हैं। हॉकी कितने खेलते हैं?
        a - a * f - a * g: किसान ने {a} बीघा खेत के {f} भाग में गेहूँ और {g} भाग में चना बोया। कितने बीघा खाली है?
        b / f: <N> {b} मीटर चल<N:ा/ी>, जो पूरे रास्ते का {f} है। पूरा रास्ता कितना है?
        a * f: <N> को ₹{a} जेब खर्च मिला। उसने उसका {f} भाग किताबों पर लगाया। किताबों पर कितने रुपये लगे?
        u + v: <N> <wa> {u} किमी और <wb> {v} किमी दौड़<N:ा/ी>। कुल दूरी कितनी हुई?
        u - v: <wa> {u} सेमी और <wb> {v} सेमी बारिश हुई। <wa> कितनी ज़्यादा बारिश हुई?
        u + v + w: <N> ने {u} किलो आलू, {v} किलो मिर्च और {w} किलो आटा खरीदा। थैले का कुल वज़न कितना है?
        w - u - v: {w} मीटर कपड़े में से {u} मीटर और {v} मीटर के दो टुकड़े काटे गए। कितना कपड़ा बचा?
        n * u: एक बोतल में {u} लीटर शरबत है। {n} बोतलों में कितना होगा?
        e / n: {n} पार्सलों का वज़न {e} किलो है। एक का वज़न कितना है?
        e / u: {e} किलो चीनी से {u} किलो की कितनी थैलियाँ भरेंगी?
        w * u: एक स्कूटर एक लीटर में {w} किमी चलता है। {u} लीटर में कितना चलेगा?
        k + j: सुबह तापमान {k}°C था। दोपहर तक वह {j}°C बढ़ गया। दोपहर का तापमान क्या था?
