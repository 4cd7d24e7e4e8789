"""Verses, relations and findings as lines that a model can quote."""

from qbm.graph.hadith import Hadith
from qbm.graph.model import Citation, Statement
from qbm.graph.snapshot import Snapshot
from qbm.graph.wording import stated
from qbm.lookup.comment import readable
from qbm.lookup.differences import Difference, difference_in_words
from qbm.messages import current_language, listed, say
from qbm.registry.sources import cited_source
from qbm.registry.translations import translated
from qbm.verifier.quotations import Quotation
from qbm.verifier.references import Reference
from qbm.verifier.verification import Judged

_LONGEST_QUOTE, _LONGEST_HADITH = 320, 900


def verse(snapshot: Snapshot, key: str, remark: str = "") -> str:
    english = f'\n  "{translated(key)}"' if current_language() == "en" else ""
    return f"- {key}{f' ({remark})' * bool(remark)}: ﴿{snapshot.verses[key].text}﴾{english}"


def quote(cited: Citation, longest: int = _LONGEST_QUOTE) -> str:
    words = shortened(readable(cited), longest)
    return f"«{words}»" if cited.chunk_id else f"﴿{words}﴾"


def shortened(words: str, longest: int) -> str:
    return words if len(words) <= longest else words[:longest].rpartition(" ")[0] + " …"


def statement(edge: Statement) -> str:
    """Its best evidence, with the others that are of the same source, conditions and scope."""
    best = edge.evidence_refs[0]
    terms = ("source", "jointly_with", "narrowed", "scope")
    alike = [r for r in edge.evidence_refs if all(getattr(r, t) == getattr(best, t) for t in terms)]
    return f"- {stated(edge, alike)} {quote(best)}"


def comment(source: str, verses: str, words: str) -> str:
    return (
        f"- {say('locating-comment', source=cited_source(source).name, verses=verses)}: «{words}»"
    )


def difference(found: Difference) -> str:
    lines = [f"- {difference_in_words(found)} {quote(found.question)}"]
    for number, view in enumerate(found.views, 1):
        held = say("lookup-view-holders", names=listed(view.holders)) if view.holders else ""
        lines.append(f"  {number}. {quote(view.words)} {held}".rstrip())
    if found.preferred:
        lines.append(f"  {say('lookup-view-preferred')} {quote(found.preferred)}")
    return "\n".join(lines)


def hadith(found: Hadith) -> str:
    """A long one is cut at its opening, where the chain of narrators is."""
    words = " ".join((found.english if current_language() == "en" else found.text).split())
    words = words if len(words) <= _LONGEST_HADITH else "… " + words[-_LONGEST_HADITH:]
    return f"- {found.label} [{found.grade or '?'}]: «{words}»"


def finding(found: Judged) -> str:
    lines = [f"- {found.verdict.upper()}: {shortened(found.text, 80)} → {found.explanation}"]
    if isinstance(found, Quotation) and found.warning:
        lines.append(found.warning)
    if isinstance(found, Quotation) and found.correction:
        right = found.correction
        lines.append(say("tool-right-words", words=right.uthmani, place=right.reference))
    elif isinstance(found, Quotation | Reference) and found.verdict != "correct":
        own = [each for each in found.passages if each.language == current_language()]
        lines += (f"{p.label}: {shortened(p.text, 500)}" for p in (own or found.passages)[:1])
    return "\n  ".join(lines)
