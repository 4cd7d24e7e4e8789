from pathlib import Path

import nbformat
import pytest
from nbclient import NotebookClient

from qbm_api.release.benchmark.servers import environment


def test_the_notebook_runs_to_its_plot(settings, monkeypatch):
    if settings.neo4j_uri:
        pytest.skip("The notebook connects to the local server.")
    for name, value in environment(settings).items():
        monkeypatch.setenv(name, value)
    notebook = nbformat.read(Path(__file__).parents[3] / "docs" / "pagerank.ipynb", 4)
    cells = NotebookClient(notebook, timeout=120).execute().cells
    *_, ranks, plot = (c.outputs[-1].data for c in cells if c.get("outputs"))
    assert "Punishment" in ranks["text/plain"] and "image/png" in plot
