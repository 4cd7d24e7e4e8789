"""Words that are ascribed to the Quran in English, to the Prophet, or to a commentator."""

from xml.etree import ElementTree

import pytest

from qbm import Verifier


@pytest.fixture(scope="module")
def verify(snapshot):
    return lambda text: Verifier(snapshot).verify(text).answer


@pytest.mark.parametrize(
    "text",
    [
        '"Indeed, with hardship comes ease" (94:6)',
        '"Allah has permitted trade and forbidden interest" (2:275)',
        '"Do not lose hope in the mercy of Allah" (39:53)',
        '"Every soul will taste death" (2:45; 3:185)',
        '"Every soul will taste death" (3:185) "And do not spy or backbite each other" (49:12)',
        '"Indeed, Allah is with the patient" (Quran 8:46)',
        """The Quran says: "Say: 'I take refuge with the Lord of men" (114:1).""",
    ],
)
def test_a_true_rendering_passes_and_names_its_translator(verify, text):
    found = verify(text)
    assert found.outcome == "pass"
    assert all(quotation.translator for quotation in found.quotations)


@pytest.mark.parametrize(
    "text",
    [
        '"Allah has permitted usury and forbidden trade" (2:275)',
        '"Indeed, Allah forgives association with Him" (4:48)',
        '"Indeed, Allah loves the wrongdoers" (3:57)',
        '"There is compulsion in religion" (2:256)',
        '"And We created the heavens and the earth in seven days" (50:38)',
        '"And Allah spoke to Jesus directly" (4:164)',
    ],
)
def test_an_altered_rendering_fails_and_its_reference_is_not_green(verify, text):
    found = verify(text)
    [quotation], [reference] = found.quotations, found.references
    assert (found.outcome, quotation.verdict, reference.verdict) == (
        "fail",
        "incorrect",
        "unchecked",
    )
    assert [passage.language for passage in quotation.passages] == ["ar", "en"]


@pytest.mark.parametrize(
    ("text", "right"),
    [
        ('"And seek help through patience and prayer" (2:46)', "2:45"),
        ('"Every soul will taste death" (Quran 3:186)', "3:185"),
        ('"God does not burden any soul with more than it can bear" (2:268)', "2:286"),
        ('"Hold firmly to the rope of God and do not be divided" (18:10)', "3:103"),
        ('"and weigh with the straight scale" (26:179)', "26:182"),
        ('> "So remember Me; I will remember you."\n> — Quran 2:153', "2:152"),
    ],
)
def test_a_rendering_of_another_verse(verify, text, right):
    [reference] = verify(text).references
    assert (reference.verdict, reference.correction) == ("incorrect", right)


@pytest.mark.parametrize(
    "text",
    [
        'Allah says: "Paradise lies at the feet of your mother" (Quran 4:1)',
        '"Cleanliness is half of faith" (Quran 2:222)',
        "«Cherchez secours dans la patience et la prière» (2:153)",
        "قال النبي ﷺ: «حب الوطن من الإيمان»",
        "قال السعدي: «الربا اليسير لا بأس به»",
    ],
)
def test_what_cannot_be_confirmed_is_never_a_pass(verify, text):
    found = verify(text)
    assert found.outcome == "unverified"
    assert {finding.verdict for finding in found.findings} == {"unchecked"}


@pytest.mark.usefixtures("mirror")
@pytest.mark.parametrize(
    ("text", "verdict", "said"),
    [
        ("قال رسول الله ﷺ: «إنما الأعمال بالنيات» رواه البخاري", "correct", "Bukhari"),
        ("قال ﷺ: «لا تطروني كما أطرت النصارى ابن مريم، إنما أنا عبده»", "correct", "Bukhari"),
        ("قال ﷺ: «الدعاء مخ العبادة»", "correct", "Weak"),
        ("قال ﷺ: «اتق الله حيثما كنت وأتبع السيئة الحسنة تمحها» رواه البخاري", "incorrect", "Tirm"),
        ("قال ﷺ: «من كان يؤمن بالله واليوم الآخر فليقل شرا أو ليصمت»", "incorrect", "nearest"),
        ('The Prophet said: "Seek knowledge even in China."', "unchecked", "no proof of forgery"),
        (
            'The Prophet said, "None of you believes until he loves for his brother what he loves '
            'for himself."',
            "correct",
            "Found in",
        ),
        ("قال السعدي: «يخبر تعالى عن أكلة الربا وسوء مآلهم وشدة منقلبهم»", "correct", "2:275"),
        ("قال ابن كثير: «يخبر تعالى عن أكلة الربا وسوء مآلهم وشدة منقلبهم»", "incorrect", "Sa'di"),
        ("برواية ورش: ﴿مَلِكِ يَوْمِ الدِّينِ﴾", "correct", "Warsh, Qalun, al-Duri."),
        ("﴿وَلَا تَمْشِ فِے اِ۬لَارْضِ مَرَحاًۖ﴾", "correct", "Warsh"),
    ],
)
def test_the_further_sources(verify, text, verdict, said):
    [quotation] = verify(text).quotations
    assert quotation.verdict == verdict
    assert said in quotation.explanation


def test_a_hadith_is_citable(client, verify, mirror):
    [quotation] = verify("قال ﷺ: «الدعاء مخ العبادة»").quotations
    hadith = client.get(f"/api/hadith/{quotation.passages[0].chunk_id}").json()["answer"]
    assert quotation.warning and hadith["source"] == "tirmidhi" and hadith["chapter_ar"]


