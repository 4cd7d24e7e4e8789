import errno
import os
from concurrent.futures import ThreadPoolExecutor

import pytest
from pydantic import BaseModel

from qbm.errors import QbmError
from qbm_loaders.curation.journal import Journal


class Line(BaseModel):
    format_version: int = 1
    text: str


@pytest.fixture
def journal(tmp_path):
    return Journal(tmp_path / "lines.jsonl", Line, 1)


def texts(journal):
    return [line.text for line in journal.read().records]


def test_a_line_torn_at_any_byte_loses_nothing_else(journal):
    journal.append([Line(text="قبل"), Line(text="ممزق\u2028\n")])
    whole = journal.path.read_bytes()
    for size in range(whole.index(b"\n") + 2, len(whole) - 1):
        journal.path.write_bytes(whole[:size])
        journal.append([Line(text="بعد")])
        assert texts(journal) == ["قبل", "بعد"]
        assert "Line 2" in journal.read().warnings[0]


def test_a_full_disk_records_nothing_and_says_so(journal, monkeypatch):
    journal.append([Line(text="kept")])
    before = journal.path.read_bytes()

    def full(_):
        raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))

    monkeypatch.setattr(os, "fsync", full)
    with pytest.raises(QbmError, match=r"No space left on device\. Nothing was recorded"):
        journal.append([Line(text="lost")])
    assert journal.path.read_bytes() == before


def test_the_lock_makes_reading_and_appending_one_step(journal):
    def count(_):
        own = Journal(journal.path, Line, 1)
        with own.lock:
            own.append([Line(text=str(len(texts(own))))])

    with ThreadPoolExecutor(4) as pool:
        list(pool.map(count, range(12)))
    assert texts(journal) == [str(number) for number in range(12)]


def test_a_later_format_is_refused(journal):
    journal.path.write_text('{"format_version": 2, "other": "fields"}\n')
    with pytest.raises(QbmError, match="Upgrade QBM"):
        journal.read()
