"""Verses, passages and search results."""

from collections.abc import Iterable, Sequence

from rich.console import Console
from rich.text import Text

from qbm.graph.model import Citation, Excerpt
from qbm.graph.wording import extent
from qbm.lookup.citing import Citations
from qbm.lookup.comment import readable
from qbm.lookup.differences import Difference, difference_in_words
from qbm.lookup.search.results import SearchResults
from qbm.lookup.texts import ChunkText, Span, VerseRun, VerseText
from qbm.messages import listed, say
from qbm.registry import CONDUCT, entities, type_of
from qbm.registry.sources import QURAN, cited_source

_AROUND = 120


def name(entity_id: str) -> str:
    """An entity's English label. Plain words, as in a joint condition, stay as they are."""
    return entities()[entity_id].label_en if entity_id in entities() else entity_id


def place(source: str, verses: str) -> str:
    return verses if source == QURAN else f"{cited_source(source).name} on {verses}"


def quoted(words: Excerpt) -> str:
    quote = " ۝ ".join(piece.quote for piece in words.passage or (words,))
    return f"{quote}  [{place(words.source, extent(words))}]"


def heading(out: Console, title: str) -> None:
    out.print(f"\n{title}", style="bold")


def marked(text: str, spans: Iterable[Span | Citation]) -> Text:
    shown = Text(text)
    for span in spans:
        shown.stylize("bold underline", span.char_start, span.char_end)
    return shown


def excerpt(text: str, spans: Sequence[Span | Citation]) -> Text:
    """The whole words around the first span."""
    at = spans[0].char_start if spans else 0
    start = text.rfind(" ", 0, max(at - _AROUND, 0)) + 1
    end = text.find(" ", at + _AROUND)
    end = len(text) if end < 0 else end
    return Text.assemble(
        "… " * (start > 0), marked(text, spans)[start:end], " …" * (end < len(text))
    )


def verses(out: Console, found: VerseText | VerseRun) -> None:
    for each in found.verses if isinstance(found, VerseRun) else [found]:
        verse(out, each)


def verse(out: Console, found: VerseText) -> None:
    out.print(f"{found.surah_en} {found.verse_key} ({found.revelation})", style="bold")
    out.print(found.text, found.translation, sep="\n")
    if found.mentions:
        heading(out, "Speaks of")
    for mention in found.mentions:
        stance = f" ({mention.stance})" if type_of(mention.entity_id) in CONDUCT else ""
        out.print(f"  {name(mention.entity_id)}{stance}: {mention.quote}")


def chunks(out: Console, passages: list[ChunkText]) -> None:
    for passage in passages:
        _passage(out, passage, Text(passage.text))


def found(out: Console, results: SearchResults) -> None:
    roots = f", root {' and '.join(results.roots)}" if results.roots else ""
    counts = f"{results.total_verses} verses, {results.total_chunks} passages of commentary{roots}"
    out.print(f"{len(results.hadith)} hadith" if results.hadith else counts)
    for match in results.verses:
        heading(out, f"{match.verse_key} ({match.matched_by.replace('_', ' ')})")
        out.print(marked(match.text, match.matches))
        out.print(marked(match.translation, match.translation_matches), style="dim")
        for slip in match.slips:
            out.print(str(slip), style="yellow")
    for hadith in results.hadith:
        heading(out, f"{hadith.label}  ({hadith.id})  {hadith.grade}")
        out.print(hadith.text, hadith.english, sep="\n")
    for passage in results.chunks:
        _passage(out, passage, excerpt(passage.text, passage.matches))


def _passage(out: Console, passage: ChunkText, text: Text) -> None:
    heading(out, f"{place(passage.source, ', '.join(passage.verse_ranges))}  ({passage.id})")
    out.print(text)
    for erratum in passage.errata:
        out.print(f"Erratum: {erratum.note}", style="yellow")


def citations(out: Console, found: Citations) -> None:
    for style in ("chicago", "apa", "arabic", "bibtex"):
        heading(out, say(f"cite-style-{style}"))
        out.print(getattr(found, style))


def differences(out: Console, found: Sequence[Difference]) -> None:
    for each in found:
        heading(out, difference_in_words(each))
        out.print(readable(each.question))
        for number, view in enumerate(each.views, 1):
            out.print(f"  {number}. {readable(view.words)}")
            if view.holders:
                out.print(f"     {say('lookup-view-holders', names=listed(view.holders))}")
        if each.preferred:
            out.print(f"  {say('lookup-view-preferred')} {readable(each.preferred)}")
    if not found:
        out.print(say("page-site-nothing"))
