"""The hooks. Every pytest run loads this module, so it imports nothing heavy."""

from pathlib import Path


def pytest_acadeval_packs():
    return [Path(__file__).parent / "pack"]


def pytest_acadeval_families():
    return {"sample-size": "acadeval_lab.sample_size:SampleSize"}


def pytest_acadeval_scorers():
    return ["acadeval_lab.privacy:score"]
