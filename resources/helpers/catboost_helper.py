"""Trains CatBoost for RevProbe, request after request, until standard input ends.

A request is the line `ROWS COLUMNS THREADS PARAMETERS`, then the features and the labels as float32.
The answer is the line `tree` for each tree, then the line `model JSON`. No text of a document comes here.
"""

import json
import sys
import tempfile
from pathlib import Path
from typing import Any

import numpy as np
from catboost import CatBoostClassifier


class Progress:
    def after_iteration(self, _info: object) -> bool:
        sys.stdout.buffer.write(b"tree\n")
        sys.stdout.buffer.flush()
        return True


def describe(model: CatBoostClassifier) -> dict[str, Any]:
    # Only its file has the borders in full precision.
    with tempfile.TemporaryDirectory() as folder:
        file = Path(folder, "model.json")
        model.save_model(str(file), format="json")
        saved = json.loads(file.read_text())
    scale, (bias,) = saved["scale_and_bias"]
    trees = [
        {
            "features": [split["float_feature_index"] for split in tree["splits"] or []],
            "borders": [split["border"] for split in tree["splits"] or []],
            "values": [scale * value for value in tree["leaf_values"]],
            "weights": tree["leaf_weights"],
        }
        for tree in saved["oblivious_trees"]
    ]
    return {"bias": bias, "trees": trees, "gains": np.nan_to_num(model.get_feature_importance()).tolist()}


def main() -> None:
    requests = sys.stdin.buffer
    while line := requests.readline():
        *numbers, parameters = line.split(maxsplit=3)
        rows, columns, threads = map(int, numbers)
        features = np.frombuffer(requests.read(4 * rows * columns), np.float32).reshape(rows, columns)
        labels = np.frombuffer(requests.read(4 * rows), np.float32)
        model = CatBoostClassifier(
            **json.loads(parameters), thread_count=threads, verbose=False, allow_writing_files=False
        )
        model.fit(features, labels, callbacks=[Progress()])
        sys.stdout.buffer.write(b"model " + json.dumps(describe(model)).encode() + b"\n")
        sys.stdout.buffer.flush()


if __name__ == "__main__":
    main()
