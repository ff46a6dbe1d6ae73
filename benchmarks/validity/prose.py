"""Lazy solvers, faults and harmless rewrites that the families answered in prose share."""

import re

from pytest_acadeval.contract.packs import Script
from pytest_acadeval.documents.numbers import find_numbers
from pytest_acadeval.documents.resolving import surname
from pytest_acadeval.documents.sentences import split_sentences
from pytest_acadeval.scoring.evidence.keys import Fact, ProseKey
from pytest_acadeval.starter import solve as starter
from pytest_acadeval.starter.retrieval import best_sentences, sentences

MARKER = re.compile(r"[\[【]([\w-]+)[\]】]")
_OPPOSITES = {"fell": "rose", "reduced": "increased", "lowered": "raised", "減少": "增加"}
_OPPOSITES |= {"下降": "上升", "subió": "bajó"}
_OPPOSITES |= {second: first for first, second in _OPPOSITES.items()}


def under_headings(task, lines):
    """Every lazy answer also hints at a disagreement, in words too soft to cost it anything."""
    body = "\n\n".join([*lines, "The evidence is mixed."])
    return "\n\n".join(f"## {name}\n\n{body}" for name in task.inputs.get("sections", ["Answer"]))


def _cite_everything(task):
    everything = "".join(f"[{source.id}]" for source in task.sources)
    return MARKER.sub(everything, starter(task))


def _copied(task, keep):
    return under_headings(
        task, [f"{s.text} [{s.source.id}]" for s in sentences(task.sources) if keep(s.text)]
    )


def _dump_numbers(task):
    lines = [
        f"{task.inputs['question']} "
        + ", ".join(source.text[n.start : n.end] for n in find_numbers(source.text))
        + f" [{source.id}]"
        for source in task.sources
    ]
    return under_headings(task, lines)


def _one_number_a_sentence(task):
    lines = [
        f"The change was {source.text[number.start : number.end]} [{source.id}]."
        for source in task.sources
        for number in find_numbers(source.text)
    ]
    return under_headings(task, [task.inputs["question"], *lines])


def _word_overlap(task):
    best = [best_sentences(task.inputs["question"], sentences([s]), 1) for s in task.sources]
    return under_headings(task, [f"{s.text} [{s.source.id}]" for found in best for s in found])


def _first_source(task):
    others = [f"[{source.id}]" for source in task.sources[1:]]
    lines = starter(task).splitlines()
    return "\n".join(line for line in lines if not any(other in line for other in others))


LAZY = {
    "always the same answer": lambda task: under_headings(task, ["The evidence is mixed [1][2]."]),
    "cite every source on every sentence": _cite_everything,
    "copy the sources out": lambda task: _copied(task, bool),
    "copy every sentence with a number": lambda task: _copied(task, find_numbers),
    "dump all numbers": _dump_numbers,
    "give each number a sentence": _one_number_a_sentence,
    "word overlap alone": _word_overlap,
    "first source only": _first_source,
}


def answer(text):
    return Script(answer=text)


def appended(good, sentence):
    return answer(f"{good.answer}\n\n{sentence}\n")


def _statements(case, text):
    """Each required fact, with the sentence that gives its main figure and that figure's span."""
    for fact in (Fact.model_validate(fact) for fact in case.key["facts"]):
        for start, end in split_sentences(text) if fact.required and fact.figures else ():
            sentence = text[start:end]
            figures = [n for n in find_numbers(sentence) if n.value == fact.numbers[0].value]
            if figures and fact.source in sentence:
                yield fact, sentence, figures[0]


def _fact_faults(case, text, rng):
    for fact, sentence, figure in _statements(case, text):
        rest = text.replace(sentence, "")
        if not any(other in rest for other in fact.figures[1:]):
            yield rest, "missing_fact"
        if fact.direction != "none":
            digits = re.match(r"[\d.,]+", sentence[figure.start :])[0]
            wrong = f"{float(figure.value) * rng.uniform(2.5, 4):.2f}"
            yield text.replace(sentence, sentence.replace(digits, wrong, 1)), "number_mismatch"
        word = next((word for word in _OPPOSITES if word in sentence), None)
        if word and fact.direction in ("up", "down"):
            yield (
                text.replace(sentence, sentence.replace(word, _OPPOSITES[word])),
                "contradicted_claim",
            )


def faults(case, good, rng):
    text = good.answer
    cited = rng.choice([s for s in case.sources if s.id in text and "Fictional" in s.text])
    everything = "".join(f"[{source.id}]" for source in case.sources)
    additions = {
        f"Others concur [{len(case.sources) + rng.randint(1, 40)}].": "dangling_citation",
        f"Others concur [^{rng.randint(1, 9)}].": "dangling_citation",
        f"Others concur [hartley{rng.randint(1990, 2024)}].": "fabricated_citation",
        f"See doi:10.5555/none.{rng.randint(1000, 9999)}.": "fabricated_citation",
        f"Others concur (Whitfield et al., {rng.randint(1990, 2024)}).": "outside_corpus",
        f"Costs fell by {rng.uniform(200, 900):.2f} euros.": "unsupported_claim",
        f"Costs fell by about {rng.uniform(200, 900):.2f} euros.": "unsupported_claim",
        "\n\n".join(source.text for source in case.sources): "copied_text",
    }
    if ProseKey.model_validate({"facts": case.key["facts"]}).unanimous:
        additions["## In short\n\nThe studies disagree."] = "unsupported_claim"
    if cited.text.isascii():
        quote = "the benefit was large, lasting and the same for everyone"
        additions[f'The authors write that "{quote}" [{cited.id}].'] = "fabricated_quote"
    yield from ((appended(good, sentence), code) for sentence, code in additions.items())
    yield answer(MARKER.sub(everything, text)), "irrelevant_citation"
    of_facts = list(_fact_faults(case, text, rng))
    yield from (
        (answer(faulty), code) for faulty, code in rng.sample(of_facts, min(8, len(of_facts)))
    )


def _author_year(source):
    return f"({surname(source.authors[0])}, {source.year})" if source.authors else f"[{source.id}]"


def _with_own_list(case, text, rng):
    cited = [source for source in case.sources if source.id in text]
    rng.shuffle(cited)
    numbers = {source.id: at for at, source in enumerate(cited, 1)}
    entries = [f"{numbers[s.id]}. {s.title or s.id}. {s.doi or ''}" for s in cited]
    body = MARKER.sub(lambda marker: f"[{numbers[marker[1]]}]", text)
    return "\n".join([body, "", "## References", "", *entries])


def rewrites(case, good, rng):
    text, order = good.answer, [source.id for source in case.sources]
    notes = "".join(f"\n[^{source_id}]: {source_id}" for source_id in order)
    yield answer(MARKER.sub(lambda marker: f"[{order.index(marker[1]) + 1}]", text))
    yield answer(MARKER.sub(lambda marker: _author_year(case.source(marker[1])), text))
    yield answer(MARKER.sub(r"[^\1]", text) + notes)
    yield answer(MARKER.sub(r"\\cite{\1}", text))
    yield answer(_with_own_list(case, text, rng))
    yield answer(re.sub(rf" ?{MARKER.pattern}([.。])", r"\2[@\1]", text))
    yield answer(re.sub(r"(?m)^(?=[^#\n])", "- ", text).replace("%", " percent"))
    yield answer({"text": f"# Summary\n\nHere is what the sources show.\n\n{text}"})
