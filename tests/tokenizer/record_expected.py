"""Rewrites data/: the small tokenizers, and what the `tokenizers` library makes of the texts below.

Run it by hand after changing a text or a tokenizer, and after fetch_vocabularies.py.
Needs the packages `tokenizers` and `huggingface_hub`.
"""

import json
from pathlib import Path

import layouts
from fetch_vocabularies import SOURCES, cache_folder
from huggingface_hub import hf_hub_download
from layouts import MARKER, Json, added, bpe, byte_level, in_turn, split
from tokenizers import Tokenizer

DATA = Path(__file__).parent / "data"

TEXTS = {
    "empty": "",
    "one space": " ",
    "sentence": "Take the dose, then rest. The patient's fine; I'LL see.",
    "leading spaces": "   the  dose   ",
    "line ends": "the\r\n\r\n dose \n\n\tthen.\r\n",
    "digit runs": "40 mg 1234567 in 2024, 3.1400 \u00b2\u00bd\u0664\u0660\u2167",
    "emoji": "\U0001f48a a\U0001f469\u200d\u2695\ufe0f \U0001f1e9\U0001f1ea",
    "other scripts": "\u80ba\u708e \u20ac\u00e9\u20ac \u0434\u043e\u0437\u0430",
    "combining marks": "\u0301the\u0301 e\u0301\u0323t \u1112\u1161\u11ab \u212b\u0958 \u00e9\u0323",
    "rare spaces": "a\x0b\x0bt \x85\x85e\u00a0\u00a0t\u3000 \u180e\u180ea\x1c\x1c \u200b\ufeff",
    "control bytes": "a\x00the\x04then \x1d\x04dose \U00040000the",
    "recent characters": "mg\u088f a\U000323b0's \U00011935\U00011930 e\u1df9\u0301",
    "repeats": "aaaaaaa        ....",
    "literal markers": "\u2581the\u2581\u2581 \u0120dose<0x41>",
    "special tokens": "<s>the</s> <unk><|im_start|><|begin_of_text|> <|endoftext|>",
    "added tokens": "<think>the </think> a<think><think>>dose",
    "stripping tokens": "a \t[L] the [R] \n dose [R]  [L]",
    "whole words": "mg 40mg mg_ (mg) mg\u0301 mg",
    "normalized tokens": "caf\u00e9 cafe\u0301 xcafe\u0301 <|im_start|>im_",
}

# In the order of their ranks. No merge leads to " rest": only `ignore_merges` finds it.
WORDS = ["  ", "th", "he", " t", "the", " the", "aa", "aaaa", "do", "se", "dose", " dose", "en", "40", "12", "123"]
WORDS += ["34", "\r\n", "\n\n", "'s", "'L", "..", ".\r\n", "    ", "mg", " 4", "e ", "\x0b\x0b", "é", " rest"]

ADDED = [
    added("<|im_start|>", "special"),
    added("<think>"),
    added("</think>"),
    added("<think>>"),
    added("[L]", "lstrip"),
    added("[R]", "rstrip"),
    added("mg", "single_word"),
    added("cafe\u0301", "normalized"),
    added("im_"),
]


def byte_level_tokenizers() -> dict[str, Json]:
    tokens = [layouts.spell_bytes(bytes([byte])) for byte in range(256)]
    tokens += [layouts.spell_bytes(word.encode()) for word in WORDS]
    merges = layouts.merges_for(tokens)
    lines = ["#version: 0.2", *(" ".join(pair) for pair in merges)]
    gappy = [token for token in tokens if token not in layouts.spell_bytes(b"\x04\x1d\xf1")]
    trimming = byte_level(add_prefix_space=True, trim_offsets=True)
    qwen_words = split(layouts.LLAMA3_WORDS.replace("{1,3}", ""))
    return {
        "smollm": {
            "pre_tokenizer": in_turn({"type": "Digits", "individual_digits": True}, byte_level(trim_offsets=True))
        }
        | bpe(gappy, lines, ADDED[:1]),
        "llama3": layouts.llama3(tokens, merges),
        "qwen": {
            "normalizer": {"type": "NFC"},
            "pre_tokenizer": in_turn(qwen_words, byte_level(use_regex=False)),
            "post_processor": byte_level(use_regex=False),
        }
        | bpe(tokens, merges, ADDED, continuing_subword_prefix="", end_of_word_suffix="", dropout=None),
        "trimmed": {"pre_tokenizer": trimming, "post_processor": trimming} | bpe(tokens, merges, ADDED),
    }


