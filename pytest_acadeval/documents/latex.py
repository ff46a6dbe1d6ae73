"""Enough of LaTeX to compare its prose with a quote. It is not a parser."""

import re

_COMMENT = re.compile(r"(?<!\\)%.*")
_HEADING = re.compile(r"\\((?:sub){0,2})section\*?\{([^{}]*)\}")
_STYLED = re.compile(r"\\(?:emph|text(?:bf|it|tt|sc|rm)|underline)\{([^{}]*)\}")
_SILENT = re.compile(r"\\(?:begin|end|label)\{[^{}]*\}|\\(?:maketitle|noindent|centering)\b")
_ESCAPED = re.compile(r"\\([%&_#$])|\$")


def latex_prose(source: str) -> str:
    """The body, with Markdown headings and without comments or styling. Citations stay."""
    if not re.search(r"\\(?:begin|(?:sub)*section|title)\*?\{", source):
        return source
    text = _COMMENT.sub("", source)
    text = text.rpartition("\\begin{document}")[2].partition("\\end{document}")[0]
    text = _STYLED.sub(r"\1", text).replace("~", " ")
    text = _HEADING.sub(lambda found: f"\n\n{'#' * (1 + len(found[1]) // 3)} {found[2]}\n\n", text)
    return _ESCAPED.sub(lambda found: found[1] or "", _SILENT.sub("", text)).strip()
