#!/usr/bin/env python3
"""Compares our solutions of chapter 19 with `transformers`. It exits 1 if they fall short.

tokens: `warpbook generate` must write the same greedy tokens as the real model does in float32.
speed:  times decoding beside eager PyTorch, with seeded weights. It needs a GPU, and no network.
"""

import argparse
import json
import os
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from dataclasses import replace
from itertools import islice
from pathlib import Path

import torch
from transformers import AutoModelForCausalLM, AutoTokenizer, LlamaConfig, PreTrainedModel

ROOT = Path(__file__).resolve().parents[1]
sys.path.insert(0, str(ROOT / "grader"))

from warpbook.generation.config import config_of  # noqa: E402
from warpbook.generation.decoder import Decoder, Sampling, running  # noqa: E402

MODEL = "HuggingFaceTB/SmolLM2-135M-Instruct"
# Whether each goes through the chat template.
PROMPTS = {"The capital of France is": False, "def fibonacci(n):": False, "What is a GPU?": True}
COMPARED_TOKENS = 16
SHAPES = {
    **{"hidden_size": 576, "intermediate_size": 1536, "num_hidden_layers": 30},
    **{"num_attention_heads": 9, "num_key_value_heads": 3, "vocab_size": 49152},
    **{"rms_norm_eps": 1e-5, "rope_theta": 100_000.0, "max_position_embeddings": 8192},
    **{"tie_word_embeddings": True, "initializer_range": 1 / 24},
}
PROMPT_TOKENS, TIMED_TOKENS, ROUNDS = 32, 64, 3
LEAST_RATIO, MOST_ERROR = 3, 1e-3


def compare_tokens(backend: str) -> bool:
    tokenizer = AutoTokenizer.from_pretrained(MODEL)
    model = AutoModelForCausalLM.from_pretrained(MODEL, dtype=torch.float32)
    all_equal = True
    for prompt, is_chat in PROMPTS.items():
        text, turns = prompt, [{"role": "user", "content": prompt}]
        if is_chat:
            text = tokenizer.apply_chat_template(turns, add_generation_prompt=True, tokenize=False)
        given = tokenizer(text, add_special_tokens=not is_chat, return_tensors="pt")
        theirs = model.generate(**given, max_new_tokens=COMPARED_TOKENS, do_sample=False)[
            0
        ].tolist()

        command = [sys.executable, ROOT / "warpbook", "generate", prompt, "--solutions", "--json"]
        command += ["--tokens", str(COMPARED_TOKENS), "--backend", backend]
        ours = json.loads(subprocess.check_output(command if is_chat else [*command, "--raw"]))
        is_equal = ours["prompt_tokens"] + ours["tokens"] == theirs
        all_equal &= is_equal and len(ours["tokens"]) == COMPARED_TOKENS
        each = ours["seconds"] / len(ours["tokens"])
        print(f"{prompt!r} -> {ours['text']!r}")
        print(f"  {len(ours['tokens'])} tokens on {ours['backend']}, {each:.3f} s each:", end=" ")
        print("equal" if is_equal else f"DIFFERENT from {tokenizer.decode(theirs)!r}", flush=True)
    return all_equal


def build_decoder(program: Path) -> subprocess.Popen[bytes]:
    """The two sources that `generate` links, with plain nvcc."""
    architecture = "-arch=sm_{}{}".format(*torch.cuda.get_device_capability())
    sources = ["solutions/ch19_language_model/language_model.cu", "grader/decoder/main.cpp"]
    flags = ["-std=c++17", "-O2", architecture, "-Xlinker=--wrap=main"]
    return subprocess.Popen(["nvcc", *flags, *sources, "-o", program], cwd=ROOT)


def seeded_model() -> PreTrainedModel:
    torch.manual_seed(1)
    with torch.device("cuda"):
        model = AutoModelForCausalLM.from_config(LlamaConfig(**SHAPES), dtype=torch.bfloat16)
    for name, weight in model.named_parameters():
        if "norm" in name:
            weight.uniform_(0.5, 1.5)
    return model.eval()


