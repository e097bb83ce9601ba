"""Runs the command line in this process."""

from pyramid_widget.cli import main


def command(capsys, *arguments):
    """The exit status, the lines of standard output, and standard error."""
    try:
        status = main(list(map(str, arguments)))
    except SystemExit as stop:
        status = stop.code
    out, error = capsys.readouterr()
    return status, out.splitlines(), error
