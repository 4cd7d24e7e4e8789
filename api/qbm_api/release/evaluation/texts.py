"""The corpus files, as the benchmark's scorer is handed them."""

from functools import cache

from qbm.graph.commentary import Chunk
from qbm.registry.sources import TAFSIRS
from qbm.settings import Settings
from qbm_api.release.evaluation import Texts
from qbm_loaders.corpus.quran import read_quran
from qbm_loaders.corpus.tafsir import read_chunks


def benchmark_texts(settings: Settings) -> Texts:
    """A commentary is read when an answer first quotes it."""

    @cache
    def comments(source: str) -> dict[str, Chunk]:
        chunks = read_chunks(source, settings) if source in TAFSIRS else []
        return {chunk.id: chunk for chunk in chunks}

    return Texts({key: verse.text for key, verse in read_quran().items()}, comments)
