#!/usr/bin/env python3
"""Sends `revprobe-cli serve` pairs of many lengths, and prints its memory and its pace as it goes. For Linux."""

import argparse
import json
import random
import subprocess
import time
from pathlib import Path

CORPUS = Path(__file__).resolve().parents[2] / "resources/corpus/bhc_fictional.jsonl"


def resident_megabytes(process: int) -> int:
    status = Path(f"/proc/{process}/status").read_text(encoding="utf-8")
    return int(status.split("VmRSS:")[1].split()[0]) // 1024


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("program", help="the path of revprobe-cli")
    parser.add_argument("--model", default="SmolLM2-135M")
    parser.add_argument("--requests", type=int, default=1000)
    arguments = parser.parse_args()
    pairs = [json.loads(line) for line in CORPUS.read_text(encoding="utf-8").splitlines()]
    lengths = random.Random(1)
    command = [arguments.program, "serve", "--model", arguments.model]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, encoding="utf-8") as server:
        assert server.stdin is not None and server.stdout is not None
        start = time.monotonic()
        for number in range(1, arguments.requests + 1):
            pair = pairs[number % len(pairs)]
            request = {
                "text": pair["text"][: lengths.randint(100, 400)],
                "summary": pair["summary"][: lengths.randint(40, 160)],
            }
            print(json.dumps(request), file=server.stdin, flush=True)
            if error := json.loads(server.stdout.readline()).get("error"):
                raise SystemExit(error)
            if number % 100 == 0:
                print(f"{number}: {resident_megabytes(server.pid)} MB, {time.monotonic() - start:.0f} s", flush=True)


if __name__ == "__main__":
    main()