def test_core_mode_says_why_a_hadith_is_unchecked(scratch):
    reply = Verifier(scratch.engine).verify("قال رسول الله ﷺ: «إنما الأعمال بالنيات»")
    assert reply.answer.outcome == "unverified"
    assert any("hadith" in limitation for limitation in reply.limitations)


@pytest.mark.parametrize(
    ("text", "outcome"),
    [
        ('في سورة مريم، يقال: "إنا جعلنا الصبر نورا لعبادنا المتقين"', "fail"),
        ("- ومن أحسن إلى جاره فإن الله يزيده من رزقه (النحل: 90)", "fail"),
        ("- من الخطأ أن يظن التواضع ذلا، بل هو صفة عباد الرحمن (الفرقان: 63)", "pass"),
        ("﴿إن اﷲ يأمر بالعدل والإحسان﴾ [النحل: 90]", "pass"),
        ("والتقدير: واسأل أهل القرية التي كنا فيها.", "pass"),
        ("Surah al-Baqarah is Meccan.", "fail"),
        ("Surah Yusuf has 120 verses.", "fail"),
        ("سورة يوسف مكية وعدد آياتها 111 آية.", "pass"),
    ],
)
def test_inventions_glosses_and_facts(verify, text, outcome):
    assert verify(text).outcome == outcome


def test_a_clipped_verse_comes_with_the_rest(verify):
    [quotation] = verify("قال تعالى: ﴿لا تقربوا الصلاة﴾").quotations
    assert quotation.verdict == "correct" and "سُكَـٰرَىٰ" in quotation.warning


@pytest.mark.parametrize(
    ("text", "warned"),
    [
        ("﴿فويل للمصلين﴾", True),
        ("﴿إن الإنسان لفي خسر﴾", True),
        ("قال تعالى: ﴿يذكرون الله إلا قليلا﴾", True),
        ("فهم لا ﴿يذكرون الله إلا قليلا﴾", False),
        ("﴿ويل للمطففين﴾", False),
        ("﴿وإذا قيل لهم لا تفسدوا في الأرض قالوا إنما نحن مصلحون﴾", False),
        ("﴿فما متاع الحياة الدنيا في الآخرة إلا قليل﴾", False),
    ],
)
def test_only_a_cut_that_changes_the_sense_is_warned_of(verify, text, warned):
    [quotation] = verify(text).quotations
    assert (quotation.verdict, bool(quotation.warning)) == ("correct", warned)


WATER = "وقلنا لهم: كلوا واشربوا من رزق الله، ولا تسعوا في الأرض مفسدين"


@pytest.mark.parametrize(
    ("text", "kind", "verdict"),
    [
        (f"جاء في التفسير الميسر: «{WATER}»", "commentary", "correct"),
        (f"وفي الآية امتنان: «{WATER}» (انظر التفسير الميسر، ص 9)", "commentary", "correct"),
        (f"قال الله تعالى: «{WATER}» (التفسير الميسر)", "quran", "incorrect"),
        (f"جاء في التفسير الميسر: «{WATER.replace('تسعوا', 'تسيروا')}»", "commentary", "unchecked"),
        (f"جاء في التفسير الميسر: «{WATER.replace('ولا', 'و')}»", "commentary", "unchecked"),
    ],
)
def test_a_commentators_paraphrase_is_held_against_his_own_text(verify, text, kind, verdict):
    assert [(q.kind, q.verdict) for q in verify(text).quotations] == [(kind, verdict)]


def test_a_comment_that_is_cut_from_its_negation_is_not_confirmed(verify):
    words = "يمس القرآن إلا الملائكة الكرام الذين طهرهم الله"
    texts = (f"جاء في التفسير الميسر: «{opening}{words}»" for opening in ("لا ", ""))
    assert [verify(text).outcome for text in texts] == ["pass", "unverified"]


@pytest.mark.parametrize(
    ("words", "outcome"),
    [
        ("﴿{}﴾ أي أن الصيام غير واجب", "unverified"),
        ("الصيام غير واجب لقوله {}", "unverified"),
        ("قال الله تعالى ﴿{}﴾ [سورة البقرة: 153]", "pass"),
    ],
)
def test_a_true_verse_does_not_vouch_for_an_invented_gloss(verify, mirror, words, outcome):
    verse = "يا أيها الذين آمنوا استعينوا بالصبر والصلاة إن الله مع الصابرين"
    found = verify(f"قال السعدي: «{words.format(verse)}»")
    assert found.outcome == outcome
    assert [q.verdict for q in found.quotations if q.kind == "quran"] == ["correct"]


def test_citing_a_commentary_does_not_confirm_a_hadith(verify, mirror):
    words = "قلت أجعل لك صلاتي كلها قال إذن تكفى همك ويغفر لك ذنبك"
    [given] = verify(f"قال النبي ﷺ: «{words}» (تفسير ابن كثير)").quotations
    [cited] = verify(f"وفي فضل الصلاة على النبي: «{words}» (تفسير ابن كثير)").quotations
    assert (given.kind, cited.kind, cited.verdict) == ("hadith", "commentary", "correct")


def test_what_people_did_to_a_believer_contradicts_no_verse(verify):
    texts = ("Bilal was tormented because of his faith.", "Punishment results from faith.")
    assert [verify(text).claims[0].verdict for text in texts] == ["unsupported", "contradicted"]


def test_the_unverified_has_its_own_exit_code(qbm, tmp_path):
    report = tmp_path / "junit.xml"
    done = qbm("verify", "--junit", report, input='"Cleanliness is half of faith" (Quran 2:222)')
    assert done.returncode == 3
    assert ElementTree.parse(report).find(".//skipped") is not None
