from typer.testing import CliRunner

from roadcrew.cli import app
from roadcrew.errors import SourceError
from roadcrew.trip import plan_trip
from tests.support.services import AMAP_KEY

pytest_plugins = ["tests.support.services"]


def test_a_fetched_city_can_be_planned_offline_with_its_weather(services, monkeypatch):
    monkeypatch.setenv("ROADCREW_NOTES", "off")
    result = CliRunner().invoke(app, ["fetch", "湖州"])
    assert result.exit_code == 0 and "已保存" in result.output

    services.requests.clear()
    plan = plan_trip("湖州一日游", model="none", offline=True)
    assert {item.place.source.split(":")[0] for _, item in plan.walk("sight")} == {"wikivoyage"}
    assert plan.days[0].weather and services.requests == []


def test_an_incomplete_fetch_fails_and_the_next_asks_only_for_the_rest(services):
    services.fail("climate", "500")
    result = CliRunner().invoke(app, ["fetch", "湖州"])
    assert isinstance(result.exception, SourceError) and "HTTP 500" in result.output

    services.mend()
    services.requests.clear()
    assert CliRunner().invoke(app, ["fetch", "湖州"]).exit_code == 0
    assert [request.service for request in services.requests] == ["climate"]


def test_amap_is_passed_over_since_nothing_of_it_could_be_saved(services, monkeypatch):
    monkeypatch.setenv("AMAP_API_KEY", AMAP_KEY)
    result = CliRunner().invoke(app, ["fetch", "成都"])
    assert services.asked("amap") == [] and services.asked("overpass")
    assert "已保存 0 个景点" in result.output and "--data" in str(result.exception)
