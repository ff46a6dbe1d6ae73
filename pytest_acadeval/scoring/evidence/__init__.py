"""Score cited prose against its sources, with or without a key.

    from pytest_acadeval.documents.prose import read_prose
    from pytest_acadeval.scoring.evidence import score_evidence

    prose = read_prose(text, sources, markers={"0": "a", "Caldas2024 pages 50-51": "caldas"})
    for sentence in prose.sentences:  # `is_claim` is false for headings and table headers
        print(sentence.text, [(cite.key, cite.source_id) for cite in sentence.cites])
    score = score_evidence(prose, entailment=None, dominance_threshold=0.6)

Leave `markers` out for `[n]` from 1, or for a text with its own reference list. Give a source
that is only an abstract or some snippets `fulltext="abstract"`: what it lacks is then unchecked
and no finding. A source with no text is not checked at all, and `score.notes` says so.
"""

from pytest_acadeval.scoring.evidence.keyless import score_evidence

__all__ = ["score_evidence"]
