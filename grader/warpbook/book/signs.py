"""How an error looks in a log."""

import re
from dataclasses import dataclass

from warpbook.book.samples import GAP, samples_of
from warpbook.course.toml_files import several
from warpbook.explain.catalogue import KnownCause, Rank, Sign

_CODE = re.compile(
    r"\b(?:(?:LNK|MSB|STL|C|E)\d{4}|cudaError[A-Z]\w+|(?:CUDA_ERROR|ERR)_\w+)\b", re.ASCII
)


@dataclass(frozen=True)
class Looks:
    lines: list[str]
    names: list[str]  # That may stand in those lines, if there are several.
    codes: list[str]
    headline: str


def looks_of(cause: KnownCause) -> Looks:
    def is_marginal(sign: Sign) -> tuple[bool, ...]:
        is_general = cause.rank is Rank.GENERAL and sign.name and not _is_ours(sign)
        return sign.weak, not is_general, bool(sign.near or sign.when)

    def is_obscure(line: str) -> tuple[bool, ...]:
        lacks_code = cause.family == "visual_studio" and not _CODE.search(line)
        return lacks_code, not line.replace(GAP, "").isascii(), " " not in line

    lines, names, codes = [], [], []
    for sign in sorted(cause.signs, key=is_marginal):
        lines += (own := lines_of(sign))
        # A weak sign's code says little by itself, so a search for it should not lead here first.
        codes += [] if sign.weak else _CODE.findall(" ".join(own))
        if "error-number" not in several(sign.wording):
            names += [name for name in samples_of(sign.name) if re.search(r"\w\w", name)]
    names = _unique(names)
    return Looks(
        _unique(lines), names if len(names) > 1 else [], _unique(codes), min(lines, key=is_obscure)
    )


def lines_of(sign: Sign) -> list[str]:
    if "error-number" in several(sign.wording):  # Its many wordings differ in nothing that helps.
        return [f"CUDA error {number}" for number in samples_of(sign.name)]
    patterns = sign.patterns()
    if _is_ours(sign):
        patterns = patterns[:1]
    name = next(iter(samples_of(sign.name)), GAP)
    name = re.escape(name if re.search(r"\w\w", name) or name.isalnum() else GAP)
    named = (pattern.replace(f"(?P<name>{sign.name})", name) for pattern in patterns)
    lines = (_readable(line) for pattern in named for line in samples_of(pattern))
    return [line for line in lines if not (sign.unless and re.search(sign.unless, line))]


def _is_ours(sign: Sign) -> bool:
    return any(wording.startswith("warpbook-") for wording in several(sign.wording))


def _readable(line: str) -> str:
    """A pattern sees an apostrophe as a quotation mark, and may end within a quotation."""
    line = re.sub(r'(?<=[a-z]n)"(?=t )|(?<=Don)"', "'", line)
    if line.count('"') == 1:
        line = re.sub(rf'(?:^|{GAP})([\w.]*)"(?= |$)', rf'"{GAP}\1"', line)
    if line.count('"') % 2:
        line = f'{line.removesuffix(GAP)}{GAP}"'
    # A gap after a code, or between two words, stands for more words.
    line = re.sub(rf"(?<=[A-Z]\d{{4}}){GAP}|(?<=[^\W_]){GAP}(?=[^\W_])", f" {GAP} ", line)
    return re.sub(" +", " ", re.sub(rf"(?<= ){GAP}(?=[^\W_])", f"{GAP} ", line)).strip()


def _unique(items: list[str]) -> list[str]:
    return list(dict.fromkeys(items))
