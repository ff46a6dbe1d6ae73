"""The smallest honest agent: it quotes the estimates in its sources, and adds nothing."""

import re


def solve(task):
    """Return Markdown. A real agent would hand `task.prompt` to its model here."""
    return "\n".join(
        f'- One study reports: "{sentence}" [{source.id}]'
        for source in task.sources
        for sentence in re.split(r"(?<=[.?!]) ", " ".join(source.text.split()))
        if "95% CI" in sentence
    )
