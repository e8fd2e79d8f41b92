#!/usr/bin/env python3
"""Times importing 100,000 pairs, and scoring and exporting some documents and ten times as many. Needs 3 GB of disk."""

import argparse
import csv
import gzip
import json
import os
import subprocess
import tempfile
import time
import zipfile
from collections.abc import Iterator
from itertools import cycle, islice
from pathlib import Path
from typing import Any
from xml.sax.saxutils import escape

ROOT = Path(__file__).resolve().parents[2]
CLI = ROOT / "build/run/bin/revprobe-cli"


def pairs(count: int) -> Iterator[dict[str, Any]]:
    """Copies of the fictional pairs, each with a source of its own."""
    with (ROOT / "resources/corpus/bhc_fictional.jsonl").open() as lines:
        originals = [json.loads(line) for line in lines]
    for number, pair in enumerate(islice(cycle(originals), count)):
        yield {"id": number, "text": f"{number}. {pair['text']}", "summary": pair["summary"], "labels": pair["labels"]}


def write_lines(file: Path, records: Iterator[dict[str, Any]]) -> Path:
    with file.open("w") as out:
        out.writelines(json.dumps(record) + "\n" for record in records)
    return file


def write_workbook(file: Path, count: int) -> None:
    """As Excel saves one, with the texts as shared strings. Here every cell has a string of its own."""
    keys = ("id", "text", "summary", "labels")
    with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as book:
        book.writestr("xl/workbook.xml", "<workbook><sheets><sheet name='Pairs' id='a'/></sheets></workbook>")
        book.writestr("xl/_rels/workbook.xml.rels", "<links><Relationship Id='a' Target='sheet.xml'/></links>")
        with book.open("xl/sharedStrings.xml", "w") as strings:
            strings.write(("<sst>" + "".join(f"<si><t>{key}</t></si>" for key in keys)).encode())
            for pair in pairs(count):
                cells = (str(pair["id"]), pair["text"], pair["summary"], json.dumps(pair["labels"]))
                strings.write("".join(f"<si><t>{escape(cell)}</t></si>" for cell in cells).encode())
            strings.write(b"</sst>")
        with book.open("xl/sheet.xml", "w") as sheet:
            sheet.write(b"<worksheet><sheetData>")
            for first in range(0, len(keys) * (count + 1), len(keys)):
                row = "".join(f"<c t='s'><v>{first + column}</v></c>" for column in range(len(keys)))
                sheet.write(f"<row>{row}</row>".encode())
            sheet.write(b"</sheetData></worksheet>")


def run(*arguments: str | Path) -> tuple[float, float]:
    """Returns the seconds, and the peak memory in MB."""
    start = time.monotonic()
    with subprocess.Popen([CLI, *arguments], stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL) as process:
        _, status, usage = os.wait4(process.pid, 0)
    if status != 0:
        raise SystemExit(f"Failed: {arguments}")
    return time.monotonic() - start, usage.ru_maxrss * 1024 / 1e6


def time_imports(folder: Path, count: int) -> None:
    write_lines(folder / "pairs.jsonl", pairs(count))
    with gzip.open(folder / "pairs.csv.gz", "wt", compresslevel=1, newline="") as out:
        table = csv.DictWriter(out, ["id", "text", "summary", "labels"])
        table.writeheader()
        table.writerows({**pair, "labels": json.dumps(pair["labels"])} for pair in pairs(count))
    write_workbook(folder / "pairs.xlsx", count)
    project = folder / "large.revprobe"
    for name in ("pairs.jsonl", "pairs.csv.gz", "pairs.xlsx", "bioc.xml"):
        seconds, memory = run("import", project, folder / name)
        print(f"import {name}, {(folder / name).stat().st_size / 1e6:.0f} MB: {seconds:.1f} s, {memory:.0f} MB")
        if name == "pairs.jsonl":
            run("export", project, "--format", "bioc", "-o", folder / "bioc.xml")
        project.unlink()


def time_growth(folder: Path, count: int) -> None:
    """The model is a tiny random one, since only what follows probing is timed."""
    sizes = (count, 10 * count)
    for size in sizes:
        short = ({**pair, "text": pair["text"][:100]} for pair in pairs(size))
        run("import", folder / f"{size}", write_lines(folder / "few.jsonl", short))
        run("probe", folder / f"{size}", "--model", ROOT / "tests/oracle/models/qwen3", "--features", "paper-93")
    if not (folder / "detector").exists():
        run("train", folder / f"{count}", "--save", folder / "detector")
    commands = {"score": ["score", "--detector", str(folder / "detector")]}
    for name in ("jsonl", "tokens", "features", "npz", "findings", "bioc", "html"):
        commands[f"export {name}"] = ["export", "--format", name, "-o", str(folder / "out")]
    start_up = min(run("--version")[0] for _ in range(3))
    print(f"start-up: {start_up:.2f} s, left out below")
    for name, (command, *options) in commands.items():
        few, many = (min(run(command, folder / f"{size}", *options)[0] for _ in range(2)) - start_up for size in sizes)
        print(f"{name}: {few:.2f} s, {many:.2f} s, ratio {many / few:.1f}", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--imported", type=int, default=100_000, help="0 leaves it out")
    parser.add_argument("--scored", type=int, default=200, help="the smaller project's documents; 0 leaves it out")
    parser.add_argument("--folder", help="keeps the probed projects for another time")
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        folder = arguments.folder or scratch
        if arguments.imported:
            time_imports(Path(folder), arguments.imported)
        if arguments.scored:
            time_growth(Path(folder), arguments.scored)


if __name__ == "__main__":
    main()
