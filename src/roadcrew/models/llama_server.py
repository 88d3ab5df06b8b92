"""The engine's process: reads its settings as a line of JSON, and serves llama.cpp until its input closes.

It is a process of its own because llama.cpp takes over Ctrl-C, and aborts on some damaged files.
"""

import json
import os
import sys
from typing import Any

import xllamacpp  # type: ignore[import-untyped]


def serve(settings: dict[str, Any]) -> Any:
    params = xllamacpp.CommonParams()
    params.model.path = settings.pop("weights")
    params.cpuparams.n_threads = params.cpuparams_batch.n_threads = settings.pop("threads")
    params.reasoning_format = xllamacpp.common_reasoning_format.COMMON_REASONING_FORMAT_DEEPSEEK
    for name, value in settings.items():
        setattr(params, name, value)
    return xllamacpp.Server(params)


if __name__ == "__main__":
    answers = os.fdopen(os.dup(1), "w")
    os.dup2(2, 1)  # Whatever llama.cpp prints goes to the log.
    try:
        server = serve(json.loads(sys.stdin.readline()))
    except RuntimeError:
        sys.exit(1)  # llama.cpp has logged the cause.
    print(server.listening_address, file=answers, flush=True)
    sys.stdin.read()
    os._exit(0)  # Without waiting for a reply that nobody will read.
