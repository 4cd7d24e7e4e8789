"""The manual names every setting, route and command, and its links lead somewhere."""

import re
import subprocess
import sys
from pathlib import Path

import qbm
from qbm.registry.sources import SOURCES
from scripts.write_references import pages

ROOT = Path(__file__).resolve().parents[2]
PAGES = {page: page.read_text("utf-8") for page in [*ROOT.glob("*.md"), *ROOT.glob("docs/**/*.md")]}
MANUAL = "\n".join(PAGES.values())


def test_every_setting_is_documented():
    for name, field in qbm.Settings.model_fields.items():
        variable = field.validation_alias or f"QBM_{name.upper()}"
        assert f"`{variable}`" in PAGES[ROOT / "docs" / "reference" / "settings.md"]


def test_the_generated_references_are_current():
    stale = [page.name for page, text in pages().items() if PAGES[page] != text]
    assert stale == [], "Run python -m scripts.write_references"


def test_every_public_name_is_documented():
    assert [name for name in qbm.__all__ if not getattr(qbm, name) or name not in MANUAL] == []


def test_the_notice_credits_every_source():
    notice = PAGES[ROOT / "NOTICE.md"]
    assert [source.id for source in SOURCES.values() if f"`{source.id}`" not in notice] == []


def test_links_lead_somewhere():
    for page, text in PAGES.items():
        for target, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", text):
            file = (page.parent / target).resolve() if target else page
            headings = re.findall(r"(?m)^#+ (.+)", PAGES.get(file, "").lower())
            anchors = [re.sub(r"[^\w -]", "", each).replace(" ", "-") for each in headings]
            assert file.exists() and anchor in ("", *anchors), f"{page.name}: {target}#{anchor}"
        name = page.relative_to(ROOT).as_posix()
        assert name == "README.md" or name in PAGES[ROOT / "README.md"]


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
