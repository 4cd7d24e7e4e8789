"""Parts a text where it turns between left to right and right to left."""

import re
from collections.abc import Iterator

_SCRIPTS = "\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc"
_RIGHT_TO_LEFT = re.compile(rf"([{_SCRIPTS}](?:[\W\d]*[{_SCRIPTS}])*)")
_LEFT_TO_RIGHT = re.compile(rf"([^\W\d_{_SCRIPTS}](?:[^{_SCRIPTS}]*[^\W{_SCRIPTS}])?)")


def stretches(text: str, rtl: bool = False) -> Iterator[tuple[str, bool]]:
    """Each part, and whether it runs right to left. What lies between words follows ``rtl``."""
    for at, part in enumerate((_LEFT_TO_RIGHT if rtl else _RIGHT_TO_LEFT).split(text)):
        if part:
            yield part, rtl != (at % 2 == 1)
