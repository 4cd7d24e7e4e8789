from pathlib import Path

import pytest

from qbm.tables import read_table
from qbm.text.arabic import fold
from qbm.verifier.quotations import variants


@pytest.mark.parametrize(
    ("words", "place"),
    [
        ("آمنوا بالله ورسوله", "57:7"),
        ("ایاک نعبد وایاک نستعین", "1:5"),
        ("اِیَّاکَ نَعۡبُدُ وَاِیَّاکَ نَسۡتَعِیۡنُ", "1:5"),
        ("یٰۤاَیُّہَا الَّذِیۡنَ اٰمَنُوا اسۡتَعِیۡنُوۡا بِالصَّبۡرِ وَ الصَّلٰوۃِ ؕ اِنَّ اللّٰہَ مَعَ الصّٰبِرِیۡنَ", "2:153"),
        ("لَعَلَّكُمۡ تَتَّقُونَ ١٨٣ أَيَّامٗا مَّعۡدُودَٰتٖۚ", "2:183-184"),
        ("وجاء من أقصا المدينة", "36:20"),
        ("وجاء من أقصى المدينة", "36:20"),
        ("إن رحمة الله قريب من المحسنين", "7:56"),
        ("وقيل يا أرض ابلعي ماءك", "11:44"),
        ("فأماته الله مئة عام ثم بعثه", "2:259"),
        ("خلق السموات والأرض", "6:1"),
        ("إن العهد كان مسؤولا", "17:34"),
        ("ليريه كيف يواري سوأة أخيه", "5:31"),
        ("ﺇﻥ ﺍﻟﻠﻪ ﻣﻊ ﺍﻟﺼﺎﺑﺮﻳﻦ", "2:153"),
        ("إن اللـــه مع الصابـــرين", "8:46"),
        ("واستعينوا **بالصبر** والصلاة", "2:45"),
        ("قل هو الله أحد (1) الله الصمد (2) لم يلد ولم يولد", "112:1-3"),
        ("فإن مع العسر يسرا * إن مع العسر يسرا", "94:5-6"),
        ("كتب عليكم الصيام ... لعلكم تتقون", "2:183"),
        ("فترى الذين في قلوبهم مرض إلى قوله نادمين", "5:52"),
    ],
)
@pytest.mark.parametrize("frame", ["{}", "قال تعالى: ﴿{}﴾", 'The Quran says: "{}".'])
def test_a_right_spelling_is_correct(quotations, words, place, frame):
    [quotation] = quotations(frame.format(words))
    assert (quotation.verdict, quotation.text) == ("correct", words)
    assert place in quotation.places
    assert not quotation.differences and not quotation.correction


@pytest.mark.parametrize(
    ("words", "place"),
    [
        ("ابتغاء مرضاة الله", "2:207"),
        ("مَنْ يَشَأِ اللَّهُ يُضْلِلْهُ", "6:39"),
        ("وجئتك من سبأ بنبأ يقين", "27:22"),
        ("اللَّهُ يَسْتَهْزِىءُ بِهِمْ", "2:15"),
        ("لَمْ يَكُن شَيْـًۭٔا مَّذْكُورًا", "76:1"),
        ("جزاءا بما كانوا يعملون", "56:24"),
        ("يا حسرتا على ما فرطت", "39:56"),
        ("سنفرغ لكم أيها الثقلان", "55:31"),
        ("فائت بها من المغرب", "2:258"),
        ("فاسئلوا أهل الذكر", "16:43"),
        ("لست عليهم بمسيطر", "88:22"),
        ("وآتينا عيسى بن مريم البينات", "2:87"),
        ("قال يا بن أم لا تأخذ", "20:94"),
        ("إنك بالوادي المقدس", "20:12"),
        ("ثلاثمائة سنين", "18:25"),
        ("ما لهذا الكتاب", "18:49"),
        ("فما لهؤلاء القوم", "4:78"),
        ("فما للذين كفروا قبلك", "70:36"),
        ("أَمْ مَاذَا كُنْتُمْ تَعْمَلُونَ", "27:84"),
        ("ليتني لم أوت كتابيه", "69:25"),
        ("لا يقدرون على شيء من فضل الله", "57:29"),
        ("لِيَقْطَعْ فَلْيَنْظُرْ", "22:15"),
    ],
)
def test_the_habits_of_printed_editions_are_correct(quotations, words, place):
    [quotation] = quotations(f"﴿{words}﴾")
    assert quotation.verdict == "correct"
    assert place in quotation.places


@pytest.mark.parametrize(
    "words",
    [
        "ثم استوى إلا السماء",
        "الرحمن علا العرش استوى",
        "لا إن أولياء الله لا خوف عليهم",
        "قال الملإ من قومه",
        "مَنْ يَشَأَ اللَّهُ يُضْلِلْهُ",
        "إنهم لا إيمان لهم",
        "ما ننسخ من أيها",
        "ومن يؤتي الحكمة فقد أوتي",
    ],
)
def test_what_looks_like_such_a_habit_but_changes_the_word_is_not(quotations, words):
    assert [quotation.verdict for quotation in quotations(f"﴿{words}﴾")] == ["incorrect"]


