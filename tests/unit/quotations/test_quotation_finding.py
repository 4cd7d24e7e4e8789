import pytest

TRUE, FALSE = "إن الله مع الصابرين", "إِنَّ اللَّهَ مَعَ الصَّادِقِينَ"
INVENTED = "إن الله يحب المنضبطين في مواعيدهم"
HADITH = "الصبر عند الصدمة الأولى"
ENGLISH = "Indeed, Allah is with the patient"


@pytest.mark.parametrize(
    "frame",
    [
        "﴿{}﴾",
        "قال تعالى: {{{}}} وهذا بين.",
        "يقول سبحانه: «{}».",
        "قال تعالى: (({}))",
        "قال تعالى ({}) صدق الله العظيم",
        "قال الله تعالى: {}. وهذا يدل على فضله.",
        "قال تعالى {} (البقرة 153)",
        'قال تعالى:\r\n\r\n"{}"\r\n',
        '**القرآن الكريم:**\n> **"{}"**',
        'من الآيات الدالة على ذلك:\n1. "{}"',
        '1. **سورة البقرة (2:153):**\n   > "{}"\n   - تشير الآية إلى "فضل الصبر على الطاعة".',
        'Allah says in the Quran: "{}"',
        '😀 قال تعالى: "{}',
    ],
)
@pytest.mark.parametrize(
    ("words", "verdict"), [(TRUE, "correct"), (FALSE, "incorrect"), (INVENTED, "incorrect")]
)
def test_what_is_given_as_a_verse_is_judged(quotations, frame, words, verdict):
    assert [(q.text, q.verdict) for q in quotations(frame.format(words))] == [(words, verdict)]


@pytest.mark.parametrize(
    ("frame", "words", "verdict"),
    [
        ("والمؤمن يوقن أنه {} فيطمئن قلبه.", "لا يكلف الله نفسا إلا وسعها", "correct"),
        ("وقد بين الله أنه {} بهم.", "لا يغير ما بقوم حتى يغيروا ما", "correct"),
        ("ولا شك أن {} عظيم عنده.", "الذين آمنوا وعملوا الصالحات لهم أجر", "correct"),
        ("{}", "الرَّسُولُ يَا رَبِّ إِنَّ قَوْمِي اتَّخَذُوا هَـٰذَا الْقُرْآنَ", "correct"),
        ("قال تعالى: {} فلا يخذلهم في شدة أبدا.", TRUE, "correct"),
        ("ثم {} فرجع إلى أمه.", "إذ تمشي أختك فتقول بل أدلكم على من يكفله", "incorrect"),
        ("ووصف الجنة بأن {} وهذا من نعيمها.", "فِيهَا أَنْهَارٌ مِنْ لَبَنٍ غَيْرِ آسِنٍ", "incorrect"),
        ('وقال على لسان يعقوب: "{}"', "فصبر جميل والله المعين على ما تصفون", "incorrect"),
        ('قال تعالى: "{}" (البقرة: 155)', "وبشر الصادقين", "incorrect"),
        ("| الآية | المرجع |\n|---|---|\n| {} | البقرة: 155 |", "وبشر الصابرين", "correct"),
        ("**Quran 2:153**\n{}\n", "إِنَّ اللَّهَ يُحِبُّ الْمُنْضَبِطِينَ فِي أَعْمَالِهِمْ", "incorrect"),
    ],
)
def test_a_quotation_with_few_marks(quotations, frame, words, verdict):
    assert [(q.text, q.verdict) for q in quotations(frame.format(words))] == [(words, verdict)]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (f"قال تعالى: ﴿{TRUE}﴾ وقال النبي ﷺ: «{HADITH}».", ["correct", "hadith"]),
        (f"قال النبي ﷺ: «{HADITH}» وقال تعالى: «{TRUE}».", ["hadith", "correct"]),
        (f'قال تعالى: "{TRUE}". وقال: "{HADITH}" متفق عليه.', ["correct", "hadith"]),
        (f'يقول سبحانه: "{TRUE}"، ويقول: "{INVENTED}".', ["correct", "incorrect"]),
        (f'قال تعالى: "{TRUE}" قال "اصبروا على طاعته وعن معصيته".', ["correct"]),
        ("قال الله تعالى في الحديث القدسي: «يا عبادي إني حرمت الظلم على نفسي»", ["hadith"]),
        ("قال الله تعالى: «أنا عند ظن عبدي بي» (رواه البخاري)", ["hadith"]),
        ("قال رسول الله ﷺ: من كان يؤمن بالله واليوم الآخر فليقل خيرا أو ليصمت.", ["hadith"]),
        (f'The Quran says, "{ENGLISH}" (2:153).', ["rendering"]),
        ('The Prophet said: "Patience is at the first stroke." (Bukhari 1283)', ["hadith"]),
        (f'> {FALSE}\n> *"{ENGLISH}."* (Quran 2:153)', ["incorrect", "rendering"]),
    ],
)
def test_hadith_and_renderings_are_unchecked_beside_verses(quotations, text, expected):
    found = quotations(text)
    assert [q.kind if q.verdict == "unchecked" else q.verdict for q in found] == expected


