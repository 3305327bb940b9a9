"""Classes of everyday words that signal a quantity's part in a problem: a table, with a row a language.

`linear` learns its weights for the classes, not only for the words, so what it learns in one language or corpus
carries to another. A language with no row here is solved from its words and structure alone.
A word ending in `*` stands for all that begin so. Hindi is written without the nukta, and with ं for ँ.
"""

CUES: dict[str, dict[str, str]] = {
    "en": {
        "ask": "how what find calculate determine compute",
        "more": "more longer taller higher older heavier farther further bigger larger greater faster extra additional"
        " deeper wider exceed*",
        "less": "less fewer shorter younger lighter smaller lower cheaper slower",
        "than": "than compared",
        "difference": "difference",
        "each": "each every per apiece daily weekly monthly hourly mph average",
        "share": "equal* even evenly share* sharing split* divid* distribut* among amongst same",
        "group": "group* row rows pack packs packet* box* bag* pile* stack* team* basket* shel* sets bunch* carton*",
        "times": "times twice thrice double* triple*",
        "total": "total altogether together all combined both overall sum",
        "left": "left remain* still leftover rest",
        "now": "now end ends ended finally currently",
        "start": "initial* original* start* begin* began first",
        "before": "before earlier already previously ago",
        "after": "after then later afterward*",
        "some": "some several few",
        "need": "need* must should want* requir*",
        "gain": "got get gets getting receiv* found find finds bought buy* purchas* pick* collect*"
        " gather* earn* won win"
        " wins add added adds join* came come comes arriv* grew grow* caught borrow* made make makes"
        " bake* plant planted"
        " saved put puts placed brought harvest* built",
        "loss": "lost lose* losing ate eat* spent spend* sold sell* use used uses using broke* away off"
        " out threw throw*"
        " remov* delet* cut cuts drank drink* paid pay* died leave* leak* spill* popped burst donat* quit rotten melt*"
        " flew destroy* stole*",
        "give": "gave give* giving lent lend* sent handed",
        "take": "took take* taking",
        "has": "has have are is contain* hold* own owns",
        "had": "had was were",
        "price": "cost* price* worth money dollar* cent cents rupee* rs $ ₹ change",
        "not": "not n't didn don doesn weren aren isn wasn without except",
        "other": "another other again also",
        "they": "they their them we",
        "he": "he she i you his her him my me",
        "to": "to",
        "from": "from",
        "of": "of",
        "in": "in into on at",
        "and": "and but while , ;",
        "if": "if when since because so given",
        "stop": "a an the many much did do does will would can could be been there it its that this these those for"
        " with by as number amount s 's mr mrs ms up which who only just such",
    },
    "hi": {
        "ask": "कितन* क्या ज्ञात बताइ* बताओ बताएं निकालिए निकालो",
        "more": "अधिक ज्यादा जयादा बडा बडी बडे लंबा लंबी लम्बा ऊंचा भारी महंगा महंगी अतिरिक्त",
        "less": "कम छोटा छोटी सस्ता सस्ती हल्का",
        "than": "तुलना अपेक्षा मुकाबले",
        "difference": "अंतर अन्तर फर्क",
        "each": "प्रत्येक हर प्रति* हरेक रोज रोजाना दर औसत* रफ्तार गति चाल",
        "share": "बराबर* समान बांट* बंट* बाट* विभाजित वितरित साझा",
        "group": "समूह* पंक्ति* कतार* पैकेट* पैक डिब्ब* डब्ब* थैल* बैग* ढेर* टीम* टोकर* बक्स* बॉक्स पेटी पेटि* बोर* गुच्छ*",
        "times": "गुना गुनी गुने दुगुन* दोगुन* दुगन* तिगुन*",
        "total": "कुल मिलाकर सभी सब दोनों तीनों योग",
        "left": "बचा बचे* बची* बच शेष बाकी रह",
        "now": "अब अभी अंत वर्तमान",
        "start": "शुरू शुरु* आरंभ प्रारंभ* आरम्भ मूल",
        "before": "पहले पूर्व",
        "after": "बाद फिर",
        "some": "कुछ कई थोड*",
        "need": "चाहिए चाहिये चाहत* जरूरत आवश्यक* होंगी",
        "gain": "मिले मिला मिली* मिल मिलत* मिलने मिलें* पाए पाया पाई* प्राप्त खरीद* तोड* इकट्ठ* एकत्र*"
        " जमा कमा* जीत* जोड* शामिल"
        " आ आए आये आई* आया उगा* पकड* बनाए बनाई* बनाया बनाये लगाए लगाये डाल* रख* लाया लाई लाए चढ* बढ* मंगा* मंगवा*",
        "loss": "खो खोए खोया खा खाए खाई* खाया खाये खात* खाने खर्च* बेच* बिक* इस्तेमाल उपयोग प्रयोग टूट*"
        " फूट* फट* फेंक* हटा*"
        " निकाल निकाले निकाली निकाला निकल* काट* पी पिया चले चला चली उड* उतर* मर खराब सड गिर* चुका*"
        " भुगतान दान गंवा* नष्ट"
        " डिलीट गुम घट* बाहर चोरी",
        "give": "दिए दिये दिया दी दीं दे देत* देने देना देनी भेज* उधार",
        "take": "ले लिए लिये लिया ली लीं लेत* लेने",
        "has": "है हैं हों हो पास",
        "had": "था थे थी थीं",
        "price": "कीमत* मूल्य दाम लागत रुपय* रुपए रूपय* रूपए रु पैसे पैसा डॉलर राशि धन ₹ $",
        "not": "नहीं न बिना",
        "other": "अन्य दूसर* भी वापस",
        "they": "वे उन्होंने उनके उनकी उन्हें हम हमारे",
        "he": "वह उसने उसके उसकी उसका उसे उसको मैं मैंने मेरे मुझे आप आपके",
        "agent": "ने",
        "to": "को",
        "from": "से उससे उनमें उसमें इनमें जिनमें",
        "of": "का की के",
        "in": "में मे पर",
        "and": "और तथा व एवं लेकिन जबकि , ;",
        "if": "यदि अगर तो जब ताकि कि",
        "stop": "एक यह ये इस उस उन इन जो ही तक कर करने करता करती करते किया किए किये गए गये गया गई गईं"
        " गयी होगा होगी होंगे होता होती"
        " होते हुए हुआ हुई रहा रही रहे सकता सकती सकते अपने अपनी अपना संख्या ऐसे ऐसी वाले वाली जी श्री"
        " श्रीमती कीजिए करो वहां",
    },
    "ur": {
        "ask": "کتن* کیا معلوم",
        "more": "زیادہ بڑا بڑی بڑے زائد مزید",
        "less": "کم چھوٹا چھوٹی",
        "than": "مقابلے نسبت",
        "each": "ہر فی روزانہ",
        "share": "برابر یکساں تقسیم بانٹ*",
        "times": "گنا دوگنا",
        "total": "کل مجموعی سب دونوں",
        "left": "باقی بچ* رہ",
        "now": "اب",
        "start": "شروع ابتدا*",
        "before": "پہلے",
        "after": "بعد پھر",
        "some": "کچھ",
        "gain": "ملے ملا ملی* خرید* جمع",
        "loss": "کھو کھا* خرچ بیچ* فروخت استعمال ٹوٹ*",
        "give": "دیے دیئے دیا دی دیں دے",
        "has": "ہے ہیں پاس",
        "had": "تھا تھے تھی تھیں",
        "agent": "نے",
        "to": "کو",
        "from": "سے",
        "of": "کا کی کے",
        "in": "میں پر",
        "and": "اور لیکن ، ,",
        "if": "اگر تو جب",
        "stop": "اس وہ ان یہ",
    },
    "zh": {
        "ask": "多少* 几* 多大 多远 多长* 多久",
        "more": "多 大",
        "less": "少 小",
        "than": "比",
        "each": "每* 平均*",
        "times": "倍",
        "total": "一共* 总共* 共 共有 总*",
        "left": "剩* 还剩* 还有",
        "now": "现在",
        "start": "原来 原有 最初 开始",
        "has": "有",
        "and": "和 ， , 、",
        "if": "如果 那么",
        "stop": "的 了 是",
    },
}
