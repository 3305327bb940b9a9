// `mwplab report --profile cpu` builds this. Each figure is a row of results.csv, and each `claim` is tested on those rows.
#import "paper-tools.typ": *

#set document(title: "[Re] Solving and generating math word problems in low-resource languages", author: "The mwplab contributors", date: datetime(year: 2026, month: 12, day: 31))
#set page(paper: "a4", margin: (x: 2.7cm, y: 2.7cm), numbering: "1")
#set text(11pt, font: ("Libertinus Serif", "Noto Sans Devanagari", "Noto Sans Tamil", "Noto Sans Sinhala"), lang: "en", region: "gb")
#set par(justify: true, leading: 0.65em)
#set heading(numbering: "1.1")
#show heading: set block(above: 1.3em, below: 0.75em)
#show figure: set block(above: 1.3em, below: 1.3em)
#show figure.caption: it => align(left, text(9pt, it))
#show raw.where(block: false): set text(8.6pt)
#show regex("[\p{Devanagari}\p{Tamil}\p{Sinhala}]+"): set text(0.88em)

#let names = (en: "English", hi: "Hindi", ur: "Urdu", ta: "Tamil", si: "Sinhala", "or": "Odia", "as": "Assamese", zh: "Chinese", sq: "Albanian")
#let hawp = ours.with(corpus: "hawp", language: "hi")
#let simple = ours.with(corpus: "multimwp-simple")
#let in-nine(metric, ..where) = names.keys().map(code => simple(metric, language: code, ..where).value)
#let nine(metric, ..where) = mean(in-nine(metric, ..where))
#let their-nine(metric, ..where) = mean(names.keys().map(code => theirs(metric, corpus: "multimwp-simple", language: code, model: "mbart50", ..where)))

#let bilstm = hawp("equation_equivalent", model: "bilstm")
#let long-run(name) = hawp("equation_equivalent", model: "bilstm", variant: name, subset: "folds-0-2")
#let solved(model, ..where) = hawp("answer", model: model, ..where)
#let cld = (hawp: hawp("cld"), asdiv: ours("cld", corpus: "asdiv"), mawps: ours("cld", corpus: "mawps"))
#let (lookup, compact, edit) = ("lookup", "compact", "edit").map(model => nine("bleu", model: model))
#let small = simple.with(language: "hi", model: "compact")
#let flan = simple.with(model: "flan-t5-small")
#let others = names.keys().filter(code => code != "zh")
#let as-authors(model) = mean(others.map(code => simple("bleu_as_authors", language: code, model: model).value))
#let mbart-eight = mean(others.map(code => theirs("bleu", corpus: "multimwp-simple", language: code, model: "mbart50")))
#let built-in(corpus, language, metric: "answer") = ours(metric, corpus: corpus, language: language, model: "steps", variant: "built-in")
#let translated = (zh: "Chinese", bn: "Bengali", te: "Telugu")
#let seeing = small("follows_difference", variant: "control", subset: "against-baseline-over-seeds")
#let loss = small("follows_difference", variant: "constrained", subset: "against-control-over-seeds")
#let flan-seeing(metric) = flan(metric + "_difference", variant: "control", subset: "against-baseline-over-seeds")
#let flan-loss(metric) = flan(metric + "_difference", variant: "constrained", subset: "against-control-over-seeds")
#let stored(model, corpus, language) = ours("answer", corpus: corpus, language: language, model: model, variant: "stored-replies")
#let turbo = stored.with("gpt-3.5-turbo", "mgsm")
#let big-four = ("mbart50", "mt5", "m2m100", "indicbart")

#align(center)[
  #text(17pt, weight: "bold")[[Re] Solving and generating math word problems \ in low-resource languages]

  The mwplab contributors · a replication report · version 0.2.0
]

#heading(numbering: none)[Summary]

A math word problem is a short story that ends with a question, such as "Asha has 12 figs and eats 5. How many are left?" A _solver_ is
a program that writes its equation, and a _generator_ is one that writes the problem. We repeat two papers that brought these to
_low-resource_ languages, which have little text to learn from. We used their released corpora and two processor cores.

*What the papers claimed.* The first [1] built HAWP, a corpus of #count(hawp("problems")) Hindi problems. It reports that HAWP is about as
varied as English corpora, and that a small neural network, a BiLSTM, writes the right equation for #num(bilstm.paper, digits: 2)% of its
problems. The second [2] built multiMWP, with the same problems in nine languages. It teaches large _pretrained_ models, which have already
learnt from other text, to write a whole problem from its first few words. It scores them mainly by overlap with the real problem, such as
BLEU, which runs from 0 to 100. It reports that they improve with an _equation loss_: a penalty in training for a problem that doesn't
fit a given equation.

*What we found.*

+ Our BiLSTM #claim(bilstm.low > bilstm.paper)[does better] than the paper's: #num(bilstm)% of its equations are right. We could not find
  out why, and our best guess at the authors' unstated settings #claim(long-run("likeliest").low > bilstm.paper)[scores far above theirs too]. We had to use
  stand-ins for one part, the table of numbers that it starts with for each piece of a word.
+ Other small solvers #claim(above(solved("linear"), solved("bilstm")))[go much further]. Counting right answers, the BiLSTM has
  #num(solved("bilstm"))%, a weighted sum of simple features #num(solved("linear"))%, and a small pretrained network #num(solved("steps"))%.
+ HAWP is #claim(calc.abs(cld.hawp.value - cld.asdiv.value) < 0.1)[about as varied] as a varied English corpus, as claimed. The one figure
  that puts it far ahead is not a comparison of like with like.
+ BLEU on multiMWP rewards remembering. Merely copying a training problem scores #num(as-authors("lookup")),
  #claim(calc.abs(as-authors("lookup") - mbart-eight) < 4)[close to] the #num(mbart-eight) of the paper's best baseline, over the eight languages
  where the two can be compared.
