"""From the order in which a PDF's lines are drawn to the order in which they are read."""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterator, Sequence
from functools import cache

from qbm.review.readers.glyphs import Line

_MIRRORED = str.maketrans("()[]{}«»<>≤≥", ")(][}{»«><≥≤")
_CLASSES = {"L": "L", "R": "R", "AL": "R", "EN": "1", "AN": "2"}
_BACKWARDS = re.compile(r"(?<!\S)[)\]﴾]\w[^()\[\]﴿﴾]*[(\[﴿](?!\w)|﴾\w[^﴿﴾]*$")
_ENDS_IN_LATIN = re.compile(r"[A-Za-z][^\u0600-\u06ff]*(?<!\w\.)$")
# These match a line in which each letter and digit is replaced by its class. A comma with a
# space on its left is one of Arabic text.
_LATIN_OR_NUMBER = re.compile(r"(?P<latin>L(?:(?:(?! ,)[^R2\t])*[L1])?)|[12](?:[.,:/]?[12])*")
_RIGHTMOST_NUMBER = re.compile(r"(?:[=<>] ?)?(?:\.(?!1+\.1))?1(?=(?:(?! ,)[^R2\t])*$)")
_ARABIC = re.compile(
    r"(?:(?:^|(?<=[﴿﴾\"«“]))[^LR\t]{0,3}1[^LR\t]{0,12}[﴿﴾\"»”])?[R2](?:[^L\t]*[R2])?"
)


def reading_order(pages: Sequence[Sequence[Line]]) -> list[list[str]]:
    """The text of each line. Some files name a bracket by its shape, and others by its use."""
    lefts = Counter(round(line.left) for page in pages for line in page)
    rights = Counter(round(line.right) for page in pages for line in page)
    directions = [_directions(page, lefts, rights) for page in pages]

    def read(mirror: bool) -> list[list[str]]:
        return [list(_texts(*page, mirror)) for page in zip(pages, directions, strict=True)]

    texts = read(mirror=False)
    whole = " ".join(text for page in texts for text in page)
    if len(re.findall(r"\sة[ء-ي]", whole)) > len(re.findall(r"[ء-ي]ة\s", whole)):
        # No word begins with ة: the letters were drawn in the order of their typing.
        return [["".join(line.clusters) for line in page] for page in pages]
    backwards, forwards = (len(re.findall(rf"[ء-ي﴾] [{b}]\w", whole)) for b in (r")\]", r"(\["))
    return read(mirror=True) if backwards > forwards else texts


@cache
def _class(cluster: str) -> str:
    if cluster in "٫٬،":
        return ","
    return _CLASSES.get(unicodedata.bidirectional(cluster[0]), cluster[0])


def _classes(line: Line) -> str:
    return "".join(map(_class, line.clusters))


def _directions(page: Sequence[Line], lefts: Counter[int], rights: Counter[int]) -> list[bool]:
    """Whether each line runs leftwards. The margin that it keeps tells, or else its brackets."""
    classes = list(map(_classes, page))
    arabic = sum(c.count("R") - c.count("L") for c in classes) > 0
    leftwards: list[bool] = []
    for line, letters in zip(reversed(page), reversed(classes), strict=True):
        left, right = _near(lefts, line.left), _near(rights, line.right)
        if "\t" in letters or ("R" not in letters and not arabic):
            leftwards.append(arabic)
        elif max(left, right) > 3 * min(left, right):
            leftwards.append(right > left)
        elif arabic and "L" not in letters:
            leftwards.append(True)
        elif "R" not in letters:
            leftwards.append(len(re.findall("L{3,}", letters)) < 3)
        else:
            usual = arabic or ("L" not in letters and "1" not in letters)
            faults = [len(_BACKWARDS.findall(_read(line, way, False))) for way in (False, True)]
            leftwards.append(usual if faults[0] == faults[1] else faults[1] < faults[0])
    return leftwards[::-1]


def _near(edges: Counter[int], edge: float) -> int:
    return sum(edges[round(edge) + step] for step in (-1, 0, 1))


def _texts(page: Sequence[Line], directions: Sequence[bool], mirror: bool) -> Iterator[str]:
    text = ""
    for line, leftwards in zip(page, directions, strict=True):
        goes_on = leftwards and bool(_ENDS_IN_LATIN.search(text[-40:]))
        yield (text := _read(line, leftwards, mirror, goes_on).strip())


def _read(line: Line, leftwards: bool, mirror: bool, latin_goes_on: bool = False) -> str:
    clusters, classes = line.clusters, _classes(line)
    if leftwards:
        if latin_goes_on:
            classes = _RIGHTMOST_NUMBER.sub(lambda number: "L" * len(number[0]), classes, count=1)
        return _leftwards(clusters, classes, mirror)
    text, done = "", 0
    for run in _ARABIC.finditer(classes) if "R" in classes else ():
        text += "".join(clusters[done : run.start()])
        text += _leftwards(clusters[run.start() : run.end()], run[0], mirror)
        done = run.end()
    return text + "".join(clusters[done:])


def _leftwards(clusters: Sequence[str], classes: str, mirror: bool) -> str:
    pieces = [cluster.translate(_MIRRORED) if mirror else cluster for cluster in clusters]
    floor = len(classes)
    for run in reversed(list(_LATIN_OR_NUMBER.finditer(classes))):
        start, end = _widened(classes, *run.span()) if run["latin"] else run.span()
        end = min(end, floor)
        pieces[start:end], floor = ["".join(clusters[start:end])], start
    return "".join(reversed(pieces))


def _widened(classes: str, start: int, end: int) -> tuple[int, int]:
    """A Latin run with its own brackets, and with the sign after which the line ends."""
    run = classes[start:end]
    for opening, closing in ("()", "[]"):
        if run.count(opening) > run.count(closing) and classes.startswith(closing, end):
            end += 1
        elif run.count(opening) < run.count(closing) and classes.endswith(opening, 0, start):
            start -= 1
    if not start and (sign := re.match(r" ?[=<>]|,(?= )", classes[end:])):
        end += sign.end()
    return start, end
