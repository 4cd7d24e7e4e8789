"""Runs an installed ``qbm up`` in core mode, and checks the README's examples."""

import json
import os
import socket
import subprocess
import sys
from typing import Any
from urllib.request import urlopen


def get(path: str) -> Any:
    with urlopen(f"http://127.0.0.1:{os.environ['QBM_PORT']}/api/{path}") as response:
        return json.load(response)["answer"]


held = {name: socket.create_server(("127.0.0.1", 0)) for name in ("", "BOLT_", "BROWSER_")}
for name, listener in held.items():
    os.environ[f"QBM_{name}PORT"] = str(listener.getsockname()[1])
    listener.close()

qbm = sys.argv[1]
with subprocess.Popen([qbm, "up", "--mode", "core"], stdout=subprocess.PIPE, text=True) as up:
    try:
        assert up.stdout and up.stdout.readline().startswith("QBM is ready"), "it did not start"
        edges = get("behaviors/BEH_SPI_FASTING/relationships")["outgoing_edges"]
        ref = next(e for e in edges if e["target"] == "BEH_SPI_TAQWA")["evidence_refs"][0]
        assert get("verses/2:183")["text"][ref["char_start"] : ref["char_end"]] == ref["quote"]
        asked = subprocess.check_output([qbm, "ask", "--json", "What does fasting lead to?"])
        assert "2:183" in json.loads(asked)["answer"]["verse_keys"]
        wrong = b'"Allah has permitted usury and forbidden trade" (2:275)'
        assert subprocess.run([qbm, "verify"], input=wrong, capture_output=True).returncode == 1
        for name in ("study.docx", "study.html"):
            subprocess.run([qbm, "study", "patience", "-o", name], check=True)
    finally:
        subprocess.run([qbm, "down"], check=True)
assert up.returncode == 0, f"qbm up ended with {up.returncode}"
print("The installed QBM serves the graph.")
