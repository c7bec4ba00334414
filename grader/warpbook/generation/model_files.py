"""Finding a model's folder, and reading its weights."""

import re
from pathlib import Path
from typing import Any

import safetensors

from warpbook.base.errors import WarpbookError
from warpbook.base.messages import message
from warpbook.base.notices import working
from warpbook.generation.config import Config, read_settings

USUAL_MODEL = "HuggingFaceTB/SmolLM2-135M-Instruct"
SETTINGS = (
    *("config.json", "generation_config.json"),
    *("tokenizer.json", "tokenizer_config.json", "chat_template.jinja"),
)
_ONE_FILE, _INDEX = "model.safetensors", "model.safetensors.index.json"
WEIGHTS = (_ONE_FILE, _INDEX, "model-*.safetensors")


def folder_with(model: str, files: tuple[str, ...]) -> Path:
    """The user's own folder, or else the hub's cache, into which these files are fetched."""
    if model and Path(model).is_dir():
        return Path(model)
    if not re.fullmatch(r"\w[\w.-]*/\w[\w.-]*", model) or Path(model).exists():
        raise WarpbookError("generate-no-such-model", model=model, example=USUAL_MODEL)
    # Imported late, since it takes a while and a folder has no need of it.
    from huggingface_hub import snapshot_download, try_to_load_from_cache
    from huggingface_hub.utils.tqdm import disable_progress_bars

    disable_progress_bars()
    is_kept = any(isinstance(try_to_load_from_cache(model, name), str) for name in files[:2])
    try:
        with working("" if is_kept else message("generate-fetching", model=model, file=files[0])):
            return Path(snapshot_download(model, allow_patterns=list(files)))
    except Exception as error:  # Its HTTP library's errors have no common base with its own.
        raise WarpbookError("generate-not-fetched", model=model, error=str(error)[:600]) from None


def read_weights(folder: Path, config: Config) -> list[bytes]:
    """Each tensor's bytes, in the order of `config.tensors`."""
    stored: dict[str, dict[str, Any]] = {}
    for file in _weight_files(folder):
        if not file.is_file():
            raise WarpbookError("generate-file-missing", file=file)
        try:
            stored |= dict(safetensors.deserialize(file.read_bytes()))
        except safetensors.SafetensorError as error:
            raise WarpbookError("generate-file-damaged", file=file, error=str(error)) from None
    for name, shape in config.tensors().items():
        if name not in stored:
            raise WarpbookError("generate-tensor-missing", tensor=name)
        dtype, found = stored[name]["dtype"], list(stored[name]["shape"])
        if dtype != "BF16":
            raise WarpbookError("generate-not-bf16", tensor=name, dtype=dtype)
        if found != list(shape):
            raise WarpbookError(
                "generate-other-shape", tensor=name, found=str(found), wanted=str(list(shape))
            )
    return [stored[name]["data"] for name in config.tensors()]


def _weight_files(folder: Path) -> list[Path]:
    shards = read_settings(folder / _INDEX, is_needed=False).get("weight_map")
    if (folder / _ONE_FILE).is_file() or not isinstance(shards, dict):
        return [folder / _ONE_FILE]
    return sorted({folder / Path(str(name)).name for name in shards.values()})
