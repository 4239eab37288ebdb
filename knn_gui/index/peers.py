"""Other libraries' exact L1 searches, for benchmarks. Each is imported only when it is built."""

from collections.abc import Callable
from importlib import import_module
from typing import Any

import numpy as np

type DistanceSearch = Callable[[Any], Any]
"""Takes (m, d) uint8 queries in host memory, and returns their k least distances there."""


def build_opencv_search(references: Any, k: int) -> DistanceSearch:
    cv2 = import_module("cv2")
    return lambda queries: cv2.batchDistance(
        queries, references, cv2.CV_32S, normType=cv2.NORM_L1, K=k
    )[0]


def build_faiss_search(references: Any, k: int) -> DistanceSearch:
    faiss = import_module("faiss")
    index = faiss.IndexFlat(references.shape[1], faiss.METRIC_L1)
    index.add(references.astype(np.float32))
    return lambda queries: index.search(queries.astype(np.float32), k)[0]


def build_scikit_learn_search(references: Any, k: int) -> DistanceSearch:
    neighbours = import_module("sklearn.neighbors").NearestNeighbors
    model = neighbours(n_neighbors=k, metric="manhattan", algorithm="brute")
    model.fit(references.astype(np.float32))
    return lambda queries: model.kneighbors(queries.astype(np.float32))[0]


def build_pytorch_search(references: Any, k: int) -> DistanceSearch:
    torch = import_module("torch")
    if not torch.cuda.is_available():
        raise ImportError("this PyTorch has no CUDA device")
    resident = torch.tensor(references).cuda().float()

    def search(queries: Any) -> Any:
        distances = torch.cdist(torch.tensor(queries).cuda().float(), resident, p=1)
        top_k = distances.topk(k, largest=False)
        top_k.indices.cpu()  # Every other search returns its indices to the host as well.
        return top_k.values.cpu().numpy()

    return search


PEERS = {
    "CPU": {
        "OpenCV": build_opencv_search,
        "FAISS": build_faiss_search,
        "scikit-learn": build_scikit_learn_search,
    },
    "GPU": {"PyTorch": build_pytorch_search},
}
