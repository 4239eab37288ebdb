"""Score the holdout of the fit: python resources/rejection/score_rejection.py FILE..."""

import argparse
from pathlib import Path

from knn_gui import Recognizer
from knn_gui.core.collection_names import BUILT_IN_COLLECTIONS

from labelled import read_labelled_drawings


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("files", nargs="+", type=Path)
    parser.add_argument("--fitted", action="store_true", help="score the training split instead")
    arguments, recognizer = parser.parse_args(), Recognizer(collections=BUILT_IN_COLLECTIONS)
    for path in arguments.files:
        drawings = [d for d in read_labelled_drawings(path) if d.is_holdout != arguments.fitted]
        readings = recognizer.read_many(drawing.strokes for drawing in drawings)
        pairs = list(zip((drawing.label for drawing in drawings), readings, strict=True))
        digits = [(r.text == label, r) for label, r in pairs if label is not None]
        non_digits = [reading for label, reading in pairs if label is None]
        outcomes = {
            "right": [is_correct for is_correct, _ in digits],
            "wrong yet sure": [r.sure and not is_correct for is_correct, r in digits],
            "unsure": [not r.sure for _, r in digits],
            "match generated": [any(d.best.generated for d in r.digits) for _, r in digits],
            "read as a sure digit": [r.sure and bool(r.digits) for r in non_digits],
            "named": [any(digit.resembles for digit in r.digits) for r in non_digits],
        }
        print(f"{path.name}: {len(drawings):,} drawings")
        for name, flags in outcomes.items():
            if flags:
                print(f"  {name}: {sum(flags):,} ({sum(flags) / len(flags):.2%})")


if __name__ == "__main__":
    main()