+ The paper's improved generator has the equation loss, and is also _shown_ the equation. In our two small models, one of them pretrained,
  #claim(seeing.low > 20 and flan-seeing("follows").low > 20)[being shown it explains most of the gain]. Where we repeated the trainings three times, the loss
  #claim(unclear(loss) and unclear(flan-loss("follows")))[brings no clear gain] in problems that fit their equation. We can't rule out a small one.
+ In other people's runs, the large language model gpt-3.5-turbo is
  #claim(translated.keys().all(code => above(turbo(code), built-in("mgsm", code))))[far ahead] of our small solver on long problems. But
  #claim(above(turbo("zh"), turbo("te")))[the language can cost it much]: it gets #num(turbo("zh"))% right in Chinese, #num(turbo("bn"))% in Bengali
  and #num(turbo("te"))% in Telugu.

*What we could not run.* The second paper's four generators (mBART50, mT5, M2M-100 and IndicBART) need a GPU, and
#claim(not big-four.any(model => was-run("bleu", corpus: "multimwp-simple", model: model)))[we ran none of them]. Our findings on
generation come from far smaller models, so they question how the paper measures, and neither confirm nor refute its scores. We
also repeated none of either paper's studies with people.

*Who wrote this.* Language models wrote this report, its code and its sample problems. No person has rated anything in it. Wherever
a problem is called usable or faulty, a model or a program judged it.

#pagebreak()

= The data and its faults

HAWP's problems take one or two operations, and each comes with its equation. Its authors translated about 1,600 of them from English corpora, ASDiv [3]
among them, and compare it with ASDiv and MAWPS [4].
multiMWP has a _Simple_ set of arithmetic problems with equations, and an _Algebraic_ set without. Both were translated from English
into Hindi, Urdu, Tamil, Sinhala, Odia, Assamese, Chinese and Albanian. We also use GSM8K [5], whose problems are longer, its
translation MGSM [6], and the Bengali corpus BMWP [7].

A program audited every row (@data). It calls a row faulty if, for example, its equation can't be read, disagrees with the stated
answer, or uses a number that the text lacks. We mend no row and drop none, so a faulty row counts against every model alike.

#let corpora = (
  ([HAWP (Hindi)], "hawp", "hi"), ([ASDiv], "asdiv", "en"), ([MAWPS], "mawps", "en"), ([multiMWP Simple, English], "multimwp-simple", "en"),
  ([multiMWP Simple, Tamil], "multimwp-simple", "ta"), ([multiMWP Algebraic, English], "multimwp-algebraic", "en"),
  ([multiMWP Algebraic, Odia], "multimwp-algebraic", "or"), ([BMWP (Bengali)], "bmwp", "bn"),
)
#figure(
  ruled(([corpus], [problems], [repeats], [faulty rows]), ..corpora.map(((name, corpus, language)) => (
    name, ..("problems", "repeated_rows", "faulty_rows").map(metric => count(ours(metric, corpus: corpus, language: language))),
  )).flatten()),
  caption: [What the audit finds. A repeat is a row whose text an earlier row already has. It counts as faulty only if it has some other fault too.],
) <data>

#let size = simple("problems").value + ours("problems", corpus: "multimwp-algebraic").value
#let implicit = hawp("problems", subset: "implicit")
The released files #claim(size != 7470 and implicit.value != implicit.paper)[differ] from the papers. multiMWP has
#count(size) problems a language, where its paper says 7,470. HAWP marks #count(implicit) problems as having an _implicit_ number, where its
paper says #count(implicit.paper). Some of these need a number that the text only implies, such as the 12 of a dozen, and others merely
write one in words.

The audit can't see a mistranslation that keeps every number. In row 562 of Simple, Kamal finds ten seashells. The Tamil begins
#quoted("04-multimwp-simple-ta-compact", "கமல் 10 கடற்புலிகளைக் கண்டுபிடித்தார்"), "Kamal found 10 sea tigers". Such rows are in both the training
and the test data, and we have not counted them.

#let labse(metric) = names.keys().filter(code => code != "en").map(code => simple(metric, language: code, model: "labse").value)
To find poor translations before it cleaned the corpus, the multiMWP paper scored each line's similarity to its English, where 1 is the most alike, and
doubted those below 0.4. It set that threshold on Sinhala with the model XLM-R, which it preferred to LaBSE [19]. We scored every line of the cleaned Simple set with
LaBSE. #claim(labse("lines_low_similarity").sum() == 2)[Only two lines] in the eight languages are below 0.4, and each is another
problem altogether. But the threshold #claim(calc.min(..labse("unrelated_passed")) > 20)[is too low for LaBSE]. When we pair each line with an unrelated English
problem, from #count(calc.min(..labse("unrelated_passed")))% to #count(calc.max(..labse("unrelated_passed")))% of the pairs still reach it, depending on the language.
It also misses real faults, such as row 1265 in Sinhala, which is about brushes where its English is about coins.

*How we measure.* A solver reads a problem and writes an equation. Its _answer_ is right if the equation gives the right number. Its
equation is _equivalent_ if it is the same function of the problem's numbers as the corpus's, so that $9 - (4 + 3)$ matches
$9 - 4 - 3$. On HAWP we use ten-fold cross-validation, as its paper does. On multiMWP we use its authors' split, which tests on 30% of
the rows. A generator is given the first quarter of a problem, its _opening_, and writes a _draft_ of the whole. Brackets after a figure
hold its 95% interval, which covers the choice of test problems and, unless we say so, not the _seed_, which sets the chance events of training. A figure called
"published" is someone else's, and we did not measure it.

= The HAWP paper's claims

== The BiLSTM scores higher than was published

The paper's solver replaces each number by a letter, drawn at random, and translates the Hindi into an equation with a two-layer BiLSTM and
attention. We built it in the same toolkit, OpenNMT [13], with every setting that the paper states, and we draw each training problem's
letters many times. The paper takes its subword vectors from BPEmb [14], which we
could not download, so vectors trained on the training problems stand in for them. Those come out nearly alike for the letters, which get random ones instead. It does not say which kind of accuracy its table
gives, and we set it beside equivalence.

