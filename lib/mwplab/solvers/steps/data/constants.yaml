# Model-written. Numbers that a word brings with it, beyond the `constants` of a language's table.
version: 1

# These are facts of the story, which an answer is expected to use.
multiples:
  en: {2: "twice, double*", 3: "thrice, triple*", 4: "quadruple*"}
  hi: {2: "दुगुन*, दोगुन*, दुगन*, दूना, दूनी, दूने, दुगुण*", 3: "तिगुन*, तीनगुन*", 4: "चौगुन*"}
  ur: {2: "دگن*, دوگن*, دُگن*", 3: "تگن*", 4: "چوگن*"}
  or: {2: "ଦୁଇଗୁଣ*, ଦ୍ୱିଗୁଣ*", 3: "ତିନିଗୁଣ*", 4: "ଚାରିଗୁଣ*"}
  as: {2: "দুগুণ*", 3: "তিনিগুণ*", 4: "চাৰিগুণ*"}
  bn: {2: "দ্বিগুণ*, দুগুণ*", 3: "তিনগুণ*", 4: "চারগুণ*"}
  si: {2: "දෙගුණ*", 3: "තුන්ගුණ*, තෙගුණ*", 4: "සිව්ගුණ*, හතරගුණ*"}
  ta: {2: "இருமடங்*, இரட்டி*", 3: "மும்மடங்*"}
  zh: {2: "翻倍, 加倍"}
  sq: {2: "dyfish*", 3: "trefish*", 4: "katërfish*"}

# These are what school formulas and the calendar may need.
formulas:
  en:
    1/20: nickel*, nickle*
    1/10: dime, dimes
    1/4: quarters
    3: third, equilateral
    4: consecutive, square, squares, quarter, fourth, rhombus, wheels, tires, tyres, fours, feet and, heads
    5: weekday*, fifth
    6: cube, cubical, sixes
    10: digit*, nearest
    100: nearest, interest
    22/7: circle*, circular, radius, diameter, circumference
    90: complement*, right angle*, right triangle
    180: angle*, supplement*
    360: quadrilateral, pie chart
    1000: nearest
  hi:
    3: तीसरा, तीसरे, समबाहु
    4: क्रमागत, लगातार, वर्ग, वर्गाकार, चौकोर, पहिए, पहिये, पैरों, टाँगों, चौके, चौकों
    6: घन, घनाकार, छक्के, छक्कों
    10: अंकों, दहाई, निकटतम
    22/7: वृत्त*, त्रिज्या, व्यास, परिधि
    90: पूरक, समकोण
    100: सैकड़े, निकटतम, ब्याज
    180: कोण*, संपूरक, सम्पूरक
    360: चतुर्भुज
  ur:
    3: مساوی الاضلاع
    4: مسلسل, لگاتار, مربع, چوکور, پہیے, ٹانگیں, چوکے, چوکوں
    6: مکعب, چھکے, چھکوں
    22/7: دائر*, رداس, قطر
    10: قریب ترین
    100: سود, قریب ترین
    1000: قریب ترین
    180: زاوی*
  or:
    3: ସମବାହୁ
    4: କ୍ରମିକ, ବର୍ଗ*, ଚକ, ଗୋଡ଼, ଚୌକା
    6: ସମଘନ*, ଛକା
    22/7: ବୃତ୍ତ*, ବ୍ୟାସ*, ପରିଧି
    10: ନିକଟତମ
    100: ସୁଧ*, ନିକଟତମ
    1000: ନିକଟତମ
    180: କୋଣ*
  as:
    3: সমবাহু
    4: ক্ৰমিক, বৰ্গ*, চকা, ঠেং
    6: ঘনক*, ছক্কা
    22/7: বৃত্ত*, ব্যাস*, পৰিধি
    10: নিকটতম
    100: সুত, সুদ, নিকটতম
    1000: নিকটতম
    180: কোণ*
  bn:
    3: সমবাহু
    4: ক্রমিক, বর্গ*, চাকা
    22/7: বৃত্ত*, ব্যাস*, পরিধি
    100: সুদ*
    180: কোণ*
  si:
    3: සමපාද
    4: අනුයාත, සමචතුර*, රෝද, කකුල්, හතරේ
    6: ඝනක*, හයේ
    22/7: වෘත්ත*, අරය, විෂ්කම්භ*, පරිධි*
    10: වටයා, වටයන්න, වැටයූ
    100: පොලි*, පොලී, වටයා, වටයන්න, වැටයූ
    1000: වටයා, වටයන්න, වැටයූ
    180: කෝණ*
  ta:
    3: சமபக்க
    4: அடுத்தடுத்த, சதுர*, சக்கர*, கால்கள்*, பவுண்டரி*
    6: கனசதுர*, சிக்ஸர்*
    22/7: வட்டத்*, வட்ட, ஆரம், விட்டம்
    10: முழுமைப்படுத்*, முழுமையாக்*
    100: வட்டி*, முழுமைப்படுத்*, முழுமையாக்*
    1000: முழுமைப்படுத்*, முழுமையாக்*
    180: கோண*
  zh:
    3: 等边
    4: 连续, 轮子, 条腿, 只脚
    6: 正方体
    157/50: 圆形, 圆的, 半径, 直径
    10: 十位, 整十
    100: 利息, 百位, 整百
    1000: 千位, 整千
    180: 内角, 顶角, 底角
  sq:
    3: barabrinjës*
    4: njëpasnjëshëm, katror*, rrota*, këmbë*
    6: kub, kubi*
    22/7: rrethi*, rreze*, diamet*
    10: rrumbullak*
    100: interes*, rrumbullak*
    1000: rrumbullak*
    180: kënd*

averages:
  en: average, mean
  hi: औसत*, माध्य
  ur: اوسط*
  or: ହାରାହାରି
  as: গড়*
  bn: গড়*
  si: සාමාන්‍ය*, මධ්‍යන්‍ය*
  ta: சராசரி*
  zh: 平均
  sq: mesatar*

# A number before one of these is so many tenths.
tenths:
  zh: 折, 成
