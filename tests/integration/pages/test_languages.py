"""A crawl: Arabic pages hold no English, and no page a raw id or a validator's message."""

import re

import pytest

from qbm.registry.sources import TAFSIRS

RAW = re.compile(
    rf"\b(?!QBM_)[A-Za-z]+_\w+|(?<![\w-])(?:{'|'.join(TAFSIRS)})\b|\bNone\b(?! is| of)|[{{}}]"
    r"|Input should|Field required|Value error|String should"
)
ENGLISH = re.compile(r"[A-Za-z]+[,:]? [a-z]+")
SIGNED = {"by": "قارئ", "token": "open sesame", "action": "add"}
TEXT = """قال تعالى: ﴿إن الله مع الصادقين والصابرين﴾ [البقرة: 153]، وقال: ﴿النظافة من الإيمان﴾.
وقال: ﴿إن الله مع الصابرين﴾ [البقرة: 154]. وانظر [البقرة: 300] و[النور: 35].
وآية الكرسي (البقرة: 250).
الصيام يؤدي إلى التقوى. الصبر يؤدي إلى النار. النوم يسبب البخل. الصلاة تمنع الظلم (البقرة: 1).
"""
FURTHER = [
    "/behaviors/BEH_FIN_USURY",
    "/entities/ORG_HEART",
    "/entities/ACT_ADULTERY",
    "/entities/SIT_DEBT",
    "/behaviors/BEH_EMO_ANGER",
    "/acts",
    "/situations",
    "/verses/9:30",
    "/verses/10:1",
    "/verses/55:13",
    "/paths?from=sabr&to=sabr",
    "/paths?from=شكر&to=BEH_EMO_INGRATITUDE",
    "/paths?from=jannah&to=sabr",
    *(f"/hypotheses?type={kind}" for kind in ("path", "bridge", "motif", "link_prediction")),
    "/search?q=الله الصبر الصلاة",
    "/search?q=2:300",
    "/search?q=؟",
    "/ask?q=هل الصبر يؤدي إلى النار؟",
    "/ask?q=ما سياقات الصبر؟",
    "/ask?q=ما عاصمة فرنسا؟",
]
REFUSED = [
    "/nothing",
    "/behaviors/صبرر",
    "/edges/0",
    "/verses/2:300",
    "/verses/200:1",
    "/verses/2:5-1",
    "/verses/شيء",
    "/verses/2:1?source=فلان",
    "/hypotheses?page=0",
    "/hypotheses?page=أ",
    "/hypotheses?type=أ",
    "/paths?from=sabr&to=jannah&max_hops=9",
    "/paths?from=صبرر&to=jannah",
    "/search?q=" + "ا" * 2000,
    "/ask?q=" + "ا" * 9000,
    "/reviews/0",
    "/reviews/token/export",
]
REFUSED_FORMS = [
    ("/sources", {}),
    ("/verify", {"data": {"text": " "}}),
    ("/verify", {"data": {"text": "كلمة " * 20_001}}),
    ("/reviews/token", {"data": {"token": "آخر"}}),
    ("/reviews", {"data": {"tier": "deep"}}),
    ("/reviews", {"files": {"file": ("بحث.md", b"")}}),
    ("/reviews", {"files": {"file": ("بحث.png", b"\x89PNG")}}),
    ("/reviews", {"files": {"file": ("بحث.docx", b"PK")}}),
    ("/reviews", {"files": {"file": ("بحث.pdf", b"%PDF-1.7")}}),
    ("/reviews", {"files": {"file": ("بحث.txt", b"\0\1\2\xff")}}),
    ("/reviews", {"files": {"file": ("بحث.md", b"a")}, "data": {"domain_hint": "ا" * 900}}),
    ("/corrections", {"data": SIGNED | {"token": "آخر"}}),
    ("/corrections", {"data": SIGNED | {"by": ""}}),
    ("/corrections", {"data": SIGNED | {"by": "؟"}}),
    ("/corrections", {"data": SIGNED | {"jointly_with": "ا" * 900}}),
    ("/corrections", {"data": SIGNED}),
    ("/corrections", {"data": SIGNED | {"source": "الصبر", "verse": "2:153", "words": "لا شيء"}}),
    ("/corrections/0/undo", {"data": {"by": "قارئ", "token": "open sesame"}}),
]


def sentences(element):
    """What a reader sees, but for sources, names in the other language and what was typed."""
    classes = set((element.attributes.get("class") or "").split())
    if element.tag in ("pre", "textarea") or classes & {
        "credit",
        "other",
        "tafsir",
        "translation",
        "prose",
    }:
        return
    for child in element.children:
        yield from [child] if isinstance(child, str) else sentences(child)


@pytest.fixture(params=["ar", "en"])
def faults(request, reader, parse):
    """What should not be on a page, in either language."""
    reader.headers["Accept-Language"] = request.param
    patterns = [RAW, ENGLISH] if request.param == "ar" else [RAW]

    def found(response):
        shown = sentences(parse(response, response.status_code))
        return [text.strip() for text in shown if any(each.search(text) for each in patterns)]

    return found


def test_pages(reader, faults, tour):
    responses = [reader.get(path) for path in tour + FURTHER]
    responses.append(reader.post("/verify", data={"text": TEXT}))
    assert {response.status_code for response in responses} == {200}
    assert {str(each.url): found for each in responses if (found := faults(each))} == {}


def test_refusals(reader, faults):
    responses = [reader.get(path) for path in REFUSED]
    responses += [reader.post(path, **sent) for path, sent in REFUSED_FORMS]
    assert [each.url for each in responses if not 400 <= each.status_code < 500] == []
    assert [found for response in responses for found in faults(response)] == []
