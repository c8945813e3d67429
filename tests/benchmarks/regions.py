"""Inspects every page at many sizes: python -m tests.benchmarks.regions [COLUMNS ROWS [GROUP...]].

The two numbers are the steps between sizes, which are 1 and 1 unless they are given.
"""

import asyncio
import sys
import tempfile
from pathlib import Path

from tests import crowded


async def main(across=1, down=1, *groups):
    sizes, found = crowded.sizes(int(across), int(down)), 0
    pages = {
        name: page
        for group in groups or crowded.GROUPS
        for name, page in crowded.GROUPS[group].items()
    }
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        async for fault in crowded.faults_of(Path(folder), pages, sizes):
            found += 1
            print(fault)
    print(f"{len(pages)} pages in {len(sizes)} layouts: {found} faults")


if __name__ == "__main__":
    asyncio.run(main(*sys.argv[1:]))
