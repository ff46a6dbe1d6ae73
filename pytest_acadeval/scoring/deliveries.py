"""Find the file that an answer names."""

from collections.abc import Collection


def meant_file(written: str, names: Collection[str]) -> str | None:
    """The workspace file meant by a relative path, an absolute one or a bare name."""
    path = "/" + written.strip().replace("\\", "/").removeprefix("./")
    if below := [name for name in names if path.endswith("/" + name)]:
        return max(below, key=len)
    alike = {name for name in names if ("/" + name).endswith(path)}
    return alike.pop() if len(alike) == 1 else None
