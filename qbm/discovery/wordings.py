"""Passages of commentary that are worded like a relation: a term, a cue, another term.

Nobody has read them, so they are used only to question a hypothesis, never to support one.
"""

import re
from collections.abc import Iterator
from functools import cache

from qbm.discovery.relations import Relation
from qbm.discovery.results import Sign
from qbm.graph.snapshot import Snapshot
from qbm.language.lexicon import relation_words
from qbm.lookup.search.chunks import phrase_forms
from qbm.registry import behaviors

WORDS_BEFORE, WORDS_AFTER = 5, 3
_SIGNS: dict[str, Sign] = {
    "promotes": "promotes",
    "prevents": "prevents",
    "opposite_of": "prevents",
}
_CUES = {
    " ".join(form): _SIGNS[row.word_class]
    for row in relation_words()
    if row.rule and row.word_class in _SIGNS
    for form in row.forms()
    if not form[0].isascii()
}
_CUE = re.compile(
    f"(?<! لا)(?<! ولا)(?<! فلا)(?<! لم) ({'|'.join(sorted(_CUES, key=len, reverse=True))})(?= )"
)


def wordings(snapshot: Snapshot) -> dict[Relation, dict[str, str]]:
    """For each relation, the chunks that seem to word it, each with the verse that it is on."""

    def make() -> dict[Relation, dict[str, str]]:
        query = " OR ".join(f'"{cue}"' for cue in _CUES)
        found: dict[Relation, dict[str, str]] = {}
        for row in snapshot.store.read("discovery/chunks_with_cues", query=query):
            for relation in worded(row["folded"]):
                found.setdefault(relation, {})[row["id"]] = row["verse_key"]
        return found

    return snapshot.memo("wordings", make)


def worded(folded: str) -> Iterator[Relation]:
    """The behaviours that are named just before and just after each cue that is not negated."""
    for cue in _CUE.finditer(folded):
        before = folded[: cue.start()].rsplit(" ", WORDS_BEFORE)[-WORDS_BEFORE:]
        after = folded[cue.end() + 1 :].split(" ", WORDS_AFTER)[:WORDS_AFTER]
        for source in _named(before):
            for target in _named(after):
                yield Relation(source, _CUES[cue[1]], target)


def _named(words: list[str]) -> list[str]:
    runs = (" ".join(words[i:j]) for j in range(len(words) + 1) for i in range(j))
    return sorted({behavior for run in runs for behavior in _behaviors_by_term().get(run, ())})


@cache
def _behaviors_by_term() -> dict[str, list[str]]:
    named: dict[str, list[str]] = {}
    for behavior in behaviors():
        for term in {behavior.label_ar, *behavior.synonyms_ar, *behavior.commentary_terms}:
            for form in phrase_forms(term):
                named.setdefault(form, []).append(behavior.id)
    return named
