"""Tells a data file's format by what it holds, within limits of size, and hands it to its reader."""

import codecs
import gzip
import io
import re
import zipfile
import zlib
from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple

from roadcrew.errors import InputError
from roadcrew.world.sources.contents import BadFile, Contents
from roadcrew.world.sources.saved_places import read_xml
from roadcrew.world.sources.table import read_csv, read_workbook

MEGABYTE = 1_000_000
MAX_EXTRACT_BYTES = 250 * MEGABYTE
MAX_TEXT_BYTES = 64 * MEGABYTE  # a table, a workbook or JSON, unpacked
MAX_FILES = 500
_FAR_CELL = re.compile(rb' r="([A-Z]{3}\d+|[A-Z]{2}\d{5,}|[A-Z]+\d{7,})"[^<>/]*>')
TABLES = (".csv", ".tsv")
ARTICLES = (".wiki", ".wikitext", ".mediawiki")
SUFFIXES = (*TABLES, *ARTICLES, ".xlsx", ".pbf", ".osm", ".json", ".geojson", ".kml", ".kmz", ".gpx")
ENCODING = "?encoding="  # after a path, for tables and lists that are not UTF-8


class DataFile(NamedTuple):
    path: Path
    encoding: str = ""


def with_encoding(paths: Iterable[str | Path], encoding: str | None) -> list[str]:
    return [f"{path}{ENCODING}{checked_encoding(encoding)}" if encoding else str(path) for path in paths]


def checked_encoding(encoding: str) -> str:
    try:
        name = codecs.lookup(encoding).name
        b"a".decode(name, "ignore")  # refuses a codec that is not for text
    except (LookupError, ValueError) as error:
        raise InputError(
            f"There is no text encoding {encoding[:40]!r}. Try gbk, big5, cp1252 or utf-16."
        ) from error
    return name


def data_files(entries: Iterable[str | Path]) -> tuple[list[DataFile], list[str]]:
    """Each file once, and the names of the files in a folder that are of no type that is read."""
    found: dict[Path, DataFile] = {}
    others: list[str] = []
    for entry in entries:
        text, _, encoding = str(entry).partition(ENCODING)
        given = Path(text).expanduser()
        members = _in_folder(given, others) if given.is_dir() else [given]
        found |= {path.resolve(): DataFile(path, encoding) for path in members}
    return list(found.values()), sorted(others)


def _in_folder(folder: Path, others: list[str]) -> list[Path]:
    members = []
    for path in folder.rglob("*"):
        if any(part.startswith((".", "~$")) for part in path.relative_to(folder).parts) or not path.is_file():
            continue
        if _suffix(path) in SUFFIXES:
            members.append(path)
        elif len(others) < MAX_FILES:
            others.append(path.name)
        if len(members) > MAX_FILES:
            raise InputError(f"{folder} holds more than {MAX_FILES} data files. Name a smaller folder.")
    if not members:
        raise InputError(f"{folder} holds no data file ({', '.join(SUFFIXES)}).")
    return sorted(members)


def decoded(data: bytes, name: str, encoding: str = "") -> str:
    try:
        return data.decode(encoding or "utf-8").removeprefix("\ufeff")
    except UnicodeDecodeError as error:
        line = data.count(b"\n", 0, error.start) + 1
        raise BadFile("encoding", name, line=line, encoding=encoding or "UTF-8") from error


def _suffix(path: Path) -> str:
    return Path(path.name.lower().removesuffix(".gz")).suffix


def read_file(path: Path, encoding: str = "") -> Contents:
    name, suffix, data = path.name, _suffix(path), _unpacked(path)
    if osm_format := _osm_format(data):
        from roadcrew.world.sources.osm_pbf import read_extract

        return read_extract(data, name, osm_format)
    if suffix in (".pbf", ".osm"):
        raise BadFile("no_extract", name)
    if suffix in (".kml", ".kmz", ".gpx") or re.search(rb"<(kml|gpx)[ >]", data[:512]):
        return read_xml(_kml_in(data, name) if data.startswith(b"PK") else data, name)
    if data.startswith(b"PK\x03\x04") or suffix in (".xlsx", ".xls"):
        _check_workbook_size(data, name)
        return read_workbook(data, name)
    if suffix not in (*SUFFIXES, ".txt", "") and b"\0" in data:
        raise BadFile("other_type", name, types=", ".join(SUFFIXES))
    text = decoded(data, name, "" if suffix in (".json", ".geojson") else encoding)
    if not text.strip():
        raise BadFile("empty", name)
    if suffix in (".json", ".geojson") or (suffix not in SUFFIXES and re.match(r'\s*\{\s*"', text)):
        from roadcrew.world.sources.osm_json import read_json

        return read_json(text, name)
    if suffix in ARTICLES or (suffix not in TABLES and re.search(r"^==|\{\{", text, re.MULTILINE)):
        from roadcrew.world.sources.wikitext import read_article

        return read_article(text, name)
    return read_csv(text, name)


def _osm_format(data: bytes) -> str | None:
    return "pbf" if b"OSMHeader" in data[:32] else "osm" if b"<osm " in data[:512] else None


def _unpacked(path: Path) -> bytes:
    """Unpacks up to the size limit, so that a small file that expands hugely is refused at once."""
    try:
        with path.open("rb") as raw:
            file = gzip.GzipFile(fileobj=raw) if raw.peek(2)[:2] == b"\x1f\x8b" else raw
            start = file.read(512)
            limit = MAX_EXTRACT_BYTES if _osm_format(start) else MAX_TEXT_BYTES
            data = start + file.read(limit)
    except FileNotFoundError as error:
        raise InputError(f"There is no file or folder {path}.") from error
    except (OSError, EOFError, zlib.error) as error:
        raise BadFile("unreadable", path.name, cause=error) from error
    if len(data) > limit:
        raise _too_large(path.name, limit)
    return data


def _check_workbook_size(data: bytes, name: str) -> None:
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            if sum(member.file_size for member in archive.infolist()) > MAX_TEXT_BYTES:
                raise _too_large(name, MAX_TEXT_BYTES)
            sheets = [archive.read(member) for member in archive.namelist() if "worksheets/" in member]
    except (zipfile.BadZipFile, zlib.error, RuntimeError) as error:
        raise BadFile("no_workbook", name) from error
    # The reader holds the whole rectangle of a sheet, so one stray cell far out would take all memory.
    for sheet in sheets:
        if stray := _FAR_CELL.search(sheet):
            raise BadFile("far_cell", name, cell=stray[1].decode())


def _kml_in(data: bytes, name: str) -> bytes:
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            member = next(one for one in archive.infolist() if one.filename.lower().endswith(".kml"))
            if member.file_size > MAX_TEXT_BYTES:
                raise _too_large(name, MAX_TEXT_BYTES)
            return archive.read(member)
    except (zipfile.BadZipFile, zlib.error, RuntimeError, StopIteration) as error:
        raise BadFile("no_kml", name) from error


def _too_large(name: str, limit: int) -> InputError:
    return BadFile("too_large", name, most=limit // MEGABYTE)
