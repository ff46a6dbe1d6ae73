"""Put a PDF's lines back into headings and paragraphs, which the format does not record."""

import re
from collections import Counter, defaultdict
from itertools import pairwise
from typing import NamedTuple

from pytest_acadeval.contract.sources import Layout
from pytest_acadeval.documents.readers.front import is_usual_heading
from pytest_acadeval.documents.readers.pdf_lines import Line

_FINISHED = re.compile(r"[.!?:。！？：][\"'”’」)\]]*(?:[⁰¹²³⁴-⁹⁻,]*|\[[\d,–-]+\])$")
_BULLETS = "•◦▪‣"
_ITEM = re.compile(r"\[\d{1,4}\] |[⁰¹²³⁴-⁹]+ ?\w")
_NUMBERED = re.compile(r"\d{1,4}\. ")
_CAPTION = re.compile(r"(?:Table|Fig(?:ure|\.)|表|圖|图) ?S?\d+[.:：]")
_COMPOUND_START = re.compile(r"non|self|well|high|long|short|double|cross|dose", re.IGNORECASE)
_LONGEST_HEADING = 200

Block = list[Line]


class _Body(NamedTuple):
    """How the running text is set."""

    size: float
    leading: float
    """The distance between baselines, in type sizes."""
    bold: bool


def _without_furniture(lines: list[Line]) -> list[Line]:
    """Drop page numbers and running heads, which would land in the middle of sentences."""
    pages: dict[int, list[Line]] = defaultdict(list)
    for line in lines:
        pages[line.page].append(line)
    repeated: dict[tuple[str, int], list[Line]] = defaultdict(list)
    for page in pages.values():
        inner = [line.baseline for line in page if not line.in_margin]
        top, bottom = max(inner, default=0), min(inner, default=0)
        for line in page:
            apart = max(line.baseline - top, bottom - line.baseline) > 1.8 * line.size
            if inner and line.in_margin and apart and not _FINISHED.search(line.text):
                repeated[re.sub(r"\d+", "0", line.text), round(line.baseline / 4)].append(line)
    furniture = {
        line
        for (pattern, _), group in repeated.items()
        for line in group
        if len({each.page for each in group[:50]}) >= max(2, min(3, len(pages) - 1))
        or (pattern == "0" and line.text == str(line.page))
    }
    return [line for line in lines if line not in furniture]


def _body(lines: list[Line]) -> _Body:
    faces: Counter[tuple[float, bool]] = Counter()
    for line in lines:
        # Reference lists in small type can outweigh a short paper's text.
        if faces and re.fullmatch(r"references|bibliography", line.text, re.IGNORECASE):
            break
        faces[line.size, line.bold] += sum(map(str.isalpha, line.text))
    size, bold = faces.most_common(1)[0][0]
    steps = Counter(
        round((above.baseline - below.baseline) / size, 1)
        for above, below in pairwise(lines)
        if above.size == below.size == size > 0
        and above.baseline > below.baseline
        and not _FINISHED.search(above.text)
    )
    return _Body(size, steps.most_common(1)[0][0] if steps else 1.4, bold)


def _same_face(one: Line, other: Line) -> bool:
    return abs(one.size - other.size) <= 0.04 * one.size and one.bold == other.bold


def _starts_block(above: Line, line: Line, body: _Body) -> bool:
    if not _same_face(above, line) or is_usual_heading(line.text) or is_usual_heading(above.text):
        return True
    finished, step = _FINISHED.search(above.text), above.baseline - line.baseline
    if line.text[0] in _BULLETS:
        return True
    if _CAPTION.match(line.text):
        return bool(finished) or not 0 < step < 1.2 * body.leading * line.size
    if finished and (_ITEM.match(line.text) or _NUMBERED.match(line.text)):
        return True
    if above.page != line.page or step < 0:
        return bool(finished)
    indented = line.left > above.left + 0.5 * line.size and above.right < line.right - line.size
    return step > 1.25 * max(body.leading, 1.15) * line.size or bool(finished and indented)


def _is_heading(block: Block, body: _Body) -> bool:
    first, text = block[0], " ".join(line.text for line in block[:4])
    if len(block) > 3 or len(text) > _LONGEST_HEADING or _CAPTION.match(text):
        return False
    prominent = first.size > 1.08 * body.size or (
        first.bold and not body.bold and first.size > 0.96 * body.size
    )
    worded = re.search(r"[^\W\d_]{2}", text) and not text.endswith((".", ",", "。"))
    return is_usual_heading(text) or bool(prominent and worded)


def _mend_interruptions(blocks: list[Block], body: _Body) -> list[Block]:
    """Move tables, captions and footnotes out of the sentence they cut, but not off their page."""
    done: list[Block] = []
    cut: Block = []
    between: list[Block] = []
    for block in blocks:
        heading = _is_heading(block, body)
        running = abs(block[0].size - body.size) <= 0.04 * body.size and not heading
        if cut and not heading and (not running or _CAPTION.match(block[0].text)):
            between.append(block)
            continue
        before = [aside for aside in between if aside[-1].page < block[0].page]
        stays_on_page = all(aside[0].page == aside[-1].page == cut[0].page for aside in before)
        after = between[len(before) :]
        if between and running and stays_on_page and block[0].text[0].islower():
            done += before
            block = cut + block
        else:
            done += [cut, *between] if cut else []
            after = []
        unfinished = running and not after and not _FINISHED.search(block[-1].text)
        cut, between = (block if unfinished else []), []
        done += [] if unfinished else [block, *after]
    return [*done, cut, *between] if cut else done


def _ending(line: Line, following: Line | None, words: set[str]) -> str:
    """A line's text with what joins it to the next: a broken word is mended, a compound kept."""
    text = re.sub(f"^[{_BULLETS}] ?", "- ", line.text)
    if not text.endswith("\ufffe"):
        return text + "\n"
    stem = text[:-1]
    head, tail = re.split(r"\W", stem)[-1], re.split(r"\W", following.text if following else "")[0]
    compound = f"{head}-{tail}".lower() in words or _COMPOUND_START.fullmatch(head)
    broken = head.isalpha() and tail.islower() and not compound
    return stem.replace("\ufffe", "") + ("" if broken else "-")


def write_pages(lines: list[Line], page_count: int) -> tuple[str, Layout]:
    """The text of a PDF's lines, with where its sections and pages start."""
    lines = _without_furniture(lines) or lines
    body = _body(lines)
    blocks = [[lines[0]]]
    for above, line in pairwise(lines):
        if _starts_block(above, line, body):
            blocks.append([])
        blocks[-1].append(line)
    compounds = {word.lower() for line in lines for word in re.findall(r"\b\w++-\w+", line.text)}
    pieces: list[str] = []
    sections, pages, length = [], list[int](), 0
    for block in _mend_interruptions(blocks, body):
        texts = [_ending(*pair, compounds) for pair in zip(block, [*block[1:], None], strict=True)]
        if _is_heading(block, body):
            sections.append((length, " ".join("".join(texts).split())))
            texts = [text.replace("\n", " ") for text in texts]
            texts[0] = "## " + texts[0]
        texts[-1] = texts[-1].rstrip() + "\n\n"
        for line, text in zip(block, texts, strict=True):
            pages += [length] * (line.page - len(pages))
            length += len(text)
        pieces += texts
    pages += [length] * (page_count - len(pages))
    return "".join(pieces).rstrip(), Layout(sections=sections, pages=pages)
