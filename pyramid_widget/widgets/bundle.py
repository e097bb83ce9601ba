"""The front end, sent once for all of a kernel's widgets, so that a saved notebook has one copy."""

from typing import Any

import traitlets

from . import STATIC

LOADER = """
async function load(js, css) {
  const style = document.getElementById("pw-styles") ?? document.createElement("style");
  document.head.append(Object.assign(style, { id: "pw-styles", textContent: css }));
  return import(URL.createObjectURL(new Blob([js], { type: "text/javascript" })));
}
export default {
  async render({ model, el }) {
    const id = model.get("_bundle").replace("IPY_MODEL_", "");
    const bundle = await model.widget_manager.get_model(id);
    bundle.loaded ??= load(bundle.get("js"), bundle.get("css"));
    return (await bundle.loaded).default.render({ model, el, bundle });
  },
};
"""

_JS, _CSS = ((STATIC / f"pyramid.{kind}").read_text(encoding="utf-8") for kind in ("js", "css"))
_shared: Any = None


def bundle_trait() -> traitlets.Any:
    """Refers to the shared widget, as `layout` refers to a Layout."""
    return traitlets.Any().tag(sync=True, to_json=_reference)


def shared_bundle() -> Any:
    """None on the static site, whose pages have the front end already and may lack ipywidgets."""
    global _shared
    if _JS and (_shared is None or _shared.comm is None):
        _shared = _new_bundle()
    return _shared


def _reference(bundle: Any, _widget: object) -> str | None:
    return f"IPY_MODEL_{bundle.model_id}" if bundle and bundle.comm else None


def _new_bundle() -> Any:
    import ipywidgets

    class Bundle(ipywidgets.Widget):  # type: ignore[misc]
        js = traitlets.Unicode(_JS).tag(sync=True)
        css = traitlets.Unicode(_CSS).tag(sync=True)

        def set_state(self, sync_data: Any) -> None:
            """No browser may change the code that another will run."""

    return Bundle()
