"""The teacher's view of a class: as data, HTML, text and CSV."""

from .live import LiveReport, class_quick, class_report, read_quick, report, set_class_quick
from .page import SECTIONS, STYLE, report_html, report_page, section_html
from .spreadsheet import report_csv
from .summary import Report
from .text import report_text

__all__ = [
    "SECTIONS",
    "STYLE",
    "LiveReport",
    "Report",
    "class_quick",
    "class_report",
    "read_quick",
    "report",
    "report_csv",
    "report_html",
    "report_page",
    "report_text",
    "section_html",
    "set_class_quick",
]
