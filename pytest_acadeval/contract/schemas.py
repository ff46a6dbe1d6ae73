"""The published JSON Schemas."""

import json

from pydantic import BaseModel

from pytest_acadeval.contract.audit import Audit
from pytest_acadeval.contract.baselines import Baseline
from pytest_acadeval.contract.findings import Finding
from pytest_acadeval.contract.ledger import Ledger, Locator
from pytest_acadeval.contract.packs import CaseFile, Manifest, Script
from pytest_acadeval.contract.releases import Evidence
from pytest_acadeval.contract.results import Result
from pytest_acadeval.contract.runs import Run
from pytest_acadeval.contract.task import TaskFile
from pytest_acadeval.contract.trace import TraceEntry

MODELS: dict[str, type[BaseModel]] = {
    "pack": Manifest,
    "case": CaseFile,
    "task": TaskFile,
    "submission": Script,
    "ledger": Ledger,
    "locator": Locator,
    "finding": Finding,
    "trace-entry": TraceEntry,
    "result": Result,
    "run": Run,
    "baseline": Baseline,
    "evidence": Evidence,
    "audit": Audit,
}


def schema_text(name: str, model: type[BaseModel]) -> str:
    heading = {
        "$schema": "https://json-schema.org/draft/2020-12/schema",
        "$id": f"urn:pytest-acadeval:{name}:1",
    }
    return json.dumps(heading | model.model_json_schema(), indent=1, ensure_ascii=False) + "\n"
