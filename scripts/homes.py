"""A home that a benchmark may build in and throw away."""

import socket
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from qbm.settings import DatasetMode, Settings
from qbm_loaders.corpus.download import available_tafsirs
from qbm_loaders.neo4j_server import LocalServer


@contextmanager
def new_home(mode: DatasetMode) -> Iterator[Settings]:
    """On free ports and the local server, with every download done."""
    with ExitStack() as stack:
        held = [stack.enter_context(socket.create_server(("127.0.0.1", 0))) for _ in range(3)]
        port, bolt, browser = (listener.getsockname()[1] for listener in held)
    with TemporaryDirectory(prefix="qbm-bench-") as home:
        settings = Settings(
            home=Path(home), dataset_mode=mode, port=port, bolt_port=bolt, browser_port=browser
        ).model_copy(update={"neo4j_uri": None})
        LocalServer(settings).install()
        if trouble := available_tafsirs(settings)[1]:
            raise SystemExit(trouble)
        try:
            yield settings
        finally:
            LocalServer(settings).stop()
