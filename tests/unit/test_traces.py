import pytest

from qbm import QbmError, Settings
from qbm.errors import NotFoundError
from qbm_api.rest.traces import RequestTrace, TraceLog


def trace(name, **fields):
    return RequestTrace(request_id=name, timestamp="", method="GET", path="/", **fields)


@pytest.fixture
def settings(tmp_path):
    return Settings(home=tmp_path, trace_megabytes=1)


def test_the_latest_are_kept_within_the_limit_by_several_writers(settings):
    idle, *busy = logs = [TraceLog(settings) for _ in range(3)]
    idle.append(trace("first"))
    for number in range(3000):
        busy[number % 2].append(trace(f"request-{number}", query="ص" * 400))
    idle.append(trace("last"))
    assert sum(path.stat().st_size for path in settings.home.glob("traces/*")) < 1.2 * 2**20
    assert [idle.find(name).request_id for name in ("request-2998", "LAST ")] == [
        "request-2998",
        "last",
    ]
    with pytest.raises(NotFoundError):
        idle.find("first")
    for log in logs:
        log.close()


def test_a_torn_line_spoils_no_other(settings):
    log = TraceLog(settings)
    log.append(trace("before"))
    with next(settings.home.glob("traces/*")).open("ab") as segment:
        segment.write(b'\n{"format_version":1,"request_id":"torn","time')
    log.append(trace("after"))
    assert log.find("before") and log.find("after")
    with pytest.raises(NotFoundError):
        log.find("torn")
    log.close()


def test_a_later_format_is_refused(settings):
    log = TraceLog(settings)
    log.append(trace("later", format_version=2))
    log.close()
    with pytest.raises(QbmError, match="later release"):
        log.find("later")
