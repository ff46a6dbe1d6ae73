"""Local models in their confined process. Tiny random ones stand in where weights do not matter."""

import json
import shutil
import sys
from contextlib import closing
from pathlib import Path

import psutil
import pytest

from pytest_acadeval.confinement import kernel_confinement
from pytest_acadeval.contract.errors import InputError
from pytest_acadeval.scoring.judge import load_judge
from pytest_acadeval.scoring.judge.local import ModelProcess
from pytest_acadeval.scoring.judge.models import DEFAULT

pytestmark = pytest.mark.slow

CLAIM = "The drug lowered blood pressure."
FELL = "Blood pressure fell in the patients who took the drug."
ROSE = "The drug did not lower blood pressure; it raised it."
FILLER = " ".join(f"Clinic number {number} kept its own records." for number in range(300))


def workers():
    children = psutil.Process().children()
    return [child for child in children if "judge.worker" in " ".join(child.cmdline())]


@pytest.fixture(scope="module")
def local():
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("ACADEVAL_JUDGE_CACHE", "off")
        patch.setenv("ACADEVAL_JUDGE_API_KEY", "test-key-4711")
        with closing(load_judge("local")) as judge:
            assert judge.identity.startswith("MoritzLaurer/DeBERTa-v3-base-mnli-fever-anli@6f5cf0a")
            assert workers() == []
            judge.judge([("It started.", "It has started.")])
            yield judge


@pytest.fixture(scope="module")
def two_way(tmp_path_factory):
    """A model of another architecture, whose bias alone says `entailment`, its second label."""
    import torch
    from transformers import BertConfig, BertForSequenceClassification

    folder = tmp_path_factory.mktemp("model")
    sizes = {"hidden_size": 8, "intermediate_size": 8, "num_attention_heads": 2, "vocab_size": 6}
    labels = {0: "not_entailment", 1: "entailment"}
    config = BertConfig(num_hidden_layers=1, id2label=labels, **sizes)
    model = BertForSequenceClassification(config)
    model.classifier.bias.data = torch.tensor([-4.0, 4.0])
    model.save_pretrained(folder)
    (folder / "vocab.txt").write_text("[PAD]\n[UNK]\n[CLS]\n[SEP]\n[MASK]\ndrug\n", "utf-8")
    return folder


def test_the_default_model_tells_the_three_labels_apart(local):
    pairs = [(CLAIM, FELL), (CLAIM, ROSE), (CLAIM, "The nurses worked in three shifts.")]
    assert local.judge(pairs) == ["supported", "contradicted", "unsupported"]


def test_the_end_of_a_long_passage_decides(local):
    pairs = [(CLAIM, f"{FILLER} {ending}") for ending in (FELL, ROSE, "")]
    assert local.judge(pairs) == ["supported", "contradicted", "unsupported"]


def test_a_claim_too_long_to_read_whole_is_uncertain(local):
    assert local.judge([(f"{CLAIM} " * 60 + "It also cured cancer.", FELL)]) == ["uncertain"]


def test_the_model_runs_confined_and_without_secrets(local):
    (worker,) = workers()
    assert "test-key-4711" not in worker.environ().values()
    if sys.platform == "linux" and kernel_confinement():

        def filters(process):
            status = Path(f"/proc/{process.pid}/status").read_text("utf-8")
            return int(status.partition("Seccomp_filters:")[2].split()[0])

        assert filters(worker) > filters(psutil.Process())


def test_a_killed_worker_is_an_error_and_the_next_call_starts_another(local):
    workers()[0].kill()
    with pytest.raises(InputError, match="did not run"):
        local.judge([("Pain fell.", "Pain fell sharply.")])
    assert local.judge([("Pain fell.", "Pain fell sharply.")]) == ["supported"]
    local.close()
    assert workers() == []


def test_the_fast_path_agrees_with_transformers_whatever_the_batch():
    import torch
    from transformers import AutoModelForSequenceClassification, AutoTokenizer

    from pytest_acadeval.scoring.judge.deberta import Deberta, is_deberta_v3

    folder = DEFAULT.fetch()
    config = json.loads((folder / "config.json").read_bytes())
    assert is_deberta_v3(folder, config)
    # The last is long enough to reach the logarithmic positions.
    pairs = [(CLAIM, FELL), (CLAIM, ROSE), (CLAIM, f"{FELL} {FILLER[:900]}")]
    tokenizer = AutoTokenizer.from_pretrained(folder)
    model = AutoModelForSequenceClassification.from_pretrained(folder).float()
    with torch.no_grad():
        inputs = [tokenizer(premise, claim, return_tensors="pt") for claim, premise in pairs]
        expected = torch.cat([model(**encoded).logits for encoded in inputs])
        exact, _ = Deberta(folder, config, exact=True).logits(pairs)
        fast = Deberta(folder, config)
        together, alone = torch.stack(fast.logits(pairs)), torch.stack(fast.logits(pairs[1:2]))
    assert torch.allclose(exact, expected, atol=1e-3)
    assert torch.allclose(together[0].softmax(1), expected.softmax(1), atol=0.1)
    assert torch.allclose(together[:, 1:2], alone, atol=1e-4)


def test_a_folder_of_another_architecture_is_read_by_its_label_names(two_way):
    with closing(ModelProcess(two_way)) as process:
        (reading,) = process.read([(CLAIM, FELL)])
    assert reading.entailment > 0.99
    assert reading.contradiction == 0


def test_a_folder_is_known_by_its_content_and_must_hold_an_entailment_model(two_way, tmp_path):
    copy = shutil.copytree(two_way, tmp_path / "copy")
    assert load_judge(str(copy)).identity == load_judge(str(two_way)).identity
    config = copy / "config.json"
    config.write_text(config.read_text("utf-8").replace("entailment", "happy"), "utf-8")
    judge = load_judge(str(copy))
    assert judge.identity != load_judge(str(two_way)).identity
    with pytest.raises(InputError, match="no entailment model"):
        judge.judge([(CLAIM, FELL)])


def test_a_branch_on_the_hub_is_pinned_to_its_commit():
    name = DEFAULT.identity.partition("@")[0]
    assert len(load_judge(name).identity.removeprefix(f"{name}@").partition("#")[0]) == 40


def test_a_folder_that_holds_the_default_model_gets_the_default_blend(two_way):
    def blend(spec):
        return load_judge(str(spec)).identity.partition("#")[2]

    assert blend(DEFAULT.fetch()) == blend("local") != blend(two_way)
