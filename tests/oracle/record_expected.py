"""Makes the small random models, and records what the method's reference implementation computes.

Usage: record_expected.py REFERENCE

REFERENCE is a Python file that computes the features the plain way, with transformers. It has a class
`Reference(model)` whose `probe(source, summary)` returns the framed ids and a tensor for each feature, and a function
`columns(set, depth, heads, output_names)`. Needs torch and transformers.
"""

import csv
import json
import runpy
import shutil
import sys
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import torch
from safetensors.torch import save_file
from transformers import AutoConfig, AutoModelForCausalLM

HERE = Path(__file__).parent
SHAPE = {
    "hidden_size": 32,
    "intermediate_size": 40,
    "num_hidden_layers": 4,
    "num_attention_heads": 4,
    "num_key_value_heads": 2,
    "max_position_embeddings": 1024,
    "rms_norm_eps": 1e-5,
    "bos_token_id": 1,
    "eos_token_id": 2,
}
LLAMA3_ROPE = {
    "rope_type": "llama3",
    "factor": 8.0,
    "low_freq_factor": 1.0,
    "high_freq_factor": 4.0,
    "original_max_position_embeddings": 128,
}


@dataclass
class Family:
    name: str
    tokenizer: str
    settings: dict[str, Any]
    weights: str = "model.safetensors"
    shards: int = 1
    dtype: torch.dtype = torch.bfloat16
    # Tensors with attributes are pickled through _rebuild_from_type_v2, as BioMistral's are.
    tagged: bool = False


FAMILIES = [
    Family("smollm", "smollm", {"model_type": "llama", "tie_word_embeddings": True, "num_hidden_layers": 14}),
    Family("llama31", "llama3", {"model_type": "llama", "rope_theta": 500.0, "rope_scaling": LLAMA3_ROPE}, shards=2),
    Family(
        "openbiollm",
        "llama3",
        {"model_type": "llama", "rope_parameters": {**LLAMA3_ROPE, "rope_theta": 500.0}},
        weights="pytorch_model.bin",
        shards=2,
    ),
    Family(
        "biomistral",
        "legacy",
        {"model_type": "mistral", "sliding_window": 24},
        weights="pytorch_model.bin",
        tagged=True,
    ),
    Family(
        "qwen2",
        "qwen",
        {
            "model_type": "qwen2",
            "bos_token_id": None,
            "use_sliding_window": True,
            "sliding_window": 20,
            "max_window_layers": 2,
            "rope_scaling": {"type": "yarn", "factor": 4.0, "original_max_position_embeddings": 256},
        },
        dtype=torch.float32,
    ),
    Family("qwen3", "qwen", {"model_type": "qwen3", "head_dim": 20, "tie_word_embeddings": True}, dtype=torch.float16),
]


def random_weights(family: Family, config: dict[str, Any]) -> dict[str, torch.Tensor]:
    """Large enough for attention and predictions to be far from uniform."""
    model = AutoModelForCausalLM.from_config(AutoConfig.for_model(**json.loads(json.dumps(config))))
    torch.manual_seed(0)
    return {
        name: (torch.randn_like(tensor) * 0.25 + name.endswith("norm.weight")).to(family.dtype)
        for name, tensor in model.named_parameters()
    }


def save_weights(family: Family, folder: Path, weights: dict[str, torch.Tensor]) -> None:
    stem, extension = family.weights.split(".")
    weight_map = {}
    for shard in range(family.shards):
        file = family.weights if family.shards == 1 else f"{stem}-{shard + 1:05d}-of-{family.shards:05d}.{extension}"
        part = dict(list(weights.items())[shard :: family.shards])
        weight_map.update(dict.fromkeys(part, file))
        if family.tagged:
            for tensor in part.values():
                tensor.tagged = True
        if extension == "bin":
            torch.save(part, folder / file)
        else:
            save_file(part, folder / file, {"format": "pt"})
    if family.shards > 1:
        (folder / f"{family.weights}.index.json").write_text(json.dumps({"metadata": {}, "weight_map": weight_map}))


def make_model(family: Family) -> Path:
    folder = HERE / "models" / family.name
    shutil.rmtree(folder, ignore_errors=True)
    folder.mkdir(parents=True)
    shutil.copy(HERE.parent / "tokenizer" / "data" / f"small-{family.tokenizer}.json", folder / "tokenizer.json")
    tokenizer = json.loads((folder / "tokenizer.json").read_text())
    ids = [*tokenizer["model"]["vocab"].values(), *(token["id"] for token in tokenizer["added_tokens"])]
    config = {**SHAPE, "vocab_size": max(ids) + 1, **family.settings}
    (folder / "config.json").write_text(json.dumps(config, indent=1) + "\n")
    save_weights(family, folder, random_weights(family, config))
    return folder


def record(reference: dict[str, Any], model: str, pairs: str, name: str) -> list[str]:
    prober = reference["Reference"](model)
    rows = []
    for line in (HERE / pairs).read_text().splitlines():
        pair = json.loads(line)
        frame, features = prober.probe(pair["text"], pair["summary"])
        for token, token_id in enumerate(frame["ids"]):
            rows.append([pair["id"], token_id, *(f"{float(column[token]):.5g}" for column in features.values())])
    with (HERE / "expected" / f"{name}.csv").open("w", newline="") as file:
        csv.writer(file, lineterminator="\n").writerows([["doc", "token_id", *features], *rows])
    return list(features)


def main() -> None:
    reference = runpy.run_path(sys.argv[1])
    (HERE / "expected").mkdir(exist_ok=True)
    for family in FAMILIES:
        record(reference, str(make_model(family)), "pairs.jsonl", family.name)
    names = record(reference, "HuggingFaceTB/SmolLM2-135M-Instruct", "smollm2_pairs.jsonl", "smollm2-135m")
    output_names = names[: names.index("hidden_norm_l0")]
    with (HERE / "expected" / "sets.txt").open("w") as file:
        for depth, heads in ((30, 9), (24, 32), (32, 32), (80, 64)):
            for name in ("paper-93", "paper-120", "paper-204", "paper-max"):
                print(name, depth, heads, *reference["columns"](name, depth, heads, output_names), file=file)


if __name__ == "__main__":
    main()
