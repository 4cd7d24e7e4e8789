"""Questions."""

from fastapi import APIRouter
from pydantic import BaseModel, Field

from qbm.answering.ask import MAX_QUESTION_LENGTH, ask
from qbm.answering.model import MasteryAnswer
from qbm.reply import Reply
from qbm_api.dependencies import Current

router = APIRouter(prefix="/api", tags=["questions"])


class Query(BaseModel):
    query: str = Field(max_length=MAX_QUESTION_LENGTH, examples=["What does patience lead to?"])


@router.post("/query")
def answer_question(snapshot: Current, body: Query) -> Reply[MasteryAnswer]:
    """Answer a question in Arabic or English with cited claims, or say why not."""
    return ask(snapshot, body.query)