#let by-kind(subset) = hawp("equation_equivalent", model: "bilstm", subset: subset)
#let retrained(subset) = hawp("equation_equivalent", model: "bilstm", variant: "no-implicit", subset: subset)
#figure(
  kind: image,
  dots(unit: [equivalent equations, %], to: 80, (
    ([all problems], bilstm), ([one operation], by-kind("one-op")), ([two operations], by-kind("two-op")),
    ([no implicit number], retrained("no-implicit")),
  )),
  caption: [The BiLSTM on HAWP over ten folds, with stand-in vectors. Dots and bars are ours, and diamonds are the published figures.
    In the last line those problems are left out of both training and test.],
) <bilstm>

#let exact = hawp("equation_exact", model: "bilstm")
#let trial(name, seed: "1") = hawp("equation_equivalent", model: "bilstm", variant: name, subset: "fold-0", seed: seed).value
#let seeds = ("1", "2", "3").map(seed => trial("steady", seed: seed))
#let kinds = ("operator", "operand", "order", "implicit_quantity", "malformed", "not_arithmetic").map(kind => hawp("wrong_" + kind, model: "bilstm").value)
Ours is #num(bilstm.value - bilstm.paper) points above the paper's (@bilstm), and
#claim(exact.low > bilstm.paper)[still well above it] if only exact matches count (#num(exact)%). The paper's pattern holds: two
operations are #claim(above(by-kind("one-op"), by-kind("two-op")))[much harder] than one. Counting equivalent equations adds
#num(bilstm.value - exact.value) points, where the paper says 2. Wrong operators are
#claim(kinds.first() == calc.max(..kinds) and kinds.first() < kinds.sum() / 2)[the commonest error, though not the majority] that the
paper reports: #count(100 * kinds.first() / kinds.sum())% of the errors.

We don't know the cause of the gap. The paper leaves the network's size, the learning rate and the length of training unstated, and
this model is sensitive to such things. We tried changes on one fold, with a shorter and steadier training than above. Its #count(hawp("equation_equivalent", model: "bilstm", variant: "steady", subset: "fold-0").n)
problems leave each figure uncertain by about six points, and three seeds gave from #num(calc.min(..seeds))% to #num(calc.max(..seeds))%. Drawing each problem's letters only once gave #num(trial("one-draw"))%, a lower learning rate
#num(trial("slow-rate"))%, and leaving number words as words #num(trial("no-number-words"))%.
#claim(("one-draw", "slow-rate", "no-number-words").all(name => trial(name) > calc.max(bilstm.paper, calc.min(..seeds) - 3)))[None of
these is much below the lowest seed.] Two changes #claim(trial("half-size") < 20 and trial("word2vec-letters") < 20)[stopped the model
from learning in time]: halving its size (#num(trial("half-size"))%), and leaving the letters their trained vectors
(#num(trial("word2vec-letters"))%). So no single change that we tried explains the gap.

Nor does our best guess at what the authors left unstated. It keeps the stand-in vectors, and takes OpenNMT's own size, a lower learning rate, and OpenNMT's
own kind of attention in place of the one that the paper cites. It draws the letters once, and gives the numbers 1 to 4 fixed letters, as an example in the paper does.
It trains for 5,000 steps, when OpenNMT first saves a model. On three folds it has #num(long-run("likeliest"))%,
#claim(long-run("likeliest").low > bilstm.paper + 5)[nowhere near] the published figure. Our own set-up with
really pretrained vectors, from a multilingual transformer and for the letters too, has #num(long-run("borrowed-vectors"))% on those folds, so
#claim(covers(long-run("borrowed-vectors"), bilstm.value))[they change little]. Both figures are uncertain by about four points. We have not ruled out BPEmb's
own subwords and vectors, OpenNMT's full 100,000 steps, or a difference in how the authors prepared or scored their equations.

#let dropped = hawp("equation_equivalent", model: "bilstm", variant: "steady-no-implicit", subset: "fold-0")
The paper also says that removing its #count(implicit.paper) problems with implicit numbers adds about 5 points. They are too few to do that by
leaving the test alone, so we trained all ten folds again without the #count(implicit) that the corpus marks. That
#claim(retrained("no-implicit").high < bilstm.value + 3)[adds only] #num(retrained("no-implicit").value - bilstm.value), with one seed. Problems with
two operations #claim(retrained("two-op-no-implicit").value < by-kind("two-op-no-implicit").value)[fall] from
#num(by-kind("two-op-no-implicit"))% to #num(retrained("two-op-no-implicit"))%, which costs about two points overall. In some folds the model writes one operation for most of them, perhaps because
training takes problems of like length together. The one-fold run above, which mixes the lengths, gave #num(dropped)% without these problems, which is
#claim(calc.min(..seeds) < dropped.value and dropped.value <= calc.max(..seeds))[high, but within the range of its seeds].

== Small solvers go much further

A BiLSTM has to learn from two thousand examples how to copy a number and how to form an equation. A solver that is given both has an
easier task. `linear` lists every expression that a problem's numbers can form, and ranks them with a linear model of words and of
features such as "this number counts the thing that is asked for". `encoder` adds a small multilingual transformer to that. `steps`
builds an answer one operation at a time, as in [8]. Unlike the BiLSTM it *starts pretrained*, on other corpora and on stories that we
wrote. Two floors show what needs no understanding: `majority` always uses the commonest equation, and `nearest` borrows that of the most
similar training problem.

#figure(
  kind: image,
  dots(unit: [right answers, %], (
    (`majority`, solved("majority")), (`nearest`, solved("nearest")), ([the BiLSTM, stand-in vectors], solved("bilstm")),
    (`linear`, solved("linear")), ([`encoder`, pretrained on text], solved("encoder")), ([`steps`, pretrained on problems], solved("steps")),
  )),
  caption: [Right answers on all of HAWP, over the same ten folds. The paper's schoolchildren wrote the right equation for 90% of a sample.],
) <solvers>

#let probe(subset, ..where) = solved("linear", subset: subset, ..where)
#let steps-nine = in-nine("answer", model: "steps", variant: "multilingual")
`linear` trains in seconds and is #num(solved("linear").value - solved("bilstm").value) points above the BiLSTM (@solvers). One
`steps` model for all of multiMWP Simple gets from #num(calc.min(..steps-nine))% to
#num(calc.max(..steps-nine))% of each language's test answers right. That corpus has many near-copies, and there `nearest` averages
#num(nine("answer", model: "nearest"))%.

These scores overstate understanding. Trained and tested with the question cut off, `linear`
#claim(probe("no-question", variant: "no-question").low > 50)[still answers most problems]:
#num(probe("no-question", variant: "no-question"))% of the #count(probe("no-question").n) whose question can be cut. One added sentence
with an irrelevant number #claim(above(solved("linear"), probe("irrelevant")))[lowers it] to #num(probe("irrelevant"))%. Much of HAWP can
be solved from the shape of the story, as was found for English corpora [9].

== HAWP is about as varied as ASDiv

Two of the paper's measures of variety are Lex and CLD. _Lex_ is the percentage of words and word pairs that two problems share, averaged
over all pairs, so *lower* is more varied. _CLD_ is the mean distance from a problem to the one most like it, from 0 for a corpus of copies
to 1, so *higher* is more varied. The paper warns that languages differ, lists the English figures "only for reference", and concludes
that HAWP is comparable with them. Its CLD figures, though, seem to put HAWP far ahead.

#figure(
  ruled(([corpus], [Lex], [published], [CLD], [published]), ..(([HAWP], "hawp", "hi"), ([ASDiv], "asdiv", "en"), ([MAWPS], "mawps", "en")).map(((name, corpus, language)) => (
    name, ..("lex", "cld").map(metric => ours(metric, corpus: corpus, language: language)).map(one => (one.value, one.paper).map(num.with(digits: 2))),
  )).flatten()),
  caption: [Variety, with all three corpora measured in the same way. These describe whole corpora, and so have no interval.],
) <variety>

#let left-over(..where) = hawp("reduced_0.6", ..where)
#let cut = left-over(variant: "cut-at-vowel-signs")
#claim((("hawp", "hi"), ("asdiv", "en"), ("mawps", "en")).map(((corpus, language)) => ours("lex", corpus: corpus, language: language)).all(one => calc.abs(one.value - one.paper) < 0.03))[Lex reproduces],
and our CLD is #claim((cld.hawp, cld.mawps).all(one => calc.abs(one.value - one.paper) < 0.05))[within 0.05] of the paper's for HAWP and
MAWPS (@variety). For ASDiv it is #claim(cld.asdiv.value > cld.asdiv.paper + 0.2)[far higher]. The paper computed the first two itself, and
quotes ASDiv's from ASDiv's own paper, so the three did not come from one program. Measured alike, HAWP and ASDiv are
#claim(calc.abs(cld.asdiv.value - cld.hawp.value) < 0.1)[close], and both are #claim(cld.hawp.value > cld.mawps.value + 0.2)[far more
varied] than MAWPS. That supports the paper's conclusion, with its own caution about comparing languages.

