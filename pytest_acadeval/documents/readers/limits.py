"""How much the readers accept. Past a limit they refuse before they do the work."""

from pathlib import Path

from pytest_acadeval.contract.errors import InputError

MIB = 1024 * 1024
MAX_FILE_BYTES = 256 * MIB
MAX_MARKUP_BYTES = 64 * MIB
MAX_TAGS = 4_000_000
MAX_TEXT_CHARS = 32_000_000
MAX_PAGES = 5_000
MAX_NESTING = 200


def check_size(size: int, name: str, limit: int = MAX_FILE_BYTES) -> None:
    if size > limit:
        raise InputError(
            f"{name}: {size / MIB:,.0f} MiB is over the limit of {limit // MIB} MiB; split the file"
        )


def check_length(characters: int, name: str) -> None:
    if characters > MAX_TEXT_CHARS:
        raise InputError(
            f"{name}: the text is over the limit of {MAX_TEXT_CHARS:,} characters; split the file"
        )


def check_tags(markup: str, name: str) -> None:
    if markup.count("<") > MAX_TAGS:
        raise InputError(f"{name}: over the limit of {MAX_TAGS:,} tags; split the file")


def too_deep(name: str) -> InputError:
    return InputError(f"{name}: nested deeper than the limit of {MAX_NESTING} levels; flatten it")


def read_file(path: Path) -> bytes:
    """The bytes of a user's file or pipe. Raises `InputError`."""
    if path.is_dir():
        raise InputError(f"{path}: this is a folder; name a file in it")
    try:
        check_size(path.stat().st_size, str(path))
        with path.open("rb") as stream:
            # A pipe reports no size, so count it as it comes.
            data = bytearray()
            while chunk := stream.read(MIB):
                data += chunk
                check_size(len(data), str(path))
    except OSError as error:
        raise InputError(f"{path}: {error.strerror}; check the path and its permissions") from error
    return bytes(data)
