"""What the manuscript says of its own claims, scope, limitations and method."""

from qbm.review.document import Document
from qbm.review.findings import ContextSnapshot


def extract_context(document: Document) -> ContextSnapshot:
    return ContextSnapshot()
