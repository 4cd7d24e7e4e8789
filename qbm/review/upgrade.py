"""Reports that were stored in an earlier format."""

import re
from typing import Any

from rapidfuzz.distance import Levenshtein

from qbm.text.arabic import fold

_BEYOND_A_VERSE = re.compile(r"[\d.!?؟:،,()\[\]{}«»\n]")
_MOST_LOST = 2


def from_version_1(report: dict[str, Any]) -> dict[str, Any]:
    """Its misquotations could run on into the author's prose, which their edits would delete."""
    findings = [
        finding | {"proposed_edit": None} if _may_cut_prose(finding) else finding
        for finding in report["findings"]
    ]
    return report | {"schema_version": "2", "findings": findings}


def _may_cut_prose(finding: dict[str, Any]) -> bool:
    edit = finding.get("proposed_edit")
    if not edit or not finding["metadata"].get("check", "").endswith("misquotation"):
        return False
    old, new = (fold(text).split() for text in (edit["anchor"]["quoted_text"], edit["new_text"]))
    lost = [step.src_pos for step in Levenshtein.editops(old, new) if step.tag != "insert"]
    at_edge = not {0, len(old) - 1}.isdisjoint(lost) and (len(lost) > 1 or len(old) > len(new))
    beyond = _BEYOND_A_VERSE.search(edit["anchor"]["quoted_text"])
    return bool(beyond) or at_edge or len(lost) > _MOST_LOST
