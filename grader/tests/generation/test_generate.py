"""`warpbook generate`, with a tiny model in a folder. Nothing is downloaded."""

import re
import shutil
from dataclasses import replace

import huggingface_hub
import pytest

from generation.tiny_model import SETTINGS, SHAPES, TinyModel
from warpbook.base import places
from warpbook.base.errors import WarpbookError
from warpbook.course.catalog import load_course
from warpbook.course.model import Edit
from warpbook.course.submission import read_submission
from warpbook.generation import model_files, program
from warpbook.generation.config import config_of
from warpbook.generation.decoder import Sampling, Stopped
from warpbook.generation.tokens import Vocabulary
from warpbook.toolchain import gpu, native, toolchain

CHAPTER = "ch19_language_model"


@pytest.fixture
def model(tmp_path):
    return TinyModel(tmp_path / "tiny model")


@pytest.fixture
def course(workbook):
    """With chapter 19. Only one of the parts has to be checked, which saves time."""
    for tree in ("chapters", "solutions"):
        shutil.copytree(places.HOME / tree / CHAPTER, workbook.root / tree / CHAPTER)
    shutil.copytree(places.HOME / "solutions" / CHAPTER, workbook.root / "exercises" / CHAPTER)
    manifest = workbook.root / "chapters" / CHAPTER / "chapter.toml"
    manifest.write_text(re.sub(r"\nuses = .*", '\nuses = "ch19.swiglu"', manifest.read_text()))
    return workbook


def test_it_writes_the_models_tokens(course, model):
    def generate(*options):
        return course.json("generate", "Hi", "--model", model.folder, "--tokens", 6, *options)

    chat = generate("--system", "Be")
    assert chat["prompt_tokens"] == model.tokenizer.encode("<sBe<uHi>").ids
    assert chat["tokens"] == model.greedy(chat["prompt_tokens"], 6)
    assert chat["text"] == model.tokenizer.decode(chat["tokens"])
    assert (chat["end"], chat["backend"], chat["chat"]) == ("tokens", "sim", True)

    given = model.tokenizer.encode("Hi").ids
    full = generate("--raw", "--tokens", 99)
    assert (full["tokens"], full["end"]) == (model.greedy(given, 23), "context")
    drawn = generate("--raw", "--top-k", 3, "--temperature", 5)["tokens"]
    assert drawn != full["tokens"][:6]
    for done, token in enumerate(drawn):
        assert token in model.logits(given + drawn[:done]).argsort()[-3:]

    model.write("config.json", SETTINGS | {"tie_word_embeddings": True})
    tied = model.greedy(given, 6, head="model.embed_tokens")
    printed = course.run("generate", "Hi", "--raw", "--model", model.folder, "--tokens", 6)
    assert printed.stdout.splitlines() == (model.tokenizer.decode(tied) + "\n").splitlines()
    assert "6 tokens on the simulator" in printed.stderr
    model.write("generation_config.json", {"eos_token_id": [tied[0]]})
    ended = generate("--raw")
    assert (ended["tokens"], ended["text"], ended["end"]) == (tied[:1], "", "model")

    for arguments, cause in [
        (["", "--raw"], "the prompt has no tokens"),
        (["x" * 25, "--raw"], "room for 24"),
        (["Hi", "--raw", "--system", "Be"], "--system needs"),
        (["Hi", "--temperature", "nan"], "--temperature must be"),
    ]:
        refused = course.run("generate", *arguments, "--model", model.folder)
        assert refused.returncode == 2 and cause in refused.stderr


def test_nothing_is_fetched_or_run_before_the_kernels_pass(course):
    file = course.file("swiglu.cu")
    file.write_text(file.read_text().replace("* up[i]", ""))
    result = course.run("generate", "Hi", "--model", "./absent")
    assert (result.returncode, result.stdout) == (1, "")
    assert "ch19.swiglu  wrong answer" in result.stderr and "must pass first" in result.stderr


def test_a_workbook_without_the_chapter_says_so(workbook):
    assert "lacks ch19.language_model" in workbook.run("generate", "Hi").stderr


