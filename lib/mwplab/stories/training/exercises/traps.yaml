# Model-written, for training only. Questions that a body can answer, beside those that it can't.
# In place of a formula, `?` marks a question about something that is never told, and `!` one that lacks a fact.
version: 1

exercises:
  nothing_on_that:
    numbers: a = 8..60; b = 2..a-2; c = 2..9; p = 5..90
    where: [b != c]
    en: |
      A [sack|trolley|cart] [has|carries] {a} kg of [wheat|potatoes|lentils] and {b} kg of [salt|onions|flour].
        a + b: What is the total weight?
        ?: [How many rupees is it all worth|What is the total cost|How much money was paid for it]?
        ?: How many [people|days|litres] [are there|does it take]?
      A [pond|zoo|farm|park] has {a} [ducks|deer|horses] and {b} [swans|bears|donkeys].
        a + b: How many animals are there?
        ?: How old is the [keeper|owner|guard]?
        ?: How many [frogs|lions|camels|benches] are there?
        ?: How [much food do they eat|wide is the gate|much does a ticket cost]?
      {who} has {a} [stamps|kites|beads] and {pal} has {b}.
        a - b: How many more does {who} have?
        ?: How many [stamps|kites|beads] does [Zara|Tom|Leo|their cousin|the teacher] have?
        ?: How many [coins|books|sisters|pets] does {pal} have?
        ?: How much did {who} pay for them?
      A [bakery|stall|dairy] sold {a} [loaves|coconuts|packets] on [Tuesday|Saturday|the first day] and {b} on [Wednesday|Sunday|the second day].
        a + b: How many did it sell on the two days?
        ?: How many did it sell on [Thursday|Monday|the third day]?
        ?: How much [money did it earn|profit did it make]?
        !: How many are still unsold?
      A [bus|lorry|boat|train] [carries|has] {a} [people|crates|seats] and [runs|travels] for {c} hours.
        ?: [What is its speed|How many kilometres does it cover|What distance does it travel]?
        ?: [What is the fare|How much fuel does it use|What colour is it]?
      {who} is {c} years old and [has|owns] {b} [toys|cousins|comics].
        ?: [What is {who:his/her} height|How much does {who:he/she} weigh|How old is {who:his/her} mother]?
        c + 1: How old will {who:he/she} be next year?
      A [cupboard|room|library] has {c} shelves and {a} [books|files|jars].
        ?: How [tall|heavy|old|wide] is [it|each shelf]?
        ?: What is the price of one?
      {who} bought {c} [pens|melons|towels] and {b} [rulers|lemons|soaps].
        c + b: How many things did {who:he/she} buy?
        !: How much [did {who:he/she} spend|was the bill|change did {who:he/she} get]?
      A [garden|field] has {a} [neem|palm|apple] trees and {b} [teak|banana|pear] trees.
        a + b: How many trees does it have?
        ?: How many [guava|oak|lemon] trees does it have?
        ?: What is [its area|the height of the tallest tree]?
      {who} [scored|got] {a} marks in [English|maths] and {b} in [Hindi|art].
        a + b: What is the total of the two?
        ?: How many marks did {who:he/she} get in [science|history]?
        ?: How many students are in the class?
      A [tank|can] holds {a} litres of [oil|water] and weighs {b} kg.
        ?: How [long does it take to fill|much does it cost|high is it]?
      A [ribbon|rope|road] is {a} m long and costs ₹{p}.
        ?: [How much does it weigh|How wide is it|How many people use it]?
    hi: |
      एक [बोरी|ठेले|टोकरे] में {a} किलो [गेहूँ|आलू|दाल] और {b} किलो [नमक|प्याज़|आटा] है।
        a + b: कुल [वज़न|भार] कितना है?
        ?: [यह सब कितने रुपये का है|इसकी कुल कीमत क्या है|इसके लिए कितने रुपये दिए गए]?
        ?: इसमें कितने [लीटर दूध है|अंडे हैं]?
      एक [चिड़ियाघर|खेत|बाड़े] में {a} [हिरन|घोड़े|मोर] और {b} [भालू|गधे|हंस] हैं।
        a + b: वहाँ कुल कितने जीव हैं?
        ?: [चौकीदार|मालिक|किसान] की [उम्र|आयु] [क्या|कितनी] है?
        ?: वहाँ कितने [शेर|ऊँट|पेड़] हैं?
        ?: [टिकट कितने रुपये का है|वे कितना चारा खाते हैं]?
      {who} के पास {a} और {pal} के पास {b} [टिकट|मोती|सिक्के] हैं।
        a - b: {who} के पास कितने अधिक हैं?
        ?: [ज़ारा|टोनू|श्याम|उनके भाई] के पास कितने [टिकट|मोती|सिक्के] हैं?
        ?: {pal} के पास कितनी [पतंगें|कॉपियाँ|चूड़ियाँ] हैं?
        ?: {who} ने इन पर कितने रुपये खर्च किए?
      एक दुकान पर [मंगलवार|शनिवार|पहले दिन] को {a} और [बुधवार|रविवार|दूसरे दिन] को {b} [नारियल|पैकेट|छाते] बिके।
        a + b: दोनों दिन कुल कितने बिके?
        ?: [गुरुवार|सोमवार|तीसरे दिन] को कितने [नारियल|पैकेट|छाते] बिके?
        ?: दुकानदार [ने कितने रुपये कमाए|को कितना लाभ हुआ]?
        !: दुकान में कितने बचे?
      एक [बस|नाव|गाड़ी] में {a} [यात्री|बोरे] हैं और वह {c} घंटे चलती है।
        ?: [उसकी गति क्या है|वह कितने किलोमीटर जाती है|वह कितनी दूरी तय करती है]?
        ?: [किराया कितना है|ड्राइवर की उम्र क्या है|उसका रंग क्या है]?
      {who} की उम्र {c} साल है और उसके पास {b} खिलौने हैं।
        ?: [उसकी लंबाई कितनी है|उसका वज़न कितना है|उसकी माँ की उम्र क्या है]?
        c + 1: अगले साल उसकी उम्र क्या होगी?
      एक [अलमारी|कमरे] में {c} खाने और {a} [किताबें|फ़ाइलें] हैं।
        ?: [उसकी ऊँचाई कितनी है|एक का मूल्य क्या है|हर एक का भार कितना है]?
      {who} ने {c} [पेन|तरबूज़|तौलिये] और {b} [रबड़|नींबू|साबुन] खरीदे।
        c + b: उसने कुल कितनी चीज़ें खरीदीं?
        !: [उसने कितने रुपये दिए|बिल कितने का बना|उसे कितने रुपये वापस मिले]?
      एक बाग में {a} [नीम|सेब] के और {b} [केले|जामुन] के पेड़ हैं।
        a + b: बाग में कुल कितने पेड़ हैं?
        ?: बाग में [अमरूद|नींबू] के कितने पेड़ हैं?
        ?: [बाग का क्षेत्रफल|सबसे ऊँचे पेड़ की ऊँचाई] बताइए।
      {who} को [अंग्रेज़ी|गणित] में {a} और [हिंदी|कला] में {b} अंक मिले।
        a + b: उसे दोनों में कुल कितने अंक मिले?
        ?: उसे [विज्ञान|इतिहास] में कितने अंक मिले?
        ?: कक्षा में कितने छात्र हैं?
      एक [रस्सी|साड़ी] {a} मीटर लंबी है और ₹{p} की है।
        ?: [उसका वज़न|उसकी चौड़ाई] बताइए।
  one_fact_short:
    numbers: a = 8..90; b = 2..a-2; c = 2..9; p = 5..90; t = 100, 200, 500
    where: [b != c]
    en: |
      -
        !: A [rectangular field|room|rectangle|table top] is {a} [m|cm] [long|wide]. Find its [area|perimeter].
        !: The [length|breadth] of a [rectangle|plot|hall] is {a} m. What is its [area|perimeter]?
        !: The base of a triangle is {a} cm. Find its area.
        !: A [car|cyclist|train] [travels|goes] at {a} km per hour. How far does it go?
        !: A [car|bus|runner] covers {a} km. [How long does it take|What is the speed]?
        !: {who} bought {c} kg of [apples|sugar|peas]. How much did {who:he/she} pay?
        !: {who} bought {c} [cakes|caps|files] and gave the shopkeeper ₹{t}. How much did {who:he/she} get back?
        !: {who} had ₹{t} and bought [a cap|a book|some fruit]. How much money is left?
        !: A [fan|cycle|watch] was sold for ₹{t}. Find the [profit|loss].
        !: Find the simple interest on ₹{t} for {c} years.
        !: {who} has {b} [more|fewer] [marbles|pens] than {pal}. How many does {who} have?
        !: {who} has {c} times as many [cards|shells] as {pal}. {pal} is {b} years old. How many [cards|shells] does {who} have?
        !: {a} [sweets|pencils|rupees] are shared equally among [some|a group of|the] children. How many does each get?
        !: There are {c} [boxes|bags|rows] with the same number of [eggs|nuts|chairs] in each. How many are there in all?
        !: {who} had {a} [grapes|stickers|balloons] and [ate|lost|gave away] [some|a few|several]. How many are left?
        !: {who} had some [grapes|stickers|balloons]. {who:he/she} [got|lost|gave away] {b}. How many does {who:he/she} have now?
        !: A class has {a} boys and some girls. The room has {c} fans. How many children are in the class?
        !: {who} walked {b} km in the morning and some more in the evening. {who:his/her} shoes cost ₹{t}. How far did {who:he/she} walk?
        !: A [shirt|bag] is sold at a discount of {b}%. What is the selling price?
        !: A [film|match|lesson] starts at {c} o'clock. [When does it end|How long does it last]?
        !: The sum of two numbers is {a}. Find the larger number.
        !: {a} people were on a bus. At a stop some got off and {b} got on. How many are on it now?
      -
        a * a: A square [field|room|table top] is {a} m [long|wide]. Find its area.
        a * b: A [rectangular field|room] is {a} m long and {b} m wide. Find its area.
        c * p: {who} bought {c} kg of [apples|sugar|peas] at ₹{p} a kg. How much did {who:he/she} pay?
        a - b: {who} had {a} [grapes|stickers] and gave away some. Now {who:he/she} has {b}. How many did {who:he/she} give away?
        a + b: {who} had some [grapes|stickers]. {who:he/she} gave away {b} and has {a} now. How many were there?
    hi: |
      -
        !: एक [आयत|आयताकार खेत|मैदान|मेज़] की [लंबाई|चौड़ाई] {a} [मीटर|सेमी] है। उसका [क्षेत्रफल|परिमाप] [ज्ञात कीजिए|बताइए]।
        !: एक त्रिभुज का आधार {a} सेमी है। उसका क्षेत्रफल क्या है?
        !: एक [कार|रेलगाड़ी] {a} किमी प्रति घंटा की चाल से चलती है। वह कितनी दूर जाएगी?
        !: एक [कार|बस] {a} किमी जाती है। [उसे कितना समय लगेगा|उसकी चाल क्या है]?
        !: {who} ने {c} किलो [सेब|टमाटर|मटर] खरीदे। [उसने कितना खर्च किया|उनका मूल्य क्या है]?
        !: {who} ने {c} [केक|रूमाल] खरीदे और दुकानदार को ₹{t} दिए। उसे कितने रुपये वापस मिले?
        !: {who} के पास ₹{t} थे। उसने [एक टोपी खरीदी|कुछ फल खरीदे]। उसके पास कितने रुपये बचे?
        !: एक [पंखा|रेडियो] ₹{t} में बेचा गया। [लाभ|हानि] ज्ञात कीजिए।
        !: ₹{t} पर {c} वर्ष का साधारण ब्याज ज्ञात कीजिए।
        !: {who} के पास {pal} से {b} [पेन|सिक्के] [ज़्यादा|कम] हैं। {who} के पास कितने [पेन|सिक्के] हैं?
        !: {who} के पास {pal} से {c} गुने कार्ड हैं। {pal} की उम्र {b} वर्ष है। {who} के पास कितने कार्ड हैं?
        !: {a} [टॉफ़ियाँ|पेंसिलें] [कुछ|कई] बच्चों में बराबर बाँटी गईं। हर बच्चे को कितनी मिलीं?
        !: {c} [डिब्बों|थैलों] में बराबर-बराबर [अंडे|आम] हैं। कुल कितने [अंडे|आम] हैं?
        !: {who} के पास {a} [अंगूर|गुब्बारे] थे। उसने कुछ [खो दिए|बाँट दिए]। अब कितने बचे?
        !: {who} के पास कुछ [अंगूर|गुब्बारे] थे। उसने {b} [और खरीदे|बहन को दे दिए]। अब उसके पास कितने हैं?
        !: [तालाब|मैदान] में {a} [मेंढक|बच्चे] थे। कुछ [और आ गए|चले गए]। अब वहाँ कितने हैं?
        !: एक कक्षा में {a} लड़के और कुछ लड़कियाँ हैं। कमरे में {c} पंखे हैं। कक्षा में कुल कितने बच्चे हैं?
        !: एक [कमीज़|बस्ते] पर {b}% छूट है। उसका विक्रय मूल्य क्या है?
        !: दो संख्याओं का योग {a} है। बड़ी संख्या ज्ञात कीजिए।
      -
        a * a: एक वर्गाकार [खेत|मैदान] की लंबाई {a} मीटर है। उसका क्षेत्रफल बताइए।
        a * b: एक [खेत|मैदान] की लंबाई {a} मीटर और चौड़ाई {b} मीटर है। उसका क्षेत्रफल बताइए।
        c * p: {who} ने ₹{p} किलो वाले {c} किलो [सेब|टमाटर] खरीदे। उसने कितना खर्च किया?
        a - b: {who} के पास {a} गुब्बारे थे। कुछ फूट गए और {b} बचे। कितने फूटे?
