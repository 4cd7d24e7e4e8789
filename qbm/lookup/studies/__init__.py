"""A thematic study (tafsir mawdu'i) of one or more topics, as a file."""

from collections.abc import Sequence
from typing import Literal

from qbm.errors import InvalidInputError
from qbm.graph.snapshot import Snapshot
from qbm.messages import Language, say, speaking
from qbm.registry.names import resolve

Format = Literal["docx", "md", "html"]
MEDIA_TYPES: dict[Format, str] = {
    "docx": "application/vnd.openxmlformats-officedocument.wordprocessingml.document",
    "md": "text/markdown; charset=utf-8",
    "html": "text/html; charset=utf-8",
}
MOST_TOPICS = 5


def study_file(
    snapshot: Snapshot, names: Sequence[str], kind: Format, language: Language, short: bool
) -> tuple[str, bytes]:
    """Its name and its content. A name may be several, with commas between them."""
    from qbm.lookup.studies import outline, text, word

    given = [name for each in names for name in each.replace("،", ",").split(",") if name.strip()]
    if not 0 < len(given) <= MOST_TOPICS:
        raise InvalidInputError(say("study-how-many", most=MOST_TOPICS))
    topics = list(dict.fromkeys(resolve(name.strip()).id for name in given))
    with speaking(language):
        blocks = outline.study(snapshot, topics, short)
        content = {"docx": word.as_word, "md": text.as_markdown, "html": text.as_html}[kind](blocks)
    stem = "-".join(each.lower() for each in topics)
    return f"{stem}.{language}{'.short' * short}.{kind}", content
