import numpy as np
import pytest

from knn_gui.core.samples import ExampleRecord
from knn_gui.datasets import built_in
from knn_gui.datasets.dataset_io import read_labelled_set, write_labelled_set
from knn_gui.datasets.normalization import normalize_images
from knn_gui.errors import InputError

IMAGES = built_in.load_collection("mnist").images[:60]


def make_frame_filling_images(seed):
    """Bright, textured rectangles with margins of 0 to 3 pixels, like Fashion-MNIST's."""
    rng, images = np.random.default_rng(seed), np.zeros((20, 28, 28), np.uint8)
    for image in images:
        top, left = rng.integers(4, size=2)
        region = image[top : 28 - top, left : 28 - left]
        region[:] = rng.integers(rng.integers(1, 200), 256, region.shape)
    return images


@pytest.mark.parametrize(
    ("levels", "expected_conversion"),
    [
        (255 - IMAGES, "inverted"),
        (1 - IMAGES / 255, "inverted"),
        (IMAGES / 255, "from 0 to 1 "),
        (IMAGES / 250, "from 0 to 1.02 "),
        (IMAGES / 127.5 - 1, "from -1 to 1 "),
        ((IMAGES / 255 - 0.1307) / 0.3081, "background of -0.42"),
        (IMAGES.astype(np.uint16) * 257, "to 65535 "),
        (IMAGES.astype(np.uint16) * 4, "to 1020 "),
        ((IMAGES.astype(int) - 128).astype(np.int8), "from -128 to 127 "),
        (IMAGES // 2 + 127, "background of 127"),
        (230 - IMAGES * 0.7, "inverted"),
    ],
    ids=range(11),
)
def test_any_polarity_and_range_gives_the_original(levels, expected_conversion):
    images, conversions = normalize_images(levels, str)
    assert np.abs(images.astype(int) - IMAGES).max() <= 1
    assert expected_conversion in " ".join(conversions)
    assert normalize_images(images, str)[1] == []


@pytest.mark.parametrize("dtype", [np.uint8, bool, np.float32])
def test_zero_and_one_become_zero_and_255(dtype):
    images, _ = normalize_images((IMAGES > 127).astype(dtype), str)
    assert np.array_equal(images, (IMAGES > 127) * 255)


def test_a_larger_image_is_framed_as_mnist_is():
    enlarged = np.pad(IMAGES.repeat(3, 1).repeat(3, 2), [(0, 0), (0, 30), (30, 0)])
    images, conversions = normalize_images(enlarged, str)
    assert conversions == ["114×114 was resized to 28×28"]
    assert np.median(np.abs(images.astype(int) - IMAGES).mean(axis=(1, 2))) < 3


@pytest.mark.parametrize("count", [1, 20])
def test_a_set_that_fills_the_frame_is_unchanged(count):
    for images in map(make_frame_filling_images, range(30)):
        normalized, conversions = normalize_images(images[:count].astype(float), str)
        assert (normalized.tolist(), conversions) == (images[:count].tolist(), [])


@pytest.mark.parametrize("name", ["a.csv", "a.npz", "a.jsonl"])
@pytest.mark.parametrize("count", [1, 20])
def test_exports_round_trip_unchanged(tmp_path, name, count):
    for images in (IMAGES, 255 - IMAGES, IMAGES // 4, *map(make_frame_filling_images, range(3))):
        write_labelled_set(
            tmp_path / name, [ExampleRecord(1, image) for image in images[:count]], True
        )
        samples = read_labelled_set(tmp_path / name, "train", pytest.fail)
        assert np.array_equal([sample.input.image for sample in samples], images[:count])


@pytest.mark.parametrize("value", [np.nan, np.inf, -9999, 2550])
def test_an_outlier_is_refused_and_does_not_rescale_the_set(value):
    levels = IMAGES.astype(float)
    levels[7, 3, 3] = value
    with pytest.raises(InputError, match=r"^7: "):
        normalize_images(levels, str)


@pytest.mark.parametrize("inverted_count", [1, 30, 59])
def test_mixed_polarity_is_decided_for_each_image(inverted_count):
    levels = np.concatenate([255 - IMAGES[:inverted_count], IMAGES[inverted_count:]])
    images, conversions = normalize_images(levels, str)
    assert np.array_equal(images, IMAGES)
    assert conversions == [f"dark on light was inverted in {inverted_count} of them"]


def test_images_of_zero_and_one_among_others_are_scaled():
    images, conversions = normalize_images(np.concatenate([IMAGES, IMAGES[:9] > 127]), str)
    assert np.array_equal(images, np.concatenate([IMAGES, (IMAGES[:9] > 127) * 255]))
    assert conversions == ["0 and 1 were scaled to 0–255 in 9 of them"]


@pytest.mark.parametrize("dtype", [np.int8, np.float32])
@pytest.mark.parametrize("levels", [IMAGES, 255 - IMAGES])
def test_signed_bytes_are_read_as_unsigned(levels, dtype):
    images, conversions = normalize_images(levels.view(np.int8).astype(dtype), str)
    assert np.array_equal(images, IMAGES)
    assert "signed bytes" in conversions[0]


@pytest.mark.parametrize("divisor", [1, 255, IMAGES.std(axis=0) + 1e-7], ids=range(3))
@pytest.mark.parametrize("sign", [1, -1])
def test_a_set_standardized_per_pixel_is_refused(sign, divisor):
    with pytest.raises(InputError, match="each pixel's mean"):
        normalize_images(sign * (IMAGES - IMAGES.mean(axis=0)) / divisor, str)


def test_resampling_undershoot_is_not_refused():
    levels = IMAGES / 255
    levels += 0.1 * (2 * levels - np.roll(levels, 1, 1) - np.roll(levels, -1, 1))
    assert np.abs(normalize_images(levels, str)[0].astype(int) - IMAGES).mean() < 8


def test_a_set_is_not_stretched_to_one_outlier():
    levels = IMAGES / 64
    levels[7, 3, 3] = 99
    with pytest.raises(InputError, match=r"^7: its pixels range from 0 to 99"):
        normalize_images(levels, str)


@pytest.mark.parametrize(
    "levels",
    [
        np.linspace(150, 240, 28) - IMAGES / 2,
        np.pad(255 - IMAGES[:, 1:-1, 1:-1], [(0, 0), (1, 1), (1, 1)]),
    ],
    ids=["gradient", "frame"],
)
def test_dark_on_light_with_no_uniform_border_is_inverted(levels):
    images, conversions = normalize_images(levels, str)
    assert np.abs(images.astype(int) - IMAGES).mean() < 1
    assert conversions == ["dark on light was inverted", "a gradient or a frame was removed"]
