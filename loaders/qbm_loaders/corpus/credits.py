"""The credit, licence and notice that travel with each source."""

from qbm.registry.sources import SOURCES
from qbm_loaders.corpus.sources import notice

_FIELDS = ("id", "kind", "title", "title_ar", "author", "author_ar", "licence", "credit", "url")


def credits() -> list[dict[str, str]]:
    return [
        {name: getattr(source, name) for name in (*_FIELDS, "sha256")}
        | {"notice": notice(source.id)}
        for source in SOURCES.values()
    ]
