"""Users' text, made safe for a terminal."""

import re

_CONTROLS = re.compile(r"[\x00-\x1f\x7f-\x9f\u2028\u2029]+")


def one_line(text: str, longest: int | None = None) -> str:
    line = _CONTROLS.sub(" ", text)
    return line if longest is None or len(line) <= longest else line[:longest] + "…"
