"""One citation addresses every kind of source."""

from dataclasses import replace

import pytest

from qbm.graph.contract import citation_fault
from qbm.graph.model import Citation
from qbm.registry.sources import SOURCES

TEXTS = {
    "112:1": "قل هو الله أحد",
    "pickthall:112:1": "Say: He is Allah, the One!",
    "saadi:112:1:1": "قل قولا جازما به",
    "bukhari:1:1": "إنما الأعمال بالنيات",
}


@pytest.fixture(autouse=True)
def a_book_of_hadith(monkeypatch):
    monkeypatch.setitem(SOURCES, "bukhari", replace(SOURCES["saadi"], id="bukhari", kind="hadith"))


def cite(source, verse_key, chunk_id, quote):
    return Citation(
        source=source,
        verse_key=verse_key,
        chunk_id=chunk_id,
        char_start=0,
        char_end=len(quote),
        quote=quote,
    )


@pytest.mark.parametrize(
    ("fields", "place"),
    [
        (("quran", "112:1", None, "قل هو"), "112:1"),
        (("pickthall", "112:1", None, "Say"), "pickthall:112:1"),
        (("saadi", "112:1", "saadi:112:1:1", "قل قولا"), "saadi:112:1:1"),
        (("bukhari", "", "bukhari:1:1", "إنما الأعمال"), "bukhari:1:1"),
    ],
)
def test_each_kind_of_source_is_sliced_from_its_own_text(fields, place):
    citation = cite(*fields)
    assert (citation.place, citation_fault(citation, TEXTS)) == (place, None)


@pytest.mark.parametrize(
    ("fields", "fault"),
    [
        (("pickthall", "112:1", None, "قل هو"), "does not slice"),
        (("saadi", "112:1", None, "قل"), "must name a chunk"),
        (("saadi", "", "saadi:112:1:1", "قل"), "names no verse"),
        (("razi", "112:1", "razi:112:1:1", "قل"), "no source"),
    ],
)
def test_a_citation_that_does_not_fit_its_source_is_refused(fields, fault):
    assert fault in citation_fault(cite(*fields), TEXTS)
