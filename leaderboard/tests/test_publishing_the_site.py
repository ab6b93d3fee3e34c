import subprocess

from gate_support import program
from run_folders import ROOT


def test_the_pages_workflow_and_the_browsers_installer_pass_their_linters():
    subprocess.run([program("actionlint"), ROOT / ".github/workflows/pages.yml"], check=True)
    subprocess.run([program("shellcheck"), ROOT / ".ci/install-browser"], check=True)
