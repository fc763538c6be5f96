"""Downloading models and converting them to OpenVINO's format, once.

Conversion needs torch, so it runs in an environment of its own that is deleted afterwards. A model's folder
appears in the cache by one rename, so a folder that is there is whole.
"""

import hashlib
import os
import re
import shutil
import subprocess
import sys
import tempfile
import time
import venv
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass
from importlib.metadata import version
from pathlib import Path

from filelock import FileLock, Timeout
from platformdirs import user_cache_path

from suasion.errors import InputError, ModelError

CHAT_TASK = "text-generation-with-past"

_NETWORK = "openvino_model.xml"
_OPENVINO = r"openvino_\w+\.(xml|bin)"
_SAFETENSORS = r"model[^/]*\.safetensors"
_TOOLS = [
    "torch==2.13.0",
    "transformers==5.15.1",
    "optimum==2.3.1",
    "nncf==3.4.0",
    "huggingface-hub==1.33.0",
    "sentencepiece==0.2.3",
    "tiktoken==0.14.0",
    "protobuf==7.37.1",
    "requests>=2.33,<3",
    "setuptools",
]
# Installed without its dependencies: they are above, less torchvision, which breaks beside some torch builds.
_EXPORTER = "optimum-intel==2.4.0"
_GB = 10**9
_TOOLS_BYTES = (8 if sys.platform == "linux" else 2) * _GB  # on Linux, torch usually comes with CUDA
_PROGRESS_SECONDS = 15
_DOWNLOAD = (
    "import sys, huggingface_hub as hub; "
    "hub.snapshot_download(sys.argv[1], local_dir=sys.argv[2], allow_patterns=sys.argv[3:])"
)
# Exported straight from its 16-bit weights, the entailment model finds everything entailed.
_WIDEN = (
    "import sys, torch, transformers as tf; loader, source, target = sys.argv[1:]; "
    "getattr(tf, loader).from_pretrained(source, dtype=torch.float32).save_pretrained(target); "
    "tf.AutoTokenizer.from_pretrained(source).save_pretrained(target)"
)
_ENCODER_LOADERS = {
    "feature-extraction": "AutoModel",
    "text-classification": "AutoModelForSequenceClassification",
}


@dataclass(frozen=True)
class _Job:
    source: str
    task: str
    files: dict[str, int]
    """The names and sizes of the files to use."""

    @property
    def converts(self) -> bool:
        return _NETWORK not in self.files

    @property
    def room(self) -> int:
        """The download, the copies on the way (32-bit for an encoder), and the 8-bit result."""
        copies = 1 if not self.converts else 6 if self.task in _ENCODER_LOADERS else 2.5
        return int(sum(self.files.values()) * copies)


def converted(hub_id: str, task: str) -> Path:
    """The folder with this model in OpenVINO's format. `hub_id` may also be a folder."""
    prepare({hub_id: task})
    return _folder(hub_id)


def prepare(models: Mapping[str, str]) -> None:
    """Make these models ready, each for its task. If all are, this touches no network.

    Building the converter is slow, so whenever it is built, it also converts the encoders that are missing.
    """
    if not _missing(models):
        return
    from suasion.models.encoders import TASKS

    with _workshop() as workshop:
        jobs = [_plan(source, task) for source, task in _missing(models).items()]
        if converts := any(job.converts for job in jobs):
            jobs += [_plan(source, task) for source, task in _missing(TASKS).items() if source not in models]
        _check_room(max([_TOOLS_BYTES * converts, *(job.room for job in jobs)]))
        if converts:
            _install_tools(workshop)
        for job in jobs:
            _check_room(job.room)
            _make(job, workshop)


def _cache() -> Path:
    return user_cache_path("suasion") / "models"


