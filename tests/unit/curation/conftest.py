from dataclasses import replace

import pytest

from qbm import Settings
from qbm.graph.intake.corpus import Corpus
from qbm_loaders.corpus.tafsir import read_chunks


@pytest.fixture(scope="session")
def muyassar():
    return read_chunks("muyassar", Settings())


@pytest.fixture(scope="session")
def rechunked(quran, muyassar):
    """Makes the core corpus, with its chunks cut as a function of each says."""

    def make(cut):
        def chunks_on(_, key):
            return [piece for chunk in muyassar if key in chunk.verse_keys for piece in cut(chunk)]

        return Corpus(quran, ["muyassar"], chunks_on)

    return make


@pytest.fixture(scope="session")
def corpus(rechunked):
    return rechunked(lambda c: [c])


@pytest.fixture(scope="session")
def short_chunks(rechunked):
    """As a later release might cut them: every four words."""

    def cut(chunk):
        words, start = chunk.text.split(" "), chunk.entry_start
        for first in range(0, len(words), 4):
            text = " ".join(words[first : first + 4])
            yield replace(chunk, id=f"{chunk.id}0{first}", entry_start=start, text=text)
            start += len(text) + 1

    return rechunked(cut)