Another of the paper's figures seems to undersell its corpus. It drops each problem that shares 60% of its words with another, and is
left with #count(left-over().paper). We are left with #count(left-over()). A common way to split text into words in Python cuts Hindi
words at every vowel sign. With that fault we get #count(cut), which is
#claim(calc.abs(cut.value - left-over().paper) < 0.05 * cut.value)[close to the paper's figure] and may explain it.

= The multiMWP paper's claims

== BLEU rewards remembering

The paper ranks its models by BLEU [15] and by METEOR, a similar score, and its best baseline is mBART50 [16]. It also has people rate some
outputs, and notes that BLEU has limits. To see what a BLEU near 50 means on this corpus, we scored three generators with no pretraining. `lookup` finds the training problem with the most similar opening,
and appends the rest of it. `edit` also swaps in the opening's names, things and numbers. `compact` is a small transformer, the same kind of network
as mBART50, trained on this corpus alone. All three keep the opening by construction, where mBART50 has to copy it.

#figure(
  ruled(([language], `lookup`, `compact`, `edit`, [`edit`, near-copies apart], [mBART50, published]),
    ..names.pairs().map(((code, name)) => (
      name, ..("lookup", "compact", "edit").map(model => ranged(simple("bleu", language: code, model: model))),
      ranged(simple("bleu", language: code, model: "edit", split: "grouped")), num(theirs("bleu", corpus: "multimwp-simple", language: code, model: "mbart50")),
    )).flatten(),
    table.hline(stroke: 0.4pt), [mean], ..(lookup, compact, edit, nine("bleu", model: "edit", split: "grouped"), their-nine("bleu")).map(num),
  ),
  caption: [BLEU on multiMWP Simple. The fourth column of figures tests other rows than the rest. The published scores were counted
    with another tokeniser, so small gaps to them mean nothing.],
) <bleu>

Copying scores #claim(calc.abs(lookup - compact) < 1)[as much as] the trained `compact` (@bleu). To compare with the paper, we also scored our
drafts as its authors' script does, which we can do in every language but Chinese. Over those eight, `lookup` has
#num(as-authors("lookup")) and `edit` #num(as-authors("edit")), #claim(as-authors("lookup") < mbart-eight and mbart-eight < as-authors("edit"))[on
either side of] mBART50's published #num(mbart-eight). mBART50 is handicapped in some scripts, since its vocabulary can't write every
character.

Two things make the score high. The opening is given, and counts as if it had been written: on the rest of the problem alone, `lookup`
has #claim(nine("bleu_continuation", model: "lookup") < lookup - 10)[only] #num(nine("bleu_continuation", model: "lookup")). And the
corpus has many _near-copies_, problems that share most of their words, which the authors' random split puts on both sides. With near-copies kept on one side, `edit`
#claim(nine("bleu", model: "edit", split: "grouped") < edit - 10)[falls] from #num(edit) to #num(nine("bleu", model: "edit", split: "grouped")).

