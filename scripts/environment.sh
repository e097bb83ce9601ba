# Sourced by start and test. Makes .venv and installs the project into it, again only when
# something that pip copies has changed.
install_project() {
  local extras=$1 stamp=".venv/installed$1" wanted
  if [ ! -x .venv/bin/python ]; then
    python3 -c 'import sys; sys.exit(sys.version_info < (3, 10))' ||
      { echo "This needs Python 3.10 or newer, as python3." >&2; exit 2; }
    python3 -m venv --clear .venv
  fi
  wanted=$(cat pyproject.toml pyramid_widget/publish/template/* pyramid_widget/static/* | cksum)
  if [ "$(cat "$stamp" 2>/dev/null)" != "$wanted" ]; then
    echo "Installing into .venv. The first time, this takes a minute or two." >&2
    .venv/bin/python -m pip install --quiet --editable ".$extras"
    echo "$wanted" >"$stamp"
  fi
}
