"""Prefix an apostrophe to cells that a spreadsheet would execute or rewrite, and remove it."""

import re

INTEGRAL_FLOAT = re.compile(r"\d+[.,]0*|\d([.,]\d+)?[eE]\+\d\d?")
"""An integer in floating-point notation, such as 7.0 or 7.0e+00."""
BASIC_ESCAPES = re.compile(rf"'*([-=+@\t\r].*|{INTEGRAL_FLOAT.pattern})", re.S)
"""Formulas, and labels that import would round. Earlier releases escaped only these."""

_MONTH = (
    r"(jan|ene|f[eé][bv]|m[aä]r|mrz|a[pbv]r|ma[iy]|ju[inl]|aug|ago|ao[uû]|sep|o[ck]t|nov|d[eéi][cz])"
    r"[^\W\d_]{0,7}"
)
_PLAIN_INTEGER = r"(0|[1-9][0-9]{0,10})"
"""Excel shows 12 digits or more in scientific notation, and saves what it shows."""
_NUMBER_OR_DATE = (
    rf"(?=.*\d)([\d\s.,:/%()$€£¥+\-年月日時时分]|(?>{_MONTH}|[ap]m?|[etz])(?![a-z]))++"
)
_CONSTANT = r"true|false|wahr|falsch|vrai|faux|verdadero|falso|#[a-z/0]+[!?]?"
ALL_ESCAPES = re.compile(
    rf"{BASIC_ESCAPES.pattern}|'*(?!{_PLAIN_INTEGER}\Z|[a-z]\d+\Z)({_NUMBER_OR_DATE}|{_CONSTANT})",
    re.S | re.I,
)
"""Also numbers, dates, times, booleans and error values, which a spreadsheet would reformat."""


def escape_cell(cell: str, escapes: re.Pattern[str] = ALL_ESCAPES) -> str:
    return f"'{cell}" if escapes.fullmatch(cell) else cell


def parse_label(cell: str, escapes: re.Pattern[str]) -> str | float:
    """Reverse `escape_cell`. A whole number such as 7.0 is returned as a float."""
    if INTEGRAL_FLOAT.fullmatch(cell):
        return float(cell.replace(",", "."))
    return cell.removeprefix("'") if escapes.fullmatch(cell) else cell
