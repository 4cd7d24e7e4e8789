"""Where al-Tabari or al-Qurtubi says that views differ, divided as his own words divide them.

Only their set phrases are followed. What they put in other words is left out.
"""

import re
from collections.abc import Iterator, Sequence
from itertools import islice, pairwise
from pathlib import Path

from pydantic import Field

from qbm.graph.commentary import PAGE_MARK, Chunk, chunks_on
from qbm.graph.model import Excerpt, Frozen, Mention
from qbm.graph.reply import Reply, reply
from qbm.graph.snapshot import Snapshot
from qbm.lookup.comment import Comment, readable, whole_comments
from qbm.lookup.evidence import ranked_verses
from qbm.lookup.texts import verse_key
from qbm.messages import say
from qbm.registry import entities
from qbm.registry.relations import capitalised
from qbm.registry.sources import SOURCES
from qbm.text.arabic import fold
from qbm.text.patterns import read_patterns
from qbm.text.plain import Plain, plain
from qbm.text.reference import place
from qbm.text.stems import stem
from qbm.text.verse import Word

RULE = "MARKED_DIFFERENCE"
_MARKING = ("tabari", "qurtubi")
_PATTERNS = read_patterns(Path(__file__).with_suffix(".tsv"))
_COUNTS = plain("قولين ثلاثة أربعة خمسة ستة سبعة").split()
_ORDINALS = plain("الثاني الثالث الرابع الخامس السادس السابع").split()
_LONGEST, _ENOUGH, _CHAIN, _ADJOINING = 600, 120, 400, 4
_BEST_VERSES = 12


class View(Frozen):
    words: Excerpt
    holders: list[str] = Field(description="Early authorities cited for it. There may be more.")


class Difference(Frozen):
    source: str
    verse_key: str
    question: Excerpt
    views: list[View]
    preferred: Excerpt | None = Field(description="The opening of his verdict, if one was found.")
    rule_id: str = RULE

    @property
    def quoted(self) -> list[Excerpt]:
        return [
            self.question,
            *(view.words for view in self.views),
            *filter(None, [self.preferred]),
        ]


def difference_in_words(found: Difference) -> str:
    who, verse = SOURCES[found.source].name, place(found.verse_key)
    return capitalised(say("lookup-difference", who=who, n=len(found.views), verse=verse))


def differences(snapshot: Snapshot, reference: str) -> Reply[list[Difference]]:
    found = differences_on(snapshot, verse_key(reference))
    cited, notes = [each.question for each in found], [say("lookup-differences")]
    return reply(snapshot, found, cited=cited, rules=[RULE], limitations=notes, only_texts=True)


def differences_on(snapshot: Snapshot, key: str) -> list[Difference]:
    loaded = [source for source in _MARKING if source in snapshot.build.sources]
    return read_differences(key, chunks_on(snapshot.store, key, loaded))


def read_differences(key: str, chunks: Sequence[Chunk]) -> list[Difference]:
    marking = (chunk for chunk in chunks if chunk.source in _MARKING)
    return [each for comment in whole_comments(marking) for each in _Reader(key, comment).read()]


