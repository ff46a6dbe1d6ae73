"""PaperQA2 as a solver: it indexes the task's sources and answers the task's question."""

import os
import re

# Without this, importing litellm downloads a price list. It ships the tiktoken encoding, and
# must be imported before anything asks tiktoken for it.
os.environ["LITELLM_LOCAL_MODEL_COST_MAP"] = "True"

import litellm  # noqa: F401
from paperqa import Docs, Settings

MODEL = f"openai/{os.environ['OPENAI_MODEL']}"
SETTINGS = Settings(
    llm=MODEL,
    summary_llm=MODEL,
    embedding=f"openai/{os.environ['OPENAI_EMBEDDING_MODEL']}",
    parsing={
        # Otherwise it asks Crossref and Semantic Scholar about each paper.
        "use_doc_details": False,
        "multimodal": False,
        # Its entropy test for "is this text?" can refuse a long paper in Chinese.
        "disable_doc_valid_check": True,
    },
)
KEY = re.compile(r"pqac-\w{8}")
CITATION = re.compile(rf"\(\s*{KEY.pattern}(?:[,;\s]+{KEY.pattern})*\s*\)")


async def index(sources):
    docs = Docs()
    for source in sources:
        if source.text.strip():
            citation = ", ".join(
                map(str, filter(None, [*source.authors, source.title, source.year]))
            )
            names = {"citation": citation or source.id, "docname": source.id, "dockey": source.id}
            await docs.aadd(source.path, **names, settings=SETTINGS)
    return docs


def with_source_ids(session):
    """Turn (pqac-1a2b3c4d) into [source id]. This starts from `raw_answer`, because `answer`
    silently drops the keys that the model invented, and those are what the gate must see."""
    source_ids = {context.id: context.text.doc.dockey for context in session.contexts}

    def markers(citation):
        cited = dict.fromkeys(source_ids.get(key, key) for key in KEY.findall(citation[0]))
        return "".join(f"[{name}]" for name in cited)

    return CITATION.sub(markers, session.raw_answer)


async def solve(task):
    docs = await index(task.sources)
    session = await docs.aquery(task.inputs["question"], settings=SETTINGS)
    for model, counts in session.token_counts.items():
        task.report_usage(tokens=sum(counts), model=model)
    # litellm gives 0 for a model whose price it does not know, and unknown is not free.
    task.report_usage(cost_usd=session.cost or None)
    return with_source_ids(session)
