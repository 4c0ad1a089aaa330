"""A whole globoracle adapter: it holds Python's fnmatch to the contract."""

import fnmatch
import json
import platform
import re
import sys

LACKING = ["braces", "recursive_double_star", "extglob", "case_insensitive"]
LACKING += ["pathname", "period", "casefold", "leading_dir", "extmatch", "locale"]


def decode(field: str) -> bytes:
    """Reverse the byte codec, in which \\xNN stands for one byte."""
    return re.sub(rb"\\x(..)", lambda m: bytes([int(m[1], 16)]), field.encode())


def send(**message: object) -> None:
    print(json.dumps(message), flush=True)


send(
    protocol=1,
    name="fnmatch",
    version=platform.python_version(),
    kinds=["matcher", "fnmatch"],
    gaps=dict.fromkeys(LACKING, "fnmatchcase has no such option"),
)
for line in sys.stdin:
    request = json.loads(line)
    matched = fnmatch.fnmatchcase(decode(request["path"]), decode(request["pattern"]))
    send(seq=request["seq"], result=matched)
