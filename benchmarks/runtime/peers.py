"""CrewAI and agno in an environment of their own, with their telemetry off."""

import os
import subprocess
import sys
import tempfile
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
DEFAULT_VENV = Path(tempfile.gettempdir()) / "roadcrew-benchmark-peers"
PINNED = ["crewai==1.15.44", "agno==3.1.10"]
QUIET = {
    "AGNO_TELEMETRY": "false",
    "CREWAI_DISABLE_TELEMETRY": "true",
    "CREWAI_DISABLE_TRACKING": "true",
    "CREWAI_DISABLE_VERSION_CHECK": "true",
    "CREWAI_TRACING_ENABLED": "false",
    "OTEL_SDK_DISABLED": "true",
    "ROADCREW_OFFLINE": "1",
}


def peers_python(venv: Path) -> str:
    """The interpreter that has the peers. They are installed the first time."""
    python = venv / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
    if not python.exists():
        print(f"Installing {' and '.join(PINNED)} in {venv}", file=sys.stderr)
        subprocess.run([sys.executable, "-m", "venv", venv], check=True)
        subprocess.run([python, "-m", "pip", "install", "--quiet", *PINNED], check=True)
    return str(python)


def environment(base_url: str, scratch: str) -> dict[str, str]:
    own = {
        "CREWAI_STORAGE_DIR": scratch,
        "ROADCREW_HOME": scratch,
        "PYTHONPATH": os.pathsep.join([str(ROOT), str(ROOT / "src")]),
    }
    return {**os.environ, **QUIET, **own, "OPENAI_BASE_URL": base_url, "OPENAI_API_KEY": "unused"}
