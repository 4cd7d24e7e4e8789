from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from qbm import Settings
from qbm.errors import ContractError
from qbm.graph.model import GraphMetadata
from qbm.graph.vocabulary import CONTEXT_FIELDS
from qbm.registry import behaviors, entities
from qbm.registry.names import named, resolve
from qbm.text.index import QuranIndex
from qbm_loaders.corpus.tafsir import read_chunks
from qbm_loaders.ledger.address import WordSpan, parse_address
from qbm_loaders.ledger.proposals.lemmas import occurrences
from qbm_loaders.ledger.replay import Replay
from qbm_loaders.ledger.verdicts import ContextVerdict, MentionVerdict

NUMBER = st.integers(1, 114)


@given(st.builds(WordSpan, NUMBER, NUMBER, NUMBER, NUMBER, NUMBER))
def test_an_address_is_read_back(span):
    assert parse_address(str(span)) == span


def test_each_behavior_has_its_vocabulary(quran):
    index = QuranIndex(quran.values())
    assert len(behaviors()) == 87
    for behavior in behaviors():
        assert behavior.definition_ar and behavior.definition_en and behavior.roots
        assert behavior.synonyms_ar and behavior.synonyms_en and behavior.transliterations
        assert not behavior.plain_lemmas
        assert set(behavior.antonyms) <= entities().keys()
        assert behavior.phrases
        assert [phrase for phrase in behavior.phrases if not index.find(phrase)] == []


def test_each_behavior_answers_to_its_labels():
    for behavior in behaviors():
        assert named(behavior.label_en)[0] == named(behavior.label_ar)[0] == behavior
    assert [resolve(name).id for name in ("sabr", "Ribā", "صبر")] == [
        "BEH_EMO_PATIENCE",
        "BEH_FIN_USURY",
        "BEH_EMO_PATIENCE",
    ]


def test_every_proposed_mention_has_a_verdict():
    for entity in entities().values():
        judged = {}
        for verdict in MentionVerdict.read(entity.id):
            judged.setdefault(verdict.address.key, []).append(verdict.address)
        unread = [
            str(place)
            for place in occurrences(entity, entity.lemmas)
            if not any(span.covers(place) for span in judged.get(place.key, []))
        ]
        assert unread == [], entity.id


def test_every_context_field_has_a_verdict():
    judged = {(verdict.behavior, verdict.field) for verdict in ContextVerdict.read()}
    assert judged == {(behavior.id, field) for behavior in behaviors() for field in CONTEXT_FIELDS}


def test_a_changed_commentary_stops_the_build():
    shifted = [replace(c, text="x" + c.text) for c in read_chunks("muyassar", Settings())]
    with pytest.raises(ContractError, match="No chunk holds"):
        Replay(GraphMetadata(sources=("muyassar",))).graph(shifted)
