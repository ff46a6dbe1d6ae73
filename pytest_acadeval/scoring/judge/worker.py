"""The confined process that holds the model. It answers each line of pairs with their readings."""

import json
import os
import re
import sys
import tempfile
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any

from pytest_acadeval.confinement import Policy, confine, python_installation
from pytest_acadeval.contract.base import Json
from pytest_acadeval.scoring.judge.models import model_files
from pytest_acadeval.scoring.judge.protocol import Pair

_BATCH = 4
_ENTAILS = re.compile(r"entail|support", re.IGNORECASE)
_CONTRADICTS = re.compile(r"contradict|refut", re.IGNORECASE)

Classifier = Callable[[Sequence[Pair]], Any]
"""Gives the logits of each pair, and may also give them as averaged over the claim."""


def _classes(config: Json) -> tuple[int, int | None]:
    """Which outputs mean entailment and contradiction. A two-way model has no contradiction."""
    names = {int(at): name for at, name in config.get("id2label", {}).items()}
    entails = [at for at, name in names.items() if _ENTAILS.match(name)]
    if len(entails) != 1 or len(names) < 2:
        raise ValueError(
            f"it is no entailment model: id2label in config.json has {list(names.values())[:5]}, "
            "but needs one label called entailment or supported, and another"
        )
    return entails[0], next((at for at, name in names.items() if _CONTRADICTS.match(name)), None)


def _any_classifier(folder: Path) -> Classifier:
    import torch
    from transformers import AutoModelForSequenceClassification, AutoTokenizer

    options = {"local_files_only": True, "trust_remote_code": False}
    tokenizer = AutoTokenizer.from_pretrained(folder, **options)
    model, loading = AutoModelForSequenceClassification.from_pretrained(
        folder, use_safetensors=True, output_loading_info=True, **options
    )
    if loading["missing_keys"]:
        raise ValueError(f"its weights lack {min(loading['missing_keys'])}")
    model = model.to(torch.float32).eval()
    longest = min(tokenizer.model_max_length, 512)

    def logits(pairs: Sequence[Pair]) -> Any:
        claims, premises = map(list, zip(*pairs, strict=True))
        inputs = tokenizer(
            premises, claims, padding=True, truncation=True, max_length=longest,
            split_special_tokens=True, return_tensors="pt",
        )  # fmt: skip
        return (model(**inputs).logits,)

    return logits


def _read(classify: Classifier, pairs: list[Pair], entails: int, contradicts: int | None) -> Json:
    # Texts of like length share a batch, since most models pad to the longest.
    order = sorted(range(len(pairs)), key=lambda at: sum(map(len, pairs[at])))
    readings: list[list[float]] = [[] for _ in pairs]
    for start in range(0, len(order), _BATCH):
        batch = order[start : start + _BATCH]
        for logits in classify([pairs[at] for at in batch]):
            for at, row in zip(batch, logits.double().softmax(-1).tolist(), strict=True):
                readings[at] += row[entails], 0.0 if contradicts is None else row[contradicts]
    return readings


def main() -> None:
    folder = Path(sys.argv[1])
    # Whatever a library prints must stay out of the replies.
    replies = os.fdopen(os.dup(1), "w", encoding="utf-8")
    os.dup2(2, 1)
    os.environ.update(HF_HUB_OFFLINE="1", TOKENIZERS_PARALLELISM="false")
    # PyTorch looks for a temporary folder on import, but writes nothing to it here.
    tempfile.tempdir = os.environ["TORCHINDUCTOR_CACHE_DIR"] = str(folder)
    # In the hub's cache, a model's files are links to another folder.
    files = [file.resolve() for file in model_files(folder)]
    isolation = confine(Policy(read=(*python_installation(), folder, *files), subprocesses=False))
    try:
        config = json.loads((folder / "config.json").read_bytes())
        classes = _classes(config)
        import torch

        from pytest_acadeval.scoring.judge.deberta import Deberta, is_deberta_v3

        torch.set_grad_enabled(False)
        fast = is_deberta_v3(folder, config)
        classify = Deberta(folder, config).logits if fast else _any_classifier(folder)
        print(json.dumps(isolation), file=replies, flush=True)
        for line in sys.stdin:
            print(json.dumps(_read(classify, json.loads(line), *classes)), file=replies, flush=True)
    except Exception as error:
        sys.exit(" ".join(f"{type(error).__name__}: {error}".split()))
