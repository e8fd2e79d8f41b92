"""The tokenizer.json layout of each model family, around any vocabulary."""

from collections.abc import Sequence
from typing import Any

Json = dict[str, Any]
Merges = Sequence[tuple[str, str]]

MARKER = "▁"
LLAMA3_WORDS = (
    r"(?i:'s|'t|'re|'ve|'m|'ll|'d)|[^\r\n\p{L}\p{N}]?\p{L}+|\p{N}{1,3}| ?[^\s\p{L}\p{N}]+[\r\n]*|\s*[\r\n]+"
    r"|\s+(?!\S)|\s+"
)
INVISIBLE_BYTES = [*range(0x21), *range(0x7F, 0xA1), 0xAD]
STAND_INS = {byte: 0x100 + index for index, byte in enumerate(INVISIBLE_BYTES)}


def spell_bytes(token: bytes) -> str:
    return token.decode("latin-1").translate(STAND_INS)


def merges_for(tokens: Sequence[str]) -> Merges:
    """Every way of joining two tokens into a third. `tokens` has the most urgent first."""
    known = set(tokens)
    cuts = ((token[:at], token[at:]) for token in tokens for at in range(1, len(token)))
    return [(left, right) for left, right in cuts if left in known and right in known]


def added(content: str, *flags: str) -> Json:
    names = ("single_word", "lstrip", "rstrip", "normalized", "special")
    return {"content": content} | {name: name in flags for name in names}


def byte_level(*, add_prefix_space: bool = False, trim_offsets: bool = False, use_regex: bool = True) -> Json:
    return {
        "type": "ByteLevel",
        "add_prefix_space": add_prefix_space,
        "trim_offsets": trim_offsets,
        "use_regex": use_regex,
    }


def split(expression: str, behavior: str = "Isolated", *, invert: bool = False) -> Json:
    return {"type": "Split", "pattern": {"Regex": expression}, "behavior": behavior, "invert": invert}


def in_turn(*steps: Json) -> Json:
    return {"type": "Sequence", "pretokenizers": steps}


def bpe(tokens: Sequence[str], merges: Sequence[object], added_tokens: Sequence[Json], **options: object) -> Json:
    vocabulary = {token: index for index, token in enumerate(tokens)}
    ids = dict(vocabulary)
    return {
        "added_tokens": [{"id": ids.setdefault(token["content"], len(ids))} | token for token in added_tokens],
        "model": {"type": "BPE", **options, "vocab": vocabulary, "merges": merges},
    }


def llama3(tokens: Sequence[str], merges: Merges) -> Json:
    specials = [added("<|begin_of_text|>", "special"), added("<|end_of_text|>", "special")]
    return {
        "pre_tokenizer": in_turn(split(LLAMA3_WORDS), byte_level(trim_offsets=True, use_regex=False)),
        "post_processor": {"type": "Sequence", "processors": [byte_level(add_prefix_space=True)]},
    } | bpe(tokens, merges, specials, ignore_merges=True)


def sentencepiece(tokens: Sequence[str], merges: Sequence[object]) -> Json:
    specials = [added(content, "special") for content in ("<unk>", "<s>", "</s>")]
    start, text = {"SpecialToken": {"id": "<s>", "type_id": 0}}, {"Sequence": {"id": "A", "type_id": 0}}
    template = {
        "type": "TemplateProcessing",
        "single": [start, text],
        "pair": [start, text, start, {"Sequence": {"id": "B", "type_id": 0}}],
        "special_tokens": {"<s>": {"id": "<s>", "ids": [1], "tokens": ["<s>"]}},
    }
    model = bpe(tokens, merges, specials, unk_token="<unk>", fuse_unk=True, byte_fallback=True)
    return {"post_processor": template} | model


def sentencepiece_legacy(tokens: Sequence[str], merges: Merges) -> Json:
    steps = [{"type": "Prepend", "prepend": MARKER}, {"type": "Replace", "pattern": {"String": " "}, "content": MARKER}]
    lines = [" ".join(pair) for pair in merges]
    return {"normalizer": {"type": "Sequence", "normalizers": steps}} | sentencepiece(tokens, lines)


def sentencepiece_metaspace(tokens: Sequence[str], merges: Merges) -> Json:
    step = {"type": "Metaspace", "replacement": MARKER, "prepend_scheme": "first", "split": False}
    return {"pre_tokenizer": step} | sentencepiece(tokens, merges)
