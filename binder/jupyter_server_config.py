"""On Binder, Voila runs inside the Jupyter server, where `pyramid-widget serve` has no say."""

from typing import Any


def set_xsrf_cookie(handler: Any, **_page: Any) -> None:
    """Without the cookie a page cannot stop its kernel, and each reload would leave one behind."""
    handler.xsrf_token  # noqa: B018


config = get_config()  # noqa: F821
config.VoilaConfiguration.prelaunch_hook = set_xsrf_cookie
config.MappingKernelManager.cull_idle_timeout = 600
config.MappingKernelManager.cull_interval = 60
