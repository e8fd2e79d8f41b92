"""Recomputes Table 1 from RevProbe's token scores, checks its trees, and draws a beeswarm of its SHAP values.

Needs the packages of requirements.txt. docs/experiments.md has the commands that write its inputs.
"""

import argparse
import csv
from collections import defaultdict
from pathlib import Path

import matplotlib.pyplot as plt
import numpy as np
import shap
import xgboost
from sklearn.metrics import average_precision_score, roc_auc_score


def print_table_1(file: Path) -> None:
    """A line of CSV for each run that is no ablation or other variant."""
    tokens: dict[tuple[str, ...], list[tuple[int, float]]] = defaultdict(list)
    with file.open(encoding="utf-8", newline="") as lines:
        for row in csv.DictReader(lines):
            if not row["variant"]:
                run = tuple(row[key] for key in ("run", "data", "model", "method", "features"))
                tokens[run].append((int(row["label"]), float(row["score"])))
    print("run,data,model,method,features,auroc,auprc")
    for run, scored in tokens.items():
        labels, scores = zip(*scored, strict=True)
        print(*run, f"{roc_auc_score(labels, scores):.6f}", f"{average_precision_score(labels, scores):.6f}", sep=",")


def draw_beeswarm(file: Path, picture: Path) -> None:
    data = np.load(file)
    names = [str(name) for name in data["feature_names"]]
    shap.plots.beeswarm(shap.Explanation(data["shap"], data["base"], data["values"], feature_names=names), show=False)
    plt.savefig(picture, bbox_inches="tight")


def print_gap_to_trees(trees: Path, features: Path, explained: Path) -> None:
    """It is 0 but for rounding on pairs that the detector did not train on. A fold's trees scored the others."""
    booster = xgboost.Booster(model_file=trees)
    columns = np.load(features)
    rows = xgboost.DMatrix(columns["features"], feature_names=[str(name) for name in columns["feature_names"]])
    data = np.load(explained)
    gaps = np.abs(booster.predict(rows, output_margin=True) - data["base"] - data["shap"].sum(axis=1))
    print(f"largest gap between the trees' margin and base plus SHAP: {gaps.max():.6f}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path, help="holds scores.csv, shap.npz, features.npz and trees.json")
    folder = parser.parse_args().folder
    print_table_1(folder / "scores.csv")
    print_gap_to_trees(folder / "trees.json", folder / "features.npz", folder / "shap.npz")
    draw_beeswarm(folder / "shap.npz", folder / "beeswarm.png")


if __name__ == "__main__":
    main()
