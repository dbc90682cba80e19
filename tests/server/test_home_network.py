"""Runs the tests that listen beyond loopback, inside a network that holds nothing else."""

import os
import sys
from pathlib import Path

import pytest

from tests.support.namespaces import namespace

ADDRESS = "192.168.77.5"


@pytest.mark.full
def test_sharing_on_a_home_network_of_the_tests_own():
    with namespace("net", "ip") as private:
        private.run("ip", "link", "set", "lo", "up")
        private.run("ip", "address", "add", f"{ADDRESS}/32", "dev", "lo")
        inner = Path(__file__).with_name("in_a_private_network.py")
        marked = os.environ | {"TARSAS_TEST_ADDRESS": ADDRESS}
        done = private.run(sys.executable, "-m", "pytest", "-q", "-p", "no:cacheprovider", inner, env=marked)
    assert "passed" in done.stdout and "skipped" not in done.stdout
