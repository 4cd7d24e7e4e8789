import pytest

from qbm.text.index import QuranIndex
from qbm.verifier.quotations import find_quotations
from qbm.verifier.references import find_references


@pytest.fixture(scope="session")
def index(quran):
    return QuranIndex(quran.values())


@pytest.fixture(scope="session")
def quotations(index):
    return lambda text: find_quotations(index, text)


@pytest.fixture(scope="session")
def references(index):
    return lambda text: find_references(text, find_quotations(index, text))
