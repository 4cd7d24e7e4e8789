"""What a study says, and in what order. Each statement has a note that says where it is from."""

import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import islice
from typing import Literal, NamedTuple

from qbm.graph.intake.corpus import cite_verse
from qbm.graph.model import Citation, Excerpt, Statement
from qbm.graph.ranking import distinct_relations
from qbm.graph.reply import labelling_note
from qbm.graph.snapshot import Snapshot
from qbm.graph.wording import extent
from qbm.lookup.assembly import dossier
from qbm.lookup.citing import author_and_book, footnote, place_of, version
from qbm.lookup.comment import balanced, readable
from qbm.lookup.differences import difference_in_words, differences_about
from qbm.lookup.dossier import BehaviorDossier
from qbm.lookup.evidence import (
    TafsirChunk,
    VerseEvidence,
    between_pauses,
    clause_around,
    verse_evidence,
)
from qbm.lookup.studies.sentences import stated_together
from qbm.messages import current_language, listed, say
from qbm.registry import entities
from qbm.registry.relations import all_of
from qbm.registry.sources import QURAN, SOURCES, TAFSIRS, cited_source
from qbm.registry.translations import current_translation, translated
from qbm.text.limits import limits_the_one_before
from qbm.text.reference import place, revelation_order, verse_order

Style = Literal["title", "h1", "h2", "h3", "text", "verse", "translation", "comment", "source"]
_VERSES, _STATEMENTS, _KINDS, _FORMS, _DIFFERENCES = 24, 10, 15, 8, 2
_TWO_PAGES, _A_LINE = 5200, 70
"""How many characters fit on two pages, and how many a paragraph's end and its note cost."""
_LONGEST_COMMENT = 450
_SENTENCE_END = re.compile(r"[.\n؟!]")


class Block(NamedTuple):
    style: Style
    text: str
    note: str = ""


Item = list[Block]
Section = tuple[str, list[Item]]


def study(snapshot: Snapshot, topics: Sequence[str], short: bool) -> list[Block]:
    writer = _Writer(snapshot)
    names = all_of(entities()[each].name for each in topics)
    blocks = [Block("title", say("study-title", names=names))]
    for topic in topics:
        found = dossier(snapshot, topic)
        room = _TWO_PAGES // len(topics)
        sections = _within(room, writer.short(found)) if short else list(writer.whole(found))
        blocks += [Block("h1", entities()[topic].name)] * (len(topics) > 1)
        for heading, items in (section for section in sections if section[1]):
            blocks.append(Block("h2" if topics[1:] else "h1", heading))
            blocks += (block for item in items for block in item)
    return [*blocks, Block("h1", say("study-sources")), *_bibliography(snapshot, blocks, short)]


