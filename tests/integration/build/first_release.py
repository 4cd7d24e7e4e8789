"""Run by the first release's code: fills a home as a user would, and prints what it holds."""

import json
import sys

from fastapi.testclient import TestClient
from qbm_loaders.loading.builder import Builder
from qbm_loaders.server import LocalServer

from qbm import BehaviorMasteryEngine, Settings
from qbm_api.app import create_app

PRAYER = {"source": "prayer", "relation": "prevents", "target": "transgression"}
VERDICTS = [
    {"action": "accept", "source": "sabr", "verse": "2:153"},
    {"action": "reject", **PRAYER},
    {"action": "reject", "source": "sabr", "verse": "2:175"},
]
# These words of al-Sa'di's run over escaped quotation marks.
ON_SAADI = {
    "action": "add",
    "source": "sincerity",
    "relation": "strengthens",
    "target": "worship",
    "verse": "2:138",
    "commentary": "saadi",
    "words": "الإخلاص والمتابعة لأن العبادة اسم جامع",
}
EDGES = """source,relation,target,verse,quote
prayer,strengthens,patience,2:153,استعينوا بالصبر والصلاة
gratitude,strengthens,faith,4:147,إن شكرتم وآمنتم
"""
PAPER = """# الصبر

قال تعالى: ﴿إن الله مع الصابرين﴾ [البقرة: 154].

وقال تعالى: ﴿واستعينوا بالصبر والصلاة﴾ [البقرة: 46].
"""

settings, tafsirs = Settings(), sys.argv[1:]
LocalServer(settings).start()
engine = BehaviorMasteryEngine.connect(settings)
# Each verdict would run discovery again, so only the last one does.
discover, Builder._discover = Builder._discover, lambda *_: False
Builder(settings, tafsirs).build(engine)
headers = {"Authorization": f"Bearer {settings.token.get_secret_value()}"}
with TestClient(
    create_app(settings, engine), base_url="http://localhost", headers=headers
) as client:

    def call(method, path, **options):
        reply = client.request(method, f"/api/{path}", **options)
        assert reply.is_success, reply.text
        return reply.json()["answer"]

    def judge(path, **verdict):
        return call("POST", path, json=verdict | {"by": "A scholar"})

    for verdict in VERDICTS + [ON_SAADI] * ("saadi" in tafsirs):
        judge("verdicts", **verdict)
    undone = next(verdict for verdict in call("GET", "verdicts") if verdict["target"] == "2:175")
    judge(f"verdicts/{undone['id']}/undo")
    call("POST", "imports", files={"file": ("edges.csv", EDGES.encode())})
    Builder._discover = discover
    judge("verdicts", action="accept", id=call("GET", "imports")[0]["id"])

    review = (
        "reviews/" + call("POST", "reviews", files={"file": ("paper.md", PAPER.encode())})["id"]
    )
    client.get(f"/api/{review}/events")
    first, second, *_ = (finding["id"] for finding in call("GET", review)["report"]["findings"])
    call("PUT", f"{review}/decisions/{first}", json={"status": "accepted", "new_text": "153"})
    call("PUT", f"{review}/decisions/{second}", json={"status": "rejected", "note": "No."})

    held = {path: call("GET", path) for path in ("verdicts", "imports", review)}
    export = client.get("/api/export/graph.json")
    trace = client.get("/api/verses/2:153").headers["x-request-id"]
print(json.dumps({"held": held, "review": review, "export": export.json(), "trace": trace}))
