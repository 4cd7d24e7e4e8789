import pytest

from qbm_api.release.preflight.candidate import Candidate


@pytest.fixture(scope="session")
def candidate(settings, engine):
    """The shared graph, with as few timed requests as the benchmark allows."""
    candidate = Candidate(settings, engine, requests=1)
    candidate.snapshot = engine.snapshot()
    return candidate
