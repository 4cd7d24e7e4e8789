"""The sentences that are worth a search of the web."""

import re

from qbm.review.findings import TextAnchor
from qbm.review.grounding import Grounder, Quote, within
from qbm.review.tasks import LONG_DOCUMENT_CLAIMS, Task

MAX_CLAIMS = 20
_LONGEST_CLAIM = 1000
_OWN_WORK = ("abstract", "results")
_YEAR_OR_SHARE = re.compile(r"(?<![\d:.])\d{4}(?![\d:])|\d ?[%٪]")


def claims(task: Task) -> list[TextAnchor]:
    """The main claims, then sentences that cite a year or a share, then those with key terms."""
    document, grounder = task.document, Grounder(task.document)
    main = filter(None, (grounder.locate(Quote(claim)) for claim in task.context.main_claims))
    sentences = [s for p in document.prose if p.role not in _OWN_WORK for s in p.sentences]
    factual = [s for s in sentences if _YEAR_OR_SHARE.search(s.text)]
    first_uses = (
        next((s for s in sentences if keyword.casefold() in s.text.casefold()), None)
        for keyword in task.context.domain_keywords
    )
    candidates = [*main, *map(within, [*factual, *filter(None, first_uses)])]
    distinct = {c.sentence_id: c for c in candidates if len(c.quoted_text) <= _LONGEST_CLAIM}
    return list(distinct.values())[: LONG_DOCUMENT_CLAIMS if document.is_long else MAX_CLAIMS]
