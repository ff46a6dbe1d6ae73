"""DeBERTa-v3 classifiers, faster on a CPU than through transformers.

The arithmetic is the same, except that texts are laid end to end without padding, the projections
of relative positions are worked out once, and the large products are in 8 bits where that works.
"""

import math
from collections.abc import Callable, Sequence
from pathlib import Path

import torch
from safetensors.torch import load_file
from tokenizers import Tokenizer
from torch import Tensor
from torch.nn import functional

from pytest_acadeval.contract.base import Json
from pytest_acadeval.scoring.judge.int8 import Int8Linear, int8_works
from pytest_acadeval.scoring.judge.protocol import Pair

_TOKENS = 512
_BUCKETS = 256
_ARCHITECTURE = {
    "architectures": ["DebertaV2ForSequenceClassification"],
    "hidden_act": "gelu",
    "max_position_embeddings": _TOKENS,
    "max_relative_positions": -1,
    "norm_rel_ebd": "layer_norm",
    "pooler_hidden_act": "gelu",
    "pos_att_type": ["p2c", "c2p"],
    "position_biased_input": False,
    "position_buckets": _BUCKETS,
    "relative_attention": True,
    "share_att_key": True,
    "type_vocab_size": 0,
}
_VARIANTS = ("conv_kernel_size", "embedding_size", "attention_head_size")
# Any ordinary text shows which channels are large.
_SAMPLE = (
    "Treatment reduces deaths among older patients with hypertension.",
    "In a trial of 412 adults (mean age 61), the drug lowered blood pressure by 8.5 mmHg, but "
    "mortality did not differ. The city council voted in March to close two bridges, which critics "
    "called a mistake.",
)


def is_deberta_v3(folder: Path, config: Json) -> bool:
    return (
        all(config.get(name) == value for name, value in _ARCHITECTURE.items())
        and not any(name in config for name in _VARIANTS)
        and all((folder / name).is_file() for name in ("model.safetensors", "tokenizer.json"))
    )


def _buckets() -> Tensor:
    """The embedding's row for each distance from -511 to 511: exact nearby, logarithmic beyond."""
    distance, near = torch.arange(1 - _TOKENS, _TOKENS), _BUCKETS // 2
    scaled = (distance.abs().clamp(min=near) / near).log() / math.log((_TOKENS - 1) / near)
    far = ((scaled * (near - 1)).ceil().long() + near) * distance.sign()
    rows = torch.where(distance.abs() <= near, distance, far) + _BUCKETS
    return rows.clamp(0, 2 * _BUCKETS - 1)


def _by_position(vectors: Tensor, by_distance: Tensor) -> Tensor:
    """For each head, the product of vector i with the embedding of the distance j - i."""
    heads, n, _ = vectors.shape
    scores = (vectors @ by_distance[:, _TOKENS - n : _TOKENS + n - 1].mT).contiguous()
    return scores.as_strided((heads, n, n), (n * (2 * n - 1), 2 * n - 2, 1), n - 1)


class _Weights:
    def __init__(self, folder: Path, config: Json) -> None:
        self.tensors = load_file(folder / "model.safetensors")
        self._epsilon = config["layer_norm_eps"]

    def of(self, name: str) -> tuple[Tensor, Tensor]:
        return self.tensors[f"{name}.weight"].float(), self.tensors[f"{name}.bias"].float()

    def norm(self, name: str) -> Callable[[Tensor], Tensor]:
        gain, bias = self.of(f"{name}.LayerNorm")
        epsilon = self._epsilon
        return lambda states: functional.layer_norm(states, gain.shape, gain, bias, epsilon)


class _Linear:
    """Exact on its first inputs. If `quantise`, those set the scales for 8 bits from then on."""

    def __init__(self, weight: Tensor, bias: Tensor, quantise: bool) -> None:
        self._exact = [weight, bias]
        self._quantise = quantise
        self._fast: Int8Linear | None = None

    def __call__(self, inputs: Tensor) -> Tensor:
        if self._fast:
            return self._fast(inputs)
        weight, bias = self._exact
        if self._quantise:
            self._fast = Int8Linear(weight, bias, inputs)
            self._exact.clear()
        return functional.linear(inputs, weight, bias)


