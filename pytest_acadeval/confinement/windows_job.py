"""A Windows job object: it keeps track of a process's descendants, even once they are orphans."""

import ctypes
import sys
from ctypes import wintypes

assert sys.platform == "win32"

_SET_QUOTA_AND_TERMINATE = 0x0101
_kernel = ctypes.WinDLL("kernel32")
_kernel.CreateJobObjectW.restype = _kernel.OpenProcess.restype = wintypes.HANDLE


class Job:
    """If Windows refuses the job, `kill` does nothing, and only living parents lead to children."""

    def __init__(self, pid: int) -> None:
        self._handle = wintypes.HANDLE(_kernel.CreateJobObjectW(None, None))
        process = wintypes.HANDLE(_kernel.OpenProcess(_SET_QUOTA_AND_TERMINATE, False, pid))
        _kernel.AssignProcessToJobObject(self._handle, process)
        _kernel.CloseHandle(process)

    def kill(self) -> None:
        _kernel.TerminateJobObject(self._handle, 1)
        _kernel.CloseHandle(self._handle)
