"""What a user chooses for one review."""

from pydantic import ConfigDict, Field

from qbm.review.findings import ReviewConfig


class Options(ReviewConfig):
    model_config = ConfigDict(extra="forbid")

    model: bool | None = Field(
        None, description="Whether a language model reads it. By default, if one is configured."
    )
    web: bool = Field(False, description="Whether its claims are sent to Perplexity.")

    @property
    def config(self) -> ReviewConfig:
        return ReviewConfig(tier=self.tier, domain_hint=self.domain_hint or None)
