"""What each tool says. Hypotheses are no part of any reply."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Any, TypeVar

from qbm.errors import NotFoundError
from qbm.graph.commentary import PAGE_MARK
from qbm.graph.model import Statement
from qbm.graph.ranking import distinct_relations, rank_edges
from qbm.graph.reply import MAX_LIMIT, Page, labelling_note
from qbm.graph.snapshot import Snapshot
from qbm.lookup import texts
from qbm.lookup.differences import differences_on
from qbm.lookup.evidence import rank_counsel, verse_evidence
from qbm.lookup.search import results
from qbm.messages import current_language, listed, say, speaking, term
from qbm.questions import ask as asking
from qbm.questions.claims import VERSE_RULE
from qbm.questions.explanation import explain_relationship
from qbm.questions.needs import tells_of_danger
from qbm.questions.reading import language_of
from qbm.registry import entities, kinds_of
from qbm.registry.names import resolve
from qbm.registry.sources import SOURCES
from qbm.registry.translations import MODERN, current_translation, translating
from qbm.settings import Settings
from qbm.text.arabic import fold
from qbm.text.reference import VerseRef
from qbm.verifier.verification import Verifier
from qbm_api.mcp import entries
from qbm_api.mcp.budget import Part, fitted

T = TypeVar("T")
_MOST_ENTRIES, _FOUND, _AROUND, _PATHS = 80, 10, 200, 3
_PLAINEST_FIRST = ("muyassar", "saadi", "jalalayn", "ibn_kathir", "baghawi", "tabari", "qurtubi")
_TYPED = ("name", "question", "query", "first", "text", "reference")


def respond(snapshot: Snapshot, tool: str, arguments: Mapping[str, Any], settings: Settings) -> str:
    """In the language that is asked for, or else in that of what was typed."""
    given = dict(arguments)
    typed = next(given[name] for name in _TYPED if name in given)
    language, translation = given.pop("language", None), given.pop("translation", None)
    with (
        speaking(language or language_of(typed)),
        translating(translation or settings.translation or MODERN),
    ):
        if tool == "ask" or (tool in ("topic", "search") and tells_of_danger(fold(typed))):
            return ask(snapshot, typed, settings.helpline, given.get("start", 0))
        return _TOOLS[tool](snapshot, **given)


def topic(snapshot: Snapshot, name: str, section: str | None, start: int) -> str:
    entity = resolve(name)
    own = entity.id
    touching = distinct_relations(snapshot.edges_from(own) + snapshot.edges_to(own))
    effects = [edge for edge in touching if edge.source == own or edge.edge_type == "OPPOSITE"]
    statements: dict[str, Sequence[Statement]] = {
        "counsel": rank_counsel(snapshot, own),
        "effects": effects,
        "causes": [edge for edge in touching if edge not in effects],
        "prescribed_for": rank_edges(snapshot.counsel_to(own)),
    }
    parts = [
        _part(
            "verses",
            verse_evidence(snapshot, own),
            lambda v: entries.verse(snapshot, v.verse_key, _stances(v.stances)),
            start,
        ),
        *(_part(key, found, entries.statement, start) for key, found in statements.items()),
    ]
    opening = [f"# {entity.label_en} ({entity.label_ar}) · {term('node_type', entity.node_type)}"]
    if not section:
        opening.append(entity.definition_ar if current_language() == "ar" else entity.definition_en)
        parents = [entities()[each] for each in entity.parents]
        for key, related in (("parents", parents), ("kinds", kinds_of(own))):
            names = listed(each.name for each in related)
            opening += [say(f"tool-{key}", names=names)] * bool(names)
    wanted = [part for part in parts if section in (None, part.section)]
    return _fitted(snapshot, "\n".join(opening), wanted, [say("tool-scope")])


def ask(snapshot: Snapshot, question: str, helpline: str | None, start: int) -> str:
    answered = asking.ask(snapshot, question, helpline)
    answer = answered.answer
    claims = [
        " ".join(["-", claim.text, *map(entries.quote, claim.evidence_refs[:1])])
        for claim in answer.claims
        if not claim.hypothesis and claim.rule_ids != [VERSE_RULE]
    ]
    guessed = any(claim.hypothesis for claim in answer.claims)
    keys = [] if guessed else answer.verse_keys
    status = "out_of_scope" if guessed else answer.status
    opening = f"status: {status}\nneeds_care: {str(answer.needs_care).lower()}\n"
    opening += say("tool-care") if answer.needs_care else say("tool-read-as", words=answer.read_as)
    shown = keys or [each.verse_key for each in answer.related_verses]
    parts = [
        _part("claims", claims[:_FOUND], str, start),
        _part(
            "verses" if keys else "related", shown[:5], lambda k: entries.verse(snapshot, k), start
        ),
    ]
    notes = [say("tool-no-hypotheses")] if guessed else answered.limitations
    return _fitted(snapshot, opening, [part._replace(section="") for part in parts], notes)


def verses(snapshot: Snapshot, reference: str, start: int) -> str:
    def entry(key: str) -> str:
        named = dict.fromkeys(entities()[m.entity_id].name for m in snapshot.mentions_in(key))
        about = f"\n  {say('tool-speaks-of', names=listed(named))}" if named and alone else ""
        return entries.verse(snapshot, key) + about

    wanted = texts.verse_range(reference)
    alone, meccan = wanted.first == wanted.last, snapshot.verses[wanted.keys[0]].meccan
    period = term("revelation", "Meccan" if meccan else "Medinan")
    opening = f"# {wanted.label(current_language())} · {period}"
    return fitted(opening, [_part("", wanted.keys, entry, start)], _translator())


def search(snapshot: Snapshot, query: str, scope: results.Scope, start: int) -> str:
    found = results.search(snapshot, query, "auto", scope, None, Page(limit=_FOUND, offset=start))
    answer = found.answer
    matches = [
        entries.verse(snapshot, each.verse_key, term("matched_by", each.matched_by))
        for each in answer.verses
    ]
    comments = [
        entries.comment(each.source, each.verse_keys[0], _around(each.text, each.matches))
        for each in answer.chunks
    ]
    more = len(answer.hadith) == _FOUND
    parts = [
        Part("", matches, answer.total_verses, start),
        Part("", comments, answer.total_chunks, start),
        Part(
            "", list(map(entries.hadith, answer.hadith)), start + len(answer.hadith) + more, start
        ),
    ]
    names = listed(entities()[each].name for each in answer.entities)
    opening = say("tool-is-a-topic", names=names) if names else ""
    opening = opening if matches or comments or answer.hadith else say("page-site-nothing")
    cuts = {*found.limitations} & {
        *Page(limit=_FOUND, offset=start).cut(answer.total_verses, "verses")
    }
    notes = [note for note in found.limitations if note not in cuts]
    return fitted(opening, parts, [*notes, *_translator()[: len(matches)]])


def commentary(
    snapshot: Snapshot, reference: str, source: str | None, section: str | None, start: int
) -> str:
    key, only = texts.verse_key(reference), texts.check_source(source)
    if only and not snapshot.build.loaded(only):
        raise NotFoundError(say("lookup-missing-source", source=SOURCES[only].name))
    chunks = texts.comments(snapshot, key, only, Page(limit=MAX_LIMIT)).answer
    if not only:
        firsts = {chunk.source: chunk for chunk in reversed(chunks)}
        chunks = [firsts[each] for each in _PLAINEST_FIRST if each in firsts]

    def entry(chunk: texts.ChunkText) -> str:
        words = " ".join(PAGE_MARK.sub("", chunk.text).split())
        words = words if only else entries.shortened(words, 4 * _AROUND)
        return entries.comment(chunk.source, listed(chunk.verse_ranges[:3]), words)

    differing = [each for each in differences_on(snapshot, key) if only in (None, each.source)]
    parts = [
        _part("comments", chunks, entry, start),
        _part("differences", differing, entries.difference, start),
    ]
    wanted = [part for part in parts if section in (None, part.section) and part.total]
    notes = texts.fault_notes(chunks) if section != "differences" else [say("lookup-differences")]
    notes += [say("tool-openings")] * (not only and section != "differences")
    opening = f"# {VerseRef.parse(key).label(current_language())}"
    return fitted(opening if wanted else say("page-site-nothing"), wanted, notes)


def relations(snapshot: Snapshot, first: str, second: str, start: int) -> str:
    found = explain_relationship(snapshot, first, second)
    edges = distinct_relations(found.edges) + distinct_relations(found.reverse_edges)
    ends = {found.source, found.target}
    counsel = [
        each for end in sorted(ends) for each in snapshot.counsel_for(end) if each.source in ends
    ]
    chains = ["\n  ".join(map(entries.statement, path.hops)) for path in found.paths[:_PATHS]]
    parts = [
        _part("stated", [*edges, *counsel], entries.statement, start),
        _part("chains", chains, str, start),
    ]
    names = {"first": entities()[found.source].name, "second": entities()[found.target].name}
    opening = say("tool-between" if edges or counsel else "tool-unrelated", **names)
    shared = listed(found.shared_verses[:_FOUND])
    notes = [say("tool-scope"), *[say("tool-shared", verses=shared)] * bool(shared)]
    return _fitted(snapshot, opening, [part._replace(section="") for part in parts], notes)


def verify(snapshot: Snapshot, text: str, start: int) -> str:
    checked = Verifier(snapshot).verify(text)
    answer = checked.answer
    sound = [each for each in answer.findings if each.verdict in ("correct", "supported")]
    warned = [each for each in sound if getattr(each, "warning", None)]
    unsupported = [each for each in answer.claims if each.verdict == "unsupported"]
    doubtful = [*answer.faults, *answer.unconfirmed, *warned, *unsupported]
    opening = f"outcome: {answer.outcome}\n{say(f'tool-outcome-{answer.outcome}', n=len(sound))}"
    notes = [note for note in checked.limitations if note != labelling_note(snapshot.build)]
    return fitted(opening, [_part("", doubtful, entries.finding, start)], notes)


def _part(key: str, items: Sequence[T], entry: Callable[[T], str], start: int) -> Part:
    written = [entry(each) for each in items[start : start + _MOST_ENTRIES]]
    return Part(key and say(f"tool-part-{key}"), written, len(items), start, key)


def _fitted(snapshot: Snapshot, opening: str, parts: Sequence[Part], notes: Iterable[str]) -> str:
    quoting = any(part.total and "﴾\n" in "".join(part.entries) for part in parts)
    return fitted(
        opening, parts, [*notes, *_translator()[:quoting], labelling_note(snapshot.build)]
    )


def _translator() -> list[str]:
    name = SOURCES[current_translation()].name
    return [say("lookup-translator", name=name)] * (current_language() == "en")


def _stances(stances: Iterable[str]) -> str:
    return listed(term("stance", each) for each in stances if each != "narrated")


def _around(text: str, matches: Sequence[texts.Span]) -> str:
    at = matches[0].char_start if matches else 0
    start = text.rfind(" ", 0, max(at - _AROUND, 0)) + 1
    words = " ".join(PAGE_MARK.sub("", text[start:]).split())
    return "… " * bool(start) + entries.shortened(words, 2 * _AROUND)


_TOOLS: dict[str, Callable[..., str]] = {
    tool.__name__: tool for tool in (topic, verses, search, commentary, relations, verify)
}
