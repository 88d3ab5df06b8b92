import json

import pytest

from roadcrew import Agent, Crew, Task
from roadcrew.crew.memory import Memory
from roadcrew.models.embeddings import HostedEmbedder
from roadcrew.store import Database
from tests.support.model_server import ModelServer, Sends, prompt_of

NOTES = [
    "用户对花生过敏，不吃辣",
    "上次住在西湖边的酒店",
    "Prefers window seats on trains",
    "Café budget: 100% spent",
]


async def filled(database, **settings):
    memory = Memory(database, "crew", "ann", **settings)
    for note in NOTES * 2:
        await memory.add(note)
    return memory


def test_memory_needs_no_key_and_is_kept_apart_by_user_and_by_crew():
    with ModelServer("Ann avoids peanuts", respond="ok") as server:
        llm = server.llm(api_key=None)
        for name, user in [("diet", "ann"), ("diet", "bob"), ("other", "ann"), ("diet", "ann")]:
            tasks = [Task(description="Suggest dinner", agent=Agent(role="Cook"))]
            Crew(name=name, tasks=tasks, llm=llm, memory=True).kickoff(user=user)
    assert ["peanuts" in prompt_of(request) for request in server.requests] == [False, False, False, True]


async def test_full_text_search_finds_chinese_and_english(database):
    memory = await filled(database)
    assert await memory.search("订一家西湖附近的酒店", limit=1) == [NOTES[1]]
    assert await memory.search("辣") == [NOTES[0]]
    assert await memory.search("ＷＩＮＤＯＷ") == [NOTES[2]]
    assert await memory.search("'; %_ \" * OR") == []
    memory.forget()
    assert await memory.search("辣") == []


async def test_a_hosted_embedder_finds_what_shares_no_word_and_embeds_each_memory_once(database):
    def embed(body):
        rows = [
            {"embedding": [3, 0] if "花生" in text or "nut" in text else [0, 2]} for text in body["input"]
        ]
        return Sends(json.dumps({"data": rows}), "application/json")

    with ModelServer(respond=embed) as server:
        memory = await filled(database, embedder=HostedEmbedder("openai/small", base_url=server.url))
        assert [await memory.search("nuts") for _ in range(2)] == [[NOTES[0]]] * 2
    assert [len(request["input"]) for request in server.requests] == [4, 1, 1]


@pytest.mark.hub
async def test_the_embedded_embedder_matches_meaning_across_languages():
    with Database.open() as database:
        memory = await filled(database, embedder="local")
        assert await memory.search("any food allergies?", limit=1) == [NOTES[0]]
        assert await memory.search("坐火车喜欢靠窗", limit=1) == [NOTES[2]]