def _folder(source: str) -> Path:
    own = Path(source)
    if (own / _NETWORK).is_file():
        return own
    if own.is_dir():  # new weights in the same folder are another model
        stamp = [own.resolve(), *((file.name, file.stat().st_mtime_ns) for file in sorted(own.glob("*.*")))]
        return _cache() / f"{own.resolve().name}-{hashlib.sha256(repr(stamp).encode()).hexdigest()[:12]}"
    if not re.fullmatch(r"\w[\w.-]*/\w[\w.-]*", source, re.ASCII):
        raise InputError(
            f"'{source}' is neither a folder nor a model's id; write local:ORG/NAME or local:FOLDER"
        )
    return _cache() / source.replace("/", "--")


def _missing(models: Mapping[str, str]) -> dict[str, str]:
    return {source: task for source, task in models.items() if not (_folder(source) / _NETWORK).is_file()}


@contextmanager
def _workshop() -> Iterator[Path]:
    """A scratch folder, for one process at a time."""
    _cache().mkdir(parents=True, exist_ok=True)
    lock = FileLock(_cache() / ".lock")
    try:
        lock.acquire(timeout=0)
    except Timeout:
        _say("Waiting for another run that is preparing models")
        lock.acquire()
    try:
        for interrupted in _cache().glob(".work-*"):
            shutil.rmtree(interrupted, ignore_errors=True)
        with tempfile.TemporaryDirectory(prefix=".work-", dir=_cache(), ignore_cleanup_errors=True) as folder:
            yield Path(folder)
    finally:
        lock.release()


def _plan(source: str, task: str) -> _Job:
    own = Path(source)
    files = {file.name: file.stat().st_size for file in own.glob("*.*")} if own.is_dir() else _listing(source)
    # Neither code nor pickled weights are ever fetched.
    weights = _OPENVINO if _NETWORK in files else _SAFETENSORS
    if not any(re.fullmatch(weights, name) for name in files):
        raise InputError(f"{source} has no safetensors or OpenVINO weights; choose a model that has")
    wanted = rf"{weights}|[\w.-]+\.(json|txt|model|jinja)"
    return _Job(source, task, {name: size for name, size in files.items() if re.fullmatch(wanted, name)})


def _listing(hub_id: str) -> dict[str, int]:
    from huggingface_hub import get_hf_file_metadata, hf_hub_url, model_info

    try:
        files = model_info(hub_id, files_metadata=True, timeout=60).siblings or []
        sizes = {file.rfilename: file.size or 0 for file in files}
        for name, size in sizes.items():
            if not size and re.fullmatch(f"{_SAFETENSORS}|{_OPENVINO}", name):  # a mirror may list no sizes
                sizes[name] = get_hf_file_metadata(hf_hub_url(hub_id, name), timeout=60).size or 0
    except Exception as error:  # the hub's errors and its HTTP library's have no common base
        if getattr(getattr(error, "response", None), "status_code", None) in (401, 403, 404):
            raise InputError(
                f"there is no folder or model '{hub_id}'; check the name, and HF_TOKEN if it is private"
            ) from error
        raise ModelError(
            f"{hub_id} must be downloaded once, but the model hub cannot be reached "
            f"({type(error).__name__}); check the connection and try again"
        ) from error
    return sizes


def _check_room(needed: int) -> None:
    free = shutil.disk_usage(_cache()).free
    if free < needed:
        raise InputError(
            f"the models need {needed / _GB:.1f} GB in {_cache()}, and {free / _GB:.1f} GB is free; "
            "free some space, or point XDG_CACHE_HOME at a larger disk"
        )


def _python(workshop: Path) -> Path:
    return workshop / "tools" / ("Scripts/python.exe" if os.name == "nt" else "bin/python")


