"""From one of `explain`'s regular expressions to lines that a person can read and search for."""

import re
from collections import deque
from itertools import cycle, islice

GAP = "…"
_MAYBE_SPACE = "\0"
_TOKEN = re.compile(
    r"(\(\?(?:P<\w+>|P=\w+\)|<?[=!]|[a-z-]*[:)]|\(\w+\))|\\.|\[(?:\\.|[^\]\\])+\]|.)"
    r"((?:[?*+]|\{[\d,]+\})*)"
)
_LOOKS_AROUND = ("(?=", "(?!", "(?<=", "(?<!")
_Tokens = deque[tuple[str, str]]  # Each with its repeat.


def samples_of(pattern: str) -> list[str]:
    """Each choice is in one of them, and whatever may vary is a gap."""
    lines = (_tidied(line) for line in _choices(deque(_TOKEN.findall(pattern))))
    return list(dict.fromkeys(filter(None, lines)))


def _choices(tokens: _Tokens) -> list[str]:
    """Up to the end of the group."""
    done: list[str] = []
    lines = [""]
    while tokens and tokens[0][0] != ")":
        token, repeat = tokens.popleft()
        if token == "|":
            done, lines = done + lines, [""]
            continue
        parts = _parts(token, repeat, tokens)
        # Side by side, since every combination would be hundreds.
        pairs = zip(cycle(lines), cycle(parts))
        lines = ["".join(pair) for pair in islice(pairs, max(len(lines), len(parts)))]
    return done + lines


def _parts(token: str, repeat: str, tokens: _Tokens) -> list[str]:
    if token.startswith("(") and (token.startswith("(?(") or not token.endswith(")")):
        parts, repeat = _choices(tokens), tokens.popleft()[1]
        if token.startswith((*_LOOKS_AROUND, "(?(")):
            return [""]
    elif token in ("^", "$", r"\b", r"\A", r"\Z") or re.fullmatch(r"\(\?[a-z]+\)", token):
        return [""]
    elif token + repeat == "." or re.fullmatch(r"\\[snW]|\[[^^\w]* \W*\]", token):
        return [" "]
    elif token.startswith("[") and not repeat:
        parts = _members(token[1:-1])
    elif token == "." or re.match(r"\[|\(\?P=|\\\w", token):
        parts = [GAP]
    else:
        parts = [token[-1]]
    if repeat.startswith("?"):
        return [_MAYBE_SPACE if token == " " else ""]
    return [""] if repeat.startswith(("*", "{0")) and parts != [GAP] else parts


def _members(listed: str) -> list[str]:
    if re.fullmatch(r"(?:\d(?:-\d)?)+", listed):
        return [digit for digit in "0123456789" if re.match(f"[{listed}]", digit)]
    if listed.startswith("^") or re.search(r"\\\w|\w-\w", listed):
        return [GAP]
    if listed.isalpha():
        return [listed[-1]] if len(set(listed.lower())) == 1 else list(listed)
    return [listed.removeprefix("\\")[0]]


def _tidied(line: str) -> str:
    line = re.sub(rf'(?<=[\w,]){_MAYBE_SPACE}+(?=[\w"{GAP}])', " ", line).replace(_MAYBE_SPACE, "")
    line = re.sub(rf"{GAP}(?:[ .:/\\]*{GAP})+", GAP, re.sub(" +", " ", line))
    return re.sub(r"^(?:[:)=]+ )+", "", line.strip())