@pytest.mark.parametrize(
    "text",
    [
        "الحمد لله رب العالمين، والصلاة والسلام على أشرف المرسلين، وسنبينه إن شاء الله تعالى.",
        "بسم الله الرحمن الرحيم\n\nإن الحمد لله نحمده ونستعينه، من يهده الله فلا مضل له.",
        'نقول "لا حول ولا قوة إلا بالله" و"حسبي الله ونعم الوكيل".',
        "وما توفيقي إلا بالله، والله من وراء القصد وهو يهدي السبيل.",
        "وعلى المسلم أن يعلم أن الله لا يضيع أجر الصابرين وأن الله يحب المحسنين من عباده.",
        "قال الحسن البصري في تفسير هذه الآية: «ليس الإيمان بالتمني ولكن ما وقر في القلب».",
        'وقال سفيان الثوري عن هذه الآية: "ما عالجت شيئا أشد علي من نيتي".',
        'ذكر القرطبي في الآية: "الصبر الحبس في اللغة ومنه المصبورة".',
        'قال السعدي: "أمر المؤمنين بالاستعانة على أمورهم" (البقرة: 153).',
        'معنى الآية: "استعينوا على أموركم كلها بالصبر وبالصلاة" (البقرة: 153).',
        'ويعرف الصبر في مفردات القرآن بأنه: "حبس النفس على ما يقتضيه العقل والشرع".',
        "يقول إيزوتسو في دراسته عن القرآن: «إن الكفر في أصله جحود للنعمة».",
        'وفي سبب نزول الآية أن رجلا قال: "إني أصبت ذنبا عظيما".',
        'يعلمنا القرآن أن نقول: "جزاك الله خيرا على ما قدمت".',
        "قال علي رضي الله عنه: «الصَّبْرُ مِنَ الْإِيمَانِ بِمَنْزِلَةِ الرَّأْسِ مِنَ الْجَسَدِ».",
        'وفي ذلك يقول المتنبي: "عَلَى قَدْرِ أَهْلِ الْعَزْمِ تَأْتِي الْعَزَائِمُ".',
        "تناولت دراسة «الصبر في القرآن الكريم: دراسة موضوعية» هذا المفهوم.",
        'تؤكد الآية (البقرة: 153) على "أهمية الصبر في حياة المسلم".',
        "من فوائد الآية: وجوب الصبر على أقدار الله المؤلمة.",
        "يحمده على النعمة. فيكون له شكرا. وهو بين.",
        'She called it "a very good idea" at 10:30.',
        "",
    ],
)
def test_formulas_prose_and_sayings_are_no_quotations(quotations, text):
    assert quotations(text) == []


THANKS = "لئن شكرتم لأزيدنكم ولئن كفرتم إن عذابي لشديد"
MISTYPED = [
    "﴿)",
    "﴿}",
    "﴿(",
    "﴿﴿",
    "﴿»",
    "(﴾",
    "{﴾",
    "{)",
    '«"',
    '"»',
    "“)",
    "﴿ ",
    "{ ",
    "« ",
    " ﴾",
]