Nor does a high overlap make a sound problem. This Sinhala draft by `compact` differs from the real problem (row 966) in one number:

#block(inset: (x: 1.5em), breakable: false)[
  #quoted("04-multimwp-simple-si-compact", "නිර්මාල්ට බිත්තර 12 ක් ඇති අතර ඔහු විමල්ට බිත්තර 16 ක් දුන්නේය. ඔහුට දැන් බිත්තර කීයක් තිබේද?") \
  _Nirmal has 12 eggs and he gave Vimal 16 eggs. How many eggs does he have now?_
]

== Seeing the equation explains most of the constraint's gain

The paper's _constrained_ generator differs from its baseline in two ways. It is trained with the equation loss of Wang and others [17], for which another model must
recover the equation from the generated text. It is also given that equation in its input, numbers included, and the baseline is not. The
paper credits the gain to the loss. We add a _control_ that is given the equation and has no such loss.

We measure whether a draft _follows_ its equation: whether the solver `linear`, reading the draft alone, finds an equivalent one. That
solver plays no part in training these generators. It is imperfect, and passes
#num(small("reference_follows_equation"))% of the real Hindi problems.

#figure(
  kind: image,
  dots(unit: [change in drafts that follow the equation, points], from: -20, to: 80, shown: gap, (
    ([`compact`: seeing the equation], seeing), ([`compact`: the loss], loss),
    ([flan-t5-small: seeing the equation], flan-seeing("follows")), ([flan-t5-small: the loss], flan-loss("follows")),
  )),
  caption: [What each change adds. "Seeing the equation" is the control less the baseline, and "the loss" is the constrained model less the
    control. `compact` is in Hindi, and flan-t5-small in English. Each line is the mean of three seeds, and its interval covers seeds as well as
    test problems. The paper has no control, and so no such figure.],
) <constraint>

#let gain(metric) = nine(metric, model: "compact", variant: "constrained") - nine(metric, model: "compact")
#let their-gain(metric) = their-nine(metric, variant: "constrained") - their-nine(metric)
#let bleu-seeing = small("bleu_difference", variant: "control", subset: "against-baseline-over-seeds")
#let bleu-loss = small("bleu_difference", variant: "constrained", subset: "against-control-over-seeds")
#let english-loss = simple("bleu_difference", model: "compact", variant: "constrained", subset: "against-control")
#let soundness = small("valid_difference", variant: "control", subset: "against-baseline-over-seeds")
#let redrawn = small("follows_difference", variant: "redrawn", subset: "against-control")
We #claim(gain("bleu") > 0 and gain("meteor") > 0)[do see the paper's effect]. Over nine languages, the constrained `compact` gains
#num(gain("bleu")) BLEU and #num(gain("meteor")) METEOR over its baseline, where the paper's mBART50 gains #num(their-gain("bleu")) and
#num(their-gain("meteor")). In Hindi we have the control and three seeds. There, seeing the equation adds #gap(bleu-seeing) BLEU, and the
loss #claim(unclear(bleu-loss) and bleu-loss.value < bleu-seeing.value / 5)[only] #gap(bleu-loss). In English, with one seed, the loss adds
#gap(english-loss), which is #claim(english-loss.low > 0 and english-loss.value < 1)[small but beyond chance] and about the size of the paper's
whole gain in BLEU. So we can't rule out an effect of that size.

The drafts that follow their equation #claim(seeing.low > 20 and unclear(loss))[tell the same story] (@constraint). That gain measures obedience,
and not quality: a baseline can write a sound problem with other numbers. By our automatic checks for unsolvable or unrealistic problems,
seeing the equation #claim(unclear(soundness))[leaves the share of sound Hindi drafts as it was]: #gap(soundness) points. The loss may do little because
`compact` learns the training problems by heart. But one run that prevented this, by redrawing the numbers,
#claim(unclear(redrawn))[showed no clear gain either]: #gap(redrawn) points.

#let flan-seeds(metric, variant) = ("1", "2", "3").map(seed => flan(metric, variant: variant, seed: seed).value)
#let flan-runs(metric) = ("baseline", "control", "constrained").map(flan-seeds.with(metric)).join()
#let flan-meteor(variant, rival) = mean(flan-seeds("meteor", variant)) - mean(flan-seeds("meteor", rival))
#let flan-bleu = flan-seeds("bleu", "constrained").zip(flan-seeds("bleu", "control")).map(((one, rival)) => one - rival)
#let mbart-english = theirs.with(corpus: "multimwp-simple", model: "mbart50")
#let their-english(metric) = mbart-english(metric, variant: "constrained") - mbart-english(metric)
A pretrained model could differ, so we trained flan-t5-small [10] in English as a baseline, a control and a constrained model, each with three seeds. To suit our
processors, we cut its vocabulary to little more than the training problems need, and it writes only what follows the opening. It learns at ten times the
paper's rate, for #claim(flan-runs("epochs").all(passes => passes == 5))[five passes] over the data where the paper has 30. We kept the pass that best predicted the text of the _validation_ problems,
which are neither trained on nor tested, and that was #claim(flan-runs("best_epoch").all(pass => pass < 5))[never the last]. With one seed, we tried 0.1, 0.3 and 1 as
the weight of the equation loss. Validation drafts followed their equations about equally often with each, so we took the least.