class _Reader:
    def __init__(self, key: str, comment: Comment) -> None:
        self.key, self.comment, self.source = key, comment, comment.chunks[0].source
        self.copy = Plain(PAGE_MARK.sub(lambda mark: "ـ" * len(mark[0]), comment.text))

    def read(self) -> Iterator[Difference]:
        text = self.copy.text
        for opening in _PATTERNS[f"{self.source}_opens"].finditer(text):
            start = opening.end()
            other = _PATTERNS[f"{self.source}_moves_on"].search(text, start + 1)
            body = text[start : other.start() if other else len(text)]
            tabari = self.source == "tabari"
            views, preferred = self._tabari(start, body) if tabari else self._qurtubi(opening, body)
            unclear = (_PATTERNS["unclear"].search(plain(view.words.quote)) for view in views)
            if len(views) > 1 and not any(unclear):
                if preferred and not _is_on(opening["question"], preferred["words"][:_ENOUGH]):
                    preferred = None
                yield Difference(
                    source=self.source,
                    verse_key=self.key,
                    question=self._cite(0, opening, "question"),
                    views=views,
                    preferred=preferred and self._cite(start, preferred, "words"),
                )

    def _tabari(self, at: int, body: str) -> tuple[list[View], re.Match[str] | None]:
        preferred = _PATTERNS["tabari_prefers"].search(body)
        end = preferred.start() if preferred else len(body)
        found = list(_PATTERNS["tabari_view"].finditer(body, 0, end))
        ends = [*(match.start() for match in found[1:]), end]
        views = [
            View(words=self._cite(at, match, "view"), holders=self._speakers(at, match.end(), stop))
            for match, stop in zip(found, ends, strict=False)
        ]
        return views if found and not found[0].start() else [], preferred

    def _speakers(self, at: int, start: int, end: int) -> list[str]:
        """Whose words each report gives. A chain that does not end plainly gives none."""
        text, names = self.copy.text, dict[str, str]()
        headings = list(_PATTERNS["cited_for_it"].finditer(text, at + start, at + end))
        if [bool(heading["it"]) for heading in headings] != [True]:
            return []  # The reports may be those of several views.
        if _PATTERNS["report"].search(text, at + start, headings[0].start()):
            return []  # The heading is that of a later matter.
        start, end = headings[0].end(), at + end
        end = (
            ending.start() if (ending := _PATTERNS["reports_end"].search(text, start, end)) else end
        )
        reports = [each.start() for each in _PATTERNS["report"].finditer(text, start, end)]
        for first, stop in pairwise([*reports, end]):
            found = _PATTERNS["speaker"].search(text, first, min(stop, first + _CHAIN))
            if (
                found
                and not _PATTERNS["chain_ends"].search(text, first, found.start())
                and not _PATTERNS["relayed"].search(text, found.end("name"), stop)
            ):
                names.setdefault(found["name"], self._name(*found.span("name")))
        return list(names.values())

    def _qurtubi(
        self, opening: re.Match[str], body: str
    ) -> tuple[list[View], re.Match[str] | None]:
        found: list[re.Match[str]] = []
        if opening["count"]:
            count = _COUNTS.index(opening["count"].split()[0]) + 2
            found = list(_PATTERNS["ordinal"].finditer(body))[:count]
            if [match["ordinal"] for match in found[1:]] != _ORDINALS[: count - 1]:
                return [], None
        for match in () if opening["count"] else _PATTERNS["qurtubi_party"].finditer(body):
            if match.start() - (found[-1].end() if found else 0) > _ADJOINING:
                break
            found.append(match)
        at = opening.end()
        views = [View(words=self._cite(at, m, "view"), holders=self._named(at, m)) for m in found]
        return views, _PATTERNS["qurtubi_prefers"].match(body, found[-1].end()) if found else None

    def _named(self, at: int, view: re.Match[str]) -> list[str]:
        """Those named in the view's own sentence, or at the head of the next."""
        if view.groupdict().get("who"):
            return [self._name(at + view.start("who"), at + view.end("who"))]
        text, (start, end) = self.copy.text, view.span("view")
        found = _PATTERNS["held_by"].search(text, at + start, at + end + _ENOUGH)
        if not found or found.start() > at + end + len(" . "):
            return []
        names = _PATTERNS["authority"].finditer(text, *found.span("names"))
        return [self._name(*name.span()) for name in names]

    def _name(self, start: int, end: int) -> str:
        written = self.comment.text[self.copy.offset(start) : self.copy.offset(end)]
        written = " ".join(PAGE_MARK.sub("", written).split())
        return re.sub("^أبي ", "أبو ", re.sub("[\u064b-\u0652ـ]| رحمه الله", "", written))

    def _cite(self, at: int, match: re.Match[str], group: str) -> Excerpt:
        """As far as the first sentence end that leaves enough, and never past the longest."""
        words = match[group]
        stop = re.compile(r"\.|\n|\* \*").search(
            words, _ENOUGH if group != "question" else _LONGEST
        )
        words = words[: stop.start()] if stop else words
        words = words if len(words) <= _LONGEST else words[:_LONGEST].rpartition(" ")[0]
        start = at + match.start(group)
        end = start + len(words.rstrip(" .,،:;؛*-"))
        return self.comment.cite(self.key, self.copy.offset(start), self.copy.offset(end))


def _is_on(question: str, verdict: str) -> bool:
    """Whether a verdict may be on this question, and not on an earlier one or on a reading."""
    return all(
        found[found.lastindex or 0] in question
        for found in _PATTERNS["its_matter"].finditer(verdict)
    )


def differences_about(snapshot: Snapshot, entity_id: str) -> list[Difference]:
    """On its best verses, those in which the commentator uses one of its words."""

    def found() -> list[Difference]:
        entity, verses = entities()[entity_id], ranked_verses(snapshot, entity_id)
        about = []
        for key, mentions in islice(verses.items(), _BEST_VERSES):
            own = [w.modern for w in snapshot.verses[key].words for m in mentions if _has(m, w)]
            names = map(_stems, (entity.label_ar, *entity.commentary_terms, *own))
            wanted = [name for name in names if name.strip()]
            for each in differences_on(snapshot, key):
                said = _stems(" ".join(map(readable, (each.question, each.views[0].words))))
                about += [each] * any(name in said for name in wanted)
        return about

    return snapshot.memo(("differences", entity_id), found)


def _has(mention: Mention, word: Word) -> bool:
    """Whether the mention is this one word."""
    return (mention.char_start, mention.char_end) == (word.start, word.end)


def _stems(text: str) -> str:
    return f" {' '.join(map(stem, fold(text).split()))} "
