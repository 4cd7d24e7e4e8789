"""The Quranic Behavioral Matrix. The names in ``__all__`` are public; all others may change."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from qbm.engine import BehaviorMasteryEngine
    from qbm.errors import QbmError
    from qbm.graph.model import GraphV3
    from qbm.graph.normalize import normalize_graph
    from qbm.review.manuscript import review_manuscript
    from qbm.settings import Settings
    from qbm.text.reference import VerseRef
    from qbm.verifier.verification import Verifier

__all__ = [
    "BehaviorMasteryEngine",
    "GraphV3",
    "QbmError",
    "Settings",
    "Verifier",
    "VerseRef",
    "normalize_graph",
    "review_manuscript",
]

# Each is imported when it is first used, so that the command line starts quickly.
_MODULES = {
    "BehaviorMasteryEngine": "qbm.engine",
    "GraphV3": "qbm.graph.model",
    "QbmError": "qbm.errors",
    "Settings": "qbm.settings",
    "Verifier": "qbm.verifier.verification",
    "VerseRef": "qbm.text.reference",
    "normalize_graph": "qbm.graph.normalize",
    "review_manuscript": "qbm.review.manuscript",
}


def __getattr__(name: str) -> Any:
    if name not in _MODULES:
        raise AttributeError(f"module 'qbm' has no attribute {name!r}")
    return getattr(import_module(_MODULES[name]), name)
