import sys

from mcp import Client, StdioServerParameters

from roadcrew import settings
from tests.support.model_server import ModelServer, prompt_of
from tests.support.small_town import write_table
from tests.support.storyteller import Storyteller

OFFICE = "30.258,120.152"


def test_lunches_come_from_the_offices_own_table_and_a_dislike_is_kept(client, tmp_path):
    chat, table = client.open("lunch"), write_table(tmp_path / "office.csv").read_bytes()
    client.post(f"{chat}/uploads", params={"kind": "places", "name": "office.csv"}, content=table)
    first = client.do(f"{chat}/lunches", near=OFFICE, walk=40, break_minutes=150)["lunches"]
    disliked = first["places"][0]
    client.do(f"{chat}/lunches", **first["asked"], disliked=[disliked])
    turn = client.call("POST", f"{chat}/messages", text="no spice")
    last = client.outcome(turn)["lunches"]
    assert len(first["places"]) == 5 and last["places"] and disliked not in last["places"]
    assert (last["asked"]["walk"], last["asked"]["wishes"]) == (40, "no spice")
    assert client.get(f"/api/jobs/{turn['id']}/files/ics").text.count("BEGIN:VEVENT") == len(last["places"])


def test_a_story_streams_and_is_downloaded_under_its_title(client):
    teller = Storyteller(factor=2)
    with ModelServer(respond=lambda body: teller.reply_to(prompt_of(body))) as model:
        client.call("PUT", "/api/settings", model="openai/test", base_url=model.url)
        turn = client.call(
            "POST", f"{client.open('story')}/messages", text="A cat keeps a lighthouse, 400 words"
        )
        events = list(client.events(turn))
    shown = ""
    for piece in (event for event in events if event["kind"] == "text"):
        shown = shown[: piece["keep"]] + piece["text"]
    story = events[-1]["data"]["story"]
    assert shown.split() == " ".join(section["text"] for section in story["sections"]).split()
    file = client.get(f"/api/jobs/{turn['id']}/files/txt")
    assert file.text.startswith(story["title"])
    assert story["title"].split()[0] in file.headers["content-disposition"]


def test_a_story_with_no_model_says_that_it_needs_one(client):
    refusal = client.post(f"{client.open('story')}/messages", json={"text": "A cat keeps a lighthouse"})
    assert refusal.status_code == 409 and "Settings" in refusal.json()["error"]


async def test_another_assistant_plans_revises_and_finds_lunch_over_mcp(tmp_path):
    table = write_table(tmp_path / "town.csv")
    arguments = [
        "-m",
        "roadcrew",
        "mcp",
        "--model=none",
        "--offline",
        "--today=2027-03-01",
        f"--data={table}",
    ]
    server = StdioServerParameters(
        command=sys.executable, args=arguments, env={"ROADCREW_HOME": str(settings.home())}
    )
    async with Client(server) as assistant:
        asked = await assistant.call_tool("plan", {"request": "我想去杭州玩"})
        plan = (await assistant.call_tool("plan", {"request": "我想去杭州玩1天"})).structured_content
        item = next(iter(plan["stops"]))
        revised = await assistant.call_tool(
            "revise", {"plan_id": plan["plan_id"], "comment": "换一个", "items": [item]}
        )
        answered = await assistant.call_tool("ask", {"plan_id": plan["plan_id"], "question": "一共多少钱"})
        missing = await assistant.call_tool("revise", {"plan_id": "nothing", "comment": "换一个"})
        week = await assistant.call_tool("lunch", {"near": OFFICE, "walk": 20})
    assert "几天" in asked.structured_content["question"]
    assert plan["passed_checks"] and revised.structured_content["version"] == 2
    assert "合计" in answered.content[0].text
    assert missing.is_error and "no plan" in missing.content[0].text
    assert "Kitchen" in week.content[0].text
