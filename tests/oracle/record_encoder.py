"""Records what transformers' DeBERTa computes in float32, as expected/encoder.json. Needs torch and transformers."""

import json
from pathlib import Path

import torch
from transformers import AutoModelForSequenceClassification, AutoTokenizer

MODEL = "cross-encoder/nli-deberta-v3-base"
REVISION = "6c749ce3425cd33b46d187e45b92bbf96ee12ec7"
STATES = (7, 9, 11)
# Every so many values of a state are kept.
STEP = 64
DAYS = " ".join(f"Day {day}: afebrile, on ceftriaxone." for day in range(1, 14))
PAIRS = [
    ("Apixaban was stopped after the bleed.", "Keep taking apixaban."),
    ("", "Rest."),
    # Its distances reach the buckets that are not exact.
    (DAYS, "You had no fever, and were given an antibiotic for thirteen days. " * 6),
]


def main() -> None:
    tokenizer = AutoTokenizer.from_pretrained(MODEL, revision=REVISION)
    model = AutoModelForSequenceClassification.from_pretrained(MODEL, revision=REVISION, dtype=torch.float32).eval()
    records = []
    for texts in PAIRS:
        premise, hypothesis = (tokenizer(text, add_special_tokens=False)["input_ids"] for text in texts)
        ids = [tokenizer.cls_token_id, *premise, tokenizer.sep_token_id, *hypothesis, tokenizer.sep_token_id]
        with torch.no_grad():
            output = model(torch.tensor([ids]), output_hidden_states=True)
        states = [output.hidden_states[index][0, len(premise) + 2 : -1, ::STEP].flatten() for index in STATES]
        records.append(
            {
                "ids": ids,
                "premise": len(premise),
                "verdicts": [round(value, 5) for value in output.logits.log_softmax(1)[0].tolist()],
                "states": [[round(value, 5) for value in state.tolist()] for state in states],
            }
        )
    lines = ",\n".join(json.dumps(record, separators=(",", ":")) for record in records)
    (Path(__file__).parent / "expected" / "encoder.json").write_text(f"[\n{lines}\n]\n", encoding="utf-8")


if __name__ == "__main__":
    main()
