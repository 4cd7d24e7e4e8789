"""Users' text, made safe for a terminal."""

import re

_CONTROLS = re.compile(r"[\x00-\x1f\x7f-\x9f]")


def one_line(text: str) -> str:
    return _CONTROLS.sub(" ", text)
