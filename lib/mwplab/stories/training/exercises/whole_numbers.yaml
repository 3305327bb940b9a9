# Model-written, for training only. The four operations, remainders, factors and integers. See docs/curriculum.md.
version: 1

exercises:
  bare_sums:
    numbers: a = 20..99, 100..999, 1000..60000; b = a/5..a-2; c = 5..b
    en: |
      -
        a + b: What is the sum of {a} and {b}?
        a - b: What is the difference between {a} and {b}?
        a - b: Find the difference of {b} and {a}.
      -
        a + b: Add {a} [and|to] {b}.
        a - b: [Subtract|Take away] {b} from {a}.
        a + b + c: Add {a}, {b} and {c}.
      -
        a - b: What [should|must] be added to {b} to [get|make] {a}?
        a - b: What [should|must] be subtracted from {a} to get {b}?
        a + b: From which number [should|must] {b} be subtracted to get {a}?
      -
        a + b: [What|Which] number is {b} more than {a}?
        a - b: [What|Which] number is {b} less than {a}?
        a - b: By how much is {a} [greater|more] than {b}?
        a - b: By how much is {b} [smaller|less] than {a}?
      The sum of two numbers is {a}. [One of them|One number|The smaller number] is {b}.
        a - b: [Find the other number.|What is the other number?]
      The difference [of|between] two numbers is {b}.
        a + b: If the smaller number is {a}, find the [greater|larger] number.
        a - b: If the [greater|larger] number is {a}, find the smaller number.
      -
        a + b - c: Subtract {c} from the sum of {a} and {b}.
        a - b + c: Add {c} to the difference of {a} and {b}.
        a + b + c: Find the sum of {a}, {b} and {c}.
    hi: |
      -
        a + b: {a} और {b} का योग [ज्ञात कीजिए।|क्या है?]
        a - b: {a} और {b} का अंतर [ज्ञात कीजिए।|क्या है?]
        a - b: {b} और {a} में कितना अंतर है?
      -
        a + b: {a} [और|में] {b} को [जोड़िए|जोड़ो]।
        a - b: {a} में से {b} [घटाइए|घटाओ]।
        a - b: {b} को {a} में से [घटाइए।|घटाने पर क्या बचेगा?]
        a + b + c: {a}, {b} और {c} को जोड़िए।
      -
        a - b: {b} में [क्या|कितना] [जोड़ें|जोड़ा जाए] कि {a} [हो जाए|प्राप्त हो]?
        a - b: {a} में से [क्या|कितना] [घटाएँ|घटाया जाए] कि {b} [बचे|प्राप्त हो]?
        a + b: किस संख्या में से {b} घटाने पर {a} [बचता है|प्राप्त होगा]?
      -
        a + b: {a} से {b} अधिक संख्या कौन-सी है?
        a - b: {a} से {b} कम संख्या कौन-सी है?
        a - b: संख्या {a}, संख्या {b} से कितनी [बड़ी|अधिक] है?
        a - b: संख्या {b}, संख्या {a} से कितनी [छोटी|कम] है?
      दो संख्याओं का योग {a} है। [उनमें से एक|पहली] संख्या {b} है।
        a - b: दूसरी संख्या [ज्ञात कीजिए।|क्या है?]
      दो संख्याओं का अंतर {b} है।
        a + b: यदि छोटी संख्या {a} है, तो बड़ी संख्या ज्ञात कीजिए।
        a - b: यदि बड़ी संख्या {a} है, तो छोटी संख्या ज्ञात कीजिए।
      -
        a + b - c: {a} और {b} के योग में से {c} घटाइए।
        a - b + c: {a} और {b} के अंतर में {c} जोड़िए।
  bare_products:
    numbers: a = 3..12, 12..60; b = 4..30, 20..400; c = a * b; r = 1..a-1; d = c + r
    en: |
      -
        a * b: What is the product of {b} and {a}?
        a * b: Multiply {b} by {a}.
        c / a: Divide {c} by {a}.
        a * b: What is {a} times {b}?
      The product of two numbers is {c}. One of [them|the numbers] is {a}.
        c / a: Find the other [number|].
      -
        c / a: By what number should {a} be multiplied to get {c}?
        c / a: By what number should {c} be divided to get {a}?
        a * b: Which number, when divided by {a}, gives {b}?
        c / a: How many times can {a} be [taken away|subtracted] from {c}?
      -
        d % a: What is the remainder when {d} is divided by {a}?
        d // a: What is the quotient when {d} is divided by {a}?
        d % a: What is the least number that must be subtracted from {d} to make it divisible by {a}?
        a - d % a: What is the least number that must be added to {d} to make it divisible by {a}?
      When a number is divided by {a}, the quotient is {b} and the remainder is {r}.
        a * b + r: Find the number.
      In a division sum, the divisor is {a}, the quotient is {b} and the remainder is {r}.
        a * b + r: What is the dividend?
    hi: |
      -
        a * b: {b} और {a} का गुणनफल [ज्ञात कीजिए।|क्या होगा?]
        a * b: {b} को {a} से गुणा कीजिए।
        c / a: {c} को {a} से [भाग दीजिए|विभाजित कीजिए]।
        a * b: {b} का {a} गुना कितना होगा?
      दो संख्याओं का गुणनफल {c} है। उनमें से एक संख्या {a} है।
        c / a: दूसरी संख्या [ज्ञात कीजिए।|क्या है?]
      -
        c / a: {a} को किस संख्या से गुणा करें कि {c} प्राप्त हो?
        c / a: {c} को किस संख्या से भाग दें कि {a} प्राप्त हो?
        a * b: किस संख्या को {a} से भाग देने पर {b} आता है?
        c / a: {c} में से {a} को कितनी बार घटाया जा सकता है?
      {d} को {a} से भाग देने पर
        d % a: शेषफल [क्या होगा?|कितना बचेगा?]
        d // a: भागफल क्या होगा?
      -
        d % a: {d} में से कम से कम क्या घटाएँ कि वह {a} से पूरी तरह विभाजित हो जाए?
        a - d % a: {d} में कम से कम क्या जोड़ें कि वह {a} से पूरी तरह विभाजित हो जाए?
      किसी संख्या को {a} से भाग देने पर भागफल {b} और शेषफल {r} आता है।
        a * b + r: वह संख्या ज्ञात कीजिए।
      भाग के एक प्रश्न में भाजक {a}, भागफल {b} और शेषफल {r} है।
        a * b + r: भाज्य ज्ञात कीजिए।
  little_stories:
    numbers: a = 6..20, 12..60; b = 2..a-2; c = 2..9
    en: |
      {a} [birds|sparrows|crows] were sitting on a [tree|wire|wall].
        a - b: {b} [of them|] flew away. How many are left?
        a + b: {b} more [joined them|flew in|came and sat there]. How many are there now?
        a - b + c: {b} flew away and {c} more came. How many are there now?
      {who} [had|blew up] {a} balloons.
        a - b: {b} of them [burst|flew away]. How many balloons are left?
        a + b: {who:his/her} father brought {b} more. How many balloons are there now?
      [Mother|Grandmother] made {a} [puris|idlis|laddoos].
        a - b: The children ate {b}. How many are left?
        a - b: {b} are left. How many were eaten?
        a - b - 1: {who} ate {b} and {pal} ate 1. How many are left?
      {who} had {a} [marbles|crayons|beads|stamps].
        a - b: {who:he/she} lost {b} [of them|while playing]. How many does {who:he/she} have now?
        a + b: {who:he/she} [found|won] {b} more. How many does {who:he/she} have now?
        a - b: {who:he/she} lost some and now has {b}. How many did {who:he/she} lose?
      There are {a} [eggs|cups|glasses|bulbs] in a [tray|box].
        a - b: {b} are broken. How many are not broken?
        a - b: {who} takes out {b}. How many remain?
        a + b: {who} puts in {b} more. How many are there now?
      There are {a} [fish|frogs] in one pond and {b} in another.
        a + b: How many are there in [both ponds|the two ponds together]?
        a - b: How many more are in the first pond?
      There are {a} children and only {b} [chairs|caps|pencils].
        a - b: [How many children will not get one|How many more are needed]?
      {who} is on step {b} of a staircase with {a} steps.
        a - b: How many more steps must {who:he/she} climb to reach the top?
      {who} is standing in a queue. There are {a} people in front of {who:him/her} and {b} behind.
        a + b + 1: How many people are in the queue?
      After giving {b} [sweets|flowers|shells] to {who:his/her} [sister|brother], {who} has {a} left.
        a + b: How many did {who:he/she} have [before|at first]?
      A [tailor|shopkeeper] has {a} red, {b} blue and {c} green [buttons|ribbons|bangles].
        a + b + c: How many does he have in all?
        a + c: How many are [red or green|not blue]?
        a - b: How many more are red than blue?
    hi: |
      एक [पेड़|तार|छत] पर {a} चिड़ियाँ बैठी थीं।
        a - b: [उनमें से|] {b} उड़ गईं। अब कितनी चिड़ियाँ [बचीं|रह गईं]?
        a + b: {b} चिड़ियाँ और आकर बैठ गईं। अब कितनी चिड़ियाँ हो गईं?
        a - b + c: {b} उड़ गईं और {c} नई आ गईं। अब वहाँ कितनी चिड़ियाँ हैं?
      {who} के पास {a} गुब्बारे थे।
        a - b: {b} गुब्बारे [फूट|उड़] गए। कितने गुब्बारे बचे?
        a + b: पिताजी {b} गुब्बारे और ले आए। अब कितने गुब्बारे हो गए?
      [माँ|दादी] ने {a} [पूरियाँ|रोटियाँ|जलेबियाँ] बनाईं।
        a - b: बच्चों ने {b} खा लीं। कितनी बचीं?
        a - b: अब {b} बची हैं। कितनी खा ली गईं?
      {who} के पास {a} [कंचे|मोती|रंग] थे।
        a - b: [खेलते समय|उनमें से] {b} [खो|गुम हो] गए। अब उसके पास कितने हैं?
        a + b: उसने {b} और जीत लिए। अब उसके पास कितने हैं?
        a - b: कुछ खो गए और अब {b} बचे हैं। कितने खो गए?
      एक [ट्रे|डिब्बे] में {a} [अंडे|कप|गिलास|बल्ब] हैं।
        a - b: {b} टूट गए। कितने [साबुत|सही] बचे?
        a - b: {who} ने {b} निकाल लिए। अब उसमें कितने हैं?
        a + b: {who} ने उसमें {b} और [रख|डाल] दिए। अब उसमें कितने हैं?
      एक तालाब में {a} और दूसरे में {b} मछलियाँ हैं।
        a + b: दोनों तालाबों में कितनी मछलियाँ हैं?
        a - b: पहले तालाब में कितनी मछलियाँ अधिक हैं?
      {a} बच्चे हैं और केवल {b} [कुर्सियाँ|टोपियाँ|पेंसिलें] हैं।
        a - b: [कितने बच्चों को नहीं मिलेंगी|और कितनी चाहिए|कितनी कम पड़ेंगी]?
      एक मंदिर में {a} सीढ़ियाँ हैं। {who} {b} सीढ़ियाँ चढ़ {who:चुका/चुकी} है।
        a - b: उसे अभी कितनी सीढ़ियाँ और चढ़नी हैं?
      एक कतार में {who} के आगे {a} और पीछे {b} लोग खड़े हैं।
        a + b + 1: कतार में कुल कितने लोग हैं?
      अपनी बहन को {b} [टॉफ़ियाँ|चूड़ियाँ] देने के बाद {who} के पास {a} बचीं।
        a + b: उसके पास पहले कितनी थीं?
      एक [दर्ज़ी|दुकानदार] के पास {a} लाल, {b} नीले और {c} हरे [बटन|रिबन] हैं।
        a + b + c: उसके पास कुल कितने हैं?
        a + c: लाल और हरे मिलाकर कितने हैं?
        a - b: लाल नीले से कितने अधिक हैं?
  large_counts:
    numbers: a = 300..999, 1000..9999, 10000..400000; b = a/4..a*3/4; c = a/20..a/5
    en: |
      A [village|town] has {a} men, {b} women and {c} children.
        a + b + c: What is the [total|] population?
        a - b: How many more men are there than women?
      The population of a [village|town|city] is {a}.
        a - b: If {b} are [males|men], find the number of [females|women].
        a - b - c: There are {b} men and {c} women, and the rest are children. How many children are there?
        a - b: {b} of the people can read and write. How many cannot?
      The population of a town was {a} last year.
        a + c: This year it increased by {c}. What is the population now?
        a - c: This year it decreased by {c}. What is the population now?
      The population of a town [grew|rose] from {b} to {a}.
        a - b: What is the increase in population?
      A factory [made|produced|manufactured] {a} [bulbs|toys|bicycles|screws] in January, {b} in February and {c} in March.
        a + b + c: [Find the total production.|How many did it make in the three months?]
        a - c: How many more did it make in January than in March?
        a + b: How many did it make in the first two months?
      A library has {a} books.
        a - b: {b} of them are in Hindi and the rest are in English. How many are in English?
        a - b - c: {b} are in Hindi, {c} are in English and the rest are in other languages. How many are in other languages?
        a - b + c: {b} were [issued|lent out] and {c} were returned. How many are in the library now?
        a + c: It [receives|buys] {c} new books. How many books does it have now?
      In an election, the winner got {a} votes and the nearest rival got {b} votes.
        a - b: By what margin did the winner win?
        a + b + c: {c} votes were invalid. How many votes were [polled|cast] in all?
      {a} students [appeared for|took] an examination.
        a - b: {b} of them passed. How many [failed|did not pass]?
        a - c: {c} of them failed. How many passed?
      A [godown|warehouse] had {a} bags of [wheat|rice|cement].
        a - b - c: {b} bags were taken out on Monday and {c} on Tuesday. How many bags are still there?
        a - b + c: {b} bags were sent out and {c} new bags came in. How many bags are there now?
      A [stadium|hall|train] has {a} seats. {b} [people are seated|seats are occupied].
        a - b: How many seats are [empty|vacant]?
      A cricketer has scored {b} runs so far. He wishes to complete {a} runs.
        a - b: How many more runs does he need?
      A school has {a} boys. The number of girls is
        a + c: {c} more than the number of boys. How many girls are there?
        a + (a + c): {c} more than the number of boys. How many students are there in the school?
        a + (a - c): {c} less than the number of boys. How many students are there in the school?
      The meter of a car showed {b} km at the start of a year and {a} km at the end.
        a - b: How far did the car run?
    hi: |
      एक [गाँव|कस्बे|नगर] में {a} पुरुष, {b} महिलाएँ और {c} बच्चे [हैं|रहते हैं]।
        a + b + c: वहाँ की कुल [जनसंख्या|आबादी] कितनी है?
        a - b: पुरुषों की संख्या महिलाओं से कितनी अधिक है?
      एक [गाँव|शहर] की [जनसंख्या|आबादी] {a} है।
        a - b: यदि इनमें {b} पुरुष हैं, तो [महिलाओं|स्त्रियों] की संख्या ज्ञात कीजिए।
        a - b - c: इनमें {b} पुरुष, {c} महिलाएँ और शेष बच्चे हैं। बच्चों की संख्या कितनी है?
        a - b: इनमें से {b} लोग साक्षर हैं। कितने लोग निरक्षर हैं?
      पिछले वर्ष एक नगर की जनसंख्या {a} थी।
        a + c: इस वर्ष इसमें {c} की वृद्धि हुई। अब जनसंख्या कितनी है?
        a - c: इस वर्ष इसमें {c} की कमी हुई। अब जनसंख्या कितनी है?
      एक नगर की जनसंख्या {b} से बढ़कर {a} हो गई।
        a - b: जनसंख्या में कितनी वृद्धि हुई?
      एक [कारखाने|फ़ैक्टरी] में जनवरी में {a}, फ़रवरी में {b} और मार्च में {c} [बल्ब|खिलौने|पंखे] बने।
        a + b + c: [तीनों महीनों का कुल उत्पादन ज्ञात कीजिए।|तीनों महीनों में कुल कितने बने?]
        a - c: जनवरी में मार्च [से|की अपेक्षा] कितने अधिक बने?
      एक पुस्तकालय में {a} पुस्तकें हैं।
        a - b: इनमें {b} हिंदी की और बाकी अंग्रेज़ी की हैं। अंग्रेज़ी की कितनी पुस्तकें हैं?
        a - b - c: इनमें {b} हिंदी की, {c} गणित की और शेष विज्ञान की हैं। विज्ञान की कितनी पुस्तकें हैं?
        a - b + c: बच्चे {b} पुस्तकें ले गए और {c} लौटा गए। अब वहाँ कितनी पुस्तकें हैं?
        a + c: {c} नई पुस्तकें मँगाई गईं। अब कुल कितनी पुस्तकें हो गईं?
      एक चुनाव में जीतने वाले [उम्मीदवार|प्रत्याशी] को {a} मत और हारने वाले को {b} मत मिले।
        a - b: वह कितने मतों [के अंतर|] से जीता?
        a + b + c: {c} मत अवैध पाए गए। कुल कितने मत डाले गए?
      एक परीक्षा में {a} विद्यार्थी बैठे।
        a - b: उनमें से {b} [उत्तीर्ण|पास] हुए। कितने [अनुत्तीर्ण|फ़ेल] हुए?
        a - c: उनमें से {c} [अनुत्तीर्ण|फ़ेल] हुए। कितने [उत्तीर्ण|पास] हुए?
      एक गोदाम में [गेहूँ|चावल|सीमेंट] की {a} बोरियाँ थीं।
        a - b - c: सोमवार को {b} और मंगलवार को {c} बोरियाँ निकाली गईं। गोदाम में कितनी बोरियाँ बचीं?
        a - b + c: {b} बोरियाँ भेज दी गईं और {c} नई बोरियाँ आईं। अब वहाँ कितनी बोरियाँ हैं?
      एक [स्टेडियम|हॉल] में {a} सीटें हैं। {b} सीटों पर लोग बैठे हैं।
        a - b: कितनी सीटें खाली हैं?
      एक खिलाड़ी अब तक {b} रन बना चुका है। वह {a} रन पूरे करना चाहता है।
        a - b: उसे कितने और रनों की आवश्यकता है?
      एक स्कूल में {a} लड़के हैं। लड़कियों की संख्या लड़कों से
        a + c: {c} अधिक है। स्कूल में कितनी लड़कियाँ हैं?
        a + (a + c): {c} अधिक है। स्कूल में कुल कितने विद्यार्थी हैं?
        a + (a - c): {c} कम है। स्कूल में कुल कितने विद्यार्थी हैं?
  equal_groups:
    numbers: n = 3..12, 8..45; k = 3..12, 10..60; c = n * k; m = 2..9; d = 2..k; e = c * m
    where: [n != k]
    en: |
      [One|A] [garland|necklace] [has|needs|is made of] {k} [flowers|beads].
        n * k: How many are needed for {n} [of them|such ones]?
        c / k: How many can be made [from|with] {c}?
      A [bench|table] seats {k} children.
        n * k: How many children can sit [at|on] {n} of them?
        c / k: How many are needed for {c} children?
      A shirt [has|needs] {k} buttons.
        n * k: How many buttons are there on {n} shirts?
        c / k: How many shirts can be finished with {c} buttons?
      A [shelf|rack] holds {k} books.
        n * k: How many books will {n} shelves hold?
        c / k: How many shelves are needed to keep {c} books?
        n * k * m: A cupboard has {n} shelves. How many books can {m} cupboards hold?
      {c} [sweets|toffees|notebooks|oranges] [are distributed|were divided|are to be shared] equally among {n} [children|students].
        c / n: How many [does|will] each [one|child] get?
      A teacher gives {k} [sweets|pencils|sheets] to each of {n} students.
        n * k: How many does she give out?
        n * k + d: She has {d} left. How many did she have at first?
      An orchard has {n} rows of trees, with {k} trees in each row.
        n * k: How many trees are in the orchard?
        n * k - d: {d} trees fell in a storm. How many are still standing?
      A gardener [plants|has to plant] {c} saplings
        c / n: in {n} rows, with the same number in each. How many are in a row?
        c / k: with {k} in each row. How many rows will there be?
      A school has {n} [classes|sections] of {k} students each.
        n * k: What is the strength of the school?
        n * k - d: {d} students are absent today. How many are present?
        n * k * m: Each student gives ₹{m} to a fund. How much is collected?
      A [machine|factory] makes {k} [toys|bottles|shirts] [a|per|in one] day.
        k * n: How many does it make in {n} days?
        c / k: In how many days will it make {c}?
        k * 7: How many does it make in a week?
        k * 30: How many does it make in the month of [April|June|September|November]?
        k * 31: How many does it make in the month of [January|March|July|December]?
        k * 365: How many does it make in a year?
      A book has {c} pages. {who} reads {k} pages [a day|daily].
        c / k: How many days will {who:he/she} take to finish it?
        c - k * 2: How many pages are left after 2 days?
      A page has {n} lines, and each line has {k} words.
        n * k: How many words are on the page?
        n * k * m: How many words are on {m} such pages?
      A train has {n} coaches. Each coach has {k} seats.
        n * k: How many passengers can sit in the train?
        n * k - d: If {d} seats are empty, how many passengers are seated?
      A [frog|rabbit] covers {m} steps in one jump.
        m * n: How many steps does it cover in {n} jumps?
      {who} has {n} packets of {k} [biscuits|bindis|crayons] each.
        n * k + d: {who:he/she} gets {d} more loose ones. How many does {who:he/she} have now?
      {e} [apples|eggs|soaps] are packed in boxes of {k}, and {m} boxes go in a carton.
        e / k: How many boxes are filled?
        e / k / m: How many cartons are needed?
      -
        n * 4: How many legs do {n} [cows|dogs|chairs|tables|horses] have?
        n * 2: How many [wheels do {n} bicycles|legs do {n} hens|ears do {n} rabbits|eyes do {n} children] have?
        n * 2: How many [socks|shoes|gloves] are there in {n} pairs?
        n * 4 + k * 2: How many [legs do {n} goats and {k} hens|wheels do {n} cars and {k} bicycles] have in all?
    hi: |
      एक माला में {k} [फूल|मोती] [लगते|होते] हैं।
        n * k: [ऐसी|] {n} मालाओं में कितने लगेंगे?
        c / k: {c} से कितनी मालाएँ [बनेंगी|बन सकती हैं]?
      एक [बेंच|दरी] पर {k} बच्चे बैठ सकते हैं।
        n * k: ऐसी {n} पर कितने बच्चे बैठेंगे?
        c / k: {c} बच्चों के लिए कितनी चाहिए?
      एक कमीज़ में {k} बटन लगते हैं।
        n * k: {n} कमीज़ों में कितने बटन लगेंगे?
        c / k: {c} बटन कितनी कमीज़ों में लगेंगे?
      अलमारी के एक खाने में {k} किताबें आती हैं।
        n * k: {n} खानों में कितनी किताबें आएँगी?
        c / k: {c} किताबें रखने के लिए कितने खानों की आवश्यकता होगी?
        n * k * m: एक अलमारी में {n} खाने हैं। {m} अलमारियों में कितनी किताबें आएँगी?
      {c} [लड्डू|संतरे|बिस्कुट] {n} बच्चों में बराबर-बराबर [बाँटे गए|बाँटने हैं]।
        c / n: [हर बच्चे को कितने मिलेंगे|एक बच्चे के हिस्से में कितने आएँगे]?
      {n} बच्चों में {c} [टॉफ़ियाँ|कॉपियाँ] बराबर बाँटने पर
        c / n: हर बच्चे को कितनी मिलेंगी?
      एक अध्यापिका ने {n} बच्चों को {k}-{k} [पेंसिलें|टॉफ़ियाँ] दीं।
        n * k: उन्होंने कुल कितनी बाँटीं?
        n * k + d: उनके पास {d} बच गईं। शुरू में उनके पास कितनी थीं?
      एक बाग में पेड़ों की {n} कतारें हैं और हर कतार में {k} पेड़ हैं।
        n * k: बाग में कितने पेड़ हैं?
        n * k - d: आँधी में {d} पेड़ गिर गए। कितने पेड़ बचे?
      एक माली को {c} पौधे लगाने हैं।
        c / n: वह {n} क्यारियों में बराबर पौधे लगाता है। एक क्यारी में कितने पौधे होंगे?
        c / k: वह एक क्यारी में {k} पौधे लगाता है। कितनी क्यारियाँ बनेंगी?
      एक स्कूल में {n} कक्षाएँ हैं। हर कक्षा में {k} विद्यार्थी हैं।
        n * k: स्कूल में विद्यार्थियों की कुल संख्या कितनी है?
        n * k - d: आज {d} विद्यार्थी नहीं आए। कितने उपस्थित हैं?
        n * k * m: हर विद्यार्थी ने ₹{m} चंदा दिया। कुल कितना चंदा इकट्ठा हुआ?
      एक [मशीन|फ़ैक्टरी] [एक दिन में|प्रतिदिन] {k} [खिलौने|डिब्बे|पेंच] बनाती है।
        k * n: वह {n} दिनों में कितने बनाएगी?
        c / k: वह {c} कितने दिनों में बनाएगी?
        k * 7: वह एक सप्ताह में कितने बनाएगी?
        k * 30: वह [अप्रैल|जून|सितंबर|नवंबर] के महीने में कितने बनाएगी?
        k * 31: वह [जनवरी|मार्च|जुलाई|दिसंबर] के महीने में कितने बनाएगी?
        k * 365: वह एक वर्ष में कितने बनाएगी?
      एक किताब में {c} पन्ने हैं। {who} रोज़ {k} पन्ने {who:पढ़ता/पढ़ती} है।
        c / k: किताब कितने दिनों में पूरी होगी?
        c - k * 2: 2 दिन बाद कितने पन्ने पढ़ने बाकी रहेंगे?
      एक पृष्ठ पर {n} पंक्तियाँ हैं और हर पंक्ति में {k} शब्द हैं।
        n * k: पृष्ठ पर कितने शब्द हैं?
        n * k * m: ऐसे {m} पृष्ठों पर कितने शब्द होंगे?
      एक रेलगाड़ी में {n} डिब्बे हैं। एक डिब्बे में {k} सीटें हैं।
        n * k: उसमें कितने यात्री बैठ सकते हैं?
        n * k - d: यदि {d} सीटें खाली हैं, तो कितने यात्री बैठे हैं?
      एक [मेंढक|खरगोश] एक छलाँग में {m} कदम जाता है।
        m * n: वह {n} छलाँगों में कितने कदम जाएगा?
      {e} [सेब|अंडे|साबुन] डिब्बों में रखने हैं। एक डिब्बे में {k} आते हैं और एक पेटी में {m} डिब्बे आते हैं।
        e / k: कितने डिब्बे भरेंगे?
        e / k / m: कितनी पेटियाँ चाहिए?
      -
        n * 4: {n} [गायों|कुत्तों|घोड़ों|कुर्सियों] के कितने पैर होंगे?
        n * 2: {n} [साइकिलों में कितने पहिए|मुर्गियों के कितने पैर|खरगोशों के कितने कान] होंगे?
        n * 2: {n} जोड़ी में कितने [मोज़े|जूते] होते हैं?
        n * 4 + k * 2: {n} [बकरियों और {k} मुर्गियों के कुल कितने पैर|कारों और {k} साइकिलों में कुल कितने पहिए] होंगे?
  several_steps:
    numbers: n = 3..9; k = 4..25; m = 2..8; j = 3..20; d = 2..k; q = 3..15; c = n * q; b = 2..c-2; a = c - b; t = c + d; g = n * k + 5..n * k + 90
    en: |
      {who} picked {a} [mangoes|flowers] and {pal} picked {b}. They put them equally into {n} baskets.
        (a + b) / n: How many are in each basket?
        a + b: How many did they pick?
      A class has {a} boys and {b} girls. They form [groups|teams] of {n}.
        (a + b) / n: How many [groups|teams] are formed?
      A fruit seller had {t} [oranges|apples]. {d} were rotten. He packed the rest in bags of {n}.
        (t - d) / n: How many bags did he fill?
        t - d: How many were good?
      {who} bought {n} boxes of {k} [pens|chalks] and {m} boxes of {j}.
        n * k + m * j: How many did {who:he/she} buy in all?
        n + m: How many boxes did {who:he/she} buy?
      A shop had {g} [eggs|notebooks]. It sold {n} packs of {k} each.
        g - n * k: How many are left?
        n * k: How many were sold?
      A book has {g} pages. {who} read {k} pages a day for {n} days.
        g - n * k: How many pages are still to be read?
      {who} has {k} [stamps|cards]. {pal} has {n} times as many as {who}. Zara has
        k * n + d: {d} more than {pal}. How many does Zara have?
        k * n - d: {d} fewer than {pal}. How many does Zara have?
        k + k * n + (k * n + d): {d} more than {pal}. How many do the three have in all?
      {who} has {g} [shells|coins]. {pal} has {d} fewer than {who}, and Zara has {j} more than {pal}.
        g - d + j: How many does Zara have?
        g + (g - d) + (g - d + j): How many do they have in all?
      In a quiz, a right answer earns {n} marks and a wrong answer loses 2 marks. {who} gave {k} right answers and {m} wrong ones.
        n * k - 2 * m: What is {who:his/her} score?
      A milkman supplies {k} litres of milk in the morning and {j} litres in the evening.
        (k + j) * n: How much does he supply in {n} days?
        (k + j) * 7: How much does he supply in a week?
        (k + j) * g: If milk costs ₹{g} a litre, how much does he earn in a day?
      {who} gave away half of {who:his/her} [marbles|sweets] and then {d} more. {who:he/she} has {k} left.
        (k + d) * 2: How many did {who:he/she} have at first?
      At a stop, {d} people got off a bus and {j} got on. Now there are {g} people on it.
        g - j + d: How many were on the bus before the stop?
    hi: |
      {who} ने {a} और {pal} ने {b} [आम|फूल] तोड़े। उन्होंने इन्हें {n} टोकरियों में बराबर-बराबर रखा।
        (a + b) / n: हर टोकरी में कितने हैं?
        a + b: दोनों ने कितने तोड़े?
      एक कक्षा में {a} लड़के और {b} लड़कियाँ हैं। उनके {n}-{n} के समूह बनाए गए।
        (a + b) / n: कितने समूह बने?
      एक फलवाले के पास {t} [संतरे|सेब] थे। {d} सड़ गए। बाकी को उसने थैलियों में भरा और हर थैली में {n} रखे।
        (t - d) / n: कितनी थैलियाँ भरीं?
        t - d: कितने फल अच्छे थे?
      {who} ने {k} पेन वाले {n} डिब्बे और {j} पेन वाले {m} डिब्बे खरीदे।
        n * k + m * j: उसने कुल कितने पेन खरीदे?
        n + m: उसने कुल कितने डिब्बे खरीदे?
      एक दुकान में {g} अंडे थे। दुकानदार ने {n} ग्राहकों को {k}-{k} अंडे बेचे।
        g - n * k: कितने अंडे बचे?
        n * k: कितने अंडे बिके?
      एक किताब में {g} पन्ने हैं। {who} ने {n} दिन तक रोज़ {k} पन्ने पढ़े।
        g - n * k: कितने पन्ने पढ़ने बाकी हैं?
      {who} के पास {k} टिकट हैं। {pal} के पास उससे {n} गुने टिकट हैं। ज़ारा के पास {pal} से
        k * n + d: {d} अधिक हैं। ज़ारा के पास कितने टिकट हैं?
        k * n - d: {d} कम हैं। ज़ारा के पास कितने टिकट हैं?
        k + k * n + (k * n + d): {d} अधिक हैं। तीनों के पास कुल कितने टिकट हैं?
      {who} के पास {g} सिक्के हैं। {pal} के पास उससे {d} कम और ज़ारा के पास {pal} से {j} अधिक सिक्के हैं।
        g - d + j: ज़ारा के पास कितने सिक्के हैं?
        g + (g - d) + (g - d + j): तीनों के पास कुल कितने सिक्के हैं?
      एक परीक्षा में हर सही उत्तर के {n} अंक मिलते हैं और हर गलत उत्तर के 2 अंक कटते हैं। {who} के {k} उत्तर सही और {m} गलत हैं।
        n * k - 2 * m: उसे कितने अंक मिले?
      एक दूधवाला सुबह {k} लीटर और शाम को {j} लीटर दूध बेचता है।
        (k + j) * n: वह {n} दिनों में कितना दूध बेचेगा?
        (k + j) * 7: वह एक सप्ताह में कितना दूध बेचेगा?
        (k + j) * g: यदि दूध ₹{g} प्रति लीटर है, तो उसे एक दिन में कितने रुपये मिलते हैं?
      {who} ने अपने आधे कंचे बाँट दिए और फिर {d} कंचे और दे दिए। अब उसके पास {k} कंचे हैं।
        (k + d) * 2: शुरू में उसके पास कितने कंचे थे?
      एक स्टॉप पर बस से {d} लोग उतरे और {j} चढ़े। अब बस में {g} लोग हैं।
        g - j + d: पहले बस में कितने लोग थे?
  left_overs:
    numbers: k = 3..12, 10..50; c = 3*k..25*k; r = c % k
    en: |
      {c} [eggs|laddoos|bottles|books] are packed in boxes of {k}.
        c // k: How many boxes are [full|completely filled]?
        c % k: How many are left [unpacked|over|out]?
        c // k + 1: How many boxes are needed to pack all of them?
      {c} [students|people] are going on a picnic. A [bus|boat|van] [can carry|holds|seats] {k}.
        c // k + 1: [How many are needed|How many such vehicles must be hired|What is the least number needed to take everyone]?
      A [lift|boat] can take {k} people at a time. {c} people are waiting.
        c // k + 1: How many trips must it make?
        c % k: How many people go on the last trip?
      {c} [sweets|pencils|bananas] are shared equally among {k} children.
        c % k: How many [remain|are left over]?
        c // k: How many whole ones does each child get?
      A garland needs {k} flowers. {who} has {c} flowers.
        c // k: How many [complete|] garlands can {who:he/she} make?
        c % k: How many flowers will be left?
        k - c % k: How many more flowers does {who:he/she} need for one more garland?
      A [tent|room|table] is enough for {k} [people|guests].
        c // k + 1: How many are needed for {c} [people|guests]?
      An album page holds {k} photos. {who} has {c} photos.
        c // k + 1: How many pages does {who:he/she} need?
        c % k: How many photos are on the last page?
      A [ticket|pen|kite] costs ₹{k}.
        c // k: How many can be bought with ₹{c}?
        c % k: {who} buys as many as {who:he/she} can with ₹{c}. How much money is left?
      A [curtain|tent] needs {k} m of cloth.
        c // k: How many can be stitched from {c} m of cloth?
        c % k: How much cloth remains when as many as possible are made from {c} m?
    hi: |
      {c} [अंडे|लड्डू|आम] डिब्बों में रखने हैं। एक डिब्बे में {k} आते हैं।
        c // k: कितने डिब्बे पूरे भरेंगे?
        c % k: डिब्बे भरने के बाद कितने [बच जाएँगे|शेष रहेंगे]?
        c // k + 1: सभी को रखने के लिए कितने डिब्बे चाहिए?
      {c} [बच्चे|लोग] पिकनिक पर जा रहे हैं। एक [बस|नाव|गाड़ी] में {k} बैठ सकते हैं।
        c // k + 1: [सबके लिए कितनी चाहिए|कम से कम कितनी की आवश्यकता होगी]?
      एक [लिफ़्ट|नाव] एक बार में {k} लोगों को ले जा सकती है।
        c // k + 1: {c} लोगों को ले जाने के लिए उसे कितने चक्कर लगाने होंगे?
        c % k: {c} लोगों को ले जाने पर आखिरी चक्कर में कितने लोग होंगे?
      {c} [केले|लड्डू] {k} बच्चों में बराबर-बराबर बाँटे गए।
        c % k: कितने [बच गए|शेष रहे]?
        c // k: हर बच्चे को कितने पूरे मिले?
      एक माला में {k} फूल लगते हैं। {who} के पास {c} फूल हैं।
        c // k: कितनी [पूरी|] मालाएँ बन सकती हैं?
        c % k: मालाएँ बनाने के बाद कितने फूल बचेंगे?
        k - c % k: एक और माला के लिए कितने फूल और चाहिए?
      एक [तंबू|कमरे] में {k} लोग ठहर सकते हैं।
        c // k + 1: {c} लोगों के लिए कितने चाहिए?
      एक [टिकट|पेन] ₹{k} का है।
        c // k: ₹{c} में कितने खरीदे जा सकते हैं?
        c % k: ₹{c} में अधिक से अधिक खरीदने पर कितने रुपये बचेंगे?
      एक [पर्दे|तंबू] में {k} मीटर कपड़ा लगता है।
        c // k: {c} मीटर कपड़े से कितने बन सकते हैं?
        c % k: {c} मीटर कपड़े से इन्हें बनाने के बाद कितना कपड़ा बचेगा?
  factors_and_multiples:
    numbers: g = 2..12; i = 2..7; j = i+1..9; k = 2..10; a = g * i; b = g * j; c = g * k; r = 1..g-1; h = gcd(a, b); l = lcm(a, b); p = a + r; q = b + r
    where: [k != i, k != j]
    en: |
      -
        gcd(a, b): Find the HCF of {a} and {b}.
        lcm(a, b): Find the LCM of {a} and {b}.
      What is the
        gcd(a, b, c): HCF of {a}, {b} and {c}?
        lcm(a, b, c): LCM of {a}, {b} and {c}?
      Find the
        gcd(a, b): greatest number that divides {a} and {b} exactly.
        lcm(a, b): [least|smallest] number that is [exactly|] divisible by {a} and {b}.
        lcm(a, b, c): [least|smallest] number that is [exactly|] divisible by {a}, {b} and {c}.
        lcm(a, b) + r: least number which leaves a remainder of {r} when divided by {a} and by {b}.
        gcd(p - r, q - r): greatest number which divides {p} and {q}, leaving a remainder of {r} in each case.
      [Two bells ring|Two lights flash|Two alarms beep] [at intervals of|every] {a} and {b} minutes. They have just done so together.
        lcm(a, b): After how many minutes will they next do so together?
      Three [bells toll|traffic lights change] [at intervals of|after every] {a}, {b} and {c} seconds.
        lcm(a, b, c): If they start together, after how long will it happen [together|at the same time] again?
      {who} goes round a track in {a} minutes and {pal} in {b} minutes. They start together from the same point.
        lcm(a, b): After how many minutes will they meet again at the starting point?
      {who} visits the library every {a} days and {pal} every {b} days. They met there today.
        lcm(a, b): In how many days will they meet there again?
      Two [ropes|ribbons|rods] are {a} m and {b} m long. They are cut into pieces of equal length, with nothing left.
        gcd(a, b): What is the greatest possible length of a piece?
      Two [tankers|drums|cans] contain {a} litres and {b} litres of [oil|milk].
        gcd(a, b): Find the greatest capacity of a container that can measure both an exact number of times.
        a + b: How much do they contain in all?
      A room is {a} m long, {b} m wide and {c} m high.
        gcd(a, b, c): Find the longest tape that can measure all three exactly.
      {who} has {a} roses and {b} lilies, and makes identical [bunches|bouquets] with none left over.
        gcd(a, b): What is the greatest number that {who:he/she} can make?
      The children of a school can stand in rows of {a}, {b} or {c} with no one left out.
        lcm(a, b, c): What is the least number of children?
      The steps of three friends measure {a} cm, {b} cm and {c} cm.
        lcm(a, b, c): What is the least distance that each can cover in complete steps?
      The HCF of two numbers is {h} and their LCM is {l}.
        h * l / a: If one number is {a}, find the other.
        h * l: Find the product of the numbers.
    hi: |
      {a} और {b} का
        gcd(a, b): महत्तम समापवर्तक ज्ञात कीजिए।
        lcm(a, b): लघुत्तम समापवर्त्य ज्ञात कीजिए।
      {a}, {b} और {c} का
        gcd(a, b, c): महत्तम समापवर्तक [क्या है?|ज्ञात कीजिए।]
        lcm(a, b, c): लघुत्तम समापवर्त्य [क्या है?|ज्ञात कीजिए।]
      वह
        gcd(a, b): [सबसे बड़ी|बड़ी से बड़ी] संख्या ज्ञात कीजिए जो {a} और {b} को पूरा-पूरा विभाजित करे।
        lcm(a, b): [सबसे छोटी|छोटी से छोटी] संख्या ज्ञात कीजिए जो {a} और {b} से पूरी तरह विभाजित हो।
        lcm(a, b, c): [सबसे छोटी|छोटी से छोटी] संख्या ज्ञात कीजिए जो {a}, {b} और {c} से विभाज्य हो।
        lcm(a, b) + r: सबसे छोटी संख्या ज्ञात कीजिए जिसे {a} और {b} से भाग देने पर हर बार {r} शेष बचे।
        gcd(p - r, q - r): सबसे बड़ी संख्या ज्ञात कीजिए जिससे {p} और {q} को भाग देने पर हर बार {r} शेष बचे।
      दो घंटियाँ क्रमशः {a} और {b} मिनट के अंतराल पर बजती हैं। वे अभी एक साथ बजी हैं।
        lcm(a, b): वे कितने मिनट बाद [फिर|दोबारा|पुनः] एक साथ बजेंगी?
      तीन बत्तियाँ हर {a}, {b} और {c} सेकंड बाद बदलती हैं।
        lcm(a, b, c): एक साथ बदलने के कितने समय बाद वे फिर एक साथ बदलेंगी?
      {who} मैदान का एक चक्कर {a} मिनट में और {pal} {b} मिनट में {pal:लगाता/लगाती} है। दोनों एक साथ चलना शुरू करते हैं।
        lcm(a, b): वे कितने मिनट बाद शुरुआती बिंदु पर फिर मिलेंगे?
      {a} मीटर और {b} मीटर लंबी दो रस्सियों को बराबर लंबाई के टुकड़ों में काटना है।
        gcd(a, b): एक टुकड़े की [अधिकतम|अधिक से अधिक] लंबाई कितनी हो सकती है?
      दो [टैंकरों|ड्रमों] में {a} लीटर और {b} लीटर [तेल|दूध] है।
        gcd(a, b): उस बर्तन की अधिकतम धारिता ज्ञात कीजिए जो दोनों को पूरा-पूरा माप सके।
        a + b: दोनों में कुल कितने लीटर है?
      एक कमरे की लंबाई {a} मीटर, चौड़ाई {b} मीटर और ऊँचाई {c} मीटर है।
        gcd(a, b, c): सबसे लंबे फीते की लंबाई ज्ञात कीजिए जो तीनों को पूरा-पूरा माप सके।
      {who} के पास {a} गुलाब और {b} कमल हैं। उसे सभी फूलों से एक जैसे गुलदस्ते बनाने हैं।
        gcd(a, b): अधिक से अधिक कितने गुलदस्ते बन सकते हैं?
      एक स्कूल के बच्चों को {a}, {b} या {c} की पंक्तियों में खड़ा करने पर कोई बच्चा नहीं बचता।
        lcm(a, b, c): बच्चों की कम से कम संख्या कितनी है?
      दो संख्याओं का महत्तम समापवर्तक {h} और लघुत्तम समापवर्त्य {l} है।
        h * l / a: यदि एक संख्या {a} है, तो दूसरी संख्या ज्ञात कीजिए।
        h * l: संख्याओं का गुणनफल ज्ञात कीजिए।
  integers:
    numbers: a = 2..20; b = 2..25; n = 2..8; k = 2..6; h = 200..5000 by 50; d = 100..1500 by 50; e = k * n * 10
    where: [a != b]
    en: |
      The temperature [in Leh|at a hill station] was {a}°C in the evening.
        a - b: It [fell|dropped] by {b}°C at night. What is the temperature now?
        a + b: It [rose|went up] by {b}°C the next day. What is the temperature now?
        a - k * n: It falls by {k}°C every hour. What will it be after {n} hours?
      The temperature [in the morning|on Monday] was -{a}°C.
        -a + b: Then it [rose|increased] by {b}°C. What is the new temperature?
        -a - b: Then it [fell|dropped] by {b}°C. What is the new temperature?
        b - (-a): Later it was {b}°C. By how many degrees did it rise?
      The temperature is {b}°C in one town and -{a}°C in another.
        b - (-a): What is the difference between the two temperatures?
      A plane is flying {h} m above sea level. A submarine is {d} m below sea level, right under it.
        h + d: What is the vertical distance between them?
      A [diver|submarine] is {d} m below sea level.
        d + b: It goes down another {b} m. How deep is it now?
        d - b: It [rises|comes up] {b} m. How deep is it now?
      A lift goes down a mine at {k} m per minute.
        e / k: How long will it take to go down {e} m?
        k * b: How far down will it be after {b} minutes?
      {who} has ₹{h} in a bank account. {who:he/she} [deposits|puts in] ₹{d} and then withdraws ₹{e}.
        h + d - e: What is the balance?
      In a quiz, a team scored {a}, -{b} and {n} in three rounds.
        a + (-b) + n: What is its total score?
      {who} walks {a} km east and then {b} km west.
        a + b: What is the total distance walked?
    hi: |
      शाम को [लेह|शिमला] का तापमान {a}°C था।
        a - b: रात में वह {b}°C [गिर गया|कम हो गया]। अब तापमान कितना है?
        a + b: अगले दिन वह {b}°C बढ़ गया। अब तापमान कितना है?
        a - k * n: वह हर घंटे {k}°C गिरता है। {n} घंटे बाद तापमान क्या होगा?
      सुबह तापमान -{a}°C था।
        -a + b: फिर उसमें {b}°C की वृद्धि हुई। नया तापमान क्या है?
        -a - b: फिर उसमें {b}°C की [गिरावट|कमी] आई। नया तापमान क्या है?
        b - (-a): दोपहर में वह {b}°C हो गया। तापमान कितना बढ़ा?
      एक शहर का तापमान {b}°C और दूसरे का -{a}°C है।
        b - (-a): दोनों के तापमान का अंतर ज्ञात कीजिए।
      एक हवाई जहाज़ समुद्र तल से {h} मीटर ऊपर उड़ रहा है। उसके ठीक नीचे एक पनडुब्बी समुद्र तल से {d} मीटर नीचे है।
        h + d: दोनों के बीच की दूरी कितनी है?
      एक पनडुब्बी समुद्र तल से {d} मीटर नीचे है।
        d + b: वह {b} मीटर और नीचे जाती है। अब वह कितनी गहराई पर है?
        d - b: वह {b} मीटर ऊपर आती है। अब वह कितनी गहराई पर है?
      एक लिफ़्ट खान में {k} मीटर प्रति मिनट की दर से उतरती है।
        e / k: {e} मीटर उतरने में उसे कितना समय लगेगा?
        k * b: {b} मिनट में वह कितना नीचे पहुँचेगी?
      {who} के खाते में ₹{h} थे। उसने ₹{d} जमा किए और फिर ₹{e} निकाले।
        h + d - e: खाते में कितनी राशि शेष है?
      एक प्रश्नोत्तरी के तीन चक्रों में एक टीम को {a}, -{b} और {n} अंक मिले।
        a + (-b) + n: उसके कुल अंक कितने हैं?
