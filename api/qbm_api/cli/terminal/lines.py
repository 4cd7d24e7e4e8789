"""Users' text, made safe for a terminal."""

import re

_SPACES_AND_CONTROLS = re.compile(r"[\s\x00-\x1f\x7f-\x9f]+")


def one_line(text: str, longest: int | None = None) -> str:
    line = _SPACES_AND_CONTROLS.sub(lambda run: run[0] if set(run[0]) == {" "} else " ", text)
    return line if longest is None or len(line) <= longest else line[:longest] + "…"
