import subprocess
import sys

import pytest

# In a process of its own, since other tests import torch, which turns forking off.
PROGRAM = """
import os
from mwplab.runtime import parallel
parallel.cores = lambda: 2
def work(items):
    return [(item * 2, os.getpid()) for item in items]
results = parallel.in_chunks(work, range({count}), size=3)
print([value for value, _ in results] == list(range(0, 2 * {count}, 2)), len({{pid for _, pid in results}}) > 1)
"""


@pytest.mark.parametrize(("count", "forks"), [(0, False), (3, False), (7, False), (20, sys.platform == "linux")])
def test_results_keep_their_order_and_only_a_long_list_is_shared(count, forks):
    printed = subprocess.check_output([sys.executable, "-c", PROGRAM.format(count=count)], text=True)
    assert printed.split() == ["True", str(forks)]
