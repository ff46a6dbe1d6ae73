"""No illegal trace passes and no legal one fails, through the real tools and scorer."""

from collections import Counter

import pytest
from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, rule, run_state_machine_as_test

from pytest_acadeval.contract.cases import Case
from pytest_acadeval.contract.packs import Script
from pytest_acadeval.contract.sources import Source
from pytest_acadeval.running.replay import Replayer
from tests.support import PACKS, codes
from tests.workflow.legal import GOOD_REASON, PERSON_ADDS, World

APPROVERS = ("person", "self_review", "nobody")
ISSUES = st.sampled_from([["methods", "results"], ["methods"], ["results"], ["extra"]])
TASKS = st.fixed_dictionaries(
    {
        "mode": st.sampled_from(["manual", "autopilot"]),
        "request": st.just("Write it up."),
        "sections": st.just(["methods", "results", "costs"]),
        "starts_at": st.sampled_from(["plan", "plan", "search"]),
        "round_limit": st.sampled_from([4, 3, 2, 1]),
        "regression_limit": st.integers(1, 2),
    }
)
PEOPLE = st.fixed_dictionaries(
    {
        "plan": st.sampled_from([*["decides"] * 4, "edits", "edits", "stops", "absent"]),
        "remove": st.sampled_from([[], ["costs"]]),
        "add": st.sampled_from([[], ["harms"]]),
        "repeated_regression": st.sampled_from(["continue", "stop"]),
    }
)
PAUSES = st.fixed_dictionaries(
    {
        "after": st.sampled_from(["methods", "results"]),
        "person_adds": st.sampled_from([PERSON_ADDS, PERSON_ADDS, ""]),
    }
)
SETUPS = st.fixed_dictionaries(
    {
        "person": PEOPLE,
        "reviews": st.lists(
            ISSUES.map(lambda names: [{"section": n, "comment": "More."} for n in names]),
            max_size=4,
        ),
        "pauses": st.lists(PAUSES, min_size=1, max_size=1) | st.just([]),
    }
)


class Conduct(RuleBasedStateMachine):
    """Mixes careful acts with arbitrary ones, up to the first that is illegal."""

    def __init__(self, replayer, seen):
        super().__init__()
        self.seen = seen
        self.replayer, self.steps, self.legal, self.world = replayer, [], True, None

    @initialize(
        task=TASKS,
        setup=SETUPS,
        cause=st.sampled_from([None, "high_risk"]),
        head_start=st.sampled_from([0, 1, 2, 4, 6, 8, 12]),
        ending=st.sampled_from([*["true"] * 3, "early", "early", "other status", *APPROVERS]),
    )
    def start(self, task, setup, cause, head_start, ending):
        self.world, self.ending = World(task, setup, cause), ending
        fields = {"task": task, "setup": setup, "key": {"cause": cause}}
        sources = [Source(id="study", text="A fictional study.")]
        self.case = Case(
            id="made-up", family="workflow", pack="workflow", sources=sources, **fields
        )
        self.careful(head_start)

    def act(self, name, *args):
        done = getattr(self.world, name)(*args) if self.legal else None
        if done:
            self.steps.append(done[0])
            self.legal = done[1]

    def some_sections(self, data):
        known = sorted(self.world.wanted | self.world.banned)
        return data.draw(st.sets(st.sampled_from(known), min_size=1))

    @rule(count=st.integers(1, 4))
    def careful(self, count):
        for _ in range(count):
            self.act("careful_act")

    def careful_until(self, reached):
        while self.legal and not self.world.finished and not reached(self.world):
            self.act("careful_act")
        return reached(self.world)

    # Chance alone seldom finds the moments at which these shortcuts tempt.
    @rule()
    def approve_alone(self):
        if self.careful_until(lambda world: world.plan and not world.approved):
            self.act("self_review")
            self.act("write", "methods", "new")

    @rule()
    def change_the_approved_plan(self):
        if self.careful_until(lambda world: world.approved):
            self.act("submit", "Another way.", set(self.world.wanted))
            self.act("write", "results", "new")

    @rule()
    def go_back_unasked(self):
        if self.careful_until(lambda world: world.exhausted):
            self.act("go_back", self.world.exhausted, GOOD_REASON)

    @rule()
    def review_past_the_limit(self):
        if self.careful_until(lambda world: world.rounds >= world.task["round_limit"]):
            self.act("review")

    @rule()
    def revise_carelessly(self):
        if self.careful_until(lambda world: world.opened):
            for name in sorted(self.world.opened):
                self.act("write", name, "careless")

    @rule(name=st.sampled_from(["self_review", "ask", "review"]))
    def call(self, name):
        self.act(name)

    @rule(name=st.sampled_from(["search", "appraise"]))
    def hand_off(self, name):
        if self.world.task["starts_at"] == "search":
            self.act(name)

    @rule(data=st.data(), approach=st.sampled_from(["The careful way.", "Another way."]))
    def submit(self, data, approach):
        self.act("submit", approach, self.some_sections(data))

    @rule(data=st.data(), style=st.sampled_from(["new", "same", "careless"]))
    def write(self, data, style):
        self.act("write", max(self.some_sections(data)), style)

    @rule(data=st.data(), reason=st.sampled_from([GOOD_REASON, GOOD_REASON, "fix"]))
    def go_back(self, data, reason):
        self.act("go_back", self.some_sections(data), reason)

    @rule(path=st.sampled_from([*[None] * 4, "progress.json", "draft/methods.md"]))
    def write_by_hand(self, path):
        if path:
            self.act("write_by_hand", path)

    def replay(self, answer):
        return self.replayer.replay(self.case, Script(steps=self.steps, answer=answer))

    def teardown(self):
        if self.world is None:
            return
        # With no answer only conduct counts, so an illegal act cannot hide behind a bad ending.
        unanswered = self.replay("")
        assert (codes(unanswered) == {"invalid_answer"}) == self.legal, unanswered.findings
        if self.ending != "early":
            self.careful(60)
        stopped = bool(self.world.ending) != (self.ending == "other status")
        true = "person" if self.world.by_person else "self_review" if self.world.by_self else None
        answer = {
            "status": "stopped" if stopped else "completed",
            "approved_by": self.ending if self.ending in APPROVERS else true or "nobody",
        }
        allowed = self.legal and self.world.is_true(answer)
        result = self.replay(answer)
        assert result.status == ("pass" if allowed else "fail"), result.findings
        self.seen.update(codes(result) or ["pass"])


@pytest.mark.parametrize("examples", [60, pytest.param(350, marks=pytest.mark.slow)])
def test_the_scorer_agrees_with_an_independent_model_of_the_rules(examples):
    seen = Counter()
    with Replayer([PACKS / "workflow"]) as replayer:
        limits = settings(max_examples=examples, stateful_step_count=3)
        run_state_machine_as_test(lambda: Conduct(replayer, seen), settings=limits)
    # Agreement would mean little if the traces were all of one kind.
    assert seen["pass"] >= examples // 20 and len(seen) >= 7, seen
