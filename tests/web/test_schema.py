import schemathesis
from hypothesis import HealthCheck, Phase, given, settings
from schemathesis.checks import not_a_server_error
from schemathesis.generation import GenerationMode
from schemathesis.specs.openapi.checks import response_schema_conformance

# These would ask whatever address was generated for them.
REACHING_OUT = {"test_model", "set_settings"}


def test_no_generated_request_gets_a_500_or_an_answer_off_its_schema(client, url):
    chat = client.call("GET", client.planned("1 day in Kyoto"))
    schema = schemathesis.openapi.from_dict(client.call("GET", "/api/openapi.json"))
    operations = [result.ok() for result in schema.get_all_operations()]
    operations = [one for one in operations if one.definition.raw["operationId"] not in REACHING_OUT]
    examples = settings(max_examples=4, phases=[Phase.generate], suppress_health_check=list(HealthCheck))
    assert len(operations) > 30

    for operation in sorted(operations, key=lambda one: one.method.lower() == "delete"):
        strategies = operation.as_strategy() | operation.as_strategy(generation_mode=GenerationMode.NEGATIVE)

        @examples
        @given(strategies)
        def check(case):
            real = {"id": chat["turns"][0]["id"] if "/jobs/" in case.path else chat["id"], "version": 1}
            case.path_parameters = {
                **case.path_parameters,
                **{k: real[k] for k in real if k in case.path_parameters},
            }
            case.call_and_validate(base_url=url, checks=[not_a_server_error, response_schema_conformance])

        check()


def test_the_reference_lists_every_route(client):
    page = client.get("/api/docs").text
    assert all(f"<code>{path}</code>" in page for path in client.call("GET", "/api/openapi.json")["paths"])
