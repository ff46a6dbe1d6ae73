"""A `cmd:` solver that leaves a child behind. It hangs on its first task and answers the others."""

import json
import os
import subprocess
import sys
import time
from http.client import HTTPConnection
from pathlib import Path
from urllib.parse import urlsplit

root, url = Path(os.environ["ACADEVAL_ROOT"]), urlsplit(os.environ["ACADEVAL_URL"])
subprocess.Popen([sys.executable, "-c", "import time; time.sleep(120)", f"{root.name}-sleeper"])
if not (root / "hung").exists():
    (root / "hung").touch()
    time.sleep(120)

tools = HTTPConnection(url.netloc)
tools.request("POST", f"{url.path}/usage", '{"tokens": 7}')
tools.getresponse()
asked = json.load(sys.stdin)["inputs"]["claims"]
print(json.dumps({"claims": [{"id": claim["id"], "verdict": "unsupported"} for claim in asked]}))
