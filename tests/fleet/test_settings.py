import pytest

from roadcrew import LLM
from roadcrew.errors import InputError
from tests.support.servers import free_port

pytest.importorskip("temporalio", reason="needs the fleet extra")


@pytest.mark.parametrize("command", [["worker"], ["submit", "my:crew"]])
def test_a_missing_setting_is_named(roadcrew, monkeypatch, command):
    assert "ROADCREW_TEMPORAL" in roadcrew(*command).err
    monkeypatch.setenv("ROADCREW_TEMPORAL", f"127.0.0.1:{free_port()}")
    assert "ROADCREW_DATABASE" in roadcrew(*command).err


@pytest.mark.parametrize("path", ["crew.py", "my/crews.py:crew", ""])
def test_a_file_is_no_import_path(roadcrew, path):
    refused = roadcrew("submit", path)
    assert refused.code == 2 and "MODULE:NAME" in refused.err


@pytest.mark.fleet
def test_unusable_settings_get_one_line_and_store_nothing(database, roadcrew, monkeypatch):
    monkeypatch.setenv("ROADCREW_TEMPORAL", address := f"127.0.0.1:{free_port()}")
    assert roadcrew("submit", "my:crew").err.startswith(f"Temporal at {address} cannot be used")
    assert roadcrew("runs").out == "No runs yet.\n"
    assert "IP:PORT" in roadcrew("worker", "--metrics=9000").err
    monkeypatch.setenv("ROADCREW_HEARTBEAT_TIMEOUT", "soon")
    assert "number of seconds" in roadcrew("worker").err


@pytest.mark.fleet
def test_temporals_own_settings_may_be_in_a_dotenv_file(database, roadcrew, tmp_path):
    (tmp_path / ".env").write_text("TEMPORAL_NAMESPACE=elsewhere\n")
    assert "elsewhere" in roadcrew("submit", "my:crew", "--no-wait").err


def test_the_settings_may_be_in_a_dotenv_file_as_notepad_saves_it(roadcrew, tmp_path):
    (tmp_path / ".env").write_text(f"ROADCREW_TEMPORAL = 127.0.0.1:{free_port()}\r\n", "utf-8-sig")
    assert "needs PostgreSQL" in roadcrew("worker").err


@pytest.mark.parametrize("given", ["0", "-5", "1.5", "many", "9" * 20])
def test_a_rate_that_is_no_count_is_refused(monkeypatch, given):
    monkeypatch.setenv("ROADCREW_MAX_RPM", given)
    with pytest.raises(InputError, match="calls a minute"):
        LLM("local")
