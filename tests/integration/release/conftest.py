import pytest

from qbm_api.release.preflight.candidate import ReleaseCandidate


@pytest.fixture(scope="session")
def candidate(settings, engine):
    """The shared graph, with as few timed requests as the benchmark allows."""
    candidate = ReleaseCandidate(settings, engine, requests=1)
    candidate.snapshot = engine.snapshot()
    return candidate
