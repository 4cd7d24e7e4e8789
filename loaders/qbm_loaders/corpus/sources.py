"""The credit and the notice of each source."""

import re

from qbm.registry.packaged import read_packaged
from qbm.registry.sources import SOURCES, TAFSIRS

_CREDIT = ("id", "kind", "title", "title_ar", "author", "author_ar", "licence", "credit", "url")
_NOTICE = re.compile(r"^#.*(?:\s*\n#.*)*", re.MULTILINE)


def credits() -> list[dict[str, str]]:
    """The credit, licence and notice that travel with each source."""
    return [
        {name: getattr(source, name) for name in (*_CREDIT, "sha256")} | {"notice": notice(id)}
        for id, source in SOURCES.items()
    ]


def notice(source_id: str) -> str:
    """The notice that a core source's own file carries, verbatim. Empty if there is none."""
    if source_id in TAFSIRS or not SOURCES[source_id].core:
        return ""
    block = _NOTICE.search(read_packaged(source_id).replace("\r\n", "\n"))
    return block[0] if block else ""
