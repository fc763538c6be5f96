"""The steps around conversion. The converter itself runs when a test first needs the tiny model."""

import shutil
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from types import SimpleNamespace

import pytest

from suasion.errors import InputError, ModelError
from suasion.models import convert
from suasion.models.convert import CHAT_TASK, converted
from suasion.models.encoders import TASKS

FILES = {
    "model.safetensors": 100,
    "config.json": 1,
    "modeling.py": 1,
    "pytorch_model.bin": 1,
    "onnx/a.json": 1,
}


@pytest.fixture
def steps(monkeypatch, tmp_path):
    """The commands that were run. Each only leaves the files that the real one would."""
    steps = []

    def run(step, command, workshop, filling=None):
        steps.append((step, command))
        if step.startswith(("Downloading", "Converting")):
            folder = filling or Path(command[-1])
            folder.mkdir(exist_ok=True)
            for name in ("openvino_model.xml", "openvino_tokenizer.xml"):
                (folder / name).touch()

    monkeypatch.setattr(convert, "_cache", lambda: tmp_path / "cache")
    monkeypatch.setattr(convert, "_listing", lambda _: FILES)
    monkeypatch.setattr(convert, "_run", run)
    monkeypatch.setattr(convert, "_TOOLS_BYTES", 1000)
    return steps


def count(steps, word):
    return sum(step.startswith(word) for step, _ in steps)


def test_one_converter_serves_the_chat_model_and_every_encoder(steps, monkeypatch):
    with ThreadPoolExecutor() as pool:
        [folder] = set(pool.map(converted, ["org/chat"] * 3, [CHAT_TASK] * 3))
    assert folder.name == "org--chat"
    assert not [path for path in folder.parent.glob(".*") if path.is_dir()]
    monkeypatch.setattr(convert, "_listing", None)
    for hub_id, task in TASKS.items():
        assert converted(hub_id, task).is_dir()
    assert (count(steps, "Installing the model converter"), count(steps, "Converting")) == (1, 1 + len(TASKS))


def test_neither_code_nor_pickles_are_fetched(steps):
    converted("org/chat", CHAT_TASK)
    command = next(command for step, command in steps if step.startswith("Downloading"))
    assert [name for name in FILES if name in command] == ["model.safetensors", "config.json"]


def test_a_model_in_openvino_format_is_not_converted(steps, monkeypatch):
    monkeypatch.setattr(convert, "_listing", lambda _: {"openvino_model.xml": 1, "openvino_model.bin": 9})
    folder = converted("org/ready", CHAT_TASK)
    assert converted(str(folder), CHAT_TASK) == folder
    assert len(steps) == count(steps, "Downloading") == 1


def test_new_weights_in_a_folder_are_converted_again(steps, tmp_path):
    (own := tmp_path / "tuned").mkdir()
    (own / "model.safetensors").touch()
    first = converted(str(own), CHAT_TASK)
    assert converted(str(own), CHAT_TASK) == first
    (own / "model-2.safetensors").touch()
    assert converted(str(own), CHAT_TASK) != first


def test_an_interrupted_conversion_starts_again(steps, monkeypatch, tmp_path):
    run = convert._run

    def interrupted(step, *rest):
        run(step, *rest)
        if step.startswith("Converting"):
            raise KeyboardInterrupt

    monkeypatch.setattr(convert, "_run", interrupted)
    with pytest.raises(KeyboardInterrupt):
        converted("org/chat", CHAT_TASK)
    assert not (tmp_path / "cache/org--chat").exists()
    (killed := tmp_path / "cache/.work-killed").mkdir()
    monkeypatch.setattr(convert, "_run", run)
    assert converted("org/chat", CHAT_TASK).is_dir()
    assert not killed.exists()


def test_a_full_disk_is_refused_before_any_work(steps, monkeypatch):
    monkeypatch.setattr(shutil, "disk_usage", lambda _: SimpleNamespace(free=10))
    with pytest.raises(InputError, match="free some space"):
        converted("org/chat", CHAT_TASK)
    assert not steps


@pytest.mark.parametrize("source", ["granite", "./gone", "../a/b", "/no/such/folder"])
def test_a_name_that_is_no_model(steps, source):
    with pytest.raises(InputError, match="neither a folder nor"):
        converted(source, CHAT_TASK)


def test_a_failed_step_gives_its_last_line(monkeypatch, tmp_path):
    monkeypatch.setattr(convert, "_cache", lambda: tmp_path)
    with pytest.raises(ModelError, match=r"^Converting failed \(ZeroDivisionError: .*last-step.log"):
        convert._run("Converting", [sys.executable, "-c", "1 / 0"], tmp_path)


def test_encoders_are_exported_from_32_bit_weights(steps):
    converted("org/chat", CHAT_TASK)
    commands = dict(steps)
    assert "Reading org/chat" not in commands
    for hub_id in TASKS:
        export = commands[f"Converting {hub_id}"]
        assert export[export.index("--model") + 1] == commands[f"Reading {hub_id}"][-1]
