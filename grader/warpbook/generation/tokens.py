"""From a prompt to tokens, and from tokens back to text."""

import time
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any, NoReturn

import jinja2
from jinja2.sandbox import ImmutableSandboxedEnvironment
from tokenizers import Tokenizer

from warpbook.base.errors import WarpbookError
from warpbook.generation.config import read_settings

_UNFINISHED_CHARACTER = "\ufffd"


class Vocabulary:
    def __init__(self, folder: Path) -> None:
        file = folder / "tokenizer.json"
        if not file.is_file():
            raise WarpbookError("generate-file-missing", file=file)
        try:
            self._tokenizer = Tokenizer.from_buffer(file.read_bytes())
        except ValueError as error:
            raise WarpbookError("generate-file-damaged", file=file, error=str(error)) from None
        self._tokenizer.no_padding()
        self._tokenizer.no_truncation()
        self._folder = folder
        self._settings = read_settings(folder / "tokenizer_config.json", is_needed=False)

    @property
    def chat_template(self) -> str:
        """Empty for a model that only continues text."""
        if (file := self._folder / "chat_template.jinja").is_file():
            return file.read_text(encoding="utf-8", errors="replace")
        template = self._settings.get("chat_template")
        if isinstance(template, list):
            named = (each for each in template if isinstance(each, dict))
            template = {each.get("name"): each.get("template") for each in named}.get("default")
        return template if isinstance(template, str) else ""

    @property
    def end_tokens(self) -> set[int]:
        ends: set[int] = set()
        for name in ("config.json", "generation_config.json"):
            listed = read_settings(self._folder / name, is_needed=False).get("eos_token_id")
            each = listed if isinstance(listed, list) else [listed]
            ends |= {token for token in each if isinstance(token, int)}
        return ends

    def encode(self, text: str, *, add_start: bool = True) -> list[int]:
        # Bytes on a command line that are no UTF-8 arrive as lone surrogates.
        text = text.encode(errors="replace").decode()
        return list(self._tokenizer.encode(text, add_special_tokens=add_start).ids)

    def encode_chat(self, prompt: str, system: str | None) -> list[int]:
        turns = [{"role": "system", "content": system}] if system is not None else []
        # A template comes with the model, so it may not reach into this process.
        environment = ImmutableSandboxedEnvironment(
            trim_blocks=True, lstrip_blocks=True, extensions=["jinja2.ext.loopcontrols"]
        )
        try:
            text = environment.from_string(self.chat_template).render(
                messages=[*turns, {"role": "user", "content": prompt}],
                add_generation_prompt=True,
                raise_exception=_refuse,
                strftime_now=time.strftime,
                **{key: _text_of(self._settings.get(key)) for key in ("bos_token", "eos_token")},
            )
        except (jinja2.TemplateError, TypeError, ValueError, ArithmeticError) as error:
            raise WarpbookError("generate-bad-template", error=str(error)) from None
        return self.encode(text, add_start=False)

    def pieces(self, tokens: Iterable[int], after: list[int]) -> Iterator[str]:
        """Their text as it comes. A character may take several, and a space depend on the last."""
        seen, text = list(after), self._tokenizer.decode(after)
        shown = len(text)
        for token in tokens:
            seen.append(token)
            text = self._tokenizer.decode(seen)
            whole = text.rstrip(_UNFINISHED_CHARACTER)
            yield whole[shown:]
            shown = max(shown, len(whole))
        yield text[shown:]


def _refuse(reason: str) -> NoReturn:
    raise jinja2.TemplateError(reason)


def _text_of(token: Any) -> str:
    return str((token.get("content") if isinstance(token, dict) else token) or "")
