"""What a writer says in their own words."""

import re
from collections.abc import Sequence
from functools import lru_cache

from qbm.language.names import Spotted, spot
from qbm.verifier.quotations import Quotation
from qbm.verifier.references import Reference

URL = re.compile(r"\b(?:https?://|www\.)[^\s<>()\[\]\"]*[^\s<>()\[\]\".,;:!?'*`،؛؟»”]", re.I)


def own_words(text: str, references: Sequence[Reference], quotations: Sequence[Quotation]) -> str:
    """The text at the same offsets, with ``|`` and blanks for each quotation.

    Links and references are blanked too, since surahs have names like Hajj and التوبة.
    """
    own = list(URL.sub(lambda url: " " * len(url[0]), text))
    for fill, items in ((" ", references), ("|", quotations)):
        for item in items:
            own[item.char_start : item.char_end] = fill.ljust(item.char_end - item.char_start)
    return "".join(own)


@lru_cache(maxsize=1)
def names_in(text: str) -> list[Spotted]:
    """Behaviours, heart states and outcomes. Claims and signals ask in turn for the same text."""
    return [
        name._replace(entity_ids=ids)
        for name in spot(text)
        if (ids := tuple(i for i in name.entity_ids if not i.startswith(("AGT", "ORG"))))
    ]
