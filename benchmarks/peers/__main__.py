"""Model calls and tokens per reply: Suasion, Parlant and NeMo Guardrails, each given the renewal campaign.

    python -m benchmarks.peers suasion

    python -m venv nemo && nemo/bin/pip install nemoguardrails==0.24.1 openai==3.77.0
    python -m benchmarks.peers nemo --python nemo/bin/python

    python -m venv parlant && parlant/bin/pip install parlant==3.3.2
    python -m benchmarks.peers parlant --python parlant/bin/python

All talk to one loopback server, which plays the model and the customer, and counts. Input tokens are those of
each system's real prompts. Output tokens are a stand-in's: the same reply for all, in the format that each
asks for. Every check passes, so no retry is counted, and nothing here measures how good a reply is.
Start-up calls and embeddings are left out, and no prompt cache is assumed. Parlant writes a preamble when
earlier replies were slow, so its checked row varies a little.
"""

import argparse
import json
import os
import subprocess
import sys
import tempfile
from dataclasses import asdict
from pathlib import Path
from statistics import mean

from benchmarks.peers.server import Server

SETUPS = {
    "suasion": ["default"],
    "nemo": ["bare", "minimal", "checked", "flows"],
    "parlant": ["lean", "checked"],
}
# Parlant exports nothing unless an OTEL_EXPORTER variable names an endpoint.
NO_TELEMETRY = {
    "DO_NOT_TRACK": "1",
    "NEMO_GUARDRAILS_NO_USAGE_STATS": "1",
    "PARLANT_DATA_COLLECTION": "false",
    "FASTMCP_CHECK_FOR_UPDATES": "off",
    "ORT_DISABLE_TELEMETRY": "1",
}


def converse(system, setup, python):
    """The turns of one conversation, held in a process and a folder of its own."""
    with Server() as server, tempfile.TemporaryDirectory() as folder:
        environment = {name: value for name, value in os.environ.items() if not name.startswith("OTEL_")}
        environment |= NO_TELEMETRY | {
            "OPENAI_BASE_URL": server.url,
            "OPENAI_API_KEY": "none",
            "PYTHONPATH": str(Path(__file__).parents[2]),
        }
        command = [python.absolute(), "-m", f"benchmarks.peers.with_{system}", setup]
        subprocess.run(command, cwd=folder, env=environment, stdout=sys.stderr, check=True, timeout=500)
    for turn in server.turns:
        if turn.exchange.reply not in turn.shown:
            sys.exit(f"{system}, {setup}: the stand-in's reply did not reach the customer: {turn.shown!r}")
    return server.turns


def row(name, turns):
    read = [sum(call.input_tokens for call in turn.calls) for turn in turns]
    written = [sum(call.output_tokens for call in turn.calls) for turn in turns]
    totals = [sum(pair) for pair in zip(read, written, strict=True)]
    calls = [mean(turn.in_a_row for turn in turns), mean(len(turn.calls) for turn in turns)]
    tokens = [mean(read), mean(written), mean(totals), totals[0], totals[-1]]
    cells = [name, *(f"{count:.1f}" for count in calls), *(f"{count:,.0f}" for count in tokens)]
    return f"| {' | '.join(cells)} |"


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("system", choices=SETUPS)
    parser.add_argument("--python", type=Path, default=sys.executable, help="the Python that has the system")
    parser.add_argument("--calls", type=Path, help="a JSON file for every prompt and answer")
    options = parser.parse_args()
    runs = {setup: converse(options.system, setup, options.python) for setup in SETUPS[options.system]}
    print("| Per reply | In a row | Calls | Input | Output (stand-in) | Tokens | First reply | Last reply |")
    print("|---" * 8 + "|")
    for setup, turns in runs.items():
        print(row(f"{options.system}, {setup}", turns))
    if options.calls:
        options.calls.write_text(json.dumps(runs, default=asdict, indent=1))
