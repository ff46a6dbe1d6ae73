"""Word matching that stands where your agent would ask its model."""

import re

SENTENCE = re.compile(r"[^#\s](?:[^#。]*?)(?:。|\.(?=\s|$))")
WORD = re.compile(r"[a-zà-ÿ]{4,}|[\u4e00-\u9fff]")
NUMBER = re.compile(r"\d+(?:[.,]\d+)?")


def overlap(topic, sentence):
    """The share of the topic's words that the sentence has."""
    wanted = set(WORD.findall(topic.lower()))
    return len(wanted & set(WORD.findall(sentence.lower()))) / max(1, len(wanted))


def best_sentence(topic, texts):
    """The source and sentence, among those with a number, that share most with the topic."""
    candidates = [
        (source, sentence)
        for source, text in texts.items()
        for sentence in SENTENCE.findall(text)
        if NUMBER.search(sentence)
    ]
    return max(candidates, key=lambda found: overlap(topic, found[1]), default=(None, ""))
