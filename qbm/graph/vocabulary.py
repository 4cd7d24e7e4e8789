"""The closed lists of words that the graph uses."""

from pathlib import Path
from typing import Literal, get_args

from qbm.registry.relations import PROMOTING as PROMOTING
from qbm.registry.relations import EdgeType as EdgeType
from qbm.registry.relations import When as When
from qbm.tables import read_table

Relevance = Literal["direct", "indirect", "supporting"]
Stance = Literal[
    "commanded", "praised", "permitted", "forbidden", "blamed", "consoled", "negated", "narrated"
]
Role = Literal["in_oneself", "from_others", "befalls"]
"""How that for which counsel is given comes to a person."""
Whom = Literal["anyone", "particular"]
"""``particular``: one person, one people or one story."""
Prominence = Literal["key", "normal", "passing"]
ContextField = Literal[
    "organ_links",
    "internal_external",
    "situational_context",
    "systemic_context",
    "spatial_context",
    "temporal_context",
    "intention_niyyah",
    "recurrence_dawrah",
]

EDGE_TYPES: tuple[EdgeType, ...] = get_args(EdgeType)
CONTEXT_FIELDS: tuple[ContextField, ...] = get_args(ContextField)

MODEL_LABELLED = "model-labelled"
UNREVIEWED = "unreviewed"
UNKNOWN = "unknown"

_HERE = Path(__file__).parent
RULES = frozenset((_HERE / "rules.txt").read_text(encoding="utf-8").split())
"""Their ids. The catalogue's ``rule.ftl`` describes each."""
CONTEXT_VALUES = {
    (row["field"], row["value"]): (row["label_ar"], row["label_en"])
    for row in read_table(_HERE.parent / "registry" / "contexts.tsv")
}
"""The Arabic and English label of each field's values."""
