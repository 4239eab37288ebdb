"""Embed the built-in examples in 2-D by t-SNE: python resources/map/make_map.py

Run it after make_styles.py. It needs the `resources` extra, and takes several minutes.
"""

from pathlib import Path

import numpy as np
from openTSNE import TSNE, affinity, initialization
from openTSNE.nearest_neighbors import PrecomputedNeighbors

from knn_gui import L1Index
from knn_gui.core.collection_names import BUILT_IN_COLLECTIONS
from knn_gui.datasets import built_in
from knn_gui.datasets.formats.idx_file import write_idx
from knn_gui.features import gradient_histograms

SEED = 2016
NEIGHBOUR_COUNT = 60
PERPLEXITY = NEIGHBOUR_COUNT // 3


def main() -> None:
    batches = map(built_in.load_collection, BUILT_IN_COLLECTIONS)
    images = np.concatenate([batch.images for batch in batches])
    features = gradient_histograms.extract_features(images)
    distances, indices = L1Index(features).search(features, NEIGHBOUR_COUNT + 1)
    neighbours = PrecomputedNeighbors(indices[:, 1:].copy(), distances[:, 1:] / 1000)
    affinities = affinity.PerplexityBasedNN(knn_index=neighbours, perplexity=PERPLEXITY)
    initial_points = initialization.pca(features.astype(np.float32), random_state=SEED)
    # A little exaggeration merges each digit's forms into one cluster.
    tsne = TSNE(exaggeration=1.5, n_iter=400, random_state=SEED)
    points = np.asarray(tsne.fit(affinities=affinities, initialization=initial_points))

    low, high = points.min(axis=0), points.max(axis=0)
    unit_points = (points - (low + high) / 2) / (high - low).max() + 0.5
    point_bytes = np.rint(unit_points * (2**16 - 1)).astype(">u2", order="C").view(np.uint8)
    write_idx(Path(__file__).parents[1] / built_in.EMBEDDING_FILE, point_bytes)


if __name__ == "__main__":
    main()
