"""Times the report on a simulated term's attempts, and on ten times as many.

python -m benchmarks.report
"""

import argparse
import tempfile
import time
from collections.abc import Callable
from dataclasses import replace

from pyramid_widget.classroom.records.classes import ClassRecords
from pyramid_widget.classroom.reports import LiveReport, report_csv, report_html
from tests.support.classes import simulated_class
from tests.support.pupils import DAY

LESSONS_A_TERM = 36
TERMS = 10


def seconds(work: Callable[[], object]) -> float:
    start = time.process_time()
    work()
    return time.process_time() - start


def measure(records: ClassRecords, class_id: int) -> dict[str, float]:
    live = LiveReport(records, class_id)
    times = {"read and compute": seconds(live.current)}
    report = live.current()
    times["HTML"] = seconds(lambda: report_html(report))
    times["CSV"] = seconds(lambda: report_csv(report))
    pupil = report.pupils[0]
    records.add_attempts(pupil.pupil.id, [replace(pupil.attempts[-1], id=f"new-{report.answers}")])
    times["live update"] = seconds(live.current)
    return times | {"attempts": report.answers}


def least(records: ClassRecords, class_id: int, runs: int) -> dict[str, float]:
    results = [measure(records, class_id) for _run in range(runs)]
    return {name: min(result[name] for result in results) for name in results[0]}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--pupils", type=int, default=30)
    parser.add_argument("--runs", type=int, default=2)
    args = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder, ClassRecords(folder) as records:
        class_id = simulated_class(records, pupils=args.pupils, lessons=LESSONS_A_TERM)
        one = least(records, class_id, args.runs)
        for pupil in records.pupils(class_id):
            first_term = records.attempts(pupil.id)
            for term in range(1, TERMS):
                shift = term * LESSONS_A_TERM * DAY  # Into the past: a date ahead is not believed.
                earlier = (replace(a, id=f"{term}{a.id}", at=a.at - shift) for a in first_term)
                records.add_attempts(pupil.id, earlier)
        ten = least(records, class_id, args.runs)
    print(f"{'CPU seconds':18}{'one term':>12}{'ten terms':>12}{'ratio':>8}")
    for name in one:
        digits = 0 if name == "attempts" else 3
        ratio = ten[name] / one[name]
        print(f"{name:18}{one[name]:12.{digits}f}{ten[name]:12.{digits}f}{ratio:8.1f}")


if __name__ == "__main__":
    main()
