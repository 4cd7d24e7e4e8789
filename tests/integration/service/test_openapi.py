"""Requests made from the OpenAPI description, sound and unsound, never get a server error."""

import schemathesis
from hypothesis import HealthCheck, Phase, given, settings
from hypothesis import strategies as st
from pydantic import SecretStr
from schemathesis import GenerationMode
from schemathesis.checks import not_a_server_error

from qbm_api.app import create_app

TOKEN = "a-token-for-this-test"


def fuzz(operation):
    @given(st.one_of(operation.as_strategy(generation_mode=mode) for mode in GenerationMode))
    @settings(max_examples=10, phases=[Phase.generate], suppress_health_check=list(HealthCheck))
    def request(case):
        case.call_and_validate(
            checks=[not_a_server_error], headers={"Authorization": f"Bearer {TOKEN}"}
        )

    request()


def test_no_request_gets_a_server_error(scratch, tmp_path):
    own = {"home": tmp_path, "token": SecretStr(TOKEN)}
    app = create_app(scratch.settings.model_copy(update=own), scratch.engine)
    operations = list(schemathesis.openapi.from_asgi("/openapi.json", app).get_all_operations())
    assert len(operations) > 30
    for operation in operations:
        fuzz(operation.ok())
