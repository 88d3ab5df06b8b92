"""Two revisions of one plan at once: as two commands, and as two requests to the web app."""

import argparse
import datetime as dt
from collections import Counter
from concurrent.futures import ThreadPoolExecutor

from benchmarks.faults.rig import Report, request, scratch
from roadcrew.store import Database
from roadcrew.trip import plan_trip
from roadcrew.trip.plan.store import PlanStore
from tests.support.processes import TODAY, Command, Traveller, serve

COMMENTS = ("make it 3 days", "make it more relaxed")


def commands(report: Report, database: Database, rounds: int) -> None:
    """Two that happen not to overlap both win, one after the other. Two may never grow from one version."""
    told, wrong = Counter(), []
    for number in range(rounds):
        plan = plan_trip(request(2 * number), today=dt.date.fromisoformat(TODAY))
        with (
            Command("revise", plan.id, COMMENTS[0], "--json") as one,
            Command("revise", plan.id, COMMENTS[1], "--json") as two,
        ):
            lost = [each for each in (one, two) if each.process.wait()]
            told.update(each.output.splitlines()[-1].replace(plan.id, "ID") for each in lost)
        parents = [version.parent for version in PlanStore(database).versions(plan.id)]
        if parents != ([None, 1] if len(lost) == 1 else [None, 1, 2]):
            wrong.append((len(lost), parents))
    report.figure("pairs of commands", f"{rounds}, of which {told.total()} collided", told.total() > 0)
    report.figure("  the loser is told", dict(told), all("another revision" in text for text in told))
    report.none("  wrong histories", wrong)


def requests(report: Report, database: Database, rounds: int) -> None:
    told, wrong = Counter(), []
    with serve() as first, serve() as second, ThreadPoolExecutor(2) as pool:
        user = Traveller(first.url, database, "ann")
        for number in range(rounds):
            turn = user.ask(request(2 * number))
            user.outcome(turn)
            path = f"/api/conversations/{turn['conversation']}"
            sending = [
                pool.submit(
                    user.post, f"{server.url}{path}/revisions", json={"version": 1, "comment": comment}
                )
                for server, comment in zip((first, second), COMMENTS, strict=True)
            ]
            won, lost = sorted((one.result() for one in sending), key=lambda reply: reply.status_code)
            told[lost.text] += 1
            ending = user.outcome(won.json())["kind"]
            if (seen := (won.status_code, lost.status_code, ending, len(user.read(path)["versions"]))) != (
                202,
                409,
                "done",
                2,
            ):
                wrong.append(seen)
    report.figure("pairs of requests, to two servers", rounds)
    report.figure("  the loser is told", dict(told))
    report.none("  pairs without exactly one winner", wrong)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=10)
    options, report = parser.parse_args(), Report()
    with scratch(), Database.open() as database:
        commands(report, database, options.rounds)
        requests(report, database, options.rounds)
    report.exit()


if __name__ == "__main__":
    main()