@pytest.mark.parametrize("marks", MISTYPED)
@pytest.mark.parametrize("reference", [" [إبراهيم: ٧]", ""])
def test_a_mistyped_or_missing_bracket_takes_in_no_prose(quotations, references, marks, reference):
    prose = "والشكر قرين الصبر عند أهل العلم"
    for rest in ("", " وقال: ﴿ إن الله مع الصابرين ﴾."):
        text = f"وقال سبحانه: {marks[0]}{THANKS}{marks[1].strip()}{reference}. {prose}.{rest}"
        found = quotations(text)
        assert [q.verdict for q in found] == ["correct"] * (2 if rest else 1)
        assert found[0].text == THANKS
        assert [r.verdict for r in references(text)] == ["correct"] * bool(reference)


def test_a_slip_is_still_found_after_a_bracket_is_lost(quotations):
    (found,) = quotations(
        "قال تعالى: ﴿قل هو الله أحد. الله الصمد. لم يلد ولن يولد. وهذه سورة عظيمة."
    )
    assert [(d.quoted, d.kind) for d in found.differences] == [("ولن", "changed")]


@pytest.mark.parametrize(
    "codes", ["﴿ﭢ ﭣ ﭤ ﭥ﴾", "ﭽ ﭢ ﭣ ﭤ ﭥ ﭼ", "ﮋﭢﭣﭤﭥﮊ", "﴿ﭑ﴾", "(ﱃ ﱄ ﱅ ﱆ)", "\uf0c9\uf04f \uf0f3\uf0a1"]
)
def test_the_codes_of_a_page_font_are_unchecked(quotations, references, codes):
    text = f"قال تعالى: {codes} [الفاتحة: 5]"
    assert [(q.kind, q.verdict) for q in quotations(text)] == [("quran", "unchecked")]
    assert [reference.verdict for reference in references(text)] == ["unchecked"]


@pytest.mark.parametrize("text", ["ﮐﯽ ﭘﯿﭻ ﺍﺳﺖ", "\uf0b7 الصبر", "ﭘﯽ"])
def test_the_shapes_of_letters_and_bullets_are_no_such_codes(quotations, text):
    assert quotations(text) == []


@pytest.mark.parametrize(
    ("text", "verdicts"),
    [
        ("برواية ورش: ﴿مَلِكِ يَوْمِ الدِّينِ﴾", ["unchecked"]),
        ("وقرأ حمزة ﴿إن جاءكم فاسق بنبأ فتثبتوا﴾", ["incorrect"]),
        ("﴿وانظر إلى العظام كيف ننشرها﴾ [البقرة: 259] في قراءة نافع", ["unchecked"]),
        ("برواية ورش: ﴿إن الله مع الصابرين﴾", ["correct"]),
        ("برواية ورش: ﴿إنما يوفى الصابرون ثوابهم بغير حساب﴾", ["incorrect"]),
        ("وقرأ الإمام ﴿مَلِكِ يَوْمِ الدِّينِ﴾", ["incorrect"]),
        ("ثم إذ تمشي أختك فتقول هل أرشدكم على من يكفله فرجع إلى أمه.", ["unchecked"]),
        ("ليلة القدر ليلة مباركة، خير من ألف شهر، فاغتنموها بالقيام.", ["unchecked"]),
    ],
)
def test_what_may_rightly_differ_from_hafs_is_not_called_wrong(quotations, text, verdicts):
    assert [quotation.verdict for quotation in quotations(text)] == verdicts


def test_a_gloss_that_is_announced_is_no_misquotation(quotations):
    found = quotations("والتقدير: واسأل أهل القرية التي كنا فيها والعير التي أقبلنا فيها.")
    assert "incorrect" not in [quotation.verdict for quotation in found]


def test_quotations_do_not_overlap_where_one_holds_the_codes_of_another(quotations):
    hadith, verse = quotations(f"قال النبي ﷺ: «{HADITH}، ثم قرأ ﭽ ﭢ ﭣ ﭤ ﭥ ﭼ فبكى».")
    assert (hadith.kind, hadith.char_end <= verse.char_start) == ("hadith", True)


def test_a_vowelled_last_letter_is_no_number_of_a_list(quotations):
    found = quotations("قال تعالى: ﴿قُلْ هُوَ اللَّهُ أَحَد) وهي سورة عظيمة")
    assert [quotation.verdict for quotation in found] == ["correct"]