def started(model, on_gpu=None, edits=()):
    course, config = load_course(), replace(config_of(SETTINGS), context=4)
    exercise = course.select_one(program.EXERCISE)
    answer = read_submission(exercise, course.solutions_dir).edited(edits)
    weights = model_files.read_weights(model.folder, config)
    return program.started(exercise, answer, on_gpu, config, weights)


def test_on_a_gpu_the_logits_are_the_models(course, model, monkeypatch):
    """The simulator stands in for it."""
    monkeypatch.setattr(toolchain.Toolchain, "library_dir", str(native.prepare().simulator_dir))
    environment = program.tool_environment() | {"WARPBOOK_SIM_ARCH": "80"}
    monkeypatch.setattr(program, "tool_environment", lambda: environment)
    with started(model, gpu.Gpu("stand-in", 80)) as decoder:
        for token in (7, 200):
            decoder.read(token)
        next(decoder.write(Sampling()))
        assert decoder.logits() == pytest.approx(model.logits([7, 200]), abs=1e-4)


def test_a_fault_at_other_sizes_is_told_with_its_line(course, model):
    edit = Edit("language_model.cu", "if (i < n) x[i] +=", 'printf("1\\n");\n  x[i << 20] +=')
    with (
        pytest.raises(Stopped, match=r"language_model\.cu:\d+: Thread"),
        started(model, edits=[edit]) as decoder,
    ):
        decoder.read(7)


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"model_type": "gpt2"}, 'model_type is "gpt2"'),
        ({"attention_bias": True}, "attention_bias is true"),
        ({"rope_scaling": {"rope_type": "llama3"}}, 'rope_type is "llama3"'),
        ({"rope_parameters": {"rope_theta": 5e6}}, "rope_theta is 5,000,000"),
        ({"head_dim": 80}, "head_dim is 80"),
        ({"hidden_size": 20}, "no multiple of 8"),
        ({"num_key_value_heads": 3}, "no multiple of 3"),
        ({"vocab_size": "many"}, 'vocab_size is "many"'),
        ({"hidden_size": None}, "hidden_size is null"),
    ],
)
def test_an_unsupported_model_is_refused_with_the_cause(change, cause):
    with pytest.raises(WarpbookError, match=cause):
        config_of(SETTINGS | change)


def test_weights_may_be_sharded_and_must_fit(model):
    def read(**change):
        return model_files.read_weights(model.folder, config_of(SETTINGS | change))

    def refused(cause, **change):
        with pytest.raises(WarpbookError, match=cause):
            read(**change)

    whole = read()
    refused("lack model.layers.2", num_hidden_layers=3)
    refused(r"has the shape \[40, 24\]", intermediate_size=48)
    model.write_weights("model.safetensors", SHAPES, "F16")
    refused("is F16")
    (model.folder / "model.safetensors").write_bytes(b"cut short")
    refused("cannot be read")
    (model.folder / "model.safetensors").unlink()
    refused("lacks .*model.safetensors")
    for name in SHAPES:
        model.write_weights(name, [name])
    model.write("model.safetensors.index.json", {"weight_map": {name: name for name in SHAPES}})
    assert read() == whole


def test_a_name_is_fetched_and_a_mistyped_folder_is_not(monkeypatch):
    def offline(*_, **__):
        raise OSError("no network")

    monkeypatch.setattr(huggingface_hub, "snapshot_download", offline)
    with pytest.raises(WarpbookError, match="(?s)could not fetch some/model.*no network"):
        model_files.folder_with("some/model", model_files.SETTINGS)
    for name in ("./absent", "/absent/model", "absent", ""):
        with pytest.raises(WarpbookError, match="neither a folder nor"):
            model_files.folder_with(name, model_files.SETTINGS)


def test_a_character_is_streamed_only_when_it_is_whole(model):
    vocabulary = Vocabulary(model.folder)
    pieces = vocabulary.pieces(vocabulary.encode("é!"), after=vocabulary.encode("caf"))
    assert list(pieces) == ["", "é", "!", ""]


@pytest.mark.parametrize(
    "template", ["{{ raise_exception('no') }}", "{% if", "{{ ''.__class__.x }}"]
)
def test_a_failing_template_is_told(model, template):
    (model.folder / "chat_template.jinja").write_text(template)
    with pytest.raises(WarpbookError, match="chat template fails"):
        Vocabulary(model.folder).encode_chat("Hi", None)
