import numpy as np
import pytest

from knn_gui.core.collection_names import MNIST
from knn_gui.core.options import SearchOptions
from knn_gui.core.samples import ExampleRecord
from knn_gui.datasets import built_in
from knn_gui.features.rasterization import rasterize_strokes
from knn_gui.service.recognition_service import RecognitionService
from knn_gui.storage.store import ExampleStore
from knn_gui.ui import visitor_text

from helpers import DIGIT_STROKES
from ui_driver import (
    click_widget,
    draw_strokes,
    wait_for_answer,
    wait_until,
)
from visitor_simulator import open_activity, query_worker


def test_explainer_replays_the_actual_ranking(open_exhibit):
    window = open_exhibit(activities=("how",))
    draw_strokes(window.drawing_screen.canvas, DIGIT_STROKES[3])
    wait_for_answer(window)
    digit, explainer = window.session.selected_digit, open_activity(window, "how")
    replay = wait_until(lambda: explainer.model.replay)
    best_matches = [step.match for step in replay.scan_steps if step.is_new_best]
    distances = [match.distance for match in best_matches]
    assert (len(best_matches) > 3, distances) == (True, sorted(distances, reverse=True))
    assert (best_matches[-1].key, best_matches[-1].rank) == (digit.neighbours[0].key, 1)
    assert explainer.model.explanation.distance == digit.best.distance
    for title in ["add up", f"{window.session.result.reference_count:,} examples", "3", "lands"]:
        assert title in window.title_label.text()
        for fraction in (0, 0.4, 1):
            scene = explainer.player.currentWidget()
            scene.animation.setCurrentTime(int(fraction * scene.DURATION_MS))
            scene.repaint()
        click_widget(explainer.next_button)
    assert window.drawing_screen.isVisible()
    assert (wait_for_answer(window), explainer.model.replay) == ("3", None)


def test_explainer_uses_a_sample_when_the_canvas_is_empty(open_exhibit):
    explainer = open_activity(open_exhibit(activities=("how",)), "how")
    assert wait_until(lambda: explainer.model.replay).digit.sure


@pytest.mark.parametrize(
    ("collections", "labels"),
    [
        (("mine",), [3]),
        (("mine",), [3, 4]),
        (("shapes",), list("abcdefg")),
        (("mnist", "styles", "mine"), [3]),
    ],
)
def test_the_explainer_works_with_a_tiny_collection(open_exhibit, collections, labels):
    records = [
        ExampleRecord(label, rasterize_strokes(DIGIT_STROKES[3 + index]))
        for index, label in enumerate(labels)
    ]
    ExampleStore().import_records(records, collections[-1])
    window = open_exhibit(collections, activities=("how",))
    window.attract_mode.stop()
    window.session.drawing_model.push_content(tuple(DIGIT_STROKES[3]))
    assert wait_for_answer(window) == str(labels[0])
    assert window.session.selected_digit.best.collection == collections[-1]
    explainer = open_activity(window, "how")
    replay = wait_until(lambda: explainer.model.renderer and explainer.model.replay)
    assert replay.reference_count == window.session.result.reference_count
    for scene in explainer.player.scenes.values():
        for fraction in (0, 0.4, 1):
            scene.animation.setCurrentTime(int(fraction * scene.DURATION_MS))
            scene.repaint()
        if scene is explainer.player.embedding_scene:
            assert scene.get_target_point() is not None
        click_widget(explainer.next_button)


def test_find_nearest_in_class_equals_brute_force(supervisor):
    mnist, image = built_in.load_collection(MNIST), built_in.load_collection("mnist-test").images[0]
    options = SearchOptions("pixels", collections=("styles",))
    match = query_worker(supervisor, RecognitionService.find_nearest_in_class, image, 2, options)
    twos = mnist.select_rows(mnist.codes == 2)
    distances = np.abs(twos.images.astype(int) - image).sum(axis=(1, 2))
    assert (match.index, match.distance) == (twos.indices[distances.argmin()], distances.min())


def test_student_example_count_equals_the_published_figure():
    mnist = built_in.load_collection(MNIST)
    descriptions = [
        visitor_text.describe_writer(mnist.get_example(row)) for row in range(len(mnist))
    ]
    assert (
        sum("student" in description for description in descriptions),
        "Census" in descriptions[1],
    ) == (29_050, True)
