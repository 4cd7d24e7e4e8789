"""Finds the offsets of typed words, and refuses words that are not there or are there twice."""

import re
from collections.abc import Callable, Sequence

from qbm.errors import InvalidInputError
from qbm.graph.intake.corpus import Comment, Corpus, cite_verse
from qbm.graph.intake.wording import place_name, text_name
from qbm.graph.model import Citation
from qbm.messages import listed, say
from qbm.registry.sources import QURAN
from qbm.text.arabic import fold, is_arabic
from qbm.text.index import Hit, QuranIndex
from qbm.text.patterns import Patterns
from qbm.text.reference import VerseRef

MAX_QUOTE_LENGTH = 5000
_PARTICLES = Patterns().compile("<wa>?<bi>?")
_GAP = re.compile(r"…|\.{3,}|\. \. \.")
_SHORTEST_EXCERPT = 4
"""An excerpt of this many words or more may have been cut in the middle of its first and last."""
_PLACES_NAMED = 5

Span = tuple[int, int]
Statement = list[Citation]
"""One run of words, in a piece for each verse or chunk that it touches."""


class WordsNotFoundError(InvalidInputError):
    """The text does not hold these words."""


class AmbiguousError(InvalidInputError):
    """More than one thing may be meant."""


class MissingSourceError(InvalidInputError):
    """The commentary is not in this build."""


def locate(
    corpus: Corpus,
    words: str,
    verses: VerseRef | None,
    source: str = QURAN,
    occurrence: int | None = None,
    *,
    excerpt: bool = False,
) -> Statement:
    """The one place of some words, or of ``first words … last words``, in any spelling."""
    found = occurrences(corpus, words, verses, source, excerpt=excerpt)
    text = place_name(source, verses)
    if not found:
        hint = _hint(corpus, words, verses, source)
        raise WordsNotFoundError(f"{say('locating-not-found', place=text)} {hint}".strip())
    if occurrence is None and len(found) > 1:
        key = "locating-repeated" if verses else "locating-name-verse"
        raise AmbiguousError(say(key, count=len(found), place=text))
    if occurrence is not None and occurrence > len(found):
        raise WordsNotFoundError(say("locating-no-occurrence", number=occurrence, place=text))
    return found[(occurrence or 1) - 1]


def occurrences(
    corpus: Corpus, words: str, verses: VerseRef | None, source: str, *, excerpt: bool = False
) -> list[Statement]:
    if len(words) > MAX_QUOTE_LENGTH:
        raise InvalidInputError(say("locating-too-long", most=MAX_QUOTE_LENGTH))
    if source == QURAN:
        return _in_verses(corpus, words, verses)
    if source not in corpus.commentaries:
        raise MissingSourceError(say("locating-source-missing", source=text_name(source)))
    if verses is None:
        raise InvalidInputError(say("locating-comment-verse", source=text_name(source)))
    comments: dict[str, Comment] = {}
    for comment in (comment for key in verses for comment in corpus.comments(source, key)):
        comments.setdefault(comment.chunks[0].id, comment)
    return [found for c in comments.values() for found in _in_comment(c, words, excerpt)]


def _in_verses(corpus: Corpus, words: str, verses: VerseRef | None) -> list[Statement]:
    if verses:
        index = QuranIndex(corpus.verses[key] for key in verses if key in corpus.verses)
    else:
        index = corpus.index
    # A pasted passage has the verses' numbers in it.
    runs = _runs(re.sub(r"\d+", " ", words), index.find)
    found = [[cite_verse(*span) for span in index.spans(Hit(*run))] for run in runs]
    # Unless verses are named, nothing bounds the gap in ``first words … last words``.
    return found if verses else [f for f in found if len(f) == 1 or not _GAP.search(words)]


def _in_comment(comment: Comment, words: str, excerpt: bool) -> list[Statement]:
    copy = comment.normalized

    def find(part: str) -> list[Span]:
        cut = excerpt and len(part.split()) >= _SHORTEST_EXCERPT
        spans = []
        for match in re.finditer(re.escape(part), copy.text):
            start = copy.text.rfind(" ", 0, match.start()) + 1
            end = stop if (stop := copy.text.find(" ", match.end())) > 0 else len(copy.text)
            particles = _PARTICLES.fullmatch(copy.text[start : match.start()])
            if cut or (particles and end == match.end()):
                spans.append((start, end))
        return spans

    return [cited for run in _runs(words, find) if (cited := comment.cite(*copy.span(*run)))]


def _runs(words: str, find: Callable[[str], Sequence[Span]]) -> list[Span]:
    """Each place of the opening words, taken on to where the words after each gap next stand."""
    parts = [part for part in map(fold, _GAP.split(words)) if part]
    if not parts:
        raise InvalidInputError(say("locating-no-words"))
    runs = list(find(parts[0]))
    for later in map(find, parts[1:]):
        ends = ((start, next((e for s, e in later if s >= end), 0)) for start, end in runs)
        runs = [(start, end) for start, end in ends if end]
    return runs


def _hint(corpus: Corpus, words: str, verses: VerseRef | None, source: str) -> str:
    if not is_arabic(words):
        return say("locating-arabic")
    if source != QURAN:
        return ""
    found = dict.fromkeys(map(place_of, _in_verses(corpus, words, None)))
    places = [place_name(QURAN, place) for place in found]
    if not places and verses and verses.first == verses.last:
        saying = [c for c in sorted(corpus.commentaries) if occurrences(corpus, words, verses, c)]
        places = [place_name(commentary, verses) for commentary in saying]
    more = max(len(places) - _PLACES_NAMED, 0)
    return (
        say("locating-elsewhere", places=listed(places[:_PLACES_NAMED]), more=more)
        if places
        else ""
    )


def place_of(pieces: Sequence[Citation]) -> str:
    """The verse or run of verses, such as ``70:19-22``."""
    first, last = pieces[0].verse_key, pieces[-1].verse_key
    return first if first == last else f"{first}-{last.partition(':')[2]}"
