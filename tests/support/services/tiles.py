"""Vector tiles of Helsinki, which tilemaker makes from the sample extract with its OpenMapTiles profile."""

import json
import re
import shutil
import subprocess
import tempfile
from functools import cache
from pathlib import Path

LANGUAGES = ("zh", "en", "sv", "de", "fr", "ru", "ja")
BOX = "24.90,60.14,25.00,60.20"


def profile():
    """The folder with tilemaker's own OpenMapTiles files, or None if it is not installed."""
    folders = (Path("/usr/share/doc/tilemaker/examples"), Path("/usr/share/tilemaker"))
    found = (folder for folder in folders if (folder / "process-openmaptiles.lua").exists())
    return next(found, None) if shutil.which("tilemaker") else None


def answer(services, request):
    """Like OpenFreeMap, it has an empty tile where there is nothing."""
    zoom, x, y = map(int, re.fullmatch(r"(\d+)/(\d+)/(\d+)\.pbf", request.path).groups())
    assert zoom <= 14 and max(x, y) < 2**zoom
    is_near = (x << 14 - zoom >> 8, y << 14 - zoom >> 8) == (36, 18)
    return _made(services.shared).get(request.path, b"") if is_near and profile() else b""


@cache
def _made(shared):
    config = json.loads((profile() / "config-openmaptiles.json").read_bytes())
    # The sea comes from a shapefile of the world's coasts, which the samples lack.
    config["layers"] = {name: layer for name, layer in config["layers"].items() if "source" not in layer}
    config["settings"] |= {"minzoom": 8, "compress": "none"}
    process = (profile() / "process-openmaptiles.lua").read_text("utf-8")
    process = re.sub(r"\w+:AreaIntersecting\(\"ocean\"\)", "0", process)
    process += f"\npreferred_language_attribute = 'name'\nadditional_languages = {{{str(LANGUAGES)[1:-1]}}}\n"
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "config.json").write_text(json.dumps(config))
        Path(folder, "process.lua").write_text(process, "utf-8")
        _trim(shared / "osm" / "helsinki.osm.pbf", extract := Path(folder, "trimmed.osm.pbf"))
        command = ["tilemaker", "--input", extract, "--output", "tiles", "--bbox", BOX]
        subprocess.run([*command, "--threads", "1"], cwd=folder, check=True, capture_output=True)
        root = Path(folder, "tiles")
        return {path.relative_to(root).as_posix(): path.read_bytes() for path in root.rglob("*.pbf")}


def _trim(extract, trimmed):
    """The extract's edge cuts ways and relations short, and tilemaker stops at a member that is not there."""
    import osmium

    ways = set()
    with osmium.SimpleWriter(trimmed) as writer:
        for one in osmium.FileProcessor(extract).with_locations():
            if one.is_node():
                writer.add_node(one)
            elif one.is_way():
                if len(nodes := [node.ref for node in one.nodes if node.location.valid()]) > 1:
                    ways.add(one.id)
                    writer.add_way(one.replace(nodes=nodes))
            elif all(member.ref in ways for member in one.members if member.type == "w"):
                writer.add_relation(one)
