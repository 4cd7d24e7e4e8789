"""A domain's terms: the registry's, or those of an llms.txt."""

import re
from collections.abc import Iterator

from qbm.errors import InvalidInputError
from qbm.language.names import subjects_in
from qbm.messages import say
from qbm.text.affixes import bare
from qbm.text.arabic import fold
from qbm.text.stems import plainer_forms
from qbm.verifier.signals.model import Span
from qbm.verifier.signals.wording import WORDINGS, Prose

Uses = dict[str, list[Span]]
"""Where each distinct term is used."""

_MARKED = re.compile(
    r"^#+[ \t]+([^\n]{1,80})$|\*\*([^*\n]{1,80})\*\*|`([^`\n]{1,80})`|\[([^\[\]\n]{1,80})\]\("
    r"|^[-*+] (\w[\w -]{0,40}): "
    r"|\b([A-Za-z]+(?:_[A-Za-z0-9]+)+|[A-Z]?[a-z]+(?:[A-Z]+[a-z]*)++|[A-Z]{2,}[a-z]{2,}\w*)\b",
    re.MULTILINE,
)
_GENERIC = {fold(word) for word in WORDINGS["generic_terms"]["words"].split(";")}
_LONGEST = 4


def registry_terms(prose: Prose) -> Uses:
    """Behaviours, heart states and outcomes. All the names of one count as one term."""
    uses: Uses = {}
    for name in subjects_in(prose.text):
        uses.setdefault(name.entity_ids[0], []).append((name.start, name.end))
    return uses


class Glossary:
    """The headings, bold words, link titles, listed terms and identifiers of an llms.txt."""

    def __init__(self, llms_txt: str) -> None:
        self._terms = {tuple(map(bare, term.split())) for term in _terms(llms_txt)}
        self._openings = {term[:n] for term in self._terms for n in range(1, len(term) + 1)}
        if not self._terms:
            raise InvalidInputError(say("signals-no-terms"))

    def __call__(self, prose: Prose) -> Uses:
        words, uses, at = prose.folded.tokens(), Uses(), 0
        while at < len(words):
            phrases: list[tuple[str, ...]] = [()]
            longest: tuple[str, ...] = ()
            for word in words[at : at + _LONGEST]:
                forms = plainer_forms(word.text, opening=phrases == [()])
                phrases = [(*p, f) for p in phrases for f in forms if (*p, f) in self._openings]
                if not phrases:
                    break
                longest = next((p for p in phrases if p in self._terms), longest)
            if longest:
                span = words[at].start, words[at + len(longest) - 1].end
                uses.setdefault(" ".join(longest), []).append(span)
            at += len(longest) or 1
        return uses


def _terms(llms_txt: str) -> Iterator[str]:
    for marked in _MARKED.finditer(llms_txt):
        for part in re.split(r"[/(),،:]", marked[marked.lastindex or 0]):
            term = fold(part).removeprefix("the ")
            wanted = len(term) > 2 and not term[0].isdigit() and term not in _GENERIC
            if wanted and len(term.split()) <= _LONGEST:
                yield term
