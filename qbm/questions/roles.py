"""What an entity may be in a question."""

from qbm.registry import CONDUCT, entities, type_of

APPROVING = ("commanded", "praised")
DISAPPROVING = ("forbidden", "blamed")


def is_deed(entity_id: str) -> bool:
    return type_of(entity_id) in CONDUCT


def sign_of(entity_id: str) -> int:
    return entities()[entity_id].sign
