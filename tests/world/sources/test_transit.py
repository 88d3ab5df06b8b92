"""Lines from OpenStreetMap's routes, and connections from Transitous."""

import datetime as dt

import pytest

from roadcrew.trip import plan_trip
from roadcrew.world.atlas import Atlas
from roadcrew.world.cities import find_city
from roadcrew.world.leg import Leg, Ride, Stop
from roadcrew.world.sources.files import read_files

pytest_plugins = ["tests.support.services"]

TODAY = dt.date(2027, 3, 1)
EXTRACT = """<osm version="0.6">
<node id="1" lat="59.90" lon="10.75"><tag k="name" v="Sør"/></node>
<node id="2" lat="59.9001" lon="10.75"><tag k="name" v="Sør"/></node>
<node id="3" lat="59.92" lon="10.75"><tag k="name" v="Midt"/></node>
<relation id="1">
<member type="node" ref="1" role="stop"/><member type="node" ref="2" role="platform"/>
<member type="node" ref="3" role="stop"/><member type="node" ref="99" role="stop"/>
<tag k="route" v="tram"/><tag k="ref" v="7"/><tag k="name" v="7 Sør–Nord"/><tag k="to" v="Nord"/>
</relation>
<relation id="2"><member type="node" ref="1" role="stop"/><member type="node" ref="3" role="stop"/>
<tag k="route" v="train"/><tag k="service" v="night"/><tag k="ref" v="N"/></relation>
</osm>"""


def stage(mode, start, end, board="", alight="", name=""):
    times = {"startTime": start.isoformat(), "endTime": end.isoformat()}
    return {"mode": mode, "from": {"name": board}, "to": {"name": alight}, "displayName": name, **times}


def test_an_extract_gives_its_routes_with_each_stop_once(tmp_path):
    (tmp_path / "oslo.osm").write_text(EXTRACT, "utf-8")
    [line] = read_files([tmp_path / "oslo.osm"]).survey(find_city("Oslo")).lines
    assert (line.name, line.vehicle, line.one_way) == ("Tram 7", "tram", True)
    assert [station.name for station in line.stations] == ["Sør", "Midt"]


async def test_overpass_gives_a_city_its_lines_and_they_are_kept(services):
    oslo, tags = find_city("Oslo"), {"railway": "station", "station": "subway"}
    for n, name in enumerate(("Centre", "Hill")):
        at = {"lat": oslo.lat + n / 50, "lon": oslo.lon}
        services.elements.append({"type": "node", "id": n, **at, "tags": {"name": name, **tags}})
    members = [{"type": "node", "ref": n, "role": "stop"} for n in (0, 1)]
    route = {"route": "subway", "name": "Line 1: Centre => Hill"}
    services.routes.append({"type": "relation", "id": 1, "tags": route, "members": members})
    [line] = (await Atlas().survey(oslo)).lines
    assert (line.name, [station.name for station in line.stations]) == ("Line 1", ["Centre", "Hill"])
    assert (await Atlas(offline=True).survey(oslo)).lines == (line,)


async def test_a_recorded_connection_names_its_ride_and_its_walks(services):
    services.play("transitous", "motis2-journey-transit.json")
    ends = {"start": Stop(name="a", lat=49.0041, lon=2.5711), "end": Stop(name="b", lat=48.8439, lon=2.377)}
    leg, at = Leg(mode="transit", **ends, km=30, minutes=70), dt.datetime(2024, 11, 6, 16, 30, tzinfo=dt.UTC)
    [ride] = await Atlas(today=at.date()).route([leg], find_city("Paris"), {leg: at})
    assert ride.rides[0] == Ride(
        line="RER B", board="Aéroport CDG - Terminal 2 (Tgv)", alight="Châtelet Les Halles"
    )
    assert (ride.basis, ride.source, ride.walks[0]) == ("sourced", "Transitous", 2)


@pytest.mark.slow
def test_a_plan_takes_the_trains_of_the_timetable_in_and_between_cities(services, monkeypatch):
    async def timetable(request):
        if request.service != "transitous":
            return None
        at, is_train = (
            dt.datetime.fromisoformat(request.fields["time"]),
            "RAIL" in request.fields["transitModes"],
        )
        length = dt.timedelta(minutes=198 if is_train else 12)
        start = at - length if request.fields["arriveBy"] == "true" else at + dt.timedelta(minutes=11)
        ride = stage("RAIL", start, start + length, "A", "B", "EST 9322" if is_train else "Line 4")
        return 200, {"itineraries": [{"legs": [ride]}]}, {}

    monkeypatch.setenv("ROADCREW_NOTES", "on")
    services.conduct = timetable
    plan = plan_trip("Paris for 3 days from Amsterdam by train, from 20 March", model="none", today=TODAY)
    out, home = (item for _, item in plan.walk("journey"))
    assert (out.start, out.end, out.leg.source) == ("08:11", "11:29", "Transitous")
    assert home.leg.rides == (Ride(line="EST 9322", board="A", alight="B"),)
    assert any(item.leg.rides and item.leg.source for _, item in plan.walk("transfer"))
    assert plan.verdict.passed
    assert any("Transitous" in credit.name for credit in plan.credits)


async def test_a_failure_leaves_the_estimate_and_a_far_date_is_asked_as_a_near_one(services):
    services.fail("transitous", "garbage")
    paris, atlas = find_city("Paris"), Atlas(today=TODAY)
    leg = Leg(
        mode="transit", start=Stop.at(paris, "a"), end=Stop(name="b", lat=48.9, lon=2.3), km=6, minutes=30
    )
    friday = dt.datetime(2027, 10, 1, 9, tzinfo=dt.UTC)
    assert await atlas.route([leg], paris, {leg: friday}) == [leg]
    assert services.asked("transitous")[0].fields["time"] == "2027-04-09T09:00:00Z"
    assert "estimates" in atlas.gaps[0].reason
