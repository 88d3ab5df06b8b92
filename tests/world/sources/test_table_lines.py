from math import cos, sin, tau

from roadcrew.world.sources.table import read_csv

HEAD = "name,kind,lat,lon,line\n"


def test_rows_with_a_line_are_a_metro_and_no_railway_terminals():
    rows = "A,station,31,121,1\nB,station,31.01,121,1\nB,station,31.01,121,2\nC,station,31.01,121.01,2\n"
    contents = read_csv(HEAD + rows + "Main,station,31.2,121,\n", "metro.csv")
    assert [(line.name, [one.name for one in line.stations]) for line in contents.lines] == [
        ("1", ["A", "B"]),
        ("2", ["B", "C"]),
    ]
    kinds = sorted((place.name, place.kind) for place in contents.places)
    assert kinds == [("A", "metro"), ("B", "metro"), ("C", "metro"), ("Main", "station")]


def test_a_loop_is_closed_and_a_horseshoe_is_not():
    ring = [
        f"S{n},station,{31 + sin(tau * n / 12) / 50},{121 + cos(tau * n / 12) / 50},O\n" for n in range(12)
    ]
    (loop,), (horseshoe,) = (read_csv(HEAD + "".join(rows), "m.csv").lines for rows in (ring, ring[:9]))
    assert (loop.stations[-1].name, horseshoe.stations[-1].name) == ("S0", "S8")


def test_two_cities_may_each_have_a_line_1():
    rows = "A,station,31,121,1\nB,station,31.01,121,1\nC,station,40,116,1\nD,station,40.01,116,1\n"
    assert [len(line.stations) for line in read_csv(HEAD + rows, "m.csv").lines] == [2, 2]