def write_eagerly(model: PreTrainedModel, prompt: list[int]) -> Iterator[int]:
    """The bare loop, which is quicker than `model.generate`."""
    tokens, cache = torch.tensor([prompt], device=model.device), None
    while True:
        result = model(tokens, past_key_values=cache, use_cache=True)
        tokens, cache = result.logits[:, -1:].argmax(-1), result.past_key_values
        yield tokens.item()


def write_with_ours(decoder: Decoder, prompt: list[int]) -> Iterator[int]:
    decoder.position = 0
    for token in prompt:
        decoder.read(token)
    return decoder.write(Sampling())


def timed(writer: Iterator[int]) -> tuple[float, list[int]]:
    """Seconds for each token after the first, which includes the prompt. Each reaches the host."""
    first, started = next(writer), time.perf_counter()
    rest = list(islice(writer, TIMED_TOKENS))
    return (time.perf_counter() - started) / TIMED_TOKENS, [first, *rest]


@torch.no_grad()
def compare_speed() -> bool:
    if not torch.cuda.is_available():
        sys.exit("PyTorch sees no GPU.")
    # cuDNN's attention would stop to make a plan for each new length of the cache.
    torch.backends.cuda.enable_cudnn_sdp(False)
    with tempfile.TemporaryDirectory() as folder:
        compiler = build_decoder(program := Path(folder, "decoder"))
        model = seeded_model()
        config = replace(config_of(model.config.to_dict()), context=PROMPT_TOKENS + TIMED_TOKENS)
        tensors = (model.get_parameter(name).detach().cpu() for name in config.tensors())
        weights = [tensor.view(torch.int16).numpy().tobytes() for tensor in tensors]
        prompt = torch.randint(config.vocabulary, [PROMPT_TOKENS]).tolist()
        if compiler.wait() != 0:
            sys.exit("The decoder does not build.")
        with running(program, os.environ, config, weights) as decoder:
            # The first round warms both up, for every length of the cache.
            rounds = [
                (timed(write_with_ours(decoder, prompt)), timed(write_eagerly(model, prompt)))
                for _ in range(1 + ROUNDS)
            ][1:]
            logits = torch.tensor(decoder.logits())
    ours, eager = (statistics.median(each[side][0] for each in rounds) for side in (0, 1))

    # Activations in bf16 soon lead to other tokens, so ours are judged by the model in float32.
    tokens = rounds[-1][0][1]
    text = torch.tensor([prompt + tokens[:-1]], device=model.device)
    expected = model.float()(text, use_cache=False).logits[0, PROMPT_TOKENS - 1 :].cpu()
    error = ((logits - expected[-1]).norm() / expected[-1].norm()).item()
    # Two tokens whose logits agree within rounding are both the likeliest.
    shortfalls = expected.max(-1).values - expected[range(len(tokens)), tokens]
    likeliest = int((shortfalls <= MOST_ERROR).sum())

    print(f"The shapes of {MODEL}, on the {torch.cuda.get_device_name()}")
    print(f"  ours: {1000 * ours:.2f} ms a token")
    print(f"  eager PyTorch {torch.__version__} in bf16: {1000 * eager:.2f} ms a token")
    print(f"{likeliest} of our {len(tokens)} tokens are the likeliest for PyTorch in float32")
    print(f"Relative difference of the last logits: {error:.1e} (at most {MOST_ERROR})")
    print(f"Ratio of speeds: {eager / ours:.2f} (at least {LEAST_RATIO})")
    return likeliest == len(tokens) and error <= MOST_ERROR and eager / ours >= LEAST_RATIO


def main() -> int:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("mode", choices=["tokens", "speed"])
    parser.add_argument("--backend", choices=["sim", "gpu"], default="sim", help="for tokens")
    options = parser.parse_args()
    is_met = compare_tokens(options.backend) if options.mode == "tokens" else compare_speed()
    return 0 if is_met else 1


if __name__ == "__main__":
    sys.exit(main())
