import pytest

TRUE = "إن الله مع الصابرين"


@pytest.mark.parametrize(
    ("written", "keys"),
    [
        ("2:153", "2:153"),
        ("٨:٥", "8:5"),
        ("Q 2:153-155", "2:153 2:154 2:155"),
        ("2:153–55", "2:153 2:154 2:155"),
        ("Qur'an, 2.153", "2:153"),
        ("al-Baqarah 153", "2:153"),
        ("Al-Baqarah: 153, 157", "2:153 2:157"),
        ("Surah Ash-Sharh 94:6", "94:6"),
        ("Surah 2 (al-Baqarah), verse 5", "2:5"),
        ("verse 153 of Surah al-Baqarah", "2:153"),
        ("البقرة: ١٥٣", "2:153"),
        ("البقرة/45", "2:45"),
        ("سورة البقرة، الآية 153", "2:153"),
        ("سورة آل عمران آية رقم ٢٠٠", "3:200"),
        ("الآيتان 5 و6 من سورة الشرح", "94:5 94:6"),
    ],
)
@pytest.mark.parametrize("frame", ["{}", "Patience is praised [{}].", "وَالصَّبْرُ محمود ({})."])
def test_styles(references, written, keys, frame):
    [reference] = references(frame.format(written))
    assert (reference.text, reference.verdict) == (written, "correct")
    assert reference.verse_keys == tuple(keys.split())


@pytest.mark.parametrize(
    ("text", "reason", "correction"),
    [
        ("(Quran 115:1)", "no surah 115", None),
        ("[النساء: 177]", "176 verses", None),
        ("(Surah 3, Verse 340)", "200 verses", None),
        (f"﴿{TRUE}﴾\nQuran 2:154", "not 2:154", "2:153"),
        (f"﴿{TRUE}﴾ صدق الله العظيم (النساء: 34)", "not 4:34", "2:153"),
        (f"In Surah al-Baqarah, verse 17, Allah promises us: ﴿{TRUE}﴾", "not 2:17", "2:153"),
        (f"﴿{TRUE}﴾ (The Qur'an, 2004/2015, 2:154)", "not 2:154", "2:153"),
        (f"﴿{TRUE}﴾ (Q. II, 154)", "not 2:154", "2:153"),
        (f"﴿{TRUE}﴾ (Sourate 2, verset 154)", "not 2:154", "2:153"),
        (f"﴿{TRUE}﴾ (Bakara Suresi, 154. ayet)", "not 2:154", "2:153"),
        (f"﴿{TRUE}﴾ (سورۃ البقرہ، آیت 154)", "not 2:154", "2:153"),
        (f"﴿{TRUE}﴾ (QS. Al-Baqarah [2]: 154)", "not 2:154", "2:153"),
        ("Q 2:155-3", "backwards", None),
        ("Surah al-Shu'ara (42), verse 38", "42 is al-Shura", None),
        ("Surah 2 (Al-Imran), verse 5", "2 is al-Baqarah", None),
        ("Ayat al-Nur (24:36)", "is 24:35", "24:35"),
        (f"﴿{TRUE}﴾ [البقرة: 300]", "no verse 2:300", "2:153"),
        (f"﴿{TRUE}﴾ [البقرة: 154]", "not 2:154", "2:153"),
        (f"«{TRUE}»\r\n\r\n(البقرة: 154)", "not 2:154", "2:153"),
        (f"- `{TRUE}` (2:154)", "not 2:154", "2:153"),
        (f"<q>{TRUE}</q> <cite>2:154</cite>", "not 2:154", "2:153"),
        (f"| {TRUE} | البقرة: 154 |", "not 2:154", "2:153"),
        (f"Quran 2:154 says: ﴿{TRUE}﴾", "not 2:154", "2:153"),
        (f'﴿{TRUE}﴾\n*Innallaha maas sabirin*\n"He is with them." (2:154)', "not 2:154", "2:153"),
        (f"قال تعالى في سورة النساء: ﴿{TRUE}﴾", "not al-Nisa", "2:153"),
        (f"﴿{TRUE}﴾ (سورة النساء)", "not al-Nisa", "2:153"),
        ("قال تعالى: «النظافة من الإيمان» (البقرة: 222)", "not in 2:222", None),
    ],
)
def test_wrong_references(references, text, reason, correction):
    [reference] = references(text)
    assert (reference.verdict, reference.correction) == ("incorrect", correction)
    assert reason in reference.explanation


@pytest.mark.parametrize(
    "text",
    [
        f"﴿{TRUE}﴾ [الأنفال: 46]",
        "﴿إن الله مع الصادقين﴾ [البقرة: 153]",
        f"﴿إن مع العسر يسرا﴾ [الشرح: 6] ﴿{TRUE}﴾ [البقرة: 153]",
        f"﴿إن مع العسر يسرا﴾\n\n\n[الشرح: 6] وقال سبحانه: ﴿{TRUE}﴾ [البقرة: 153]",
        f"﴿{TRUE}﴾. Quran 3:200 also speaks of it.",
    ],
)
def test_right_references_beside_quotations(references, text):
    assert {reference.verdict for reference in references(text)} == {"correct"}


@pytest.mark.parametrize(
    "text",
    [
        "The talk starts at 10:30 am.",
        "Fajr 5:12",
        "See John 3:16 and Genesis 1:1.",
        "a ratio of 2:1",
        "(Bukhari 2:153)",
        "https://example.org:8080/2/153",
        "سورة البقرة 286 آية",
        f"قال تعالى في سورة الأنفال: ﴿{TRUE}﴾",
    ],
)
def test_other_numbers_and_names_are_no_references(references, text):
    assert references(text) == []
