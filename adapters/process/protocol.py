"""The adapter protocol, for the adapters that are written in Python."""

import json
import re
import sys
from collections.abc import Callable
from typing import Any

Message = dict[str, Any]


def decode(encoded: str) -> str:
    """Reverse the byte codec. Bytes that are not UTF-8 raise UnicodeDecodeError."""
    raw = re.sub(
        rb"\\x(..)", lambda byte: bytes([int(byte[1], 16)]), encoded.encode("ascii")
    )
    return raw.decode()


def serve(greeting: Message, answer: Callable[[Message], Message]) -> None:
    """Greet, then answer each request with what `answer` returns."""
    print(json.dumps({"protocol": 1, **greeting}), flush=True)
    for line in sys.stdin.buffer:
        request = json.loads(line)
        try:
            request["path"] = decode(request["path"])
        except UnicodeDecodeError:
            reply = {"unsupported": "it takes UTF-8 text only"}
        else:
            reply = answer(request)
        print(json.dumps({"seq": request["seq"], **reply}), flush=True)
