"""The audit pack: a release, its benchmark results and the texts that it quotes, in one zip."""

import hashlib
import io
import json
import zlib
from collections.abc import Iterator, Mapping
from typing import Any, NamedTuple
from zipfile import ZIP_DEFLATED, BadZipFile, ZipFile, ZipInfo

from qbm.errors import InvalidInputError, QbmError
from qbm.export.formats import json_bytes
from qbm.export.release import MANIFEST
from qbm.graph.model import graph_hash
from qbm.messages import say
from qbm.registry import behaviors
from qbm_api.release.audit.quoted import is_true, place, quotations
from qbm_api.release.evaluation import BenchmarkReport, CorpusFiles

FORMAT_VERSION = 1
MAX_UNPACKED_MEGABYTES = 1024
INDEX = "pack.json"
TEXTS = "texts.json"
GRAPH = "graph.json"
_REQUIRED = (GRAPH, TEXTS, MANIFEST, "benchmark.json", "credits.json")
_DISCOVERY = ("bridges", "communities", "motifs", "discovery_report")
Files = Mapping[str, bytes]


class PackCheck(NamedTuple):
    files: int
    quotations: int
    faults: list[str]
    not_compared: list[str]
    """Commentaries that are not at hand. Their quotations are checked against the pack alone."""


def dossier_path(behavior_id: str) -> str:
    return f"mastery/behaviors/{behavior_id}.json"


def pack_files(release: Files, benchmark: BenchmarkReport, corpus: CorpusFiles) -> dict[str, bytes]:
    quoted = {place(q) for content in _documents(release).values() for q in quotations(content)}
    files = {
        **release,
        "benchmark.json": json_bytes(benchmark.model_dump(mode="json")),
        TEXTS: json_bytes({key: _corpus_text(corpus, key) for key in quoted}),
    }
    index = {
        "format_version": FORMAT_VERSION,
        "build_hash": benchmark.build_hash,
        "dataset_mode": benchmark.dataset_mode,
        "sources": {row["id"]: row["sha256"] for row in json.loads(release["credits.json"])},
        "files": {path: _sha256(content) for path, content in files.items()},
    }
    return files | {INDEX: json_bytes(index)}


def zipped(files: Files) -> bytes:
    """The same files give the same bytes: no time, owner or system is recorded."""
    buffer = io.BytesIO()
    with ZipFile(buffer, "w") as archive:
        for path in sorted(files):
            entry = ZipInfo(path)
            entry.create_system, entry.external_attr = 3, 0o644 << 16
            archive.writestr(entry, files[path], ZIP_DEFLATED)
    return buffer.getvalue()


def unzipped(pack: bytes) -> dict[str, bytes]:
    try:
        with ZipFile(io.BytesIO(pack)) as archive:
            entries = [entry for entry in archive.infolist() if not entry.is_dir()]
            if sum(entry.file_size for entry in entries) > MAX_UNPACKED_MEGABYTES * 2**20:
                raise InvalidInputError(say("command-pack-too-large", limit=MAX_UNPACKED_MEGABYTES))
            files = {entry.filename: archive.read(entry) for entry in entries}
    except (BadZipFile, EOFError, RuntimeError, zlib.error) as error:
        raise InvalidInputError(say("command-pack-torn")) from error
    if len(files) != len(entries):
        raise InvalidInputError(say("command-pack-twins"))
    if INDEX not in files:
        raise InvalidInputError(say("command-not-a-pack", index=INDEX))
    return files


def check_pack(files: Files, corpus: CorpusFiles) -> PackCheck:
    """Hashes, completeness and quotations. It needs no Neo4j."""
    try:
        return _checked(files, corpus)
    except QbmError:
        raise
    except (ValueError, LookupError, TypeError, AttributeError):
        return PackCheck(len(files), 0, [say("command-pack-malformed")], [])


def _checked(files: Files, corpus: CorpusFiles) -> PackCheck:
    index = json.loads(files[INDEX])
    if index["format_version"] > FORMAT_VERSION:
        raise InvalidInputError(say("command-pack-later"))
    if faults := list(_file_faults(files, index["files"])):
        return PackCheck(len(files), 0, faults, [])
    documents = _documents(files)
    texts, count = documents[TEXTS], 0
    faults = [*_file_faults(files, documents[MANIFEST]["files"], whole=False)]
    if graph_hash(documents[GRAPH]) != index["build_hash"]:
        faults.append(f"{GRAPH} is not the graph of build {index['build_hash']}.")
    for path, content in documents.items():
        for quotation in quotations(content):
            count += 1
            if not is_true(quotation, texts):
                faults.append(f"{path} misquotes {place(quotation)}.")
    absent = {s for s in set(map(_source, texts)) if s and not _has(corpus, s)}
    faults += [
        f"{TEXTS} does not have the corpus's text of {key}."
        for key, text in texts.items()
        if _source(key) not in absent and _corpus_text(corpus, key) != text
    ]
    return PackCheck(len(files), count, faults, sorted(absent))


def _file_faults(files: Files, hashes: Mapping[str, str], *, whole: bool = True) -> Iterator[str]:
    expected = set(hashes)
    if whole:
        expected |= {*_REQUIRED, *(f"discovery/{name}.json" for name in _DISCOVERY)}
        expected |= {dossier_path(behavior.id) for behavior in behaviors()}
        yield from (f"{path} is not listed." for path in sorted(files.keys() - {INDEX, *hashes}))
    for path in sorted(expected):
        if path not in files:
            yield f"{path} is missing."
        elif _sha256(files[path]) != hashes.get(path):
            yield f"{path} does not have its recorded hash."


def _documents(files: Files) -> dict[str, Any]:
    return {path: json.loads(content) for path, content in files.items() if path.endswith(".json")}


def _source(key: str) -> str:
    """The commentary of a chunk id; empty for a verse key."""
    return key.partition(":")[0] if key.count(":") > 1 else ""


def _has(corpus: CorpusFiles, source: str) -> bool:
    try:
        corpus.comments(source)
    except QbmError:
        return False
    return True


def _corpus_text(corpus: CorpusFiles, key: str) -> str | None:
    if not _source(key):
        return corpus.verses.get(key)
    chunk = corpus.comments(_source(key)).get(key)
    return chunk.text if chunk else None


def _sha256(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()