class _Writer:
    def __init__(self, snapshot: Snapshot) -> None:
        self.snapshot = snapshot
        self.told: set[str] = set()
        """A relation between two of the study's topics stands under the first."""

    def whole(self, found: BehaviorDossier) -> Iterator[Section]:
        yield say("study-definition"), [self.definition(found), *self.words(found)]
        for period in ("meccan", "medinan"):
            yield say(f"study-{period}"), self.of_period(found, meccan=period == "meccan")
        yield say("study-kinds"), [self.kind(kind.id) for kind in found.kinds[:_KINDS]]
        incoming = distinct_relations(found.incoming_edges)
        outgoing = distinct_relations(found.outgoing_edges)
        effects = [edge for edge in outgoing if edge.edge_type != "OPPOSITE"]
        groups: dict[str, Sequence[Statement]] = {
            "causes": [e for e in incoming if e.edge_type not in ("PREVENTS", "OPPOSITE")],
            "obstacles": [edge for edge in incoming if edge.edge_type == "PREVENTS"],
            **{
                when: [edge for edge in effects if edge.evidence_refs[0].scope.when == when]
                for when in ("this_life", "hereafter", "unstated")
            },
            "opposites": [e for e in (*outgoing, *incoming) if e.edge_type == "OPPOSITE"],
            "counsel": found.counsel,
            "prescribed": found.prescribed_for,
        }
        for key, edges in groups.items():
            items = self.statements(edges[:_STATEMENTS])
            if left := len(edges[_STATEMENTS:]):
                items.append([self.counted(say("study-more-relations", n=left))])
            yield say(f"study-{key}"), items
        yield say("study-commentators"), list(self.comments(found, TAFSIRS))
        yield say("study-differences"), list(self.differences(found.behavior_id))

    def short(self, found: BehaviorDossier) -> list[Section]:
        """Only what the Quran itself says of anyone, and one plain comment."""

        def plain(edges: Iterable[Statement]) -> list[Item]:
            own = (edge for edge in edges if not any(edge.evidence_refs[0].weakness[:2]))
            return self.statements(islice((e for e in own if e.edge_type != "OPPOSITE"), 4))

        return [
            (say("study-definition"), [self.definition(found)]),
            (say("study-verses"), list(map(self.verse, found.quran_evidence[:5]))),
            (say("study-effects"), plain(distinct_relations(found.outgoing_edges))),
            (say("study-counsel"), plain(found.counsel)),
            (say("study-commentators"), list(self.comments(found, ("saadi", "muyassar")))[:1]),
        ]

    def definition(self, found: BehaviorDossier) -> Item:
        words = found.definition_ar if current_language() == "ar" else found.definition_en
        return [Block("text", words, say("rule-REGISTRY_DEFINITION"))] if words else []

    def words(self, found: BehaviorDossier) -> Iterator[Item]:
        stats = found.evidence_stats
        bare = (re.sub("[\u064b-\u0652]", "", form) for form in found.morphological_variants)
        if forms := list(dict.fromkeys(bare))[:_FORMS]:
            yield [self.counted(say("study-forms", forms="، ".join(forms)))]
        counts = {"meccan": stats.meccan_verses, "medinan": stats.medinan_verses}
        yield [self.counted(say("study-count", n=stats.verses, **counts))]

    def of_period(self, found: BehaviorDossier, *, meccan: bool) -> list[Item]:
        """The best are quoted, in order of revelation. The others are listed."""
        every = [
            v for v in found.quran_evidence if self.snapshot.verses[v.verse_key].meccan == meccan
        ]
        best = sorted(every[: _VERSES // 2], key=lambda verse: revelation_order(verse.verse_key))
        others = sorted((verse.verse_key for verse in every[_VERSES // 2 :]), key=verse_order)
        lists = (listed(map(place, others[at : at + 12])) for at in range(0, len(others), 12))
        rest = [[Block("text", say("study-see-also", verses=each))] for each in lists]
        return [*map(self.verse, best), *rest]

    def verse(self, found: VerseEvidence) -> Item:
        return self.quoted(clause_around(self.snapshot, found.mentions[0]))

    def kind(self, entity_id: str) -> Item:
        act, verses = entities()[entity_id], verse_evidence(self.snapshot, entity_id)
        words = act.definition_ar if current_language() == "ar" else act.definition_en
        defined = Block("text", words, say("rule-REGISTRY_DEFINITION"))
        return [Block("h3", act.name), defined, *(b for v in verses[:1] for b in self.verse(v))]

    def statements(self, edges: Iterable[Statement]) -> list[Item]:
        """Those that rest on the same words stand together, before them."""
        said: dict[tuple[Block, ...], list[Statement]] = {}
        for edge in edges:
            if edge.id not in self.told:
                self.told.add(edge.id)
                said.setdefault(tuple(self.quoted(edge.evidence_refs[0])), []).append(edge)
        return [[Block("text", _lead(stated_together(own))), *words] for words, own in said.items()]

    def comments(self, found: BehaviorDossier, sources: Sequence[str]) -> Iterator[Item]:
        """Of each commentary, a whole sentence in which it names the topic."""
        for source in sources:
            sentences = filter(None, map(_sentence, found.tafsir_evidence.get(source, ())))
            if words := next(sentences, None):
                where = {"who": SOURCES[source].name, "verse": place(words.verse_key)}
                yield [Block("text", say("study-comment", **where)), *self.quoted(words)]

    def differences(self, entity_id: str) -> Iterator[Item]:
        last = None
        for found in differences_about(self.snapshot, entity_id)[:_DIFFERENCES]:
            again, last = last == (found.source, found.verse_key), (found.source, found.verse_key)
            further = say("study-further-difference", n=len(found.views))
            opening = further if again else difference_in_words(found)
            item = [Block("text", _lead(opening)), *self.quoted(found.question)]
            who = SOURCES[found.source].name
            for number, view in enumerate(found.views, 1):
                held = say("lookup-view-holders", names="، ".join(view.holders))
                item += [
                    Block("text", say("study-view", n=number, who=who)),
                    *self.quoted(view.words),
                ]
                item += [Block("text", held)] * bool(view.holders)
            if found.preferred:
                item += [
                    Block("text", say("study-verdict", who=who)),
                    *self.quoted(found.preferred),
                ]
            yield item

    def quoted(self, cited: Citation) -> Item:
        if cited.source != QURAN:
            note = footnote(place_of(self.snapshot, cited))
            return [Block("comment", f"«{balanced(readable(cited))}»", f"{note}.")]
        words = self.in_full(cited)
        verses, note = extent(words), f"{footnote(place_of(self.snapshot, words))}."
        if current_language() == "ar":
            return [Block("verse", f"﴿{readable(words)}﴾ [{place(verses)}]", note)]
        english = re.sub('["“”]', "'", " ".join(map(translated, words.verse_keys)))
        if any(
            piece.quote != self.snapshot.verses[piece.verse_key].text for piece in words.passage
        ):
            note = f"{note} {say('study-whole-translated')}"
        rendering = Block("translation", f"“{english}” ({verses})", note)
        return [Block("verse", f"﴿{readable(words)}﴾"), rendering]

    def in_full(self, cited: Citation) -> Excerpt:
        """Whole clauses, and the next verses while they limit them."""
        pieces = [
            between_pauses(self.snapshot, p) for p in getattr(cited, "passage", ()) or [cited]
        ]
        (surah, ayah), verses = verse_order(pieces[-1].verse_key), self.snapshot.verses
        ended = pieces[-1].char_end == len(verses[pieces[-1].verse_key].text)
        while ended and (after := verses.get(f"{surah}:{ayah + 1}")):
            if not limits_the_one_before(after):
                break
            pieces.append(cite_verse(after, 0, len(after.text)))
            ayah += 1
        return Excerpt(**dict(pieces[0]), passage=tuple(pieces))

    def counted(self, words: str) -> Block:
        return Block("text", words, f"{say('rule-DERIVED_COUNT')} {version(self.snapshot)}.")


def _lead(sentence: str) -> str:
    return sentence.removesuffix(".") + ":"


def _sentence(use: TafsirChunk) -> Citation | None:
    """None if it is too long or short, or holds quotations of its own that could be misread."""
    *_, before = None, *_SENTENCE_END.finditer(use.text, 0, use.char_start)
    after = _SENTENCE_END.search(use.text, use.char_end)
    start, end = before.end() if before else 0, after.start() if after else len(use.text)
    words = use.text[start:end]
    if not 40 < len(words) < _LONGEST_COMMENT or re.search('[(){}«»"]|حدث|ثنا|قوله', words):
        return None
    place = use.model_dump(include={"verse_key", "source", "chunk_id"})
    return Citation(**place, char_start=start, char_end=end, quote=words)


def _within(room: int, sections: list[Section]) -> list[Section]:
    """The sections take turns, so that each keeps its best."""
    kept: list[Section] = [(heading, []) for heading, _ in sections]
    for turn in range(max(len(items) for _, items in sections)):
        for (_, items), (_, own) in zip(sections, kept, strict=True):
            for item in items[turn : turn + 1]:
                cost = sum(len(block.text) + _A_LINE for block in item) + _A_LINE * 2 * (not own)
                if cost <= room:
                    own.append(item)
                    room -= cost
    return kept


def _bibliography(snapshot: Snapshot, blocks: Sequence[Block], short: bool) -> Iterator[Block]:
    notes = " ".join(block.note for block in blocks)
    quoted = [each for each in TAFSIRS if author_and_book(each)[1] in notes]
    english = [current_translation()] * any(block.style == "translation" for block in blocks)
    for source in map(cited_source, (QURAN, *english, *quoted)):
        arabic = current_language() == "ar"
        entry = source.title_ar if arabic else source.title
        if source.id in TAFSIRS:
            entry = f"{source.author_ar if arabic else source.author}. {entry}"
        yield Block("source", f"{entry}. {source.url}")
    yield Block("source", f"{version(snapshot)}. {labelling_note(snapshot.build)}")
    if quoted and not short:
        yield Block("source", say("cite-edition"))
