"""Faults and harmless rewrites of one entry's quotes, for families that score quoted evidence."""

import copy
import re
import textwrap
import unicodedata

from pytest_acadeval.documents.locating import find
from pytest_acadeval.documents.sentences import split_sentences
from pytest_acadeval.documents.words import NEGATION
from pytest_acadeval.scoring.quotes import inadmissible

_TYPESET = str.maketrans({"'": "’", '"': "”", "-": "‑", " ": "\u00a0"})


def with_entries(good, entries):
    """The good script with another list under its answer's one field."""
    (field,) = good.answer
    return good.model_copy(update={"answer": {field: entries}})


def entries_of(good):
    (entries,) = good.answer.values()
    return copy.deepcopy(entries)


def changed(good, index, **fields):
    entries = entries_of(good)
    entries[index] |= fields
    return with_entries(good, entries)


def without(good, index):
    entries = entries_of(good)
    del entries[index]
    return with_entries(good, entries)


def sentences_in(source):
    texts = (source.text[start:end] for start, end in split_sentences(source.text))
    return [text for text in texts if len(text) > 12]


def _misquotes(quote, rng):
    middle = len(quote) // 2
    cut = quote.find(" ", middle) if " " in quote[middle:] else middle
    yield quote[:cut] + rng.choice([" clearly ", " never ", " in mice "]) + quote[cut:]
    if digits := list(re.finditer(r"\d", quote)):
        at = rng.choice(digits).start()
        yield quote[:at] + str((int(quote[at]) + rng.randint(1, 9)) % 10) + quote[at + 1 :]
    if negation := NEGATION.search(quote, 2):
        yield quote[: negation.start()] + quote[negation.end() :]


def _idle_sentences(case, keyed):
    """Real sentences that touch no keyed or barred passage."""
    passages = [p for group in keyed["evidence"] for p in group] + keyed.get("barred", [])
    for source in case.sources:
        spans = [find(source.text, p["quote"]) for p in passages if p["source"] == source.id]
        for text in sentences_in(source):
            start = source.text.index(text)
            if all(start >= high or start + len(text) <= low for low, high in spans):
                yield source, {"source": source.id, "quote": text}


def _refusal(source):
    if source.retracted:
        return "retracted_source"
    return (inadmissible(source) or ["irrelevant_quote"])[0]


def quote_faults(case, good, index, keyed, rng):
    """Spoil the evidence of the entry at `index`, whose key is `keyed`."""
    first, *rest = entries_of(good)[index]["evidence"]

    def instead(**fields):
        return changed(good, index, evidence=[first | fields, *rest])

    def holders(quote):
        return [source for source in case.sources if find(source.text, quote)]

    yield changed(good, index, evidence=[]), "unsupported_claim"
    yield instead(source=f"keller{rng.randint(1990, 2024)}"), "fabricated_citation"
    yield instead(source=f"https://example.org/{rng.randint(100, 999)}"), "outside_corpus"
    for quote in _misquotes(first["quote"], rng):
        if not holders(quote):
            yield instead(quote=quote), "fabricated_quote"
    if others := [source for source in case.sources if source not in holders(first["quote"])]:
        yield instead(source=rng.choice(others).id), "wrong_locator"
    idle = list(_idle_sentences(case, keyed))
    for source, quote in rng.sample(idle, min(2, len(idle))):
        yield changed(good, index, evidence=[quote]), _refusal(source)
    whole = case.source(first["source"]).text
    if len("".join(whole.split())) > case.task.get("max_quote_chars", len(whole)):
        yield instead(quote=whole), "overlong_quote"


def _each_quote(good, field, rewrite):
    entries = entries_of(good)
    for quote in (quote for entry in entries for quote in entry.get("evidence", [])):
        quote[field] = rewrite(quote[field])
    return with_entries(good, entries)


def quote_rewrites(case, good, rng):
    """The same evidence as another honest agent would write it."""
    width = rng.randint(20, 60)
    numbers = {source.id: f"[{n}]" for n, source in enumerate(case.listed_sources, 1)}

    def wrapped(quote):
        return textwrap.fill(quote, width, break_long_words=False)

    def typeset(quote):
        return f"“{quote.translate(_TYPESET).replace('fi', 'ﬁ')}”"

    yield _each_quote(good, "quote", wrapped)
    yield _each_quote(good, "quote", typeset)
    yield _each_quote(good, "quote", lambda quote: unicodedata.normalize("NFD", f"…{quote}"))
    yield _each_quote(good, "source", numbers.get)
    yield _each_quote(good, "source", lambda name: case.source(name).doi or f"sources/{name}.md")
    entries = entries_of(good)
    rng.shuffle(entries)
    yield with_entries(good, [entry | {"id": entry["id"].upper()} for entry in entries])
