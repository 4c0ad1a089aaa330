"""Stand in for conda's create and search, where there is no conda."""

import argparse
import asyncio
import json
import os
from pathlib import Path

import rattler

parser = argparse.ArgumentParser()
parser.add_argument("command")
parser.add_argument("specs", nargs="+")
parser.add_argument("--prefix")
parser.add_argument("--channel")
for implied in ("--quiet", "--yes", "--json", "--override-channels"):
    parser.add_argument(implied, action="store_true")
args = parser.parse_intermixed_args()
cache = Path(os.environ["CONDA_PKGS_DIRS"])
gateway = rattler.Gateway(cache_dir=cache / "index")


async def create() -> None:
    host = rattler.VirtualPackage.detect()
    records = await rattler.solve(
        [args.channel], args.specs, gateway=gateway, virtual_packages=host
    )
    await rattler.install(records, args.prefix, cache_dir=cache, show_progress=False)


async def search() -> None:
    found = await gateway.query(
        [args.channel],
        [rattler.Platform.current(), "noarch"],
        args.specs,
        recursive=False,
    )
    builds = [
        {"version": str(record.version)} for records in found for record in records
    ]
    print(json.dumps({args.specs[0]: builds}), flush=True)


asyncio.run(create() if args.command == "create" else search())
# The library's threads can crash the interpreter while it shuts down.
os._exit(0)
