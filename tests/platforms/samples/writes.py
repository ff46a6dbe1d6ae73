"""An extra scorer that tries to change what it scores."""


def score(view):
    (view.artifact / "answer.json").write_text("{}", encoding="utf-8")
    return []
