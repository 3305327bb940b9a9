# Model-written verbs that set a task ("find", "determine"), besides each language table's `questions`.
# They are kept apart since a change to a language table has all its solvers trained again.
version: 1
as: সন্ধান কৰ*, নিৰ্ধাৰণ কৰ*, বিচাৰি উলিয়া*, লিখক
en: write an equation, state the
hi: ढूंढ*, ढूढ*, निकालें, निकालिये, निर्धारित कर*, निर्धारित कीजिए, निर्धारण कर*, खोजो, लिखें, लिखो, लिखिए
or: ନିର୍ଦ୍ଧାରଣ କର*, ସନ୍ଧାନ କର*, ଲେଖ, ଲେଖନ୍ତୁ
si: සොයා ගන්න, සොයාගන්න, තීරණය කරන්න, නිර්ණය කරන්න, ලියන්න
sq: shkruani
ta: கண்டுபிடியு*, கண்டறி*, தீர்மானிக்கவும், தேடுங்கள், தீர்க்கவும், எழுதுக, எழுதவும்
ur: تعین کریں, ڈھونڈ*, نکالیں, لکھیں
zh: 请找, 找到这, 查找, 确定这, 确定数字, 写出
