# Model-written. Numbers that a word brings with it, beyond the `constants` of a language's table.
version: 1

# These are facts of the story, which an answer is expected to use.
multiples:
  en: {2: "twice, double*", 3: "thrice, triple*", 4: "quadruple*"}
  hi: {2: "दुगुन*, दोगुन*, दुगन*, दूना, दूनी, दूने, दुगुण*", 3: "तिगुन*, तीनगुन*", 4: "चौगुन*"}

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

averages:
  en: average, mean
  hi: औसत*, माध्य
