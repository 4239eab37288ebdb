"""Generate the `styles` collection from skeletons.toml: python resources/styles/make_styles.py

Only MNIST's training images decide which examples are kept. Afterwards, run
../reference_metadata/make_reference_metadata.py.
"""

from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from knn_gui import L1Index
from knn_gui.classification.reference_set import IndexShard, ReferenceSet
from knn_gui.core.collection_names import MNIST, STYLES
from knn_gui.core.examples import ExampleBatch
from knn_gui.datasets import built_in
from knn_gui.datasets.formats.idx_file import write_idx
from knn_gui.features import elastic_distance
from knn_gui.features.matcher import CANDIDATE_COUNT
from knn_gui.features.rasterization import rasterize_strokes
from knn_gui.features.shape import Shape
from knn_gui.index.device import select_device

from forms import read_forms

OUTPUT_DIRECTORY = Path(__file__).parent
SEED = 2016
DRAWINGS_PER_FORM = 300
NEIGHBOUR_COUNT = 10
MAX_REDUNDANT_DISTANCE = 2700
MAX_MISLEADING_DISTANCE_RATIO = 1.35

type Mask = NDArray[np.bool_]


def main() -> None:
    rng = np.random.default_rng(SEED)
    forms = [form for form in read_forms() for _ in range(DRAWINGS_PER_FORM)]
    images = np.array([rasterize_strokes(form.generate_drawing(rng)) for form in forms])
    labels = np.array([form.label for form in forms], np.uint8)

    matcher = Shape(select_device("cpu"))
    examples = ExampleBatch.from_labels(STYLES, np.arange(len(labels)), labels, images)
    real = IndexShard.from_examples(matcher, built_in.load_collection(MNIST))
    generated = IndexShard.from_examples(matcher, examples)
    is_redundant = find_redundant_examples(generated, real)
    is_harmful = find_ambiguous_examples(generated, real) | find_misleading_examples(
        generated, real
    )
    is_kept = ~is_redundant & ~is_harmful
    write_idx(OUTPUT_DIRECTORY / "styles-images-idx3-ubyte.gz", images[is_kept])
    write_idx(OUTPUT_DIRECTORY / "styles-labels-idx1-ubyte.gz", labels[is_kept])
    print(
        f"Kept {is_kept.sum():,} of {len(is_kept):,}: MNIST covers {is_redundant.sum():,},"
        f" and {(is_harmful & ~is_redundant).sum():,} more are ambiguous or misleading."
    )


def get_codes(shard: IndexShard) -> NDArray[np.int32]:
    return shard.batches[0].codes


def find_redundant_examples(generated: IndexShard, real: IndexShard) -> Mask:
    """Mark the examples that are near to MNIST, whose nearest neighbours all have their label."""
    distances, nearest = real.index.search(generated.features, NEIGHBOUR_COUNT)
    is_unanimous = (get_codes(real)[nearest] == get_codes(generated)[:, None]).all(axis=1)
    return is_unanimous & (distances[:, 0] < MAX_REDUNDANT_DISTANCE)


def find_ambiguous_examples(generated: IndexShard, real: IndexShard) -> Mask:
    """Mark the examples that are distorted enough to have another digit as a neighbour."""
    index = L1Index(np.concatenate([generated.features, real.features]), real.index.device)
    labels = np.concatenate([get_codes(generated), get_codes(real)])
    neighbours = index.search(generated.features, NEIGHBOUR_COUNT + 1).indices[:, 1:]
    return (labels[neighbours] != get_codes(generated)[:, None]).any(axis=1)


def find_misleading_examples(generated: IndexShard, real: IndexShard) -> Mask:
    """Mark the examples almost as near to a real image of another digit as its own class is."""
    references, labels = ReferenceSet([real, generated]), get_codes(real)[:, None]
    distances, nearest = references.search_neighbours(real.features, CANDIDATE_COUNT)
    codes = references.dataset.codes[nearest]
    is_mixed = (codes != codes[:, :1]).any(axis=1)
    neighbour_images = references.dataset.get_images(nearest[is_mixed])
    images = real.batches[0].images[is_mixed]
    elastic_distances = elastic_distance.compute_elastic_distances(images, neighbour_images)
    distances[is_mixed] = np.minimum(elastic_distances, distances[is_mixed])
    has_label, is_real = codes == labels, nearest < len(labels)
    is_in_class = has_label & is_real & (nearest != np.arange(len(labels))[:, None])
    class_distances = np.where(is_in_class, distances, np.inf).min(axis=1, keepdims=True)
    is_near = (distances < MAX_MISLEADING_DISTANCE_RATIO * class_distances) & np.isfinite(
        class_distances
    )
    return np.isin(np.arange(len(generated.features)) + len(labels), nearest[is_near & ~has_label])


if __name__ == "__main__":
    main()
