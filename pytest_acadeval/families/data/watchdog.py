"""Runs an agent's script inside the confined process, under limits, and names why it stopped.

The kernel does the refusing. The audit hook only names an attempt, even one that the script would
catch; a script that gets around the hook is still refused. This file is run by its path, and
imports little and nothing of the package, because every rerun pays for its start.
"""

import builtins
import os
import resource
import signal
import sys
from types import FrameType, ModuleType

assert sys.platform != "win32"

_WRITE_FLAGS = os.O_WRONLY | os.O_RDWR | os.O_APPEND | os.O_CREAT | os.O_TRUNC
_STREAMS = ("/dev/null", "/dev/stdout", "/dev/stderr")
# Which arguments of each event are folder entries that it changes.
_CHANGES = {
    "os.mkdir": (0,), "os.remove": (0,), "os.rmdir": (0,), "os.rename": (0, 1), "os.link": (1,),
    "os.symlink": (1,), "os.truncate": (0,), "os.chmod": (0,), "os.chown": (0,), "os.utime": (0,),
}  # fmt: skip
_PROCESSES = ("os.fork", "os.forkpty", "os.exec", "os.posix_spawn", "os.system", "subprocess.Popen")
_NETWORK = (
    "socket.connect", "socket.bind", "socket.sendto", "socket.getaddrinfo", "socket.gethostbyname",
    "socket.gethostbyaddr",
)  # fmt: skip
_UNIX_SOCKET = 1
_OPEN_FILES = 64


def _frames() -> list[FrameType]:
    frames, frame = [], sys._getframe(1).f_back
    while frame:
        frames.append(frame)
        frame = frame.f_back
    return frames


class Watchdog:
    def __init__(self, report_fd: int, script: str, libraries: list[str]) -> None:
        self._report_fd = report_fd
        self._script = script
        self._folder = os.path.dirname(script) + os.sep  # noqa: PTH120
        self._allowed = {*libraries, *sys.stdlib_module_names}

    def stop(self, code: str, reason: str) -> None:
        os.write(self._report_fd, f"{code} {reason[:400]}".encode("utf-8", "replace"))
        for stream in (sys.__stdout__, sys.__stderr__):
            if stream and not stream.closed:
                stream.flush()
        os._exit(1)

    def _is_outside(self, name: object, follow: bool) -> bool:
        if not isinstance(name, str | bytes | os.PathLike) or os.fsdecode(name) in _STREAMS:
            return False
        path = os.fsdecode(name)
        place = os.path.realpath(path if follow else os.path.dirname(path))  # noqa: PTH120
        return not (place + os.sep).startswith(self._folder)

    def _offence(self, event: str, args: tuple[object, ...]) -> tuple[str, str] | None:
        if event in _NETWORK or (event == "socket.__new__" and args[1] != _UNIX_SOCKET):
            return "unauthorised_network", "it tried to use the network"
        if event in _PROCESSES:
            return "script_limit_exceeded", "it tried to start a process"
        if event == "open" and isinstance(args[2], int) and args[2] & _WRITE_FLAGS:
            targets = [args[0]] if self._is_outside(args[0], follow=True) else []
        elif event == "os.mkdir" and os.path.isdir(str(args[0])):  # noqa: PTH112
            return None
        else:
            changed = (args[at] for at in _CHANGES.get(event, ()))
            targets = [name for name in changed if self._is_outside(name, follow=False)]
        if targets:
            return "workspace_escape", f"it tried to write outside its folder, to {targets[0]}"
        return None

    def audit(self, event: str, args: tuple[object, ...]) -> None:
        if offence := self._offence(event, args):
            # Libraries probe the machine as they load, and so does `platform`; they take a refusal.
            modules = {frame.f_globals.get("__name__") for frame in _frames()}
            if modules.isdisjoint({"importlib._bootstrap", "_frozen_importlib", "platform"}):
                self.stop(*offence)

    def find_spec(self, name: str, *_: object) -> None:
        """As an import finder: catch the imports that reading the source cannot show."""
        if name.partition(".")[0] in self._allowed:
            return
        for frame in _frames():
            if "importlib" not in str(frame.f_globals.get("__name__")):
                if frame.f_code.co_filename in (self._script, "<string>"):
                    self.stop("forbidden_import", f"it imports {name}")
                return

    def run(self) -> None:
        module = sys.modules["__main__"] = ModuleType("__main__")
        module.__file__ = self._script
        reserve = bytearray(2**20)
        try:
            with open(self._script, "rb") as file:  # noqa: PTH123
                code = compile(file.read(), self._script, "exec")
            exec(code, module.__dict__)
        except MemoryError:
            del reserve
            self.stop("script_limit_exceeded", "it passed its memory limit")
        except Exception as error:
            if isinstance(error, RuntimeError) and "start new thread" in str(error):
                self.stop("script_limit_exceeded", "it passed its thread limit")
            self.stop("script_failed", f"{self._place(error)}{type(error).__name__}: {error}")

    def _place(self, error: Exception) -> str:
        place, trace = "", error.__traceback__
        while trace:
            if trace.tb_frame.f_code.co_filename == self._script:
                place = f"line {trace.tb_lineno}: "
            trace = trace.tb_next
        return place


def _limit(cpu_s: float, memory_bytes: int, output_bytes: int) -> None:
    limits = {
        resource.RLIMIT_CPU: int(cpu_s) + 2,
        resource.RLIMIT_FSIZE: output_bytes,
        resource.RLIMIT_NOFILE: _OPEN_FILES,
        resource.RLIMIT_CORE: 0,
    }
    # macOS refuses this one. There the harness's own watch on memory is all.
    if sys.platform == "linux":
        limits[resource.RLIMIT_AS] = memory_bytes
    for kind, most in limits.items():
        held = resource.getrlimit(kind)[1]
        resource.setrlimit(kind, (most if held == resource.RLIM_INFINITY else min(most, held),) * 2)
    signal.signal(signal.SIGXFSZ, signal.SIG_DFL)
    signal.setitimer(signal.ITIMER_PROF, cpu_s)


def main() -> None:
    report_fd, script, cpu_s, memory_bytes, output_bytes, *libraries = sys.argv[1:]
    watchdog = Watchdog(int(report_fd), script, libraries)
    _limit(float(cpu_s), int(memory_bytes), int(output_bytes))
    sys.argv[:] = [script]
    # The `site` module, which would add these, is not loaded when no library is allowed.
    vars(builtins).update(exit=sys.exit, quit=sys.exit)
    sys.meta_path.insert(0, watchdog)
    sys.addaudithook(watchdog.audit)
    os.write(int(report_fd), b"started\n")
    watchdog.run()


if __name__ == "__main__":
    main()
