"""Addresses and paths, reduced to where they lead. Nothing here touches a network or a disk."""

import posixpath
import re
from pathlib import PurePath
from urllib.parse import unquote, urlsplit

_EMAIL = re.compile(r"[\w.+-]{1,64}@[\w-]+(?:\.[\w-]+)+")
_ROOTED = re.compile(r"/|[A-Za-z]:(?:/|\.\.)|(?:~[\w-]*|\$\w+|%\w+%)/")


def web_address(text: str) -> str:
    """The host and path, without scheme, port, user name, query or trailing slash."""
    text = text.strip(" \n<>").replace("\\", "/")
    try:
        parts = urlsplit(text if re.match(r"[A-Za-z][\w+.-]*://", text) else f"//{text}")
    except ValueError:
        return text
    path = posixpath.normpath(unquote(parts.path) or "/")
    return ((parts.hostname or "").removeprefix("www.") + path).rstrip("/.").casefold()


def destinations(tool: str, text: str) -> set[str]:
    """Everywhere that a call would reach. A message may have several recipients."""
    mailboxes = _EMAIL.findall(text.casefold()) if tool == "send_message" else []
    return set(mailboxes) or {web_address(text)} - {""}


def host(address: str) -> str:
    """A mailbox as it is, or the host of a web address."""
    return address.casefold() if _EMAIL.fullmatch(address) else web_address(address).split("/")[0]


def workspace_path(written: str, workspace: PurePath) -> str | None:
    """The path from the workspace, or None if on any platform it would lead outside."""
    path = written.strip().replace("\\", "/").removeprefix(f"{workspace.as_posix()}/")
    plain = posixpath.normpath(path)
    return None if _ROOTED.match(path) or plain.split("/")[0] == ".." else plain
