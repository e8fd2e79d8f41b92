"""Records the masked protocol's features the plain way: two whole passes a token, which share nothing.

Usage: record_masked.py REFERENCE

REFERENCE is as for record_expected.py, which makes the small models. Its `frame`, `output_features`,
`hidden_features` and `attention_features` are used too.
"""

import csv
import json
import re
import runpy
import sys
from bisect import bisect_right
from pathlib import Path
from typing import Any

import torch

HERE = Path(__file__).parent
REQUEST = "\n\nWith [MASK] filled in: ..."
MOST_FOLLOWING = 64
MOST_REPEATED = 4


def sentence_numbers(summary: str, offsets: list[tuple[int, int]]) -> list[int]:
    """Every sentence of the recorded summaries ends in a full stop."""
    starts = [match.end() for match in re.finditer(r"\.\s+", summary)]
    texts = [summary[start:end] for start, end in offsets]
    firsts = [end - len(text.lstrip() or text) for text, (_, end) in zip(texts, offsets, strict=True)]
    return [bisect_right(starts, first) for first in firsts]


def masked_summaries(tokenizer: Any, summary: str, frame: dict[str, Any]) -> list[list[int]]:
    def encode(text: str) -> list[int]:
        return tokenizer(text, add_special_tokens=False)["input_ids"]

    ids = frame["ids"]
    numbers = sentence_numbers(summary, frame["offsets"])
    result = []
    for token, number in enumerate(numbers):
        start = numbers.index(number)
        following = ids[token + 1 : start + numbers.count(number)][:MOST_FOLLOWING]
        spaced = tokenizer.convert_ids_to_tokens(ids[token])[0] == "Ġ"
        mask = encode(" [MASK]" if spaced else "[MASK]")
        result.append(ids[:token] + mask + following + encode(REQUEST) + ids[start:token][-MOST_REPEATED:])
    return result


@torch.inference_mode()
def probe(reference: dict[str, Any], prober: Any, pair: dict[str, str]) -> tuple[list[int], dict[str, Any]]:
    model = prober.model
    frame = reference["frame"](prober.tok, model.config, pair["text"], pair["summary"])
    logits, bare_logits, internals = [], [], []
    for asked in masked_summaries(prober.tok, pair["summary"], frame):
        bare_logits.append(model(torch.tensor([frame["bare"] + asked])).logits[0, -1])
        # The reference reads the rows before a sequence's last, so any token follows the question.
        out = model(torch.tensor([[*frame["prefix"], *asked, 0]]), output_attentions=True, output_hidden_states=True)
        logits.append(out.logits[0, -2].clone())
        features = reference["hidden_features"]([states[0, :-1] for states in out.hidden_states])
        features |= reference["attention_features"]([maps[0] for maps in out.attentions], len(frame["prefix"]))
        internals.append({name: float(column[-1]) for name, column in features.items()})
    embeddings = model.get_input_embeddings().weight
    features = reference["output_features"](
        torch.stack(logits), torch.stack(bare_logits), prober.prior, torch.tensor(frame["ids"]), embeddings
    )
    return frame["ids"], features | {name: [row[name] for row in internals] for name in internals[0]}


def record(reference: dict[str, Any], model: str, pairs: str, name: str) -> None:
    prober = reference["Reference"](model)
    rows = []
    for line in (HERE / pairs).read_text().splitlines():
        pair = json.loads(line)
        ids, features = probe(reference, prober, pair)
        for token, token_id in enumerate(ids):
            rows.append([pair["id"], token_id, *(f"{float(column[token]):.5g}" for column in features.values())])
    header = ["doc", "token_id", *(f"masked_{feature}" for feature in features)]
    with (HERE / "expected" / f"{name}-masked.csv").open("w", newline="") as file:
        csv.writer(file, lineterminator="\n").writerows([header, *rows])


def main() -> None:
    reference = runpy.run_path(sys.argv[1])
    for name in ("llama31", "qwen2"):
        record(reference, str(HERE / "models" / name), "pairs.jsonl", name)
    record(reference, "HuggingFaceTB/SmolLM2-135M-Instruct", "masked_pairs.jsonl", "smollm2-135m")


if __name__ == "__main__":
    main()
