"""Records what scikit-learn and CatBoost give for some seeded data, as expected.json. Needs both."""

import json
import runpy
from pathlib import Path

import numpy as np
from catboost import CatBoostClassifier, Pool
from sklearn.linear_model import LogisticRegression
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler

HERE = Path(__file__).parent


def logistic_margins(rows: np.ndarray, labels: np.ndarray) -> list[float]:
    weights = {0: 1.0, 1: float((labels == 0).sum() / labels.sum())}
    model = make_pipeline(StandardScaler(), LogisticRegression(class_weight=weights, tol=1e-10, max_iter=10000))
    return model.fit(rows, labels).decision_function(rows[:6]).round(6).tolist()


def main() -> None:
    random = np.random.default_rng(0)
    rows = random.integers(0, 40, (90, 12)).astype(float)
    rows[:, 11] = 3
    labels = (rows[:, 0] + rows[:, 1] * (rows[:, 2] > 15) + random.integers(0, 20, 90) > 52).astype(int)
    trees = CatBoostClassifier(iterations=6, depth=4, scale_pos_weight=3, verbose=False, allow_writing_files=False)
    trees.fit(rows[:, :3], labels)
    describe = runpy.run_path(str(HERE.parents[1] / "resources/helpers/catboost_helper.py"))["describe"]
    recorded = {
        "rows": rows.astype(int).ravel().tolist(),
        "labels": labels.tolist(),
        "logistic": logistic_margins(rows, labels),
        "logistic_of_ten_rows": logistic_margins(rows[:10], labels[:10]),
        "catboost": describe(trees),
        "catboost_shap": trees.get_feature_importance(Pool(rows[:6, :3]), type="ShapValues").ravel().round(6).tolist(),
    }
    lines = [f"{json.dumps(name)}: {json.dumps(value)}" for name, value in recorded.items()]
    (HERE / "expected.json").write_text("{\n" + ",\n".join(lines) + "\n}\n")


if __name__ == "__main__":
    main()
