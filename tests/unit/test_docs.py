"""The manual names every setting, route and command, and its links lead somewhere."""

import re
import subprocess
import sys
from pathlib import Path

from typer.main import get_command

import qbm
from qbm_api import cli
from qbm_api.app import create_app

ROOT = Path(__file__).parents[2]
PAGES = {page: page.read_text("utf-8") for page in [ROOT / "README.md", *ROOT.glob("docs/*.md")]}
MANUAL = "\n".join(PAGES.values())


def test_every_setting_is_documented():
    for name, field in qbm.Settings.model_fields.items():
        variable = field.validation_alias or f"QBM_{name.upper()}"
        assert f"`{variable}`" in PAGES[ROOT / "docs" / "settings.md"]


def test_every_route_is_documented():
    paths = create_app(qbm.Settings(neo4j_uri="bolt://127.0.0.1:1")).openapi()["paths"]
    assert [path for path in paths if path not in MANUAL] == []


def test_every_command_and_public_name_is_documented():
    assert [name for name in get_command(cli.app).commands if f"qbm {name}" not in MANUAL] == []
    assert [name for name in qbm.__all__ if not getattr(qbm, name) or name not in MANUAL] == []


def test_links_lead_somewhere():
    for page, text in PAGES.items():
        for target in re.findall(r"\]\((?!https?:|#)([^)#]+)", text):
            assert (page.parent / target).exists(), f"{page.name}: {target}"
        assert page.name == "README.md" or f"docs/{page.name}" in PAGES[ROOT / "README.md"]


def test_help_imports_nothing_heavy():
    probe = "import sys, qbm_api.cli; print(*sorted(sys.modules))"
    loaded = subprocess.check_output([sys.executable, "-c", probe], text=True).split()
    assert not {"neo4j", "pydantic", "fastapi", "scipy", "pandas"} & set(loaded)


def test_docker_allows_the_same_procedures_as_the_local_server():
    local = (ROOT / "loaders/qbm_loaders/neo4j_server/gds-allowlist.txt").read_text("utf-8")
    compose = (ROOT / "docker-compose.yml").read_text("utf-8")
    assert re.findall(r'gds\.[\w.*]+(?=[,"])', compose) == re.findall(r"(?m)^gds\.\S+", local)


def test_docker_gets_every_setting_of_a_model_and_the_block_on_addresses():
    compose = (ROOT / "docker-compose.yml").read_text("utf-8")
    for name in (n.upper() for n in qbm.Settings.model_fields if n.startswith(("llm", "perplex"))):
        assert f"QBM_{name}: ${{QBM_{name}:-}}" in compose
    assert "cypher__ip__blocklist: 0.0.0.0/0,::/0" in compose