class _Layer:
    def __init__(
        self, weights: _Weights, name: str, distances: Tensor, heads: int, quantise: bool
    ) -> None:
        query, key, value = (
            weights.of(f"{name}.attention.self.{part}_proj") for part in ("query", "key", "value")
        )
        scale = math.sqrt(3 * len(query[1]) / heads)
        query = query[0] / scale, query[1] / scale
        self._heads = heads
        self._distance_keys = self._by_head(functional.linear(distances, *key)[_buckets().flip(0)])
        self._distance_queries = self._by_head(functional.linear(distances, *query)[_buckets()])
        weight, bias = (torch.cat(parts) for parts in zip(query, key, value, strict=True))
        self._project = _Linear(weight, bias, quantise)
        self._merge, self._widen, self._narrow = (
            _Linear(*weights.of(f"{name}.{part}.dense"), quantise)
            for part in ("attention.output", "intermediate", "output")
        )
        self._attention_norm = weights.norm(f"{name}.attention.output")
        self._output_norm = weights.norm(f"{name}.output")

    def __call__(self, states: Tensor, lengths: list[int]) -> Tensor:
        texts = self._project(states).split(lengths)
        attended = torch.cat([self._attend(text) for text in texts])
        states = self._attention_norm(self._merge(attended).add_(states))
        wide = functional.gelu(self._widen(states))
        return self._output_norm(self._narrow(wide).add_(states))

    def _by_head(self, vectors: Tensor) -> Tensor:
        return vectors.unflatten(1, (self._heads, -1)).transpose(0, 1).contiguous()

    def _attend(self, text: Tensor) -> Tensor:
        query, key, value = map(self._by_head, text.chunk(3, 1))
        scores = _by_position(query, self._distance_keys)
        scores = scores + _by_position(key, self._distance_queries).mT
        return (scores.baddbmm_(query, key.mT).softmax(-1) @ value).transpose(0, 1).flatten(1)


class Deberta:
    def __init__(self, folder: Path, config: Json, *, exact: bool = False) -> None:
        self._tokenizer = Tokenizer.from_file(str(folder / "tokenizer.json"))
        self._tokenizer.no_padding()
        self._tokenizer.enable_truncation(_TOKENS)
        # A "[SEP]" in a claim is text.
        self._tokenizer.encode_special_tokens = True
        weights = _Weights(folder, config)
        self._embeddings = weights.tensors["deberta.embeddings.word_embeddings.weight"]
        self._norm = weights.norm("deberta.embeddings")
        distances = weights.tensors["deberta.encoder.rel_embeddings.weight"].float()
        distances = weights.norm("deberta.encoder")(distances)
        heads, quantise = config["num_attention_heads"], not exact and int8_works()
        self._layers = [
            _Layer(weights, f"deberta.encoder.layer.{at}", distances, heads, quantise)
            for at in range(config["num_hidden_layers"])
        ]
        self._pooler, self._classifier = weights.of("pooler.dense"), weights.of("classifier")
        self.logits([_SAMPLE])

    def logits(self, pairs: Sequence[Pair]) -> tuple[Tensor, Tensor]:
        """The classifier's usual output, and its mean output over the claim's own tokens."""
        texts = [self._tokenizer.encode(premise, claim) for claim, premise in pairs]
        lengths = [len(text) for text in texts]
        tokens = torch.tensor([token for text in texts for token in text.ids])
        states = self._norm(self._embeddings[tokens].float())
        for layer in self._layers:
            states = layer(states, lengths)
        pooled = functional.gelu(functional.linear(states, *self._pooler))
        outputs = functional.linear(pooled, *self._classifier).split(lengths)
        claims = [max(1, text.sequence_ids.count(1)) for text in texts]
        by_claim = [rows[-1 - n : -1].mean(0) for rows, n in zip(outputs, claims, strict=True)]
        return torch.stack([rows[0] for rows in outputs]), torch.stack(by_claim)