Seeing the equation #claim(flan-seeing("follows").low > 20 and flan-seeing("bleu").low > 0)[again does much]. The share of drafts that follow it changes by #gap(flan-seeing("follows")) points, BLEU by
#gap(flan-seeing("bleu")) and METEOR by #signed(flan-meteor("control", "baseline")). The loss then changes them by #gap(flan-loss("follows")), #gap(flan-loss("bleu")) and
#signed(flan-meteor("constrained", "control")). *So the loss #claim(unclear(flan-loss("follows")) and unclear(flan-loss("bleu")))[brings no clear gain] to this pretrained model either.* In English the paper gains
#num(their-english("meteor")) METEOR, and here #claim(flan-meteor("control", "baseline") > their-english("meteor"))[seeing the equation alone gives more]. The paper's gain in BLEU is only
#num(their-english("bleu")), which is #claim(covers(flan-loss("bleu"), their-english("bleu")))[too small for us to rule out]. Our own fall in BLEU
#claim(flan-loss("bleu").value < 0 and flan-bleu.at(1) < flan-bleu.sum() / 2 and flan-seeds("best_epoch", "constrained").at(1) < flan-seeds("best_epoch", "control").at(1))[comes mostly from one seed],
where the constrained model was kept a pass earlier than its control. A shorter trial, with two passes and two seeds, leaned
towards the loss without showing it, so the loss may do more for a model that has learnt less.

Plainer means #claim(above(small("follows_equation", variant: "slots"), small("follows_equation", variant: "constrained")))[do more] for
`compact`. If it writes placeholders and we fill in the equation's numbers, #num(small("follows_equation", variant: "slots"))% of its Hindi
drafts follow the equation. Following is still no proof of sense. This draft of the constrained model follows $x = 12 - 11$ (row 585):

#block(inset: (x: 1.5em), breakable: false)[
  #quoted("05-multimwp-simple-hi-compact", "अमल ने 12 परीक्षाएँ लिखी हैं लेकिन 11 उत्तीर्ण की हैं। आप कितने अमल परीक्षाओं में असफल हुए?") \
  _Amal has written 12 exams but passed 11. How many Amal exams did you fail?_
]

The nonsense is not the model's own. The draft is training row 1646, word for word, so it shows the corpus's faults and the model's
remembering at once.

#let together = names.keys().map(code => (code, simple("bleu_difference", language: code, model: "compact", variant: "multilingual", subset: "against-baseline"))).to-dict()
#let passes(variant) = small("epochs", variant: variant).value
#let their-drop = mbart-eight - mean(others.map(code => theirs("bleu", corpus: "multimwp-simple", language: code, model: "mbart50", variant: "multilingual")))
The paper also finds that one model for all nine languages is worse than a model for each: by #num(their-drop) BLEU on average in eight of them, while in Chinese it is level. With
#claim(passes("multilingual") == passes("baseline"))[the same number of passes] over each problem, `compact`
#claim(others.all(code => together.at(code).value < 0))[is worse in the same eight], but by only
#num(-mean(others.map(code => together.at(code).value))). That is with one seed, and the drop is beyond chance in
#others.filter(code => together.at(code).high < 0).len() of them. In Chinese it #claim(together.zh.low > 0)[gains] #gap(together.zh).

#let both(metric) = nine(metric, model: "compact", variant: "constrained-multilingual") - nine(metric, model: "compact")
#let their-both(metric) = their-nine(metric, variant: "constrained-multilingual") - their-nine(metric)
The paper's own choice is one constrained model for all nine, which on average leads its baselines by #num(their-both("bleu")) BLEU and #num(their-both("meteor")) METEOR.
Ours #claim(both("bleu") > 0 and both("meteor") > 0)[leads too], by #num(both("bleu")) and #num(both("meteor")), though it had
#claim(2 * passes("constrained-multilingual") == passes("baseline"))[half as many passes]. Both are shown the equation, and their baselines are not.

= What we add

== Large models, and what a language costs them

Neither paper tests a prompted language model. We could not run large ones, but others have published their replies, and we read the
answer from each with our own program. We took four of the models that ZeroEval [11] asked GSM8K's test problems. Qin and others [12] asked
gpt-3.5-turbo MGSM's problems, which are the same in each language, and had it reason in English. Beside them stands our _built-in_ solver,
which is `steps` before any training on HAWP. It may decline a problem, but here it has to give its best guess.

