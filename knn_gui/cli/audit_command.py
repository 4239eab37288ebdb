"""`knn-gui audit`: print the label errors, duplicates and outliers of a set."""

import json
from argparse import Namespace

from knn_gui.cli.progress_bar import print_warnings, show_progress
from knn_gui.core.collection_names import MNIST
from knn_gui.service.recognition_service import RecognitionService

_FINDING_TEMPLATES = {
    "label": "{index}: labelled {label}, but its neighbours say {suggested}",
    "duplicate": "{index}: nearly the same as {other}, at distance {distance}",
    "outlier": "{index}: labelled {label}, and unlike any other",
}


def run_command(arguments: Namespace) -> int:
    service = RecognitionService(arguments.device)
    with show_progress("Auditing") as on_progress:
        report = service.audit_examples(arguments.set or MNIST, on_progress)
    print_warnings(*report.warnings)
    for finding in report.findings:
        fields = report.serialize_finding(finding)
        if arguments.json:
            print(json.dumps(fields))
        else:
            source = f"  ({report.sources[finding.position]})" if report.sources else ""
            print(_FINDING_TEMPLATES[finding.kind].format(**fields) + source)
    if not (report.findings or arguments.json):
        print(f"Nothing looks wrong. Examples checked: {len(report.dataset):,}.")
    return 0
