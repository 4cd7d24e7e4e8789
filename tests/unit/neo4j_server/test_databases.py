import pytest

from qbm_loaders.neo4j_server import databases


@pytest.mark.parametrize(
    ("before", "log", "kept"),
    [
        ([], "Starting...", []),
        ([], "Starting...\nBolt enabled on localhost:7687.", ["neo4j", "system"]),
        ([], None, ["neo4j", "system"]),
        (["neo4j"], "Starting...", ["neo4j"]),
        (["neo4j", "system"], "Starting...", ["neo4j", "system"]),
    ],
    ids=["first start", "opened to clients", "log deleted", "new password", "later start"],
)
def test_only_a_database_that_no_client_reached_is_dropped(tmp_path, before, log, kept):
    for name in before:
        (tmp_path / "databases" / name).mkdir(parents=True)
    databases.mark_new(tmp_path)
    for name in databases.NAMES:
        (tmp_path / "databases" / name).mkdir(parents=True, exist_ok=True)
    if log:
        (tmp_path / "console.log").write_text(log)
    databases.drop_half_created(tmp_path, tmp_path / "console.log")
    assert sorted(path.name for path in (tmp_path / "databases").iterdir()) == kept
