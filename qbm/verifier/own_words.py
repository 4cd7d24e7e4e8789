"""What a writer says in their own words."""

import re
from collections.abc import Sequence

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
