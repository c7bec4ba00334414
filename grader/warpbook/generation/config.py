"""A model's sizes, from its config.json, and the order in which the kernels want its weights."""

import json
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from warpbook.base.errors import WarpbookError
from warpbook.base.messages import Message, joined, message

# These and the limits in _obstacles are the contracts of the chapter's kernels.
LONGEST_CONTEXT, MOST_CANDIDATES = 8192, 64
_HEAD_SIZES = (32, 64, 96, 128)
_MOST_LAYERS = 1000
# A setting that is left out has this value too.
_ONLY_VALUES = {
    "hidden_act": "silu",
    "attention_bias": False,
    "mlp_bias": False,
    "rope_interleaved": False,
    "quantization_config": None,
}


@dataclass(frozen=True)
class Config:
    """As in warpbook_model.cuh."""

    layers: int
    width: int
    heads: int
    kv_heads: int
    head_size: int
    hidden: int
    vocabulary: int
    context: int
    tied_head: bool
    epsilon: float
    rotary_base: float

    @property
    def cache_floats(self) -> int:
        return 2 * self.layers * self.context * self.kv_heads * self.head_size

    @property
    def scratch_floats(self) -> int:
        return 2 * self.width + 2 * self.heads * self.head_size + 3 * self.hidden

    def tensors(self) -> dict[str, tuple[int, ...]]:
        """The name and shape of each, in their order in memory."""
        width, queries, keys = (
            self.width,
            *(n * self.head_size for n in (self.heads, self.kv_heads)),
        )
        layer = {
            "input_layernorm": (width,),
            "self_attn.q_proj": (queries, width),
            "self_attn.k_proj": (keys, width),
            "self_attn.v_proj": (keys, width),
            "self_attn.o_proj": (width, queries),
            "post_attention_layernorm": (width,),
            "mlp.gate_proj": (self.hidden, width),
            "mlp.up_proj": (self.hidden, width),
            "mlp.down_proj": (width, self.hidden),
        }
        shapes = {
            "model.embed_tokens": (self.vocabulary, width),
            **{f"model.layers.{i}.{n}": s for i in range(self.layers) for n, s in layer.items()},
            "model.norm": (width,),
            **({} if self.tied_head else {"lm_head": (self.vocabulary, width)}),
        }
        return {f"{name}.weight": shape for name, shape in shapes.items()}


def read_settings(file: Path, *, is_needed: bool = True) -> dict[str, Any]:
    """One of a model's JSON files."""
    if not file.is_file():
        if is_needed:
            raise WarpbookError("generate-file-missing", file=file)
        return {}
    try:
        settings = json.loads(file.read_bytes())
    except ValueError as error:
        raise WarpbookError("generate-file-damaged", file=file, error=str(error)) from None
    if not isinstance(settings, dict):
        raise WarpbookError("generate-file-damaged", file=file, error=message("generate-no-object"))
    return settings


def config_of(settings: dict[str, Any]) -> Config:
    """Its context is the longest that both the model and the kernels allow."""
    _require("model_type", settings.get("model_type"), "llama")
    for key, only in _ONLY_VALUES.items():
        _require(key, settings.get(key, only), only)
    rotary = settings.get("rope_scaling") or settings.get("rope_parameters") or {}
    if not isinstance(rotary, dict):
        raise _unsupported(message("generate-bad-setting", key="rope_scaling", value=str(rotary)))
    _require("rope_type", rotary.get("rope_type", rotary.get("type", "default")), "default")

    def number(key: str, kind: type = int, default: float | None = None) -> Any:
        value: Any = rotary.get(key, settings.get(key))
        value = default if value is None else value
        if type(value) not in (int, kind) or not 0 < value < 2**31:
            raise _unsupported(message("generate-bad-setting", key=key, value=json.dumps(value)))
        return value

    width, heads = number("hidden_size"), number("num_attention_heads")
    config = Config(
        layers=number("num_hidden_layers"),
        width=width,
        heads=heads,
        kv_heads=number("num_key_value_heads", default=heads),
        head_size=number("head_dim", default=width // heads),
        hidden=number("intermediate_size"),
        vocabulary=number("vocab_size"),
        context=min(number("max_position_embeddings", default=2048), LONGEST_CONTEXT),
        tied_head=bool(settings.get("tie_word_embeddings")),
        epsilon=number("rms_norm_eps", float, 1e-6),
        rotary_base=number("rope_theta", float, 10_000),
    )
    for obstacle in _obstacles(config):
        raise _unsupported(obstacle)
    return config


def _obstacles(config: Config) -> Iterator[Message]:
    ranges = {
        "num_hidden_layers": (config.layers, 1, _MOST_LAYERS),
        "hidden_size": (config.width, 8, 16_384),
        "intermediate_size": (config.hidden, 8, 16_384),
        "num_attention_heads": (config.heads, 1, 64),
        "vocab_size": (config.vocabulary, 1, 262_144),
        "rope_theta": (config.rotary_base, 100, 1_000_000),
    }
    for key, (value, least, most) in ranges.items():
        if not least <= value <= most:
            yield message("generate-out-of-range", key=key, value=value, least=least, most=most)
    multiples = {
        "hidden_size": (config.width, 8),
        "intermediate_size": (config.hidden, 8),
        "num_attention_heads": (config.heads, config.kv_heads),
    }
    for key, (value, step) in multiples.items():
        if value % step:
            yield message("generate-no-multiple", key=key, value=value, step=step)
    if config.head_size not in _HEAD_SIZES:
        sizes = joined(map(str, _HEAD_SIZES), "list")
        yield message("generate-other-value", key="head_dim", value=config.head_size, only=sizes)


def _require(key: str, value: object, only: object) -> None:
    if value != only:
        value, only = json.dumps(value)[:80], json.dumps(only)
        raise _unsupported(message("generate-other-value", key=key, value=value, only=only))


def _unsupported(reason: Message) -> WarpbookError:
    return WarpbookError("generate-unsupported", reason=reason)
