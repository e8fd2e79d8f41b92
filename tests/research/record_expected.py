"""Records what transformers gives for the baselines' passes, as expected.json. Needs torch and transformers."""

import json
from pathlib import Path

import torch
from transformers import AutoModelForCausalLM

HERE = Path(__file__).parent
PREFIXES = [[1, *range(40, 62)], [1, *range(90, 99)]]
SUMMARY = [7 * i % 200 + 20 for i in range(16)]
DAMPING = [0, 0.166, 0.209, 0.330, 0.461, 0.593, 0.675, 0.739, 0.813, 0.874, 0.939]


def entropy(p: torch.Tensor) -> torch.Tensor:
    return -(p * (p + 1e-10).log()).sum(-1)


def focus(heads: torch.Tensor, position: int) -> torch.Tensor:
    rows = heads[:, position].clone()
    rows[:, 0] = 0
    for distance, factor in enumerate(DAMPING):
        rows[:, position - distance] *= factor
    rows /= rows.sum(1, keepdim=True)
    return rows[entropy(rows).argsort()[:16]].amax(0)


@torch.no_grad()
def main() -> None:
    model = AutoModelForCausalLM.from_pretrained(
        HERE.parent / "oracle/models/smollm", dtype=torch.float32, attn_implementation="eager"
    )
    passes = [model(torch.tensor([p + SUMMARY]), output_attentions=True, output_hidden_states=True) for p in PREFIXES]
    start, count = len(PREFIXES[0]), len(SUMMARY)
    attention = torch.cat(passes[0].attentions)
    blocks = len(attention)
    to_previous = []
    for block in attention[blocks // 3 : -(-2 * blocks // 3) + 1]:
        weights = torch.stack([block[:, start + i, start + i - 1] for i in range(count)], 1)
        to_previous.append(weights[weights[:, 1:].mean(1).argmax()])
    last = torch.nn.functional.normalize(passes[0].hidden_states[-1][0, start:], dim=1)
    members = torch.stack([each.logits[0, -count - 1 : -1].softmax(-1) for each in passes])
    tensors = {
        "to_previous": torch.stack(to_previous),
        "focus": torch.stack([focus(attention.flatten(0, 1), start - 1 + i)[start:] for i in range(count)]),
        "cosines": last @ last.T,
        "source": attention[blocks // 3 : 2 * blocks // 3].mean((0, 1))[start - 1 : -1, 3:20],
        "ensemble": torch.stack([entropy(members.mean(0)), entropy(members).mean(0)]),
        "states": torch.cat(passes[0].hidden_states[min(4, blocks) :: 4], 2)[0, [start + 5]],
    }
    recorded = {name: [[round(x, 5) for x in row] for row in rows.tolist()] for name, rows in tensors.items()}
    recorded.update(prefixes=PREFIXES, summary=SUMMARY)
    lines = [f"{json.dumps(name)}: {json.dumps(value)}" for name, value in recorded.items()]
    (HERE / "expected.json").write_text("{\n" + ",\n".join(lines) + "\n}\n")


if __name__ == "__main__":
    main()
