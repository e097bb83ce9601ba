"""The kernels behind the app's pages."""

import sys
from typing import Any

from jupyter_client.kernelspec import KernelSpec, KernelSpecManager

IDLE_SECONDS = 60
"""How long a kernel outlives a page that left without a word."""


class OwnPython(KernelSpecManager):
    """Whatever kernel a notebook names, run it on the Python that we are installed in."""

    def get_kernel_spec(self, kernel_name: str) -> KernelSpec:
        argv = [sys.executable, "-m", "ipykernel_launcher", "-f", "{connection_file}"]
        argv += ["--HistoryManager.enabled=False", "--log-level=ERROR"]
        return KernelSpec(argv=argv, display_name="Python", language="python")

    def get_all_specs(self) -> dict[str, Any]:
        return {"python3": {"resource_dir": "", "spec": self.get_kernel_spec("python3").to_dict()}}
