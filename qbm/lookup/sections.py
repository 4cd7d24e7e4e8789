"""A dossier cut down to the sections, and the size, that a caller asks for."""

from collections.abc import Collection
from typing import Any, Literal

from qbm.graph.model import Statement
from qbm.lookup.dossier import BehaviorDossier, BouzidaniContexts

Section = Literal["verses", "commentary", "relations", "counsel", "paths", "agents", "contexts"]
_LISTS: dict[Section, tuple[str, ...]] = {
    "verses": ("quran_evidence",),
    "relations": ("outgoing_edges", "incoming_edges", "heart_states", "consequences"),
    "counsel": ("counsel", "prescribed_for"),
    "paths": ("causal_paths",),
    "agents": ("agents",),
}


def cut_down(
    whole: BehaviorDossier, sections: Collection[str], limit: int | None
) -> BehaviorDossier:
    """The other sections are empty. ``limit`` holds for each list, and each item's evidence."""

    def kept(section: Section, items: list[Any]) -> list[Any]:
        return [
            each.model_copy(update={"evidence_refs": each.evidence_refs[:limit]})
            if isinstance(each, Statement)
            else each
            for each in (items[:limit] if not sections or section in sections else ())
        ]

    lists = {name: kept(part, getattr(whole, name)) for part in _LISTS for name in _LISTS[part]}
    commentary = {name: kept("commentary", each) for name, each in whole.tafsir_evidence.items()}
    contexts = BouzidaniContexts(**{n: kept("contexts", c) for n, c in whole.bouzidani_contexts})
    nested = {"tafsir_evidence": commentary, "bouzidani_contexts": contexts}
    return whole.model_copy(update=lists | nested)
