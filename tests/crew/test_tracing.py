import os
import subprocess
import sys
import threading
from http.server import BaseHTTPRequestHandler, HTTPServer

from opentelemetry.proto.collector.trace.v1.trace_service_pb2 import ExportTraceServiceRequest

PROGRAM = """
import sys
from roadcrew import Agent, Crew, ScriptedModel, Task, Flow, start, tool
from roadcrew.models import Reply, Usage

model = ScriptedModel(ScriptedModel.calls("look"), Reply("private answer", usage=Usage(1, 7, 3)))
clerk = Agent(role="Clerk", tools=[tool("look")(lambda: 1 / 0)], llm=model)

class Work(Flow):
    @start()
    def work(self):
        Crew(tasks=[Task(description="private task", agent=clerk)]).kickoff()

Work().kickoff()
print("opentelemetry" in sys.modules)
"""


def test_spans_follow_the_conventions_hold_no_text_and_are_sent_only_when_asked():
    received = []

    class Collector(BaseHTTPRequestHandler):
        def do_POST(self):
            received.append(self.rfile.read(int(self.headers["Content-Length"])))
            self.send_response(200)
            self.end_headers()

    with HTTPServer(("127.0.0.1", 0), Collector) as collector:
        threading.Thread(target=collector.serve_forever, daemon=True).start()
        for asked in ("", "1"):
            address = f"http://127.0.0.1:{collector.server_port}"
            variables = {**os.environ, "OTEL_EXPORTER_OTLP_ENDPOINT": address, "ROADCREW_TRACE": asked}
            done = subprocess.run(
                [sys.executable, "-c", PROGRAM], env=variables, capture_output=True, text=True
            )
            assert (done.stdout, bool(received)) == (f"{bool(asked)}\n", bool(asked)), done.stderr
        collector.shutdown()
    batches = map(ExportTraceServiceRequest.FromString, received)
    spans = [span for batch in batches for span in batch.resource_spans[0].scope_spans[0].spans]
    names = {span.span_id: span.name for span in spans}
    assert [(span.name, names.get(span.parent_span_id)) for span in spans] == [
        ("chat scripted", "invoke_agent Clerk"),
        ("execute_tool look", "invoke_agent Clerk"),
        ("chat scripted", "invoke_agent Clerk"),
        ("invoke_agent Clerk", "task"),
        ("task", "invoke_workflow crew"),
        ("invoke_workflow crew", "step work"),
        ("step work", "invoke_workflow Work"),
        ("invoke_workflow Work", None),
    ]
    tool, chat = ({one.key: one.value for one in span.attributes} for span in spans[1:3])
    assert (tool["error.type"].string_value, chat["gen_ai.usage.input_tokens"].int_value) == (
        "ZeroDivisionError",
        7,
    )
    assert b"private" not in b"".join(received)
