import pytest

from qbm.errors import InvalidInputError
from qbm.output_files import check_outputs, write_outputs


@pytest.fixture
def home(tmp_path):
    return tmp_path / "home"


def test_only_what_qbm_wrote_and_no_one_changed_is_replaced(home, tmp_path):
    report, other = tmp_path / "new" / "report", tmp_path / "other"
    write_outputs(home, {report: b"first"})
    report.chmod(0o600)
    write_outputs(home, {report: b"second"})
    assert (report.read_bytes(), report.stat().st_mode & 0o777) == (b"second", 0o600)
    report.write_bytes(b"second, and my notes")
    with pytest.raises(InvalidInputError, match="changed since"):
        write_outputs(home, {other: b"more", report: b"third"})
    assert (report.read_bytes(), other.exists()) == (b"second, and my notes", False)


def test_a_link_is_followed_and_kept(home, tmp_path):
    (link := tmp_path / "link").symlink_to(target := tmp_path / "target")
    write_outputs(home, {link: b"report"})
    assert link.is_symlink() and target.read_bytes() == b"report"
    with pytest.raises(InvalidInputError, match="being read"):
        check_outputs(home, [link], inputs=[target])


def test_a_write_that_fails_spoils_no_earlier_file(home, tmp_path):
    resource = pytest.importorskip("resource")
    small, large = tmp_path / "out" / "small", tmp_path / "out" / "large"
    write_outputs(home, {small: b"old", large: b"old"})
    limits = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (2**22, limits[1]))
    try:
        with pytest.raises(OSError):
            write_outputs(home, {small: b"new", large: bytes(2**23)})
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)
    assert [file.read_bytes() for file in small.parent.iterdir()] == [b"old", b"old"]
