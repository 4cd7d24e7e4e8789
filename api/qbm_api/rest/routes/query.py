"""Questions."""

from fastapi import APIRouter, Request
from pydantic import BaseModel, Field

from qbm.graph.reply import Reply
from qbm.lookup.assembly import dossier
from qbm.questions.ask import MAX_QUESTION_LENGTH, ask
from qbm.questions.model import MasteryAnswer
from qbm_api.rest.dependencies import Current, CurrentSettings, Translated
from qbm_api.rest.middleware.observation import trace_of

router = APIRouter(prefix="/api", tags=["questions"])


class Query(BaseModel):
    query: str = Field(max_length=MAX_QUESTION_LENGTH, examples=["What does patience lead to?"])


@router.post("/query", dependencies=[Translated])
def answer_question(
    request: Request, snapshot: Current, settings: CurrentSettings, body: Query
) -> Reply[MasteryAnswer]:
    """Answer a question in Arabic or English with cited claims, or say why not."""
    trace = trace_of(request.scope)
    trace.query = body.query
    answered = ask(snapshot, body.query, settings.helpline)
    trace.dossier_versions_used = {
        entity_id: dossier(snapshot, entity_id).hash
        for entity_id in answered.answer.entities
        if snapshot.nodes[entity_id].node_type == "BEHAVIOR"
    }
    return answered
