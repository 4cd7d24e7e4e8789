"""Parts a text where it turns between left to right and right to left."""

import re
from collections.abc import Iterator

_RIGHT_TO_LEFT = "\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc"
_STRETCH = re.compile(rf"([{_RIGHT_TO_LEFT}](?:[\W\d]*[{_RIGHT_TO_LEFT}])*)")


def stretches(text: str, base: bool = False) -> Iterator[tuple[str, bool]]:
    """Each part, and whether it runs right to left. One without letters follows ``base``."""
    for at, part in enumerate(_STRETCH.split(text)):
        if part:
            yield part, at % 2 == 1 or (base and not any(map(str.isalpha, part)))
