# Model-written. How a name from another language is spelt on a bilingual sheet. See docs/curriculum.md.
# A vowel is given as it stands alone / as it follows a consonant.
version: 1

# The names of words.yaml, whose usual spelling hides their long vowels.
sounds: {
  Asha: Āshā, Meena: Mīnā, Sunita: Sunītā, Fatima: Fātimā, Pooja: Pūjā, Neha: Nēhā, Radha: Rādhā, Mary: Mēri, Geeta: Gītā,
  Rekha: Rēkhā, Tara: Tārā, Rahul: Rāhul, Imran: Imrān, Kabir: Kabīr, Suresh: Surēsh, Salim: Salīm, Joseph: Jōsaf,
  Deepak: Dīpak, Gopal: Gōpāl, Farhan: Farhān, Raju: Rāju, Sameer: Samīr}

# Sounds that the tables lack, as the nearest that they have; glides between vowels; and last vowels, which are long.
like: {xh: j, zh: j, gj: j, x: sh, q: ch, ç: ch, 'c(?!h)': ch, ë: a, w: v, iao: iyā, ei: ē, 'i(?=[aāeu])': iy, āi: āyi,
  ua: uvā, oe: ove, 'o(?!ng)': ō, 'a\b': ā, '(?<!a)i\b': ī, 'u\b': ū}

hi:
  no_vowel: ्
  vowels: {a: अ/, ā: आ/ा, i: इ/ि, ī: ई/ी, u: उ/ु, ū: ऊ/ू, e: ए/े, ē: ए/े, ai: ऐ/ै, o: ओ/ो, ō: ओ/ो, au: औ/ौ}
  consonants: {k: क, kh: ख, g: ग, gh: घ, ch: च, j: ज, t: त, th: थ, d: द, dh: ध, n: न, p: प, ph: फ, f: फ़, b: ब, bh: भ,
    m: म, y: य, r: र, l: ल, v: व, sh: श, s: स, h: ह, z: ज़}
  mend: {'्(?= |$)': '', 'ल्(?!ल)': ल, 'न्(?=[कगचज])': ं}
as:
  no_vowel: ্
  vowels: {a: অ/, ā: আ/া, i: ই/ি, ī: ঈ/ী, u: উ/ু, ū: ঊ/ূ, e: এ/ে, ē: এ/ে, ai: ঐ/ৈ, o: ও/ো, ō: ও/ো, au: ঔ/ৌ}
  consonants: {k: ক, kh: খ, g: গ, gh: ঘ, ch: চ, j: জ, t: ত, th: থ, d: দ, dh: ধ, n: ন, p: প, ph: ফ, f: ফ, b: ব, bh: ভ,
    m: ম, y: য়, r: ৰ, l: ল, v: ৱ, sh: শ, s: স, h: হ, z: জ}
  mend: {'্(?= |$)': '', 'ল্(?!ল)': ল, '(?<=্)য়': য, '^য়': য, '^ৱ': ব, 'ন্গ(?= |$)': ং}
or:
  no_vowel: ୍
  vowels: {a: ଅ/, ā: ଆ/ା, i: ଇ/ି, ī: ଈ/ୀ, u: ଉ/ୁ, ū: ଊ/ୂ, e: ଏ/େ, ē: ଏ/େ, ai: ଐ/ୈ, o: ଓ/ୋ, ō: ଓ/ୋ, au: ଔ/ୌ}
  consonants: {k: କ, kh: ଖ, g: ଗ, gh: ଘ, ch: ଚ, j: ଜ, t: ତ, th: ଥ, d: ଦ, dh: ଧ, n: ନ, p: ପ, ph: ଫ, f: ଫ, b: ବ, bh: ଭ,
    m: ମ, y: ୟ, r: ର, l: ଲ, v: ବ, sh: ଶ, s: ସ, h: ହ, z: ଜ}
  mend: {'୍(?= |$)': '', 'ଲ୍(?!ଲ)': ଲ, 'ନ୍ଗ': ଙ୍ଗ}
si:
  no_vowel: ්
  vowels: {a: අ/, ā: ආ/ා, i: ඉ/ි, ī: ඊ/ී, u: උ/ු, ū: ඌ/ූ, e: එ/ෙ, ē: ඒ/ේ, ai: අයි/යි, o: ඔ/ො, ō: ඕ/ෝ, au: අවු/වු}
  consonants: {k: ක, kh: ඛ, g: ග, gh: ඝ, ch: ච, j: ජ, t: ත, th: ත, d: ද, dh: ධ, n: න, p: ප, ph: ෆ, f: ෆ, b: බ, bh: භ,
    m: ම, y: ය, r: ර, l: ල, v: ව, sh: ෂ, s: ස, h: හ, z: ස}
  mend: {'න්ග්(?= |$)': ං, '(?<=[කගතදපබව])්(?=[යර])': "්\u200d"}
ta:
  no_vowel: ்
  vowels: {a: அ/, ā: ஆ/ா, i: இ/ி, ī: ஈ/ீ, u: உ/ு, ū: ஊ/ூ, e: எ/ெ, ē: ஏ/ே, ai: ஐ/ை, o: ஒ/ொ, ō: ஓ/ோ, au: ஔ/ௌ}
  consonants: {k: க, kh: க, g: க, gh: க, ch: ச, j: ஜ, t: த, th: த, d: த, dh: த, n: ன, p: ப, ph: ப, f: ஃப, b: ப, bh: ப,
    m: ம, y: ய, r: ர, l: ல, v: வ, sh: ஷ, s: ஸ, h: ஹ, z: ஸ}
  mend: {'^ன': ந, 'ன்(?=த)': ந், 'ன்(?=க)': ங், 'ங்க்(?= |$)': ங், 'ன்(?=[சஜ])': ஞ், '^ஸ(?!்)': ச, 'ீ(?= |$)': ி, 'ூ(?= |$)': ு, '(?<=[க-ஹ])(?= |$)': ா}
ur:
  no_vowel: ""
  vowels: {a: ا/, ā: آ/ا, i: ا/, ī: ای/ی, u: ا/, ū: او/و, e: ای/ی, ē: ای/ی, ai: ای/ی, o: او/و, ō: او/و, au: او/و}
  consonants: {k: ک, kh: کھ, g: گ, gh: گھ, ch: چ, j: ج, t: ت, th: تھ, d: د, dh: دھ, n: ن, p: پ, ph: پھ, f: ف, b: ب, bh: بھ,
    m: م, y: ی, r: ر, l: ل, v: و, sh: ش, s: س, h: ہ, z: ز}
  like: {'(.)\1': '\1'}
