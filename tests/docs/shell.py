"""A real bash, which hands chosen programs to Python, so that `suasion` need not start anew for each line."""

import shutil
import socket
import subprocess
import tempfile
from pathlib import Path

# Any other program is not found, so an example cannot install or fetch anything.
_TOOLS = ("cat", "env", "mkdir", "openssl")

# Descriptors 0 to 2 stay the script's own, so pipes and $(...) work.
_HAND_OVER = r"""
set -aeo pipefail
hand_over() {
    printf '%s\0' "$@" >"$POST/arguments"
    env -0 >"$POST/environment"
    echo >&"$WIRE"
    read -r -u "$WIRE" _
    cat "$POST/output"
}
"""


def _fields(file):
    return file.read_text(encoding="utf-8").split("\0")[:-1]


def _environment(file):
    pairs = (field.split("=", 1) for field in _fields(file))
    return {name: value for name, value in pairs if name != "PATH" and not name.startswith("BASH_FUNC_")}


def run_script(script, environment, programs):
    """Gives what the script printed, and the variables that it left.

    Each of `programs` is a function of the arguments and the environment, which returns what it prints.
    """
    functions = "".join(f'{name}() {{ hand_over {name} "$@"; }}\n' for name in programs)
    whole = f'{_HAND_OVER}{functions}{script}\nenv -0 >"$POST/environment"'
    ours, theirs = socket.socketpair()
    with ours, tempfile.TemporaryDirectory() as folder, tempfile.TemporaryFile("w+", encoding="utf-8") as out:
        post = Path(folder)
        for tool in _TOOLS:
            (post / tool).symlink_to(shutil.which(tool))
        with theirs:
            bash = subprocess.Popen(
                [shutil.which("bash"), "-c", whole],
                env=environment | {"PATH": folder, "POST": folder, "WIRE": str(theirs.fileno())},
                pass_fds=[theirs.fileno()],
                stdin=subprocess.DEVNULL,
                stdout=out,
            )
        try:
            while ours.recv(1):
                name, *arguments = _fields(post / "arguments")
                printed = programs[name](arguments, _environment(post / "environment"))
                (post / "output").write_text(printed, encoding="utf-8")
                ours.sendall(b"\n")
        finally:
            ours.close()  # If a program failed, this ends the script.
            bash.wait()
        out.seek(0)
        printed = out.read()
        assert bash.returncode == 0, f"bash exited with {bash.returncode}: {printed}"
        return printed, _environment(post / "environment")
