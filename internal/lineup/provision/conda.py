"""Stand in for conda where there is none: create CACHE PREFIX SPEC..., or search CACHE NAME."""

import asyncio
import json
import os
import sys
from pathlib import Path

import rattler

CHANNEL = "conda-forge"


async def create(cache: Path, prefix: str, *specs: str) -> None:
    records = await rattler.solve(
        [CHANNEL],
        specs,
        gateway=rattler.Gateway(cache_dir=cache / "index"),
        virtual_packages=rattler.VirtualPackage.detect(),
    )
    await rattler.install(records, prefix, cache_dir=cache, show_progress=False)


async def search(cache: Path, name: str) -> None:
    gateway = rattler.Gateway(cache_dir=cache / "index")
    found = await gateway.query([CHANNEL], [rattler.Platform.current(), "noarch"], [name], recursive=False)
    builds = [{"version": str(record.version)} for records in found for record in records]
    print(json.dumps({name: builds}), flush=True)


command, folder, *args = sys.argv[1:]
asyncio.run(create(Path(folder), *args) if command == "create" else search(Path(folder), *args))
# The library's threads can crash the interpreter while it shuts down.
os._exit(0)
