"""A comparison as one self-contained HTML page."""

from collections.abc import Iterator
from pathlib import Path

from jinja2 import Environment, StrictUndefined

from qbm.messages import current_language, listed, say, term
from qbm.verifier.comparison.scoring import Comparison
from qbm.verifier.verification import Verification


def html(comparison: Comparison) -> str:
    environment = Environment(autoescape=True, undefined=StrictUndefined, trim_blocks=True)
    source = Path(__file__).with_name("page.html.jinja").read_text(encoding="utf-8")
    return environment.from_string(source).render(
        report=comparison,
        pieces=_pieces,
        language=current_language(),
        say=say,
        term=term,
        named=lambda signals: listed(term("signal", name) for name in signals),
    )


def _pieces(text: str, found: Verification) -> Iterator[tuple[str, bool]]:
    """The text in pieces, each with whether it is at fault."""
    at = 0
    for fault in found.faults:
        if fault.char_end > at:
            start = max(at, fault.char_start)
            yield text[at:start], False
            yield text[start : fault.char_end], True
            at = fault.char_end
    yield text[at:], False