#let large = (
  ([GPT-4o], "gpt-4o-2024-08-06"), ([Llama 3.1 70B], "Meta-Llama-3.1-70B-Instruct"), ([Qwen2 7B], "Qwen2-7B-Instruct"), ([Gemma 2 2B], "gemma-2-2b-it"),
).map(((name, model)) => ([English: #name], stored(model, "gsm8k", "en")))
#figure(
  kind: image,
  dots(unit: [right answers, %], (
    ..large, ([English: our built-in solver], built-in("gsm8k", "en")),
    ..translated.pairs().map(((code, name)) => (([#name: gpt-3.5-turbo], turbo(code)), ([#name: our built-in solver], built-in("mgsm", code)))).join(),
  )),
  caption: [Other people's runs of large models, scored by us, with their published scores as diamonds, and our solver's best guesses. English is GSM8K's whole test set, and the other
    languages are MGSM's #count(turbo("zh").n) problems. Our solver was trained on GSM8K's training part, and on no Telugu.],
) <large>

#let misread(ones) = calc.max(..ones.map(one => calc.abs(one.value - one.paper)))
Our reading is within #num(misread(large.map(line => line.last()))) points of the published scores on GSM8K, and within
#num(misread(translated.keys().map(turbo))) on MGSM (@large). #claim(misread(large.map(line => line.last())) == misread((large.last().last(),)))[The largest gap is Gemma's], which often writes a whole sum where the answer
belongs. We take the sum's result, and the published score is what one gets by taking its first number. On these longer problems
#claim(large.all(line => above(line.last(), built-in("gsm8k", "en"))))[even the smallest of those models is well ahead] of our solver. The
language matters too: gpt-3.5-turbo gets #num(turbo("zh").value - turbo("te").value) points fewer in Telugu than in Chinese.

#let smol(size, ..where) = simple("answer", model: "HuggingFaceTB/SmolLM2-" + size + "-Instruct", subset: "sample-200", ..where)
#let sampled(model, code) = simple("answer", model: model, language: code, subset: "sample-200")
#let smol-gsm = ours("answer", corpus: "gsm8k", model: "HuggingFaceTB/SmolLM2-1.7B-Instruct", subset: "sample-100")
#figure(
  ruled(([language], [SmolLM2 135M], [360M], [1.7B], `majority`, `steps`), ..("en", "zh", "hi").map(code => (
    names.at(code), ..("135M", "360M").map(size => if code == "en" { ranged(smol(size)) } else [not run]), ranged(smol("1.7B", language: code)),
    ..("majority", "steps").map(model => ranged(sampled(model, code))),
  )).flatten()),
  caption: [Our own runs of small language models: right answers, in percent, on the same #count(smol("1.7B").n) test rows of multiMWP Simple.
    Each is shown four examples and asked for the equation. `majority` and `steps` were trained on the corpus, and `steps` starts
    pretrained. In #num(simple("cut_off", model: "HuggingFaceTB/SmolLM2-135M-Instruct", subset: "sample-200"))% of the smallest model's replies it
    rambles until it is cut off.],
) <smol>

The models that we could run show the same cost (@smol). SmolLM2 [18] was trained mostly on English. There its largest size is
#claim(covers(smol("1.7B"), sampled("steps", "en").value))[about as good as] `steps`, and in Hindi it is
#claim(above(sampled("steps", "hi"), smol("1.7B", language: "hi")))[well behind]. On #count(smol-gsm.n) problems of GSM8K, under the usual prompt, its
percentage right is #ranged(smol-gsm), against a published #num(smol-gsm.paper).

#let wrote(metric, model: "HuggingFaceTB/SmolLM2-1.7B-Instruct") = simple(metric, model: model, subset: "sample-100")
It also shows again what BLEU rewards. Asked to finish #count(wrote("bleu").n) English openings, it writes problems of which #count(wrote("novel"))%
are new and #count(wrote("valid"))% pass our automatic checks. Yet its BLEU is #num(wrote("bleu")),
#claim(above(wrote("bleu", model: "edit"), wrote("bleu")))[far below] the #num(wrote("bleu", model: "edit")) that `edit` gets on the same openings.

== Tools for tutors and corpus builders

The multiMWP paper hopes that a tutor can type an opening and get a problem. Our trained generators mostly recall the corpus, and give no
answer that can be relied on. So we wrote _frames_ in the nine languages: stories with slots for names, things and numbers, whose answers are
worked out and not predicted. They make worksheets for classes 1 to 7, and
they go on from a tutor's opening. To test the second, one model wrote new openings and another judged the first problem for each, and
neither had seen the frames.

#let usable = names.keys().map(code => simple("usable", language: code, model: "generate"))
#figure(
  ruled(([], ..names.values()), [usable, of #count(usable.first().n)], ..usable.map(one => count(one.value * one.n / 100))),
  caption: [Openings whose problem could be handed out unedited. The labels are a model's, a refusal counts as a failure, and with so few openings each share is
    uncertain by about 15 points.],
) <usable>

#let given(corpus, language) = {
  let (right, wrong) = ("answered_right", "answered_wrong").map(metric => built-in(corpus, language, metric: metric).value)
  (share: right + wrong, right: 100 * right / (right + wrong))
}
#claim(usable.all(one => one.value > 60))[Most openings get a usable problem in every language] (@usable), but a tutor must still read
each one. For a tutor, the built-in solver declines what it is unsure of. On the three quarters of
HAWP that played no part in fitting its confidence, it answers #count(given("hawp", "hi").share)% of the problems, and
#num(given("hawp", "hi").right)% of those answers are right. On GSM8K it answers #count(given("gsm8k", "en").share)%, and
#num(given("gsm8k", "en").right)% are right.

#let checks(metric) = ("bn", "te", "fr", "de").map(code => ours(metric, corpus: "mgsm", language: code, model: "check", variant: "no-tables").value)
For a new language, we provide the papers' own method as commands: localise, translate, post-edit in a spreadsheet, check and export. We
planted faults in MGSM's Bengali, Telugu, French and German, such as a changed number or a lost question. Knowing nothing of those languages, the check
flags #count(calc.floor(calc.min(..checks("planted_found"))))% or more of them, some only with a note. It calls at least
#count(calc.floor(calc.min(..checks("planted_called_faults"))))% faults, and #claim(calc.max(..checks("untouched_called_faulty")) == 0)[it calls no
untouched row faulty]. These are the mechanical kinds of fault that it was written to find, and it would miss the sea tigers.

= Verdicts

#figure(
  ruled(([claim], [verdict]), columns: (1fr, 1fr), align: left,
    [HAWP: the BiLSTM solves #num(bilstm.paper, digits: 2)%], [Differs: ours is higher, even with our best guess at its settings, for a reason that we don't know],
    [HAWP: two operations are harder than one], [Reproduced],
    [HAWP: equivalence adds about 2 points], [Same direction, and a little larger],
    [HAWP: most errors are wrong operators], [In part: the commonest kind, but under half],
    [HAWP: dropping implicit numbers adds 5 points], [Not reproduced: no clear gain over ten folds, with one seed],
    [HAWP: its variety is comparable with English corpora], [Reproduced; its lead over ASDiv in CLD is not],
    [multiMWP: the four models' scores and ranking], [Not run; copying comes close to the best baseline],
    [multiMWP: the constraint raises BLEU and METEOR], [Not run for mBART50; in `compact` it does, mostly through seeing the equation],
    [multiMWP: the gain comes from the equation loss], [Not run for mBART50; over three seeds, no clear gain in `compact` (Hindi) or flan-t5-small (English), though a small one is possible],
    [multiMWP: one constrained model for all nine beats the baselines], [Not run for mBART50; in `compact` it does on average, and it sees the equation],
    [multiMWP: one model for nine languages is worse], [Not run for mBART50; in `compact` it is, in the same eight languages, but by far less],
    [Both: the studies with pupils and raters], [Not run: they need people],
  ),
  caption: [The main claims. The ledger on the study's results page has a line for every table, figure and claim of both papers.],
)

= Limits and threats

- *Stand-ins.* The BiLSTM's vectors are not BPEmb's, and `compact` and flan-t5-small are not mBART50. A model that knows more language may
  use the equation loss in ways that ours can't.
- *Our form of the loss.* The model that recovers the equation is imperfect: for flan-t5-small it reads #count(flan("mwp2eq_references", variant: "constrained"))% of the real
  test problems rightly. It goes on learning beside the generator, so it may lower the loss itself and leave the generator little to learn. The paper also says that
  this model's first training gives the generator its starting weights. We take that to mean the pair's, and start our generator as the baseline starts.
- *Seeds.* Most figures come from one seed. The BiLSTM moves by several points between seeds on one fold, and its intervals leave that out.
- *Tuning.* The solvers' settings were chosen on HAWP's first two folds, which are among the ten that we report. On the other eight, the
  BiLSTM has #num(by-kind("folds-2-9"))% equivalent equations and `linear` #num(probe("folds-2-9"))% right answers. The Hindi cue
  words of `linear` were written after reading some 70 problems from all folds. While the training stories of `steps` were being written, an earlier
  model's score on 400 problems of HAWP was watched, so HAWP is no wholly fresh test of it. `edit` has a few fitted weights, some of them fitted on
  rows that the split without near-copies tests, and it makes use of the opening's length.
- *Overlap.* Before pretraining `steps`, we removed the problems that retell one of HAWP's with the same numbers. The same story with other
  numbers stays, and HAWP and multiMWP draw on some of the same English corpora. The models that wrote our stories, and the large models above, have also read
  public problem sets.
- *Judges.* The audit and the checks on drafts are programs, and the labels of usable problems are a model's. No native speaker has
  checked our frames or our glosses, and a model's sense of idiom is weakest in the very languages that matter here.
- *Many comparisons.* Our intervals are not corrected for being many.

= How to rerun it

In a clone of the project, with Python 3.11 to 3.13:

```sh
./run_all.sh                     # sets up, and runs a short form of the study
./run_all.sh --profile cpu       # this study; it reuses every stored training
mwplab report --profile cpu      # the tables, the figures and this paper
./run_all.sh --profile paper     # adds what we did not run, and needs a GPU
```

The corpora are downloaded at pinned versions. Each training's predictions, settings and seed are in `reports/cpu/jobs`, and `--rerun`
trains a chosen job again. Every score in this paper is read from `reports/cpu/results.csv` when the paper is built. The comparisons
behind its findings are tested against those rows, so the build fails if one no longer holds, and the verdicts restate them. The pages in
`reports/cpu/index.html` teach each method and show more outputs. The examples here are from multiMWP (MIT licence).

#heading(numbering: none)[References]

#set text(9pt)
#set par(justify: false)
#set enum(numbering: "[1]")
+ H. Sharma, P. Mishra and D. M. Sharma. HAWP: a Dataset for Hindi Arithmetic Word Problem Solving. LREC, 2022.
+ O. Gamage, S. Ranathunga, A. Lee and others. A Multilingual Dataset (MultiMWP) and Benchmark for Math Word Problem Generation. IEEE Transactions on Audio, Speech and Language Processing, 2025. Data and code: github.com/OmegaGamage/multiMWP.
+ S.-Y. Miao, C.-C. Liang and K.-Y. Su. A Diverse Corpus for Evaluating and Developing English Math Word Problem Solvers. ACL, 2020.
+ R. Koncel-Kedziorski, S. Roy, A. Amini, N. Kushman and H. Hajishirzi. MAWPS: A Math Word Problem Repository. NAACL, 2016.
+ K. Cobbe and others. Training Verifiers to Solve Math Word Problems. arXiv:2110.14168, 2021.
+ F. Shi and others. Language Models are Multilingual Chain-of-Thought Reasoners. ICLR, 2023.
+ S. Mondal and others. BMWP: the First Bengali Math Word Problems Dataset for Operation Prediction and Solving. PMC11903620. Data: github.com/SanchitaMondal/BMWP.
+ Z. Jie, J. Li and W. Lu. Learning to Reason Deductively: Math Word Problem Solving as Complex Relation Extraction. ACL, 2022.
+ A. Patel, S. Bhattamishra and N. Goyal. Are NLP Models Really Able to Solve Simple Math Word Problems? NAACL, 2021.
+ H. W. Chung and others. Scaling Instruction-Finetuned Language Models. arXiv:2210.11416, 2022.
+ B. Y. Lin. ZeroEval. github.com/WildEval/ZeroEval, 2024.
+ L. Qin, Q. Chen, F. Wei, S. Huang and W. Che. Cross-lingual Prompting: Improving Zero-shot Chain-of-Thought Reasoning across Languages. EMNLP, 2023.
+ G. Klein, Y. Kim, Y. Deng, J. Senellart and A. Rush. OpenNMT: Open-Source Toolkit for Neural Machine Translation. ACL, 2017.
+ B. Heinzerling and M. Strube. BPEmb: Tokenization-free Pre-trained Subword Embeddings in 275 Languages. LREC, 2018.
+ K. Papineni, S. Roukos, T. Ward and W.-J. Zhu. BLEU: a Method for Automatic Evaluation of Machine Translation. ACL, 2002.
+ Y. Tang and others. Multilingual Translation with Extensible Multilingual Pretraining and Finetuning. arXiv:2008.00401, 2020.
+ Z. Wang, A. Lan and R. Baraniuk. Math Word Problem Generation with Mathematical Consistency and Problem Context Constraints. EMNLP, 2021.
+ L. Ben Allal and others. SmolLM2: When Smol Goes Big. arXiv:2502.02737, 2025.
+ F. Feng, Y. Yang, D. Cer, N. Arivazhagan and W. Wang. Language-agnostic BERT Sentence Embedding. ACL, 2022.
