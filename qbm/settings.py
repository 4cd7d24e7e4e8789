"""Settings, read from the environment."""

from pathlib import Path
from typing import Annotated, Literal

from platformdirs import user_cache_path, user_data_path
from pydantic import AfterValidator, Field, SecretStr
from pydantic_settings import BaseSettings, SettingsConfigDict

DatasetMode = Literal["core", "full"]
Port = Annotated[int, Field(ge=1, le=65535)]
Folder = Annotated[Path, AfterValidator(lambda path: path.expanduser().absolute())]


class Settings(BaseSettings):
    """Each field is read from ``QBM_<NAME>``; the four ``neo4j_`` ones from ``NEO4J_<NAME>``."""

    model_config = SettingsConfigDict(
        env_prefix="QBM_", env_ignore_empty=True, populate_by_name=True
    )

    home: Folder = Field(default_factory=lambda: user_data_path("qbm", appauthor=False))
    cache: Folder = Field(default_factory=lambda: user_cache_path("qbm", appauthor=False))
    dataset_mode: DatasetMode = "full"
    corpus_mirror: Folder | None = None
    maven_mirror: str | None = None

    host: str = "127.0.0.1"
    port: Port = 8000
    bolt_port: Port = 7687
    browser_port: Port = 7474
    token: SecretStr | None = None
    helpline: str | None = Field(None, max_length=300)
    translation: str | None = None
    trace_megabytes: int = Field(256, ge=1)

    llm_model: str | None = None
    llm_model_small: str | None = None
    llm_model_medium: str | None = None
    llm_model_large: str | None = None
    llm_provider: Literal["anthropic", "openai"] | None = None
    llm_base_url: str | None = None
    llm_api_key: SecretStr | None = None
    llm_timeout: float = Field(300, gt=0)
    llm_retries: int = Field(2, ge=0)
    llm_concurrency: int = Field(4, ge=1)
    llm_max_tokens: int | None = Field(None, ge=1)
    llm_reading_characters: int = Field(150_000, ge=1)
    perplexity_api_key: SecretStr | None = None
    perplexity_model: str = "perplexity/sonar"
    perplexity_base_url: str = "https://api.perplexity.ai"

    neo4j_uri: str | None = Field(None, validation_alias="NEO4J_URI")
    neo4j_username: str = Field("neo4j", validation_alias="NEO4J_USERNAME")
    neo4j_password: SecretStr | None = Field(None, validation_alias="NEO4J_PASSWORD")
    neo4j_database: str = Field("neo4j", validation_alias="NEO4J_DATABASE")

    @property
    def password_file(self) -> Path:
        """Where the local server's generated password is kept."""
        return self.home / "neo4j-password"
