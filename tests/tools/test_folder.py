from concurrent.futures import ThreadPoolExecutor

import pytest

from roadcrew.errors import InputError
from roadcrew.tools import Folder


@pytest.fixture
def folder(tmp_path):
    (tmp_path / "in").mkdir()
    (tmp_path / "outside.txt").write_text("private")
    (tmp_path / "in/link").symlink_to(tmp_path)
    (tmp_path / "in/.env").write_text("KEY=1")
    return Folder(tmp_path / "in")


def test_text_comes_back_whole(folder):
    assert folder.write("游记/一.txt", "北京 → 上海 🚄") == folder.root / "游记/一.txt"
    assert folder.read("游记/一.txt") == "北京 → 上海 🚄"
    assert list(folder.files()) == ["游记/一.txt"]


@pytest.mark.parametrize(
    "path", ["../outside.txt", "link/outside.txt", "{}/outside.txt", ".env", "a\0", "a" * 300]
)
def test_no_path_leaves_the_folder_or_reaches_a_hidden_file(folder, tmp_path, path):
    with pytest.raises(InputError):
        folder.read(path.format(tmp_path))
    with pytest.raises(InputError):
        folder.write(path.format(tmp_path), "changed", if_exists="replace")
    assert (tmp_path / "outside.txt").read_text() == "private"


def test_a_file_is_replaced_only_when_asked(folder):
    folder.write("a.txt", "one")
    with pytest.raises(InputError, match="already exists"):
        folder.write("a.txt", "two")
    assert folder.read("a.txt") == "one"
    folder.write("a.txt", "three", if_exists="replace")
    assert folder.read("a.txt") == "three"
    assert sorted(path.name for path in folder.root.iterdir()) == [".env", "a.txt", "link"]


def test_writers_at_the_same_moment_each_get_their_own_numbered_file(folder):
    with ThreadPoolExecutor(8) as pool:
        paths = list(pool.map(lambda n: folder.write("a.txt", str(n), if_exists="number"), range(8)))
    assert [path.read_text() for path in paths] == list("01234567")
    assert folder.root / "a (8).txt" in paths


def test_a_missing_file_lists_those_there_are(folder):
    folder.write("notes.md", "")
    with pytest.raises(InputError, match=r"holds: notes\.md"):
        folder.read("note.md")


def test_a_windows_file_reads_the_same_and_another_encoding_is_named(folder):
    (folder.root / "a.txt").write_bytes("西湖\r\n".encode("utf-8-sig"))
    assert folder.read("a.txt") == "西湖\n"
    (folder.root / "a.txt").write_bytes("西湖".encode("gbk"))
    with pytest.raises(InputError, match="UTF-8"):
        folder.read("a.txt")
