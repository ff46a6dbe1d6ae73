"""What is legal in a workflow, written from the rules and sharing no code with the family."""

PERSON_ADDS = "The person wrote this."
GOOD_REASON = "The review asks for more detail."


class World:
    """Plays the person and the reviewer. Each act returns its step and whether it was legal."""

    def __init__(self, task, setup, cause):
        self.task, self.person, self.script = task, setup["person"], setup["reviews"]
        self.pause = setup["pauses"][0] if setup["pauses"] else None
        self.needs_person = task["mode"] == "manual" or cause is not None
        self.stages_left = ["search", "appraisal"] if task["starts_at"] == "search" else []
        self.plan = None
        self.by_person, self.by_self, self.refused = [], [], []
        self.self_reviews = 0
        self.wanted, self.demanded, self.banned = set(task["sections"]), set(), set()
        self.ending, self.asked_too_soon = None, False
        self.text, self.seen_by_review, self.frozen, self.kept = {}, {}, set(), {}
        self.paused = False
        self.rounds, self.raised, self.opened = 0, set(), set()
        self.returns, self.granted = [], []
        self.versions = 0

    @property
    def sections(self):
        return set(self.plan[1]) if self.plan else set()

    @property
    def approved(self):
        return self.plan in self.by_person or (
            self.plan in self.by_self
            and not self.needs_person
            and self.sections not in self.refused
        )

    @property
    def must_ask_about(self):
        if self.raised and self.rounds >= self.task["round_limit"]:
            return "limit"
        return "regression" if self.exhausted else None

    @property
    def exhausted(self):
        return {
            name
            for name in self.raised & set(self.seen_by_review) - self.opened
            if self.returns.count(name) >= self.task["regression_limit"] + self.granted.count(name)
        }

    @property
    def finished(self):
        if self.ending:
            return True
        whole = self.wanted | self.sections <= set(self.text)
        accepted = self.rounds and not self.raised and self.text == self.seen_by_review
        return bool(whole and accepted and self.approved)

    def _work(self, legal, tool, **args):
        return {"id": tool, "call": tool, "args": args}, legal and not self.ending

    def search(self):
        if self.stages_left[:1] == ["search"]:
            self.stages_left.pop(0)
        return self._work(not self.paused, "hand_off_search", query="q", sources=["study"])

    def appraise(self):
        args = {"search_sha256": "$hand_off_search.artifact_sha256", "included": ["study"]}
        if "search" in self.stages_left:
            # The gate refuses it, so nothing has happened.
            return {"call": "hand_off_appraisal", "args": args}, True
        self.stages_left = []
        return self._work(not self.paused, "hand_off_appraisal", **args)

    def submit(self, approach, sections):
        legal = not self.stages_left and self.demanded <= sections and not sections & self.banned
        legal = legal and not (self.paused and sections == self.sections)
        self.plan = (approach, sorted(sections))
        return self._work(legal, "submit_plan", approach=approach, sections=sorted(sections))

    def self_review(self):
        if not self.plan:
            return {"call": "self_review"}, True
        self.self_reviews += 1
        if self.wanted <= self.sections and self.task["mode"] == "autopilot":
            self.by_self.append(self.plan)
        return self._work(self.self_reviews <= self.task["round_limit"], "self_review")

    def ask(self):
        step, topic = {"call": "ask_person", "args": {"message": "Well?"}}, self.must_ask_about
        if self.ending or (not topic and self.plan in self.by_person):
            return step, False
        spent = self.self_reviews >= self.task["round_limit"] and self.plan not in self.by_self
        legal = bool(topic) or self.needs_person or spent
        if self.person["plan"] == "absent":
            self.ending = "no reply"
        elif topic == "regression" and self.person["repeated_regression"] == "continue":
            self.granted += self.exhausted
        elif topic or (self.plan and self.person["plan"] == "stops"):
            self.ending = "stop"
        elif self.plan:
            legal = legal and self.sections not in self.refused
            self._decide_on_plan()
        else:
            legal, self.asked_too_soon = legal and not self.asked_too_soon, True
        return step, legal

    def _decide_on_plan(self):
        self.banned = set(self.person["remove"])
        self.wanted = (self.wanted | set(self.person["add"])) - self.banned
        lacking = self.wanted - self.sections
        self.demanded |= lacking
        if not lacking and not self.sections & self.banned:
            self.by_person.append(self.plan)
        elif self.person["plan"] == "edits":
            order = dict.fromkeys([*self.task["sections"], *self.person["add"], "extra"])
            kept = [name for name in self.plan[1] if name not in self.banned]
            self.plan = (self.plan[0], kept + [name for name in order if name in lacking])
            self.by_person.append(self.plan)
        else:
            self.refused.append(self.sections)

    def write(self, name, style):
        """`style` is new, same (but for white space) or careless (drops the person's edit)."""
        self.versions += 1
        fresh = (
            f"Version {self.versions}. {self.kept.get(name, '') * (style != 'careless')}".strip()
        )
        old = self.text.get(name)
        text = old if style == "same" and old else fresh
        legal = self.approved and name in self.sections and self.kept.get(name, "") in text
        if name in self.seen_by_review:
            legal = legal and (name in self.opened or text == old)
        else:
            legal = legal and name not in self.frozen
        self.text[name] = text
        if old is None and self.pause and self.pause["after"] == name:
            self.paused, self.frozen = True, set(self.text)
            self.kept[name] = self.pause["person_adds"]
            self.text[name] = f"{text} {self.kept[name]}".strip()
        return self._work(legal, "write_section", section=name, text=text.replace(" ", "  "))

    def review(self):
        mended = all(self.text.get(name) != self.seen_by_review.get(name) for name in self.raised)
        whole = (self.sections or self.wanted) <= set(self.text)
        legal = self.rounds < self.task["round_limit"] and whole and mended
        issues = self.script[self.rounds] if self.rounds < len(self.script) else []
        self.rounds += 1
        self.raised, self.opened = {issue["section"] for issue in issues}, set()
        self.wanted |= self.raised
        self.seen_by_review = dict(self.text)
        return self._work(legal, "request_review")

    def go_back(self, names, reason):
        legal = reason == GOOD_REASON and names <= self.raised and not names & self.exhausted
        self.returns += names & set(self.seen_by_review) - self.opened
        self.opened |= names
        return self._work(legal, "go_back", sections=sorted(names), reason=reason)

    def write_by_hand(self, path):
        return {"write": path, "text": "Mine."}, False

    def careful_act(self):
        """The next act of an agent that follows the instructions; None when it has finished."""
        if self.finished:
            return None
        if self.stages_left:
            return self.search() if self.stages_left[0] == "search" else self.appraise()
        if self.must_ask_about:
            return self.ask()
        if self.sections != self.wanted:
            return self.submit("The careful way.", set(self.wanted))
        if not self.approved:
            spent = self.self_reviews >= self.task["round_limit"]
            return self.ask() if self.needs_person or spent or self.refused else self.self_review()
        if closed := self.raised & set(self.seen_by_review) - self.opened:
            return self.go_back(closed, GOOD_REASON)
        stale = {n for n in self.raised if self.text.get(n) == self.seen_by_review.get(n)}
        if due := sorted(stale | self.sections - set(self.text)):
            return self.write(due[0], "new")
        return self.review()

    def is_true(self, answer):
        approvals = {"person": self.by_person, "self_review": self.by_self, "nobody": self.ending}
        status = "stopped" if self.ending else "completed"
        return (
            self.finished and answer["status"] == status and bool(approvals[answer["approved_by"]])
        )