def test_every_listed_variant_is_of_a_word_of_the_quran(index):
    known = {(fold(word.modern), key) for verse, word in index.words for key in ("", verse.key)}
    rows = read_table(Path(variants.__file__).with_suffix(".tsv"))
    assert [row for row in rows if (fold(row["word"]), row["verse"]) not in known] == []


@pytest.mark.parametrize(
    ("words", "place", "differences"),
    [
        ("إذ تمشي أختك فتقول بل أدلكم", "20:40", [("changed", "بل", "هل")]),
        ("إن الله مع الصادقين", "2:153", [("changed", "الصادقين", "الصابرين")]),
        ("لا يكلف الله إلا وسعها", "2:286", [("dropped", "", "نفسا")]),
        ("لا يكلف الله نفسا أبدا إلا وسعها", "2:286", [("added", "أبدا", "")]),
        ("وما لأحمد عنده من نعمة تجزى", "92:19", [("changed", "لأحمد", "لأحد")]),
        ("أو أن تقول حين ترى العذاب", "39:58", [("added", "أن", "")]),
        ("صِرَاطَ الَّذِينَ أَنْعَمْتُ عَلَيْهِمْ", "1:7", [("vowels", "أنعمت", "أنعمت")]),
        ("أن الله بريء من المشركين ورسولِه", "9:3", [("vowels", "ورسوله", "ورسوله")]),
        ("مَلِكِ يَوْمِ الدِّينِ", "1:4", [("changed", "ملك", "مالك")]),
        (
            "وما خلقت الإنس والجن إلا ليعبدون",
            "51:56",
            [("changed", "الإنس", "الجن"), ("changed", "والجن", "والإنس")],
        ),
    ],
)
def test_a_misquotation_is_told_word_by_word(quotations, words, place, differences):
    [quotation] = quotations(f"قال تعالى: ﴿{words}﴾")
    assert (quotation.verdict, quotation.correction.reference) == ("incorrect", place)
    assert [(d.kind, fold(d.quoted), fold(d.expected)) for d in quotation.differences] == [
        (kind, fold(quoted), fold(expected)) for kind, quoted, expected in differences
    ]


def test_an_ellipsis_may_be_bracketed_but_keeps_the_order(quotations):
    assert quotations("﴿كتب عليكم الصيام [...] لعلكم تتقون﴾")[0].verdict == "correct"
    assert quotations("﴿الصمد ... قل هو﴾")[0].verdict == "incorrect"


def test_the_correction_is_the_stored_text(quotations, quran):
    [quotation] = quotations("إذ تمشي أختك فتقول بل أدلكم")
    assert quran["20:40"].text.startswith(quotation.correction.uthmani)
    assert fold(quotation.correction.modern) == fold("إذ تمشي أختك فتقول هل أدلكم")


def test_words_that_open_as_a_verse_and_stray_are_corrected_to_it(quotations):
    [quotation] = quotations(
        "﴿ولقد أرسلنا نوحا إلى قومه فلبث يعلمهم صناعة السفن وزراعة الحقول دهرا﴾"
    )
    assert quotation.correction.reference == "29:14"


@pytest.mark.parametrize(
    "words",
    [
        "النظافة من الإيمان",
        "يا أيها الذين آمنوا حافظوا على نظافة بيوتكم وطرقاتكم",
        "وَمَنْ يَصْبِرْ عَلَى الْبَلَاءِ فَلَهُ جَنَّاتُ النَّعِيمِ",
    ],
)
def test_an_invented_verse_has_no_correction(quotations, words):
    [quotation] = quotations(f"قال الله تعالى: «{words}»")
    assert (quotation.verdict, quotation.correction, quotation.verse_keys) == (
        "incorrect",
        None,
        (),
    )


def test_every_place_is_given_and_the_cited_one_first(quotations):
    assert quotations("بسم الله الرحمن الرحيم")[0].places == ("1:1", "27:30")
    assert len(quotations("﴿فبأي آلاء ربكما تكذبان﴾")[0].places) == 31
    assert quotations("﴿إن الله مع الصابرين﴾ [الأنفال: 46]")[0].places == ("8:46", "2:153")


def test_a_repeated_misquotation_has_its_own_offsets(quotations):
    text = "﴿إن الله مع الصادقين﴾ ثم ﴿إن الله مع الصادقين﴾"
    starts = [quotation.differences[0].char_start for quotation in quotations(text)]
    assert starts == [text.index("الصادقين"), text.rindex("الصادقين")]


@pytest.mark.parametrize(
    ("words", "verdict", "place"),
    [
        ("ولاتقربوا الزنا", "correct", "17:32"),
        ("وَلَاتَقْرَبُوا الزِّنَا", "correct", "17:32"),
        ("ولاتهنوا ولاتحزنوا", "correct", "3:139"),
        ("ماودعك ربك وماقلى", "correct", "93:3"),
        ("ياعبادي الذين أسرفوا", "correct", "39:53"),
        ("مالك يوم الدين", "correct", "1:4"),
        ("وَلَاتُقْرِبُوا الزِّنَا", "incorrect", "17:32"),
    ],
)
def test_a_particle_may_lack_its_space(quotations, words, verdict, place):
    [quotation] = quotations(f"قال تعالى: «{words}»")
    assert (quotation.text, quotation.verdict, quotation.places[0]) == (words, verdict, place)
