"""Finds an embedded model's files: on disk, in the Hugging Face cache, or by downloading them once."""

import hashlib
import json
import logging
import os
from collections.abc import Sequence
from fnmatch import fnmatch
from pathlib import Path

import httpx2
from filelock import FileLock
from huggingface_hub import HfApi, constants, snapshot_download
from huggingface_hub.errors import HfHubHTTPError, HFValidationError

from roadcrew import settings
from roadcrew.models.protocol import WeightsUnavailable

HUB = "https://huggingface.co"
MIRROR = "https://hf-mirror.com"
ANSWER_SECONDS = 5
GGUF_PREFERENCE = ("*q4_k_m.gguf", "*q4_0.gguf", "*q8_0.gguf", "*.gguf")
SAFETENSORS_FILES = ("model*.safetensors", "*.json", "*.jinja", "1_Pooling/config.json")


def find_gguf(source: str) -> Path:
    """A file for the engine. Safetensors are converted once, and the result is kept."""
    weights = find_weights(source)
    if not weights.is_dir():
        return weights
    files = sorted(file for pattern in SAFETENSORS_FILES for file in weights.glob(pattern))
    versions = [(str(file.resolve()), file.stat().st_size, file.stat().st_mtime_ns) for file in files]
    digest = hashlib.sha256(repr(versions).encode()).hexdigest()[:12]
    # Beside the downloads, so that every home folder on this machine shares it.
    target = Path(constants.HF_ASSETS_CACHE, "roadcrew", f"{Path(source).name[:80]}-{digest}.gguf")
    if not target.is_file():
        _convert_once(weights, target)
    return target


def _convert_once(folder: Path, target: Path) -> None:
    from roadcrew.models.conversion import convert

    unfinished = target.with_suffix(".part")
    try:
        target.parent.mkdir(parents=True, exist_ok=True)
        with FileLock(target.with_suffix(".lock")):
            try:
                if not target.is_file():
                    logging.getLogger(__name__).warning("Converting the weights, once, to %s", target)
                    convert(folder, unfinished)
                    unfinished.replace(target)
            finally:
                unfinished.unlink(missing_ok=True)
    except (OSError, ValueError, LookupError) as error:
        raise WeightsUnavailable(f"{folder} could not be converted for the engine ({error!r}).") from error


def weights_on_disk(source: str) -> Path | None:
    """A GGUF file or a safetensors folder. None for a hub id that has yet to be downloaded."""
    path = Path(source).expanduser()
    if path.exists():
        if weights := _weights_in(path):
            return weights.absolute()
        raise WeightsUnavailable(f"{path} holds no GGUF file and no complete safetensors model.")
    if path.is_absolute() or source.startswith(".") or "/" not in source:
        raise WeightsUnavailable(f"{source} is neither a file, a folder nor a hub id such as OWNER/NAME.")
    return _cached(*_repo_and_file(source))


def find_weights(source: str) -> Path:
    """A GGUF file or a safetensors folder, from a path, `OWNER/REPO` or `OWNER/REPO/FILE.gguf`."""
    if weights := weights_on_disk(source):
        return weights
    repo, file = _repo_and_file(source)
    if settings.is_offline():
        raise WeightsUnavailable(
            f"{repo} is not on this machine, and nothing is downloaded while offline. Run once without "
            "--offline or ROADCREW_OFFLINE to fetch it."
        )
    try:
        weights = _weights_in(_download(repo, file) / file)
    except HfHubHTTPError as error:
        status = error.response.status_code
        raise WeightsUnavailable(f"The model hub does not give out {repo} (status {status}).") from error
    except (httpx2.HTTPError, HFValidationError, OSError) as error:
        cause = str(error).partition("\n")[0] or type(error).__name__
        raise WeightsUnavailable(f"{repo} could not be downloaded ({cause.rstrip('.')}).") from error
    if weights is None:
        raise WeightsUnavailable(f"{source} has no GGUF or safetensors weights.")
    return weights


def _repo_and_file(source: str) -> tuple[str, str]:
    owner, name, *inner = source.split("/")
    return f"{owner}/{name}", "/".join(inner)


def _cached(repo: str, file: str) -> Path | None:
    folder = Path(constants.HF_HUB_CACHE, f"models--{repo.replace('/', '--')}", "snapshots")
    newest_first = sorted(folder.glob("*"), key=lambda snapshot: -snapshot.stat().st_mtime)
    return next((found for snapshot in newest_first if (found := _weights_in(snapshot / file))), None)


def _download(repo: str, file: str) -> Path:
    # Left on, the client reports on its surroundings, and asks the hub's own host whatever the endpoint.
    constants.HF_HUB_DISABLE_TELEMETRY = True
    endpoint = os.environ.get("HF_ENDPOINT", "").rstrip("/")
    try:
        return _download_from(endpoint or HUB, repo, file)
    except (httpx2.ConnectError, httpx2.ConnectTimeout):
        # The mirror is for a hub that cannot be reached, as in mainland China; a hub that says no is final.
        if endpoint:
            raise
        return _download_from(MIRROR, repo, file, token=False)


def _download_from(endpoint: str, repo: str, file: str, token: bool | None = None) -> Path:
    listing = HfApi(endpoint=endpoint, token=token).model_info(repo, timeout=ANSWER_SECONDS)
    names = [sibling.rfilename for sibling in listing.siblings or ()]
    has_safetensors = any(fnmatch(name, SAFETENSORS_FILES[0]) for name in names)
    if single := file or (None if has_safetensors else _best_gguf(names)):
        wanted = [single]
    else:
        wanted = [name for name in names if any(_matches(name, pattern) for pattern in SAFETENSORS_FILES)]
    folder = snapshot_download(
        repo, revision=listing.sha, allow_patterns=wanted, endpoint=endpoint, token=token
    )
    return Path(str(folder))


def _matches(name: str, pattern: str) -> bool:
    return fnmatch(name, pattern) and name.count("/") == pattern.count("/")


def _best_gguf(names: Sequence[str]) -> str | None:
    ranked = (name for pattern in GGUF_PREFERENCE for name in sorted(names) if fnmatch(name.lower(), pattern))
    return next(ranked, None)


def _weights_in(path: Path) -> Path | None:
    """None also for a download that was interrupted."""
    if not path.is_dir():
        return path if path.suffix.lower() == ".gguf" and path.is_file() else None
    needed = {"config.json", "tokenizer.json", "tokenizer_config.json"}
    index = path / "model.safetensors.index.json"
    shards = (
        json.loads(index.read_bytes())["weight_map"].values() if index.is_file() else ["model.safetensors"]
    )
    if all((path / name).is_file() for name in needed.union(shards)):
        return path
    gguf = _best_gguf([file.name for file in path.iterdir()])
    return path / gguf if gguf else None
