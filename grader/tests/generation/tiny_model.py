"""A model's folder with seeded weights, and what that model computes."""

import json
import struct

import numpy as np
from tokenizers import Tokenizer, decoders, models, pre_tokenizers

SETTINGS = {
    "model_type": "llama",
    "num_hidden_layers": 2,
    "hidden_size": 24,
    "num_attention_heads": 4,
    "num_key_value_heads": 2,
    "head_dim": 32,
    "intermediate_size": 40,
    "vocab_size": 256,
    "max_position_embeddings": 24,
    "rms_norm_eps": 1e-5,
    "rope_theta": 500.0,
}
LAYER = {
    "mlp.down_proj": (24, 40),
    "mlp.gate_proj": (40, 24),
    "mlp.up_proj": (40, 24),
    "self_attn.k_proj": (64, 24),
    "self_attn.o_proj": (24, 128),
    "self_attn.q_proj": (128, 24),
    "self_attn.v_proj": (64, 24),
    "input_layernorm": (24,),
    "post_attention_layernorm": (24,),
}
SHAPES = {
    **{f"model.layers.{i}.{name}": shape for i in (0, 1) for name, shape in LAYER.items()},
    **{"lm_head": (256, 24), "model.embed_tokens": (256, 24), "model.norm": (24,)},
}
TEMPLATE = "{% for m in messages %}<{{ m.role[0] }}{{ m.content }}{% endfor %}{{ eos_token }}"


class TinyModel:
    def __init__(self, folder):
        self.folder, random = folder, np.random.default_rng(1)
        drawn = {name: random.normal(len(s) == 1, 0.25, s) for name, s in SHAPES.items()}
        self.bits = {n: (w.astype("f4").view("u4") >> 16).astype("u2") for n, w in drawn.items()}
        # Each byte is a token.
        alphabet = sorted(pre_tokenizers.ByteLevel.alphabet())
        self.tokenizer = Tokenizer(models.BPE({byte: i for i, byte in enumerate(alphabet)}, []))
        self.tokenizer.pre_tokenizer = pre_tokenizers.ByteLevel(add_prefix_space=False)
        self.tokenizer.decoder = decoders.ByteLevel()
        folder.mkdir()
        (folder / "tokenizer.json").write_text(self.tokenizer.to_str())
        self.write("tokenizer_config.json", {"chat_template": TEMPLATE, "eos_token": ">"})
        self.write("config.json", SETTINGS)
        self.write_weights("model.safetensors", SHAPES)

    def write(self, name, values):
        (self.folder / name).write_text(json.dumps(values))

    def write_weights(self, file, names, dtype="BF16"):
        header, data = {}, b""
        for name in names:
            bits = self.bits[name]
            place = [len(data), len(data) + bits.nbytes]
            header[f"{name}.weight"] = {"dtype": dtype, "shape": bits.shape, "data_offsets": place}
            data += bits.tobytes()
        text = json.dumps(header).encode()
        (self.folder / file).write_bytes(struct.pack("<Q", len(text)) + text + data)

    def weight(self, name):
        return (self.bits[name].astype("u4") << 16).view("f4").astype("f8")

    def logits(self, tokens, head="lm_head"):
        """After the last token. All tokens go through at once, with no cache."""
        count = len(tokens)
        turns = np.exp(1j * np.arange(count)[:, None, None] * 500.0 ** (-np.arange(16) / 16))

        def norm(x, gain):
            return x / np.sqrt((x * x).mean(-1, keepdims=True) + 1e-5) * gain

        def turned(heads):
            pairs = (heads[..., :16] + 1j * heads[..., 16:]) * turns
            return np.concatenate([pairs.real, pairs.imag], -1)

        x = self.weight("model.embed_tokens")[tokens]
        for i in (0, 1):
            w = {name.split(".")[-1]: self.weight(f"model.layers.{i}.{name}").T for name in LAYER}
            n = norm(x, w["input_layernorm"])
            q, k, v = ((n @ w[f"{name}_proj"]).reshape(count, -1, 32) for name in "qkv")
            scores = np.einsum("thd,shd->hts", turned(q), turned(k).repeat(2, 1)) / 32**0.5
            shares = np.tril(np.exp(scores))
            blended = np.einsum("hts,shd->thd", shares / shares.sum(-1)[..., None], v.repeat(2, 1))
            x = x + blended.reshape(count, -1) @ w["o_proj"]
            n = norm(x, w["post_attention_layernorm"])
            gate = n @ w["gate_proj"]
            x = x + (gate / (1 + np.exp(-gate)) * (n @ w["up_proj"])) @ w["down_proj"]
        return self.weight(head) @ norm(x[-1], self.weight("model.norm"))

    def greedy(self, given, count, head="lm_head"):
        tokens = list(given)
        for _ in range(count):
            tokens.append(int(self.logits(tokens, head).argmax()))
        return tokens[len(given) :]
