"""Answers the questions under one runtime, appending to a file. Runs in that runtime's own environment."""

import functools
import json
import random
import sys
import time
from pathlib import Path

from benchmarks.runtime import questions

MAX_TOKENS = 128
MAX_STEPS = 4


def crewai_runtime(native: bool):
    import crewai
    from crewai.tools import tool

    llm = crewai.LLM(model="local", provider="openai", temperature=0, max_tokens=MAX_TOKENS)
    type(llm).supports_function_calling = lambda self: native
    return crewai, tool, llm


def roadcrew_runtime(model: str):
    import roadcrew

    return (
        roadcrew,
        roadcrew.tool,
        roadcrew.LLM(model=model, temperature=0, max_tokens=MAX_TOKENS),
    )


def recorded(function, calls):
    @functools.wraps(function)
    def call(**arguments):
        calls.append([function.__name__, arguments])
        return function(**arguments)

    return call


def main(runtime: str, model: str, question_set: str, results: str, seconds: str) -> None:
    library, tool, llm = (
        roadcrew_runtime(model) if runtime == "roadcrew" else crewai_runtime(runtime == "crewai-native")
    )
    # Decoding is greedy, so CrewAI's fresh start after a failure would only fail again.
    options = {} if runtime == "roadcrew" else {"max_retry_limit": 0}
    deadline = time.monotonic() + float(seconds)
    done = {json.loads(line)["question"] for line in Path(results).read_text().splitlines()}
    asked = getattr(questions, question_set.upper())
    # Shuffled, so that a run that is stopped early has seen every kind of question.
    for question, expected in random.Random(0).sample(asked, len(asked)):
        if question in done:
            continue
        if time.monotonic() > deadline:
            break
        calls, started = [], time.monotonic()
        tools = [tool(recorded(function, calls)) for function in questions.TOOLS]
        agent = library.Agent(**questions.AGENT, tools=tools, llm=llm, max_iter=MAX_STEPS, **options)
        task = library.Task(description=question, expected_output=questions.EXPECTED_OUTPUT, agent=agent)
        try:
            answer = library.Crew(agents=[agent], tasks=[task]).kickoff().raw
            right = questions.is_right(answer, expected)
        except Exception as error:  # noqa: BLE001 - any failure of a runtime is a wrong answer
            answer, right = f"{type(error).__name__}: {error}", False
        row = {"question": question, "right": right, "answer": answer, "calls": calls}
        with Path(results).open("a") as file:
            print(json.dumps(row | {"seconds": round(time.monotonic() - started, 1)}), file=file)


if __name__ == "__main__":
    main(*sys.argv[1:])
