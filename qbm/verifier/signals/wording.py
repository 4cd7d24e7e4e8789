"""Finds the wordings of wording.toml in a text, in either language."""

import re
import tomllib
from bisect import bisect_right
from collections.abc import Iterable
from pathlib import Path

from qbm.text.arabic import Normalized
from qbm.text.patterns import Patterns
from qbm.verifier.signals.model import Span

WORDINGS = tomllib.loads(Path(__file__).with_suffix(".toml").read_text(encoding="utf-8"))
_PATTERNS = Patterns(WORDINGS["parts"], re.IGNORECASE)
_ARABIC = re.compile("[\u0621-\u064a]+")
_LATIN = re.compile("[A-Za-z]")
_SENTENCE_END = re.compile(r"[.!?؟;؛](?!\w)|\n")


class Prose:
    """A writer's own words."""

    def __init__(self, text: str) -> None:
        self.text = text
        self.folded = Normalized(text)
        self._ends = [end.end() for end in _SENTENCE_END.finditer(text)]
        self._latin = bool(_LATIN.search(text))
        self._arabic = bool(_ARABIC.search(self.folded.text))

    def find(self, wording: str) -> list[Span]:
        spans = set()
        if self._latin:
            english = _PATTERNS.compile(rf"\b(?:{WORDINGS[wording]['en']})\b")
            spans |= {match.span() for match in english.finditer(self.text)}
        if self._arabic:
            arabic = _PATTERNS.words(f"<bi>?(?:{WORDINGS[wording]['ar']})")
            spans |= {self.folded.span(*m.span()) for m in arabic.finditer(self.folded.text)}
        return sorted(spans)

    def sentences(self, spans: Iterable[Span]) -> set[int]:
        """The numbers of the sentences in which these spans start."""
        return {bisect_right(self._ends, start) for start, _ in spans}
