"""From the order in which a line is drawn to the order in which it is read."""

import re
import unicodedata
from collections.abc import Sequence
from functools import cache

_MIRRORED = str.maketrans("()[]{}«»<>≤≥", ")(][}{»«><≥≤")
_CLASSES = {"L": "L", "R": "R", "AL": "R", "EN": "1", "AN": "2"}
# These match a line in which each letter and digit is replaced by its class.
_NUMBER = r"[12](?:[.,:/]?[12])*"
_LEFT_TO_RIGHT = re.compile(rf"(?P<latin>(?:1[^LR2\t]{{0,30}})?L(?:[^R2\t]*[L1])?)|{_NUMBER}")
_ARABIC = re.compile(r"(?:(?<=[﴿﴾\"«“])[^LR\t]{0,3}1[^LR\t]{0,12}[﴿﴾\"»”])?[R2](?:[^L\t]*[R2])?")
_BACKWARDS = re.compile(r"(?<!\S)[)\]﴾]\w[^()\[\]﴿﴾]*[(\[﴿](?!\w)|﴾\w[^﴿﴾]*$")


@cache
def _class(cluster: str) -> str:
    if cluster in "٫٬،":
        return ","
    return _CLASSES.get(unicodedata.bidirectional(cluster[0]), cluster[0])


def arabic_share(clusters: Sequence[str]) -> float:
    classes = "".join(map(_class, clusters))
    return classes.count("R") / (classes.count("R") + classes.count("L") or 1)


def reading_order(clusters: Sequence[str], arabic_page: bool, mirror: bool) -> str:
    """``mirror`` is for files that name a bracket in Arabic text by its shape, not its use."""
    classes = "".join(map(_class, clusters))
    if "R" not in classes and (not arabic_page or len(re.findall("L{3,}", classes)) > 2):
        return "".join(clusters)
    readings = [_rightwards(clusters, classes, mirror), _leftwards(clusters, classes, mirror)]
    if arabic_page or "L" not in classes:
        readings.reverse()
    # A paragraph may run against its page, and then its brackets show it.
    return min(readings, key=lambda text: len(_BACKWARDS.findall(text)))


def _rightwards(clusters: Sequence[str], classes: str, mirror: bool) -> str:
    text, done = "", 0
    for run in _ARABIC.finditer(classes):
        text += "".join(clusters[done : run.start()])
        text += _leftwards(clusters[run.start() : run.end()], run[0], mirror)
        done = run.end()
    return text + "".join(clusters[done:])


def _leftwards(clusters: Sequence[str], classes: str, mirror: bool) -> str:
    pieces = [cluster.translate(_MIRRORED) if mirror else cluster for cluster in clusters]
    for run in reversed(list(_LEFT_TO_RIGHT.finditer(classes))):
        start, end = _widened(classes, *run.span()) if run["latin"] else run.span()
        pieces[start:end] = ["".join(clusters[start:end])]
    return "".join(reversed(pieces))


def _widened(classes: str, start: int, end: int) -> tuple[int, int]:
    """A Latin run with its own brackets, and with the sign at which a line's end cuts it."""
    run = classes[start:end]
    for opening, closing in ("()", "[]"):
        if run.count(opening) > run.count(closing) and classes.startswith(closing, end):
            end += 1
        elif run.count(opening) < run.count(closing) and classes.endswith(opening, 0, start):
            start -= 1
    if not classes[end:].strip() and (sign := re.search(r"[=<>] ?\.?$", classes[:start])):
        start = sign.start()
    if not classes[:start].strip() and (sign := re.match(r" ?[=<>]|,(?= )", classes[end:])):
        end += sign.end()
    return start, end
