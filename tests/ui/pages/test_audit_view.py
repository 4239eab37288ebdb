import csv

import numpy as np

from knn_gui.core.samples import ExampleRecord
from knn_gui.datasets import built_in
from knn_gui.storage.store import ExampleStore
from knn_gui.ui.translation import set_language

from ui_driver import (
    choose_file,
    press_keys,
    wait_until,
)


def test_audit_findings_of_a_user_collection_are_fixed_with_one_key(window, tmp_path):
    mnist = built_in.load_collection("mnist")
    records = [
        ExampleRecord(label, image)
        for label, image in zip(mnist.labels[:400], mnist.images, strict=False)
    ]
    records[1] = ExampleRecord(7, mnist.images[1])
    near_duplicate = ExampleRecord(mnist.labels[7], np.roll(mnist.images[7], 1, 1))
    ExampleStore().import_records([*records, near_duplicate], "homework")
    window.session.set_options(collections=("homework",))
    window.show_page("browse")
    order, audit = window.browse_page.audit_view.kind_combo, window.browse_page.audit_view

    window.browse_page.show_view("audit")
    wait_until(lambda: audit.listed_findings)
    audit.gallery.select_item([finding.position for finding in audit.listed_findings].index(1))
    assert "Its neighbours say 0" in audit.description_label.text()
    selected_index = audit.gallery.current_item_index
    set_language("de")
    wait_until(lambda: "Its neighbours" not in audit.description_label.text(), timeout_seconds=20)
    assert audit.gallery.current_item_index == selected_index
    set_language("en")
    press_keys(window, "Ctrl+S")
    choose_file(window, tmp_path / "a.csv")
    rows = csv.DictReader((tmp_path / "a.csv").read_text("utf-8-sig").splitlines())
    assert ("2", "7", "0") in [(row["index"], row["label"], row["suggested"]) for row in rows]
    window.activateWindow()
    wait_until(window.isActiveWindow)
    press_keys(window, "A")
    wait_until(lambda: ExampleStore().read_records("homework")[1].label == 0)

    # Another process removes the example, so the write fails and the finding stays unresolved.
    order.setCurrentIndex(order.findData("duplicate"))
    ExampleStore().remove_examples("homework", [401])
    press_keys(window, "A")
    wait_until(lambda: "no example number 401" in window.toast.message_label.text())
    wait_until(lambda: "of 400" in audit.heading_label.text())
    window.collection_model.undo_latest_entry()
    wait_until(lambda: "of 401" in audit.heading_label.text())
    press_keys(window, "A")
    expected_ids = list(range(1, 401))
    wait_until(
        lambda: [record.id for record in ExampleStore().read_records("homework")] == expected_ids
    )
