from polyhall.school.progress.report_csv import report_csv
from polyhall_proto import pb


def test_a_name_that_was_stored_uncleaned_puts_no_controls_in_the_file():
    report = pb.Report()
    report.pupils.add(name="\0=Kit\x1b[2m\r\n\u202eKite\x07")
    row = report_csv(report).decode("utf-8-sig").split("\r\n")[1]
    assert row.startswith("'=Kit Kite,")
