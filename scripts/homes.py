"""A home that a benchmark may build in and throw away."""

import subprocess
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from qbm.settings import DatasetMode, Settings
from qbm_api.release.benchmark.servers import QBM, environment, on_free_ports
from qbm_loaders.corpus.download import available_sources
from qbm_loaders.neo4j_server import LocalServer


@contextmanager
def new_home(mode: DatasetMode) -> Iterator[Settings]:
    """On free ports and the local server, with every download done."""
    with TemporaryDirectory(prefix="qbm-bench-") as home:
        settings = on_free_ports(Path(home), mode)
        LocalServer(settings).install()
        if trouble := available_sources(settings)[1]:
            raise SystemExit(trouble)
        try:
            yield settings
        finally:
            LocalServer(settings).stop()


@contextmanager
def built_home(mode: DatasetMode) -> Iterator[Settings]:
    """With the graph built, and its Neo4j still running."""
    with new_home(mode) as settings:
        LocalServer(settings).start()
        subprocess.run([*QBM, "build"], env=environment(settings), check=True, capture_output=True)
        yield settings