def _install_tools(workshop: Path) -> None:
    # Our own pip fills the environment, because some Pythons come without `ensurepip`.
    venv.create(workshop / "tools", symlinks=os.name != "nt")
    pip: list[str | Path] = [sys.executable, "-P", "-m", "pip", "--python", _python(workshop), "install"]
    pip += ["--no-input", "--no-cache-dir", "--no-compile", "--disable-pip-version-check"]
    # A model must be written by the version of the runtime that will read it.
    runtime = [
        f"{name}=={version(name)}" for name in ("openvino", "openvino-tokenizers", "openvino-telemetry")
    ]
    _run("Installing the model converter (first use only)", [*pip, *_TOOLS, *runtime], workshop)
    _run("Installing its exporter", [*pip, "--no-deps", _EXPORTER], workshop)


def _make(job: _Job, workshop: Path) -> None:
    target = _folder(job.source)
    # Outside the workshop, so that the files already fetched outlive an interruption.
    download = _cache() / f".download-{target.name}"
    result = Path(job.source).resolve()
    if not result.is_dir():
        result = download
        step = f"Downloading {job.source} ({sum(job.files.values()) / _GB:.1f} GB)"
        _run(
            step,
            [sys.executable, "-P", "-c", _DOWNLOAD, job.source, download, *job.files],
            workshop,
            download,
        )
    if job.converts:
        result = _export(job, result, workshop)
    # The exporter only warns when it cannot convert a tokenizer.
    if job.task == CHAT_TASK and not (result / "openvino_tokenizer.xml").is_file():
        raise InputError(f"{job.source} has no tokenizer that OpenVINO can run; choose another model")
    shutil.rmtree(target, ignore_errors=True)
    result.rename(target)
    shutil.rmtree(download, ignore_errors=True)
    _say(f"{job.source} is ready in {target}")


def _export(job: _Job, original: Path, workshop: Path) -> Path:
    python: list[str | Path] = [_python(workshop), "-I"]
    result, widened = workshop / _folder(job.source).name, workshop / "float32"
    if loader := _ENCODER_LOADERS.get(job.task):
        _run(f"Reading {job.source}", [*python, "-c", _WIDEN, loader, original, widened], workshop)
        original = widened
    export = [*python, "-m", "optimum.commands.optimum_cli", "export", "openvino", "--model", original]
    export += ["--task", job.task, "--library", "transformers", "--weight-format", "int8", result]
    _run(f"Converting {job.source}", export, workshop)
    shutil.rmtree(widened, ignore_errors=True)
    return result


def _run(step: str, command: list[str | Path], workshop: Path, filling: Path | None = None) -> None:
    """One step as a process, which Ctrl-C stops even when we were called in a thread."""
    _say(step)
    started, log = time.monotonic(), _cache() / "last-step.log"
    environment = os.environ | {"HF_HUB_DISABLE_TELEMETRY": "1", "OPENVINO_TELEMETRY_OPTOUT": "1"}
    environment |= {"TMPDIR": str(workshop), "HF_HUB_DISABLE_PROGRESS_BARS": "1"}
    if not filling:
        environment["HF_HUB_OFFLINE"] = "1"
    with log.open("wb") as output:
        process = subprocess.Popen(
            command, stdin=subprocess.DEVNULL, stdout=output, stderr=output, env=environment
        )
    try:
        while process.returncode is None:
            try:
                process.wait(_PROGRESS_SECONDS)
            except subprocess.TimeoutExpired:
                _say(
                    f"  {time.monotonic() - started:.0f} s"
                    + (f", {_size(filling) / _GB:.1f} GB" if filling else "")
                )
    finally:
        process.kill()
        process.wait()
    if process.returncode:
        last = log.read_text(errors="replace").strip().rpartition("\n")[2][:200]
        cause = "it was stopped, perhaps for lack of memory" if process.returncode < 0 else last
        raise ModelError(f"{step} failed ({cause}); see {log}, then run the command again")


def _size(folder: Path) -> int:
    try:
        return sum(file.stat().st_size for file in folder.rglob("*"))
    except FileNotFoundError:  # a finished file has just been moved into place
        return _size(folder)


def _say(news: str) -> None:
    print(news, file=sys.stderr, flush=True)
