import sys

from mcp import Client, StdioServerParameters

from roadcrew import settings
from tests.lunch.street import STREET, shop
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


def test_a_lunch_form_outlasts_a_question_and_what_is_sent_later_is_added_to_it(client):
    rows = [*STREET, shop("小厨(长风大悦城店)", metres=0), shop("面馆(静安大悦城店)", metres=7000)]
    table = "\n".join(
        [
            "name,kind,lat,lon,opening_hours,price,currency,rating,tags,note",
            *(",".join(map(str, row)) for row in rows),
        ]
    )
    chat = client.open("lunch")
    client.post(f"{chat}/uploads", params={"kind": "places", "name": "office.csv"}, content=table.encode())
    client.call("PUT", "/api/preferences", currency="EUR")
    form = {"budget": "3-15", "start": "2027-06-14", "wishes": "peanut allergy", "language": "en"}
    asked = client.do(f"{chat}/lunches", near="大悦城", **form)
    assert asked["kind"] == "question" and len(asked["options"]) == 2
    first = client.do(f"{chat}/messages", text="长风")["lunches"]
    assert (first["asked"]["budget"], first["asked"]["start"]) == ("3-15 EUR", "2027-06-14")
    client.do(f"{chat}/messages", text="no sushi")
    client.do(f"{chat}/lunches", **first["asked"] | {"wishes": "no spice"})
    last = client.do(f"{chat}/lunches", disliked=first["places"][:1])["lunches"]
    told = last["view"]["preferences"]
    assert [one["label"] for one in told[:3]] == ["Allergic to peanut", "No sushi", "No spicy"]
    lifted = client.do(f"{chat}/lunches", forget=[told[3]["id"]])["lunches"]
    assert lifted["view"]["preferences"] == told[:3] and lifted["asked"] == last["asked"]


def test_a_story_goes_back_to_any_version_and_on_from_there(client):
    teller = Storyteller(rewrite=[2])
    with ModelServer(respond=lambda body: teller.reply_to(prompt_of(body))) as model:
        client.call("PUT", "/api/settings", model="openai/test", base_url=model.url)
        chat = client.open("story")
        turn = client.call("POST", f"{chat}/messages", text="A cat keeps a lighthouse, 300 words")
        first, second = client.outcome(turn)["story"], client.do(f"{chat}/messages", text="A happier ending")
        assert client.do(f"{chat}/story", version=turn["id"])["story"] == first != second["story"]
        again = client.do(f"{chat}/messages", text="A sadder ending")["story"]
    assert again["sections"][0] == first["sections"][0]
    assert client.post(f"{chat}/story", json={"version": "nothing"}).status_code == 404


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