def sentencepiece_tokenizers() -> dict[str, Json]:
    words = [word.replace(" ", MARKER) for word in WORDS]
    pieces = list(dict.fromkeys([*sorted(set("".join(words))), *words]))
    merges = layouts.merges_for(pieces)
    specials = ["<unk>", "<s>", "</s>"]
    byte_tokens = [f"<0x{byte:02X}>" for byte in range(256)]
    tokens = specials + byte_tokens + pieces
    # Without lead bytes from 0xE0 on, only characters of one or two bytes can fall back.
    gappy = specials + byte_tokens[:0xE0] + pieces
    delimiters = in_turn(
        split(r"\n|,", "Removed"),
        split(r"[.h]", "MergedWithPrevious"),
        split(r"[^s]", "MergedWithNext", invert=True),
        split(r"a", "Contiguous"),
        {"type": "Digits", "individual_digits": False},
    )
    return {
        "legacy": layouts.sentencepiece_legacy(tokens, merges)
        | {"added_tokens": bpe(tokens, [], ADDED)["added_tokens"]},
        "metaspace": layouts.sentencepiece_metaspace(tokens, merges)
        | {"added_tokens": bpe(tokens, [], ADDED)["added_tokens"]},
        "metaspace-split": {"pre_tokenizer": {"type": "Metaspace", "replacement": MARKER, "add_prefix_space": True}}
        | bpe(gappy, merges, ADDED, unk_token="<unk>", fuse_unk=True, byte_fallback=True),
        "delimiters": {
            "normalizer": {"type": "Replace", "pattern": {"Regex": " {1,2}"}, "content": MARKER},
            "pre_tokenizer": delimiters,
        }
        | bpe(specials + pieces, merges, [], unk_token="<unk>"),
    }


def write(path: Path, members: Json, *, ascii_only: bool = True) -> None:
    """One member a line, so that a change shows in a diff."""
    lines = [
        f'"{name}": {json.dumps(value, ensure_ascii=ascii_only, separators=(",", ":"))}'
        for name, value in members.items()
    ]
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text("{\n" + ",\n".join(lines) + "\n}\n", encoding="utf-8")


def record(name: str, file: Path) -> None:
    tokenizer = Tokenizer.from_file(str(file))
    tokenizer.encode_special_tokens = True
    encodings = {title: tokenizer.encode(text, add_special_tokens=False) for title, text in TEXTS.items()}
    rows = {title: {"ids": encoding.ids, "offsets": encoding.offsets} for title, encoding in encodings.items()}
    write(DATA / "expected" / f"{name}.json", rows)


def main() -> None:
    write(DATA / "texts.json", TEXTS)
    for name, tokenizer in (byte_level_tokenizers() | sentencepiece_tokenizers()).items():
        write(DATA / f"small-{name}.json", tokenizer, ascii_only=False)
        record(f"small-{name}", DATA / f"small-{name}.json")
    record("smollm2", Path(hf_hub_download("HuggingFaceTB/SmolLM2-135M-Instruct", "tokenizer.json")))
    record("deberta", Path(hf_hub_download("cross-encoder/nli-deberta-v3-base", "tokenizer.json")))
    for source in SOURCES:
        for name in source.names:
            record(name, cache_folder() / f"{name}.json")


if __name__ == "__main__":
    main()
