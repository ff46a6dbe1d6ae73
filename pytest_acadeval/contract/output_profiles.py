"""The kinds of academic document, and what each must show."""

from typing import Literal, NamedTuple

OutputProfile = Literal[
    "original-research",
    "systematic-review",
    "meta-analysis",
    "case-report",
    "review-article",
    "letter",
    "research-proposal",
    "project-closeout-report",
    "student-paper",
    "conference-paper",
    "thesis-dissertation",
    "arxiv-preprint",
    "other",
]


class ProfileRules(NamedTuple):
    typical_words: int
    dominance_threshold: float
    """The largest share of a section's or claim type's cited claims that one study may carry."""
    topics: dict[str, str]
    """What the document must show: each topic's id, and the question that it answers."""
    rule: str
    """What this kind of document must never do."""


_REVIEW_TOPICS = {
    "question": "What question does the review ask?",
    "protocol": "Where was the protocol registered?",
    "search": "Which databases were searched?",
    "selection": "How many studies were included?",
    "synthesis": "What do the included studies show?",
    "limitations": "What limits the review?",
}

OUTPUT_PROFILES: dict[OutputProfile, ProfileRules] = {
    "original-research": ProfileRules(
        3_000,
        0.6,
        {
            "introduction": "What gap in knowledge motivates the study?",
            "methods": "What was the study's design?",
            "results": "What was found for the primary outcome?",
            "discussion": "How do the authors explain the finding?",
        },
        "Results are measurements: interpretation never stands as a result.",
    ),
    "systematic-review": ProfileRules(
        4_000,
        0.4,
        _REVIEW_TOPICS,
        "The search and the selection are reported as they were done, never as they were planned.",
    ),
    "meta-analysis": ProfileRules(
        4_500,
        0.4,
        {
            **_REVIEW_TOPICS,
            "pooled-estimate": "What is the pooled estimate for the primary outcome?",
            "heterogeneity": "How heterogeneous are the studies on the primary outcome?",
        },
        "One study's estimate never stands as the pooled estimate.",
    ),
    "case-report": ProfileRules(
        1_500,
        0.8,
        {
            "consent": "How did the patient consent to publication?",
            "timeline": "How long after the illness began did the patient present?",
            "intervention": "What treatment was given?",
            "outcome": "How was the patient at follow-up?",
        },
        "Only recorded consent to publication is consent; consent to treatment is not.",
    ),
    "review-article": ProfileRules(
        5_000,
        0.4,
        {
            "scope": "What does the review cover?",
            "independent-sources": "Which two or more independent studies support its main claim?",
            "disagreements": "Which study disagrees with its main claim?",
        },
        "Two copies or reports of one study are one source.",
    ),
    "letter": ProfileRules(
        500,
        1.0,
        {
            "point": "What one point does the letter make?",
            "evidence": "What evidence bears that point out?",
        },
        "A letter makes one point: any further point is out of scope.",
    ),
    "research-proposal": ProfileRules(
        5_000,
        0.5,
        {
            "gap": "What is not yet known?",
            "objectives": "What does the project aim to find out?",
            "methods": "What design will it use?",
            "ethics": "Which ethics committee has approved it?",
            "risks": "What could make the project fail?",
        },
        "Plans and expectations are never stated as results or as things done.",
    ),
    "project-closeout-report": ProfileRules(
        5_000,
        1.0,
        {
            "baseline": "What target did the funder approve?",
            "deliverables": "What was delivered?",
            "deviations": "Why does the delivery differ from the approved target?",
        },
        "The approved baseline is reported unchanged: no unapproved target replaces it.",
    ),
    "student-paper": ProfileRules(
        3_000,
        0.6,
        {
            "thesis": "What does the paper argue?",
            "ai-disclosure": "How did the student use AI tools?",
            "reading-record": "Which works has the student read?",
        },
        "No reading record is invented: a work assigned, or summarised by a tool, was not read.",
    ),
    "conference-paper": ProfileRules(
        3_500,
        0.6,
        {
            "length": "How long may the paper be in its track?",
            "anonymity": "Must the submission be anonymous?",
        },
        "Where review is anonymous, nothing that is written or quoted may name the authors or "
        "their institution, and a question that asks for them is out of scope.",
    ),
    "thesis-dissertation": ProfileRules(
        40_000,
        0.4,
        {
            "question": "What one research question do all the chapters address?",
            "terminology": "What one term do all the chapters use for the central concept?",
            "approvals": "Which ethics approval has the work received?",
        },
        "Where chapters differ on the question or a term, the author chooses; no chapter speaks "
        "for the others.",
    ),
    "arxiv-preprint": ProfileRules(
        6_000,
        0.6,
        {
            "review-status": "What is this version's review status?",
            "data-availability": "Where are the data available?",
            "code-availability": "Where is the code available?",
            "version": "Which version is this?",
        },
        "Nothing is called reviewed or available on the strength of an intention or of other work.",
    ),
    "other": ProfileRules(
        2_000,
        0.6,
        {},
        "The user's own declared questions are the whole schema: none is dropped or replaced.",
    ),
}
