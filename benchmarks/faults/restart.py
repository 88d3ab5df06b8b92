"""One machine: `serve` is killed by -9 while it plans, again and again, and is started anew each time."""

import argparse
import random
import time

from benchmarks.faults.rig import Report, SlowModel, request, scratch
from roadcrew.store import Database
from tests.support.processes import Traveller, serve
from tests.support.servers import until

USERS = 5
JOURNALING_SECONDS = 0.5


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--kills", type=int, default=6)
    parser.add_argument("--seed", type=int, default=0)
    options, report = parser.parse_args(), Report()
    rng, kills, trips, interrupted, endings = random.Random(options.seed), [], [], 0, []
    with SlowModel() as model, scratch(model), Database.open() as database:
        for round_number in range(options.kills + 1):
            with serve() as server:
                for user, turn in trips:
                    user.base_url = server.url
                    events = user.events(turn)
                    interrupted += sum(event["kind"] == "started" for event in events) > 1
                    versions = user.read(f"/api/conversations/{turn['conversation']}")["versions"]
                    endings.append((events[-1]["data"]["kind"], len(versions)))
                if round_number == options.kills:
                    break
                users = [Traveller(server.url, database, f"user{number}") for number in range(USERS)]
                fatal_call = len(model.calls) + rng.randint(1, 3 * USERS)
                trips = [(user, user.ask(request(len(endings) + n))) for n, user in enumerate(users)]
                until(lambda: len(model.calls) >= fatal_call)  # noqa: B023
                time.sleep(rng.uniform(0, model.seconds))
                kills.append(time.time())
                # Every other time the server alone is killed, and its job process must follow by itself.
                server.process.kill() if round_number % 2 else server.kill()
                server.process.wait()
        wasted = model.wasted(database)
    report.figure("kills", len(kills))
    report.figure("trips", f"{len(endings)}, of which {interrupted} were interrupted", interrupted > 0)
    report.none("trips not done, or not stored once", [one for one in endings if one != ("done", 1)])
    report.figure("model calls", f"{len(model.calls)}, of which {len(wasted)} were repeated")
    stray = [
        c for c in wasted if not any(c.began - 0.2 <= at <= c.ended + JOURNALING_SECONDS for at in kills)
    ]
    report.none("repeated though not in flight at a kill", stray)
    report.exit()


if __name__ == "__main__":
    main()
