"""Writes version_N.sql and version_N.json: what a release stores, for every later one to be tested on.

Run `python -m tests.store.keep` just before the first release of schema N, and never for a released one.
Its places are the shipped notes' and the made-up town's, and its models are scripted.
"""

import asyncio
import json
import os
import sqlite3
import tempfile
import threading
from contextlib import closing
from pathlib import Path

from roadcrew import Agent, Crew, Run, ScriptedModel, Task, tool
from roadcrew.crew.calls import ask
from roadcrew.crew.memory import Memory
from roadcrew.models import Message, Request
from roadcrew.store import Database, migrations
from tests.store.shapes import schema_of
from tests.support.able_model import answer
from tests.support.model_server import ModelServer, prompt_of
from tests.support.processes import Traveller, serve
from tests.support.servers import until
from tests.support.small_town import write_table
from tests.support.storyteller import Storyteller
from tests.web.test_bookings import TALK

TRIP, UNFINISHED_TRIP, NOTES = "两个人去杭州玩1天", "1 day in Kyoto", "一定要去灵隐寺。"
BOOKED_TRIP = "2 days in Osaka starting 10 March, no museums"


async def buy_tea(database, bought, greeter):
    """A run of one's own. Its first call has a fixed prompt, so every later release must replay it."""

    @tool
    def buy(tea: str) -> str:
        """Buys a tea."""
        bought.append(tea)
        return "Bought."

    def respond(request):
        return "龙井" if request.messages[-1].role == "tool" else ScriptedModel.calls("buy", tea="龙井")

    farmer = Agent(role="a farmer", tools=[buy], llm=ScriptedModel(respond=respond))
    crew = Crew(tasks=[Task(description="Buy tea", agent=farmer)])
    async with Run("tea", user="ann", database=database, spec={"kind": "code"}) as run:
        greeting = await ask(run.root, greeter, Request((Message("user", "Hi."),)))
        return greeting.text, (await crew.kickoff_async()).raw


def use_the_web_app(ann, model, folder):
    def opened(crew, *upload):
        chat = f"/api/conversations/{ann.send_to('/api/conversations', crew=crew)['id']}"
        if upload:
            kind, name, content = upload
            ann.post(
                f"{chat}/uploads", params={"kind": kind, "name": name}, content=content
            ).raise_for_status()
        return chat

    def do(path, kind="done", **body):
        outcome = ann.outcome(ann.send_to(path, **body))
        assert outcome["kind"] == kind, outcome

    trip = opened("trip", "notes", "notes.txt", NOTES.encode())
    do(f"{trip}/messages", text=TRIP)
    ann.put("/api/settings", json={"model": "none"}).raise_for_status()
    do(f"{trip}/messages", text="轻松一点")
    ann.send_to(f"{trip}/confirm", version=2)
    ann.put(f"{trip}/share").raise_for_status()

    booked = opened("trip")
    ann.outcome(ann.post(f"{booked}/bookings", params={"name": "talk.ics"}, content=TALK).json())
    do(f"{booked}/messages", text=BOOKED_TRIP)
    do(f"{booked}/messages", "question", text="replace dinner")

    lunch = opened("lunch", "places", "town.csv", write_table(folder / "town.csv").read_bytes())
    likes = {"liked": ["noodles"], "wishes": "peanut allergy"}
    do(f"{lunch}/lunches", near="30.258,120.152", walk=40, break_minutes=150, **likes)

    ann.put("/api/settings", json={"model": "openai/test"}).raise_for_status()
    teller = Storyteller()
    model.respond = lambda body: teller.reply_to(prompt_of(body))
    do(f"{opened('story')}/messages", text="A cat keeps a lighthouse, 200 words")

    is_held, never = threading.Event(), threading.Event()
    model.respond = lambda body: (
        is_held.set() or never.wait() if "concierge" in prompt_of(body) else answer(prompt_of(body))
    )
    ann.ask(UNFINISHED_TRIP)
    until(is_held.is_set)
    ann.put("/api/preferences", json={"language": "zh", "home": "上海"}).raise_for_status()


def dump(path):
    with closing(sqlite3.connect(path)) as connection:
        # Both are drawn from a plan, and would make the file ten times as long.
        connection.executescript("DELETE FROM renditions; DELETE FROM job_events WHERE kind = 'timetable';")
        return "\n".join(["-- Written by keep.py. Never edit this.", *connection.iterdump(), ""])


def main():
    model = ModelServer(respond=lambda body: answer(prompt_of(body)))
    with tempfile.TemporaryDirectory() as home, model:
        path = Path(home, "roadcrew.db")
        os.environ.update(ROADCREW_HOME=home, ROADCREW_DATABASE=str(path), ROADCREW_TEMPORAL="")
        with Database.open() as database:
            with serve(
                ROADCREW_MODEL="openai/test", OPENAI_BASE_URL=model.url, OPENAI_API_KEY="unused"
            ) as server:
                use_the_web_app(Traveller(server.url, database, "ann", is_owner=True), model, Path(home))
            asyncio.run(buy_tea(database, [], ScriptedModel("Hello.")))
            asyncio.run(Memory(database, "tea", "ann").add("Name a tea: 龙井"))
        kept = Path(__file__).with_name(f"version_{migrations.VERSION}")
        kept.with_suffix(".sql").write_text(dump(path), "utf-8")
        kept.with_suffix(".json").write_text(json.dumps(schema_of(), separators=(",", ":")) + "\n")


if __name__ == "__main__":
    main()
