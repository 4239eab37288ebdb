"""`knn-gui collections`: list every collection with its size and labels."""

import json
from argparse import Namespace

from knn_gui.core.collection_names import BUILT_IN_COLLECTIONS
from knn_gui.core.examples import sort_labels
from knn_gui.errors import format_truncated_list
from knn_gui.service.collection_service import CollectionService


def run_command(arguments: Namespace) -> int:
    label_counts = CollectionService().count_labels()
    width = max(map(len, ["collection", *label_counts]))
    if not arguments.json:
        print(f"{'collection':<{width}}  examples  labels")
    for name, counts in label_counts.items():
        size, labels = counts.total(), sort_labels(counts)
        fields = {
            "name": name,
            "size": size,
            "labels": labels,
            "built_in": name in BUILT_IN_COLLECTIONS,
        }
        line = f"{name:<{width}}  {size:>8,}  {format_truncated_list(labels, 40)}".rstrip()
        print(json.dumps(fields) if arguments.json else line)
    return 0
