"""A tafsir as its upstream files hold it: one raw entry under each verse."""

import json
import re

from qbm.errors import NotFoundError
from qbm.registry.packaged import read_packaged
from qbm.registry.sources import COMMENTARIES, SOURCES
from qbm.settings import Settings
from qbm_loaders.corpus.download import read_downloaded

_SQL_ROW = re.compile(r"^\((\d+), (\d+), '([^']*(?:''[^']*)*)'\)", re.MULTILINE)
_TANZIL_ROW = re.compile(r"^(\d+)\|(\d+)\|([^\r\n]*)", re.MULTILINE)


def read_entries(source_id: str, settings: Settings) -> dict[str, str]:
    """The raw entries by verse key, in Quran order. Ledgers' offsets point into these."""
    if source_id not in COMMENTARIES:
        raise NotFoundError(f"There is no tafsir {source_id!r}.", COMMENTARIES)
    source = SOURCES[source_id]
    if source.core:
        quoted = _SQL_ROW.findall(read_packaged(source_id))
        rows = [(surah, ayah, text.replace("''", "'")) for surah, ayah, text in quoted]
    elif source.remote.endswith(".json"):
        rows = [
            (row["surah"], row["ayah"], row["text"])
            for file in read_downloaded(source, settings)
            for row in json.loads(file)["ayahs"]
        ]
    else:
        rows = _TANZIL_ROW.findall(read_downloaded(source, settings)[0])
    rows.sort(key=lambda row: (int(row[0]), int(row[1])))
    return {f"{surah}:{ayah}": text for surah, ayah, text in rows}
