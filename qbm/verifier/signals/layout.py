"""How an answer is laid out, alone or beside few-shot examples."""

import re
from collections.abc import Sequence
from itertools import groupby

from rapidfuzz.distance import Indel

from qbm.messages import listed, say
from qbm.verifier.signals.model import Signal, Span, signal

_BLOCK = re.compile(
    r"^[ \t\u200e\u200f]{0,12}(?:"
    r"(?P<code>```(?s:.*?)(?:```|\Z))"
    r"|(?P<heading>#{1,6}[ \t][^\r\n]*|\*\*[^*\n]{1,80}\*\*:?(?=[ \t\r]*$))"
    r"|(?P<steps>(?:\d{1,2}[.)-]|(?:أولا|ثانيا|ثالثا|رابعا)ً?:)[ \t][^\r\n]*)"
    r"|(?P<bullets>[-*+•][ \t][^\r\n]*)"
    r"|(?P<quotation>[>﴿][^\r\n]*)"
    r"|(?P<table>\|.*\|)"
    r"|(?P<paragraph>\S[^\r\n]*))",
    re.MULTILINE,
)


def outline(text: str) -> list[tuple[str, Span]]:
    """The kinds of block in order, each with its first line. A run of one kind counts once."""
    runs = groupby(_BLOCK.finditer(text), lambda block: str(block.lastgroup))
    return [(kind, next(blocks).span(kind)) for kind, blocks in runs]


def sections(text: str) -> list[Span]:
    """What stands under each heading or, with fewer than two headings, each paragraph."""
    starts = [span[0] for kind, span in outline(text) if kind == "heading"]
    if len(starts) < 2:
        starts = [0, *(gap.end() for gap in re.finditer(r"\n[ \t\r]*\n", text))]
    return list(zip(starts, [*starts[1:], len(text)], strict=True))


def format_adherence(text: str, citations: Sequence[Span], examples: Sequence[str]) -> Signal:
    blocks = outline(text)
    devices = {kind: span for kind, span in reversed(blocks) if kind != "paragraph"}
    if not examples:
        if devices and citations:
            devices["sources"] = citations[0]
        named = listed(say(f"signals-device-{kind}") for kind in sorted(devices))
        notes = say("signals-devices", devices=named) if devices else say("signals-no-devices")
        return signal(text, min(len(devices), 5), devices.values(), notes)
    kinds = [kind for kind, _ in blocks]
    likeness, nearest = max(
        (_likeness(kinds, model), model)
        for model in ([kind for kind, _ in outline(example)] for example in examples)
    )
    notes = say("signals-likeness", percent=round(100 * likeness))
    shared = (span for kind, span in blocks if kind in nearest and likeness)
    return signal(text, int(5 * likeness + 0.5), shared, notes)


def _likeness(kinds: list[str], model: list[str]) -> float:
    """Having paragraphs in common is nothing, unless the example has only paragraphs."""
    devices = set(model) - {"paragraph"}
    if devices and devices.isdisjoint(kinds):
        return 0
    return Indel.normalized_similarity(kinds, model)
