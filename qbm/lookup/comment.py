"""One commentator's comment on a verse as a whole, from which any words can be cited."""

import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import accumulate, groupby

from qbm.graph.commentary import PAGE_MARK, Chunk
from qbm.graph.model import Citation, Excerpt

_CLOSERS = {"{": "}", "(": ")", "[": "]", "﴿": "﴾", "«": "»"}


class Comment:
    """The chunks of one entry, end to end. Offsets into ``text`` can be cited."""

    def __init__(self, chunks: Sequence[Chunk]) -> None:
        self.chunks, self.text = chunks, ""
        self._starts = []
        for chunk in chunks:
            self._starts.append(len(self.text))
            self.text += chunk.text + "\n"

    def offset(self, chunk_id: str, at: int) -> int:
        return self._starts[[chunk.id for chunk in self.chunks].index(chunk_id)] + at

    def cite(self, verse_key: str, start: int, end: int) -> Excerpt:
        pieces = [
            Citation(
                verse_key=verse_key,
                source=chunk.source,
                chunk_id=chunk.id,
                char_start=first,
                char_end=last,
                quote=chunk.text[first:last],
            )
            for chunk, at in zip(self.chunks, self._starts, strict=True)
            if (first := max(start - at, 0)) < (last := min(end - at, len(chunk.text)))
        ]
        return Excerpt(**dict(pieces[0]), passage=tuple(pieces) if pieces[1:] else ())


def whole_comments(chunks: Iterable[Chunk]) -> Iterator[Comment]:
    """From the chunks on a verse, in their order."""
    for _, own in groupby(chunks, lambda chunk: (chunk.source, chunk.entry_key)):
        yield Comment(list(own))


def readable(cited: Citation) -> str:
    """Quoted words on one line, without the printed edition's page marks."""
    pieces = getattr(cited, "passage", ()) or (cited,)
    words = (" " if cited.chunk_id else " ۝ ").join(piece.quote for piece in pieces)
    return re.sub(r"\s+", " ", PAGE_MARK.sub(" ", words)).strip()


def balanced(words: str) -> str:
    """With the brackets that the cut left outside, so that a verse is told from the gloss on it."""
    for opener, closer in _CLOSERS.items():
        depths = [0, *accumulate((char == opener) - (char == closer) for char in words)]
        words = opener * -min(depths) + words + closer * (depths[-1] - min(depths))
    return words
