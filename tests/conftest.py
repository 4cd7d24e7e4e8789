import os
from pathlib import Path

import pytest
from hypothesis import settings

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")

MIRROR = os.environ.get("QBM_CORPUS_MIRROR")


@pytest.fixture(scope="session")
def mirror():
    if not MIRROR:
        pytest.skip("needs the six downloaded tafsirs: set QBM_CORPUS_MIRROR to a corpus mirror")
    return Path(MIRROR).absolute()


@pytest.fixture(scope="session")
def quran():
    from qbm_loaders.corpus.quran import read_quran

    return read_quran()
