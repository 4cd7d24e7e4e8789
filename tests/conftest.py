import gc
import os
from pathlib import Path

import pytest
from hypothesis import settings

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")

# The tests run many commands, and each would compile QBM anew.
os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
gc.set_threshold(20_000)  # As the command does.

MIRROR = os.environ.get("QBM_CORPUS_MIRROR")


GRAPHS = ("scratch", "settings")


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    """All the tests of one graph go to one worker, so that it is built once. They start first."""

    def graph(item):
        return next((name for name in GRAPHS if name in item.fixturenames), "")

    items.sort(key=lambda item: (graph(item), item.name != "test_a_life"), reverse=True)
    for item in items:
        item.add_marker(pytest.mark.xdist_group(graph(item) or item.path.stem))


@pytest.fixture(scope="session")
def mirror():
    if not MIRROR:
        pytest.skip("needs the six downloaded tafsirs: set QBM_CORPUS_MIRROR to a corpus mirror")
    return Path(MIRROR).absolute()


@pytest.fixture(scope="session")
def quran():
    from qbm_loaders.corpus.quran import read_quran

    return read_quran()


@pytest.fixture(scope="session")
def core_graph():
    """The core graph and the texts that it cites, replayed without Neo4j."""
    from qbm import Settings
    from qbm.graph.model import GraphMetadata
    from qbm_loaders.corpus.quran import read_quran
    from qbm_loaders.corpus.tafsir import read_chunks
    from qbm_loaders.ledger.replay import Replay

    chunks = read_chunks("muyassar", Settings())
    texts = {key: verse.text for key, verse in read_quran().items()}
    texts |= {chunk.id: chunk.text for chunk in chunks}
    return Replay(GraphMetadata(sources=("muyassar",))).graph(chunks), texts
