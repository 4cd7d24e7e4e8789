"""Checking an answer, and the context from which a model can write one."""

from fastapi import APIRouter
from fastapi.responses import PlainTextResponse
from pydantic import BaseModel, Field

from qbm.verifier.context import llms_index, llms_txt
from qbm.verifier.verification import (
    MAX_EXAMPLES,
    MAX_LLMS_TXT_LENGTH,
    MAX_TEXT_LENGTH,
    Verifier,
    VerifierReply,
)
from qbm_api.rest.dependencies import Current, Engine

router = APIRouter(tags=["verifier"])


class VerifyRequest(BaseModel):
    text: str = Field(max_length=MAX_TEXT_LENGTH, examples=["Fasting leads to taqwa (2:183)."])
    llms_txt: str | None = Field(
        None,
        max_length=MAX_LLMS_TXT_LENGTH,
        description="Take terms from this.",
        examples=[None],
    )
    examples: list[str] = Field(
        [], max_length=MAX_EXAMPLES, description="Few-shot answers to judge the format against."
    )


@router.post("/api/verify")
def verify_text(engine: Engine, body: VerifyRequest) -> VerifierReply:
    """Check a text's quotations, references and claims, and score its five signals."""
    return Verifier(engine, llms_txt=body.llms_txt, examples=body.examples).verify(body.text)


@router.get("/llms.txt", response_class=PlainTextResponse)
def get_llms_txt(snapshot: Current) -> str:
    """A short index for language models."""
    return llms_index(snapshot)


@router.get("/llms-full.txt", response_class=PlainTextResponse)
def get_llms_full_txt(snapshot: Current) -> str:
    """The behaviours with their best verses and relations, as context for a language model."""
    return llms_txt(snapshot)
