# Model-written pairs in the manner of HAWP's Table 13: one body and two questions, which need different equations.
# A solver that ignores the question can get at most one of each pair. No model is trained on these.
version: 1
pairs:
  - equations: [14 + 9 + 12, 14 + 9]
    en:
      - A potter made 14 jugs last week and 9 jugs this week. Next week she will make 12 jugs.
      - How many jugs will she have made in all three weeks?
      - How many jugs has she made so far?
    hi:
      - एक कुम्हारिन ने पिछले हफ़्ते 14 घड़े और इस हफ़्ते 9 घड़े बनाए। अगले हफ़्ते वह 12 घड़े बनाएगी।
      - वह सब हफ़्तों में कुल कितने घड़े बनाएगी?
      - वह अब तक कितने घड़े बना चुकी है?
  - equations: [46 + 29, 46 - 29]
    en:
      - A ferry carried 46 farmers and 29 traders across the river.
      - How many passengers did it carry?
      - By how many did the farmers outnumber the traders?
    hi:
      - एक नाव 46 किसानों और 29 व्यापारियों को नदी के पार ले गई।
      - नाव कितने यात्रियों को ले गई?
      - किसान व्यापारियों से कितने अधिक थे?
  - equations: [58 - 17, 58 - 23]
    en:
      - An orchard has 58 mango trees, 17 guava trees and 23 lemon trees.
      - How many more mango trees than guava trees are there?
      - How many fewer lemon trees are there than mango trees?
    hi:
      - एक बाग़ में आम के 58 पेड़, अमरूद के 17 पेड़ और नींबू के 23 पेड़ हैं।
      - आम के पेड़ अमरूद के पेड़ों से कितने ज़्यादा हैं?
      - नींबू के पेड़ आम के पेड़ों से कितने कम हैं?
  - equations: [8 * 6, 8 * 15]
    en:
      - A tailor stitched 8 shirts. Each shirt has 6 buttons and sells for 15 dollars.
      - How many buttons did he use?
      - How much money will the shirts bring in?
    hi:
      - एक दर्ज़ी ने 8 कमीज़ें सिलीं। हर कमीज़ में 6 बटन लगे और हर कमीज़ 15 रुपये में बिकती है।
      - उसने कितने बटन लगाए?
      - कमीज़ें बेचकर उसे कितने रुपये मिलेंगे?
  - equations: [90 - 24 - 31, 24 + 31]
    en:
      - A tank held 90 litres of water. Meena used 24 litres for washing and 31 litres for the garden.
      - How much water is still in the tank?
      - How much water did Meena use?
    hi:
      - एक टंकी में 90 लीटर पानी था। मीना ने 24 लीटर धुलाई में और 31 लीटर बगीचे में इस्तेमाल किया।
      - टंकी में अभी कितना पानी है?
      - मीना ने कितना पानी इस्तेमाल किया?
  - equations: [37 + 8, 26 - 8]
    en:
      - Yusuf has 26 marbles and Lata has 37 marbles. Yusuf gives 8 marbles to Lata.
      - How many marbles does Lata have now?
      - How many marbles does Yusuf have now?
    hi:
      - यूसुफ़ के पास 26 गोलियाँ हैं और लता के पास 37 गोलियाँ हैं। यूसुफ़ लता को 8 गोलियाँ देता है।
      - अब लता के पास कितनी गोलियाँ हैं?
      - अब यूसुफ़ के पास कितनी गोलियाँ हैं?
  - equations: [72 / 6, 48 / 6]
    en:
      - A teacher shares 72 crayons and 48 erasers equally among 6 tables.
      - How many crayons does each table get?
      - How many erasers does each table get?
    hi:
      - एक शिक्षिका 72 पेंसिलें और 48 रबड़ 6 मेज़ों पर बराबर बाँटती है।
      - हर मेज़ को कितनी पेंसिलें मिलती हैं?
      - हर मेज़ को कितने रबड़ मिलते हैं?
  - equations: [34 + 11, 34 + 34 + 11]
    en:
      - Nila read 34 pages. Arun read 11 pages more than Nila.
      - How many pages did Arun read?
      - How many pages did they read between them?
    hi:
      - नीला ने 34 पन्ने पढ़े। अरुण ने नीला से 11 पन्ने अधिक पढ़े।
      - अरुण ने कितने पन्ने पढ़े?
      - दोनों ने मिलकर कितने पन्ने पढ़े?
  - equations: [41 + 13 - 19, 19 - 13]
    en:
      - There were 41 people on a tram. At the market 19 people got off and 13 people got on.
      - How many people are on the tram now?
      - How many more people got off than got on?
    hi:
      - एक ट्राम में 41 लोग थे। बाज़ार में 19 लोग उतरे और 13 लोग चढ़े।
      - अब ट्राम में कितने लोग हैं?
      - चढ़ने वालों की तुलना में कितने अधिक लोग उतरे?
  - equations: [65 - 28, 52 - 16]
    en:
      - A stall had 65 melons and 52 coconuts. It sold 28 melons and 16 coconuts.
      - How many melons are left?
      - How many coconuts are left?
    hi:
      - एक ठेले पर 65 तरबूज़ और 52 नारियल थे। ठेलेवाले ने 28 तरबूज़ और 16 नारियल बेचे।
      - कितने तरबूज़ बचे?
      - कितने नारियल बचे?
  - equations: [7 * 12, 100 - 7 * 12]
    en:
      - Zoya has 100 rupees. She buys 7 notebooks at 12 rupees each.
      - What do the notebooks cost?
      - How much money does she have left?
    hi:
      - ज़ोया के पास 100 रुपये हैं। वह 12 रुपये प्रति कॉपी की दर से 7 कॉपियाँ खरीदती है।
      - कॉपियों का कुल दाम क्या है?
      - उसके पास कितने रुपये बचते हैं?
  - equations: [18 + 27, 27 + 33]
    en:
      - A postman delivered 18 letters on Tuesday, 27 letters on Wednesday and 33 letters on Thursday.
      - How many letters did he deliver on Tuesday and Wednesday?
      - How many letters did he deliver on Wednesday and Thursday?
    hi:
      - एक डाकिये ने मंगलवार को 18 चिट्ठियाँ, बुधवार को 27 चिट्ठियाँ और गुरुवार को 33 चिट्ठियाँ पहुँचाईं।
      - उसने मंगलवार और बुधवार को कितनी चिट्ठियाँ पहुँचाईं?
      - उसने बुधवार और गुरुवार को कितनी चिट्ठियाँ पहुँचाईं?
  - equations: [56 / 8, 56 * 3]
    en:
      - A school has 56 pupils. A van seats 8 pupils. Each pupil is given 3 bananas.
      - How many vans are needed?
      - How many bananas are needed?
    hi:
      - एक स्कूल में 56 छात्र हैं। एक गाड़ी में 8 छात्र बैठते हैं। हर छात्र को 3 केले दिए जाते हैं।
      - कितनी गाड़ियाँ चाहिए?
      - कितने केले चाहिए?
  - equations: [22 + 39, 39 - 22]
    en:
      - Some hens were in a yard. Then 22 hens wandered off and 39 hens stayed.
      - How many hens were in the yard at first?
      - How many more hens stayed than wandered off?
    hi:
      - आँगन में कुछ मुर्गियाँ थीं। फिर 22 मुर्गियाँ चली गईं और 39 मुर्गियाँ रह गईं।
      - शुरू में आँगन में कितनी मुर्गियाँ थीं?
      - जाने वाली मुर्गियों से कितनी अधिक मुर्गियाँ रह गईं?
  - equations: [43 - 5, 43 + 9]
    en:
      - Kabir is 43 years old. Rosa is 5 years younger than Kabir and Imran is 9 years older than Kabir.
      - How old is Rosa?
      - How old is Imran?
    hi:
      - कबीर 43 साल का है। रोमा कबीर से 5 साल छोटी है और इमरान कबीर से 9 साल बड़ा है।
      - रोमा कितने साल की है?
      - इमरान कितने साल का है?
