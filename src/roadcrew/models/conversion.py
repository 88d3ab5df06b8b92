"""Converts a folder of safetensors into the quantised GGUF file that llama.cpp reads."""

import json
import math
import re
from pathlib import Path
from typing import Any

import gguf
import numpy as np
from gguf import GGMLQuantizationType as Quant
from gguf.utility import LocalTensor, SafetensorsLocal
from numpy.typing import NDArray

from roadcrew.models.protocol import WeightsUnavailable
from roadcrew.tables import table

Config = dict[str, Any]
STORED_TYPES = {"F32": Quant.F32, "F16": Quant.F16, "BF16": Quant.BF16}
# Smaller models lose too much at four bits, and are quick enough at eight.
FEWEST_WEIGHTS_FOR_FOUR_BITS = 1_000_000_000
KEPT_AT_EIGHT_BITS = ("token_embd", "output.", "attn_k", "attn_v")
ROWS_AT_ONCE = 128  # They fit the CPU's cache.


def convert(folder: Path, target: Path) -> None:
    config = json.loads((folder / "config.json").read_bytes())
    families = table("roadcrew.models", "architectures")
    family = families.get(config.get("model_type"))
    if family is None or "quantization_config" in config:
        raise WeightsUnavailable(
            f"Only unquantised safetensors of {', '.join(families)} models can be converted, and {folder} "
            f"holds others ({config.get('model_type')}). Name a GGUF file of this model instead."
        )
    architecture = next(key for key, name in gguf.MODEL_ARCH_NAMES.items() if name == family["gguf"])
    names = gguf.get_tensor_name_map(architecture, config["num_hidden_layers"])
    tensors = {
        name: tensor
        for shard in sorted(folder.glob("model*.safetensors"))
        for stored_name, tensor in SafetensorsLocal(shard).tensors.items()
        if (name := names.get_name(stored_name, try_suffixes=(".weight", ".bias")))
    }
    is_large = sum(math.prod(tensor.shape) for tensor in tensors.values()) >= FEWEST_WEIGHTS_FOR_FOUR_BITS
    writer = gguf.GGUFWriter(target, family["gguf"])
    _add_dimensions(writer, config)
    _add_vocabulary(writer, folder, config["vocab_size"])
    heads = {"attn_q": config["num_attention_heads"], "attn_k": _key_heads(config)}
    for name, tensor in tensors.items():
        quant = _quant_for(name, tensor.shape, is_large)
        rows = _quantised(tensor, quant)
        if family["interleaved"] and (count := heads.get(name.split(".")[-2])):
            rows = rows.reshape(count, 2, len(rows) // count // 2, -1).swapaxes(1, 2).reshape(rows.shape)
        writer.add_tensor(name, rows, raw_dtype=quant)
    writer.write_header_to_file()
    writer.write_kv_data_to_file()
    writer.write_tensors_to_file()
    writer.close()


def _quant_for(name: str, shape: tuple[int, ...], is_large: bool) -> Quant:
    if len(shape) == 1 or shape[-1] % gguf.GGML_QUANT_SIZES[Quant.Q8_0][0]:
        return Quant.F32
    is_sensitive = name.startswith(KEPT_AT_EIGHT_BITS) or name.split(".")[-2] in KEPT_AT_EIGHT_BITS
    return Quant.Q4_0 if is_large and not is_sensitive else Quant.Q8_0


def _quantised(tensor: LocalTensor, quant: Quant) -> NDArray[Any]:
    stored = np.asarray(tensor.mmap_bytes()).reshape(math.prod(tensor.shape[:-1]), -1)
    parts = [
        gguf.quantize(gguf.dequantize(stored[row : row + ROWS_AT_ONCE], STORED_TYPES[tensor.dtype]), quant)
        for row in range(0, len(stored), ROWS_AT_ONCE)
    ]
    return np.concatenate(parts).reshape(*tensor.shape[:-1], -1)


def _key_heads(config: Config) -> int:
    return int(config.get("num_key_value_heads") or config["num_attention_heads"])


def _add_dimensions(writer: gguf.GGUFWriter, config: Config) -> None:
    head_size = config.get("head_dim") or config["hidden_size"] // config["num_attention_heads"]
    writer.add_block_count(config["num_hidden_layers"])
    writer.add_context_length(config["max_position_embeddings"])
    writer.add_embedding_length(config["hidden_size"])
    writer.add_feed_forward_length(config["intermediate_size"])
    writer.add_head_count(config["num_attention_heads"])
    writer.add_head_count_kv(_key_heads(config))
    writer.add_key_length(head_size)
    writer.add_value_length(head_size)
    writer.add_layer_norm_rms_eps(config["rms_norm_eps"])
    rope = config.get("rope_parameters") or config.get("rope_scaling") or {}
    base = rope.get("rope_theta") or config.get("rope_theta", 10_000)
    writer.add_rope_freq_base(base)
    match rope.get("rope_type") or rope.get("type") or "default":
        case "default":
            pass
        case "linear" | "yarn" as kind:
            writer.add_rope_scaling_type(gguf.RopeScalingType(kind))
            writer.add_rope_scaling_factor(rope["factor"])
            if trained := rope.get("original_max_position_embeddings"):
                writer.add_rope_scaling_orig_ctx_len(trained)
        case "llama3":
            # Slow frequencies are divided by `factor`, quick ones are kept, and those between are blended.
            frequencies = base ** -(np.arange(0, head_size, 2) / head_size)
            turns = rope["original_max_position_embeddings"] * frequencies / math.tau
            kept = np.interp(turns, [rope["low_freq_factor"], rope["high_freq_factor"]], [0, 1])
            divisors = 1 / (kept + (1 - kept) / rope["factor"])
            writer.add_tensor("rope_freqs.weight", divisors.astype(np.float32))
        case kind:
            raise WeightsUnavailable(f"Rope scaling of kind {kind} cannot be converted. Name a GGUF file.")


def _add_vocabulary(writer: gguf.GGUFWriter, folder: Path, size: int) -> None:
    tokenizer = json.loads((folder / "tokenizer.json").read_bytes())
    is_sentencepiece = bool(tokenizer["model"].get("byte_fallback"))
    entries = [(f"[PAD{number}]", gguf.TokenType.UNUSED) for number in range(size)]
    for text, number in tokenizer["model"]["vocab"].items():
        is_byte = is_sentencepiece and re.fullmatch("<0x[0-9A-F]{2}>", text)
        entries[number] = text, gguf.TokenType.BYTE if is_byte else gguf.TokenType.NORMAL
    for added in tokenizer["added_tokens"]:
        kind = gguf.TokenType.CONTROL if added["special"] else gguf.TokenType.USER_DEFINED
        entries[added["id"]] = added["content"], kind
    writer.add_token_list([text for text, _ in entries])
    writer.add_token_types([kind for _, kind in entries])
    if is_sentencepiece:
        writer.add_tokenizer_model("llama")
        writer.add_token_scores([-float(number) for number in range(size)])  # Earlier pieces merge first.
    else:
        writer.add_tokenizer_model("gpt2")
        writer.add_tokenizer_pre(_splitter(json.dumps(tokenizer["pre_tokenizer"])))
    special = gguf.SpecialVocab(folder, load_merges=not is_sentencepiece, n_vocab=size)
    special.add_special_token.setdefault("bos", False)
    special.add_to_gguf(writer, quiet=True)


def _splitter(pre_tokenizer: str) -> str:
    """llama.cpp's name for the way text is split before merging. These differ in how they split digits."""
    marks = {"p{N}{1,3}": "llama-bpe", "p{N}": "qwen2", '"Digits"': "smollm"}
    return next((name for mark, name in marks.items() if mark in pre_tokenizer), "gpt-2")
